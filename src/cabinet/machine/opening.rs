//! From a link or some files to the screen that shows them. An error is a
//! sentence for the player.

use std::fmt::Display;

use crate::cabinet::host::Host;
use crate::cabinet::screens::{Route, SeedOrigin};
use crate::engine::game::{EditionNumber, GameInfo};
use crate::engine::replay::{Link, posts_in};
use crate::engine::session::{
    Bundle, Checking, Ghost, MOST_GHOSTS, ReplaySource, Timeline, Wish,
};
use crate::engine::text::quoted;

/// What a link or some files lead to.
pub struct Opening {
    pub route: Route,
    /// The files whose runs are to be kept.
    pub(super) received: Vec<ReplaySource>,
    /// The run that the screen shows, if it shows one.
    pub(super) shown: Option<ReplaySource>,
}

/// Opens a link or some files. Runs that cannot be shown together, as in a chat
/// or a zip, lead to Friends.
pub fn open(
    host: &Host,
    fragment: &str,
    files: &[ReplaySource],
) -> Result<Opening, String> {
    let link = ReplaySource::memory(format!("#{fragment}").into_bytes())
        .named("The link");
    let received = match link.has_runs() {
        true => vec![link],
        false => Vec::from_iter(
            files.iter().filter(|it| it.is_zip() || it.has_runs()).cloned(),
        ),
    };
    match route(host, fragment, files) {
        Ok(route) => {
            let shown = match &route {
                Route::Watch(run, _) | Route::Study(run, ..) => {
                    Some(run.source().clone())
                }
                _ => None,
            };
            let received = if shown.is_some() { received } else { Vec::new() };
            Ok(Opening { route, received, shown })
        }
        Err(why) => {
            let has_many = received.len() > 1
                || received.iter().any(|it| it.is_zip() || it.runs().len() > 1);
            match has_many && fragment.is_empty() {
                true => {
                    Ok(Opening { route: Route::Friends, received, shown: None })
                }
                false => Err(why),
            }
        }
    }
}

/// The screen for what a link has after its `#`. If that has neither a run nor
/// a game, it is the screen for the `files`: a run and its ghosts, or a level set.
fn route(
    host: &Host,
    fragment: &str,
    files: &[ReplaySource],
) -> Result<Route, String> {
    let bad_link = |why| format!("The link cannot be opened: {why}.");
    let Bundle { mut runs, mut link } =
        read_link(fragment).map_err(bad_link)?;
    if let Some((first, others)) = files.split_first()
        && runs.is_empty()
        && link.get("game").is_none()
    {
        if let Some(game) = level_set(host, first) {
            return game.map_err(|why| refusal(first, why));
        }
        let bundle = first.bundle().map_err(|why| refusal(first, why))?;
        runs = bundle.runs;
        runs.extend(others.iter().flat_map(|it| it.runs()).map(|it| it.source));
        if link.get("t").is_none() {
            link = bundle.link;
        }
    }
    link.check_spelling().map_err(bad_link)?;
    let pause = link.pause().map_err(|why| bad_link(why.into()))?;
    let has_details =
        ["mode", "seed", "rules"].iter().any(|it| link.get(it).is_some());
    let shows_a_run = !runs.is_empty() || pause.is_some();
    match (link.get("game"), runs.split_first()) {
        (Some(_), _) if shows_a_run => {
            Err("it has both a game to start and a run to show".into())
        }
        (Some(_), _) => game_of_link(host, &link),
        (None, _)
            if has_details && !shows_a_run && host.games.list.len() == 1 =>
        {
            game_of_link(host, &link)
        }
        (None, _) if has_details => {
            Err("mode, seed and rules need a game".into())
        }
        (None, Some((run, ghosts))) => return watch(host, run, ghosts, pause),
        (None, None) if shows_a_run => Err("it has a time, but no run".into()),
        (None, None) => Ok(Route::Menu),
    }
    .map_err(bad_link)
}

fn read_link(fragment: &str) -> Result<Bundle, String> {
    let text = format!("#{fragment}");
    match &posts_in(&text)[..] {
        [] if fragment.is_empty() => Ok(Bundle::default()),
        [] => Err(format!("{} is not a code", quoted(fragment))),
        [post] if post.codes.is_empty() => {
            Ok(Bundle { runs: Vec::new(), link: post.link.clone() })
        }
        _ => {
            let source = ReplaySource::memory(text.into_bytes());
            source.named("The link").bundle().map_err(|why| why.to_string())
        }
    }
}

/// The game that a link such as `#game=NAME&seed=7` starts.
pub fn game_of_link(host: &Host, link: &Link) -> Result<Route, String> {
    link.check_spelling()?;
    let (seed, origin) = match link.get("seed") {
        None => ((host.fresh_seed)(), SeedOrigin::Fresh),
        Some(text) => (host.today().read_seed(text)?, SeedOrigin::Chosen),
    };
    let rules = link.get("rules").map(|it| it.parse().map(EditionNumber));
    let wish = Wish {
        game: link.get("game").unwrap_or(match host.games.list {
            [only] => only.id,
            _ => "",
        }),
        mode: link.get("mode"),
        rules: rules.transpose().or(Err("rules is a number from 1"))?,
        seed,
        levels: None,
    };
    let run = wish.run(host.games).map_err(|why| why.to_string())?;
    Ok(Route::Play(run, origin, Vec::new()))
}

fn watch(
    host: &Host,
    run: &ReplaySource,
    ghosts: &[ReplaySource],
    pause: Option<u32>,
) -> Result<Route, String> {
    if ghosts.len() > MOST_GHOSTS {
        return Err(format!(
            "At most {MOST_GHOSTS} ghosts can be opened beside a run."
        ));
    }
    let open = |file: &ReplaySource| {
        Timeline::open(host.games, file.clone(), Checking::On)
            .map_err(|why| refusal(file, why))
    };
    let timeline = open(run)?;
    let ghost = |file| {
        Ghost::of(timeline.now(), open(file)?).map_err(|why| refusal(file, why))
    };
    let ghosts = ghosts.iter().map(ghost).collect::<Result<_, _>>()?;
    Ok(match pause {
        Some(tick) => Route::Study(timeline.into(), ghosts, tick),
        None => Route::Watch(timeline.into(), ghosts),
    })
}

fn refusal(file: &ReplaySource, why: impl Display) -> String {
    format!("{file} cannot be opened: {why}.")
}

/// A game on a file's levels, if it is no run and has any.
fn level_set(
    host: &Host,
    file: &ReplaySource,
) -> Option<Result<Route, String>> {
    file.read(host.games).err()?;
    let bytes = file.bytes().ok()?;
    let recognises = |game: &&&GameInfo| {
        game.level_format.is_some_and(|format| (format.recognises)(&bytes))
    };
    let game = host.games.list.iter().find(recognises)?;
    let wish = Wish {
        game: game.id,
        mode: None,
        rules: None,
        seed: (host.fresh_seed)(),
        levels: Some(bytes.into()),
    };
    Some(wish.run(host.games).map(Route::play).map_err(|why| why.to_string()))
}
