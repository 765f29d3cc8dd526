//! A run as files: pictures of its ticks.

mod clip;
mod folder;
mod still;

pub use clip::{Clip, Film, Scale};
pub use folder::write_frames;
pub use still::{png_of, write_still};
