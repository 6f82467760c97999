//! The NPC's tree, of reactive composites, and a tree of scripts.

use crate::race::{self, ROUNDS, TICKS_A_ROUND, Workload};
use rewind_bt::{Context, Host, Registry, Status, Value};
use std::hint::black_box;
use strum::{EnumString, IntoStaticStr, VariantArray};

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
pub enum Leaf {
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
#[derive(Default)]
struct Guard {
    phase: usize,
    calls: [u64; 8],
}

impl Workload for Guard {
    fn leaf(tag: &str) -> Leaf {
        tag.parse().expect("it is one of the guard's")
    }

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

    fn calls(&self) -> &[u64] {
        &self.calls
    }

    fn turn_to(&mut self, agent: usize, tick: usize) {
        self.phase = (tick + 7 * agent) % 100;
    }
}

impl Host for Guard {
    type Leaf = Leaf;

    #[inline]
    fn tick(&mut self, leaf: &Leaf, _: &mut Context<'_>) -> Status {
        self.answer(*leaf)
    }
}

pub fn race() {
    let registry = Leaf::VARIANTS.iter().fold(Registry::new(), |registry, &leaf| {
        if (leaf as usize) < 3 {
            registry.condition(leaf.into(), leaf)
        } else {
            registry.action(leaf.into(), leaf)
        }
    });
    let tree = black_box(registry.build(GUARD).expect("the tree compiles"));
    println!("state: {} bytes an agent", tree.start().size());
    for agents in [1, 10_000] {
        race::race::<Guard>("guard", &tree, agents);
    }

    let scripted = black_box(registry.build(SCRIPTED).expect("the tree compiles"));
    let mut entries = [scripted.start()];
    for (name, value) in [("hp", 5), ("ammo", 3), ("t", 0)] {
        scripted
            .set(&mut entries[0], name, Value::Integer(value), None)
            .expect("it is a new entry");
    }
    let (mut guard, mut host) = ([race::bonsai::<Guard>(&tree)], Guard::default());
    let times = (0..ROUNDS)
        .map(|_| {
            (
                host.time(&mut entries, race::tick(&scripted)),
                host.time(&mut guard, race::tick_bonsai),
            )
        })
        .unzip();
    let ticks = Value::Integer((ROUNDS * TICKS_A_ROUND) as i64);
    assert_eq!(
        scripted.get(&entries[0], "t", None),
        Some(&ticks),
        "every tick must run the script"
    );
    race::report("scripts", times);
}
