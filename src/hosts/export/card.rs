//! A league's standings as one picture, for a chat.

use crate::cabinet::ui::{medal_art, widgets};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, GREY, NIGHT, TEAL, VIOLET, WHITE};
use crate::engine::game::Medal;
use crate::engine::raster::{Canvas, Frame, Pen};
use crate::engine::session::{League, Standing};
use crate::engine::sim::{Point, Rect};
use crate::engine::text::counted;

/// The line that the podium stands on.
const FLOOR: i32 = 166;
/// How many players are listed beside it.
const LISTED: usize = 10;

/// The winner of one of the last day's tables.
pub struct CardLine {
    pub heading: String,
    pub player: String,
    pub result: String,
    pub medal: Option<Medal>,
}

/// The card: a podium, the players after it, and the last day's `winners`.
pub fn league_card(
    title: &str,
    league: &League,
    winners: &[CardLine],
) -> Frame {
    let mut frame = Frame::default();
    let canvas = &mut frame.canvas();
    widgets::page(canvas, &format!("{title} league"));
    let players = counted(league.standings.len() as u32, "player");
    let span = league.span().unwrap_or_default();
    widgets::line(canvas, &format!("{span}, {players}"), 32, TEAL.light);
    let (top, rest) = league.standings.split_at(league.standings.len().min(3));
    let middle = if rest.is_empty() { 160 } else { 99 };
    for (standing, side) in top.iter().zip([0, -1, 1]) {
        draw_step(canvas, standing, middle + 62 * side);
    }
    draw_rest(canvas, rest);
    if let Some(last) = league.tables.last() {
        draw_winners(
            canvas,
            &format!("Winners of {}", last.day.in_words()),
            winners,
        );
    }
    frame
}

fn name_of(standing: &Standing, width: i32) -> String {
    match &*standing.player {
        "" => "(no name)".into(),
        name => hud::fit(name, width),
    }
}

/// A step of the podium, whose middle is at `x`.
fn draw_step(canvas: &mut Canvas, standing: &Standing, x: i32) {
    let (medal, height) = match standing.rank {
        1 => (Medal::Gold, 60),
        2 => (Medal::Silver, 47),
        _ => (Medal::Bronze, 38),
    };
    let (metal, top) = (medal_art::metal(medal), FLOOR - height);
    medal_art::draw_large(
        canvas,
        medal,
        Point::new(x, top - 59),
        medal_art::GLINT,
    );
    canvas.text(
        &name_of(standing, 60),
        Point::new(x, top - 11),
        Pen::new(WHITE).centred(),
    );
    hud::bevel(canvas, Rect::new(x - 30, top, 60, height), VIOLET.dimmed());
    canvas.rect(Rect::new(x - 30, top, 60, 2), metal.base);
    let place = ["1st", "2nd", "3rd"][standing.rank as usize - 1];
    hud::title(canvas, place, Point::new(x, top + 7), 2, metal);
    let points = counted(standing.points, "point");
    canvas.text(&points, Point::new(x, top + 26), Pen::new(WHITE).centred());
}

/// Those who are not on the podium, as far as there is room.
fn draw_rest(canvas: &mut Canvas, rest: &[Standing]) {
    let shown = if rest.len() > LISTED { LISTED - 1 } else { rest.len() };
    let row = |n: usize| Rect::new(199, 47 + 12 * n as i32, 116, 11);
    for (n, standing) in rest[..shown].iter().enumerate() {
        canvas.rect(row(n), NIGHT.base);
        let (at, pen) = (row(n).corner().by(0, 2), widgets::QUIET);
        canvas.text(
            &standing.rank.to_string(),
            at.by(14, 0),
            pen.inked(GREY.base).right(),
        );
        canvas.text(&name_of(standing, 68), at.by(19, 0), pen);
        canvas.text(
            &standing.points.to_string(),
            at.by(112, 0),
            pen.inked(GOLD.light).right(),
        );
    }
    if shown < rest.len() {
        let more = format!("and {} more", rest.len() - shown);
        canvas.text(
            &more,
            row(shown).centre().by(0, -3),
            Pen::new(GREY.base).centred(),
        );
    }
}

fn draw_winners(canvas: &mut Canvas, heading: &str, winners: &[CardLine]) {
    let card = Rect::new(4, FLOOR + 4, 312, 67);
    hud::card(canvas, card, VIOLET);
    widgets::line(canvas, heading, card.y + 6, VIOLET.light);
    for (n, line) in (0..4).zip(winners) {
        let (at, pen) = (card.corner().by(22, 19 + 11 * n), Pen::new(WHITE));
        canvas.text(&hud::fit(&line.heading, 120), at, widgets::QUIET);
        canvas.text(
            &hud::fit(&line.player, 80),
            at.by(126, 0),
            pen.inked(GOLD.light),
        );
        canvas.text(&line.result, at.by(252, 0), pen.right());
        if let Some(medal) = line.medal {
            medal_art::draw_small(canvas, medal, at.by(257, 0));
        }
    }
}
