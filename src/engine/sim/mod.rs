//! What a simulation is made of. All of it is integers, so that a run plays
//! out the same on every processor.

mod angle;
mod curve;
mod event;
mod facts;
mod fixed;
mod geometry;
mod input;
mod mix;
pub mod music;
mod rng;
pub mod sound;
mod state;
mod time;
mod walk;

pub use crate::__facts as facts;
pub use angle::Angle;
pub use curve::{Curve, Progress};
pub use event::{Event, EventKind, EventLog, Events, Mark};
pub use facts::{Fact, Feed, Fingerprint, Hashed};
pub use fixed::{Fx, Hitbox, Vec2, root};
pub use geometry::{Cell, Direction, HEIGHT, Point, Rect, SCREEN, WIDTH};
pub use input::{Button, Buttons, Input, Pad, Pointer};
pub use mix::mix;
pub use rng::{Rng, Roll, Seed};
pub use state::{State, json_of};
pub use time::{LONGEST_RUN, SECOND, Time, Timer};
