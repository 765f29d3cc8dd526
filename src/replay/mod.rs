//! A run on disk: the replay file, and its text forms, the tape and the code.
//! Nothing here knows a game. `docs/replay-format.md` describes the bytes.

mod block_reader;
pub mod code;
mod codec;
mod contents;
mod fault;
mod squeeze;
pub mod tape;
#[cfg(test)]
mod tests;
mod tick_reader;
mod writer;

use contents::Block;
pub use contents::{
    BLOCK_TICKS, DATE, FORMAT, Header, HeldInput, LARGEST_FILE, LARGEST_LEVELS,
    LARGEST_NOTES, Notes, PLAYER, Source, Start, Summary, Tick, WholeRun,
    append, notes_of,
};
pub use fault::{End, Fault};
pub use tick_reader::{Form, TickReader};
pub use writer::{Bookmark, Writer, with_header};
