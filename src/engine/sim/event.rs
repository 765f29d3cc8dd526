//! Things that happen. Rules emit events; effects, sound and the timeline's
//! marks are made from them, and nothing flows back.

use super::sound::Note;
use super::{Point, SECOND};

/// A sound climbs an octave, and then starts again.
const RUNGS: u8 = 8;

/// How the replay viewer's timeline shows an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A new level begins.
    Level,
    /// A life is lost. A search avoids these.
    Death,
    /// It also marks the whole run as cheated, which a replay states. So which
    /// events have this mark decides released runs.
    Cheat,
}

impl Mark {
    /// All of them, the most important last.
    pub const ALL: [Self; 3] = [Self::Level, Self::Death, Self::Cheat];
}

/// A kind of event, with its sound. Declare each as a `static`, emit it in `tick`,
/// and look for it in `draw` with [`Scene::all`](crate::make::Scene::all).
#[derive(Debug, PartialEq, Eq)]
pub struct EventKind {
    /// Its name in a trace.
    pub name: &'static str,
    /// How the viewer's timeline shows it, if at all.
    pub mark: Option<Mark>,
    /// Whether its sound climbs the scale.
    pub climbs: bool,
    /// What it sounds like.
    pub cue: &'static [Note],
}

impl EventKind {
    /// A kind with a name and a sound, which is `&[]` for none. A sound is cut
    /// off after three seconds.
    pub const fn new(name: &'static str, cue: &'static [Note]) -> Self {
        Self { name, mark: None, climbs: false, cue }
    }

    /// The same kind, as one whose sound climbs the scale.
    pub const fn climbing(self) -> Self {
        Self { climbs: true, ..self }
    }

    /// The same kind, marked on the timeline.
    pub const fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// What happened.
    pub kind: &'static EventKind,
    /// When.
    pub tick: u32,
    /// Where on the screen.
    pub at: Point,
    /// A detail whose meaning the kind gives, such as points or a colour.
    pub value: u32,
    /// How many steps up the scale it sounds.
    pub rung: u8,
}

impl Event {
    /// Whether it is of this kind.
    pub fn is(&self, kind: &'static EventKind) -> bool {
        // A kind that is a `const` has no one address.
        self.kind == kind
    }
}

/// Where the rules report what happens on one tick.
pub struct Events<'a> {
    tick: u32,
    log: Option<&'a mut EventLog>,
}

impl<'a> Events<'a> {
    /// For the events of `tick`. Without a log they go nowhere.
    #[doc(hidden)]
    pub fn on(tick: u32, mut log: Option<&'a mut EventLog>) -> Self {
        if let Some(log) = &mut log {
            log.move_to(tick);
        }
        Self { tick, log }
    }

    /// Notes that something happened at a place on the screen. Its sound plays,
    /// and `draw` can see it for the next three seconds.
    pub fn emit(&mut self, kind: &'static EventKind, at: Point) {
        self.emit_with(kind, at, 0);
    }

    /// Like [`emit`](Self::emit), with a number that `draw` can read as the event's
    /// [`value`](Event::value), such as the points that it brought.
    pub fn emit_with(
        &mut self,
        kind: &'static EventKind,
        at: Point,
        value: u32,
    ) {
        if let Some(log) = &mut self.log {
            log.recent.push(Event {
                kind,
                tick: self.tick,
                at,
                value,
                rung: 0,
            });
        }
    }

    /// The tick that is being played.
    pub fn tick(&self) -> u32 {
        self.tick
    }
}

/// The events of the last three seconds, oldest first.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    recent: Vec<Event>,
    /// How many of them are from before the present tick.
    older: usize,
}

impl EventLog {
    /// How long an event is kept, and so the longest effect or sound.
    pub const MEMORY: u32 = 3 * SECOND;

    /// Moves on to `tick`, and forgets what is too old.
    fn move_to(&mut self, tick: u32) {
        let old = |event: &Event| tick - event.tick >= Self::MEMORY;
        if self.recent.first().is_some_and(old) {
            self.recent.drain(..self.recent.partition_point(old));
        }
        self.older = self.recent.len();
    }

    /// Gives this tick's climbing events their rungs: by the chain, or without one
    /// a step above the last of their kind, if that was within a second.
    pub(crate) fn pitch(&mut self, chain: impl Fn() -> Option<u32>) {
        for n in self.older..self.recent.len() {
            let (earlier, later) = self.recent.split_at_mut(n);
            let event = &mut later[0];
            if event.kind.climbs {
                let last = earlier.iter().rfind(|it| it.is(event.kind));
                let last = last.filter(|it| event.tick - it.tick <= SECOND);
                let streak = last.map_or(0, |it| it.rung + 1);
                event.rung = chain()
                    .map_or(streak, |it| it.saturating_sub(1) as u8)
                    % RUNGS;
            }
        }
    }

    /// All that is remembered.
    pub fn recent(&self) -> &[Event] {
        &self.recent
    }

    /// The events of the present tick.
    pub fn fresh(&self) -> &[Event] {
        &self.recent[self.older..]
    }
}
