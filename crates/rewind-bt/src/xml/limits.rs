//! How large a tree may be.

/// The most text in a file and its includes together.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;
/// The most nodes in a tree, with its subtrees expanded.
pub const MAX_NODES: usize = 50_000;
/// The most levels in a tree, which also bounds every recursion over one.
pub const MAX_LEVELS: usize = 200;
/// The most attributes of an element, and ports of a model. Both are looked up by scanning.
pub(super) const MAX_PORTS: usize = 200;
