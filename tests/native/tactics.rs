use crate::support::*;
use might_and_random::battle::*;
use might_and_random::player::tactics::{PathCheck, Tactics};
use might_and_random::player::*;
use proptest::prelude::*;

const RULE: &str = "<Sequence><PickAttacker by='strength'/><PickTarget by='strength'/></Sequence>";

fn choice(body: &str) -> Result<Move, ChoiceError> {
    let start = position([&[100; 4], &[200], &[50; 2]], [&[150; 3], &[5], &[90, 150]], Side::Left);
    Tactics::from_xml(&tree_file(body)).unwrap().choose(&start)
}

#[test]
fn the_tactician_finishes_a_squad_when_that_is_likely_and_else_deals_the_most() {
    let against =
        |zombies: &[u32]| position([&[100; 2], &[], &[]], [&[150; 3], zombies, &[]], Side::Left);
    assert_eq!(Tactics::tactician().choose(&against(&[40])), Ok(order(0, 1)));
    assert_eq!(Tactics::tactician().choose(&against(&[45, 30])), Ok(order(0, 0)));
}

#[test]
fn each_leaf_picks_or_checks_what_it_says() {
    let picks = |attacker: &str, target: &str| {
        choice(&format!("<Sequence><PickAttacker {attacker}/><PickTarget {target}/></Sequence>"))
    };
    assert_eq!(picks("by='units' prefer='least'", "by='hp'"), Ok(order(1, 0)));
    assert_eq!(picks("by='frontHp' prefer='least'", "by='strengthPerHp'"), Ok(order(2, 1)));
    assert_eq!(picks("by='hp'", "by='burned'"), Ok(order(0, 1)));

    // The rule picks four centaurs against two vampires here.
    for (check, value) in [
        ("CheckAttacker of='strength'", 120.0),
        ("CheckTarget of='hp'", 240.0),
        ("CheckTarget of='relativeStrength'", 1.0),
        ("CheckArmy of='units'", 7.0),
        ("CheckArmy side='enemy' of='strength'", 70.0),
    ] {
        let holds = |at_least: f64| {
            choice(&format!("<Sequence>{RULE}<{check} atLeast='{at_least}'/></Sequence>")).is_ok()
        };
        assert!(holds(value) && !holds(value + 0.01), "{check}");
    }
}

#[test]
fn a_tree_that_picks_nothing_or_never_finishes_is_reported() {
    assert!(matches!(choice("<PickTarget by='hp'/>"), Err(ChoiceError::NoMove { .. })));
    assert!(matches!(
        choice(&format!("<Inverter>{RULE}</Inverter>")),
        Err(ChoiceError::NoMove { .. })
    ));
    assert!(matches!(
        choice(&format!("<Repeat num_cycles='-1'>{RULE}</Repeat>")),
        Err(ChoiceError::NeverFinishes { .. })
    ));
    assert!(choice(&format!("<Repeat num_cycles='3'>{RULE}</Repeat>")).is_ok());
}

#[test]
fn a_wrong_battle_leaf_is_named() {
    for (body, cause) in [
        ("<Charge/>", "nor one of PickAttacker"),
        ("<PickMove/>", "needs the attribute by"),
        ("<PickAttacker by='luck'/>", "must be one of strength"),
        ("<PickMove by='kills' prefers='least'/>", "no such port"),
        ("<PickMove by='kills' prefer='{mood}'/>", "not taken from the blackboard"),
        ("<CheckArmy of='hp' atLeast='0,5'/>", "must be a number"),
    ] {
        let error = Tactics::from_xml(&tree_file(body)).unwrap_err().to_string();
        assert!(error.starts_with("line 2") && error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_leaves_can_write_the_rule(start in any_position(10)) {
        prop_assert_eq!(Tactics::from_xml(&tree_file(RULE)).unwrap().choose(&start).ok(), rule(&start));
    }
}

#[test]
fn the_path_holds_what_the_tactician_wanted_and_what_it_found() {
    // Two centaurs roll 40 to 80 in steps of two, so 6 rolls in 21 kill a vampire of 70 HP.
    let start = position([&[100; 2], &[], &[]], [&[150; 3], &[], &[70]], Side::Left);
    let [finish, damage] = Tactics::tactician().path(&start).unwrap()[..] else { panic!() };
    assert!((finish.value.unwrap() - 6.0 / 21.0).abs() < 1e-9);
    assert_eq!(finish.check, Some(PathCheck { bar: 0.75, wants_under: false, is_met: false }));
    assert_eq!(
        (finish.target, damage.target),
        (Some(order(0, 2).target), Some(order(0, 0).target))
    );
    assert!((damage.value.unwrap() - 60.0).abs() < 1e-9);
}

#[test]
fn a_check_below_an_inverter_wants_less() {
    let last_check = |skeletons: &[u32]| {
        let start = position([&[100; 2], &[], &[]], [skeletons, &[1], &[]], Side::Left);
        let army = Tactics::tactician().path(&start).unwrap()[2];
        (army.value, army.check.map(|check| (check.wants_under, check.is_met)))
    };
    assert_eq!(last_check(&[150; 6]), (Some(7.0), Some((true, true))));
    assert_eq!(last_check(&[150; 7]), (Some(8.0), Some((true, false))));
}

#[test]
fn a_custom_decorator_that_behaves_as_an_inverter_turns_a_check_round_too() {
    let body = format!("<Sequence><Not><CheckArmy of='units' atLeast='8'/></Not>{RULE}</Sequence>");
    let outline =
        rewind_bt::xml::Outline::new(&rewind_bt::xml::Project::from_xml(&tree_file(&body)))
            .unwrap();
    let aliases = [("Not".into(), rewind_bt::model::Builtin::Inverter)].into();
    let assumptions = rewind_bt::Assumptions { aliases, ..Default::default() };
    let start = position([&[100; 2], &[], &[]], [&[150; 2], &[], &[]], Side::Left);
    let path = Tactics::compile(outline.into(), &assumptions).unwrap().path(&start).unwrap();
    assert_eq!(path[0].check, Some(PathCheck { bar: 8.0, wants_under: true, is_met: true }));
}

#[test]
fn a_leaf_that_comes_before_its_pick_has_no_value_in_the_path() {
    let body = format!("<Fallback><PickTarget by='kills'/>{RULE}</Fallback>");
    let start = position([&[100; 2], &[], &[]], [&[150; 2], &[], &[]], Side::Left);
    let path = Tactics::from_xml(&tree_file(&body)).unwrap().path(&start).unwrap();
    let values: Vec<_> = path.iter().map(|node| node.value).collect();
    assert_eq!(values, [None, Some(60.0), Some(45.0)]);
}
