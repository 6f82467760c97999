//! What the lab needs of an environment.

use rewind_bt::debug::{Debugger, History, World};
use rewind_bt::{Host, Registry};

/// A place to run a tree in, with the situation that it starts from.
pub(super) trait Environment: Clone + 'static {
    /// What the leaves act on.
    type World: World + 'static;
    /// What a page draws of that.
    type Scene;
    /// What a person can ask of it.
    type Request;

    /// Its leaves, and a stub for any other.
    fn registry() -> &'static Registry<<Self::World as Host>::Leaf>;

    /// The world before the first tick.
    fn start(&self) -> Self::World;

    /// Itself and a world as text, with nothing running. An edited tree goes on from that, and so does a link.
    fn describe(&self, world: &Self::World) -> String;

    /// What has been described, for a history that begins at `tick`. Its dice follow from that.
    fn restore(described: &str, tick: u32) -> Option<(Self, Self::World)>;

    /// A change as text, if the world has any.
    fn describe_change(_change: &<Self::World as World>::Change) -> String {
        String::new()
    }

    /// The change that has been described.
    fn restore_change(_described: &str) -> Option<<Self::World as World>::Change> {
        None
    }

    /// The world at the debugger's cursor.
    fn scene(&self, debugger: &Debugger<History<Self::World>>) -> Self::Scene;

    /// The change to the world that a request means. None starts again, from a new situation.
    fn grant(&mut self, request: Self::Request) -> Option<<Self::World as World>::Change>;
}
