//! Nodes that can never run, and loops that never wait.

use super::prospects::Prospects;
use super::report::Report;
use crate::diagnostic::Cause;
use crate::runtime::Program;
use crate::runtime::code::Op;
use crate::status::Status::{Failure, Running, Success};
use crate::xml::Node;

pub(super) fn check(program: &Program, report: &mut Report) {
    let all = Prospects::all(program);
    let prospects = |node: Node<'_>| all[node.id.index()];
    for node in program.outline().nodes() {
        let (code, mut children) = (&program.code[node.id.index()], node.children());
        let Some(first) = children.next() else { continue };
        // The first child that cannot run, and the node that keeps it from running.
        let blocked = match code.op {
            _ if code.has_counts => None,
            Op::Loop { limit: Some(0), .. } => Some((first, node)),
            Op::Loop { limit: None, again_on, .. } => {
                if prospects(first).has(again_on) && !prospects(first).has(Running) {
                    report.add(node, Cause::NeverWaits { tag: node.tag().into() }, None);
                }
                None
            }
            Op::Recovery { retries: 0 } => children.next().zip(Some(node)),
            Op::Recovery { .. } => {
                children.next().filter(|_| !prospects(first).has(Failure)).zip(Some(first))
            }
            Op::IfThenElse | Op::WhileDoElse => {
                let mut branches = children.zip([Success, Failure]);
                branches
                    .find(|&(_, status)| !prospects(first).has(status))
                    .map(|(branch, _)| (branch, first))
            }
            op => op.proceeds_on().and_then(|proceed_on| {
                children
                    .zip(node.children())
                    .find(|&(_, before)| !prospects(before).lets_pass(proceed_on))
            }),
        };
        if let Some((dead, blocker)) = blocked {
            report.add(
                dead,
                Cause::Unreachable { tag: dead.tag().into(), blocker: blocker.label().into() },
                None,
            );
        }
    }
}
