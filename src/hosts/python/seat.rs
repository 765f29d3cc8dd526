//! One player's episodes, one after another.

use std::io;

use jiff::Timestamp;
use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;

use super::episode::{Episode, Pickled};
use super::setup::Setup;
use crate::engine::replay::Start;
use crate::engine::sim::{Rng, Seed};
use crate::hosts::system::output::save_new;

/// A game's seed has at most nine digits, so that a person can type it and race.
const SEEDS: u32 = 1_000_000_000;

/// A stream of seeds, and the episode that is being played.
#[derive(Clone)]
pub struct Seat {
    /// What decides the stream, and how many seeds have been taken from it.
    stream: u64,
    taken: u32,
    pub episode: Option<Episode>,
    /// Whether the episode has steps that the folder for replays has not got.
    is_unsaved: bool,
}

/// A seat as it is pickled.
pub type PickledSeat = (u64, u32, Option<Pickled>);

impl Seat {
    /// Starts another stream of seeds.
    pub fn seed(&mut self, stream: u64) {
        (self.stream, self.taken) = (stream, 0);
    }

    /// Starts an episode on the seed that is given, or else on the stream's next.
    pub fn reset(
        &mut self,
        setup: &Setup,
        seed: Option<u64>,
    ) -> io::Result<&mut Episode> {
        self.save(setup)?;
        let seed = seed.unwrap_or_else(|| {
            self.taken = self.taken.wrapping_add(1);
            Rng::layout(Seed(self.stream), 0, self.taken).below(SEEDS).into()
        });
        Ok(self.episode.insert(Episode::new(setup, Seed(seed))))
    }

    /// The episode, unless there has been no reset yet.
    pub fn begun(&self) -> PyResult<&Episode> {
        let early = || {
            PyRuntimeError::new_err(
                "there is no episode yet: call reset() first",
            )
        };
        self.episode.as_ref().ok_or_else(early)
    }

    /// Whether it can take no step until it is reset.
    pub fn needs_reset(&self) -> bool {
        self.episode.as_ref().is_none_or(|it| it.standing().has_ended())
    }

    /// Takes a step, if it has an episode. It writes the observation, and gives
    /// the reward.
    pub fn step(
        &mut self,
        setup: &Setup,
        action: u8,
        out: &mut [u8],
    ) -> io::Result<f64> {
        let Some(episode) = &mut self.episode else { return Ok(0.0) };
        let reward = episode.step(setup, action);
        episode.look(setup, out);
        self.is_unsaved = true;
        if self.needs_reset() {
            self.save(setup)?;
        }
        Ok(reward)
    }

    /// Goes on from another episode. On the same seed it counts as another moment
    /// of this one, so that a search does not save every way that it tries.
    pub fn restore(
        &mut self,
        setup: &Setup,
        episode: Episode,
    ) -> io::Result<()> {
        let next = episode.standing();
        let left = self.episode.as_ref().map(Episode::standing);
        if left.is_some_and(|left| left.seed != next.seed) {
            self.save(setup)?;
        }
        // One that has ended was saved then.
        self.is_unsaved &= next.tick > 0 && !next.has_ended();
        self.episode = Some(episode);
        Ok(())
    }

    /// Puts the episode in the folder for replays, if there is one that lacks it.
    pub fn save(&mut self, setup: &Setup) -> io::Result<()> {
        let episode = self.episode.as_ref().filter(|_| self.is_unsaved);
        let Some((folder, episode)) = setup.record_dir().zip(episode) else {
            return Ok(());
        };
        let Start { game, mode, seed, .. } = episode.run.start();
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
        let wish = folder.join(format!("{now}-{game}-{mode}-{seed}.replay"));
        let replay = episode.replay(setup)?;
        save_new(&wish, &replay).map_err(|why| {
            io::Error::new(why.kind(), format!("{}: {why}", wish.display()))
        })?;
        self.is_unsaved = false;
        Ok(())
    }

    /// All that decides how it goes on.
    pub fn pickled(&self) -> PickledSeat {
        (self.stream, self.taken, self.episode.as_ref().map(Episode::pickled))
    }

    /// The seat that was pickled. Its steps so far are the first one's to save.
    pub fn unpickled(
        setup: &Setup,
        (stream, taken, episode): PickledSeat,
    ) -> PyResult<Self> {
        let episode =
            episode.map(|it| Episode::unpickled(setup, it)).transpose()?;
        Ok(Self { stream, taken, episode, is_unsaved: false })
    }
}
