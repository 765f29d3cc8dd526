//! Make a game of your own.
//!
//! Write a [`Game`]: a state, a tick and a picture. Name it in a [`GameInfo`], and
//! hand that to [`run`]. It then has all that Encore's games have: the window,
//! recording, rewinding, ghosts, scores, exports and a page for phones.
//!
//! ```no_run
//! use encore::make::geometry::{Point, Rect};
//! use encore::make::{Canvas, Color, Events, Game, GameInfo, Outcome};
//! use encore::make::{Pad, Scene, Seed, Status};
//!
//! #[derive(Clone, serde::Serialize)]
//! struct Dot(Point);
//!
//! impl Game for Dot {
//!     fn start(_: Seed) -> Self { Self(Point::new(160, 120)) }
//!     fn tick(&mut self, pad: Pad, _: &mut Events) { self.0 += pad.held.stick() }
//!     fn draw(&self, _: &Scene, canvas: &mut Canvas) {
//!         canvas.rect(Rect::around(self.0, 8, 8), Color::hex(0xffd02c));
//!     }
//!     fn status(&self) -> Status {
//!         Status { score: 0, level: 1, outcome: Outcome::Playing }
//!     }
//! }
//!
//! static DOT: GameInfo = GameInfo::of::<Dot>("dot", "Dot");
//!
//! fn main() -> std::process::ExitCode { encore::make::run(&DOT) }
//! ```
//!
//! The guide, `docs/make-a-game.md`, builds Snake step by step.

pub use crate::engine::game::{Game, GameInfo, Outcome, Scene, Status};
pub use crate::engine::raster::{Canvas, Color};
pub use crate::engine::sim::{
    Button, Buttons, Event, EventKind, Events, Mark, Pad, Rng, SECOND, Seed,
    Timer,
};
#[cfg(not(target_family = "wasm"))]
pub use crate::hosts::check;
pub use crate::hosts::run;

pub mod geometry {
    //! Places and sizes, and the arithmetic that is the same on every computer.
    //!
    //! [`Point`] and [`Rect`] are in whole pixels, from the top left. [`Cell`] and
    //! [`Direction`] serve a grid. For what moves by less than a pixel a tick there are
    //! [`Fx`], a fixed-point length, [`Vec2`], a pair of those, and [`Hitbox`].

    pub use crate::engine::sim::{
        Angle, Cell, Curve, Direction, Fx, HEIGHT, Hitbox, Point, Progress,
        Rect, Roll, SCREEN, Vec2, WIDTH, mix, root,
    };
}

pub mod art {
    //! Text, sprites, the palette and ready-made effects, to paint on a
    //! [`Canvas`](super::Canvas).

    pub use crate::engine::art::{effects, hud, palette};
    pub use crate::engine::game::{Gain, Headline, KeyCaps, Motion};
    pub use crate::engine::raster::{Align, Pen, Pose, Ramp, Sector, Sprite};
    pub use crate::engine::sim::Time;
}

pub mod sound {
    //! Sounds and music, written as notes.
    //!
    //! A sound belongs to a kind of event, and plays when the game emits one:
    //!
    //! ```
    //! use encore::make::EventKind;
    //! use encore::make::sound::square;
    //!
    //! // Two notes, each a pitch and a number of ticks.
    //! static COIN: EventKind = EventKind::new("coin", &[square(83, 4), square(88, 9)]);
    //! ```
    //!
    //! A [`Tune`] goes in the game's [`GameInfo`](super::GameInfo).

    pub use crate::engine::game::{Mood, Tension};
    pub use crate::engine::sim::music::{Bar, Drum, Step, Tone, Tune, notes};
    pub use crate::engine::sim::sound::{Note, Wave, noise, square, triangle};
}

pub mod modes {
    //! A game's modes, and each mode's controls, ranking, medals and editions.

    pub use crate::engine::game::{
        Controls, DynGame, Edition, ExtraButton, Hint, Keys, Lesson, Medals,
        Mode, Ranking, Registry, SplitBy,
    };
}

pub mod bots {
    //! Programs that play a game, and the objects that a game shows to them.

    pub use crate::engine::game::{
        Bot, DynBot, Gauge, HitShape, Moving, Object, Role, Skill, foresight,
    };
    pub use crate::engine::sim::Input;
}

pub mod levels {
    //! A game's own kind of level file, if players can make levels for it.
    //!
    //! Give the [`GameInfo`](super::GameInfo) a [`LevelFormat`], and each edition that
    //! takes such a file a [`StartOnLevels`].

    pub use crate::engine::game::{
        LevelFormat, LevelReport, LevelReview, OnLevels, StartOnLevels,
    };
    pub use crate::engine::text::{decode, lines, quoted};
}

pub mod facts {
    //! Fingerprints without serde. Most games need nothing from here.
    //!
    //! A state that derives `Serialize` has a fingerprint already. Listing its facts by
    //! hand is several times as quick, and lets a later edition add a field without
    //! changing the fingerprints of the earlier ones.

    #[doc(inline)]
    pub use crate::__facts as facts;
    pub use crate::engine::sim::{Fact, Feed, Hashed, State};
}
