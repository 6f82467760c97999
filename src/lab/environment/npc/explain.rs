//! Why the NPC does what it does, as data for a page to put into words.

use crate::npc::{Leaf, World};
use rewind_bt::debug::{Debugger, History, Playback};
use rewind_bt::{Board, Event, NodeId, Program, Reason, Status};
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
    InRange { metres: f64, range: f64 },
    OutOfRange { metres: f64, range: f64 },
    BackAtStart,
    ChoseToStayAwake,
    HasSlept,
    HasNoNumber { node: String, port: &'static str },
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

    /// Reads the steps up to the cursor.
    pub(super) fn read(debugger: &Debugger<History<World>>, board: &Board) -> Self {
        let (history, steps) = (debugger.playback(), debugger.steps());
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
                let setting = setting(history.program(), board, node.id, leaf);
                if let Some((port, _)) = leaf.port().filter(|_| setting.is_none()) {
                    why.because.push(Because::HasNoNumber { node: node.label().into(), port });
                    continue;
                }
                why.because.extend(clause(
                    leaf,
                    status,
                    history.world_after(&steps[..=index]),
                    setting,
                ));
            }
        }
        why
    }
}

/// The number that a leaf's port gives.
pub(super) fn setting(program: &Program, board: &Board, node: NodeId, leaf: Leaf) -> Option<f64> {
    program.number(board, node, leaf.port()?.0)
}

fn clause(leaf: Leaf, status: Status, world: &World, range: Option<f64>) -> Option<Because> {
    use Status::{Failure, Success};
    Some(match (leaf, status) {
        (Leaf::LookForEnemy, Success) => Because::SeesEnemy,
        (Leaf::LookForEnemy, _) => Because::SeesNoEnemy,
        (Leaf::CheckAmmo, Success) => Because::HasRounds { rounds: world.ammo },
        (Leaf::CheckAmmo, _) => Because::HasNoRounds,
        (Leaf::CheckDistance, Success) => {
            Because::InRange { metres: tenths(world.distance()?), range: range? }
        }
        (Leaf::CheckDistance, _) => {
            Because::OutOfRange { metres: tenths(world.distance()?), range: range? }
        }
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
