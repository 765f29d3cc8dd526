//! How the reading of a replay or a tape ends.

use std::io;

use super::Summary;

/// Why there are no more ticks to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// The file is whole. All but a tape state their result.
    Whole(Option<Summary>),
    Broken(Fault),
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the recording stops without an end, as after a crash")]
    Unfinished,
    #[error("it is damaged at byte {at}: {what}")]
    Damaged { at: u64, what: &'static str },
    #[error("the code {0}")]
    BadCode(&'static str),
    #[error("{0}; a newer Encore may play it")]
    Unsupported(String),
    #[error("{0}")]
    Unreadable(String),
}

impl Fault {
    /// The fault of a file that is past the limit.
    pub fn too_large() -> Self {
        Self::Unreadable("it is larger than the limit of 128 MiB".into())
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(format!("it cannot be read: {error}"))
    }
}
