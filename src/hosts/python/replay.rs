//! A run that has been verified.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use super::episode::LONGEST;
use super::errors::bad_value;
use super::setup::{Setup, games};
use crate::engine::game::Skill;
use crate::engine::replay::{Source, Start, Summary, notes_of};
use crate::engine::session::{
    Checking, Playback, Recorder, ReplaySource, Shown, Stop,
};
use crate::engine::sim::Seed;
use crate::hosts::export::page_of;
use crate::hosts::system::files::replay_file;
use crate::hosts::system::output::{Destination, Existing};

/// What `encore_arcade.Replay` is built on.
#[pyclass(frozen, module = "encore_arcade._native")]
pub struct Replay {
    bytes: Arc<Vec<u8>>,
    start: Start,
    result: Summary,
}

impl Replay {
    /// Verifies a replay or a code, or plays a tape.
    fn of(source: &ReplaySource) -> Result<Self, String> {
        let mut playback = source
            .play(games(), Checking::On)
            .map_err(|why| why.to_string())?;
        let bytes = playback.as_replay(playback.header().source).into();
        match playback.finish() {
            Stop::Finished | Stop::LeftOver(_) => Ok(Self {
                bytes,
                start: playback.run().start().clone(),
                result: playback.run().summary(),
            }),
            trouble => Err(trouble.to_string()),
        }
    }

    /// It at tick 0.
    pub fn playback(&self) -> PyResult<Playback<'static>> {
        self.source().play(games(), Checking::Off).map_err(bad_value)
    }

    fn source(&self) -> ReplaySource {
        ReplaySource::memory(self.bytes.clone())
    }
}

#[pymethods]
impl Replay {
    #[new]
    pub fn new(bytes: Vec<u8>) -> PyResult<Self> {
        Self::of(&ReplaySource::memory(bytes)).map_err(bad_value)
    }

    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Self> {
        let loaded = py.detach(|| Self::of(&replay_file(&path)));
        loaded.map_err(|why| bad_value(format!("{}: {why}", path.display())))
    }

    /// The run of a built-in bot, as long as an episode at most.
    #[staticmethod]
    fn by_bot(
        py: Python,
        setup: Setup,
        skill: &str,
        seed: u64,
    ) -> PyResult<Self> {
        let notes = notes_of(&format!("{skill} bot"));
        let known = Skill::ALL.into_iter().find(|it| it.name() == skill);
        if known.is_none() && skill != "flawless" {
            return Err(bad_value(format!(
                "skill must be 'novice', 'average', 'expert' or 'flawless', not {skill:?}"
            )));
        }
        py.detach(|| {
            let mut recorder = Recorder::new(
                setup.start(Seed(seed)),
                Source::Bot,
                notes,
                Vec::new(),
            )?;
            recorder.let_bot_play(known, LONGEST)?;
            recorder.finish()?;
            Self::new(std::mem::take(recorder.out()))
        })
    }

    /// Its game, mode, rules and seed.
    fn start(&self) -> (&str, &str, u32, u64) {
        let Start { game, mode, rules, seed, .. } = &self.start;
        (game, mode, rules.0, seed.0)
    }

    /// Its score, its ticks and how it ended.
    fn result(&self) -> (u32, u32, &'static str) {
        (self.result.score, self.result.ticks, self.result.ending())
    }

    fn data(&self) -> &[u8] {
        &self.bytes
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let place = Destination { path, existing: Existing::Replace };
        place
            .write_durably(&self.bytes)
            .map_err(|why| PyOSError::new_err(format!("{why:#}")))
    }

    /// The page that plays it.
    fn page(&self) -> PyResult<String> {
        let shown = Shown { run: self.source(), ghosts: Vec::new() };
        page_of(games(), &shown, Path::new("")).map_err(bad_value)
    }
}
