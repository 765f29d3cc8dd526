//! The user's folder, and what is kept in it.

mod entry;
mod folder;
mod keys;
mod library;
mod settings;
mod shelf;
mod spool;

pub use entry::{Entry, Merit, Table};
pub use folder::DataFolder;
pub use keys::{Key, Keymap};
pub use library::RunIndex;
pub use settings::{BadSettings, Settings, Volume};
pub use spool::Spool;
