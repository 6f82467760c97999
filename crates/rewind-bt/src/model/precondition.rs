//! The conditions that any node may carry.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A condition that any node may carry. They are checked in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
pub enum Precondition {
    /// If true, the node fails without running.
    #[strum(serialize = "_failureIf")]
    FailureIf,
    /// If true, the node succeeds without running.
    #[strum(serialize = "_successIf")]
    SuccessIf,
    /// If true, the node is skipped.
    #[strum(serialize = "_skipIf")]
    SkipIf,
    /// If false, the node is skipped, and halted if it is running.
    #[strum(serialize = "_while")]
    While,
}
