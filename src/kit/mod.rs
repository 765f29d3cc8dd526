//! What the games share.

pub mod effects;
pub mod hud;
pub mod palette;
#[cfg(test)]
pub mod rig;
