//! Logs written by BehaviorTree.CPP, against what another of its loggers saw.

use crate::support::*;
use proptest::prelude::*;
use rewind_bt::debug::*;
use rewind_bt::*;
use serde_json::{Value as Json, json};

const LOGS: [&str; 6] = ["simple", "retries", "sleeps", "subtrees", "halts-and-skips", "cut-off"];

fn log(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/data/logs/{name}.btlog")).unwrap()
}

fn seen(name: &str) -> Json {
    serde_json::from_str(&std::fs::read_to_string(format!("tests/data/logs/{name}.json")).unwrap())
        .unwrap()
}

#[test]
fn every_log_matches() {
    for name in LOGS {
        let (recording, seen) = (Recording::read(&log(name)).unwrap(), seen(name));
        let uid = |node: NodeId| {
            recording.outline.get(node).unwrap().attribute("_uid").unwrap().parse::<u32>().unwrap()
        };
        let nodes =
            recording.outline.nodes().map(|node| json!([uid(node.id), node.tag(), node.name()]));
        let expected = seen["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|node| json!([node["uid"], node["type"], node["name"]]));
        assert_eq!(Vec::from_iter(nodes), Vec::from_iter(expected), "{name}");
        let expected = seen["transitions"].as_array().unwrap();
        assert_eq!(
            (recording.transitions.len(), recording.is_cut_off),
            (expected.len(), name == "cut-off")
        );
        for (found, expected) in recording.transitions.iter().zip(expected) {
            assert_eq!(
                json!([uid(found.node), found.status.map_or("idle", <&str>::from)]),
                json!([expected["uid"], expected["status"]])
            );
            assert!(expected["us"].as_u64().unwrap() - found.micros <= 1);
        }
    }
}

#[test]
fn stepping_both_ways_meets_every_start_end_and_halt_with_its_totals() {
    for name in LOGS {
        let recording = Recording::read(&log(name)).unwrap();
        let mut debugger = Debugger::new(Replay::new(&recording).unwrap());
        let place = |debugger: &Debugger<Replay>| {
            (debugger.steps().last().map(|step| step.node), debugger.time(), debugger.marks())
        };
        let (mut statuses, mut places) = (vec![None; recording.outline.len()], Vec::new());
        let mut totals = vec![(Totals::default(), 0); recording.outline.len()];
        for &Transition { micros, node, status } in &recording.transitions {
            let was_running =
                std::mem::replace(&mut statuses[node.index()], status) == Some(Status::Running);
            if status.is_none() && !was_running {
                continue;
            }
            let (own, since) = &mut totals[node.index()];
            own.runs += u32::from(!was_running);
            own.failures += u32::from(status == Some(Status::Failure));
            own.micros += if was_running { micros - *since } else { 0 };
            *since = micros;
            places.push(place(&debugger));
            debugger.step_forward();
            let (at, time, marks) = place(&debugger);
            assert_eq!((at, time.as_micros() as u64), (Some(node), micros), "{name}");
            assert_eq!(debugger.playback().totals(node, places.len(), time), *own, "{name}");
            assert!(
                marks
                    .iter()
                    .zip(&statuses)
                    .all(|(mark, &status)| mark.is_active() == (status == Some(Status::Running))),
                "{name}"
            );
        }
        while let Some(earlier) = places.pop() {
            debugger.step_back();
            assert_eq!(place(&debugger), earlier, "{name}");
        }
    }
}

#[test]
fn a_log_of_release_4_2_reads_the_same() {
    let (new, recording) = (log("subtrees"), Recording::read(&log("subtrees")).unwrap());
    let (head, records) = new.split_at(new.len() - 9 * recording.transitions.len());
    let packed = records.chunks(9).flat_map(|record| {
        let number = |bytes: &[u8]| {
            bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
        };
        (number(&record[..6]) | number(&record[6..8]) << 45 | number(&record[8..]) << 61)
            .to_le_bytes()
    });
    let old = Vec::from_iter(head[19..].iter().copied().chain(packed));
    assert_eq!(Recording::read(&old).unwrap().transitions, recording.transitions);
}

#[test]
fn what_is_no_log_is_refused_by_its_cause() {
    let changed = |at: usize, byte| {
        let mut bytes = log("simple");
        let at = at.min(bytes.len() - 1);
        bytes[at] = byte;
        Recording::read(&bytes).unwrap_err().to_string()
    };
    assert!(changed(0, b'x').starts_with("this is not a .btlog"));
    assert!(changed(18, 2).contains("format 2"));
    assert!(changed(22, 1).contains("cut off before"));
    assert!(changed(usize::MAX, 9).contains("is damaged"));
    assert_eq!(
        Recording::read(&vec![0; Recording::MAX_BYTES + 1]).unwrap_err(),
        RecordingError::LogTooLarge
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_log_that_is_cut_anywhere_gives_the_transitions_before_the_cut(lost in 1..600_usize) {
        let (bytes, whole) = (log("retries"), Recording::read(&log("retries")).unwrap().transitions);
        match Recording::read(&bytes[..bytes.len() - lost]) {
            Ok(cut) => {
                prop_assert_eq!(&cut.transitions[..], &whole[..whole.len().saturating_sub(lost.div_ceil(9))]);
                prop_assert_eq!(cut.is_cut_off, lost % 9 != 0 || lost > 9 * whole.len());
            }
            Err(error) => prop_assert!(error == RecordingError::LogWithoutTree && lost > 9 * whole.len() + 8),
        }
    }
}
