//! The run on the screen, for sharing or racing.

use crate::engine::game::{ModeRef, Motion, Registry};
use crate::engine::raster::Frame;
use crate::engine::replay::page::{self, Still};
use crate::engine::replay::{Fault, Header, code};
use crate::engine::session::{Checking, Ghost, Making, ReplaySource, Run};
use crate::engine::text::quoted;

/// A run, and the ghosts that are beside it.
#[derive(Clone)]
pub struct Shown {
    /// The run.
    pub run: ReplaySource,
    /// Its ghosts.
    pub ghosts: Vec<ReplaySource>,
}

impl Shown {
    /// A run beside these.
    pub fn new(run: ReplaySource, ghosts: &[Ghost]) -> Self {
        let ghosts = ghosts.iter().map(|it| it.timeline().source().clone());
        Self { run, ghosts: ghosts.collect() }
    }

    /// The arcade's `page` with these runs inside, and nothing else of their files.
    /// `as_address` gives a picture as a `data:` address.
    pub fn put_in(
        &self,
        games: Registry,
        page: &str,
        as_address: impl FnOnce(&Frame) -> String,
    ) -> Result<String, Fault> {
        let stripped = |source: &ReplaySource| {
            let replay = source.play(games, Checking::On)?.as_shared_replay();
            replay.map_err(|why| Fault::Unreadable(why.to_string()))
        };
        let runs = [&self.run].into_iter().chain(&self.ghosts).map(stripped);
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        page::with_runs(page, &runs, &self.still(games, as_address)?)
    }

    fn still(
        &self,
        games: Registry,
        as_address: impl FnOnce(&Frame) -> String,
    ) -> Result<Still, Fault> {
        let whole = self.run.play(games, Checking::On)?.as_whole();
        let mut playback = self.run.play(games, Checking::Off)?;
        // By then the game is at its liveliest, and no end card hides it.
        playback.advance_to(whole.result.ticks / 3 * 2);
        let mut frame = Frame::default();
        playback.run().draw(&mut frame.canvas(), Motion::Calm);
        let making = Making::of(&whole.header, whole.result.cheated);
        Ok(Still {
            title: games.title,
            picture: as_address(&frame),
            caption: caption_of(playback.run(), &whole.header, &making),
            result: format!("Result: {}", whole.result),
            code: code::print(&whole).ok(),
        })
    }
}

/// A run's game, mode, seed, player and making, in words.
pub fn caption_of(run: &Run, header: &Header, making: &Making) -> String {
    let (ModeRef { game, mode }, seed) = (run.mode_ref(), run.start().seed);
    let player = header.player().map(|it| format!(", by {}", quoted(it)));
    let player = player.unwrap_or_default();
    let words = format!("{}: {}, seed {seed}{player}", game.title, mode.id);
    making.after(&words) + "."
}
