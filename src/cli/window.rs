//! `encore` with no subcommand: play or watch in a window.

use std::path::PathBuf;

use anyhow::Result;
use jiff::Timestamp;

use super::common::{self, Record, Unchecked};
use super::start::StartArgs;
use crate::cabinet::{Cabinet, Host, Opening, Scale, fresh_seed};
use crate::console;
use crate::games::GAMES;
use crate::session::{Ghost, Run};
use crate::sim::Time;
use crate::store::DataFolder;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    record: Record,
    /// Watch a replay or a tape
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    #[arg(allow_hyphen_values = true, value_parser = common::path())]
    replay: Option<PathBuf>,
    /// Race this run, or show it beside --replay
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    #[arg(allow_hyphen_values = true, value_parser = common::path())]
    ghost: Option<PathBuf>,
    /// Open the replay paused at this tick, or at a time such as 1:30
    #[arg(long, value_name = "T", requires = "replay")]
    from: Option<Time>,
    #[command(flatten)]
    unchecked: Unchecked,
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
    pub fn run(self) -> Result<()> {
        let opening = self.opening()?;
        let inputs =
            self.replay.iter().chain(&self.ghost).chain(&self.start.levels);
        let record = self.record.destination(inputs)?;
        record.iter().try_for_each(|record| record.probe())?;
        let (home, now) = (DataFolder::of_user(), Timestamp::now);
        let host = Host { games: GAMES, home, now, fresh_seed };
        let mut cabinet = Cabinet::new(host, opening, record);
        if self.fullscreen {
            cabinet.fill_display();
        }
        if self.mute {
            cabinet.mute();
        }
        self.show(cabinet)
    }

    fn opening(&self) -> Result<Opening> {
        let checking = self.unchecked.checking();
        let ghost = |run: &Run| {
            let ghost = self
                .ghost
                .as_ref()
                .map(|path| common::ghost(path, run, checking));
            ghost.transpose().map(|ghost| ghost.map(Box::new))
        };
        if let Some(path) = &self.replay {
            let mut timeline = common::timeline(path, checking)?;
            if let Some(Time(from)) = self.from {
                timeline.seek(from);
                let last = timeline.ticks();
                if last < from {
                    console::warn(format!(
                        "{}: it ends at tick {last}",
                        path.display()
                    ));
                }
            }
            let ghost = ghost(timeline.now())?;
            return Ok(Opening::Watch(timeline.into(), ghost));
        }
        if let Some(path) = &self.ghost {
            let timeline = common::timeline(path, checking)?;
            let run = timeline.now().clone();
            let ghost = Ghost::of(&run, timeline)?;
            return Ok(Opening::Play(run, Some(ghost.into())));
        }
        if self.start.is_given() {
            return Ok(Opening::Play(self.start.run()?, None));
        }
        Ok(Opening::Menu)
    }

    #[cfg(feature = "desktop")]
    fn show(&self, cabinet: Cabinet) -> Result<()> {
        use crate::desktop::{Options, show};
        let gpu = self.presenter == Presenter::Pixels;
        show(cabinet, Options { gpu, scale: self.scale })
    }

    #[cfg(not(feature = "desktop"))]
    fn show(&self, _: Cabinet) -> Result<()> {
        anyhow::bail!(
            "this build has no window (the `desktop` feature); `encore --help` \
             lists the commands that need none"
        )
    }
}
