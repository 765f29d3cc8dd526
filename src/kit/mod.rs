//! What the games share.

mod early;
pub mod effects;
#[cfg(test)]
pub mod harness;
pub mod hud;
pub mod jingles;
pub mod palette;

pub use early::EarlyPress;
