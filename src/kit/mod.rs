//! What the games share.

mod cells;
mod early;
pub mod effects;
#[cfg(test)]
pub mod harness;
pub mod hud;
pub mod jingles;
pub mod palette;
mod prowler;

pub use cells::{CellMap, Cells};
pub use early::EarlyPress;
pub use prowler::{Prowler, Urge};
