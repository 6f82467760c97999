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

    #[test]
    fn from_left_to_right_no_node_overlaps_another_or_a_line_between_children(body in any_tree()) {
        let outline = Outline::new(&Project::from_xml(&tree_file(&body))).unwrap();
        let layout = Layout::oriented(&outline, &Default::default(), Orientation::LeftToRight);
        let rect = |node: Node| layout.rect(node.id).unwrap();
        for node in outline.nodes() {
            prop_assert!(rect(node).y > -0.1 && rect(node).x + rect(node).width < layout.bounds().width + 0.1);
            prop_assert!(outline.nodes().all(|other| other.id == node.id || !rect(other).touches(&rect(node))));
            if let Some((first, last)) = node.children().next().map(rect).zip(node.children().last().map(rect)) {
                let (y, bottom) = (first.y + first.height / 2.0, last.y + last.height / 2.0);
                let line = Rect { x: first.x - 7.0, y, width: 0.0, height: bottom - y };
                prop_assert!(first.x > rect(node).x + rect(node).width && outline.nodes().all(|other| !rect(other).touches(&line)));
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
