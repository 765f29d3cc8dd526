//! What the games share.

pub mod effects;
pub mod hud;
pub mod jingles;
pub mod palette;
#[cfg(test)]
pub mod rig;
