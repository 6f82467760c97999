//! The logic of each built-in node. They are all methods of the one tick in progress, since each
//! calls back into it for its children.

mod branch;
mod chain;
mod decorator;
mod entries;
mod nav2;
mod parallel;
mod robot;
mod timed;
mod try_catch;
