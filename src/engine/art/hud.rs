//! Lettering, panels and gauges in the cabinet's one style.

use super::palette::{BLACK, GREY, NIGHT, Ramp, WHITE};
use crate::engine::game::{Headline, Scene};
use crate::engine::raster::{Canvas, Pen, Sector};
use crate::engine::sim::{Point, Rect, SCREEN};

/// Text with a black edge, which reads on any background.
pub fn edged(canvas: &mut Canvas, text: &str, at: Point, pen: Pen) {
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
        canvas.text(text, at.by(dx, dy), pen.inked(BLACK));
    }
    canvas.text(text, at, pen);
}

/// Large centred lettering, lit from above, with a shadow.
pub fn title(canvas: &mut Canvas, text: &str, at: Point, size: u8, of: Ramp) {
    let pen = Pen::new(of.deep).centred().sized(size);
    let n = i32::from(size);
    canvas.text(text, at.by((n + 1) / 2, (n + 1) / 2), pen);
    for (top, rows, ink) in [(0, 2, of.light), (2, 3, of.base), (5, 4, of.dark)]
    {
        let band = Rect::new(0, at.y + top * n, SCREEN.w, rows * n);
        canvas.clipped(band).text(text, at, pen.inked(ink));
    }
}

/// A block that is lit from the top left.
pub fn bevel(canvas: &mut Canvas, rect: Rect, of: Ramp) {
    let Rect { w, h, .. } = rect;
    canvas.rect(rect, of.base);
    canvas.rect(rect.part(0, 0, w - 1, 1), of.light);
    canvas.rect(rect.part(0, 1, 1, h - 2), of.light);
    canvas.rect(rect.part(1, h - 1, w - 1, 1), of.dark);
    canvas.rect(rect.part(w - 1, 1, 1, h - 2), of.dark);
}

/// A dark card with a coloured rim, to write on.
pub fn card(canvas: &mut Canvas, rect: Rect, rim: Ramp) {
    canvas.outline(rect, BLACK);
    canvas.outline(rect.inset(1), rim.dark);
    canvas.rect(rect.part(2, 1, rect.w - 4, 1), rim.base);
    canvas.rect(rect.inset(2), NIGHT.deep);
}

/// A bar that is `part` of `whole` full.
pub fn gauge(canvas: &mut Canvas, rect: Rect, part: u32, whole: u32, of: Ramp) {
    let filled = u64::from(part.min(whole)) * rect.w as u64;
    let filled = filled.div_ceil(whole.max(1).into()) as i32;
    canvas.rect(rect, NIGHT.base);
    canvas.rect(Rect { w: filled, ..rect }, of.base);
    canvas.rect(rect.part(0, 0, filled, 1), of.light);
}

/// As much of a clock's face as `part` is of `whole`, from twelve o'clock.
pub fn dial(part: u32, whole: u32) -> Sector {
    Sector::new(270, (u64::from(part) * 360 / u64::from(whole.max(1))) as i32)
}

/// An end screen's large words: the scene's, or else the game's own `verdict`.
/// They are as large as fits within `width`.
pub fn headline(
    canvas: &mut Canvas,
    scene: &Scene,
    (verdict, of): (&str, Ramp),
    at: Point,
    width: i32,
) {
    let Headline { words, ramp } =
        scene.headline.unwrap_or(Headline { words: verdict, ramp: of });
    let size = (width / Pen::new(WHITE).width(words).max(1)).clamp(1, 3);
    title(canvas, words, at.by(0, 7 * (3 - size) / 2), size as u8, ramp);
}

/// The last picture of a run: a verdict and a few lines, over the dimmed game.
pub fn end_screen(
    canvas: &mut Canvas,
    scene: &Scene,
    verdict: &str,
    of: Ramp,
    lines: &[&str],
) {
    canvas.darken();
    let height = 54 + 13 * lines.len() as i32;
    let rect = Rect::around(SCREEN.centre().by(0, -16), 212, height);
    card(canvas, rect, scene.headline.map_or(of, |it| it.ramp));
    let top = Point::new(rect.centre().x, rect.y + 13);
    headline(canvas, scene, (verdict, of), top, rect.w - 12);
    for (n, line) in (0..).zip(lines) {
        let pen = Pen::new(if n == 0 { WHITE } else { GREY.light }).centred();
        canvas.text(line, top.by(0, 34 + 13 * n), pen);
    }
}

/// Anyone's text in the letters that the font has: `Zoë` becomes `Zoe`.
pub fn plain(text: &str) -> String {
    // More than a screenful would never be seen.
    let start: String = text.chars().take(400).collect();
    deunicode::deunicode(&start).replace(char::is_control, " ")
}

/// Whether anyone's text is at most `width` wide.
pub(crate) fn fits(text: &str, width: i32) -> bool {
    Pen::new(WHITE).width(&plain(text)) <= width
}

/// Anyone's text, cut to `width` with dots where it was.
pub fn fit(text: &str, width: i32) -> String {
    let (mut fitted, pen) = (plain(text), Pen::new(WHITE));
    if pen.width(&fitted) > width {
        while pen.width(&fitted) > width - 6 && fitted.pop().is_some() {}
        fitted += "...";
    }
    fitted
}

/// A name in a quiet colour and its value in a bright one, side by side.
pub fn readout(
    canvas: &mut Canvas,
    name: &str,
    value: impl ToString,
    at: Point,
    of: Ramp,
) {
    let pen = Pen::new(of.base);
    canvas.text(name, at, pen);
    let beside = at.by(pen.width(name) + 5, 0);
    canvas.text(&value.to_string(), beside, pen.inked(WHITE));
}
