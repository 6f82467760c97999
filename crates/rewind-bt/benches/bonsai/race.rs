//! Runs one workload on both engines, in turns.

use bonsai_bt::{ActionArgs, BT, Behavior, Event, RUNNING, UpdateArgs};
use rewind_bt::model::Builtin;
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Host, NodeId, State, Status, Tree};
use std::hint::black_box;
use std::time::{Duration, Instant};

pub const TICKS_A_ROUND: usize = 1_000_000;
pub const ROUNDS: usize = 9;

/// Leaves whose answers depend on nothing that differs between the engines.
pub trait Workload: Host<Leaf: Copy> + Default {
    fn leaf(tag: &str) -> Self::Leaf;
    fn answer(&mut self, leaf: Self::Leaf) -> Status;
    /// How often each leaf has run.
    fn calls(&self) -> &[u64];
    /// Called before an agent's tick.
    fn turn_to(&mut self, _agent: usize, _tick: usize) {}

    /// Ticks every agent in turn, and returns the nanoseconds of one tick.
    fn time<A>(&mut self, agents: &mut [A], mut tick: impl FnMut(&mut A, &mut Self)) -> f64 {
        let start = Instant::now();
        for time in 0..TICKS_A_ROUND / agents.len() {
            for (index, agent) in agents.iter_mut().enumerate() {
                self.turn_to(index, time);
                tick(agent, self);
            }
        }
        start.elapsed().as_nanos() as f64 / TICKS_A_ROUND as f64
    }
}

pub fn race<W: Workload>(what: &str, tree: &Tree<W::Leaf>, agents: usize) {
    let (mut ours, mut our_agents) = (W::default(), vec![tree.start(); agents]);
    let (mut theirs, mut their_agents) = (W::default(), vec![bonsai::<W>(tree); agents]);
    let round = |_| {
        let times =
            (ours.time(&mut our_agents, tick(tree)), theirs.time(&mut their_agents, tick_bonsai));
        assert_eq!(ours.calls(), theirs.calls(), "both engines must run each leaf equally often");
        assert!(!ours.calls().contains(&0), "the workload must reach every leaf");
        times
    };
    report(&format!("{what} × {agents}"), (0..ROUNDS).map(round).unzip());
}

pub fn bonsai<W: Workload>(tree: &Tree<W::Leaf>) -> BT<W::Leaf, ()> {
    BT::new(behaviour::<W>(tree.outline().get(NodeId(0)).expect("the tree has a root")), ())
}

fn behaviour<W: Workload>(node: Node<'_>) -> Behavior<W::Leaf> {
    let mut children: Vec<_> = node.children().map(behaviour::<W>).collect();
    let Role::Builtin(builtin) = node.role() else { return Behavior::Action(W::leaf(node.tag())) };
    match builtin {
        Builtin::Sequence => Behavior::Sequence(children),
        Builtin::Fallback => Behavior::Select(children),
        Builtin::ReactiveSequence => Behavior::Sequence(children).memory(false),
        Builtin::ReactiveFallback => Behavior::Select(children).memory(false),
        Builtin::Parallel if node.attribute("success_count") == Some("1") => {
            Behavior::WhenAny(children)
        }
        Builtin::Parallel => Behavior::WhenAll(children),
        Builtin::Inverter => Behavior::Invert(children.remove(0).into()),
        Builtin::ForceSuccess => Behavior::AlwaysSucceed(children.remove(0).into()),
        Builtin::Repeat => Behavior::While(Behavior::WaitForever.into(), children),
        _ => unimplemented!("no tree here has a {builtin:?}"),
    }
}

pub fn tick<W: Workload>(tree: &Tree<W::Leaf>) -> impl FnMut(&mut State, &mut W) {
    |state, workload| {
        _ = black_box(tree.tick(state, workload, black_box(Duration::from_millis(100))))
    }
}

pub fn tick_bonsai<W: Workload>(agent: &mut BT<W::Leaf, ()>, workload: &mut W) {
    let event: Event = UpdateArgs { dt: 0.1 }.into();
    agent.tick(&event, &mut |args: ActionArgs<Event, W::Leaf>, _| match workload
        .answer(*args.action)
    {
        Status::Success => (bonsai_bt::Success, args.dt),
        Status::Failure => (bonsai_bt::Failure, args.dt),
        _ => RUNNING,
    });
    if agent.is_finished() {
        agent.reset_bt();
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn report(what: &str, (ours, theirs): (Vec<f64>, Vec<f64>)) {
    let (ours, theirs) = (median(ours), median(theirs));
    println!("{what:>14}: {ours:.1} ns a tick, bonsai-bt {theirs:.1} ns: {:.1}×", theirs / ours);
}
