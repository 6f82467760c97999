//! The NPC's world and the changes to it as words and numbers, for a link. A dash is none.

use super::Scenario;
use crate::npc::{Change, Placement, Point, ROUTE, World};
use crate::seed::Seed;
use rewind_bt::debug::World as _;
use std::fmt::Display;
use std::str::{FromStr, Split};

/// No world goes further out.
const MAX_METRES: f64 = 1e15;

fn word(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

struct Words<'a>(Split<'a, char>);

impl Words<'_> {
    fn optional<T: FromStr>(&mut self) -> Option<Option<T>> {
        match self.0.next()? {
            "-" => Some(None),
            word => word.parse().ok().map(Some),
        }
    }

    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.optional()?
    }

    fn point(&mut self) -> Option<Option<Point>> {
        let (x, y) = (self.optional::<f64>()?, self.optional::<f64>()?);
        let point = x.zip(y).map(|(x, y)| Point { x, y });
        point.is_none_or(|point| point.length() <= MAX_METRES).then_some(point)
    }

    fn change(&mut self) -> Option<Change> {
        let (is_placed, at, hp, gait) =
            (self.next::<bool>()?, self.point()?, self.optional()?, self.optional()?);
        let enemy = is_placed.then(|| at.map(|Point { x, y }| Placement { x, y, hp, gait }));
        let (enemy_position, enemy_gait) = (self.point()?, self.optional()?);
        Change {
            enemy,
            enemy_position,
            enemy_gait,
            ammo: self.optional()?,
            sleep_chance: self.optional()?,
        }
        .checked()
        .ok()
    }
}

pub(super) fn of_change(change: &Change) -> String {
    let (placed, moved) = (change.enemy.flatten(), change.enemy_position);
    [
        change.enemy.is_some().to_string(),
        word(placed.map(|enemy| enemy.x)),
        word(placed.map(|enemy| enemy.y)),
        word(placed.and_then(|enemy| enemy.hp)),
        word(placed.and_then(|enemy| enemy.gait)),
        word(moved.map(|at| at.x)),
        word(moved.map(|at| at.y)),
        word(change.enemy_gait),
        word(change.ammo),
        word(change.sleep_chance),
    ]
    .join(" ")
}

pub(super) fn to_change(text: &str) -> Option<Change> {
    Words(text.split(' ')).change()
}

/// All of it but its dice, and a sleep, which belongs to the tree that began it.
pub(super) fn of_world(scenario: Scenario, world: &World) -> String {
    let World { position, facing, tracking, waypoint, reload_left, .. } = world;
    let enemy = world.enemy.map(|enemy| Placement {
        hp: Some(enemy.hp),
        gait: Some(enemy.gait),
        ..Placement::at(enemy.position.x, enemy.position.y)
    });
    let (ammo, sleep_chance) = (Some(world.ammo), Some(world.sleep_chance));
    let rest = of_change(&Change { enemy: Some(enemy), ammo, sleep_chance, ..Change::default() });
    format!(
        "{scenario} {} {} {} {} {tracking} {waypoint} {reload_left} {rest}",
        position.x, position.y, facing.x, facing.y
    )
}

pub(super) fn to_world(text: &str, dice: Seed) -> Option<(Scenario, World)> {
    let (mut words, mut world) = (Words(text.split(' ')), World::new(dice));
    let scenario = words.next()?;
    (world.position, world.facing) =
        (words.point()??, words.point()?.filter(|facing| facing.length() < 2.0)?);
    (world.tracking, world.waypoint) =
        (words.next()?, words.next().filter(|&waypoint| waypoint < ROUTE.len())?);
    world.reload_left = words.next().filter(|&ticks| ticks <= Change::MAX_COUNT)?;
    world.apply(&words.change()?);
    Some((scenario, world))
}
