//! What version 3 does with entries, against its documentation.

use crate::support::*;
use rewind_bt::debug::{Overrides, StubLeaves};
use rewind_bt::*;

fn file(body: &str) -> String {
    format!("<root><BehaviorTree>{body}</BehaviorTree></root>")
}

#[test]
fn a_check_compares_in_its_own_type() {
    for (kind, one, other, matches) in [
        ("Int", "3", "3", true),
        ("Int", "3", "x", false),
        ("Double", "0.5", "0.50000001", true),
        ("String", "0.5", "0.50", false),
        ("Bool", "1", "true", true),
    ] {
        let tag = format!("BlackboardCheck{kind}");
        let xml = file(&format!("<{tag} value_A='{one}' value_B='{other}'><A/></{tag}>"));
        assert_ticks_of(&xml, &[("", if matches { "S: A" } else { "F:" })]);
    }
    let xml = file(
        "<BlackboardCheckInt value_A='{n}' value_B='1' return_on_mismatch='SUCCESS'><A/></BlackboardCheckInt>",
    );
    assert_ticks_of(&xml, &[("", "S:"), ("n:1 A=R", "R: A"), ("n:2", "S: !A")]);
}

#[test]
fn a_switch_compares_text_only() {
    let body = "<Switch2 variable='{n}' case_1='1.0' case_2='1'><A/><B/><C/></Switch2>";
    assert_ticks_of(&file(body), &[("n:1", "S: B")]);
    assert_ticks(body, &[("n:1", "S: A")]);
}

#[test]
fn an_output_needs_no_braces_and_no_name_is_global() {
    let body = "<Sequence><SetBlackboard output_key='n' value='5'/><A one='x' two='=' three='{@y}'/></Sequence>";
    let tree = stubbed(&file(body)).unwrap();
    let mut state = tree.start();
    tree.set(&mut state, "n", 1.into(), None).unwrap();
    let ports = ["one", "two", "three"].map(|port| (port.to_owned(), port.into()));
    let overrides =
        Overrides { outputs: [("A".into(), ports.into())].into(), ..Overrides::default() };
    overrides.trace(&tree, &mut state, &mut StubLeaves, TICK);
    let values =
        ["n", "x", "two", "@y", "y"].map(|name| tree.get(&state, name, None).map(Value::to_typed));
    assert_eq!(values.map(Option::unwrap_or_default), ["'5'", "'one'", "'two'", "'three'", ""]);
}

#[test]
fn of_two_trees_with_one_id_the_first_stands() {
    let trees = "<BehaviorTree ID='T'><A/></BehaviorTree><BehaviorTree ID='T'><B/></BehaviorTree>";
    assert_ticks_of(&format!("<root>{trees}</root>"), &[("", "S: A")]);
    assert_ticks_of(&format!("<root BTCPP_format='4'>{trees}</root>"), &[("", "S: B")]);
}

#[test]
fn a_dollar_before_the_braces_names_an_entry_in_version_3_alone() {
    let xml = tree_file("<A port='${k}'/>");
    let entries = |xml: &str| stubbed(xml).unwrap().uses().count();
    assert_eq!([entries(&xml.replace(" BTCPP_format=\"4\"", "")), entries(&xml)], [1, 0]);
}
