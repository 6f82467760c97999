//! A tree of about 100 nodes: four endless loops side by side, with parallels and decorators.

use crate::race::{self, Workload};
use rewind_bt::{Context, Host, Registry, Status};
use std::hint::black_box;

/// No composite is reactive, since bonsai-bt's would forget the place of all below it.
const JOB: &str = r#"<Repeat num_cycles="-1"><ForceSuccess><Sequence>
  <Act#/>
  <Fallback>
    <Sequence>
      <Inverter><Check#/></Inverter>
      <Check#/>
      <Parallel><Act#/><Act#/><ForceSuccess><Act#/></ForceSuccess></Parallel>
    </Sequence>
    <Sequence>
      <Check#/>
      <Parallel success_count="1" failure_count="-1"><Act#/><Sequence><Check#/><Act#/></Sequence></Parallel>
      <Act#/>
    </Sequence>
    <Act#/>
  </Fallback>
  <Inverter><Check#/></Inverter>
  <Act#/>
</Sequence></ForceSuccess></Repeat>"#;
const JOBS: usize = 4;
const LEAVES: usize = 14 * JOBS;

#[derive(Clone, Copy)]
pub struct Leaf {
    number: u8,
    is_action: bool,
}

struct Crew {
    calls: [u64; LEAVES],
}

impl Default for Crew {
    fn default() -> Self {
        Self { calls: [0; LEAVES] }
    }
}

impl Workload for Crew {
    fn leaf(tag: &str) -> Leaf {
        let number =
            tag.trim_start_matches(char::is_alphabetic).parse().expect("each leaf is numbered");
        Leaf { number, is_action: tag.starts_with("Act") }
    }

    /// An action ends on every second or fourth call, and fails once in 16 calls. A check fails once in 3.
    #[inline]
    fn answer(&mut self, Leaf { number, is_action }: Leaf) -> Status {
        let calls = &mut self.calls[usize::from(number)];
        *calls += 1;
        match is_action {
            false => Status::from_check(!calls.is_multiple_of(3)),
            true if *calls & u64::from(number & 2 | 1) != 0 => Status::Running,
            true => Status::from_check(!calls.is_multiple_of(16)),
        }
    }

    fn calls(&self) -> &[u64] {
        &self.calls
    }
}

impl Host for Crew {
    type Leaf = Leaf;

    #[inline]
    fn tick(&mut self, leaf: &Leaf, _: &mut Context<'_>) -> Status {
        self.answer(*leaf)
    }
}

pub fn race() {
    let (mut jobs, mut registry) = (JOB.repeat(JOBS), Registry::new());
    for number in 0..LEAVES {
        jobs = jobs.replacen('#', &number.to_string(), 1);
        let [action, check] = ["Act", "Check"].map(|kind| format!("{kind}{number}"));
        registry =
            registry.action(&action, Crew::leaf(&action)).condition(&check, Crew::leaf(&check));
    }
    let xml = format!(
        r#"<root BTCPP_format="4"><BehaviorTree><Parallel>{jobs}</Parallel></BehaviorTree></root>"#
    );
    let tree = black_box(registry.build(&xml).expect("the tree compiles"));
    println!(
        "the crew's tree: {} nodes, {} bytes of state",
        tree.outline().len(),
        tree.start().size()
    );
    race::race::<Crew>("crew", &tree, 1);
}
