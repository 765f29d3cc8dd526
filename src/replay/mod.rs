//! A run on disk: the replay file, and its text form, the tape. Nothing here
//! knows a game. `docs/replay-format.md` describes the bytes.

mod block_reader;
mod codec;
mod contents;
mod fault;
pub mod tape;
#[cfg(test)]
mod tests;
mod tick_reader;
mod writer;

pub use contents::{
    BLOCK_TICKS, FORMAT, Header, HeldInput, LARGEST_FILE, LARGEST_LEVELS,
    LARGEST_NOTES, Notes, Source, Start, Summary, Tick,
};
use contents::{Block, append};
pub use fault::{End, Fault};
pub use tick_reader::TickReader;
pub use writer::{Bookmark, Writer, with_header};
