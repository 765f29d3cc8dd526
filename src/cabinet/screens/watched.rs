//! The run that the viewer shows, with its ghost.

use crate::session::{Ghost, Run, Timeline};

/// A replay and perhaps a ghost, which move as one.
pub struct Watched {
    pub timeline: Timeline,
    pub ghost: Option<Box<Ghost>>,
}

impl Watched {
    /// The replay's run at the present tick.
    pub fn run(&self) -> &Run {
        self.timeline.now()
    }

    /// Indexes a slice towards `tick`, and tells whether that is within reach.
    pub fn approach(&mut self, tick: u32) -> bool {
        let near = self.timeline.approach(tick);
        let known = tick.min(self.timeline.ticks());
        self.ghost.as_mut().is_none_or(|it| it.approach(known)) && near
    }

    /// Goes to `tick` if it is within reach, and tells whether it was.
    pub fn try_seek(&mut self, tick: u32) -> bool {
        let near = self.approach(tick);
        if near {
            self.timeline.seek(tick);
            if let Some(ghost) = &mut self.ghost {
                ghost.follow(self.timeline.now());
            }
        }
        near
    }

    /// The same files as they are now, at tick 0.
    pub fn reopened(&self) -> Result<Self, Box<dyn std::error::Error>> {
        let timeline = self.timeline.reopened()?;
        let ghost = match &self.ghost {
            Some(it) => Some(
                Ghost::of(timeline.now(), it.timeline().reopened()?)?.into(),
            ),
            None => None,
        };
        Ok(Self { timeline, ghost })
    }
}
