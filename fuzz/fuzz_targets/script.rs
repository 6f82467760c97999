//! No text panics or hangs the script reader, or what runs and explains a script.
#![no_main]

use rewind_bt::debug::StubLeaves;
use rewind_bt::{Blueprint, NodeId, Registry, Value};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|code: &str| {
    let xml =
        Blueprint::new("ScriptCondition").with("code", code).to_xml().expect("those are names");
    let Ok(tree) = Registry::new().stubs(()).build(&xml) else { return };
    let mut state = tree.start();
    for (name, value) in [("i", Value::Integer(i64::MAX)), ("r", 0.5.into()), ("s", "12".into())] {
        tree.set(&mut state, name, value, None).expect("it is a new entry");
    }
    for _ in 0..2 {
        tree.verdicts(state.board(), NodeId(0));
        tree.tick(&mut state, &mut StubLeaves, Duration::ZERO).expect("a tree of stubs goes on");
    }
});
