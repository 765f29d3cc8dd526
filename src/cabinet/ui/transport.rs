//! The strip along the bottom that shows where a run is and what is held.

use super::LegendPlace;
use crate::cabinet::ui::widgets::QUIET;
use crate::engine::art::hud;
use crate::engine::art::palette::{
    BLACK, GOLD, GREY, ICE, NIGHT, ORANGE, PINK, RED, VIOLET, WHITE,
};
use crate::engine::overlay::draw_pad;
use crate::engine::raster::{Canvas, Color, Pen, Sector};
use crate::engine::session::{Making, Run, Stop, Timeline};
use crate::engine::sim::{Angle, Mark, Point, Rect, SCREEN, Time};

/// The strip. It starts below the player in Encore's games.
const STRIP: Rect = Rect::new(0, 228, SCREEN.w, 12);
/// The timeline, along the strip's top edge.
const TRACK: Rect = Rect::new(0, 228, SCREEN.w, 3);
/// Where a click counts as one on the timeline.
pub const GRIP: Rect = Rect::new(0, 218, SCREEN.w, 22);
const TEXT_Y: i32 = 232;
/// The least distance between the signs of two marks.
const ROOM: i32 = 14;
/// The colour of each kind of mark.
const INKS: [Color; 3] = [GOLD.base, RED.light, PINK.base];

/// Which way time runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Forwards,
    Backwards,
    Held,
}

/// The tick under the mouse.
pub fn tick_at(x: i32, timeline: &Timeline) -> u32 {
    let (x, last) = (x.clamp(0, TRACK.w - 1) as u64, TRACK.w as u64 - 1);
    ((x * u64::from(timeline.ticks()) + last / 2) / last) as u32
}

/// The place of a tick on the timeline.
pub fn x_of(tick: u32, timeline: &Timeline) -> i32 {
    (u64::from(tick) * (TRACK.w as u64 - 1)
        / u64::from(timeline.ticks().max(1))) as i32
}

/// Where the strip has room for a legend.
pub const STRIP_LEGEND: LegendPlace = LegendPlace::Small {
    right: Point::new(268, TEXT_Y),
    ink: ICE.dark,
    ground: NIGHT.deep,
};
/// The same during a count-in.
pub const COUNT_LEGEND: LegendPlace = LegendPlace::Small {
    right: Point::new(314, TEXT_Y - 1),
    ink: BLACK,
    ground: GOLD.light,
};

/// The whole strip, without a timeline.
pub fn draw_strip(canvas: &mut Canvas, run: &Run, flow: Flow, speed: &str) {
    canvas.rect(STRIP, NIGHT.deep);
    let at = Point::new(6, TEXT_Y + 3);
    match flow {
        Flow::Forwards => {
            canvas.pie(at.by(3, 0), 6, Sector::about(Angle::LEFT, 30), WHITE)
        }
        Flow::Backwards => {
            canvas.pie(at.by(-3, 0), 6, Sector::about(Angle::RIGHT, 30), WHITE)
        }
        Flow::Held => [-2, 2].into_iter().for_each(|dx| {
            canvas.rect(Rect::around(at.by(dx, 0), 2, 7), WHITE)
        }),
    }
    let mut x = 14;
    let words = [
        (speed.to_string(), GOLD.base),
        (Time(run.tick()).to_string(), WHITE),
        (format!("tick {}", run.tick()), GREY.base),
    ];
    for (word, ink) in words {
        canvas.text(&word, Point::new(x, TEXT_Y), Pen::new(ink));
        x += QUIET.width(&word) + 7;
    }

    draw_pad(canvas, run);
}

/// The count-in of three beats, in the strip, since the player needs to see the
/// whole field.
pub fn draw_count(canvas: &mut Canvas, left: u32, beat: u32) {
    let width = (left * SCREEN.w as u32 / (3 * beat)) as i32;
    canvas.rect(STRIP, GOLD.dark);
    canvas.rect(Rect { w: width, ..STRIP }, GOLD.base);
    let (at, pen) = (Point::new(6, TEXT_Y - 1), Pen::new(BLACK));
    canvas.text("YOUR TURN IN", at, pen);
    for number in [3, 2, 1] {
        let lamp = Rect::new(146 - 22 * number as i32, 229, 20, 10);
        let lit = left.div_ceil(beat) == number;
        canvas.rect(lamp, if lit { BLACK } else { GOLD.light });
        let pen = Pen::new(if lit { WHITE } else { GOLD.dark }).centred();
        canvas.text(&number.to_string(), lamp.centre().by(0, -3), pen);
    }
}

/// Only the time and the pad, in the corners, where Encore's games have no HUD.
pub fn draw_corners(canvas: &mut Canvas, timeline: &Timeline) {
    let run = timeline.now();
    let time = Time(run.tick()).to_string();
    canvas.rect(Rect::new(0, 231, QUIET.width(&time) + 6, 9), NIGHT.deep);
    canvas.text(&time, Point::new(3, TEXT_Y), Pen::new(WHITE));
    draw_pad(canvas, run);
    canvas.rect(Rect::new(0, 239, x_of(run.tick(), timeline) + 1, 1), ICE.dark);
}

/// How a run was made, unless a person played it fairly: a plate in the corner
/// above the strip.
pub fn draw_making(canvas: &mut Canvas, marks: &Making) {
    if !marks.is_empty() {
        let words = marks.to_string();
        let plate = Rect::new(0, 216, QUIET.width(&words) + 6, 9);
        canvas.rect(plate, ORANGE.base);
        canvas.text(&words, plate.corner().by(3, 1), Pen::new(BLACK));
    }
}

/// Whose run it is: a plate in the other corner.
pub fn draw_owner(canvas: &mut Canvas, name: &str) {
    let words = format!("by {}", hud::fit(name, 96));
    let width = QUIET.width(&words) + 6;
    let plate = Rect::new(SCREEN.w - width, 214, width, 10);
    canvas.rect(plate, VIOLET.light);
    canvas.text(&words, plate.corner().by(3, 1), Pen::new(BLACK));
}

/// The timeline: what has been played, the marks, and the present tick.
pub fn draw_track(canvas: &mut Canvas, timeline: &Timeline) {
    let head = x_of(timeline.now().tick(), timeline);
    canvas.rect(TRACK, NIGHT.light);
    canvas.rect(Rect { w: head, ..TRACK }, ICE.dark);
    // Each mark is a notch in the track. It gets its sign too if that has room,
    // the more important ones first.
    let mut signs: Vec<i32> = Vec::new();
    for mark in Mark::ALL.into_iter().rev() {
        // A few columns at a time, so that a million marks cost no more than a
        // hundred.
        let mut rest = timeline.marks(mark);
        while let Some(&first) = rest.first() {
            let x = x_of(first, timeline);
            if signs.iter().all(|sign| (sign - x).abs() >= ROOM) {
                signs.push(x);
                draw_mark(canvas, mark, Point::new(x, TRACK.y - 3));
            }
            canvas.rect(Rect { x, w: 1, ..TRACK }, INKS[mark as usize]);
            rest =
                &rest[rest.partition_point(|&it| x_of(it, timeline) < x + 3)..];
        }
    }
    match timeline.stop() {
        Some(Stop::Finished) => {}
        Some(_) => canvas.rect(TRACK.part(TRACK.w - 3, -6, 3, 9), RED.base),
        None => {
            canvas.dithered().rect(TRACK.part(TRACK.w - 24, 0, 24, 3), WHITE)
        }
    }
    let knob = Rect::around(Point::new(head, TRACK.y), 3, 7);
    canvas.rect(knob.inset(-1), BLACK);
    canvas.rect(knob, WHITE);
}

/// A flag for a level, a cross for a death, a ring for a cheat.
pub fn draw_mark(canvas: &mut Canvas, mark: Mark, at: Point) {
    let mut draw = |at: Point, ink: Color| match mark {
        Mark::Level => {
            canvas.rect(Rect::new(at.x, at.y - 2, 1, 8), ink);
            canvas.rect(Rect::new(at.x, at.y - 2, 4, 3), ink);
        }
        Mark::Death => [-2, 2]
            .into_iter()
            .for_each(|dx| canvas.line(at.by(-dx, -2), at.by(dx, 2), ink)),
        Mark::Cheat => canvas.ring(at, 2, 1, ink),
    };
    draw(at.by(1, 0), BLACK);
    draw(at, INKS[mark as usize]);
}
