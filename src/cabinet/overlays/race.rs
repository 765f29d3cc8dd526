//! A ghost, and who leads.

use std::cmp::Ordering;

use crate::game::Outcome;
use crate::kit::palette::{BLACK, GREEN, GREY, RED, Ramp};
use crate::raster::{Canvas, Pen};
use crate::session::{Lead, Run};
use crate::sim::{Rect, Time};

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
    draw_badge(run, &text, ramp, canvas);
}

/// Draws a word where the game keeps room for one.
pub fn draw_badge(run: &Run, text: &str, ramp: Ramp, canvas: &mut Canvas) {
    let (at, pen) = (run.mode_ref().game.badge, Pen::new(ramp.light).centred());
    let plate = Rect::around(at.by(0, 3), pen.width(text).max(54) + 6, 11);
    canvas.rect(plate, BLACK);
    canvas.outline(plate, ramp.dark);
    canvas.text(text, at, pen);
}
