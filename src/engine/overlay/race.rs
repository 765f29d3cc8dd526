//! The ghosts, and who leads.

use crate::engine::art::hud;
use crate::engine::art::palette::{
    BLACK, BLUE, GOLD, GREEN, GREY, ICE, ORANGE, PINK, RED, Ramp, TEAL, VIOLET,
};
use crate::engine::game::{Motion, Outcome};
use crate::engine::raster::{Canvas, Color, Pen};
use crate::engine::replay::FULL_SPEED;
use crate::engine::session::{Lead, MOST_GHOSTS, Racer, Run};
use crate::engine::sim::{Point, Rect, SCREEN, Time};
use crate::engine::text::ordinal;

/// Each ghost's shadow and colour. The colours stay apart without red-green
/// vision, and the first few most of all.
pub const GHOST_COLOURS: [[Color; 2]; MOST_GHOSTS] = [
    [VIOLET.dark, VIOLET.base],
    [ORANGE.dark, ORANGE.base],
    [ICE.dark, ICE.base],
    [GOLD.dark, GOLD.light],
    [PINK.dark, PINK.base],
    [TEAL.dark, TEAL.light],
    [RED.dark, RED.light],
    [BLUE.dark, BLUE.light],
];
/// The height of what games have along the top, which no name may cover.
const TOP_BAR: i32 = 14;

/// Draws the ghosts, and who leads, over the picture of `run`, which was drawn
/// with this `motion`. Its player and its threats stay on top.
pub fn draw_race(
    run: &Run,
    racers: &[Racer],
    motion: Motion,
    canvas: &mut Canvas,
) {
    draw_ghosts(run, racers, canvas);
    draw_lead(run, racers, canvas);
    if !racers.is_empty() && run.status().outcome == Outcome::Playing {
        run.game().draw_actors(&run.scene(motion), canvas);
    }
}

/// Draws the speed of a run that was slowed, where the game keeps room for it.
pub fn draw_speed(run: &Run, speed: u8, canvas: &mut Canvas) {
    draw_speed_at(run.mode_ref().game.speed_tag, speed, canvas);
}

/// The same, with its top middle `at` a place.
pub fn draw_speed_at(at: Point, speed: u8, canvas: &mut Canvas) {
    if speed != FULL_SPEED {
        canvas.rect(Rect::around(at.by(0, 3), 21, 9), ICE.base);
        canvas.text(&format!("{speed}%"), at, Pen::new(BLACK).centred());
    }
}

fn draw_lead(run: &Run, racers: &[Racer], canvas: &mut Canvas) {
    let leads = racers.iter().map(|it| it.lead);
    let Some(least) = leads.clone().min_by_key(|it| it.size()) else { return };
    let place = 1 + leads.filter(|it| it.size() < 0).count() as u32;
    let (word, ramp) = match least.size() {
        1.. => ("ahead", GREEN),
        0 => return draw_badge(run, "even", GREY, canvas),
        ..0 => ("behind", RED),
    };
    let text = match (racers.len(), amount(least)) {
        (1, by) => format!("{word} {by}"),
        (_, by) if by.is_empty() => ordinal(place),
        (_, by) => format!("{} by {by}", ordinal(place)),
    };
    draw_badge(run, text.trim_end(), ramp, canvas);
}

/// The size of a lead, without its sign.
pub fn amount(lead: Lead) -> String {
    match lead {
        Lead::Points(by) => by.abs().to_string(),
        Lead::Ticks(by) => Time(by.unsigned_abs() as u32).seconds() + "s",
        Lead::Clear => String::new(),
    }
}

/// Draws each ghost's player under its name, while it and `run` both play. At the
/// start they would only hide what the player wants to study.
fn draw_ghosts(run: &Run, racers: &[Racer], canvas: &mut Canvas) {
    let is_there = |(racer, _): &(&Racer, [Color; 2])| {
        run.tick() > 0
            && racer.run.tick() == run.tick()
            && run.status().outcome == Outcome::Playing
    };
    let present = racers.iter().zip(GHOST_COLOURS).filter(is_there);
    // One that has not parted from the run yet would only hide the player.
    let own = std::cell::LazyCell::new(|| run.fingerprint());
    let is_apart = |it: &Run| {
        it.game().head() != run.game().head() || it.fingerprint() != *own
    };
    for (racer, [shadow, ink]) in
        present.clone().filter(|it| is_apart(&it.0.run))
    {
        racer.run.draw_ghost(canvas, [shadow, ink, ink]);
    }
    let mut tags = Vec::new();
    for (racer, [_, ink]) in present {
        let name = racer.marks.after(&hud::fit(&racer.name, 54));
        let pen = Pen::new(ink);
        let Some(head) = racer.run.game().head() else { continue };
        let tag = free_place(head, pen.width(&name), &tags);
        hud::edged(canvas, &name, tag.corner().by(1, 1), pen);
        tags.push(tag);
    }
}

/// The place for a name over `head`, clear of those that are `taken`.
fn free_place(head: Point, width: i32, taken: &[Rect]) -> Rect {
    let x = (head.x - width / 2 - 1).clamp(0, SCREEN.w - width - 2);
    let at = |line: i32| Rect::new(x, head.y - 11 + 9 * line, width + 2, 9);
    let is_free = |tag: &Rect| {
        let meets = |it: &Rect| {
            tag.x < it.right() && it.x < tag.right() && (tag.y - it.y).abs() < 9
        };
        tag.y >= TOP_BAR && !taken.iter().any(meets)
    };
    // Upwards, and at the top of the screen down from below the player.
    let lines = (0..16).map(|n| -n).chain(4..20);
    lines.map(at).find(is_free).unwrap_or(at(0))
}

/// Draws a word where the game keeps room for one.
pub fn draw_badge(run: &Run, text: &str, ramp: Ramp, canvas: &mut Canvas) {
    let (at, pen) = (run.mode_ref().game.badge, Pen::new(ramp.light).centred());
    let width = pen.width(text).max(54) + 6;
    let at = Point::new(at.x.min(SCREEN.w - (width + 1) / 2), at.y);
    let plate = Rect::around(at.by(0, 3), width, 11);
    canvas.rect(plate, BLACK);
    canvas.outline(plate, ramp.dark);
    canvas.text(text, at, pen);
}
