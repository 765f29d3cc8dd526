//! Things that happen. Rules emit events; effects, sound and the timeline's
//! marks are made from them, and nothing flows back.

use super::sound::Note;
use super::{Point, SECOND};

/// How the replay viewer's timeline shows an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Level,
    Death,
    /// It also marks the whole run as cheated.
    Cheat,
}

impl Mark {
    /// All of them, the most important last.
    pub const ALL: [Self; 3] = [Self::Level, Self::Death, Self::Cheat];
}

/// A kind of event. Each game declares its own as statics.
#[derive(Debug)]
pub struct EventKind {
    /// Its name in a trace.
    pub name: &'static str,
    pub mark: Option<Mark>,
    /// What it sounds like.
    pub cue: &'static [Note],
}

impl EventKind {
    /// A kind that leaves no mark on the timeline.
    pub const fn new(name: &'static str, cue: &'static [Note]) -> Self {
        Self { name, mark: None, cue }
    }

    /// The same kind, marked on the timeline.
    pub const fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: &'static EventKind,
    pub tick: u32,
    /// Where on the screen.
    pub at: Point,
    /// A detail whose meaning the kind gives, such as points or a colour.
    pub value: u32,
}

impl Event {
    /// Whether it is of this kind.
    pub fn is(&self, kind: &'static EventKind) -> bool {
        std::ptr::eq(self.kind, kind)
    }
}

/// The events of the last three seconds, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Events {
    tick: u32,
    recent: Vec<Event>,
}

impl Events {
    /// How long an event is kept, and so the longest effect or sound.
    pub const MEMORY: u32 = 3 * SECOND;

    /// Moves on to the next tick and forgets what is too old.
    pub fn next_tick(&mut self) {
        self.tick += 1;
        let old = |event: &Event| self.tick - event.tick >= Self::MEMORY;
        if self.recent.first().is_some_and(old) {
            self.recent.drain(..self.recent.partition_point(old));
        }
    }

    /// Notes that something happened on this tick.
    pub fn emit(&mut self, kind: &'static EventKind, at: Point) {
        self.emit_with(kind, at, 0);
    }

    /// Like [`emit`](Self::emit), with a detail.
    pub fn emit_with(
        &mut self,
        kind: &'static EventKind,
        at: Point,
        value: u32,
    ) {
        self.recent.push(Event { kind, tick: self.tick, at, value });
    }

    /// The present tick.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// All that is remembered.
    pub fn recent(&self) -> &[Event] {
        &self.recent
    }

    /// The events of the present tick.
    pub fn fresh(&self) -> &[Event] {
        let older = self.recent.iter().rposition(|e| e.tick < self.tick);
        &self.recent[older.map_or(0, |last| last + 1)..]
    }
}
