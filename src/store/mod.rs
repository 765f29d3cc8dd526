//! The user's folder, and what is kept in it.

mod home;
mod keys;
mod spool;

pub use home::Home;
pub use keys::{Key, Keymap};
pub use spool::Spool;
