//! What is told of a game: its modes, and each mode's editions.

use std::fmt;

use super::{
    Controls, DynBot, DynGame, ExtraButton, Game, Lesson, LevelFormat, Medals,
    Skill, SplitBy, StartOnLevels,
};
use crate::engine::sim::music::Tune;
use crate::engine::sim::{HEIGHT, Point, Seed, Time, WIDTH};
use crate::engine::sorting::sort_by_key;
use crate::engine::text::counted;

/// A game's name, its modes and its music. Start from [`of`](Self::of) or
/// [`new`](Self::new) and set only what differs, as in
/// `GameInfo { loudness: 80, ..GameInfo::of::<Snake>("snake", "Snake") }`. Later
/// versions may add fields.
pub struct GameInfo {
    /// Its name in files and commands: up to 16 small letters, digits and
    /// hyphens. Replays hold it, so it must never change.
    pub id: &'static str,
    /// Its name for people, in ASCII.
    pub title: &'static str,
    /// The ways to play it. The first is the one that is meant when none is named.
    pub modes: &'static [Mode],
    /// The id of the mode that the menu offers first, if not the first.
    pub deepest: Option<&'static str>,
    /// The top middle of the line that says who leads a race with a ghost.
    pub badge: Point,
    /// The top middle of the tag that says that a run is slowed.
    pub speed_tag: Point,
    /// Its music.
    pub tune: Option<&'static Tune>,
    /// The music for bosses and late stages, as its [`Mood`](super::Mood) says.
    pub late_tune: Option<&'static Tune>,
    /// Its sound's share of the full height, in percent, so that all games can
    /// be equally loud.
    pub loudness: u8,
    /// Whether [`Game::draw`] shows the result once the game has ended. If not,
    /// a card with the result is laid over its last picture.
    pub draws_its_end: bool,
    /// Whether [`Game::draw`] paints every pixel, so that the screen need not be
    /// cleared for it. That saves a few microseconds.
    pub fills_the_screen: bool,
    /// Up to three buttons besides the arrows and `fire`.
    pub extra_buttons: &'static [ExtraButton],
    /// Its kind of level file, if players can make levels for it.
    pub level_format: Option<&'static LevelFormat>,
}

impl GameInfo {
    /// A game with one mode, `classic`, which is played by the rules of `G`.
    pub const fn of<G: Game + Clone>(
        id: &'static str,
        title: &'static str,
    ) -> Self {
        let modes =
            const { &[Mode::new("classic", const { &[Edition::of::<G>()] })] };
        Self::new(id, title, modes)
    }

    /// A game with these modes.
    pub const fn new(
        id: &'static str,
        title: &'static str,
        modes: &'static [Mode],
    ) -> Self {
        Self {
            id,
            title,
            modes,
            deepest: None,
            badge: Point::new(WIDTH / 2, 3),
            speed_tag: Point::new(WIDTH - 24, HEIGHT - 9),
            tune: None,
            late_tune: None,
            loudness: 100,
            draws_its_end: false,
            fills_the_screen: false,
            extra_buttons: &[],
            level_format: None,
        }
    }

    /// Its modes as a player is offered them: the deepest first.
    #[doc(hidden)]
    pub fn offered(&self) -> Vec<&'static Mode> {
        let mut modes = Vec::from_iter(self.modes);
        sort_by_key(&mut modes, |it| Some(it.id) != self.deepest);
        modes
    }
}

/// One way to play a game. Start from [`new`](Self::new), and set what differs.
pub struct Mode {
    /// Its name, spelt as a [game's id](GameInfo::id) is.
    pub id: &'static str,
    /// One line about it, for the menu.
    pub blurb: &'static str,
    /// The program that plays it, as `Some(DynBot::of::<MyBot>)`. Without one,
    /// `record --bot` and `solve` use a bot that tries moves at random.
    pub bot: Option<fn(Option<Skill>, Seed) -> DynBot>,
    /// Where two runs are compared, part by part.
    pub splits: SplitBy,
    /// Every edition that was ever released, from number 1.
    pub editions: &'static [Edition],
}

impl Mode {
    /// A mode that is split at each level, and has no bot of its own.
    pub const fn new(id: &'static str, editions: &'static [Edition]) -> Self {
        Self {
            id,
            blurb: "",
            bot: None,
            splits: SplitBy::levels(1, |n| format!("level {n}")),
            editions,
        }
    }
}

/// A mode's rules as one release had them, and what goes with them. Start from
/// [`of`](Self::of) or [`new`](Self::new), and set what differs.
pub struct Edition {
    /// Makes the state of tick 0.
    pub start: fn(Seed) -> Box<dyn DynGame>,
    /// The same on a level file, if it takes one.
    pub start_on_levels: Option<StartOnLevels>,
    /// What makes one run better than another.
    pub ranking: Ranking,
    /// What its medals take.
    pub medals: Medals,
    /// The buttons that play it. They are shown before the first tick, become
    /// the touch controls, and are all that a search tries.
    pub controls: &'static Controls,
    /// A replay or a code of it, from `include_bytes!`, to play in the menu.
    /// Without one the mode's bot plays there, or else random presses do.
    pub demo: Option<&'static [u8]>,
    /// Up to three moments of that demo, which teach how to play.
    pub lessons: &'static [Lesson],
}

impl Edition {
    /// The rules of `G`, from [`Game::start`], ranked by score.
    pub const fn of<G: Game + Clone>() -> Self {
        Self::new(|seed| Box::new(G::start(seed)))
    }

    /// The same with a start of its own, so that one type can serve several
    /// modes: `Edition::new(|seed| Box::new(Snake::with_pace(4, seed)))`.
    pub const fn new(start: fn(Seed) -> Box<dyn DynGame>) -> Self {
        Self {
            start,
            start_on_levels: None,
            ranking: Ranking::Score,
            medals: Medals::Without,
            controls: &Controls::USUAL,
            demo: None,
            lessons: &[],
        }
    }
}

/// The number of an edition, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditionNumber(pub u32);

impl fmt::Display for EditionNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What makes one run better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The higher score.
    Score,
    /// The higher level. The game gives that as its score too.
    Level,
    /// The fewer ticks to win. The score says how far the player has got.
    Time,
}

#[doc(hidden)]
impl Ranking {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["score", "level", "time"][self as usize]
    }

    /// So many points, levels or ticks, with their unit.
    pub fn spell_gap(self, amount: u32) -> String {
        match self {
            Self::Score => counted(amount, "point"),
            Self::Level => counted(amount, "level"),
            Self::Time => self.spell(amount),
        }
    }

    /// A score, a level or a count of ticks, in words.
    pub fn spell(self, amount: u32) -> String {
        match self {
            Self::Score => amount.to_string(),
            Self::Level => format!("level {amount}"),
            Self::Time => Time(amount).seconds() + " s",
        }
    }
}

/// A mode, with the game that it belongs to.
#[derive(Clone, Copy)]
pub struct ModeRef {
    /// The game.
    pub game: &'static GameInfo,
    /// One of its modes.
    pub mode: &'static Mode,
}

impl ModeRef {
    /// The number of its newest edition.
    pub fn newest(self) -> EditionNumber {
        EditionNumber(self.mode.editions.len() as u32)
    }

    /// An edition. This is the one place where a rules number matters.
    pub fn edition(self, number: EditionNumber) -> Option<&'static Edition> {
        self.mode.editions.get((number.0 as usize).checked_sub(1)?)
    }
}
