//! The kinds of spider in `quest`.

use serde::Serialize;

use crate::make::facts::facts;

/// What a spider does besides walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    /// Makes for Carlin.
    Hunter,
    /// Guards what she is after, and leaves webs.
    Weaver,
    /// Rushes down any corridor that she is in.
    Charger,
}

facts!(enum Breed { 0 => Hunter, 1 => Weaver, 2 => Charger });
