//! What a game programmer does with the engine.

use crate::support::*;
use rewind_bt::debug::{Debugger, History, StubLeaves};
use rewind_bt::model::{Direction, PortKind};
use rewind_bt::*;
use std::time::Duration;

/// Notes what each leaf is told.
#[derive(Default)]
struct Notes(Vec<String>);

impl Host for Notes {
    type Leaf = Status;

    fn tick(&mut self, status: &Status, context: &mut Context<'_>) -> Status {
        let (name, speed) = (context.node().name(), context.input::<f64>("speed"));
        let times = (context.time().as_millis(), context.elapsed().as_millis());
        self.0.push(format!("{name} {speed:?} {times:?} {}", context.resumed()));
        *status
    }

    fn halt(&mut self, _: &Status) {
        self.0.push("halt".into());
    }
}

fn registry() -> Registry<Status> {
    let speed = PortModel::input("speed").or(1.5);
    Registry::new()
        .leaf(NodeModel::action("Walk").port(speed), Status::Running)
        .condition("No", Status::Failure)
        .leaf(NodeModel::action("Say").port(PortModel::input("word").required()), Status::Success)
}

#[test]
fn a_sleep_lasts_its_time_at_any_rate_of_ticks() {
    let tree = stubbed(&tree_file("<Sleep msec='1000'/>")).unwrap();
    for rate in [1, 10, 60, 144] {
        let (mut state, elapsed) = (tree.start(), Duration::from_secs_f64(1.0 / f64::from(rate)));
        let running = (0..)
            .take_while(|_| tree.tick(&mut state, &mut StubLeaves, elapsed) == Ok(Status::Running));
        assert!(
            (rate as usize..=rate as usize + 1).contains(&running.count()),
            "at {rate} a second"
        );
    }
}

#[test]
fn a_timeout_fires_even_if_one_long_tick_passes_its_time() {
    let tree = registry().build(&tree_file("<Timeout msec='50'><Walk/></Timeout>")).unwrap();
    let mut state = tree.start();
    let ticks = [0, 0, 49, 5000]
        .map(|ms| tree.tick(&mut state, &mut Notes::default(), Duration::from_millis(ms)).unwrap());
    assert_eq!(ticks, [Status::Running, Status::Running, Status::Running, Status::Failure]);
}

#[test]
fn a_leaf_is_told_its_ports_and_the_time() {
    let tree = registry()
        .build(&tree_file("<Parallel><Walk speed='4'/><Walk name='slow'/></Parallel>"))
        .unwrap();
    let (mut state, mut notes) = (tree.start(), Notes::default());
    [10, 25]
        .into_iter()
        .for_each(|ms| _ = tree.tick(&mut state, &mut notes, Duration::from_millis(ms)));
    assert_eq!(
        notes.0,
        [
            "Walk Some(4.0) (10, 10) false",
            "slow Some(1.5) (10, 10) false",
            "Walk Some(4.0) (35, 25) true",
            "slow Some(1.5) (35, 25) true"
        ]
    );
}

#[test]
fn what_nothing_handles_is_an_error_unless_the_host_asks_for_stubs() {
    for (body, cause) in [
        ("<Wlak/>", "<Wlak> is neither built in nor one of Walk, No, Say"),
        ("<Often><Walk/></Often>", "<Often> is neither built in nor one of"),
        ("<SubTree ID='Gone'/>", "no tree with the ID \"Gone\""),
        ("", "the tree is empty"),
        ("<Walk sped='1'/>", "no such port (its ports: speed)"),
        ("<Walk _skipIf='a +'/>", "_skipIf on <Walk>: the script cannot be read at character 4"),
        ("<Script script='a := 1'/>", "needs the attribute code"),
        ("<Walk speed='fast'/>", "must be a number"),
        ("<Say/>", "needs the attribute word"),
        ("<Walk><No/></Walk>", "takes no children"),
    ] {
        let error = registry().build(&tree_file(body)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        let stubbed = registry().stubs(Status::Success).build(&tree_file(body)).unwrap();
        assert_eq!(check::tree(&stubbed).is_empty(), body.is_empty(), "{body}");
    }
}

#[test]
fn a_file_declares_nodes_with_their_ports() {
    let tree = stubbed(
        r#"<root><BehaviorTree><Go/></BehaviorTree><TreeNodesModel><Condition ID="Go">
             <input_port name="speed" default="2"/><output_port name="path"/>
           </Condition></TreeNodesModel></root>"#,
    );
    let expected = NodeModel::condition("Go")
        .port(PortModel::input("speed").or(2).of(PortKind::Text))
        .port(PortModel::new("path", Direction::Output));
    assert_eq!(tree.unwrap().outline().declared().get("Go"), Some(&expected));
}

#[test]
fn a_control_of_the_hosts_keeps_its_memory_and_has_its_children_halted() {
    let registry = registry().control(NodeModel::control("TakeTurns"), |node| {
        let (turn, children) = (node.memory[0] as usize, node.children());
        node.memory[0] += 1;
        node.reset_child((turn + children - 1) % children);
        node.tick_child(turn % children)
    });
    let walk = |name| Blueprint::new("Walk").with("name", name);
    let turns = Blueprint::new("TakeTurns").child(walk("a<&\"")).child(walk("b"));
    let tree = registry
        .build(&Blueprint::new("Timeout").with("msec", 300).child(turns).to_xml().unwrap())
        .unwrap();
    let (mut state, mut notes) = (tree.start(), Notes::default());
    (0..5).for_each(|_| _ = tree.tick(&mut state, &mut notes, TICK));
    let names: Vec<_> = notes.0.iter().map(|note| note.split(' ').next().unwrap()).collect();
    assert_eq!(names, ["a<&\"", "halt", "b", "halt", "a<&\"", "halt", "b"]);
    assert!(Blueprint::new("A/><B").to_xml().is_err());
}

#[test]
fn a_control_that_ticks_a_child_it_lacks_is_an_error() {
    let registry = registry().control(NodeModel::decorator("Second"), |node| node.tick_child(1));
    let tree = registry.build(&tree_file("<Second><No/></Second>")).unwrap();
    let ticked = tree.tick(&mut tree.start(), &mut Notes::default(), TICK);
    assert_eq!(ticked, Err(TickError::NoSuchChild { node: NodeId(0), index: 1 }));
}

#[test]
fn the_state_of_another_tree_is_refused_even_if_it_is_as_long() {
    let tree = |body| stubbed(&tree_file(body)).unwrap();
    for (owner, other) in [
        (
            "<Delay delay_msec='5000'><Inverter><A/></Inverter></Delay>",
            "<IfThenElse><A/><B/></IfThenElse>",
        ),
        (
            "<Delay delay_msec='5000'><Inverter><A/></Inverter></Delay>",
            "<Sequence><A/><B/></Sequence>",
        ),
    ] {
        let (owner, other) = (tree(owner), tree(other));
        let mut state = owner.start();
        owner.tick(&mut state, &mut StubLeaves, TICK).unwrap();
        let before = state.clone();
        assert_eq!(other.tick(&mut state, &mut StubLeaves, TICK), Err(TickError::ForeignState));
        assert_eq!(state, before);
    }
    assert_eq!(
        tree("<Delay delay_msec='1'><Inverter><A/></Inverter></Delay>").start().size(),
        tree("<Sequence><A/><B/></Sequence>").start().size()
    );
}

#[test]
fn agents_share_a_tree_between_threads_and_a_history_moves_to_one() {
    let tree = std::sync::Arc::new(stubbed(&tree_file("<Sleep msec='100'/>")).unwrap());
    let (mut state, mut debugger) =
        (tree.start(), Debugger::new(History::new(tree.clone(), StubLeaves, TICK)));
    let agent = std::thread::spawn(move || tree.tick(&mut state, &mut StubLeaves, TICK));
    let debugged = std::thread::spawn(move || {
        debugger.play(3);
        debugger.tick()
    });
    assert_eq!((agent.join().unwrap(), debugged.join().unwrap()), (Ok(Status::Running), 3));
}

#[test]
fn an_observer_is_told_each_step_in_order() {
    let tree = registry().build(&tree_file("<Fallback><No/><Walk/></Fallback>")).unwrap();
    let mut steps: Vec<Step> = Vec::new();
    tree.tick_observed(&mut tree.start(), &mut Notes::default(), TICK, &mut steps).unwrap();
    let leave = |status, reason| Event::Leave { status, reason };
    assert_eq!(
        Vec::from_iter(steps.iter().map(|step| (step.node.0, step.event))),
        [
            (0, Event::Enter),
            (1, leave(Status::Failure, Reason::Called)),
            (2, leave(Status::Running, Reason::Called)),
            (0, leave(Status::Running, Reason::Logic)),
        ]
    );
}

#[test]
fn no_leaf_is_called_behind_a_condition_that_cannot_be_evaluated() {
    for guarded in [
        "<Walk _skipIf='ammo &lt; 1'/>",
        "<Inverter _failureIf='ammo &lt; 1'><Walk/></Inverter>",
        "<Precondition if='ammo > 0' else='FAILURE'><Walk/></Precondition>",
        "<Fallback><ScriptCondition code='ammo &lt; 1'/><Walk/></Fallback>",
    ] {
        let body = format!("<Parallel>{guarded}<Say word='hi'/></Parallel>");
        let tree = registry().build(&tree_file(&body)).unwrap();
        let (mut state, mut notes) = (tree.start(), Notes::default());
        for _ in 0..3 {
            let ticked = tree.tick(&mut state, &mut notes, Duration::ZERO);
            assert!(matches!(ticked, Err(TickError::Fault { .. })), "{guarded}: {ticked:?}");
            assert_eq!(notes.0, [""; 0], "{guarded}");
        }
        tree.set(&mut state, "ammo", 3.into(), None).unwrap();
        assert_eq!(tree.tick(&mut state, &mut notes, Duration::ZERO), Ok(Status::Running));
        assert_eq!(notes.0, ["Walk Some(1.5) (0, 0) false", "Say None (0, 0) false"], "{guarded}");
    }
}

#[test]
fn a_value_that_its_port_takes_is_read_as_that_kind() {
    let model = NodeModel::decorator("Read")
        .port(PortModel::input("msec").of(PortKind::Millis))
        .port(PortModel::input("on").or(false));
    let registry = registry().control(model, |node| {
        let context = node.context();
        let read = (context.input::<u64>("msec"), context.input::<bool>("on"));
        Status::from_check(read == (Some(1500), Some(true)))
    });
    for ports in ["msec='1500.0' on='True'", "msec=' 1500' on='1'", "msec='{text}' on='true'"] {
        let tree = registry.build(&tree_file(&format!("<Read {ports}><No/></Read>"))).unwrap();
        let mut state = tree.start();
        tree.set(&mut state, "text", "1500.0".into(), None).unwrap();
        let ticked = tree.tick(&mut state, &mut Notes::default(), TICK);
        assert_eq!(ticked, Ok(Status::Success), "{ports}");
    }
}
