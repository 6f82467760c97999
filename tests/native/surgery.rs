//! Copying, extracting and switching off nodes, and what an edit takes along.

use crate::support::*;
use might_and_random::lab::*;
use rewind_bt::xml::edit::{Edit, EditError, Place, Stencil};
use rewind_bt::{NodeId, Status};

const ROVER: &str = include_str!("../data/trees/rover.xml");

fn edited(xml: &str, edits: impl IntoIterator<Item = Edit>) -> Result<String, EditError> {
    let mut lab = open(xml);
    edits.into_iter().try_for_each(|edit| lab.revise(Revision::Edit(edit), None).map(drop))?;
    Ok(lab.draft().project.files[0].text.clone())
}

#[test]
fn a_moved_node_takes_its_comments_along() {
    for xml in [ROVER.to_owned(), ROVER.replace('\n', "\r\n")] {
        let shift = |node, earlier| Edit::Shift { node: NodeId(node), earlier };
        let swapped = edited(&xml, [shift(4, true)]).unwrap();
        let lines = Vec::from_iter(swapped.lines().skip(4).take(3).map(str::trim));
        assert_eq!(
            lines,
            [
                r#"<FollowPath route="{route}"/> <!-- The wheels. -->"#,
                "<!-- Plans once a second. -->",
                r#"<RateController hz="1">"#
            ]
        );
        assert_eq!(edited(&xml, [shift(2, false)]).unwrap(), swapped);
        assert_eq!(edited(&swapped, [shift(3, true)]).unwrap(), xml);
    }
}

#[test]
fn a_copy_is_pasted_at_its_new_depth_and_anything_else_is_refused() {
    let xml = open(ROVER).drawing().outline().get(NodeId(7)).unwrap().to_xml();
    assert_eq!(xml, "<RoundRobin wrap_around=\"true\">\n  <Spin/>\n  <BackUp/>\n</RoundRobin>");
    let paste = |xml: &str| {
        edited(ROVER, [Edit::Paste { xml: xml.into(), place: Place::After, at: Some(NodeId(7)) }])
    };
    assert_eq!(paste(&xml), edited(ROVER, [Edit::Duplicate { node: NodeId(7) }]));
    assert_eq!(paste(&xml).unwrap().matches("\n          <Spin/>").count(), 2);
    for junk in ["", "hello", "<A/><B/>", "<A>", "<A/></root><root>"] {
        assert_eq!(paste(junk), Err(EditError::NotANode), "{junk}");
    }
}

#[test]
fn an_extracted_subtree_runs_as_before() {
    let body = "<Sequence><Script code='n := 1'/><Inverter><ScriptCondition code='(n += 1) > 2'/></Inverter></Sequence>";
    for xml in [tree_file(body), format!("<root><BehaviorTree>{body}</BehaviorTree></root>")] {
        let mut lab = open(
            &edited(&xml, [Edit::Extract { node: NodeId(2), id: "Part & parcel".into() }]).unwrap(),
        );
        lab.act(Command::TickForward);
        let value = Blackboard::of(&lab, None).boards[0].entries[0].value.clone();
        let Source { nodes, counts, .. } = Source::of(&lab);
        assert_eq!(
            (View::of(&lab).status, value, nodes, counts),
            (Some(Status::Success), Some("2".into()), 5, [0; 3])
        );
    }
    let taken = edited(ROVER, [Edit::Extract { node: NodeId(1), id: "Rover".into() }]);
    assert_eq!(taken, Err(EditError::TakenId { id: "Rover".into() }));
}

#[test]
fn an_extracted_tree_may_not_turn_a_leaf_elsewhere_into_a_call() {
    let xml = tree_file("<Sequence><Walk/><Inverter><Hum/></Inverter></Sequence>");
    let extract = |id: &str| edited(&xml, [Edit::Extract { node: NodeId(2), id: id.into() }]);
    assert_eq!(extract("Walk"), Err(EditError::TakenId { id: "Walk".into() }));
    assert!(extract("Hum").is_ok());
}

#[test]
fn a_node_that_is_switched_off_is_skipped_and_keeps_its_condition() {
    let switch = |on| Edit::Switch { node: NodeId(1), on };
    for attribute in
        ["", " _skipIf='unset &lt; 1'", " _skipIf='a := 1; a > 1;' name='x'", " _skipIf='a ('"]
    {
        let xml = tree_file(&format!("<Sequence><AlwaysFailure{attribute}/><A/></Sequence>"));
        let mut lab = open(&edited(&xml, [switch(false)]).unwrap());
        lab.act(Command::TickForward);
        assert_eq!(
            (View::of(&lab).status, Blackboard::of(&lab, None).faults),
            (Some(Status::Success), vec![])
        );
        assert_eq!(edited(&xml, [switch(false), switch(false), switch(true)]).unwrap(), xml);
    }
}

#[test]
fn a_replaced_node_keeps_its_ports() {
    let stencil = Stencil {
        tag: "Delay".into(),
        attributes: vec![("msec".into(), "1000".into()), ("more".into(), "1".into())],
    };
    let replaced = edited(
        &tree_file("<Timeout msec='7' name='x'><A/></Timeout>"),
        [Edit::Replace { node: NodeId(0), stencil }],
    );
    assert_eq!(replaced.unwrap(), tree_file("<Delay more=\"1\" msec='7' name='x'><A/></Delay>"));
}
