//! The demos: in the menu's preview, and full size when nobody plays.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::game::{DynSim, ModeRef, Registry};
use crate::engine::replay::TickReader;
use crate::engine::session::{Checking, Playback, Run};
use crate::engine::sim::{Input, Seed};

/// A mode, playing round and round.
pub enum Demo {
    /// Its built-in replay.
    Recorded(Box<Playback<'static>>),
    /// It has none, so its bot plays, or else buttons are pressed at random.
    Live { run: Run, player: Box<dyn FnMut(&DynSim) -> Input> },
    /// The game has panicked, which must not keep its maker from the menu.
    Halted(Run),
}

impl Demo {
    /// The demo of a mode, at its start.
    pub fn of(games: Registry, mode_ref: ModeRef) -> Option<Self> {
        Self::recorded(games, mode_ref)
            .or_else(|| Self::live(games, mode_ref, Seed(1)))
    }

    fn recorded(games: Registry, mode_ref: ModeRef) -> Option<Self> {
        let replay = mode_ref.mode.editions.last()?.demo?;
        let reader = TickReader::read(games, replay).ok()?;
        let playback = Playback::new(games, reader, Checking::Off).ok()?;
        // An edition that is copied from another mode's brings that one's demo.
        let is_its_own = playback.run().start().mode == mode_ref.mode.id;
        is_its_own.then(|| Self::Recorded(Box::new(playback)))
    }

    fn live(games: Registry, mode_ref: ModeRef, seed: Seed) -> Option<Self> {
        let run = Run::new(games, mode_ref.start(seed, None)).ok()?;
        let player: Box<dyn FnMut(&DynSim) -> Input> = match mode_ref.mode.bot {
            Some(_) => {
                let mut bot = run.bot(None);
                Box::new(move |sim| bot.play(sim))
            }
            // A scout would play better, but could not keep up in a costly game.
            None => {
                let mut monkey = run.monkey(0);
                Box::new(move |_| monkey.play())
            }
        };
        Some(Self::Live { run, player })
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        match self {
            Self::Recorded(playback) => playback.run(),
            Self::Live { run, .. } | Self::Halted(run) => run,
        }
    }

    /// Plays a tick, or after the last starts again.
    pub fn tick(&mut self) {
        let (games, mode_ref) = (self.run().games(), self.run().mode_ref());
        let next = match self {
            Self::Recorded(playback) => match playback.advance() {
                Some(_) => None,
                None => Self::recorded(games, mode_ref),
            },
            Self::Live { run, .. } if run.is_over() => {
                Self::live(games, mode_ref, Seed(run.start().seed.0 + 1))
            }
            Self::Live { run, player } => {
                let tick = AssertUnwindSafe(|| run.step(player(run.sim())));
                let has_panicked = catch_unwind(tick).is_err();
                let first = || Run::new(games, run.start().clone()).ok();
                has_panicked.then(first).flatten().map(Self::Halted)
            }
            Self::Halted(_) => None,
        };
        if let Some(next) = next {
            *self = next;
        }
    }
}
