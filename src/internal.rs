//! What the program, the tests and the benchmarks need. It promises nothing.

pub use crate::audio::{Passage, RATE, Sounding, synthesize};
pub use crate::cabinet::{
    BadSettings, Cabinet, Entry, Host, Key, LevelReader, PadButton, Platform,
    Request, Route, RunId, RunIndex, RunWriter, Scale, SeedOrigin, Settings,
    Shown, Signal, Stick, StickAxis, Storage, StoredRun, Table, TouchPad,
    Viewport, daily_seed, draw_pad, draw_race,
};
pub use crate::game::{
    Bot, Controls, Detail, DynBot, DynSim, Edition, GameInfo, Goal, HitShape,
    Look, Medal, Medals, Mode, ModeRef, Motion, Outcome, Player, Ranking,
    Registry, Role, Rules, RulesNumber, Scene, Setup, Skill, SplitBy, Status,
    Tension, View,
};
pub use crate::games::{GAMES, breakout};
pub use crate::kit::palette;
pub use crate::raster::{Canvas, Color, Frame, Sector};
pub use crate::replay::{
    FORMAT, Fault, Header, HeldInput, Notes, Source, Start, Summary,
    TickReader, WholeRun, Writer, code, tape, with_header,
};
pub use crate::search::{Found, Search, Workers};
pub use crate::session::{
    Checking, Draft, Ghost, Health, History, Lead, Merit, Milestone,
    OtherStart, Part, Playback, Recorder, ReplaySource, Rivals, Run,
    SetupError, Splits, Stop, Targets, Timeline, Trail, Verdict, verify,
};
pub use crate::sim::{
    Angle, Button, Direction, EventLog, Events, Fact, Fingerprint, Input,
    LONGEST_RUN, Mark, Pad, Point, Rect, Rng, SCREEN, SECOND, Seed,
};
#[cfg(not(target_family = "wasm"))]
pub use crate::{
    cli::{LevelFile, main},
    files::replay_file,
    output::{Destination, Existing},
    store::{DataFolder, RunFile},
};
