//! A run on disk: the replay file, and its text forms, the tape and the code.
//! Nothing here knows a game. `docs/reference/replay-format.md` describes the bytes.

pub mod base62;
mod block_reader;
mod chat;
pub mod code;
mod codec;
mod contents;
mod document;
mod fault;
mod link;
pub mod page;
mod squeeze;
pub mod tape;
#[cfg(test)]
mod tests;
mod tick_reader;
mod writer;

pub use chat::{Post, posts_in};
pub use contents::{
    BLOCK_TICKS, DATE, FORMAT, FULL_SPEED, Header, HeldInput, LARGEST_FILE,
    LARGEST_LEVELS, LARGEST_NOTES, Notes, PLAYER, PROGRAM, SPEED, Source,
    Start, Summary, TAKEN_OVER_AT, Tick, WholeRun, append, notes_of,
};
pub use document::{Document, only_post};
pub use fault::Fault;
pub use link::Link;
pub use tick_reader::{Form, TickReader};
pub use writer::{Bookmark, Writer, with_header};
