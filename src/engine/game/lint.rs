//! Mistakes in what a program says of its games, found before it starts.

use super::{GameInfo, Medals, Mode, Ranking, Registry};
use crate::engine::sim::music::Tune;

/// The longest id, which is what a damaged code can be recognised by.
const LONGEST_ID: usize = 16;
/// A note that is held for a bar counts its ticks in one byte.
const LONGEST_EIGHTH: u8 = 30;

/// Whether an id may have this character.
pub fn is_in_ids(character: char) -> bool {
    matches!(character, 'a'..='z' | '0'..='9' | '-')
}

/// The first mistake in a program's games, in words for their maker.
pub fn lint(games: Registry) -> Result<(), String> {
    lint_ids("program", vec![games.id])?;
    lint_ids("game", games.list.iter().map(|game| game.id).collect())?;
    let named = |game: &&GameInfo| {
        lint_game(game).map_err(|why| format!("in {}, {why}", game.id))
    };
    games.list.iter().try_for_each(named)
}

fn lint_game(game: &GameInfo) -> Result<(), String> {
    lint_ids("mode", game.modes.iter().map(|mode| mode.id).collect())?;
    if game.loudness > 100 {
        return Err("the loudness is over 100".into());
    }
    if !game.title.is_ascii() {
        return Err(
            "the title must be ASCII, which is all that the font has".into()
        );
    }
    if game.deepest.is_some_and(|id| game.modes.iter().all(|it| it.id != id)) {
        return Err("`deepest` names no mode".into());
    }
    let is_taken =
        |letter: char| letter.is_uppercase() || "wasdmp".contains(letter);
    if game.extra_buttons.iter().any(|extra| is_taken(extra.letter)) {
        return Err(
            "an extra button needs a small letter, and not w, a, s, d, m or p"
                .into(),
        );
    }
    game.tune.into_iter().chain(game.late_tune).try_for_each(lint_tune)?;
    let named = |mode: &Mode| {
        lint_mode(mode).map_err(|why| format!("the mode {} {why}", mode.id))
    };
    game.modes.iter().try_for_each(named)
}

fn lint_ids(what: &str, ids: Vec<&str>) -> Result<(), String> {
    if ids.is_empty() {
        return Err(format!("there must be at least one {what}"));
    }
    for (n, id) in ids.iter().enumerate() {
        let fits = (1..=LONGEST_ID).contains(&id.len()) && !id.starts_with('-');
        if !fits || !id.chars().all(is_in_ids) {
            return Err(format!(
                "the id {id:?} must be 1 to {LONGEST_ID} small letters, digits \
                 and hyphens, and not start with a hyphen"
            ));
        }
        if ids[..n].contains(id) {
            return Err(format!("two {what}s have the id {id:?}"));
        }
    }
    Ok(())
}

fn lint_tune(tune: &Tune) -> Result<(), String> {
    let is_even = tune.eighth.is_multiple_of(2);
    if !is_even || !(2..=LONGEST_EIGHTH).contains(&tune.eighth) {
        Err(format!("a tune's eighth must be even, from 2 to {LONGEST_EIGHTH}"))
    } else if tune.bars.is_empty() {
        Err("a tune has no bars".into())
    } else {
        Ok(())
    }
}

fn lint_mode(mode: &Mode) -> Result<(), &'static str> {
    if mode.editions.is_empty() {
        return Err("has no edition");
    }
    if mode.splits.every == 0 {
        return Err("is split at every 0");
    }
    mode.editions.iter().try_for_each(|edition| {
        match (edition.medals, edition.ranking == Ranking::Time) {
            (Medals::Scores(_), true) => {
                Err("is ranked by time, so its medals cannot be scores")
            }
            (Medals::Scores(marks), _) if !marks.is_sorted_by(|a, b| a < b) => {
                Err("has medals that do not rise from bronze to gold")
            }
            (Medals::BySeed, false) => {
                Err("has medals by seed, which need `Ranking::Time`")
            }
            (Medals::BySeed, _) if mode.bot.is_none() => {
                Err("has medals by seed, which need a bot of its own")
            }
            _ => Ok(()),
        }
    })
}
