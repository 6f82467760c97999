//! No text panics or hangs the tree reader, the engine or the editor, and undo restores it.
#![no_main]

use might_and_random::lab::{Command, Draft, EnvironmentKind, Lab, Revision};
use rewind_bt::NodeId;
use rewind_bt::layout::svg;
use rewind_bt::xml::Project;
use rewind_bt::xml::edit::{Edit, Place, Stencil};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lab = Lab::new(Draft::new(Project::from_xml(text), EnvironmentKind::Stubs));
    lab.act(Command::Play(4));
    lab.act(Command::Seek(1));
    svg(lab.drawing().outline());

    let node =
        |step: usize| NodeId((text.len() / step % lab.drawing().outline().len().max(1)) as u32);
    let stencil = || Stencil { tag: "Sequence".into(), attributes: Vec::new() };
    let place = [Place::Inside, Place::Before, Place::After][text.len() % 3];
    let revisions = [
        Revision::Edit(Edit::Move { node: node(1), place, at: node(2) }),
        Revision::Edit(Edit::Wrap { node: node(3), stencil: stencil() }),
        Revision::Edit(Edit::Add { stencil: stencil(), place, at: Some(node(4)) }),
        Revision::Edit(Edit::Replace { node: node(5), stencil: stencil() }),
        Revision::Edit(Edit::SetAttribute { node: node(6), name: "name".into(), value: None }),
        Revision::Edit(Edit::Delete { node: node(7) }),
        Revision::Type { file: 0, text: text.replacen('é', "è\n", 1), from: None },
    ];
    let made = revisions.into_iter().filter_map(|revision| lab.revise(revision, None).ok()).count();
    (0..made).for_each(|_| _ = lab.revise(Revision::Undo, None));
    assert_eq!(lab.draft().project.files[0].text, text);
});
