//! The card that shows a game's controls before its first tick.

use crate::cabinet::widgets::{self, QUIET};
use crate::cabinet::{Key, Keymap};
use crate::game::{Control, Hint};
use crate::kit::hud;
use crate::kit::palette::{GOLD, GREY, WHITE};
use crate::raster::{Canvas, Pen};
use crate::session::Run;
use crate::sim::{Button, Point, Rect};

/// The controls that a run has, each with what it does.
pub fn of(run: &Run) -> impl Iterator<Item = Hint> {
    let controls = run.edition().controls;
    let more = run.start().levels.iter().flat_map(|_| controls.with_levels);
    controls.hints.iter().chain(more).copied()
}

/// Draws the controls in the place that the game keeps free for them: as a
/// card, or where that is only a strip, as one line.
pub fn draw(canvas: &mut Canvas, run: &Run, keymap: &Keymap) {
    let named = |(control, does)| (keys_of(control, run, keymap), does);
    let hints = Vec::from_iter(of(run).map(named));
    let (place, seed) = (run.edition().controls.place, run.start().seed);
    if place.h < 30 {
        let seed = format!("seed {seed}");
        let mut items: Vec<_> = hints.iter().map(|(k, d)| (&**k, *d)).collect();
        let pause = format!("pause   {seed}");
        items.push(("P", &pause));
        widgets::strip(canvas, place.y, place.h);
        return widgets::legend(canvas, place.centre().y - 4, &items);
    }
    let height = 34 + 14 * hints.len() as i32;
    let card = Rect::around(place.centre(), place.w, height);
    hud::card(canvas, card, GOLD);
    let top = Point::new(card.centre().x, card.y + 6);
    let fire = keymap.keys(Button::Fire).first().copied().map(cap);
    let prompt = format!("Press {} to start", fire.unwrap_or_default());
    canvas.text(&prompt, top, Pen::new(GOLD.light).centred());
    let keys = hints.iter().map(|hint| widgets::caps_width(&hint.0)).max();
    let words = hints.iter().map(|hint| QUIET.width(hint.1)).max();
    let split = (keys.unwrap_or(0) - words.unwrap_or(0)) / 2;
    for (n, (keys, does)) in (1..).zip(&hints) {
        let at = top.by(split, 14 * n);
        widgets::caps(canvas, keys, at.by(-3 - widgets::caps_width(keys), 0));
        canvas.text(does, at.by(3, 0), Pen::new(WHITE));
    }
    let at = Point::new(top.x, card.bottom() - 13);
    let footer = format!("P pauses   Seed {seed}");
    let footer = hud::fit(&footer, card.w - 8);
    canvas.text(&footer, at, Pen::new(GREY.base).centred());
}

/// A key's name on a key cap.
pub fn cap(key: Key) -> String {
    match key {
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        key => key.to_string(),
    }
}

fn keys_of(control: Control, run: &Run, keymap: &Keymap) -> String {
    let main = |&button: &Button| keymap.keys(button).first().copied();
    let keys: Vec<Key> = match control {
        Control::Arrows => {
            Keymap::BUTTONS[..4].iter().filter_map(main).collect()
        }
        Control::Sideways => {
            Keymap::BUTTONS[..2].iter().filter_map(main).collect()
        }
        Control::Fire => {
            keymap.keys(Button::Fire).iter().copied().take(2).collect()
        }
        Control::Letter(letter, _) => vec![Key::Char(letter)],
    };
    let points = control == Control::Sideways && run.game().reads_pointer();
    let mouse = points.then(|| "Mouse".into());
    Vec::from_iter(keys.into_iter().map(cap).chain(mouse)).join(" ")
}
