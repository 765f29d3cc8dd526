//! Which ticks of a run are exported, and the walk through them.

use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};

use crate::session::{Playback, Run, Stop};
use crate::sim::Time;

/// How many pixels of a picture make one of the game, along each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(u8);

impl Scale {
    pub const ONE: Self = Self(1);
    /// Large enough for a window or a video to look sharp.
    pub const SCREEN: Self = Self(3);
    pub const LARGEST: Self = Self(12);

    /// The scale, if it is within the limits.
    pub fn new(times: u8) -> Option<Self> {
        (1..=Self::LARGEST.0).contains(&times).then_some(Self(times))
    }

    /// The number.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let scale = text.parse().ok().and_then(Self::new);
        scale.ok_or("give a whole number from 1 to 12")
    }
}

/// A range of ticks, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub every: NonZeroU32,
}

impl Clip {
    /// Its first tick. Tick 0 comes before the first frame.
    pub fn first(self) -> u32 {
        self.from.unwrap_or(self.to.unwrap_or(1).min(1))
    }

    /// Whether `tick` is one of its frames.
    pub fn shows(self, tick: u32) -> bool {
        (self.first()..=self.to.unwrap_or(u32::MAX)).contains(&tick)
            && (tick - self.first()) % self.every == 0
    }
}

/// A playback that is being exported.
pub struct Film<'a, 'r> {
    pub playback: &'a mut Playback<'r>,
    pub clip: Clip,
    /// Set from outside to abandon the export.
    pub interrupted: &'a AtomicBool,
}

impl Film<'_, '_> {
    /// Plays on to `tick`, and gives the run there unless it ends sooner.
    pub fn reach(&mut self, tick: u32) -> Result<Option<&Run>> {
        while self.playback.run().tick() < tick {
            if self.interrupted.load(Ordering::Relaxed) {
                bail!("interrupted; nothing was written");
            }
            if self.playback.advance().is_none() {
                break;
            }
        }
        if let Some(Stop::Desync(desync)) = self.playback.stop() {
            return Err(desync.clone().into());
        }
        Ok(Some(self.playback.run()).filter(|run| run.tick() == tick))
    }

    /// Like [`reach`](Self::reach), for a tick that the run must have.
    pub fn demand(&mut self, tick: u32) -> Result<&Run> {
        if self.reach(tick)?.is_none() {
            let last = self.playback.run().tick();
            bail!(
                "there is no tick {tick}: the run ends at {last} ({})",
                Time(last)
            );
        }
        Ok(self.playback.run())
    }

    /// Calls `visit` with each of the clip's frames.
    pub fn each(
        &mut self,
        mut visit: impl FnMut(&Run) -> Result<()>,
    ) -> Result<()> {
        let clip = self.clip;
        self.demand(clip.first())?;
        for tick in clip.first()..=clip.to.unwrap_or(u32::MAX) {
            match self.reach(tick)? {
                Some(run) if clip.shows(tick) => visit(run)?,
                Some(_) => {}
                None => break,
            }
        }
        Ok(())
    }
}
