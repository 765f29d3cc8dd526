//! What the program, the tests and the benchmarks need. It promises nothing.

pub use crate::cabinet::host::{Host, LevelFile, Request, Storage, StoredRun};
pub use crate::cabinet::input::{
    Device, Dragging, Gamepads, Key, Keyboard, PadButton, Platform, Shortcut,
    Signal, Stroke,
};
pub use crate::cabinet::machine::Cabinet;
pub use crate::cabinet::runs::{RunIndex, Table};
pub use crate::cabinet::screens::{Route, SeedOrigin};
pub use crate::cabinet::settings::{BadSettings, Settings};
pub use crate::cabinet::ui::{Answer, Control, ControlKind, Panel};
pub use crate::engine::audio::{Passage, Sounding, synthesize};
pub use crate::engine::game::{
    Bot, Detail, DynSim, Edition, EditionNumber, Game, GameInfo, Handicap,
    HitShape, Human, LevelFormat, Medal, Medals, Mode, ModeRef, Motion, Object,
    Outcome, Ranking, Registry, Role, Scene, Skill, Status, Tension, lint,
};
pub use crate::engine::overlay::{GHOST_COLOURS, draw_race};
pub use crate::engine::raster::{Canvas, Color, Frame, Scale, Sector};
pub use crate::engine::replay::{
    Document, Fault, Form, Header, HeldInput, Notes, Source, Start, Summary,
    TickReader, WholeRun, Writer, base62, code, only_post, tape, with_header,
};
pub use crate::engine::search::{Solver, Workers};
pub use crate::engine::session::job::at_once;
pub use crate::engine::session::message::Message;
pub use crate::engine::session::{
    BlackBox, Checking, Draft, Ghost, Health, Lead, Merit, Part, Playback,
    Recorder, ReplaySource, Rivals, Run, RunId, RunWriter, SetupError, Shown,
    Splits, Stop, Targets, Timeline, Verdict, verify,
};
pub use crate::engine::sim::{
    Button, Direction, EventLog, Events, Fingerprint, Input, LONGEST_RUN, Mark,
    Pad, Point, Rect, Rng, SCREEN, SECOND, Seed, Time,
};
pub use crate::games::{GAMES, breakout};
#[cfg(not(target_family = "wasm"))]
pub use crate::hosts::{
    check::Goldens,
    store::{DataFolder, RunFile, rescue},
    system::files::replay_file,
    system::output::{Destination, Existing},
};
