//! How a game stands.

use serde::Serialize;

use crate::engine::sim::facts;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It does.
    #[default]
    Playing,
    /// It has ended well.
    Won,
    /// It has ended badly.
    Lost,
}

facts!(enum Outcome { 0 => Playing, 1 => Won, 2 => Lost });

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Status {
    /// What runs are ranked by, unless an edition says otherwise.
    pub score: u32,
    /// The level, from 1. A game that has no levels stays on 1.
    pub level: u32,
    /// Whether the game goes on.
    pub outcome: Outcome,
}
