//! BehaviorTree.CPP's script language.

mod evaluate;
mod expression;
mod parser;

pub(crate) use expression::{Assignment, Script};
