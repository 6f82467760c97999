//! Stubs that follow a script, and why a node did not run.

use crate::support::*;
use rewind_bt::debug::*;
use rewind_bt::*;

fn history(body: &str, scripts: &[(&str, &str)]) -> History<StubLeaves> {
    let mut history = History::new(stubbed(&tree_file(body)).unwrap().into(), StubLeaves, TICK);
    for &(leaf, script) in scripts {
        history.set(Override::Script { leaf: leaf.into(), script: Some(script.parse().unwrap()) });
    }
    history
}

fn letters(history: &mut History<StubLeaves>, ticks: usize) -> String {
    (0..ticks).map(|_| history.trace().unwrap().status.unwrap().to_string().remove(0)).collect()
}

#[test]
fn a_script_is_followed_and_rewinds() {
    for (script, expected) in [
        ("running for 0.3 s, failure twice, then success", "rrrffsss"),
        ("Fail 3 times; run for 200ms then succeed, and repeat.", "fffrrsff"),
        ("success x2, failure", "ssffffff"),
    ] {
        let mut history = history("<A/>", &[("A", script)]);
        assert_eq!(letters(&mut history, 8), expected, "{script}");
        history.seek(2).unwrap();
        assert_eq!(letters(&mut history, 6), expected[2..], "{script}");
    }
}

#[test]
fn a_leaf_that_is_halted_runs_for_its_whole_time_again() {
    let scripts = [("Ok", "success twice, failure, success"), ("A", "running for 0.3 s, success")];
    assert_eq!(
        letters(&mut history("<ReactiveSequence><Ok/><A/></ReactiveSequence>", &scripts), 7),
        "rrfrrrs"
    );
}

#[test]
fn a_script_that_cannot_be_read_names_its_part() {
    for (script, part) in [
        ("", ""),
        ("success, flail", "flail"),
        ("failure 0 times", "failure 0 times"),
        ("running for 0 s, repeat", "running for 0 s"),
        ("repeat", "repeat"),
    ] {
        assert_eq!(
            script.parse::<StubScript>(),
            Err(StubScriptError::BadPhase { part: part.into() })
        );
    }
}

#[test]
fn a_node_that_did_not_run_is_traced_to_what_kept_it() {
    let body = "<Sequence><Done/><Fallback><Inverter><Low/></Inverter><Sequence><Dock/></Sequence></Fallback>\
        <Inverter _skipIf='1'><Hum/></Inverter><Drive/></Sequence>";
    let mut history = history(body, &[("Low", "failure"), ("Drive", "running")]);
    let outline = history.outline().clone();
    let why = |tag: &str, steps: &[Step]| {
        let name = |node| outline.get(node).unwrap().tag();
        match Hindrance::of(outline.nodes().find(|node| node.tag() == tag).unwrap(), steps) {
            None => "ran".into(),
            Some(Hindrance::NotYet(node)) => format!("{} is at work", name(node)),
            Some(Hindrance::Closed(Answer { node, reason, .. })) => {
                format!("{} by {reason:?}", name(node))
            }
            Some(Hindrance::Sibling { parent, sibling, origin, is_later }) => {
                format!(
                    "{} {} {} {} {is_later}",
                    name(parent),
                    name(sibling.node),
                    name(origin.node),
                    origin.status
                )
            }
        }
    };
    let first = history.trace().unwrap().steps;
    assert_eq!(why("Dock", &first), "Fallback Inverter Low failure false");
    assert_eq!(why("Dock", &first[..4]), "Fallback is at work");
    assert_eq!([why("Hum", &first), why("Done", &first)], ["Inverter by Precondition", "ran"]);
    assert_eq!(why("Done", &history.trace().unwrap().steps), "Sequence Drive Drive running true");
}

#[test]
fn a_new_script_starts_at_its_start_whichever_name_it_goes_by() {
    for leaf in ["Gone", "SubTree"] {
        let mut history = history("<SubTree ID='Gone'/>", &[(leaf, "failure, failure, success")]);
        assert_eq!(letters(&mut history, 3), "ffs");
        history.set(Override::Script { leaf: leaf.into(), script: "running".parse().ok() });
        assert_eq!(letters(&mut history, 1), "r");
    }
}
