//! The medal that a run has won, and how far off the next was.

use crate::cabinet::ui::medal_art::{self, metal};
use crate::cabinet::ui::widgets::QUIET;
use crate::engine::art::hud;
use crate::engine::art::palette::{GREY, WHITE};
use crate::engine::game::{Medal, Ranking};
use crate::engine::raster::Canvas;
use crate::engine::session::Unfair;
use crate::engine::sim::{Point, Rect};

/// The left margin, which `hud::end_screen` leaves free.
const PLACE: Rect = Rect::new(0, 16, 54, 168);

/// How a run stands with the medals.
pub struct Award {
    pub earned: Option<Medal>,
    /// The best from before.
    pub held: Option<Medal>,
    pub next: Medal,
    /// By how many ticks, points or levels it missed the next.
    pub shortfall: Option<u32>,
    /// Whether it is a race that was not finished.
    pub is_unfinished: bool,
    pub ranking: Ranking,
    pub unfair: Option<Unfair>,
}

impl Award {
    /// The medal, if it is the player's first of its kind in this mode.
    pub fn new_medal(&self) -> Option<Medal> {
        self.earned.filter(|_| self.earned > self.held)
    }

    /// What it draws, in words.
    pub fn in_words(&self) -> String {
        let won = self.earned.map(|medal| format!("{} medal. ", medal.title()));
        let (next, outlook) = (self.next.title(), self.outlook().join(" "));
        format!("{}{next}: {outlook}.", won.unwrap_or_default())
    }

    /// Draws it, `age` ticks after it came out.
    pub fn draw(&self, canvas: &mut Canvas, age: u32) {
        if let Some(medal) = self.earned {
            hud::card(canvas, Rect { h: 64, ..PLACE }, metal(medal));
            let top = Point::new(PLACE.centre().x, PLACE.y + 3);
            medal_art::draw_large(canvas, medal, top, age);
            canvas.text(
                medal.title(),
                top.by(0, 48),
                QUIET.inked(metal(medal).light).centred(),
            );
        }
        let (lines, card) = (self.outlook(), self.next_medal_card());
        hud::card(canvas, card, GREY.dimmed());
        let at = card.corner().by(5, 8);
        medal_art::draw_small(canvas, self.next, at);
        canvas.text(
            self.next.title(),
            at.by(13, 0),
            QUIET.inked(metal(self.next).light),
        );
        for (n, line) in (0..).zip(&lines) {
            let at = Point::new(card.centre().x, card.y + 21 + 10 * n);
            canvas.text(line, at, QUIET.inked(WHITE).centred());
        }
    }

    /// Where it tells of the next medal.
    pub fn next_medal_card(&self) -> Rect {
        let below_medal = if self.earned.is_some() { 68 } else { 0 };

        let height = 22 + 10 * self.outlook().len() as i32;
        PLACE.part(0, below_medal, PLACE.w, height)
    }

    /// A few words on the next medal, a line each.
    fn outlook(&self) -> Vec<String> {
        let missed = |by: u32| match self.ranking {
            Ranking::Level if by == 1 => "1 level".into(),
            Ranking::Level => format!("{by} levels"),
            ranking => ranking.spell(by),
        };
        match (self.shortfall, self.unfair) {
            (_, Some(Unfair::Cheated)) => {
                vec!["not with".into(), "a cheat".into()]
            }
            _ if self.is_unfinished => vec!["finish".into(), "the race".into()],
            (Some(by), _) => vec!["missed by".into(), missed(by)],
            (None, Some(_)) => vec!["now do it".into(), "for real".into()],
            (None, None) => vec!["is yours".into()],
        }
    }
}
