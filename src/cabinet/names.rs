//! Whose a run is.

/// A name as it is compared: letter case and the space around it do not count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature(String);

impl Signature {
    /// Of a name of any length.
    pub fn of(name: &str) -> Self {
        Self(
            name.trim()
                .chars()
                .take(100)
                .flat_map(char::to_lowercase)
                .collect(),
        )
    }
}

/// The names that the player has gone by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Names(pub Vec<Signature>);

impl Names {
    /// Whether a run is the player's. One with no name is, since none is asked for
    /// until a run ranks.
    pub fn own(&self, run: &Signature) -> bool {
        run.0.is_empty() || self.0.contains(run)
    }
}
