//! The engine beside bonsai-bt, on the same trees with the same trivial leaves.
//!
//! Targets on the guard's tree: 12× with one agent and 60× with 10,000, at no more than 64 bytes of
//! state an agent. A tree of scripts should take a quarter of bonsai-bt's time on the guard, which is 20
//! times the speed of BehaviorTree.CPP on that tree. The target on the crew's tree is 10×.

mod crew;
mod guard;
mod race;

fn main() {
    guard::race();
    crew::race();
}
