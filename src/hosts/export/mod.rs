//! A run as files: pictures, a GIF, sound, video, a page.
//!
//! One thread plays the run and hands out snapshots, and all cores draw and
//! encode them. What a frame becomes depends on its tick alone, so the bytes
//! are the same on any number of cores.

mod animation;
mod card;
mod cursor;
mod ffmpeg;
mod folder;
mod indexed;
mod module;
mod page;
mod palette;
mod sheet;
mod sound;
mod speed;
mod still;
mod video;

pub use animation::write_gif;
pub use card::{CardLine, league_card};
pub use cursor::{Clip, ExportCursor, Music, Overlay};
pub use folder::{Colors, write_frames};
pub use module::build_module;
pub use page::{PAGE, page_of, page_with};
pub use sheet::{LARGEST_SHEET, write_sheet};
pub use sound::{LONGEST_WAV, write_wav};
pub use speed::Speed;
pub use still::{png_of, write_still};
pub use video::{Container, write_video};
