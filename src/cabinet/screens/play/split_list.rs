//! The parts of a run that has ended, each against the best ghost's.

use std::cmp::Ordering;

use crate::cabinet::ui::widgets::{self, QUIET};
use crate::cabinet::ui::{Cursor, List};
use crate::engine::art::hud;
use crate::engine::art::palette::{
    BLACK, BLUE, GOLD, GREEN, GREY, ORANGE, RED, Ramp, VIOLET, WHITE,
};
use crate::engine::overlay::amount;
use crate::engine::raster::{Canvas, Color};
use crate::engine::session::{Ghost, Lead, Making, Part, Splits, short_name};
use crate::engine::sim::Rect;
use crate::engine::text::ordinal;

/// The right margin, which `hud::end_screen` leaves free.
const PLACE: Rect = Rect::new(266, 16, 54, 168);
const ROWS: usize = 5;
const ROW_HEIGHT: i32 = 22;

/// The list. Its cursor starts on the part that cost the most.
pub struct SplitList {
    against: String,
    marks: Making,
    /// The run's place among the ghosts, from 1, and how many raced.
    place: (usize, usize),
    /// How it stands to the best of them.
    against_best: Ordering,
    /// What that one had at its end.
    their_result: String,
    parts: Vec<Part>,
    worst: Option<usize>,
    cursor: Cursor,
}

fn row(n: usize) -> Rect {
    PLACE.part(2, 25 + ROW_HEIGHT * n as i32, PLACE.w - 4, ROW_HEIGHT)
}

impl SplitList {
    /// Against the best of `ghosts`, which have all been indexed to their ends.
    pub fn new(own: &Splits, ghosts: &[Ghost]) -> Option<Self> {
        let best =
            ghosts.iter().max_by_key(|it| it.timeline().splits().standing())?;
        let parts = own.parts_against(best.timeline().splits());
        let worst = own.worst_of(&parts);
        let is_ahead =
            |it: &&Ghost| it.timeline().splits().standing() > own.standing();
        let place =
            (1 + ghosts.iter().filter(is_ahead).count(), 1 + ghosts.len());
        let mut cursor = Cursor::column(row).showing(ROWS);
        cursor.select(worst.unwrap_or(0), parts.len());
        Some(Self {
            against: best.name.clone(),
            marks: best.making(),
            place,
            against_best: own
                .standing()
                .cmp(&best.timeline().splits().standing()),
            their_result: best.timeline().splits().result(),
            parts,
            worst,
            cursor,
        })
    }

    /// What choosing the selected part would do.
    pub fn hint(&self) -> String {
        let costly = if self.worst == Some(self.cursor.at) {
            ", where you lost most"
        } else {
            ""
        };
        format!("Practise up to {}{costly}", self.parts[self.cursor.at].name)
    }

    /// Its description, with the screen's deeds for its rows.
    pub fn list<A>(
        &self,
        select: fn(usize) -> A,
        choose: fn(usize) -> A,
    ) -> List<A> {
        self.cursor
            .list(self.parts.iter().map(|part| &part.name), select, choose)
            .detailed(|row| row.detail = outcome(&self.parts[row.number]).0)
    }

    /// How the race went, in two words or three, and their colour.
    fn verdict(&self) -> (String, Ramp) {
        match (self.place, self.against_best) {
            (_, Ordering::Equal) => ("Tied with".into(), GOLD),
            ((_, 2), Ordering::Greater) => ("You beat".into(), GREEN),
            ((_, 2), Ordering::Less) => ("Lost to".into(), RED),
            ((place, all), _) => (
                format!("{} of {all}", ordinal(place as u32)),
                if place == 1 { GREEN } else { RED },
            ),
        }
    }

    /// The same in a line that fits an end screen.
    pub fn headline(&self) -> (String, Ramp) {
        let (verdict, ramp) = self.verdict();
        match (self.place, self.against_best) {
            ((_, 2), _) | (_, Ordering::Equal) => {
                // Whole, so that a bot is not mistaken for its medal.
                let name = hud::fit(&self.against, 72)
                    .replace("Your best", "your best");
                (format!("{verdict} {name}"), ramp)
            }
            _ => (verdict, ramp),
        }
    }

    /// The best ghost's name and result.
    pub fn their_result(&self) -> String {
        format!("{}: {}", short_name(&self.against), self.their_result)
    }

    /// The verdict as a sentence, with the name of the best ghost.
    pub fn verdict_in_words(&self) -> String {
        let link = match (self.place, self.against_best) {
            ((_, 2), _) | (_, Ordering::Equal) => "",
            (_, Ordering::Greater) => ", ahead of",
            (_, Ordering::Less) => ", behind",
        };
        let name = short_name(&self.against);
        self.marks.after(&format!("{}{link} {name}", self.verdict().0))
    }

    /// Selects a part.
    pub fn select(&mut self, part: usize) {
        self.cursor.select(part, self.parts.len());
    }

    /// The first tick of a part.
    pub fn start_of(&self, part: usize) -> u32 {
        self.parts[part].from
    }

    /// Draws it, with the selection if it is `selected`.
    pub fn draw(&self, canvas: &mut Canvas, selected: bool) {
        let shown = self.cursor.visible(self.parts.len());
        let card = Rect { h: row(shown.len()).y - PLACE.y + 29, ..PLACE };
        hud::card(canvas, card, GREY.dimmed());
        let (top, pen) = (card.corner().by(card.w / 2, 5), QUIET.centred());
        canvas.text(&name_on_card(&self.against), top, pen.inked(VIOLET.light));
        canvas.text(
            &hud::fit(&self.their_result, 48),
            top.by(0, 9),
            pen.inked(WHITE),
        );
        if !self.marks.is_empty() {
            let words = self.marks.to_string();
            let width = (pen.width(&words) + 6).max(card.w);
            let plate = Rect::new(card.right() - width, card.y - 9, width, 9);
            canvas.rect(plate, ORANGE.base);
            canvas.text(
                &words,
                plate.corner().by(width / 2, 1),
                pen.inked(BLACK),
            );
        }
        if shown.len() < self.parts.len() {
            let [from, to] = [shown.start, shown.end].map(|n| {
                ROW_HEIGHT * (ROWS * n) as i32 / self.parts.len() as i32
            });
            canvas.rect(
                Rect::new(card.x + 1, row(0).y + from, 1, to - from),
                GOLD.base,
            );
        }
        for (line, n) in shown.enumerate() {
            let (place, part) = (row(line), &self.parts[n]);
            if selected && n == self.cursor.at {
                hud::bevel(canvas, place, BLUE.dimmed());
            } else if self.worst == Some(n) {
                hud::bevel(canvas, place, RED.dimmed().dimmed());
            }
            let (words, ink) = outcome(part);
            let at = place.corner().by(place.w / 2, 3);
            canvas.text(&part.name, at, pen.inked(WHITE));
            canvas.text(&words, at.by(0, 9), pen.inked(ink));
        }
        let foot = top.by(0, card.h - 29);
        widgets::caps(
            canvas,
            "↑ ↓",
            foot.by(-widgets::caps_width("↑ ↓") / 2, 0),
        );
        canvas.text("practise", foot.by(0, 12), pen);
    }
}

/// What a part won or lost, and the colour of that.
fn outcome(part: &Part) -> (String, Color) {
    match part.gain.map(|it| (it.size(), briefly(it))) {
        None => ("alone".into(), GREEN.light),
        Some((0, _)) => ("even".into(), GREY.light),
        Some((1.., by)) => (format!("won {by}"), GREEN.light),
        Some((_, by)) => (format!("lost {by}"), RED.light),
    }
}

/// A name that fits the card: whole, or else its first word, or else cut.
fn name_on_card(name: &str) -> String {
    const ROOM: i32 = 46;
    let words = [name, name.split(' ').next().unwrap_or(name)];
    let whole = words.into_iter().find(|it| hud::fits(it, ROOM));
    hud::fit(whole.unwrap_or(name), ROOM)
}

/// The size of a gain in five characters.
fn briefly(gain: Lead) -> String {
    match gain {
        Lead::Points(by) if by.abs() >= 10_000 => {
            format!("{}k", (by.abs() + 500) / 1_000)
        }
        Lead::Ticks(by) if by.abs() >= 600 => {
            format!("{}s", (by.abs() + 30) / 60)
        }
        gain => amount(gain),
    }
}
