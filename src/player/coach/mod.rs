//! What a person is told of their own play: a mark for a move, and a grade for a battle.

mod debrief;
mod marking;
mod scorecard;

pub use debrief::{Debrief, Lesson};
pub use marking::{MarkedMove, Marking};
pub use scorecard::{Contest, Decider, Grade, Scorecard};
