//! What follows a run: its place in the high scores, and what to do next.

use crate::cabinet::RunId;
use crate::cabinet::cursor::Cursor;
use crate::cabinet::mixer::FANFARE;
use crate::cabinet::{Context, KeyPress, Table, widgets};
use crate::kit::effects::{self, Scatter};
use crate::kit::hud;
use crate::kit::palette::{GOLD, GREEN, GREY, PINK, TEAL};
use crate::raster::Canvas;
use crate::sim::{Angle, Point, Rect, SCREEN, SECOND, Timer};

/// The choices appear once the game's keys have been left alone for this long,
/// so that a hand still hammering them chooses nothing.
const CALM: u32 = 45;
/// A record is announced after the game's own tune, and celebrated this long.
const SUSPENSE: u32 = SECOND;
const PARTY: u32 = 5 * SECOND;

/// What can be done after a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EndChoice {
    NewSeed,
    SameSeed,
    Watch,
    Menu,
}

const CHOICES: [(EndChoice, &str, &str); 4] = [
    (EndChoice::NewSeed, "Again", "Play again on a new seed (Shift+Backspace)"),
    (
        EndChoice::SameSeed,
        "Race ghost",
        "This seed again, against your ghost (Backspace)",
    ),
    (EndChoice::Watch, "Watch", "Watch this run, or take it over anywhere"),
    (EndChoice::Menu, "Menu", "Back to the menu"),
];

/// What is laid over a run's last picture.
pub struct EndMenu {
    cursor: Cursor,
    guard: Timer,
    /// Since the run ended.
    pub ticks: u32,
    /// The table that the run may be in, until that is known.
    entered: Option<Table>,
    /// What it is stored as, once it is.
    id: Option<RunId>,
    /// Its place in the table, from 1, and the tick on which that came out.
    place: Option<(usize, u32)>,
}

impl EndMenu {
    /// Follows a run that may deserve a place in `table`.
    pub fn new(table: Option<Table>) -> Self {
        let cursor = Cursor::row(|n| Rect::new(9 + 76 * n as i32, 209, 74, 15));
        let (guard, entered) = (Timer::of(CALM), table);
        Self { cursor, guard, ticks: 0, entered, id: None, place: None }
    }

    /// Takes a key, and gives what it chose.
    pub fn press(
        &mut self,
        press: KeyPress,
        cx: &mut Context,
    ) -> Option<EndChoice> {
        if self.guard.running() {
            if !press.repeat {
                self.guard = Timer::of(CALM);
            }
            return None;
        }
        self.cursor.steer(press, CHOICES.len(), cx).map(|n| CHOICES[n].0)
    }

    /// The mouse moved.
    pub fn mouse(&mut self, cx: &mut Context) {
        if !self.guard.running() {
            self.cursor.hover(0..CHOICES.len(), cx);
        }
    }

    /// Lets a tick pass. The run has an `id` once it has been saved.
    pub fn tick(&mut self, id: Option<RunId>, cx: &mut Context) {
        self.guard.tick();
        self.ticks += 1;
        self.id = id;
        let (Some(table), Some(id)) = (&self.entered, &self.id) else { return };
        cx.index.want(table);
        let rows = cx.index.fresh_table(table);
        if let Some(rows) = rows.filter(|_| self.ticks >= SUSPENSE) {
            let row = rows.iter().position(|it| it.stored.id == *id);
            (self.place, self.entered) =
                (row.map(|n| (n + 1, self.ticks)), None);
            if self.party().is_some() {
                cx.mixer.ring(&FANFARE);
            }
        }
    }

    /// How long a new record has been celebrated, while it is.
    fn party(&self) -> Option<u32> {
        let (_, since) = self.place.filter(|it| it.0 == 1)?;
        Some(self.ticks - since).filter(|&age| age < PARTY)
    }

    /// Whether it has nothing more to show.
    pub fn is_still(&self) -> bool {
        !self.guard.running()
            && (self.entered.is_none() || self.id.is_none())
            && self.party().is_none()
    }

    /// Draws it over the end screen.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(age) = self.party() {
            draw_fireworks(canvas, age as i32);
        }
        if let Some((1, _)) = self.place {
            let at = Point::new(SCREEN.w / 2, 187);
            hud::title(canvas, "NEW RECORD!", at, 2, GREEN);
        } else if let Some((place, _)) = self.place {
            let words = format!("Number {place} in the high scores");
            widgets::line(canvas, &words, 193, GOLD.base);
        }
        if !self.guard.running() {
            widgets::strip(canvas, 205, 36);
            self.cursor.labels(canvas, CHOICES.map(|it| it.1));
            widgets::line(canvas, CHOICES[self.cursor.at].2, 228, GREY.light);
        }
    }
}

/// A rocket every third of a second, left and right by turns.
fn draw_fireworks(canvas: &mut Canvas, age: i32) {
    const LIFE: i32 = 50;
    for rocket in 0..(PARTY as i32 - LIFE) / 21 {
        let age = age - 21 * rocket;
        if (0..LIFE).contains(&age) {
            let sky = Rect::new(20 + rocket % 2 * 220, 24, 60, 140);
            let at = Scatter::new(rocket, 0).point_in(sky);
            let ink = [GOLD, PINK, TEAL][rocket as usize % 3].fading(age, LIFE);
            for spark in 0..18 {
                let reach =
                    effects::ease_out(20 + spark % 2 * 12, age + 2, LIFE);
                let spot =
                    at.toward(Angle(20 * spark), reach).by(0, age * age / 250);
                let arm = i32::from(age < LIFE * 3 / 4);
                effects::glint(canvas, spot, arm, ink);
            }
        }
    }
}
