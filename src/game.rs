//! What a game is: three small traits, and static data about its modes.
//!
//! [`Rules`] turn input into state and events, a [`Look`] turns those into a
//! picture, and a [`Bot`] turns state back into input. Recording, seeking,
//! ghosts, scores and exports are built on these alone, so a game gets them
//! all without knowing that they exist.

use serde_json::Value;

use crate::raster::Canvas;
use crate::sim::{
    Button, Event, EventKind, Events, Fact, Input, Pad, Point, Rect, Seed,
};

/// The state of a game, and how a tick changes it. Its [`Fact`]s must cover
/// all that decides play. Seeking keeps clones, so a clone should be cheap.
pub trait Rules: Fact + Clone + Send + Sync + 'static {
    /// The program that plays this game for demos, tests and benchmarks.
    type Bot: Bot<Self>;

    /// Plays one tick. It is not called once the game is won or lost.
    fn tick(&mut self, pad: Pad, events: &mut Events);

    /// How the game stands.
    fn status(&self) -> Status;

    /// The fields of the state that `trace` promises, as a JSON object.
    fn view(&self) -> Value;
}

/// How a game looks. Drawing cannot change the game.
pub trait Look {
    /// Paints every pixel of the screen.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);

    /// Paints the player alone, to be laid over another run's picture.
    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas);
}

/// A player that is a program. It has the same buttons as a person.
pub trait Bot<R>: Default + Clone + Send + Sync {
    /// What to hold during the next tick.
    fn play(&mut self, game: &R) -> Input;
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It does.
    Playing,
    /// It has ended well.
    Won,
    /// It has ended badly.
    Lost,
}

crate::sim::facts!(enum Outcome { 0 => Playing, 1 => Won, 2 => Lost });

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub score: u32,
    pub level: u32,
    pub outcome: Outcome,
}

/// Whether pictures may shake and flash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Lively,
    Calm,
}

/// What a picture is made from, besides the state.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub tick: u32,
    /// The last three seconds of events, oldest first.
    pub recent: &'a [Event],
    pub motion: Motion,
}

impl<'a> Scene<'a> {
    /// The recent events, each with its age in ticks.
    pub fn aged(&self) -> impl DoubleEndedIterator<Item = (&'a Event, i32)> {
        self.recent.iter().map(|event| (event, (self.tick - event.tick) as i32))
    }

    /// The recent events of a kind, each with its age in ticks.
    pub fn all(
        &self,
        kind: &'static EventKind,
    ) -> impl DoubleEndedIterator<Item = (&'a Event, i32)> {
        self.aged().filter(move |(event, _)| event.is(kind))
    }

    /// The age of the last event of a kind, if it is younger than `ticks`.
    pub fn within(&self, kind: &'static EventKind, ticks: i32) -> Option<i32> {
        self.all(kind).next_back().map(|(_, age)| age).filter(|&a| a < ticks)
    }

    /// Which of `count` frames an animation shows, at `ticks` for each.
    pub fn frame(&self, count: u32, ticks: u32) -> usize {
        (self.tick / ticks % count) as usize
    }
}

/// A game in the cabinet.
pub struct GameInfo {
    pub id: &'static str,
    pub title: &'static str,
    /// The top middle of the line that says who leads a race with a ghost.
    pub badge: Point,
    /// `classic` first.
    pub modes: &'static [Mode],
}

/// One way to play a game.
pub struct Mode {
    pub id: &'static str,
    /// One line about it, for the menu.
    pub blurb: &'static str,
    pub ranking: Ranking,
    pub controls: &'static Controls,
    /// A replay of it, for the menu and the attract mode.
    pub demo: &'static [u8],
    /// Every edition of its rules that was ever released, from number 1.
    pub rules: &'static [Setup],
}

/// What makes one run better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The higher score.
    Score,
    /// The higher level, which is also the score.
    Level,
    /// The fewer ticks to win.
    Time,
}

/// How a mode is played.
pub struct Controls {
    /// What each control does, shown before the first tick.
    pub hints: &'static [(Control, &'static str)],
    /// Where the hints hide nothing that matters.
    pub place: Rect,
}

impl Controls {
    /// Whether the mode reads this control.
    pub fn uses(&self, control: Control) -> bool {
        self.hints.iter().any(|hint| hint.0 == control)
    }
}

/// Something that a player operates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Arrows,
    Sideways,
    /// Sideways, by keys or by the mouse.
    Mouse,
    Button(Button),
}

/// Makes a game's starting state under one edition of its rules.
#[derive(Clone, Copy)]
pub enum Setup {
    /// From the seed alone.
    Seeded(fn(Seed) -> Box<dyn DynGame>),
    /// From the seed and perhaps a level set, which may be refused.
    WithLevels(fn(Seed, Option<&[u8]>) -> Made),
}

/// A starting state, unless the level set was refused.
pub type Made = Result<Box<dyn DynGame>, BadLevels>;

/// Why a level set cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct BadLevels {
    pub line: usize,
    pub problem: String,
}

/// Any game with its bot, the types erased.
pub trait DynGame: Send + Sync {
    fn tick(&mut self, pad: Pad, events: &mut Events);
    fn status(&self) -> Status;
    fn view(&self) -> Value;
    fn facts(&self) -> &dyn Fact;
    fn look(&self) -> &dyn Look;
    fn ask_bot(&mut self) -> Input;
    fn copy(&self) -> Box<dyn DynGame>;
}

/// Erases a game's type.
pub fn machine<R: Rules + Look>(rules: R) -> Box<dyn DynGame> {
    Box::new(Paired { rules, bot: R::Bot::default() })
}

#[derive(Clone)]
struct Paired<R: Rules> {
    rules: R,
    bot: R::Bot,
}

impl<R: Rules + Look> DynGame for Paired<R> {
    fn tick(&mut self, pad: Pad, events: &mut Events) {
        self.rules.tick(pad, events);
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn view(&self) -> Value {
        self.rules.view()
    }

    fn facts(&self) -> &dyn Fact {
        &self.rules
    }

    fn look(&self) -> &dyn Look {
        &self.rules
    }

    fn ask_bot(&mut self) -> Input {
        self.bot.play(&self.rules)
    }

    fn copy(&self) -> Box<dyn DynGame> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn DynGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// The games that a program knows.
#[derive(Clone, Copy)]
pub struct Registry(pub &'static [&'static GameInfo]);

impl Registry {
    /// The game with this id.
    pub fn game(self, id: &str) -> Option<&'static GameInfo> {
        self.0.iter().copied().find(|game| game.id == id)
    }

    /// Every mode of every game.
    pub fn modes(
        self,
    ) -> impl Iterator<Item = (&'static GameInfo, &'static Mode)> {
        let games = self.0.iter();
        games.flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
    }
}
