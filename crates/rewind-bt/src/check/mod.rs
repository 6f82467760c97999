//! Finding the mistakes in a tree before a robot does.
//!
//! ```
//! let tree = rewind_bt::Registry::new().stubs(()).build(
//!     r#"<root BTCPP_format="4"><BehaviorTree><Repeat num_cycles="2" _skipif="done"><Knock/></Repeat></BehaviorTree></root>"#,
//! )?;
//! let findings = rewind_bt::check::tree(&tree);
//! assert!(findings[0].diagnostic.to_string().ends_with("did you mean _skipIf?"));
//! # Ok::<(), rewind_bt::Diagnostic>(())
//! ```

mod attributes;
mod files;
mod flow;
mod keys;
mod nearest;
mod project;
mod prospects;
mod report;
mod tags;

pub use project::project;
pub use prospects::Prospects;
pub use report::{Finding, Mend};

use crate::runtime::Program;
use report::Report;

/// All that there is to say of a tree, the gravest first: the notices of reading it, and what the
/// checks find.
pub fn tree(program: &Program) -> Vec<Finding> {
    let mut report = Report::default();
    files::check(program.outline(), &mut report);
    attributes::check(program, &mut report);
    tags::check(program, &mut report);
    keys::check(program, &mut report);
    flow::check(program, &mut report);
    report.finish(program)
}
