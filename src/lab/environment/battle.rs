//! A real battle, in which the tree makes a move each time that it succeeds with one picked.

use super::interface::Environment;
use crate::battle::{Blow, Castle, Position, Side, SquadId, Unit};
use crate::player::tactics::{Choice, Leaf};
use crate::player::{even, rule};
use crate::seed::{Purpose, Seed, Stream};
use rewind_bt::debug::{Debugger, History, World};
use rewind_bt::{Context, Host, Registry, Status};
use serde::Serialize;
use std::convert::Infallible;
use std::sync::LazyLock;

/// The position that the tree moves in, and what it has picked so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BattleScene {
    /// The tree plays the side to move.
    pub position: Position,
    /// The unit type of each squad, by side.
    pub units: [[Unit; 3]; 2],
    /// The tree's squad that is picked.
    pub attacker: Option<SquadId>,
    /// The enemy's squad that is picked.
    pub target: Option<SquadId>,
    /// The tree's last blow and the enemy's answer, which have led here.
    pub last_blows: Vec<Blow>,
}

pub(super) enum BattleRequest {
    Position(Position),
    Redraw,
}

#[derive(Clone, Default)]
pub(super) struct BattleEnvironment {
    seed: u64,
    /// Left out, it is an even draw.
    position: Option<Position>,
}

#[derive(Clone)]
pub(super) struct Sparring {
    choice: Choice,
    dice: Stream,
    last_blows: Vec<Blow>,
}

impl Host for Sparring {
    type Leaf = Option<Leaf>;

    fn tick(&mut self, leaf: &Option<Leaf>, context: &mut Context<'_>) -> Status {
        self.choice.tick(leaf, context)
    }
}

impl World for Sparring {
    type Change = Infallible;
    const STARTS_AFRESH: bool = true;
    /// A leaf may ask for the exact odds of nine moves.
    const WORK_A_TICK: usize = 4000;

    /// The rule answers each move, and a battle that is over gives way to another.
    fn advance(&mut self, last: Option<Status>) {
        let Some(status) = last.filter(|status| status.is_finished()) else { return };
        let mut position = self.choice.position;
        if let Some(order) = self.choice.order().filter(|_| status == Status::Success) {
            self.last_blows = vec![position.strike(order, &mut self.dice)];
            self.last_blows
                .extend(rule(&position).map(|answer| position.strike(answer, &mut self.dice)));
        }
        if position.winner().is_some() {
            position = even::draw(Castle::ALL, &mut self.dice);
            self.last_blows.clear();
        }
        self.choice = Choice::new(position);
    }

    fn apply(&mut self, _: &Infallible) {}
}

impl BattleEnvironment {
    fn sparring(&self, position: Position, tick: u32) -> Sparring {
        let dice = Seed(self.seed).stream(Purpose::Dice, tick + 1);
        Sparring { choice: Choice::new(position), dice, last_blows: Vec::new() }
    }
}

impl Environment for BattleEnvironment {
    type World = Sparring;
    type Scene = BattleScene;
    type Request = BattleRequest;

    fn registry() -> &'static Registry<Option<Leaf>> {
        static REGISTRY: LazyLock<Registry<Option<Leaf>>> =
            LazyLock::new(|| Leaf::registry().stubs(None));
        &REGISTRY
    }

    fn start(&self) -> Sparring {
        let draw = || even::draw(Castle::ALL, &mut Seed(self.seed).stream(Purpose::Dice, 0));
        self.sparring(self.position.unwrap_or_else(draw), 0)
    }

    /// The seed, the side to move, both castles, and the HP in each of the six squads.
    fn describe(&self, world: &Sparring) -> String {
        let position = world.choice.position;
        let castles = position.castles().map(|castle| castle as u64);
        let head =
            [self.seed, position.to_move() as u64, castles[0], castles[1]].into_iter().collect();
        let squads = Side::ALL.into_iter().flat_map(|side| position.army(side));
        let groups = [head].into_iter().chain(
            squads.map(|squad| Vec::from_iter(squad.units().iter().map(|&hp| u64::from(hp)))),
        );
        let words = |group: Vec<u64>| Vec::from_iter(group.iter().map(u64::to_string)).join(" ");
        Vec::from_iter(groups.map(words)).join("/")
    }

    fn restore(described: &str, tick: u32) -> Option<(Self, Sparring)> {
        let numbers =
            |group: &str| group.split_whitespace().map(|word| word.parse().ok()).collect();
        let groups: Option<Vec<Vec<u32>>> = described.split('/').map(numbers).collect();
        let [head, a, b, c, d, e, f] = groups?.try_into().ok()?;
        let [seed, mover, left, right] = head.try_into().ok()?;
        let castle = |index: u32| Castle::ALL.get(index as usize).copied();
        let position = Position::new(
            [castle(left)?, castle(right)?],
            &[[a, b, c], [d, e, f]],
            *Side::ALL.get(mover as usize)?,
        )
        .ok()?;
        let environment =
            Self { seed: seed.into(), position: position.winner().is_none().then_some(position) };
        let world = environment.sparring(environment.position?, tick);
        Some((environment, world))
    }

    fn scene(&self, debugger: &Debugger<History<Sparring>>) -> BattleScene {
        let Sparring { choice: Choice { position, attacker, target, .. }, last_blows, .. } =
            debugger.world().clone();
        BattleScene {
            position,
            units: position.castles().map(Castle::units),
            attacker,
            target,
            last_blows,
        }
    }

    fn grant(&mut self, request: BattleRequest) -> Option<Infallible> {
        *self = match request {
            BattleRequest::Position(position) => {
                Self { position: position.winner().is_none().then_some(position), ..*self }
            }
            BattleRequest::Redraw => Self { seed: self.seed + 1, position: None },
        };
        None
    }
}
