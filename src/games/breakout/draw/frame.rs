//! What surrounds the play: the backdrop, the side pillars and the HUD.

use super::capsules;
use super::worlds::{WORLDS, World};
use crate::games::breakout::capsule::{Capsule, Nature};
use crate::games::breakout::events::{CHEAT, LEVEL_UP};
use crate::games::breakout::rules::Breakout;
use crate::games::breakout::wall::FIELD;
use crate::make::art::effects::Scatter;
use crate::make::art::palette::{
    BLACK, GOLD, GREEN, GREY, NIGHT, PINK, RED, TEAL, WHITE,
};
use crate::make::art::{Pen, Ramp, hud};
use crate::make::geometry::{Point, Rect, SCREEN};
use crate::make::{Canvas, Outcome, Scene};

impl Breakout {
    /// Each world has three levels, and after the last comes the first.
    fn world(&self) -> &'static World {
        &WORLDS[(self.progress()[0] as usize - 1) / 3 % WORLDS.len()]
    }

    fn theme(&self) -> Ramp {
        self.world().theme
    }

    pub(super) fn draw_backdrop(&self, canvas: &mut Canvas) {
        if self.in_the_dark() {
            return canvas.clear(BLACK);
        }
        let key = u64::from(self.level) << 32 | u64::from(self.progress()[0]);
        canvas.tile(FIELD, key, |canvas| {
            canvas.clear(NIGHT.deep);
            (self.world().draw)(canvas, &mut Scatter::new(self.level, 0));
        });
    }

    pub(super) fn draw_frame(&self, scene: &Scene, canvas: &mut Canvas) {
        canvas.rect(Rect { h: FIELD.y, ..SCREEN }, BLACK);
        canvas.rect(Rect { y: FIELD.y - 1, h: 1, ..SCREEN }, self.theme().base);
        let [level, last] = self.progress();
        let level = format!("{level}/{last}");
        hud::readout(canvas, "SCORE", self.score, Point::new(22, 1), GOLD);
        match self.news(scene).filter(|_| self.outcome == Outcome::Playing) {
            Some((news, ramp)) => {
                let plate = Rect::new(108, 0, 104, FIELD.y - 1);
                canvas.rect(plate, ramp.base);
                canvas.text(
                    &news,
                    Point::new(160, 1),
                    Pen::new(BLACK).centred(),
                );
            }
            None => {
                hud::readout(canvas, "LEVEL", level, Point::new(134, 1), TEAL)
            }
        }
        hud::readout(canvas, "LIVES", self.lives, Point::new(232, 1), RED);
        if self.lives <= 4 {
            for n in 0..self.lives as i32 {
                canvas.disc(Point::new(277 + 6 * n, 4), 2, WHITE);
            }
        }
        for (x, rail, nature) in
            [(0, 18, Nature::Good), (FIELD.right(), 0, Nature::Bad)]
        {
            let pillar = Rect { x, w: FIELD.x, ..FIELD };
            let key = u64::from(self.theme().base.number()) << 32 | rail as u64;
            canvas.tile(pillar, key, |canvas| {
                self.draw_pillar(canvas, pillar, rail)
            });
            let column = pillar.part(2 - rail / 9, 0, 18, pillar.h);
            self.draw_powers(canvas, column, nature);
        }
    }

    /// What has just happened. It is told in the HUD, where it hides nothing.
    fn news(&self, scene: &Scene) -> Option<(String, Ramp)> {
        let last = self.course.shown(self.level - 1);
        let ended = scene.all(&LEVEL_UP).next_back().filter(|it| it.1 < 100);
        match ended.map(|(event, _)| event.value) {
            Some(0) => Some((format!("LEVEL {last} CLEAR!"), GREEN)),
            Some(_) => Some((format!("LEVEL {last} GIVEN UP"), PINK)),
            None => scene.within(&CHEAT, 60).map(|_| ("CHEAT".into(), PINK)),
        }
    }

    fn draw_pillar(&self, canvas: &mut Canvas, pillar: Rect, rail: i32) {
        let theme = self.theme();
        for y in (0..pillar.h).step_by(23) {
            let plate = pillar.part(0, y, pillar.w, 23);
            hud::bevel(canvas, plate, NIGHT);
            let at = plate.centre().by(1 - rail / 9, 0);
            if y % 46 == 0 {
                canvas.disc(at, 3, NIGHT.deep);
                canvas.disc(at, 1, theme.base);
            } else {
                for dy in [-4, 0, 4] {
                    canvas.rect(Rect::around(at.by(0, dy), 10, 2), NIGHT.deep);
                }
            }
        }
        canvas.rect(pillar.part(rail, 0, 2, pillar.h), theme.dark);
        canvas.rect(pillar.part(rail + rail / 18, 0, 1, pillar.h), theme.light);
    }

    /// The running powers of one nature, each over a bar of the time it has
    /// left.
    fn draw_powers(&self, canvas: &mut Canvas, column: Rect, nature: Nature) {
        let powers = self.powers.running.iter();
        let powers =
            powers.filter(|it| Capsule::Power(it.power).nature() == nature);
        for (n, running) in (1..).zip(powers) {
            let slot = column.part(0, column.h - 23 * n, column.w, 23);
            canvas.rect(slot, BLACK);
            let at = slot.centre().by(-1, -3);
            capsules::draw(canvas, Capsule::Power(running.power), at);
            let (left, whole) =
                (running.timer.left(), running.power.duration());
            let ramp = if nature == Nature::Good { GREEN } else { RED };
            canvas.outline(slot.part(0, 15, 17, 6), GREY.deep);
            hud::gauge(canvas, slot.part(1, 16, 15, 4), left, whole, ramp);
        }
    }
}
