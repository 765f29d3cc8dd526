//! What the games share.

mod early;
pub mod effects;
pub mod hud;
pub mod jingles;
pub mod palette;
#[cfg(test)]
pub mod rig;

pub use early::EarlyPress;
