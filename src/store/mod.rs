//! The user's folder, and what is kept in it.

mod folder;
mod spool;

pub use folder::DataFolder;
pub use spool::Spool;
