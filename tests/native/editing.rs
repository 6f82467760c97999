use crate::support::*;
use might_and_random::lab::*;
use might_and_random::{list, npc};
use proptest::prelude::*;
use rewind_bt::debug::{Outcome, Override};
use rewind_bt::xml::edit::*;
use rewind_bt::xml::*;
use rewind_bt::*;

const BODY: &str = "    <Sequence  name='all'>\n      <A x='1'\n         y=\"2\"/> <!-- first -->\n      <Inverter>\n        <B/>\n      </Inverter>\n      <Fallback/>\n    </Sequence>";

fn file(body: &str) -> String {
    format!("\u{feff}<root>\n  <BehaviorTree>\n{body}\n  </BehaviorTree>\n</root>")
        .replace('\n', "\r\n")
}

fn text(lab: &Lab) -> &str {
    &lab.draft().project.files[0].text
}

fn stencil(tag: &str) -> Stencil {
    Stencil { tag: tag.into(), attributes: Vec::new() }
}

fn set(node: u32, name: &str, value: Option<&str>) -> Edit {
    Edit::SetAttribute { node: NodeId(node), name: name.into(), value: value.map(String::from) }
}

#[test]
fn an_edit_changes_only_its_own_part() {
    let add = |place, at| Edit::Add { stencil: stencil("New"), place, at: Some(NodeId(at)) };
    let inverter = "\n      <Inverter>\n        <B/>\n      </Inverter>";
    for (edit, old, new, focus) in [
        (add(Place::After, 1), "-->", "-->\n      <New/>", "New"),
        (add(Place::Before, 2), "<Inverter>", "<New/>\n      <Inverter>", "New"),
        (
            add(Place::Inside, 4),
            "<Fallback/>",
            "<Fallback>\n        <New/>\n      </Fallback>",
            "New",
        ),
        (set(1, "x", Some("a<'b'\n")), "x='1'", "x='a&lt;&apos;b&apos;&#10;'", "A"),
        (set(1, "y", None), "\n         y=\"2\"", "", "A"),
        (set(3, "name", Some("Ёж")), "<B/>", "<B name=\"Ёж\"/>", "B"),
        (Edit::Delete { node: NodeId(2) }, inverter, "", "Sequence"),
        (
            Edit::Wrap { node: NodeId(3), stencil: stencil("RunOnce") },
            "<B/>",
            "<RunOnce>\n          <B/>\n        </RunOnce>",
            "RunOnce",
        ),
        (
            Edit::Replace { node: NodeId(2), stencil: stencil("RunOnce") },
            "Inverter",
            "RunOnce",
            "RunOnce",
        ),
        (
            Edit::Shift { node: NodeId(2), earlier: false },
            &format!("{inverter}\n      <Fallback/>"),
            &format!("\n      <Fallback/>{inverter}"),
            "Inverter",
        ),
        (
            Edit::Move { node: NodeId(2), place: Place::Inside, at: NodeId(4) },
            &format!("{inverter}\n      <Fallback/>"),
            &format!("\n      <Fallback>{}\n      </Fallback>", inverter.replace('\n', "\n  ")),
            "Inverter",
        ),
    ] {
        let mut lab = open(&file(BODY));
        let focused = lab.revise(Revision::Edit(edit.clone()), None).unwrap().unwrap();
        assert_eq!(
            (text(&lab), lab.drawing().outline().get(focused).unwrap().tag()),
            (&*file(&BODY.replace(old, new)), focus),
            "{edit:?}"
        );
    }
}

#[test]
fn a_refused_edit_names_its_cause_and_changes_nothing() {
    let add = |tag, place, at| Edit::Add { stencil: stencil(tag), place, at: Some(NodeId(at)) };
    for (edit, cause) in [
        (add("X", Place::Inside, 1), "no room"),
        (add("X", Place::After, 3), "no room"),
        (add("X", Place::After, 0), "one root"),
        (add("X/><Y", Place::After, 1), "cannot be a tag"),
        (
            Edit::Paste {
                xml: "<Inverter>".repeat(200) + &"</Inverter>".repeat(200),
                place: Place::After,
                at: Some(NodeId(1)),
            },
            "too deep",
        ),
        (set(1, "a b", Some("")), "cannot be a tag"),
        (set(9, "name", None), "no such node"),
        (Edit::Move { node: NodeId(0), place: Place::Inside, at: NodeId(4) }, "into itself"),
    ] {
        let mut lab = open(&file(BODY));
        let error = lab.revise(Revision::Edit(edit), None).unwrap_err().to_string();
        assert!(
            error.contains(cause) && text(&lab) == file(BODY) && !Source::of(&lab).can_undo,
            "{error}"
        );
    }
}

#[test]
fn typing_keeps_the_line_ends_around_it_and_is_undone_by_words() {
    let mixed = "<root>\r\n<BehaviorTree>\n<Aé/>\r</BehaviorTree>\r\n</root>";
    let mut lab = open(mixed);
    for name in ["Aè", "Aèb", "Aèbc", "Aèbc\n"] {
        lab.revise(
            Revision::Type { file: 0, text: editor_text(mixed).replace("Aé", name), from: None },
            None,
        )
        .unwrap();
    }
    for name in ["Aèbc\r\n", "Aèbc", "Aè", "Aé"] {
        assert_eq!(text(&lab), mixed.replace("Aé", name));
        lab.revise(Revision::Undo, None).unwrap();
    }
}

#[test]
fn an_edit_reaches_the_world_at_once_and_a_broken_one_keeps_the_last_good_tree() {
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Npc));
    lab.act(Command::Scenario(Scenario::LastBullet));
    lab.act(Command::Breakpoint(NodeId(12), Outcome::Halt, true));
    lab.act(Command::Play(3));
    let position = scene(&lab).position;
    let next = |lab: &mut Lab| {
        lab.act(Command::TickForward);
        View::of(lab).running.unwrap()
    };

    lab.revise(Revision::Edit(Edit::Delete { node: NodeId(6) }), None).unwrap();
    assert_eq!(scene(&lab).position, position);
    assert_eq!(
        Inspection::of(&lab, NodeId(9)).unwrap().breakpoints,
        [Outcome::Halt],
        "it stays on Patrol"
    );
    lab.revise(
        Revision::Edit(Edit::Replace { node: NodeId(6), stencil: stencil("RunAway") }),
        None,
    )
    .unwrap();
    assert_eq!(next(&mut lab), "RunAway");

    for broken in [npc::XML.replace("<Shoot/>", "<SubTree ID='Npc'/>"), "<root><oops".into()] {
        lab.revise(Revision::Type { file: 0, text: broken.clone(), from: None }, None).unwrap();
        assert!(
            Source::of(&lab).error.is_some() && text(&lab) == broken && next(&mut lab) == "RunAway"
        );
    }
    assert_eq!(lab.revise(Revision::Edit(set(0, "name", None)), None), Err(EditError::BrokenText));
    assert_eq!(
        text(&Lab::new(Draft::from_bytes(&lab.draft().to_bytes().unwrap()).unwrap())),
        "<root><oops"
    );

    lab.revise(Revision::Type { file: 0, text: npc::XML.into(), from: None }, None).unwrap();
    assert_eq!((next(&mut lab), text(&lab)), ("GetClose".into(), npc::XML));
}

#[test]
fn a_typed_character_is_all_that_differs_in_an_attribute() {
    for (raw, old, new, expected) in [
        (r#""mode == 'a' && ok""#, "ok", "ok2", r#""mode == 'a' && ok2""#),
        (r#""a &amp;&amp; b &gt; 1""#, "a", "ab", r#""ab &amp;&amp; b &gt; 1""#),
        ("\"a\n  &#x7C;| b\"", "b", "c", "\"a\n  &#x7C;| c\""),
        (r#"'say "x"'"#, "x", "it's", r#"'say "it&apos;s"'"#),
        (r#""a && 'b' && c""#, "a && 'b' && c", "z && 'b' && y", r#""z && 'b' && y""#),
        // The bare `&` would start a reference.
        (r#""a &lt b""#, " b", ";", r#""a &amp;lt;""#),
    ] {
        let source = |raw: &str| file(&format!("<A _while={raw}/>"));
        let mut lab = open(&source(raw));
        let node = lab.drawing().outline().get(NodeId(0)).unwrap();
        let value = node.attribute("_while").unwrap().replace(old, new);
        lab.revise(Revision::Edit(set(0, "_while", Some(&value))), None).unwrap();
        assert_eq!(text(&lab), source(expected));
        let stencil = stencil("B");
        lab.revise(Revision::Edit(Edit::Replace { node: NodeId(0), stencil }), None).unwrap();
        assert_eq!(text(&lab), source(expected).replace("<A", "<B"));
    }
}

#[test]
fn the_editor_neither_shows_nor_loses_a_byte_order_mark() {
    let mut lab = open(&file("<A/>"));
    let typed = format!("<!---->{}", editor_text(text(&lab)));
    lab.revise(Revision::Type { file: 0, text: typed, from: Some(0) }, None).unwrap();
    assert_eq!(text(&lab), file("<A/>").replace('\u{feff}', "\u{feff}<!---->"));
}

/// The `goal` of each node that is forced.
fn forced_goals(lab: &Lab) -> Vec<&str> {
    let nodes = lab.drawing().outline().nodes();
    let forced = nodes.filter(|node| Inspection::of(lab, node.id).unwrap().forced.is_some());
    forced.map(|node| node.attribute("goal").unwrap_or("none")).collect()
}

fn force(lab: &mut Lab, node: u32) {
    let status = Some(Status::Failure);
    lab.act(Command::Override(Override::Force { node: NodeId(node), status }));
}

#[test]
fn an_override_stays_on_its_own_node() {
    let (first, second) = (r#"<Move goal="a"/>"#, r#"<Move goal="b"/>"#);
    let source = tree_file(&format!("<Sequence>{first}{second}</Sequence>"));
    let typed = |old, new| Revision::Type {
        file: 0,
        text: source.replacen(old, new, 1),
        from: source.find(old),
    };
    let node = NodeId(1);
    for (revisions, goals) in [
        (vec![Revision::Edit(Edit::Delete { node })], vec![]),
        (vec![typed(first, "")], vec![]),
        (vec![typed(second, "")], vec!["a"]),
        (vec![Revision::Edit(Edit::Shift { node, earlier: false })], vec!["a"]),
        (vec![Revision::Edit(Edit::Shift { node, earlier: false }), Revision::Undo], vec!["a"]),
        (vec![Revision::Edit(set(1, "goal", Some("b")))], vec!["b"]),
        (vec![Revision::Edit(Edit::Wrap { node, stencil: stencil("Inverter") })], vec!["a"]),
        // By way of a text that cannot be read, and of a tree that cannot be run.
        (vec![typed("<Sequence>", "<Sequence><"), Revision::Undo], vec!["a"]),
        (vec![typed("<Sequence>", "<Sequence><Inverter/>"), Revision::Undo], vec!["a"]),
    ] {
        let mut lab = open(&source);
        force(&mut lab, 1);
        revisions.iter().for_each(|revision| _ = lab.revise(revision.clone(), None).unwrap());
        assert_eq!(forced_goals(&lab), goals, "{revisions:?}");
    }
}

#[test]
fn an_override_in_one_call_of_a_subtree_does_not_pass_to_another() {
    let mut lab = open(
        "<root><BehaviorTree ID='M'><Sequence><S/><S/></Sequence></BehaviorTree><BehaviorTree ID='S'><Move goal='a'/></BehaviorTree></root>",
    );
    force(&mut lab, 2);
    lab.revise(Revision::Edit(Edit::Shift { node: NodeId(1), earlier: false }), None).unwrap();
    assert!(
        Inspection::of(&lab, NodeId(4)).unwrap().forced.is_some() && forced_goals(&lab) == ["a"]
    );
    lab.revise(Revision::Edit(Edit::Delete { node: NodeId(3) }), None).unwrap();
    assert!(forced_goals(&lab).is_empty());
}

fn reloaded(lab: &Lab) -> Lab {
    Lab::new(Draft::from_bytes(&lab.draft().to_bytes().unwrap()).unwrap())
}

#[test]
fn a_forged_undo_step_changes_nothing() {
    let nodes = ["tree 2", "other", "file a", "é<root/>", "undo 0 0 1 2", "x", "undo 0 0 0 0", "é"];
    let bytes = list::encode(nodes.map(|text| list::Item { data: Some(text), rand: None }));
    let mut lab = Lab::new(Draft::from_bytes(&bytes.unwrap()).unwrap());
    lab.revise(Revision::Undo, None).unwrap();
    assert_eq!((text(&lab), Source::of(&lab).can_undo), ("é<root/>", false));
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let node = || (0..12_u32).prop_map(NodeId);
    let place = || prop::sample::select(vec![Place::Inside, Place::Before, Place::After]);
    let any_stencil =
        || prop::sample::select(vec!["Sequence", "Inverter", "Leaf"]).prop_map(stencil);
    prop_oneof![
        (any_stencil(), place(), node()).prop_map(|(stencil, place, at)| Edit::Add {
            stencil,
            place,
            at: Some(at)
        }),
        (node(), place(), node()).prop_map(|(node, place, at)| Edit::Move { node, place, at }),
        (node(), any::<bool>()).prop_map(|(node, earlier)| Edit::Shift { node, earlier }),
        (node(), any_stencil()).prop_map(|(node, stencil)| Edit::Wrap { node, stencil }),
        (node(), any_stencil()).prop_map(|(node, stencil)| Edit::Replace { node, stencil }),
        (node(), "name|_while", prop::option::of("[<>&'\"\r\n\té ]{0,5}"))
            .prop_map(|(node, name, value)| Edit::SetAttribute { node, name, value }),
        node().prop_map(|node| Edit::Delete { node }),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Each leaf has a goal of its own, which says where its override should be.
    #[test]
    fn overrides_follow_their_nodes_through_any_moves(edits in prop::collection::vec(any_edit(), 1..12)) {
        let leaf = |goal| format!("<Move goal='{goal}'/>");
        let pair = |goal: u8| format!("<Sequence>{}{}</Sequence>", leaf(goal), leaf(goal + 1));
        let mut lab = open(&tree_file(&format!("<Sequence>{}{}{}</Sequence>", pair(0), pair(2), pair(4))));
        [2, 6].into_iter().for_each(|node| force(&mut lab, node));
        for edit in edits {
            let _ = lab.revise(Revision::Edit(edit), None);
            if Source::of(&lab).error.is_none() {
                let goals = lab.drawing().outline().nodes().filter(|node| node.tag() == "Move").filter_map(|node| node.attribute("goal"));
                prop_assert_eq!(forced_goals(&lab), goals.filter(|goal| ["0", "3"].contains(goal)).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn any_edits_followed_by_their_undos_restore_the_text(body in prop::option::of(any_tree()), edits in prop::collection::vec(any_edit(), 1..15)) {
        let mut lab = body.map_or_else(|| Lab::from_files(harbour()).unwrap(), |body| open(&file(&body)));
        let mut versions = vec![lab.draft().project.files.clone()];
        for edit in edits {
            let outcome = lab.revise(Revision::Edit(edit.clone()), None);
            prop_assert!(!matches!(outcome, Err(EditError::Unreadable(Diagnostic { cause: Cause::Malformed { .. } | Cause::Unclosed { .. }, .. }))), "{:?}", outcome);
            if let (Edit::SetAttribute { name, value, .. }, Ok(focus)) = (&edit, &outcome) {
                prop_assert_eq!(lab.drawing().outline().get(focus.unwrap()).unwrap().attribute(name), value.as_deref());
            }
            versions.extend(outcome.ok().map(|_| lab.draft().project.files.clone()));
        }
        for version in versions.iter().rev().skip(1) {
            lab = reloaded(&lab);
            lab.revise(Revision::Undo, None).unwrap();
            prop_assert_eq!(&lab.draft().project.files, version);
        }
        for version in &versions[1..] {
            lab = reloaded(&lab);
            lab.revise(Revision::Redo, None).unwrap();
            prop_assert_eq!(&lab.draft().project.files, version);
        }
    }
}
