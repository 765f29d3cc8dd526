//! A second run from the same start, shown beside the first. It is a game of
//! its own that only shares the screen, so it cannot affect play.

use super::{Run, Timeline};
use crate::replay::Start;
use crate::text::quoted;

/// Why two runs cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ghost is from another start: {0}")]
pub struct OtherStart(pub String);

impl OtherStart {
    /// Refuses a ghost that does not start as `run` does.
    pub fn check(run: &Run, ghost: &Run) -> Result<(), Self> {
        let (ours, its) = (run.start(), ghost.start());
        let name =
            |start: &Start| quoted(&format!("{} {}", start.game, start.mode));
        Err(Self(if (&ours.game, &ours.mode) != (&its.game, &its.mode) {
            format!("it plays {}, not {}", name(its), name(ours))
        } else if ours.seed != its.seed {
            format!("its seed is {}, not {}", its.seed, ours.seed)
        } else if ours.rules != its.rules {
            format!("its rules are {}, not {}", its.rules, ours.rules)
        } else if ours.levels != its.levels {
            "its level set differs".into()
        } else {
            return Ok(());
        }))
    }
}

/// A run to race, which can follow the other to any tick.
pub struct Ghost {
    timeline: Timeline,
    /// Whether its trouble has been told.
    told: bool,
}

impl Ghost {
    /// Makes `timeline` the ghost of `run`, if they start alike.
    pub fn of(run: &Run, mut timeline: Timeline) -> Result<Self, OtherStart> {
        OtherStart::check(run, timeline.now())?;
        timeline.seek(run.tick());
        Ok(Self { timeline, told: false })
    }

    /// Its own run.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Its run, as far as it has followed.
    pub fn run(&self) -> &Run {
        self.timeline.now()
    }

    /// Indexes a slice towards `tick`, and tells whether it can follow there
    /// at once.
    pub fn approach(&mut self, tick: u32) -> bool {
        self.timeline.approach(tick)
    }

    /// Why it has stopped before its run's end, the first time that it is asked.
    pub fn news(&mut self) -> Option<String> {
        let untold = !self.told && self.timeline.is_at_end();
        self.told |= untold;
        untold.then(|| self.timeline.trouble())?
    }

    /// Goes to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run) {
        self.timeline.seek(run.tick());
    }
}
