//! The public API for playing Encore's four games.
//! Everything here is a promise, so it is kept small, and
//! wraps the inner types rather than exposing them.

use std::fmt;
use std::io::{self, Read, Write};

use serde_json::Value;

use crate::engine::game::{
    self, Detail, DynBot, EditionNumber, ModeRef, Motion, Outcome,
};
use crate::engine::raster::Canvas;
use crate::engine::replay::{
    self, LARGEST_NOTES, PLAYER, Source, TickReader, notes_of,
};
use crate::engine::session::{self, Checking, Playback, Run, Stop, Verdict};
use crate::engine::sim::{self, Input, Seed};
use crate::games::{GAMES, breakout};

/// The screen's width in pixels.
pub const WIDTH: usize = sim::WIDTH as usize;
/// The screen's height in pixels.
pub const HEIGHT: usize = sim::HEIGHT as usize;

/// Why something could not be done. Its text names the cause.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// A button of the cabinet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Move left.
    Left = 0,
    /// Move right.
    Right = 1,
    /// Move up.
    Up = 2,
    /// Move down.
    Down = 3,
    /// Shoot, serve or lay ice.
    Fire = 4,
    /// Breakout's cheat for more lives.
    Lives = 5,
    /// Breakout's cheat that puts ball and paddle back home.
    Reset = 6,
    /// Gives up a level of a set that was imported into Breakout.
    Skip = 7,
}

impl Button {
    /// Those that play a mode, cheats aside.
    const PLAYING: [Self; 5] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Fire];

    /// Its name in tapes and traces.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lives => breakout::EXTRA_BUTTONS[0].name,
            Self::Reset => breakout::EXTRA_BUTTONS[1].name,
            Self::Skip => breakout::EXTRA_BUTTONS[2].name,
            _ => sim::Button::ALL[self as usize].name(),
        }
    }
}

impl From<Button> for sim::Button {
    fn from(button: Button) -> Self {
        Self::ALL[button as usize]
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::IDLE.with(button)
    }
}

/// One way to play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mode {
    /// The game's id, for [`Start::new`].
    pub game: &'static str,
    /// The mode's id, likewise.
    pub mode: &'static str,
    /// The number of its newest rules. Each number from 1 up to it can be played.
    pub rules: u32,
}

/// Every mode of every game. Later versions may have more.
pub fn modes() -> Vec<Mode> {
    let listed = |it: ModeRef| Mode {
        game: it.game.id,
        mode: it.mode.id,
        rules: it.newest().0,
    };
    GAMES.modes().map(listed).collect()
}

/// All that decides how a run begins.
#[derive(Clone, Debug)]
pub struct Start(replay::Start);

impl Start {
    /// A mode of a game, under its newest rules. `encore games` lists the ids.
    pub fn new(game: &str, mode: &str, seed: u64) -> Result<Self, Error> {
        let mode_ref = ModeRef::find(GAMES, game, mode).map_err(Error::of)?;
        Ok(Self(mode_ref.start(Seed(seed), None)))
    }

    /// The same start under this edition of the rules. A program that names
    /// one plays the same in every later version.
    #[must_use]
    pub fn with_rules(self, number: u32) -> Self {
        Self(replay::Start { rules: EditionNumber(number), ..self.0 })
    }

    /// The same start on an LBreakout level set, for Breakout's `arcade`.
    #[must_use]
    pub fn with_levels(self, set: &[u8]) -> Self {
        Self(replay::Start { levels: Some(set.into()), ..self.0 })
    }
}

/// A game at some tick. A clone is cheap, and a complete snapshot.
#[derive(Clone)]
pub struct Game(Run);

impl Game {
    /// Tick 0. It fails for unknown rules, or a level set that cannot be used.
    pub fn new(start: &Start) -> Result<Self, Error> {
        Run::new(GAMES, start.0.clone()).map(Self).map_err(Error::of)
    }

    /// Plays one tick, a sixtieth of a second, unless the run is over.
    pub fn step(&mut self, input: Input) {
        self.0.step(input);
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.0.tick()
    }

    /// The input of the last tick.
    pub fn input(&self) -> Input {
        self.0.input()
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.0.status().score
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.0.status().level
    }

    /// Whether the game goes on, or how it ended.
    pub fn outcome(&self) -> Outcome {
        self.0.status().outcome
    }

    /// Whether the game has ended, or has reached the limit of 24 hours.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// All that a player can see: a trace's `state`, without `internal`.
    /// `docs/reference/state.md` lists the fields. Later versions may add more.
    pub fn state(&self) -> Value {
        self.0.state(Detail::Lean)
    }

    /// What happened on the last tick.
    pub fn events(&self) -> Vec<Event> {
        let fresh = self.0.events().fresh().iter();
        fresh.map(|event| Event { kind: event.kind.name }).collect()
    }

    /// The buttons that play its mode, cheats aside.
    pub fn buttons(&self) -> Vec<Button> {
        let played = self.0.edition().controls.buttons();
        let is_played = |&button: &Button| played.contains(&button.into());
        Button::PLAYING.into_iter().filter(is_played).collect()
    }

    /// One of its mode's own bots, to play on from here.
    pub fn bot(&self, skill: Skill) -> Bot {
        let skill = match skill {
            Skill::Novice => Some(game::Skill::Novice),
            Skill::Average => Some(game::Skill::Average),
            Skill::Expert => Some(game::Skill::Expert),
            Skill::Flawless => None,
        };
        Bot(self.0.bot(skill))
    }

    /// Paints the screen into `rgba`, row by row, four bytes a pixel. The art
    /// may change from one version to the next.
    ///
    /// # Panics
    ///
    /// Unless `rgba` has `WIDTH * HEIGHT * 4` bytes.
    pub fn draw(&self, rgba: &mut [u8]) {
        assert_eq!(rgba.len(), WIDTH * HEIGHT * 4, "the frame's length");
        self.0.draw(&mut Canvas::screen(rgba), Motion::Lively);
    }
}

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Its name, as in a trace. Later versions may add kinds.
    pub kind: &'static str,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// With a beginner's reflexes. It sets the bronze medal.
    Novice,
    /// It sets the silver medal.
    Average,
    /// It sets the gold medal.
    Expert,
    /// With no delay and no slips.
    Flawless,
}

/// A built-in player, from [`Game::bot`].
pub struct Bot(DynBot);

impl Bot {
    /// What to hold during the next tick. Ask it once on every tick.
    ///
    /// # Panics
    ///
    /// It may, if `game` is of another mode than the one that made it.
    pub fn play(&mut self, game: &Game) -> Input {
        self.0.play(game.0.sim())
    }
}

/// A game that writes its replay as it is played. The replay's source is `bot`.
pub struct Recorder<W>(session::Recorder<W>);

impl<W: Write> Recorder<W> {
    /// Starts a game, and writes its replay's header to `out`.
    pub fn new(start: &Start, out: W) -> Result<Self, Error> {
        Self::with_player(start, "", out)
    }

    /// The same, with a name for its ghost to show.
    pub fn with_player(
        start: &Start,
        name: &str,
        out: W,
    ) -> Result<Self, Error> {
        if PLAYER.len() + name.len() > LARGEST_NOTES {
            return Err(Error::of(
                "the name is longer than the limit of 1 MiB",
            ));
        }
        let (run, notes) = (Game::new(start)?.0, notes_of(name));
        let recorder = session::Recorder::new(run, Source::Bot, notes, out);
        recorder.map(Self).map_err(Error::of)
    }

    /// Plays and records one tick, unless the run is over. After an error the
    /// replay is good only up to there.
    pub fn step(&mut self, input: Input) -> io::Result<()> {
        self.0.step(input)
    }

    /// A snapshot of the game as it stands.
    pub fn game(&self) -> Game {
        Game(self.0.run().clone())
    }

    /// Writes the result. Without this, the replay is unfinished.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.finish()
    }
}

/// A replay or a tape that is being played, with every tick checked.
pub struct Replay<'a>(Playback<'a>);

impl<'a> Replay<'a> {
    /// Reads as far as tick 0.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self, Error> {
        let reader = TickReader::read(GAMES, source).map_err(Error::of)?;
        Playback::new(GAMES, reader, Checking::On).map(Self).map_err(Error::of)
    }

    /// Plays the next tick, and tells whether there was one. It fails once a
    /// file that is unfinished, damaged or out of sync has no more to give.
    pub fn step(&mut self) -> Result<bool, Error> {
        let played = self.0.advance().is_some();
        match self.0.stop() {
            None | Some(Stop::Finished | Stop::LeftOver(_)) => Ok(played),
            Some(trouble) => Err(Error::of(trouble)),
        }
    }

    /// What the run was started from.
    pub fn start(&self) -> Start {
        Start(self.0.run().start().clone())
    }

    /// A snapshot of the game as it stands.
    pub fn game(&self) -> Game {
        Game(self.0.run().clone())
    }
}

/// Plays a replay through and checks every tick, as `encore verify` does.
pub fn verify(replay: impl Read + Send) -> Verdict {
    session::verify(GAMES, TickReader::read_replay(replay))
}
