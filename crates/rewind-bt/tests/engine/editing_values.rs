//! The blackboard under the debugger.

use crate::support::*;
use proptest::prelude::*;
use rewind_bt::debug::*;
use rewind_bt::*;

fn debugger(body: &str) -> Debugger<History<StubLeaves>> {
    Debugger::new(History::new(stubbed(&tree_file(body)).unwrap().into(), StubLeaves, TICK))
}

fn name(name: &str) -> EntryName {
    EntryName { subtree: None, name: name.into() }
}

fn value(debugger: &Debugger<History<StubLeaves>>, name: &str) -> Option<f64> {
    let board = debugger.board();
    board.value(debugger.playback().program().entry(&board, name, None)?)?.number()
}

const BATTERY: &str = "<Sequence><Script code='battery := 15'/><ScriptCondition code='battery > 90'/>\
    <Script code='battery -= 1' _post='done := 1'/></Sequence>";

#[test]
fn an_edit_in_mid_tick_comes_after_the_steps_so_far() {
    let mut debugger = debugger(BATTERY);
    debugger.step_forward();
    assert_eq!(value(&debugger, "battery"), None);
    debugger.step_forward();
    assert_eq!(value(&debugger, "battery"), Some(15.0));
    debugger.edit(ValueEdit { entry: name("battery"), value: Some(95.into()) });
    assert_eq!((debugger.steps().len(), value(&debugger, "battery")), (2, Some(95.0)));
    (0..2).for_each(|_| debugger.step_forward());
    assert_eq!([value(&debugger, "battery"), value(&debugger, "done")], [Some(94.0), Some(1.0)]);

    let met = debugger.board_met_by(NodeId(2)).unwrap();
    let verdict = debugger.playback().program().verdicts(&met, NodeId(2)).remove(0);
    assert_eq!((&*verdict.with_values, verdict.truth), ("battery (95) > 90", Ok(true)));
    let battery = debugger.playback().program().entry(&met, "battery", None).unwrap();
    assert_eq!([met.writer(battery), debugger.board().writer(battery)], [None, Some(NodeId(3))]);
}

#[test]
fn a_watch_stops_at_a_change_and_not_at_a_write_of_the_same_value() {
    let mut debugger = debugger(
        "<Sequence><RunOnce><Script code='n := 0'/></RunOnce><Script code='n += 1; big := n > 4'/><A/></Sequence>",
    );
    debugger.watches.insert(name("big"));
    let mut stop =
        || (debugger.play(100), debugger.tick(), debugger.steps().last().unwrap().node.0);
    assert_eq!([stop(), stop(), stop()], [(true, 1, 3), (true, 5, 3), (false, 104, 0)]);
}

#[test]
fn a_fault_stays_marked_until_its_node_runs_without_one() {
    let mut debugger = debugger(
        "<Sequence><RunOnce><Script code='a = 1'/></RunOnce><A _skipIf='low'/></Sequence>",
    );
    let marked =
        |debugger: &Debugger<_>| Vec::from_iter(debugger.faults().keys().map(|node| node.0));
    debugger.play(3);
    assert_eq!(marked(&debugger), [2, 3]);
    debugger.edit(ValueEdit { entry: name("low"), value: Some(false.into()) });
    debugger.play(1);
    assert_eq!(marked(&debugger), [2]);
    debugger.seek(3);
    assert_eq!(marked(&debugger), [2, 3]);
}

#[test]
fn names_that_a_run_makes_up_have_a_limit() {
    let tree = Registry::new()
        .build(&tree_file("<Sequence><Script code=\"n += 1; k := 'k' .. n\"/><SetBlackboard output_key='{k}' value='1'/></Sequence>"))
        .unwrap();
    let mut state = tree.start();
    tree.set(&mut state, "n", 0.into(), None).unwrap();
    let ticks = (0..20_000).position(|_| tree.tick(&mut state, &mut StubLeaves, TICK).is_err());
    assert_eq!((ticks, tree.get(&state, "k9999", None)), (Some(10_000), Some(&"1".into())));
}

struct Meter;

impl Host for Meter {
    type Leaf = ();

    fn tick(&mut self, (): &(), context: &mut Context<'_>) -> Status {
        let sum = context.input::<f64>("by").unwrap() + context.number("by").unwrap();
        Status::from_check(context.output("sum", sum).is_ok())
    }
}

#[test]
fn a_tick_with_only_numbers_allocates_nothing() {
    let body = "<Sequence><Script code='t += 1; d := t > hp ? (t * 3 + hp) / 2 : -t | 4'/>\
        <Repeat num_cycles='{hp}'><Meter by='{d}' sum='{sum}' _skipIf='0 &lt; d &lt; 9' _post='u := d'/></Repeat>\
        <SetBlackboard output_key='copy' value='{t}'/></Sequence>";
    let tree = stubbed(&tree_file(body)).unwrap();
    let mut state = tree.start();
    tree.set(&mut state, "t", 0.into(), None).unwrap();
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            tree.set(&mut state, "hp", 2.into(), None).unwrap();
            tree.tick(&mut state, &mut Meter, TICK).unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(tree.get(&state, "sum", None).and_then(Value::number) > Some(100.0));
}

#[derive(Clone, Debug)]
enum Act {
    Play(u32),
    Seek(u32),
    Steps(i32),
    Edit(&'static str, i64),
}

fn any_act() -> impl Strategy<Value = Act> {
    prop_oneof![
        (1..2500_u32).prop_map(Act::Play),
        (0..5000_u32).prop_map(Act::Seek),
        (-9..9).prop_map(Act::Steps),
        (prop::sample::select(&["a", "b"][..]), 0..99_i64)
            .prop_map(|(name, value)| Act::Edit(name, value)),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The straight run is plain arithmetic, with no engine in it.
    #[test]
    fn after_any_edits_and_rewinds_the_entries_are_those_of_a_straight_run(acts in prop::collection::vec(any_act(), 1..25)) {
        // A tick is five steps: the sequence is entered, each script runs, and the sequence returns.
        let mut debugger = debugger(
            "<Sequence><Script code='a += 1'/><Script code='b = (b + a) &amp; 255'/><Script code='a = a ^ (b &amp; 3)'/></Sequence>",
        );
        let place = |debugger: &Debugger<_>| (debugger.tick() as usize * 5 + debugger.steps().len()).saturating_sub(5);
        let mut edits: Vec<(usize, &str, i64)> = Vec::new();
        for act in [Act::Edit("a", 0), Act::Edit("b", 0)].into_iter().chain(acts) {
            match act {
                Act::Play(ticks) => _ = debugger.play(ticks),
                Act::Seek(tick) => debugger.seek(tick),
                Act::Steps(steps) if steps < 0 => (steps..0).for_each(|_| debugger.step_back()),
                Act::Steps(steps) => (0..steps).for_each(|_| debugger.step_forward()),
                Act::Edit(entry, number) => {
                    let now = place(&debugger);
                    edits.retain(|&(at, ..)| at <= now);
                    edits.push((now, entry, number));
                    debugger.edit(ValueEdit { entry: name(entry), value: Some(number.into()) });
                }
            }
            let (mut a, mut b) = (0, 0);
            for step in 0..=place(&debugger) {
                match step % 5 {
                    2 => a += 1,
                    3 => b = (b + a) & 255,
                    4 => a ^= b & 3,
                    _ => {}
                }
                for &(_, entry, number) in edits.iter().filter(|edit| edit.0 == step) {
                    *(if entry == "a" { &mut a } else { &mut b }) = number;
                }
            }
            let found = ["a", "b"].map(|entry| value(&debugger, entry).unwrap_or_default());
            prop_assert_eq!(found, [a as f64, b as f64]);
        }
    }
}
