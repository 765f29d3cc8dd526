//! What can be wrong with a replay, a code or a tape.

use std::io;

/// What is wrong with a replay that something has been added to.
pub(super) const AFTER_THE_END: &str = "bytes follow the end";

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the recording stops without an end, as after a crash")]
    Unfinished,
    #[error("it is damaged at byte {at}: {what}")]
    Damaged { at: u64, what: &'static str },
    #[error("the code {0}")]
    BadCode(&'static str),
    #[error("{0}; a newer version may play it")]
    Unsupported(String),
    #[error("{0}")]
    Unreadable(String),
}

impl Fault {
    /// The fault of a file that is past the limit.
    pub fn too_large() -> Self {
        Self::Unreadable("it is larger than the limit of 128 MiB".into())
    }

    /// The fault of a file that is something else altogether.
    pub fn no_run() -> Self {
        Self::Unreadable(
            "it holds no run: it is not a replay, and has no code in it".into(),
        )
    }

    /// The fault of a file with so many codes or runs, where one is wanted.
    pub fn several(count: usize, what: &str) -> Self {
        Self::Unreadable(format!(
            "it holds {count} {what}s, and only one run is wanted here; give that {what} alone, or all of them to `league` or `import`"
        ))
    }

    /// Whether the run is whole, and only has other bytes after it.
    pub fn is_after_the_end(&self) -> bool {
        matches!(self, Self::Damaged { what: AFTER_THE_END, .. })
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(format!("it cannot be read: {error}"))
    }
}
