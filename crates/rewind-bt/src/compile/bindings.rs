//! What a host has said of its nodes, apart from the values that its leaves are bound to.

use crate::model::Models;
use crate::runtime::control::Logic;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Clone, Default)]
pub(super) struct Bindings {
    pub models: Arc<Models>,
    pub controls: HashMap<String, Logic>,
    pub entries: Vec<String>,
    pub has_stubs: bool,
    pub is_lenient: bool,
    pub ignores_unknown_ports: bool,
}
