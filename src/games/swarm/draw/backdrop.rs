//! Deep space, and the panels at its sides.

use super::skies;
use super::sprites::SHIP;
use crate::games::swarm::body::FIELD;
use crate::games::swarm::court::STAY;
use crate::games::swarm::editions::Style;
use crate::games::swarm::rules::{KILLS_A_LEVEL, Swarm};
use crate::games::swarm::waves::STAGE;
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    BLUE, GOLD, GREEN, GREY, ICE, NIGHT, PINK, TEAL, WHITE,
};
use crate::make::art::{KeyCaps, Pen, Ramp, hud};
use crate::make::geometry::{Point, Rect};
use crate::make::{Canvas, Scene};

/// A stage's sky, behind stars in three depths. None is warm in colour, so that
/// none can be taken for a bullet.
pub fn draw_space(stage: u32, scene: &Scene, canvas: &mut Canvas) {
    skies::draw(stage, canvas);
    let tick = scene.tick as i32;
    let depths = [(46, 1, NIGHT.light), (24, 3, ICE.deep), (9, 7, ICE.dark)];
    for (count, speed, ink) in depths {
        let mut scatter = Scatter::new(speed, 0);
        for n in 0..count {
            let mut at = scatter.point_in(FIELD);
            at.y = (at.y + tick * speed / 6) % FIELD.h;
            canvas.rect(Rect::around(at, 1, 1 + speed / 3), ink);
            if speed == 3 && (tick / 24 + n) % 12 == 0 {
                effects::glint(canvas, at, 1, ICE.base);
            }
        }
    }
}

impl Swarm {
    pub(super) fn draw_panels(&self, scene: &Scene, canvas: &mut Canvas) {
        let [left, right] =
            [0, FIELD.right()].map(|x| Rect { x, w: FIELD.x, ..FIELD });
        for (panel, rail) in [(left, left.right() - 1), (right, right.x)] {
            canvas.rect(panel, NIGHT.dark);
            canvas.rect(Rect { x: rail, w: 1, ..panel }, BLUE.base);
            for y in (228..240).step_by(4) {
                canvas.rect(panel.part(5, y, 38, 2), NIGHT.deep);
            }
        }
        display(canvas, left.part(1, 4, 45, 28), "SCORE", self.score, GOLD);
        let (name, done, whole) = match self.style {
            Style::Classic => {
                ("LEVEL", self.score % KILLS_A_LEVEL, KILLS_A_LEVEL)
            }
            Style::Arcade if self.is_queens_stage() => {
                ("STAGE", self.court.map_or(0, |it| it.flown), STAY)
            }
            Style::Arcade => ("STAGE", self.waves.hits, STAGE),
        };
        display(canvas, left.part(1, 36, 45, 35), name, self.level, TEAL);
        hud::gauge(canvas, left.part(6, 63, 35, 3), done, whole, TEAL);
        if let Some(score) = self.next_extra_life() {
            display(canvas, left.part(1, 75, 45, 28), "1UP AT", score, GREEN);
        }
        if let Some(accuracy) = self.accuracy {
            accuracy.draw_card(
                left.part(1, 146, 45, 78),
                self.params.cooling,
                scene,
                canvas,
            );
        } else {
            for (n, letter) in (0..).zip(["S", "W", "A", "R", "M"]) {
                hud::title(
                    canvas,
                    letter,
                    Point::new(23, 122 + 19 * n),
                    2,
                    PINK,
                );
            }
        }
        display(canvas, right.part(2, 4, 45, 64), "SHIPS", self.lives, BLUE);
        for n in 0..self.lives.min(4) as i32 {
            let at = right.corner().by(15 + n % 2 * 18, 39 + n / 2 * 17);
            canvas.sprite(&SHIP, at);
        }
        let KeyCaps { sideways, fire, pause } = scene.caps;
        // Two long names do not fit one key.
        let both = Pen::new(WHITE).width(sideways) <= 32;
        let (left, right_key) = sideways.split_once(' ').unwrap_or_default();
        let moves: &[_] = match both {
            true => &[(&**sideways, "move")],
            false => &[(left, "left"), (right_key, "right")],
        };
        let rest = [(&**fire, "fire"), (&**pause, "pause"), ("Esc", "menu")];
        let rest = if pause.is_empty() { &rest[..1] } else { &rest };
        let keys =
            moves.iter().chain(rest).filter(|it| **it != ("Esc", "pause"));
        for (n, (key, does)) in (0..4).zip(keys) {
            let at = Point::new(right.centre().x, 110 + 28 * n);
            let width = Pen::new(WHITE).width(key).max(32) + 4;
            hud::bevel(canvas, Rect::around(at.by(0, 4), width, 12), NIGHT);
            canvas.text(key, at, Pen::new(GREY.light).centred());
            canvas.text(does, at.by(0, 11), Pen::new(GREY.dark).centred());
        }
    }
}

/// A number under its name, on a card.
fn display(canvas: &mut Canvas, card: Rect, name: &str, value: u32, of: Ramp) {
    hud::card(canvas, card, of);
    let at = Point::new(card.centre().x, card.y + 5);
    canvas.text(name, at, Pen::new(of.light).centred());
    canvas.text(&value.to_string(), at.by(0, 11), Pen::new(WHITE).centred());
}
