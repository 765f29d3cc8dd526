//! From a link or some files to the screen that shows them.

use super::browser;
use crate::cabinet::{Route, SeedOrigin, daily_seed};
use crate::game::{ModeRef, RulesNumber, Setup};
use crate::games::GAMES;
use crate::replay::{LARGEST_LEVELS, Start};
use crate::session::{
    Checking, Ghost, MOST_GHOSTS, ReplaySource, Run, Timeline,
};
use crate::sim::{Seed, Time};
use crate::text::{self, quoted};

/// What a link has after its `#`.
#[derive(Default)]
struct Link<'a> {
    codes: Vec<&'a str>,
    t: Option<&'a str>,
    game: Option<&'a str>,
    mode: Option<&'a str>,
    seed: Option<&'a str>,
    rules: Option<&'a str>,
}

impl<'a> Link<'a> {
    fn read(text: &'a str) -> Result<Self, String> {
        let mut link = Self::default();
        for part in text.split('&').filter(|it| !it.is_empty()) {
            match part.split_once('=') {
                None => link.codes.push(part),
                Some(("t", value)) => link.t = Some(value),
                Some(("game", value)) => link.game = Some(value),
                Some(("mode", value)) => link.mode = Some(value),
                Some(("seed", value)) => link.seed = Some(value),
                Some(("rules", value)) => link.rules = Some(value),
                Some((name, _)) => {
                    let name = quoted(name);
                    return Err(format!(
                        "{name} is not t, game, mode, seed or rules"
                    ));
                }
            }
        }
        let shows_a_run = !link.codes.is_empty() || link.t.is_some();
        match (link.game, link.mode.or(link.seed).or(link.rules)) {
            (None, Some(_)) => Err("mode, seed and rules need a game".into()),
            (Some(_), _) if shows_a_run => {
                Err("it has both a game to start and a run to show".into())
            }
            _ => Ok(link),
        }
    }

    fn start(&self, game: &str) -> Result<Route, String> {
        let game = game.to_lowercase();
        let mode =
            self.mode.unwrap_or(GAMES.default_mode(&game, None)).to_lowercase();
        let mode_ref =
            ModeRef::find(GAMES, &game, &mode).map_err(|it| it.to_string())?;
        let (seed, origin) = match self.seed {
            None => (browser::fresh_seed(), SeedOrigin::Fresh),
            Some(text) => (
                Seed::read(text, daily_seed(browser::now()))?,
                SeedOrigin::Chosen,
            ),
        };
        let rules = self.rules.map(|it| it.parse().map(RulesNumber));
        let rules = rules.transpose().or(Err("rules is a number from 1"))?;
        let start = Start {
            rules: rules.unwrap_or(mode_ref.newest()),
            ..mode_ref.start(seed, None)
        };
        let run = Run::new(GAMES, start).map_err(|it| it.to_string())?;
        Ok(Route::Play(run, origin, Vec::new()))
    }
}

/// The screen for a link, which may only say where to pause in the `files`. The
/// error is a sentence.
pub fn route(
    link: &str,
    mut files: Vec<ReplaySource>,
) -> Result<Route, String> {
    let bad_link = |why: String| format!("The link cannot be opened: {why}.");
    let link = Link::read(link).map_err(bad_link)?;
    if let Some(game) = link.game {
        return link.start(game).map_err(bad_link);
    }
    let pause = link
        .t
        .map(str::parse::<Time>)
        .transpose()
        .map_err(|it| bad_link(it.into()))?;
    if let Some(other) = link.codes.iter().find(|it| !it.starts_with("encore"))
    {
        return Err(bad_link(format!("{} is not a code", quoted(other))));
    } else if !link.codes.is_empty() {
        let source =
            |&it: &&str| ReplaySource::memory(Vec::from(it)).named("The link");
        files = link.codes.iter().map(source).collect();
    }
    let Some((first, others)) = files.split_first() else {
        return match pause {
            Some(_) => Err(bad_link("it has a time, but no run".into())),
            None => Ok(Route::Menu),
        };
    };
    if let Some(levels) = level_set(first) {
        return levels.map_err(|why| refusal(first, why));
    }
    if others.len() > MOST_GHOSTS {
        return Err(format!(
            "At most {MOST_GHOSTS} ghosts can be opened beside a run."
        ));
    }
    let timeline = timeline_of(first)?;
    let ghost = |it| {
        Ghost::of(timeline.now(), timeline_of(it)?)
            .map_err(|why| refusal(it, why))
    };
    let ghosts = others.iter().map(ghost).collect::<Result<_, _>>()?;
    Ok(match pause {
        Some(Time(tick)) => Route::Study(timeline.into(), ghosts, tick),
        None => Route::Watch(timeline.into(), ghosts),
    })
}

fn refusal(file: &ReplaySource, why: impl std::fmt::Display) -> String {
    format!("{file} cannot be opened: {why}.")
}

fn timeline_of(file: &ReplaySource) -> Result<Timeline, String> {
    Timeline::open(GAMES, file.clone(), Checking::On)
        .map_err(|why| refusal(file, why))
}

/// A game on a file's levels, if it is no run and has any.
fn level_set(file: &ReplaySource) -> Option<Result<Route, String>> {
    file.read(GAMES).err()?;
    let bytes = file.bytes().ok()?;
    let is_bricks =
        |(_, line): (usize, &str)| line.trim().eq_ignore_ascii_case("Bricks:");
    if !text::lines(&text::decode(&bytes)).any(is_bricks) {
        return None;
    } else if bytes.len() > LARGEST_LEVELS {
        return Some(Err(
            "it is larger than the limit of 4 MiB for a level set".into(),
        ));
    }
    let takes_levels = |it: &ModeRef| {
        matches!(it.mode.editions[0].setup, Setup::WithLevels(_))
    };
    let start = GAMES
        .modes()
        .find(takes_levels)?
        .start(browser::fresh_seed(), Some(bytes.into()));
    Some(Run::new(GAMES, start).map(Route::play).map_err(|it| it.to_string()))
}
