//! The mistakes that are found, their mends, and what is no mistake.

use crate::support::*;
use rewind_bt::check;
use rewind_bt::xml::edit::UndoStack;
use rewind_bt::xml::{Documents, File, Outline, Project};
use rewind_bt::*;

fn said(xml: &str) -> Vec<String> {
    let findings = check::tree(&stubbed(xml).unwrap()).into_iter();
    findings
        .map(|found| format!("{} {}", found.diagnostic.severity, found.diagnostic.cause))
        .collect()
}

/// The text once every mend that is offered has been made.
fn mended(xml: &str) -> String {
    let mut project = Project::from_xml(xml);
    for _ in 0..9 {
        let tree = stubbed(&project.files[0].text).unwrap();
        let Some(mend) = check::tree(&tree).into_iter().find_map(|found| found.mend) else { break };
        let outline = Outline::new(&project).unwrap();
        let plan = mend.edit.plan(&mut project, &outline, &mut Documents::default()).unwrap();
        UndoStack::default().apply(&mut project.files, plan.splices);
    }
    project.files.remove(0).text
}

fn reported(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/reported/{name}.xml")).unwrap()
}

/// `Main` and `Sub`, with a model for `Put` and `Get`.
fn two_trees(main: &str, sub: &str) -> String {
    format!(
        "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'><Sequence>{main}</Sequence></BehaviorTree>\
         <BehaviorTree ID='Sub'>{sub}</BehaviorTree><TreeNodesModel><Condition ID='Is'/>\
         <Action ID='Put'><output_port name='to'/></Action><Action ID='Get'><input_port name='from'/></Action></TreeNodesModel></root>"
    )
}

#[test]
fn each_reported_mistake_is_named_and_mended() {
    for (name, start, mend) in [
        (
            "port-typo-custom",
            "error <Pour> has no port litre; did you mean litres?",
            Some("<Pour litres=\"2\"/>"),
        ),
        (
            "output-without-braces",
            "warning the output port grams=\"mass\"",
            Some("<Weigh grams=\"{mass}\"/>"),
        ),
        (
            "subtree-key-unseen",
            "warning `ready` is written inside",
            Some("ID=\"Setup\" ready=\"{ready}\""),
        ),
        (
            "nav2-subtree-no-remap",
            "warning `route` is written inside",
            Some("ID=\"Plan\" route=\"{route}\""),
        ),
        ("v3-subtree-braces", "warning place=\"{shelf}\"", Some("place=\"shelf\"")),
        ("switch-child-count", "error <Switch2> takes 3 children", None),
        ("dotted-port", "error request.dish on <Order> is not read as a port", None),
        (
            "model-tag-misspelt",
            "warning <TreeNodeModel> is passed over; it should be <TreeNodesModel>",
            Some("</TreeNodesModel>"),
        ),
        (
            "duplicate-subtree-name",
            "error two subtree calls are named \"again\"",
            Some("name=\"again 3\""),
        ),
        (
            "script-wrong-port",
            "error <Script> has no port script; did you mean code?",
            Some("<Script code="),
        ),
        ("no-main-tree", "error there are several trees", Some("main_tree_to_execute=\"Top\"")),
        (
            "old-parallel-port-in-v4",
            "error success_threshold belongs to version 3",
            Some("success_count=\"1\" failure_count=\"1\""),
        ),
    ] {
        let xml = reported(name);
        assert!(said(&xml)[0].starts_with(start), "{name}: {:?}", said(&xml));
        let after = mended(&xml);
        assert!(
            mend.map_or(after == xml, |mend| after.contains(mend) && said(&after).is_empty()),
            "{after}"
        );
    }
}

#[test]
fn the_reported_trees_that_are_sound_get_no_word() {
    for name in [
        "loop-static-queue",
        "precondition-once",
        "retry-in-one-tickonce",
        "roundrobin-wrap",
        "skipif-set-by-script",
        "switch",
        "whiledoelse-two",
    ] {
        assert_eq!(said(&reported(name)), [""; 0], "{name}");
    }
}

#[test]
fn no_recorded_tree_has_an_error() {
    for file in ["conformance", "conditions", "blackboard", "version3", "nav2"] {
        for case in cases(&format!("{file}.jsonl")) {
            let said = said(case["xml"].as_str().unwrap());
            assert!(
                !said.iter().any(|line| line.starts_with("error")),
                "{said:?} in {}",
                case["xml"]
            );
        }
    }
}

#[test]
fn other_mistakes_are_found() {
    let put = "<Put to='{k}'/>";
    for (main, sub, expected, is_mended) in [
        ("<Get _skipif='1'/>", put, "error _skipif on <Get> is no attribute", true),
        ("<Get skipIf='1'/>", put, "error <Get> has no port skipIf; did you mean _skipIf?", true),
        (
            "<Gett/>",
            put,
            "warning <Gett> is neither built in nor declared; did you mean Get?",
            true,
        ),
        (
            "<Sequense><Get/></Sequense>",
            put,
            "warning <Sequense> is neither built in nor declared",
            true,
        ),
        ("<SubTree ID='Sbu'/>", put, "error the subtree \"Sbu\" is missing", true),
        ("<Get from='{goal'/>", put, "warning from=\"{goal\" on <Get> is plain text", true),
        (
            "<Put to='{from}'/><Get from='from'/>",
            put,
            "warning from=\"from\" on <Get> is plain text",
            true,
        ),
        ("<Get _skipIf='tries = 2'/>", put, "warning _skipIf on <Get> assigns to `tries`", true),
        ("<Get colour='red'/>", put, "error <Get> has no port colour", true),
        (
            "<Repeat num_cycle='2'><Get/></Repeat>",
            put,
            "error <Repeat> has no port num_cycle; did you mean num_cycles?",
            true,
        ),
        ("<Get _while='1 +'/>", put, "error _while on <Get>: the script cannot be read", false),
        ("<Inverter/>", put, "error <Inverter> takes one child", false),
        ("<SubTree ID='Sub'/>", "<Get/><Get/>", "error <BehaviorTree> takes one child", false),
        ("<Action/>", put, "error <Action> needs the attribute ID", false),
        (
            "<SequenceStar><Get/></SequenceStar>",
            put,
            "error <SequenceStar> belongs to version 3",
            true,
        ),
        (
            "<SubTreePlus ID='Sub' __autoremap='true'/>",
            put,
            "error __autoremap belongs to version 3",
            true,
        ),
        (
            "<Put to='{target}'/><Get from='{taregt}'/>",
            put,
            "warning <Get> reads `taregt`, which nothing writes; did you mean target?",
            true,
        ),
        (
            "<Script code='count := 1'/><Get _skipIf='Count > 1'/>",
            put,
            "warning <Get> reads `Count`",
            true,
        ),
        (
            "<SubTree ID='Sub'/>",
            "<Get from='{k}'/>",
            "warning <Get> reads `k`, which nothing writes",
            false,
        ),
        (
            "<Put to='{k}'/><SubTree ID='Sub'/>",
            "<Get from='{k}'/>",
            "warning `k` is not remapped into the subtree Sub",
            true,
        ),
        (
            "<Fallback><ForceSuccess><Is/></ForceSuccess><Get/></Fallback>",
            put,
            "warning <Get> can never run, because of ForceSuccess",
            false,
        ),
        (
            "<KeepRunningUntilFailure><Is/></KeepRunningUntilFailure><Get/>",
            put,
            "warning <Get> can never run",
            false,
        ),
        (
            "<SubTree ID='Sub'/><Get/>",
            "<Inverter><AlwaysSuccess/></Inverter>",
            "warning <Get> can never run, because of Sub",
            false,
        ),
        (
            "<RetryUntilSuccessful num_attempts='-1'><Is/></RetryUntilSuccessful>",
            put,
            "warning <RetryUntilSuccessful> has no limit",
            false,
        ),
    ] {
        let xml = two_trees(main, sub);
        assert!(
            said(&xml).iter().any(|line| line.starts_with(expected)),
            "{main}: {:?}",
            said(&xml)
        );
        assert_eq!(said(&mended(&xml)).is_empty(), is_mended, "{}", mended(&xml));
        stubbed(&xml)
            .map(|tree| tree.tick(&mut tree.start(), &mut debug::StubLeaves, TICK).unwrap())
            .unwrap();
    }
}

#[test]
fn inputs_and_sound_loops_are_no_mistakes() {
    for main in [
        "<Get from='{goal}' _collapsed='true'/>",
        "<Put to='{goals}'/><Get from='{goals}'/><Get from='{goal}'/>",
        "<Put to='{pose1}'/><Get from='{pose1}'/><Get from='{pose2}'/>",
        "<Put to='{k}'/><SubTree ID='Sub' _autoremap='true'/><SubTree ID='Sub' k='1'/>",
        "<AlwaysFailure _skipIf='true'/><Get/>",
        "<Sweep/><Set colour='red'/>",
        "<Get2 from='from' json='{\"a\": 1'/><Get from='from'/>",
        "<Repeat num_cycles='-1'><Sequence><Is/><Sleep msec='9'/></Sequence></Repeat>",
        "<RetryUntilSuccessful num_attempts='-1'><Get/></RetryUntilSuccessful><Get/>",
        "<RateController hz='1' added_in_some_release='1'><Get/></RateController>",
    ] {
        assert_eq!(said(&two_trees(main, "<Get from='{k}'/>")), [""; 0], "{main}");
    }
}

#[test]
fn a_default_that_is_written_out_is_a_mistake_only_if_its_entry_is_written_elsewhere() {
    let said_of = |main| {
        let xml = two_trees(main, "<Get from='{k}'/>");
        said(&xml.replace("name='from'", "name='from' default='{k}'")).len()
    };
    assert_eq!(said_of("<Get from='{k}'/><SubTree ID='Sub'/>"), 0);
    assert_eq!(said_of("<Put to='{k}'/><SubTree ID='Sub'/>"), 1);
}

#[test]
fn a_file_of_subtrees_is_checked_where_they_are_called() {
    let file = |path: &str, text: &str| File {
        path: path.into(),
        text: format!("<root BTCPP_format='4'>{text}</root>"),
    };
    let files = vec![
        file("main.xml", "<BehaviorTree ID='M'><SubTree ID='A'/></BehaviorTree>"),
        file(
            "parts.xml",
            "<BehaviorTree ID='A'><Go new='1'/></BehaviorTree>\n<BehaviorTree ID='B'><Go odd='1'/></BehaviorTree>\
            <TreeNodesModel><Action ID='Go'/></TreeNodesModel>",
        ),
        file(
            "models.xml",
            "<TreeNodesModel><Action ID='Go'><input_port name='new'/></Action></TreeNodesModel>",
        ),
    ];
    let found = Vec::from_iter(check::project(files, 0..3).iter().map(Diagnostic::to_string));
    assert_eq!(found, ["parts.xml, line 2: <Go> has no port odd"]);
}

#[test]
fn braces_on_a_version_3_call_matter_unless_it_shares_the_board() {
    let warns = |flag: &str| {
        let xml = two_trees(&format!("<SubTree ID='Sub' {flag} p='{{k}}'/>"), "<Is/>");
        said(&xml.replace("BTCPP_format='4'", "")).iter().any(|said| said.contains("braces"))
    };
    let flags = ["", "__shared_blackboard='false'", "__shared_blackboard='true'"];
    assert_eq!(flags.map(warns), [true, true, false]);
}
