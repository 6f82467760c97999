//! Why the NPC does what it does, and its blackboard, as data for a page to put into words.

use crate::npc::{Leaf, TICK, World};
use rewind_bt::debug::{History, Playback};
use rewind_bt::{Event, Reason, Status, Step};
use serde::Serialize;

/// What one check or one override contributed to a tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is named by its clause")]
pub enum Because {
    SeesEnemy,
    SeesNoEnemy,
    HasRounds { rounds: u32 },
    HasNoRounds,
    InRange { metres: f64 },
    OutOfRange { metres: f64 },
    BackAtStart,
    ChoseToStayAwake,
    HasSlept,
    Forced { node: String, status: Status },
}

/// The story of a tick, read from its trace.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct NpcWhy {
    /// The leaf that returned running.
    pub doing: Option<Leaf>,
    /// What led there, in order.
    pub because: Vec<Because>,
}

impl NpcWhy {
    /// An edited tree may have thousands of checks; a sentence holds a few.
    const MAX_CLAUSES: usize = 8;

    /// Reads `steps`, which start the tick that `history` traced last.
    pub(super) fn read(history: &History<World>, steps: &[Step]) -> Self {
        let mut why = Self::default();
        for (index, step) in steps.iter().enumerate() {
            let Event::Leave { status, reason } = step.event else { continue };
            let Some(node) = history.outline().get(step.node) else { continue };
            let leaf = node.tag().parse().ok().filter(|_| reason == Reason::Called);
            if status == Status::Running {
                why.doing = why.doing.or(leaf);
            }
            if why.because.len() == Self::MAX_CLAUSES {
                continue;
            }
            if reason == Reason::Forced {
                why.because.push(Because::Forced { node: node.label().into(), status });
            } else if let Some(leaf) = leaf {
                why.because.extend(clause(leaf, status, history.world_after(&steps[..=index])));
            }
        }
        why
    }
}

fn clause(leaf: Leaf, status: Status, world: &World) -> Option<Because> {
    use Status::{Failure, Success};
    Some(match (leaf, status) {
        (Leaf::LookForEnemy, Success) => Because::SeesEnemy,
        (Leaf::LookForEnemy, _) => Because::SeesNoEnemy,
        (Leaf::CheckAmmo, Success) => Because::HasRounds { rounds: world.ammo },
        (Leaf::CheckAmmo, _) => Because::HasNoRounds,
        (Leaf::CheckDistance, Success) => Because::InRange { metres: tenths(world.distance()?) },
        (Leaf::CheckDistance, _) => Because::OutOfRange { metres: tenths(world.distance()?) },
        (Leaf::Patrol, Success) => Because::BackAtStart,
        (Leaf::TryToSleep, Success) => Because::HasSlept,
        (Leaf::TryToSleep, Failure) => Because::ChoseToStayAwake,
        _ => return None,
    })
}

/// Rounded down, so that 29.96 m never reads as "30.0 m is under 30 m".
fn tenths(metres: f64) -> f64 {
    (metres * 10.0).floor() / 10.0
}

/// One line of the blackboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Entry {
    /// Its name, with its unit.
    pub key: &'static str,
    /// Its value, ready to show.
    pub value: String,
    /// Whether it read otherwise before this tick.
    pub changed: bool,
}

/// What the leaves know, with the changes since `before` marked.
pub(super) fn blackboard(world: &World, before: &World) -> Vec<Entry> {
    let entry = |((key, value), (_, old))| Entry { key, changed: value != old, value };
    values(world).into_iter().zip(values(before)).map(entry).collect()
}

fn values(world: &World) -> [(&'static str, String); 8] {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "—".into());
    [
        ("enemy_seen", world.tracking.to_string()),
        ("distance_m", or_none(world.distance().map(|metres| format!("{:.1}", tenths(metres))))),
        ("enemy_hp", or_none(world.enemy.map(|enemy| enemy.hp.to_string()))),
        ("ammo", world.ammo.to_string()),
        ("reload_s", format!("{:.1}", seconds(world.reload_left))),
        ("sleep_s", format!("{:.1}", seconds(world.sleep_left))),
        ("waypoint", world.waypoint.to_string()),
        ("position", format!("{:.1}, {:.1}", world.position.x, world.position.y)),
    ]
}

pub(super) fn seconds(ticks: u32) -> f64 {
    (TICK * ticks).as_secs_f64()
}
