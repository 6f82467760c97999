//! No world at all: every leaf answers as it is told.

use super::interface::Environment;
use rewind_bt::Registry;
use rewind_bt::debug::{Debugger, History, StubLeaves};
use std::convert::Infallible;
use std::sync::LazyLock;

#[derive(Clone)]
pub(super) struct StubEnvironment;

impl Environment for StubEnvironment {
    type World = StubLeaves;
    type Scene = ();
    type Request = Infallible;

    fn registry() -> &'static Registry<()> {
        static REGISTRY: LazyLock<Registry<()>> = LazyLock::new(|| Registry::new().stubs(()));
        &REGISTRY
    }

    fn start(&self) -> StubLeaves {
        StubLeaves
    }

    fn describe(&self, _: &StubLeaves) -> String {
        String::new()
    }

    fn restore(_: &str, _: u32) -> Option<(Self, StubLeaves)> {
        Some((Self, StubLeaves))
    }

    fn scene(&self, _: &Debugger<History<StubLeaves>>) {}

    fn grant(&mut self, request: Infallible) -> Option<Infallible> {
        Some(request)
    }
}
