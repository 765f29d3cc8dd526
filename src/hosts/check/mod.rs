//! Tests for a game, each one line long.
//!
//! ```no_run
//! # use encore::internal::GAMES as SNAKE;
//! use encore::make::check;
//!
//! # let game = SNAKE; /*
//! let game = &SNAKE;
//! # */
//! check::frames(game, "tests/runs/first.replay", &[0, 120, 600]);
//! check::replays(game, "tests/runs");
//! check::determinism(game);
//! ```
//!
//! Each panics with an explanation if its check fails. Paths count from the
//! package's folder, where `cargo test` runs.

mod determinism;
mod goldens;

use std::path::Path;

use crate::engine::game::{Motion, Registry, lint};
use crate::engine::raster::Frame;
use crate::engine::session::{Checking, Desync, Health, Listed, Stop, verify};
use crate::hosts::system::files::{replay_file, run_files_below};
#[doc(hidden)]
pub use goldens::Goldens;

/// What a game's maker is told of a replay that is out of sync.
pub(super) const AFTER_A_CHANGE: &str = "a replay goes out of sync if the \
    rules or the fields of the state have changed since it was recorded. Keep \
    the old rules as an edition, or record its inputs again: see \"Changing the \
    rules\" in Encore's docs/make-a-game.md";

/// Compares the pictures of a replay or a tape at these ticks with blessed ones.
///
/// Tick 120 of `first.replay` is compared with `tests/golden/first-120.png`. If
/// that is missing or differs, `first-120.new.png` is left beside it, and a
/// difference is marked in `first-120.diff.png`. Look at them, and if they are
/// right, bless them: `ENCORE_BLESS=1 cargo test`.
#[track_caller]
pub fn frames(
    games: impl Into<Registry>,
    replay: impl AsRef<Path>,
    ticks: &[u32],
) {
    let mut goldens = Goldens::committed();
    insist(compare_frames(games.into(), replay.as_ref(), ticks, &mut goldens));
    goldens.conclude();
}

/// Verifies every replay and code in a folder, and in the folders below it. There
/// must be at least one.
#[track_caller]
pub fn replays(games: impl Into<Registry>, folder: impl AsRef<Path>) {
    insist(verify_all(games.into(), folder.as_ref()));
}

/// Plays every edition at random and by its bot, and checks that the same inputs
/// always give the same states and pictures: from a fresh start, in clones, after
/// winding back, and after a pause. It takes a few seconds, and more for a game
/// whose ticks are costly.
///
/// That catches a game that reads a clock, loops over a `HashMap`, or keeps state
/// outside itself, if the play reaches that code. What is fixed for as long as a
/// program runs, such as the order of a `static` `HashMap`, is caught by
/// [`replays`] instead.
#[track_caller]
pub fn determinism(games: impl Into<Registry>) {
    let games = games.into();
    insist(lint(games).and_then(|()| determinism::check(games)));
}

#[track_caller]
fn insist(checked: Result<(), String>) {
    if let Err(fault) = checked {
        panic!("{fault}");
    }
}

fn compare_frames(
    games: Registry,
    path: &Path,
    ticks: &[u32],
    goldens: &mut Goldens,
) -> Result<(), String> {
    let (name, stem) = (path.display(), path.file_stem().unwrap_or_default());
    let playback = replay_file(path).play(games, Checking::On);
    let mut playback = playback.map_err(|why| format!("{name}: {why}"))?;
    let mut ticks = ticks.to_vec();
    ticks.sort_unstable();
    if ticks.is_empty() {
        return Err(format!("{name}: give at least one tick to compare"));
    }
    for tick in ticks {
        let is_reached = playback.advance_to(tick);
        if let Some(Stop::Desync(panic @ Desync::Panic(_))) = playback.stop() {
            return Err(format!("{name}: {panic}"));
        } else if let Some(Stop::Desync(desync)) = playback.stop() {
            return Err(format!("{name}: {desync}\n\nNote: {AFTER_A_CHANGE}."));
        } else if !is_reached {
            let last = playback.run().tick();
            return Err(format!(
                "{name} has no tick {tick}: it ends at {last}"
            ));
        }
        let mut frame = Frame::default();
        playback.run().draw(&mut frame.canvas(), Motion::Lively);
        goldens.check(&format!("{}-{tick}", stem.display()), &frame);
    }
    Ok(())
}

fn verify_all(games: Registry, folder: &Path) -> Result<(), String> {
    let runs =
        run_files_below(folder).flat_map(|path| replay_file(path).runs());
    let (mut count, mut faults, mut has_desync) = (0, Vec::new(), false);
    for Listed { source, .. } in runs {
        let verdict = verify(games, source.read_replay());
        if verdict.status != Health::Ok {
            faults.push(format!("{source}: {}", verdict.message));
        }
        has_desync |= verdict.suggests_other_rules();
        count += 1;
    }
    if count == 0 {
        return Err(format!("{} holds no replay", folder.display()));
    }
    faults.extend(has_desync.then(|| format!("\nNote: {AFTER_A_CHANGE}.")));
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
}
