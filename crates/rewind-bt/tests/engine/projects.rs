//! Files that are opened together.

use rewind_bt::xml::{File, Outline, Project, Role};
use rewind_bt::{Diagnostic, Registry};

/// The first is the entry.
fn open(files: &[(&str, String)]) -> Result<Outline, Diagnostic> {
    let file = |(path, body): &(&str, String)| File {
        path: (*path).into(),
        text: format!("<root BTCPP_format='4'>{body}</root>"),
    };
    Outline::new(&Project { files: files.iter().map(file).collect(), entry: 0, main: None })
}

fn tree(id: &str, body: &str) -> String {
    format!("<BehaviorTree ID='{id}'>{body}</BehaviorTree>")
}

fn labels(outline: &Outline) -> Vec<&str> {
    outline.nodes().map(|node| node.label()).collect()
}

fn notices(outline: &Outline) -> Vec<String> {
    outline.notices().iter().map(ToString::to_string).collect()
}

#[test]
fn subtrees_and_models_are_found_with_no_include_past_a_broken_file() {
    let outline = open(&[
        ("main.xml", tree("Main", "<SubTree ID='Outer'/>")),
        ("broken.xml", "<BehaviorTree ID='Outer'>".into()),
        ("unused.xml", tree("IsUp", "<Wrong/>")),
        ("a/outer.xml", tree("Outer", "<SubTree ID='Inner'/>") + &tree("Main", "<Wrong/>")),
        ("b/inner.xml", tree("Inner", "<IsUp/>")),
        ("nodes.xml", "<TreeNodesModel><Condition ID='IsUp'/></TreeNodesModel>".into()),
    ])
    .unwrap();
    assert_eq!((labels(&outline), notices(&outline)), (vec!["Outer", "Inner", "IsUp"], vec![]));
    assert_eq!(outline.nodes().last().unwrap().role(), Role::Condition);
    assert_eq!(outline.files().collect::<Vec<_>>(), [0, 3, 4, 5]);
}

#[test]
fn of_several_trees_with_one_id_the_nearest_is_taken_and_named() {
    let main = tree("Main", "<SubTree ID='Grip'/>");
    let mut files = [
        ("arm/jobs/main.xml", main.clone()),
        ("a.xml", tree("Grip", "<Top/>")),
        ("arm/parts/grip.xml", tree("Grip", "<Arm/>")),
        ("leg/jobs/grip.xml", tree("Grip", "<Leg/>")),
    ];
    let outline = open(&files).unwrap();
    assert_eq!(labels(&outline), ["Grip", "Arm"]);
    assert!(notices(&outline)[0].ends_with("the nearest is used: arm/parts/grip.xml"));
    files[0].1 = main + &tree("Grip", "<Own/>");
    let outline = open(&files).unwrap();
    assert_eq!((labels(&outline), notices(&outline)), (vec!["Grip", "Own"], vec![]));
}

#[test]
fn an_include_from_a_package_is_looked_for_in_that_package() {
    let include = "<include ros_pkg='arm' path='trees/grip.xml'/>";
    let outline = open(&[
        ("src/app/main.xml", include.to_owned() + &tree("Main", "<SubTree ID='Grip'/>")),
        ("src/app/trees/grip.xml", tree("Grip", "<Beside/>")),
        ("src/forearm/trees/grip.xml", tree("Grip", "<Namesake/>")),
        ("src/arm/trees/grip.xml", tree("Grip", "<Arm/>")),
    ])
    .unwrap();
    assert_eq!((labels(&outline), notices(&outline)), (vec!["Grip", "Arm"], vec![]));
}

#[test]
fn a_wrong_main_id_names_the_trees_that_there_are() {
    let xml = format!(
        "<root main_tree_to_execute='Mian'>{}{}</root>",
        tree("Main", "<A/>"),
        tree("Rest", "<B/>")
    );
    let expected = "line 1: there is no tree with the ID \"Mian\", only Main, Rest";
    let outline = Outline::new(&Project::from_xml(&xml)).unwrap();
    assert_eq!((labels(&outline), notices(&outline)), (vec!["A"], vec![expected.into()]));
    // A host is refused, since it would otherwise run a tree that it did not ask for.
    assert_eq!(Registry::new().action("A", ()).build(&xml).unwrap_err().to_string(), expected);
}
