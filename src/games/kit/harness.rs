//! A test harness that plays one game with its state in the open.

use std::ops::{Deref, DerefMut};

use crate::engine::game::Sim;
use crate::engine::raster::Frame;
use crate::engine::sim::EventLog;
use crate::make::art::palette::WHITE;
use crate::make::art::{Motion, Pen};
use crate::make::bots::{Bot, Input};
use crate::make::geometry::{HEIGHT, Point, WIDTH};
use crate::make::{Button, Color, EventKind, Events, Game, Rng, Scene, Seed};

/// A game under test, with its bot. It dereferences to the state, to be read or
/// set up.
#[derive(Clone)]
pub struct Harness<G: Clone, B> {
    sim: Sim<G>,
    bot: B,
    pub events: EventLog,
}

impl<G: Game + Clone, B: Bot<Game = G>> Harness<G, B> {
    pub fn new(game: G) -> Self {
        let (bot, events) = (B::new(None), EventLog::default());
        Self { sim: Sim::new(Box::new(game)), bot, events }
    }

    /// Plays one tick.
    pub fn step(&mut self, input: impl Into<Input>) {
        assert!(self.playing(), "a tick after the end");
        self.sim.step(input.into(), Some(&mut self.events));
    }

    /// Makes something happen that has events, between two ticks.
    pub fn cause(&mut self, change: impl FnOnce(&mut G, &mut Events)) {
        let events = &mut Events::on(self.now(), Some(&mut self.events));
        change(&mut self.sim.game, events);
    }

    /// Holds `input` for so many ticks.
    pub fn hold(&mut self, input: impl Into<Input> + Copy, ticks: u32) {
        (0..ticks).for_each(|_| self.step(input));
    }

    /// Plays so many ticks with nothing held.
    pub fn wait(&mut self, ticks: u32) {
        self.hold(Input::IDLE, ticks);
    }

    /// A tick with `input` held, and one without.
    pub fn tap(&mut self, input: impl Into<Input>) {
        self.step(input);
        self.wait(1);
    }

    /// Waits for an event, which must come within so many ticks.
    #[track_caller]
    pub fn wait_for(&mut self, kind: &'static EventKind, ticks: u32) {
        let came = (0..ticks).any(|_| {
            self.wait(1);
            self.saw(kind)
        });
        assert!(came, "no {} within {ticks} ticks", kind.name);
    }

    /// What the bot would hold next.
    pub fn bot_input(&mut self) -> Input {
        self.bot.play(&self.sim.game)
    }

    /// Lets the bot play one tick.
    pub fn bot_step(&mut self) {
        let input = self.bot_input();
        self.step(input);
    }

    /// Whether the game goes on.
    pub fn playing(&self) -> bool {
        !self.sim.is_over()
    }

    /// The ticks played.
    pub fn now(&self) -> u32 {
        self.sim.tick()
    }

    /// Whether the last tick had an event of this kind.
    pub fn saw(&self, kind: &'static EventKind) -> bool {
        self.events.fresh().iter().any(|event| event.is(kind))
    }

    /// The picture of this tick.
    pub fn picture(&self) -> Frame {
        let (tick, recent) = (self.now(), self.events.recent());
        let mut frame = Frame::default();

        let scene = Scene::new(tick, recent, Motion::Calm);
        self.sim.game.draw(&scene, &mut frame.canvas());
        frame
    }
}

impl<G: Clone, B> Deref for Harness<G, B> {
    type Target = G;
    fn deref(&self) -> &G {
        &self.sim.game
    }
}

impl<G: Clone, B> DerefMut for Harness<G, B> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.sim.game
    }
}

/// The colour of one pixel.
pub fn color_at(frame: &Frame, at: Point) -> Color {
    let [r, g, b, _] = frame.pixels()[(at.y * WIDTH + at.x) as usize];
    Color::hex(u32::from_be_bytes([0, r, g, b]))
}

/// Where `text` can be read in the picture, at this size, in any colours.
pub fn find_text(frame: &Frame, text: &str, size: u8) -> Option<Point> {
    let pen = Pen::new(WHITE).sized(size);
    let mut model = Frame::default();
    model.canvas().text(text, Point::default(), pen);
    let (w, h) = (pen.width(text), 7 * i32::from(size));
    // In each row, the letters have one colour that no gap between them has.
    let row_matches = |at: Point, y: i32| {
        let inked = |x: &i32| color_at(&model, Point::new(*x, y)) == pen.color;
        let seen = |x| color_at(frame, at.by(x, y));
        let ink = (0..w).find(inked).map(seen);
        (0..w).all(|x| inked(&x) == (Some(seen(x)) == ink))
    };
    (0..=HEIGHT - h)
        .flat_map(|y| (0..=WIDTH - w).map(move |x| Point::new(x, y)))
        .find(|&at| (0..h).all(|y| row_matches(at, y)))
}

/// The seeds of a survey: `quick` of them, or as many as `ENCORE_SEEDS` says.
pub fn seeds(quick: u64) -> impl Iterator<Item = Seed> {
    let asked = std::env::var("ENCORE_SEEDS").ok();
    let count = asked.map_or(quick, |n| n.parse().expect("ENCORE_SEEDS"));
    (0..count).map(Seed)
}

/// The middle one of `values`.
pub fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// A player who holds random buttons for random lengths of time.
pub fn monkey(seed: Seed, buttons: &'static [Button]) -> impl FnMut() -> Input {
    let mut rng = Rng::layout(seed, u32::MAX, 0);
    let mut held = Input::IDLE;
    move || {
        if rng.one_in(8) {
            let some = buttons.iter().copied().filter(|_| rng.one_in(3));
            held = some.fold(Input::IDLE, Input::with);
            if rng.one_in(6) {
                held = held.pointing_at(rng.within(0..=WIDTH - 1), 0);
            }
        }
        held
    }
}
