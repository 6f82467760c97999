use crate::support::*;
use rewind_bt::debug::*;
use rewind_bt::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Counts its ticks, and its leaves' calls. Every precondition is true on every third tick.
#[derive(Clone, Default)]
struct Counter {
    ticks: u32,
    calls: u32,
    /// Those of all its copies, which is the work that has been done.
    all_calls: Arc<AtomicUsize>,
}

impl Host for Counter {
    type Leaf = ();

    fn tick(&mut self, (): &(), _: &mut Context<'_>) -> Status {
        self.calls += 1;
        self.all_calls.fetch_add(1, Ordering::Relaxed);
        Status::Success
    }

    fn precondition(&self, _: &str) -> Option<bool> {
        Some(self.ticks.is_multiple_of(3))
    }
}

impl World for Counter {
    type Change = ();

    fn advance(&mut self, _: Option<Status>) {
        self.ticks += 1;
    }

    fn apply(&mut self, (): &()) {}
}

fn history(body: &str) -> History<Counter> {
    History::new(stubbed(&tree_file(body)).unwrap().into(), Counter::default(), TICK)
}

#[test]
fn a_run_a_trace_and_a_rewind_all_ask_the_world_for_preconditions() {
    for is_overridden in [false, true] {
        let [mut run, mut traced] = [(); 2].map(|()| history("<A _skipIf='third'/>"));
        for history in [&mut run, &mut traced].into_iter().filter(|_| is_overridden) {
            history.set(Override::Switch { script: "other".into(), value: Some(true) });
        }
        run.run(9).unwrap();
        (0..9).for_each(|_| _ = traced.trace().unwrap());
        assert_eq!([run.world().calls, traced.world().calls], [6, 6]);
        traced.seek(6).unwrap();
        assert_eq!(traced.world().calls, 4);
    }
}

#[test]
fn one_call_and_one_seek_do_bounded_work_however_heavy_a_tick_is() {
    let mut debugger = Debugger::new(history(
        "<RecoveryNode number_of_retries='999999'><AlwaysFailure/><A/></RecoveryNode>",
    ));
    let work = debugger.world().all_calls.clone();
    let search = debugger.start_search(6000);
    for _ in 0..20 {
        assert!(!debugger.search(search));
        assert!(work.swap(0, Ordering::Relaxed) < 60_000);
    }
    debugger.seek(15);
    debugger.step_back();
    assert!(debugger.tick() == 15 && work.load(Ordering::Relaxed) < 60_000);
}

#[test]
fn the_world_in_mid_tick_does_not_lag_after_a_script_that_would_throw() {
    let mut history = history("<Sequence><Script code='a := unset'/><A/><B/></Sequence>");
    let steps = history.trace().unwrap().steps;
    // The sequence is entered, and then the script, which answers like a leaf, A and B return.
    assert_eq!([3, 4].map(|seen| history.world_after(&steps[..seen]).calls), [2, 3]);
}
