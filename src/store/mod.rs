//! The user's folder, and what is kept in it.

mod entry;
mod home;
mod keys;
mod library;
mod settings;
mod shelf;
mod spool;

pub use entry::{Entry, Merit, Table};
pub use home::Home;
pub use keys::{Key, Keymap};
pub use library::Library;
pub use settings::{BadSettings, Settings, Volume};
pub use spool::Spool;
