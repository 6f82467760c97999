use crate::support::*;
use rewind_bt::debug::StubLeaves;
use rewind_bt::xml::MAX_BYTES;

fn refusal(xml: &str) -> String {
    stubbed(xml).unwrap_err().to_string()
}

#[test]
fn a_wrong_node_is_named_with_its_line_and_cause() {
    for (body, message) in [
        ("<Inverter><A/><B/></Inverter>", "line 2: <Inverter> takes one child, but has 2"),
        (
            "<Sequence>\r\n<A/>\r<Fallback/></Sequence>",
            "line 4: <Fallback> takes at least one child, but has 0",
        ),
        ("<IfThenElse><A/></IfThenElse>", "line 2: <IfThenElse> takes 2 or 3 children, but has 1"),
        ("<RecoveryNode><A/></RecoveryNode>", "line 2: <RecoveryNode> takes 2 children, but has 1"),
        ("<TryCatch><A/></TryCatch>", "line 2: <TryCatch> takes at least 2 children, but has 1"),
        ("<Action ID='A'><B/></Action>", "line 2: <A> takes no children, but has 1"),
        ("<A/><B/>", "line 1: <BehaviorTree> takes one child, but has 2"),
        ("<Repeat><A/></Repeat>", "line 2: <Repeat> needs the attribute num_cycles"),
        ("<Sleep/>", "line 2: <Sleep> needs the attribute msec"),
        ("<SubTree/>", "line 2: <SubTree> needs the attribute ID"),
        (
            "<Repeat num_cycles='1.5'><A/></Repeat>",
            "line 2: num_cycles=\"1.5\" on <Repeat> must be a whole number",
        ),
        ("<Repeat num_cycles='-2'><A/></Repeat>", "line 2: num_cycles=\"-2\""),
        ("<Parallel success_count='2'><A/></Parallel>", "line 2: success_count=\"2\""),
        ("<RateController hz='NaN'><A/></RateController>", "line 2: hz=\"NaN\""),
        (
            "<RunOnce then_skip='maybe'><A/></RunOnce>",
            "line 2: then_skip=\"maybe\" on <RunOnce> must be true or false",
        ),
        ("<Inverter>\n<SubTree ID='Main'/></Inverter>", "line 3: subtree cycle: Main → Main"),
        ("<Sequence><A/>", "line 3: malformed XML: <Sequence> is closed by </BehaviorTree>"),
        ("<A x='1' x='2'/>", "line 2: malformed XML: an attribute is given twice"),
        ("<Sequence><A\n<B/></Sequence>", "line 2: malformed XML"),
    ] {
        // A host is refused, and a tree of stubs opens with the same words as a notice, if it can be drawn.
        let (xml, host) =
            (tree_file(body), rewind_bt::Registry::new().action("A", ()).action("B", ()));
        let noticed =
            stubbed(&xml).map_or_else(|error| error, |tree| tree.notices().next().unwrap().clone());
        for found in [host.build(&xml).unwrap_err(), noticed] {
            assert!(found.to_string().starts_with(message), "{body}: {found}");
        }
    }
}

#[test]
fn what_is_not_a_tree_file_says_so() {
    for (xml, cause) in [
        ("", "<root>"),
        ("{\"json\": true}", "<root>"),
        ("<html/>", "<root>"),
        ("<tree/><root/>", "<root>"),
        ("<root/>", "no <BehaviorTree>"),
        ("<root>\n<BehaviorTree>", "line 2: <BehaviorTree> is never closed"),
        ("<root main_tree_to_execute='X'/>", "no tree with the ID \"X\""),
        ("<!DOCTYPE root [<!ENTITY a 'aa'>]><root/>", "entity"),
    ] {
        assert!(refusal(xml).contains(cause), "{xml}: {}", refusal(xml));
    }
}

#[test]
fn the_limits_are_exact() {
    let deep = |levels: usize| {
        tree_file(&format!(
            "{}<A/>{}",
            "<Inverter>".repeat(levels - 1),
            "</Inverter>".repeat(levels - 1)
        ))
    };
    let wide =
        |nodes: usize| tree_file(&format!("<Sequence>{}</Sequence>", "<A/>".repeat(nodes - 1)));
    let long = |bytes: usize| tree_file("<A/>") + &" ".repeat(bytes - tree_file("<A/>").len());
    let numbered =
        |count: usize, item: fn(usize) -> String| String::from_iter((0..count).map(item));
    let attributes =
        |count| tree_file(&format!("<A{}/>", numbered(count, |port| format!(" p{port}=''"))));
    let ports = |count| {
        let ports = numbered(count, |port| format!("<input_port name='p{port}'/>"));
        let model = format!("<TreeNodesModel><Action ID='A'>{ports}</Action></TreeNodesModel>");
        tree_file("<A/>").replace("</root>", &(model + "</root>"))
    };
    for (at_limit, past_it, cause) in [
        (attributes(200), attributes(201), "200 attributes or ports"),
        (ports(200), ports(201), "200 attributes or ports"),
        (deep(200), deep(201), "200 levels"),
        (wide(50_000), wide(50_001), "50,000 nodes"),
        (long(MAX_BYTES), long(MAX_BYTES + 1), "5 MB"),
    ] {
        let tree = stubbed(&at_limit).unwrap();
        assert!(tree.tick(&mut tree.start(), &mut StubLeaves, TICK).unwrap().is_finished());
        assert!(refusal(&past_it).contains(cause));
    }
}

#[test]
fn subtrees_that_multiply_or_nest_are_refused() {
    let chain = |trees: usize, body: &dyn Fn(String) -> String| {
        let call = |index: usize| format!("<SubTree ID='T{}'/>", index + 1);
        let trees: String = (0..trees)
            .map(|index| {
                format!("<BehaviorTree ID='T{index}'>{}</BehaviorTree>", body(call(index)))
            })
            .collect();
        format!("<root>{trees}</root>")
    };
    assert!(
        refusal(&chain(60, &|call| format!("<Sequence>{call}{call}</Sequence>")))
            .contains("50,000 nodes")
    );
    assert!(refusal(&chain(5000, &|call| call)).contains("200 levels"));
    let padding = "x".repeat(100_000);
    assert!(
        refusal(&chain(12, &|call| format!("<Sequence name='{padding}'>{call}{call}</Sequence>")))
            .contains("50 MB")
    );
}

#[test]
fn defaults_count_toward_the_expanded_text() {
    let port = format!("<input_port name='p' default='{{{}}}'/>", "k".repeat(100_000));
    let model = format!("<TreeNodesModel><Action ID='A'>{port}</Action></TreeNodesModel></root>");
    let tree = tree_file(&format!("<Sequence>{}</Sequence>", "<A/>".repeat(600)));
    assert!(refusal(&tree.replace("</root>", &model)).contains("50 MB"));
}
