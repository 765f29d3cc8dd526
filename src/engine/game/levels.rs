//! A game's own kind of level file, if it has one.

use super::DynGame;
use crate::engine::raster::Canvas;
use crate::engine::sim::Seed;

/// Starts a game on the levels of a file. The error names the line.
pub type StartOnLevels = fn(Seed, &[u8]) -> Result<OnLevels, String>;

/// A game on the levels of a file.
pub struct OnLevels {
    /// The state of tick 0.
    pub game: Box<dyn DynGame>,
    /// The same levels and nothing else, however their file was saved. This is
    /// what a replay keeps.
    pub levels: Vec<u8>,
    /// What was left out.
    pub warnings: Vec<String>,
}

/// What a level maker's tools need to know of the files.
pub struct LevelFormat {
    /// Whether a file was meant as one of these, even if it has mistakes.
    pub recognises: fn(&[u8]) -> bool,
    /// A file that starts at one of this file's levels, or why there is none.
    pub from_level: fn(&[u8], u32) -> Result<Vec<u8>, String>,
    /// The number that a level had in its first file, before any was cut off.
    pub number_in_file: fn(&[u8], u32) -> u32,
    /// What a level's size is counted in, as a plural.
    pub counted: &'static str,
    /// Looks over every level of a file.
    pub review: fn(&[u8]) -> LevelReview,
}

/// What `encore levels` tells of a file.
pub struct LevelReview {
    /// Each level, in the file's order.
    pub levels: Vec<LevelReport>,
    /// Why the file cannot be read to its end, if it cannot.
    pub trouble: Option<String>,
}

/// One level, looked over.
pub struct LevelReport {
    /// Its number in play, unless it is passed over.
    pub number: Option<u32>,
    /// Its name, which may be empty.
    pub title: String,
    /// Who made it, which may be empty.
    pub author: String,
    /// How many it has of what is [counted](LevelFormat::counted).
    pub size: u32,
    /// What its maker should look at.
    pub warnings: Vec<String>,
    /// Paints a whole screen that shows it to its maker.
    pub draw: Box<dyn Fn(&mut Canvas)>,
}
