//! What a game is: one trait, [`Game`], and static data about its modes.
//!
//! A game turns input into state and events, and those into a picture.
//! Recording, seeking, ghosts, scores and exports are built on that alone, so a
//! game gets them all without knowing that they exist.
mod bot;
mod conductor;
mod contract;
mod controls;
mod erased;
mod human;
mod info;
mod lesson;
mod levels;
mod lint;
mod medal;
mod monkey;
mod mood;
mod object;
mod registry;
mod scene;
mod scout;
mod sim;
mod skill;
mod split_by;
mod status;
mod view;

pub use bot::{Bot, DynBot};
pub use conductor::Conductor;
pub use contract::Game;
pub use controls::{Controls, ExtraButton, Hint, KeyCaps, Keys};
pub use erased::{DynGame, DynSim};
pub use human::Human;
pub use info::{Edition, EditionNumber, GameInfo, Mode, ModeRef, Ranking};
pub use lesson::Lesson;
pub use levels::{
    LevelFormat, LevelReport, LevelReview, OnLevels, StartOnLevels,
};
pub use lint::{is_in_ids, lint};
pub use medal::{Medal, Medals};
pub use monkey::Monkey;
pub use mood::{Mood, Tension};
pub use object::{Gauge, HitShape, Object, Role};
pub use registry::{ButtonNames, Registry};
pub use scene::{Gain, Headline, Motion, Scene};
pub use scout::Scout;
pub use sim::Sim;
pub use skill::{Handicap, Skill, foresight};
pub use split_by::{Counted, SplitBy};
pub use status::{Outcome, Status};
pub use view::{Detail, Moving};
