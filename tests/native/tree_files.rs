//! Files as people really have them.

use crate::support::*;
use might_and_random::lab::*;
use rewind_bt::model::*;
use rewind_bt::xml::*;
use rewind_bt::*;

fn outline(files: Vec<File>) -> Result<Outline, Diagnostic> {
    Outline::new(&Project { files, entry: 0, main: None })
}

fn file(path: &str, inside_root: &str) -> File {
    File { path: path.into(), text: format!("<root>{inside_root}</root>") }
}

fn notices(outline: &Outline) -> Vec<String> {
    outline.notices().iter().map(ToString::to_string).collect()
}

#[test]
fn every_quirk_is_read() {
    let outline = outline(harbour()).unwrap();
    let nodes: Vec<_> = outline.nodes().map(|node| (node.label(), node.role())).collect();
    assert_eq!(
        nodes,
        [
            ("Рейс", Role::Builtin(Builtin::Sequence)),
            ("TideIsHigh", Role::Condition),
            ("Load", Role::Subtree),
            ("SequenceStar", Role::Builtin(Builtin::SequenceWithMemory)),
            ("inverter", Role::Builtin(Builtin::Inverter)),
            ("HoldIsFull", Role::Condition),
            ("Hoist", Role::Action),
            ("Repeat", Role::Builtin(Builtin::Repeat)),
            ("Sail", Role::Action),
            ("EveryOtherDay", Role::Unknown),
            ("Paint", Role::MissingSubtree),
        ]
    );
    assert_eq!(
        outline.get(NodeId(8)).unwrap().attribute("_skipIf"),
        Some("fog && wind > 5\n|| night")
    );
    assert_eq!(
        notices(&outline),
        [
            "parts/cargo.xml, line 4: <inverter> is read as Inverter",
            "harbour.xml, line 13: <EveryOtherDay> is an unknown control or decorator, and answers like a leaf",
            "harbour.xml, line 14: the subtree \"Paint\" is missing or empty, and stands as a leaf",
        ]
    );
}

#[test]
fn a_byte_order_mark_or_other_line_ends_change_nothing() {
    let read = |change: fn(&str) -> String| {
        let mut files = harbour();
        files[0].text = change(&files[0].text.replace("&#10;", "\n"));
        let outline = outline(files.clone()).unwrap();
        assert_eq!(outline.documents().next().unwrap().text(), files[0].text);
        (
            notices(&outline),
            format!("{:?}", outline.nodes().flat_map(Node::attributes).collect::<Vec<_>>()),
        )
    };
    for change in [
        |text: &str| format!("\u{feff}{text}"),
        |text: &str| text.replace('\n', "\r\n"),
        |text: &str| text.replace('\n', "\r"),
    ] {
        assert_eq!(read(change), read(str::to_owned));
    }
}

#[test]
fn the_main_tree_is_the_one_named_or_else_the_first() {
    let two =
        || vec![file("a", "<BehaviorTree ID='One'><A/></BehaviorTree><BehaviorTree ID='Two'/>")];
    assert_eq!(outline(two()).unwrap().main_id(), Some("One"));
    assert!(
        Outline::new(&Project { files: two(), entry: 0, main: Some("Two".into()) })
            .unwrap()
            .is_empty()
    );
    assert_eq!(outline(vec![file("a", "<BehaviorTree><A/></BehaviorTree>")]).unwrap().len(), 1);
}

#[test]
fn a_project_file_opens_through_its_includes_or_says_what_it_needs() {
    let source = Source::of(&Lab::from_files(harbour()).unwrap());
    assert_eq!((source.entry, source.main.as_deref(), source.nodes), (2, Some("Day"), 11));
    assert!(
        outline(harbour().split_off(2)).unwrap_err().to_string().ends_with("needs harbour.xml")
    );
}

#[test]
fn an_include_is_found_without_its_folder_or_named_as_missing() {
    let mut files = harbour();
    files[1].path = "cargo.xml".into();
    assert_eq!(outline(files.clone()).unwrap().len(), 11);
    files.truncate(1);
    assert_eq!(
        notices(&outline(files).unwrap())[0],
        "harbour.xml, line 4: the included file ./parts/cargo.xml is missing"
    );
}

#[test]
fn an_include_cycle_is_refused_and_a_diamond_is_not() {
    let includes = |paths: &[&str]| {
        paths.iter().map(|path| format!("<include path='{path}'/>")).collect::<String>()
    };
    let cycle = vec![file("a", &includes(&["x/b"])), file("x/b", &includes(&["..\\a"]))];
    assert_eq!(outline(cycle).unwrap_err().to_string(), "x/b, line 1: include cycle: a → x/b → a");
    let diamond = vec![
        file("a", &includes(&["b", "c"])),
        file("b", &includes(&["c"])),
        file("c", "<BehaviorTree ID='C'><A/></BehaviorTree>"),
    ];
    assert_eq!(notices(&outline(diamond).unwrap()), [""; 0]);
}

#[test]
fn what_is_guessed_or_lost_gets_a_notice() {
    for (body, notice) in [
        ("<Parallel succes_count='1'><A/></Parallel>", "no port succes_count"),
        ("<A name='caf\u{fffd}'/>", "UTF-8"),
        ("<Main/>", "read as a leaf"),
    ] {
        let findings = check::tree(&Registry::new().stubs(()).build(&tree_file(body)).unwrap());
        assert!(
            findings.iter().any(|found| found.diagnostic.to_string().contains(notice)),
            "{body}"
        );
    }
}

#[test]
fn ports_are_assumed_and_unknown_nodes_are_leaves_until_they_are_set() {
    let mut lab = Lab::from_files(harbour()).unwrap();
    let values = |lab: &Lab| {
        Stubs::of(lab, None)
            .values
            .into_iter()
            .map(|value| (value.key, value.value, value.is_set))
            .collect::<Vec<_>>()
    };
    assert_eq!(values(&lab), [("{crossings}".into(), 1.0, false)]);
    assert!(Stubs::of(&lab, None).answers.iter().any(|(name, ..)| name == "EveryOtherDay"));

    assert!(
        lab.revise(
            Revision::Assume(Assumption::Value { key: "{crossings}".into(), value: Some(0.5) }),
            None
        )
        .is_err()
    );
    lab.revise(
        Revision::Assume(Assumption::Value { key: "{crossings}".into(), value: Some(3.0) }),
        None,
    )
    .unwrap();
    lab.revise(
        Revision::Assume(Assumption::Alias {
            tag: "EveryOtherDay".into(),
            builtin: Some(Builtin::Delay),
        }),
        None,
    )
    .unwrap();
    assert_eq!(
        values(&lab),
        [("{crossings}".into(), 3.0, true), ("EveryOtherDay.delay_msec".into(), 1000.0, false)]
    );
}

#[test]
fn the_pinned_draft_of_version_1_opens() {
    let pinned = include_bytes!("../data/draft-v1.hmr");
    let mut lab = Lab::new(Draft::from_bytes(pinned).unwrap());
    let statuses = [(); 2].map(|()| {
        lab.act(Command::TickForward);
        View::of(&lab).status
    });
    assert_eq!(statuses, [Some(Status::Running), Some(Status::Success)]);
    assert_eq!(
        (Source::of(&lab).environment, lab.draft().to_bytes().unwrap()),
        (EnvironmentKind::Stubs, pinned.to_vec())
    );
}

#[test]
fn a_draft_keeps_every_tree_file_and_a_link_only_those_that_its_tree_uses() {
    let paths = |draft: &Draft| {
        let files = Draft::from_bytes(&draft.to_bytes().unwrap()).unwrap().project.files;
        files.into_iter().map(|file| file.path).collect::<Vec<_>>()
    };
    let mut files = harbour();
    files.push(File { path: "passwords.xml".into(), text: "<secret/>".into() });
    let mut lab = Lab::from_files(files).unwrap();
    lab.revise(Revision::Entry(1), None).unwrap();
    assert_eq!(paths(lab.draft()), ["harbour.xml", "parts/cargo.xml", "port.btproj"]);
    let reloaded = Lab::new(Draft::from_bytes(&lab.draft().to_bytes().unwrap()).unwrap());
    assert_eq!(paths(&reloaded.shared_draft()), ["parts/cargo.xml", "harbour.xml"]);
}

#[test]
fn a_declaration_names_the_encoding_and_is_true_of_a_download() {
    let declared = |name: &str, body: &str| {
        format!("<?xml version='1.0' encoding='{name}'?><root>{body}</root>")
    };
    for (name, body, read_as, downloaded) in [
        ("windows-1251", "Вход", Some("windows-1251"), "UTF-8"),
        ("ISO-8859-1", "plain", Some("ISO-8859-1"), "ISO-8859-1"),
        ("utf-8", "Вход", Some("utf-8"), "utf-8"),
        ("UTF-16", "plain", None, "UTF-8"),
    ] {
        let text = declared(name, body);
        assert_eq!(declared_encoding(&text).as_deref(), read_as);
        assert_eq!(as_utf8(&text), declared(downloaded, body));
    }
    assert_eq!(as_utf8("<root encoding='koi8-r'>я</root>"), "<root encoding='koi8-r'>я</root>");
}

#[test]
fn a_sleep_with_no_duration_is_the_files_own_leaf_before_version_4() {
    let own = Registry::new()
        .stubs(())
        .build("<root><BehaviorTree><Sleep/></BehaviorTree></root>")
        .unwrap();
    assert!(
        own.is_custom(NodeId(0))
            && Registry::<()>::new()
                .build(&tree_file("<Sleep/>"))
                .is_err_and(|error| error.to_string().contains("msec"))
    );
}

#[test]
fn a_folder_opens_past_a_broken_file_and_a_stale_project_file() {
    let file = |path: &str, text: &str| File { path: path.into(), text: text.into() };
    let lab = Lab::from_files(vec![
        file("old.btproj", "<root><include path='gone.xml'/></root>"),
        file("a.xml", "<root><BehaviorTree>"),
        file("b.xml", &tree_file("<Sound/>")),
    ])
    .unwrap();
    assert_eq!((lab.draft().project.entry, Source::of(&lab).error), (2, None));
}
