//! Nodes that are too many to draw one by one.

use rewind_bt::debug::{Mark, Outcome};
use rewind_bt::layout::{Orientation, Rect};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::fmt::Write;

/// Neighbours that are nearer than this share of the view run together, since no screen could part them.
const FINEST_GAP: f32 = 1.0 / 1000.0;

/// Nodes too small to read, as an SVG path for each look.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named by its look")]
pub struct Crowd {
    pub idle: String,
    pub active: String,
    pub success: String,
    pub failure: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    Idle,
    Active,
    Success,
    Failure,
}

/// Gathers a crowd, in document order.
pub(super) struct Gathering {
    crowd: Crowd,
    is_top_down: bool,
    gap: f32,
    /// By look and row, the block that may still grow. The hash is unseeded, so that equal views give equal paths.
    open: FxHashMap<(Look, usize), Rect>,
}

impl Gathering {
    pub fn new(view: Rect, orientation: Orientation) -> Self {
        let gap = view.width.max(view.height) * FINEST_GAP;
        Self {
            crowd: Crowd::default(),
            is_top_down: orientation == Orientation::TopDown,
            gap,
            open: FxHashMap::default(),
        }
    }

    /// False if the node has become part of its neighbour's block, and so needs no line of its own.
    pub fn add(&mut self, rect: Rect, mark: Mark) -> bool {
        let look = match mark.outcome {
            _ if mark.is_active() => Look::Active,
            Some(Outcome::Success) => Look::Success,
            Some(Outcome::Failure) => Look::Failure,
            _ => Look::Idle,
        };
        let row = (if self.is_top_down { rect.y } else { rect.x } / self.gap.max(1.0)) as usize;
        let reach = Rect {
            x: rect.x - self.gap,
            y: rect.y - self.gap,
            width: rect.width + self.gap,
            height: rect.height + self.gap,
        };
        if let Some(block) = self.open.get_mut(&(look, row)).filter(|block| block.touches(&reach)) {
            *block = block.around(&rect);
            return false;
        }
        if let Some(block) = self.open.insert((look, row), rect) {
            self.crowd.draw(look, block);
        }
        true
    }

    pub fn finish(mut self) -> Crowd {
        self.open.into_iter().for_each(|((look, _), block)| self.crowd.draw(look, block));
        self.crowd
    }
}

impl Crowd {
    fn draw(&mut self, look: Look, rect: Rect) {
        let path = match look {
            Look::Idle => &mut self.idle,
            Look::Active => &mut self.active,
            Look::Success => &mut self.success,
            Look::Failure => &mut self.failure,
        };
        let [x, y, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|length| length as i32);
        // Writing to a string cannot fail.
        let _ = write!(path, "M{x} {y}h{width}v{height}H{x}z");
    }
}
