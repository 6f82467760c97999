//! No bytes panic or hang the log reader, or the lab that plays a log back.
#![no_main]

use might_and_random::lab::{Command, Feed, Lab, Timeline};
use rewind_bt::NodeId;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut lab) = Lab::from_log("a.btlog", bytes.into()) else { return };
    let last = Timeline::of(&lab, 20).bands.last().map_or(0, |band| band.to);
    for command in [
        Command::StepForward,
        Command::Play(9),
        Command::Seek(last),
        Command::StepBack,
        Command::TickBack,
    ] {
        lab.act(command);
        Feed::default().next(&lab, lab.drawing().layout().bounds(), Some(NodeId(0)));
    }
});
