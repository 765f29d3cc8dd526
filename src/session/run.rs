//! A game in progress.

use std::cell::RefCell;
use std::sync::Arc;

use serde_json::Value;

use super::{ModeRef, SetupError};
use crate::game::{Control, DynGame, Motion, Outcome, Registry, Scene, Status};
use crate::raster::Canvas;
use crate::replay::{Start, Summary};
use crate::sim::{Events, Fact, Fingerprint, Input, LONGEST_RUN, Mark, Pad};

/// A game at some tick. A clone is a complete snapshot, effects included.
#[derive(Clone)]
pub struct Run {
    start: Arc<Start>,
    mode_ref: ModeRef,
    game: Box<dyn DynGame>,
    events: Events,
    input: Input,
    cheated: bool,
    /// The tick on which the score last changed.
    scored_at: u32,
}

impl Run {
    /// Tick 0.
    pub fn new(games: Registry, start: Start) -> Result<Self, SetupError> {
        let mode_ref = ModeRef::find(games, &start.game, &start.mode)?;
        Ok(Self {
            game: mode_ref.make(&start)?,
            start: start.into(),
            mode_ref,
            events: Events::default(),
            input: Input::IDLE,
            cheated: false,
            scored_at: 0,
        })
    }

    /// Plays one tick, unless the run is over.
    pub fn step(&mut self, mut input: Input) {
        if self.is_over() {
            return;
        }
        let controls = self.mode_ref.mode.controls;
        input.pointer.take_if(|_| !controls.uses(Control::Mouse));
        let score = self.status().score;
        self.events.next_tick();
        self.game.tick(Pad::new(self.input, input), &mut self.events);
        self.input = input;
        if self.status().score != score {
            self.scored_at = self.tick();
        }
        let mut marks = self.events.fresh().iter().map(|event| event.kind.mark);
        self.cheated |= marks.any(|mark| mark == Some(Mark::Cheat));
    }

    /// What the mode's bot would hold next.
    pub fn ask_bot(&mut self) -> Input {
        self.game.ask_bot()
    }

    /// What it was started from.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Its game and mode.
    pub fn mode_ref(&self) -> ModeRef {
        self.mode_ref
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.events.tick()
    }

    /// The input of the last tick, as the game got it.
    pub fn input(&self) -> Input {
        self.input
    }

    /// What has happened lately.
    pub fn events(&self) -> &Events {
        &self.events
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// The tick on which it reached its present score.
    pub fn scored_at(&self) -> u32 {
        self.scored_at
    }

    /// Whether the game has ended, or the run is as long as one can be.
    pub fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Playing || self.tick() >= LONGEST_RUN
    }

    /// The result, if it were to end now.
    pub fn summary(&self) -> Summary {
        let Status { score, level, outcome } = self.status();
        Summary {
            ticks: self.tick(),
            score,
            level,
            outcome,
            cheated: self.cheated,
        }
    }

    /// A hash of all that decides how the run goes on.
    pub fn fingerprint(&self) -> Fingerprint {
        thread_local! {
            // One hash of a reused buffer is five times as fast as feeding a
            // hasher field by field.
            static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
        }
        BYTES.with_borrow_mut(|bytes| {
            bytes.clear();
            self.tick().feed(bytes);
            self.input.buttons.feed(bytes);
            self.game.facts().feed(bytes);
            Fingerprint::of(bytes)
        })
    }

    /// The promised state, and under `internal` all that is fingerprinted
    /// besides the tick and the buttons.
    pub fn state(&self) -> Value {
        let mut state = self.game.view();
        state["internal"] = self.game.facts().show();
        state
    }

    /// Paints the whole screen.
    pub fn draw(&self, canvas: &mut Canvas, motion: Motion) {
        self.game.look().draw(&self.scene(motion), canvas);
    }

    /// Paints the player alone, see-through.
    pub fn draw_ghost(&self, canvas: &mut Canvas) {
        let scene = self.scene(Motion::Calm);
        self.game.look().draw_ghost(&scene, &mut canvas.dithered());
    }

    fn scene(&self, motion: Motion) -> Scene<'_> {
        Scene { tick: self.tick(), recent: self.events.recent(), motion }
    }
}
