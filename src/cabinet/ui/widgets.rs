//! The pieces that screens are drawn from.

use crate::engine::art::hud;
use crate::engine::art::palette::{
    BLACK, GOLD, GREY, ICE, NIGHT, PINK, Ramp, VIOLET, WHITE,
};
use crate::engine::game::{KeyCaps, Motion, Scene};
use crate::engine::raster::{Canvas, Color, Frame, Pen, Sector};
use crate::engine::session::Run;
use crate::engine::sim::{Angle, Point, Rect, SCREEN};

/// Small text in the quiet colour.
pub const QUIET: Pen = Pen::new(GREY.light);

/// How wide a row of key caps is. Spaces part the keys.
pub fn caps_width(keys: &str) -> i32 {
    keys.split_whitespace().map(|key| QUIET.width(key) + 6).sum::<i32>() - 1
}

/// Draws a row of key caps whose lettering is level with text at `at`.
pub fn caps(canvas: &mut Canvas, keys: &str, mut at: Point) {
    for key in keys.split_whitespace() {
        let width = QUIET.width(key) + 5;
        hud::bevel(canvas, Rect::new(at.x, at.y - 2, width, 12), GREY.dimmed());
        canvas.text(key, at.by(2, 0), Pen::new(WHITE));
        at.x += width + 1;
    }
}

/// A centred line of a game's controls, each with what it does.
pub fn controls(canvas: &mut Canvas, y: i32, items: &[(&str, &str)]) {
    const GAP: i32 = 8;
    let width = |(keys, does): &(&str, &str)| {
        caps_width(keys) + 3 + QUIET.width(does) + GAP
    };
    let mut x = (SCREEN.w + GAP - items.iter().map(width).sum::<i32>()) / 2;
    for item in items {
        caps(canvas, item.0, Point::new(x, y));
        canvas.text(item.1, Point::new(x + caps_width(item.0) + 3, y), QUIET);
        x += width(item);
    }
}

/// A dark strip across the screen, to write on.
pub fn strip(canvas: &mut Canvas, y: i32, h: i32) {
    canvas.rect(Rect { y, h, ..SCREEN }, NIGHT.deep);
    canvas.outline(Rect::new(-1, y, SCREEN.w + 2, h), NIGHT.light);
}

/// Breaks text into lines that fit `width`.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in hud::plain(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if QUIET.width(&format!("{line} {word}")) <= width => {
                *line = format!("{line} {word}");
            }
            _ => lines.extend(pieces(word, width)),
        }
    }
    lines
}

/// A word in lines of `width`. One that is longer, such as a path, is cut after
/// its slashes where that serves.
fn pieces(word: &str, width: i32) -> Vec<String> {
    let mut lines = vec![String::new()];
    for part in word.split_inclusive(['/', '\\']) {
        match lines.last_mut() {
            Some(line)
                if line.is_empty()
                    || QUIET.width(&format!("{line}{part}")) <= width =>
            {
                *line += part
            }
            _ => lines.push(part.into()),
        }
    }
    lines.iter().map(|line| hud::fit(line, width)).collect()
}

/// A message on a card whose top is at `y`.
pub fn notice(canvas: &mut Canvas, text: &str, y: i32, tone: Ramp) {
    let mut lines = wrap(text, 280);
    lines.truncate(4);
    let width = lines.iter().map(|line| QUIET.width(line)).max().unwrap_or(0);
    let height = 8 + 11 * lines.len() as i32;
    let card = Rect::new((SCREEN.w - width) / 2 - 8, y, width + 16, height);
    hud::card(canvas, card, tone);
    for (n, line) in (0..).zip(&lines) {
        let at = Point::new(SCREEN.w / 2, y + 6 + 11 * n);
        canvas.text(line, at, Pen::new(tone.light).centred());
    }
}

/// What is going on, beside a turning wheel, on a card whose top is at `y`.
pub fn busy(canvas: &mut Canvas, text: &str, y: i32, ticks: u32) {
    let width = QUIET.width(text) + 30;
    let card = Rect::new((SCREEN.w - width) / 2, y, width, 19);
    hud::card(canvas, card, ICE);
    let turning = Sector::about(Angle::turning(ticks, 50), 130);
    canvas.arc(card.corner().by(11, 9), 5, 2, turning, ICE.base);
    canvas.text(text, card.corner().by(22, 6), Pen::new(ICE.light));
}

/// The backdrop of a screen that is no game, with its title.
pub fn page(canvas: &mut Canvas, title: &str) {
    canvas.clear(NIGHT.deep);
    canvas.rect(Rect { h: 26, ..SCREEN }, VIOLET.deep);
    canvas.rect(Rect { y: 26, h: 1, ..SCREEN }, PINK.dark);
    hud::title(
        canvas,
        &title.to_uppercase(),
        Point::new(SCREEN.w / 2, 5),
        2,
        GOLD,
    );
}

/// A run's picture at half size, in a frame.
pub fn preview(canvas: &mut Canvas, run: &Run, corner: Point, caps: &KeyCaps) {
    let mut frame = Frame::default();
    run.draw_in(
        &Scene { caps, ..run.scene(Motion::Calm) },
        &mut frame.canvas(),
    );
    let picture = Rect::new(corner.x, corner.y, SCREEN.w / 2, SCREEN.h / 2);
    hud::bevel(canvas, picture.inset(-3), NIGHT);
    canvas.outline(picture.inset(-1), BLACK);
    canvas.miniature(&frame, corner);
}

/// A centred line of text.
pub fn line(canvas: &mut Canvas, text: &str, y: i32, ink: Color) {
    canvas.text(text, Point::new(SCREEN.w / 2, y), Pen::new(ink).centred());
}
