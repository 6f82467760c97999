//! The engine beside bonsai-bt, on a guard's tree with trivial leaves.
//!
//! Targets: 12× with one agent and 60× with 10,000, at no more than 64 bytes of state an agent. A
//! tree of scripts should take a quarter of bonsai-bt's time with one agent, which is 20 times the speed
//! of BehaviorTree.CPP on that tree.

use bonsai_bt::{ActionArgs, BT, Behavior, Event, RUNNING, UpdateArgs};
use rewind_bt::model::Builtin;
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Context, Host, NodeId, Registry, State, Status, Tree, Value};
use std::hint::black_box;
use std::time::{Duration, Instant};
use strum::{EnumString, IntoStaticStr, VariantArray};

const TICKS_A_ROUND: usize = 1_000_000;
const ROUNDS: usize = 9;

const GUARD: &str = r#"<root BTCPP_format="4"><BehaviorTree><ReactiveFallback>
  <ReactiveSequence>
    <LookForEnemy/>
    <ReactiveFallback>
      <ReactiveSequence>
        <CheckAmmo/>
        <ReactiveFallback><CheckDistance/><GetClose/></ReactiveFallback>
        <Shoot/>
      </ReactiveSequence>
      <RunAway/>
    </ReactiveFallback>
  </ReactiveSequence>
  <Sequence><Patrol/><TryToSleep/></Sequence>
</ReactiveFallback></BehaviorTree></root>"#;

const SCRIPTED: &str = r#"<root BTCPP_format="4"><BehaviorTree><ReactiveSequence>
  <ScriptCondition code="hp > 0 &amp;&amp; ammo >= 0"/>
  <Script code="t += 1; d := (t * 3 + hp) / 2"/>
  <Fallback><TryToSleep _skipIf="d > 10"/><AlwaysSuccess/></Fallback>
</ReactiveSequence></BehaviorTree></root>"#;

/// The first three are conditions.
#[derive(Clone, Copy, Debug, EnumString, IntoStaticStr, VariantArray)]
enum Leaf {
    LookForEnemy,
    CheckAmmo,
    CheckDistance,
    GetClose,
    Shoot,
    RunAway,
    Patrol,
    TryToSleep,
}

/// Agent `i` at tick `t` is in phase `(t + 7i) mod 100`: no enemy up to 39, with the patrol ending
/// at 24 and the sleep refused; then a far enemy, a near one, and no ammunition, 20 phases each.
struct Workload {
    phase: usize,
    calls: [u64; 8],
}

impl Workload {
    #[inline]
    fn answer(&mut self, leaf: Leaf) -> Status {
        self.calls[leaf as usize] += 1;
        match leaf {
            Leaf::LookForEnemy => Status::from_check(self.phase >= 40),
            Leaf::CheckAmmo => Status::from_check(self.phase < 80),
            Leaf::CheckDistance => Status::from_check(self.phase >= 60),
            Leaf::Patrol if self.phase == 24 => Status::Success,
            Leaf::TryToSleep => Status::Failure,
            _ => Status::Running,
        }
    }

    /// Ticks every agent in turn, and returns the nanoseconds of one tick.
    fn time<A>(&mut self, agents: &mut [A], mut tick: impl FnMut(&mut A, &mut Self)) -> f64 {
        let start = Instant::now();
        for time in 0..TICKS_A_ROUND / agents.len() {
            for (index, agent) in agents.iter_mut().enumerate() {
                self.phase = (time + 7 * index) % 100;
                tick(agent, self);
            }
        }
        start.elapsed().as_nanos() as f64 / TICKS_A_ROUND as f64
    }
}

impl Host for Workload {
    type Leaf = Leaf;

    #[inline]
    fn tick(&mut self, leaf: &Leaf, _: &mut Context<'_>) -> Status {
        self.answer(*leaf)
    }
}

fn behaviour(node: Node<'_>) -> Behavior<Leaf> {
    let children = node.children().map(behaviour).collect();
    match node.role() {
        Role::Builtin(Builtin::Sequence) => Behavior::Sequence(children),
        Role::Builtin(Builtin::ReactiveSequence) => Behavior::Sequence(children).memory(false),
        Role::Builtin(Builtin::ReactiveFallback) => Behavior::Select(children).memory(false),
        _ => Behavior::Action(node.tag().parse().expect("the rest are leaves")),
    }
}

fn tick(tree: &Tree<Leaf>) -> impl FnMut(&mut State, &mut Workload) {
    |state, workload| {
        _ = black_box(tree.tick(state, workload, black_box(Duration::from_millis(100))))
    }
}

fn tick_bonsai(agent: &mut BT<Leaf, ()>, workload: &mut Workload) {
    let event: Event = UpdateArgs { dt: 0.1 }.into();
    agent.tick(
        &event,
        &mut |args: ActionArgs<Event, Leaf>, _| match workload.answer(*args.action) {
            Status::Success => (bonsai_bt::Success, args.dt),
            Status::Failure => (bonsai_bt::Failure, args.dt),
            _ => RUNNING,
        },
    );
    if agent.is_finished() {
        agent.reset_bt();
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn report(what: &str, ours: Vec<f64>, theirs: Vec<f64>) {
    let (ours, theirs) = (median(ours), median(theirs));
    println!("{what:>12}: {ours:.1} ns a tick, bonsai-bt {theirs:.1} ns: {:.1}×", theirs / ours);
}

fn main() {
    let registry = Leaf::VARIANTS.iter().fold(Registry::new(), |registry, &leaf| {
        if (leaf as usize) < 3 {
            registry.condition(leaf.into(), leaf)
        } else {
            registry.action(leaf.into(), leaf)
        }
    });
    let tree = black_box(registry.build(GUARD).expect("the tree compiles"));
    let root = tree.outline().get(NodeId(0)).expect("the tree has a root");
    let workload = || Workload { phase: 0, calls: [0; 8] };
    println!("state: {} bytes an agent", tree.start().size());

    let scripted = black_box(registry.build(SCRIPTED).expect("the tree compiles"));
    let mut entries = [scripted.start()];
    for (name, value) in [("hp", 5), ("ammo", 3), ("t", 0)] {
        scripted
            .set(&mut entries[0], name, Value::Integer(value), None)
            .expect("it is a new entry");
    }
    let (mut guard, mut host) = ([BT::new(behaviour(root), ())], workload());
    let (ours, theirs) = (0..ROUNDS)
        .map(|_| (host.time(&mut entries, tick(&scripted)), host.time(&mut guard, tick_bonsai)))
        .unzip();
    let ticks = Value::Integer((ROUNDS * TICKS_A_ROUND) as i64);
    assert_eq!(
        scripted.get(&entries[0], "t", None),
        Some(&ticks),
        "every tick must run the script"
    );
    report("scripts", ours, theirs);

    for agents in [1, 10_000] {
        let (mut ours, mut our_agents, mut our_times) =
            (workload(), vec![tree.start(); agents], Vec::new());
        let (mut theirs, mut their_agents, mut their_times) =
            (workload(), vec![BT::new(behaviour(root), ()); agents], Vec::new());
        for _ in 0..ROUNDS {
            our_times.push(ours.time(&mut our_agents, tick(&tree)));
            their_times.push(theirs.time(&mut their_agents, tick_bonsai));
            assert_eq!(ours.calls, theirs.calls, "both engines must run each leaf equally often");
        }
        report(&format!("{agents} agents"), our_times, their_times);
    }
}
