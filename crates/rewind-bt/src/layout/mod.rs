//! Where a tree's nodes stand in a diagram, and the diagram as a picture.

mod svg;
mod tidy;

pub use svg::svg;
pub use tidy::{Layout, Orientation, Rect, caption, shorten};
