//! What a node answers, and how a node is named.

/// A node's place in its tree, in document order. The root is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NodeId(pub u32);

impl NodeId {
    /// Its index in anything that is kept by node.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The result of ticking a node.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Status {
    /// It did not run. This one is never stored, so its number can stand for idle.
    Skipped,
    /// It needs more ticks.
    Running,
    /// It has finished well.
    Success,
    /// It has finished badly.
    Failure,
}

impl Status {
    /// Success if `holds`, else failure.
    #[inline]
    pub fn from_check(holds: bool) -> Self {
        if holds { Self::Success } else { Self::Failure }
    }

    /// Whether it is success or failure.
    #[inline]
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Success | Self::Failure)
    }
}
