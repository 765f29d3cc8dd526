//! The card that shows a game's controls before its first tick.

use crate::cabinet::input::{Caps, Platform};
use crate::cabinet::screens::key_hints::hints;
use crate::cabinet::ui::widgets::{self, QUIET};
use crate::cabinet::ui::{LegendPlace, medal_art};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, NIGHT, WHITE};
use crate::engine::game::Medal;
use crate::engine::raster::{Canvas, Pen};
use crate::engine::session::Run;
use crate::engine::sim::{Point, Rect, SCREEN};

/// Enough for any ghost's name and a fresh seed, within the narrowest field.
const WIDEST_FOOTER: i32 = 180;

/// A place that is lower than this is a strip, with room for one line.
const LOWEST_CARD: i32 = 30;

/// Whether a game has room for a card, and not only for a strip.
pub fn is_card(run: &Run) -> bool {
    run.edition().controls.place.h >= LOWEST_CARD
}

/// The card's place, at its least width.
fn card_of(run: &Run, caps: Caps, has_goal: bool) -> Rect {
    let place = run.edition().controls.place;
    let lines = hints(run, caps).len() + usize::from(has_goal);
    Rect::around(place.centre(), place.w, 34 + 14 * lines as i32)
}

/// Where the keys that start and go back are shown: at the top of the card, or
/// without one in the screen's corner.
pub fn legend_place(run: &Run, caps: Caps, has_goal: bool) -> LegendPlace {
    match is_card(run) {
        false => LegendPlace::Small {
            right: Point::new(50, 3),
            ink: GOLD.light,
            ground: NIGHT.deep,
        },
        true => LegendPlace::Line(card_of(run, caps, has_goal).y + 6),
    }
}

/// Draws the controls in the place that the game keeps free for them: as a
/// card, or where that is only a strip, as one line. The `goal` is the next medal
/// and what it takes. The ghosts that it is `against` are named in place of the
/// pause key.
pub fn draw(
    canvas: &mut Canvas,
    run: &Run,
    caps: Caps,
    goal: Option<(Medal, String)>,
    against: Option<String>,
) {
    let hints = hints(run, caps);
    let pause = caps.pause();
    let (place, seed) = (run.edition().controls.place, run.start().seed);
    let (key, first) = match (&against, &pause) {
        (Some(words), _) => ("", &**words),
        (None, Some(key)) => (&**key, "pause"),
        (None, None) => ("", ""),
    };
    let footer =
        hud::fit(format!("{first}   seed {seed}").trim_start(), WIDEST_FOOTER);
    if !is_card(run) {
        let mut items: Vec<_> =
            hints.iter().map(|(keys, does)| (&**keys, *does)).collect();
        items.push((key, &footer));
        goal.inspect(|it| draw_goal_as_badge(canvas, run, it));
        widgets::strip(canvas, place.y, place.h);
        return widgets::controls(canvas, place.centre().y - 4, &items);
    }
    let keys = hints.iter().map(|hint| widgets::caps_width(&hint.0)).max();
    let words = hints.iter().map(|hint| QUIET.width(hint.1)).max();
    let (keys, words) = (keys.unwrap_or(0), words.unwrap_or(0));
    let lines = hints.len() + usize::from(goal.is_some());
    let least = card_of(run, caps, goal.is_some());
    let width = (keys + words + 18).max(QUIET.width(&footer) + 28).max(least.w);
    let card = Rect::around(place.centre(), width, least.h);
    hud::card(canvas, card, GOLD);
    let top = Point::new(card.centre().x, card.y + 6);
    if caps.platform == Platform::Touch {
        // There is no legend in that place.
        let words = match run.edition().controls.has_only_fire() {
            true => "Fire to start",
            false => "Move to start",
        };
        canvas.text(words, top, Pen::new(GOLD.light).centred());
    }
    let split = (keys - words) / 2;
    for (n, (keys, does)) in (1..).zip(&hints) {
        let at = top.by(split, 14 * n);
        widgets::caps(canvas, keys, at.by(-3 - widgets::caps_width(keys), 0));
        canvas.text(does, at.by(3, 0), Pen::new(WHITE));
    }
    if let Some((medal, takes)) = goal {
        let words = format!("{}: {takes}", medal.title());
        draw_goal(canvas, medal, &words, top.by(0, 14 * lines as i32));
    }
    widgets::controls(canvas, card.bottom() - 13, &[(key, &footer)]);
}

/// A medal and some words, centred on `at`.
fn draw_goal(canvas: &mut Canvas, medal: Medal, words: &str, at: Point) {
    let left = at.by(-(QUIET.width(words) + 14) / 2, 0);
    medal_art::draw_small(canvas, medal, left);
    canvas.text(words, left.by(14, 0), Pen::new(medal_art::metal(medal).light));
}

/// The goal where a race's badge goes, in two lines if that is in a corner.
fn draw_goal_as_badge(
    canvas: &mut Canvas,
    run: &Run,
    (medal, takes): &(Medal, String),
) {
    let (at, words) =
        (run.mode_ref().game.badge, format!("{}: {takes}", medal.title()));
    let wide = Rect::around(at.by(0, 3), QUIET.width(&words) + 26, 15);
    if wide.right() <= SCREEN.w {
        hud::card(canvas, wide, medal_art::metal(*medal));
        return draw_goal(canvas, *medal, &words, at);
    }
    let plate = Rect::new(SCREEN.w - 54, 0, 54, 27);
    hud::card(canvas, plate, medal_art::metal(*medal));
    let top = Point::new(plate.centre().x, 5);
    draw_goal(canvas, *medal, medal.title(), top);
    canvas.text(takes, top.by(0, 11), Pen::new(WHITE).centred());
}
