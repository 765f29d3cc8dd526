//! A league's standings as one picture, for a chat.

use crate::cabinet::ui::{medal_art, widgets};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, GREY, NIGHT, TEAL, VIOLET, WHITE};
use crate::engine::game::Medal;
use crate::engine::raster::{Canvas, Frame, Pen};
use crate::engine::session::{Day, League, Standing};
use crate::engine::sim::{Point, Rect, SCREEN};
use crate::engine::text::{counted, ordinal};

/// The line that the podium stands on.
const FLOOR: i32 = 166;
/// How many players it has room for, when nobody is listed beside it.
const STEPS: usize = 5;
/// The distance from the middle of one step to that of the next.
const STRIDE: i32 = 62;
/// How many players are listed beside a podium of three.
const LISTED: usize = 10;
/// How many winners are listed below it.
const WINNERS: usize = 4;

/// The winner of one table.
pub struct CardLine {
    pub day: Day,
    pub heading: String,
    pub player: String,
    pub result: String,
    pub medal: Option<Medal>,
}

/// The card: a podium, the players after it, and the last of the `winners`.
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
    match league.standings.len() {
        ..=STEPS => draw_podium(canvas, &league.standings, SCREEN.centre().x),
        _ => {
            let (top, rest) = league.standings.split_at(3);
            draw_podium(canvas, top, 99);
            draw_rest(canvas, rest);
        }
    }
    draw_winners(canvas, &winners[winners.len().saturating_sub(WINNERS)..]);
    frame
}

/// A step for each player, with the best in the middle.
fn draw_podium(canvas: &mut Canvas, standings: &[Standing], middle: i32) {
    // An even number of steps has one more to the left of the winner's.
    let is_even = standings.len().is_multiple_of(2);
    let winner = middle + if is_even { STRIDE / 2 } else { 0 };
    for (standing, side) in standings.iter().zip([0, -1, 1, -2, 2]) {
        draw_step(canvas, standing, winner + STRIDE * side);
    }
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
        1 => (Some(Medal::Gold), 60),
        2 => (Some(Medal::Silver), 47),
        3 => (Some(Medal::Bronze), 38),
        _ => (None, 29),
    };
    let top = Point::new(x, FLOOR - height);
    let step = Rect::new(x - 30, top.y, 60, height);
    let (pen, place) = (Pen::new(WHITE).centred(), ordinal(standing.rank));
    let points = counted(standing.points, "point");
    canvas.text(&name_of(standing, 60), top.by(0, -11), pen);
    hud::bevel(canvas, step, VIOLET.dimmed());
    let Some(medal) = medal else {
        canvas.text(&place, top.by(0, 6), pen.inked(VIOLET.light));
        return canvas.text(&points, top.by(0, 17), pen);
    };
    let metal = medal_art::metal(medal);
    medal_art::draw_large(canvas, medal, top.by(0, -59), medal_art::GLINT);
    canvas.rect(Rect { h: 2, ..step }, metal.base);
    hud::title(canvas, &place, top.by(0, 7), 2, metal);
    canvas.text(&points, top.by(0, 26), pen);
}

/// Those who are not on the podium, as far as there is room.
fn draw_rest(canvas: &mut Canvas, rest: &[Standing]) {
    let shown = if rest.len() > LISTED { LISTED - 1 } else { rest.len() };
    let top = FLOOR + 1 - 12 * rest.len().min(LISTED) as i32;
    let row = |n: usize| Rect::new(199, top + 12 * n as i32, 116, 11);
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

/// A line for each of at most [`WINNERS`], in the middle of a card.
fn draw_winners(canvas: &mut Canvas, winners: &[CardLine]) {
    let card = Rect::new(4, FLOOR + 4, 312, 67);
    hud::card(canvas, card, VIOLET);
    let top = card.y + 6 + 11 * (WINNERS - winners.len()) as i32 / 2;
    widgets::line(canvas, "The latest winners", top, VIOLET.light);
    for (n, line) in (0..).zip(winners) {
        let at = Point::new(card.x + 7, top + 13 + 11 * n);
        let (pen, player) = (Pen::new(WHITE), hud::fit(&line.player, 72));
        canvas.text(&line.day.in_words(), at, pen.inked(TEAL.light));
        canvas.text(&hud::fit(&line.heading, 98), at.by(61, 0), widgets::QUIET);
        canvas.text(&player, at.by(164, 0), pen.inked(GOLD.light));
        canvas.text(&line.result, at.by(285, 0), pen.right());
        if let Some(medal) = line.medal {
            medal_art::draw_small(canvas, medal, at.by(289, 0));
        }
    }
}
