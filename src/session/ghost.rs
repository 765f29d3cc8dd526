//! A second run from the same start, shown beside the first. It is a game of
//! its own that only shares the screen, so it cannot affect play.

use std::cmp::Ordering;

use super::{Run, Timeline};
use crate::game::Outcome;
use crate::kit::palette::{BLACK, GREEN, GREY, RED};
use crate::raster::{Canvas, Pen};
use crate::replay::Start;
use crate::sim::{Rect, Time};
use crate::text::quoted;

/// Why two runs cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ghost is from another start: {0}")]
pub struct OtherStart(String);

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

/// How a run stands against its ghost. Positive is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    /// On the same score: how much sooner it got there.
    Ticks(i64),
}

impl Lead {
    /// How `run` stands against `ghost`.
    pub fn of(run: &Run, ghost: &Run) -> Self {
        match i64::from(run.status().score) - i64::from(ghost.status().score) {
            0 => Self::Ticks(
                i64::from(ghost.scored_at()) - i64::from(run.scored_at()),
            ),
            points => Self::Points(points),
        }
    }
}

/// A run to race, which can follow the other to any tick.
pub struct Ghost(Timeline);

impl Ghost {
    /// Makes `timeline` the ghost of `run`, if they start alike.
    pub fn of(run: &Run, mut timeline: Timeline) -> Result<Self, OtherStart> {
        OtherStart::check(run, timeline.now())?;
        timeline.seek(run.tick());
        Ok(Self(timeline))
    }

    /// Its own run.
    pub fn timeline(&self) -> &Timeline {
        &self.0
    }

    /// Goes to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run) {
        self.0.seek(run.tick());
    }

    /// Draws it over the picture of `run`.
    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        draw_race(run, self.0.now(), canvas);
    }
}

/// Draws a ghost's player, while both still play, and who leads, over `run`.
pub fn draw_race(run: &Run, ghost: &Run, canvas: &mut Canvas) {
    if ghost.tick() == run.tick() && run.status().outcome == Outcome::Playing {
        ghost.draw_ghost(canvas);
    }
    let (by, amount) = match Lead::of(run, ghost) {
        Lead::Points(by) => (by, by.abs().to_string()),
        Lead::Ticks(by) => (by, Time(by.unsigned_abs() as u32).seconds() + "s"),
    };
    let (text, ramp) = match by.cmp(&0) {
        Ordering::Greater => (format!("ahead {amount}"), GREEN),
        Ordering::Less => (format!("behind {amount}"), RED),
        Ordering::Equal => ("even".into(), GREY),
    };
    let (at, pen) = (run.mode_ref().game.badge, Pen::new(ramp.light).centred());
    let plate = Rect::around(at.by(0, 3), pen.width(&text).max(54) + 6, 11);
    canvas.rect(plate, BLACK);
    canvas.outline(plate, ramp.dark);
    canvas.text(&text, at, pen);
}
