use crate::support::*;
use proptest::prelude::*;
use rewind_bt::layout::*;
use rewind_bt::xml::*;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_nodes_overlap_and_parents_are_centred(body in any_tree()) {
        let outline = Outline::new(&Project::from_xml(&tree_file(&body))).unwrap();
        let layout = Layout::new(&outline, &Default::default());
        let rect = |node: Node| layout.rect(node.id).unwrap();
        let middle = |node| rect(node).x + rect(node).width / 2.0;
        for node in outline.nodes() {
            prop_assert!(rect(node).x > -0.1 && rect(node).x + rect(node).width < layout.bounds().width + 0.1);
            prop_assert!(outline.nodes().all(|other| other.id == node.id || !rect(other).touches(&rect(node))));
            if let (Some(first), Some(last)) = (node.children().next(), node.children().last()) {
                prop_assert!((middle(first) + middle(last) - 2.0 * middle(node)).abs() < 0.1);
            }
        }
    }
}

#[test]
fn names_stay_text_in_the_picture() {
    let tree = stubbed(&tree_file("<A name='&lt;script>&#1;\"&amp;'/>")).unwrap();
    let picture = svg(tree.outline());
    assert!(picture.contains("&lt;script&gt; &quot;&amp;") && !picture.contains("<script"));
}
