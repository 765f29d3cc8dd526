//! `encore play`, which needs no command word: play or watch in a window.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use crate::engine::replay::Fault;

use super::options::{self, Misuse, Record, Unchecked};
use super::start::{self, StartArgs};
use super::subject::Subject;
use super::{level_file, runs};
use crate::cabinet::host::{Host, LevelFile};
use crate::cabinet::machine::{Cabinet, game_of_link};
use crate::cabinet::screens::{Route, SeedOrigin};
use crate::engine::game::Registry;
use crate::engine::raster::Scale;
use crate::engine::session::{Bundle, Checking, RunWriter, Timeline};
use crate::engine::sim::Time;
use crate::hosts::store::{DataFolder, RunFile};
use crate::hosts::system::console;
use crate::hosts::system::files::shown;

/// Play a game or watch a run, in a window
#[derive(clap::Args)]
#[command(after_help = "\
The word `play` can be left out.

Examples:
  encore play
  encore GAME
  encore --game halls --mode hunt --seed 7 --record a.replay
  encore --seed daily
  encore a.replay
  encore --ghost a.replay")]
pub struct Args {
    /// A game, perhaps with its mode; or a replay, a tape or a code to watch
    #[arg(value_name = "GAME|FILE|CODE")]
    subject: Vec<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    record: Record,
    /// Watch a replay, a tape or a code
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    replay: Option<PathBuf>,
    /// Race this run, or show it beside --replay; up to eight times
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    ghost: Vec<PathBuf>,
    /// Open the replay paused at this tick, or at a time such as 1:30
    #[arg(long, value_name = "T")]
    from: Option<Time>,
    #[command(flatten)]
    unchecked: Unchecked,
    /// Who is playing; a new name adds a player [default: the last one chosen]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// What puts the picture on the display
    #[arg(long, default_value = "pixels")]
    presenter: Presenter,
    /// The window's size, from 1 to 12 times 320x240
    #[arg(long, value_name = "N")]
    scale: Option<Scale>,
    /// Fill the display
    #[arg(long)]
    fullscreen: bool,
    /// Start without sound
    #[arg(long)]
    mute: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Presenter {
    /// The GPU, or software if there is none
    Pixels,
    /// Software alone
    Software,
}

impl Args {
    pub fn run(mut self, games: Registry, commands: &[String]) -> Result<()> {
        self.take_subject(games, commands)?;
        let (folder, host) = (DataFolder::of_user(games), start::host(games));
        let opening = self.opening(&host)?;
        let inputs =
            self.replay.iter().chain(&self.ghost).chain(&self.start.levels);
        let record = self.record.destination(inputs)?;
        record.iter().try_for_each(|record| record.probe())?;
        let record = record
            .map(|it| Box::new(RunFile::chosen(it)) as Box<dyn RunWriter>);
        let levels = match &opening {
            Route::Play(run, ..) => run.start().levels.clone(),
            _ => None,
        };
        let menu_seed =
            self.start.seed().filter(|_| matches!(opening, Route::Menu));
        let mut cabinet =
            Cabinet::for_player(self.player.as_deref(), host, opening, record);
        if let Some((path, levels)) = self.start.levels.clone().zip(levels) {
            let read = move || {
                level_file::read(&path).map_err(|why| format!("{why:#}"))
            };
            cabinet.watch_levels(LevelFile { read: Box::new(read), levels });
        }
        if let Some(seed) = menu_seed {
            cabinet.choose_seed(seed);
        }
        if self.fullscreen {
            cabinet.fill_display();
        }
        if self.mute {
            cabinet.mute();
        }
        self.show(cabinet, folder)
    }

    /// Turns a bare word into the options that it stands for.
    fn take_subject(
        &mut self,
        games: Registry,
        commands: &[String],
    ) -> Result<(), Misuse> {
        let Some(subject) = Subject::of(&self.subject, games, commands)? else {
            return Ok(());
        };
        let is_run = matches!(subject, Subject::Run(_));
        let names_a_run =
            self.replay.is_some() || !is_run && !self.ghost.is_empty();
        if names_a_run || is_run && self.start.is_given() {
            return Err(Misuse(
                "a run brings its own game and seed, so give either one run \
                 or a game"
                    .into(),
            ));
        }
        match subject {
            Subject::Game(game, mode) => self.start.name_game(game, mode)?,
            Subject::Mode(mode) => self.start.name_mode(mode)?,
            Subject::Run(path) => self.replay = Some(path),
        }
        Ok(())
    }

    fn opening(&self, host: &Host) -> Result<Route> {
        let (games, checking) = (host.games, self.unchecked.checking());
        let (watches, races) = (self.replay.is_some(), !self.ghost.is_empty());
        ensure!(
            watches || races || self.start.is_given() || self.from.is_none(),
            Misuse(
                "--from needs a run to watch: give a file, or --replay".into()
            )
        );
        options::warn_unused(
            "--from",
            self.from.is_some() && !watches,
            "without --replay",
        );
        options::warn_unused(
            "--unchecked",
            checking == Checking::Off && !watches && !races,
            "without --replay or --ghost",
        );
        if let Some(path) = &self.replay {
            let Bundle { runs, link } = runs::bundle(path, &self.ghost)?;
            let in_link = |why| anyhow!("{}: {why}", shown(path));
            let Some((run, ghosts)) = runs.split_first() else {
                return game_of_link(host, &link).map_err(in_link);
            };
            let pause = link.pause().map_err(|why| in_link(why.into()))?;
            let from = self.from.map(|Time(tick)| tick).or(pause);
            let mut timeline = Timeline::open(games, run.clone(), checking)
                .with_context(|| shown(path))?;
            if let Some(from) = from {
                timeline.seek(from);
                let last = timeline.ticks();
                if last < from {
                    console::warn(format!(
                        "{}: it ends at tick {last}",
                        shown(path)
                    ));
                }
            }
            let ghosts =
                runs::ghosts(games, ghosts, Some(timeline.now()), checking)?;
            let (tick, timeline) = (timeline.now().tick(), timeline.into());
            return Ok(match from {
                Some(_) => Route::Study(timeline, ghosts, tick),
                None => Route::Watch(timeline, ghosts),
            });
        }
        if races {
            let sources = runs::sources_in(&self.ghost);
            let ghosts = runs::ghosts(games, &sources, None, checking)?;
            ensure!(!ghosts.is_empty(), "--ghost: {}", Fault::no_run());
            return Ok(Route::Play(
                ghosts[0].timeline().first(),
                SeedOrigin::Chosen,
                ghosts,
            ));
        }
        // A seed alone leaves the choice of a game to the menu.
        let opens_menu = self.start.is_only_a_seed() && games.list.len() > 1;
        if self.start.is_given() && !opens_menu {
            return Ok(Route::Play(
                self.start.run(games)?,
                self.start.seed_origin(),
                Vec::new(),
            ));
        }
        Ok(Route::Menu)
    }

    #[cfg(feature = "desktop")]
    fn show(&self, cabinet: Cabinet, folder: DataFolder) -> Result<()> {
        use crate::hosts::desktop::{Options, show};
        let gpu = self.presenter == Presenter::Pixels;
        show(cabinet, Options { gpu, scale: self.scale, folder })
    }

    #[cfg(not(feature = "desktop"))]
    fn show(&self, _: Cabinet, _: DataFolder) -> Result<()> {
        anyhow::bail!(
            "this build has no window (the `desktop` feature); --help \
             lists the commands that need none"
        )
    }
}
