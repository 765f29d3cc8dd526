//! The rasterizers. They know no game.
//!
//! Every shape is cut into spans, runs of pixels within one row, and
//! [`Canvas`] fills spans. A shape visits only the rows that can be seen and
//! works in wider integers than it is given, so any coordinates and sizes are
//! safe, and a huge shape costs no more than one that fills the screen.

mod arc;
mod canvas;
mod font;
mod line;
mod ramp;
mod rect;
mod scale;
mod spans;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod tile;

pub use arc::Sector;
pub use canvas::{Canvas, Color, Frame};
pub use ramp::Ramp;
pub use scale::Scale;
pub use sprite::{Pose, Sprite};
pub use text::{Align, Pen};
