//! Whose a run is.

use crate::engine::text::{decomposed, printable};

/// Names that agree in this many characters are the same.
const COMPARED: usize = 100;

/// A name as it is compared. Letter case, the space around it and the way that
/// its accents are encoded do not count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signature(String);

impl Signature {
    /// Of a name of any length.
    pub fn of(name: &str) -> Self {
        // Capitals come first, so that `ß` meets `SS`.
        let start = String::from_iter(name.trim().chars().take(2 * COMPARED));
        let capitals = decomposed(&start).to_uppercase();
        let small =
            String::from_iter(capitals.chars().flat_map(char::to_lowercase));
        Self(decomposed(&small).chars().take(COMPARED).collect())
    }
}

/// The names that a player has gone by. They may include the empty one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Names(pub Vec<Signature>);

impl Names {
    /// Whether a run under this name is the player's.
    pub fn own(&self, run: &Signature) -> bool {
        self.0.contains(run)
    }
}

/// Anyone's name as it is shown in a line of text: printable, and not endless.
pub fn short_name(name: &str) -> String {
    /// Three times what the game lets a player type.
    const LONGEST: usize = 36;
    printable(&String::from_iter(name.chars().take(LONGEST))).into_owned()
}
