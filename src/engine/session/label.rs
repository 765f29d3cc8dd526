//! Telling whether two programs have the same edition.

use super::{Run, SetupError};
use crate::engine::game::{EditionNumber, ModeRef, Registry};
use crate::engine::replay::Start;
use crate::engine::sim::Seed;

/// An edition as one word, `GAME/MODE/RULES/FINGERPRINT`. The fingerprint is
/// that of tick 0 on seed 0. It tells apart two games that share a name.
pub fn edition_label(
    games: Registry,
    mode_ref: ModeRef,
    rules: EditionNumber,
) -> Result<String, SetupError> {
    let start = Start { rules, ..mode_ref.start(Seed(0), None) };
    let fingerprint = Run::new(games, start)?.fingerprint();
    let ModeRef { game, mode } = mode_ref;
    Ok(format!("{}/{}/{rules}/{fingerprint}", game.id, mode.id))
}

/// The label of every edition, with spaces between.
pub fn edition_labels(games: Registry) -> Result<String, SetupError> {
    let mut labels = Vec::new();
    for mode_ref in games.modes() {
        for number in 1..=mode_ref.newest().0 {
            labels.push(edition_label(games, mode_ref, EditionNumber(number))?);
        }
    }
    Ok(labels.join(" "))
}
