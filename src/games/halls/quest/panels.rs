//! What is shown around a hall of the quest.

use super::draw::draw_spark;
use super::realms;
use super::rules::Quest;
use crate::make::art::palette::{
    BLACK, GOLD, GREY, ICE, NIGHT, RED, VIOLET, WHITE,
};
use crate::make::art::{Pen, Sprite, hud};
use crate::make::geometry::{Point, Rect};
use crate::make::{Canvas, Color, SECOND, Scene};

use crate::games::halls::events::{CHAIN_LOST, LEVEL_UP, LIT};
use crate::games::halls::hall::HALL;
use crate::games::halls::scenery;
use crate::games::kit::Prowler;

const HEART: Sprite = Sprite::new(
    &[('#', BLACK), ('r', RED.base), ('d', RED.dark), ('w', WHITE)],
    &[
        "..###...###..",
        ".#rrr#.#rrr#.",
        "#rwwrr#rrrrd#",
        "#rwrrrrrrrrd#",
        "#rrrrrrrrrrd#",
        ".#rrrrrrrrd#.",
        "..#rrrrrrd#..",
        "...#rrrrd#...",
        "....#rrd#....",
        ".....#d#.....",
        "......#......",
    ],
);
/// The outline of one that is gone.
const LOST_HEART: &[(char, Color)] = &[('#', NIGHT.deep)];

impl Quest {
    pub(super) fn draw_panels(&self, scene: &Scene, canvas: &mut Canvas) {
        let realm = &realms::ALL[self.realm() as usize];
        let [left, right] =
            scenery::draw_walls(canvas, scene, realm.cloth, 128);
        let pen = Pen::new(GOLD.light).centred();
        hud::edged(canvas, "HALL", left, pen);
        let size = if self.level < 100 { 2 } else { 1 };
        hud::edged(
            canvas,
            &self.level.to_string(),
            left.by(0, 11),
            pen.inked(WHITE).sized(size),
        );
        self.draw_chain(scene, left.by(0, 34), canvas);
        for n in 0..self.params.hearts {
            let heart =
                if n < self.hearts { HEART } else { HEART.inked(LOST_HEART) };
            canvas.sprite(&heart, right.by(0, 6 + 14 * n as i32));
        }
        hud::edged(canvas, "ICE", right.by(0, 48), pen);
        for n in 0..self.params.most_ice {
            scenery::draw_snowflake(
                canvas,
                right.by(0, 68 + 19 * n as i32),
                n < self.ice_left,
            );
        }
        scenery::draw_bands(canvas);
        hud::edged(
            canvas,
            &self.score.to_string(),
            Point::new(left.x, 3),
            pen.inked(WHITE),
        );
        self.draw_footer(realm.name, scene, canvas);
    }

    /// The multiplier, over a socket for each spark that it takes to raise it.
    fn draw_chain(&self, scene: &Scene, top: Point, canvas: &mut Canvas) {
        let plate = Rect::new(top.x - 16, top.y - 3, 33, 86);
        let ramp = match (
            scene.within(&CHAIN_LOST, SECOND as i32),
            scene.within(&LIT, SECOND as i32),
        ) {
            (Some(_), _) => RED,
            (_, Some(_)) => GOLD,
            _ => NIGHT,
        };
        hud::card(canvas, plate, ramp);
        canvas.text("CHAIN", top.by(0, 1), Pen::new(GOLD.light).centred());
        let glow = if self.chain > 1 { GOLD } else { GREY };
        hud::title(canvas, &format!("x{}", self.chain), top.by(0, 10), 2, glow);
        for n in 0..3 {
            let at = top.by(0, 71 - 17 * n);
            match n < 3 - self.sparks.len() as i32 {
                true => draw_spark(canvas, at, 7),
                false => canvas.ring(at, 5, 1, GREY.deep),
            }
        }
    }

    /// What is new in this hall, or else its realm and how fast the spiders are.
    fn draw_footer(&self, realm: &str, scene: &Scene, canvas: &mut Canvas) {
        let since = |kind| scene.within(kind, 2 * SECOND as i32);
        let left_a_spark =
            since(&CHAIN_LOST).is_some_and(|age| since(&LEVEL_UP) == Some(age));
        let advice = self.params.advice.iter().find(|it| it.0 == self.level);
        let soon =
            |ticks| self.level == 1 && self.lingered + 4 * SECOND > ticks;
        let news = if left_a_spark {
            Some("A spark was left behind, so the chain broke.")
        } else if self.params.first_hatching.is_some_and(soon) {
            Some("The egg holds a spider. Do not let it catch you!")
        } else {
            advice.map(|&(_, words)| words)
        };
        let y = HALL.bottom() + 3;
        if let Some(news) = news {
            return canvas.text(
                news,
                Point::new(HALL.centre().x, y),
                Pen::new(ICE.light).centred(),
            );
        }
        let name = match self.riches() {
            1 => realm.into(),
            times => format!("{realm} x{times}"),
        };
        canvas.text(&name, Point::new(HALL.x, y), Pen::new(GOLD.light));
        let bar = Rect::new(HALL.right() - 60, y + 1, 60, 5);
        canvas.text(
            "Spiders' pace",
            bar.corner().by(-5, -1),
            Pen::new(VIOLET.light).right(),
        );
        let hers = Prowler::CELL / self.params.hop_ticks as i32;
        let ramp = if self.speed() > hers { RED } else { VIOLET };
        hud::gauge(
            canvas,
            bar,
            self.speed() as u32,
            Prowler::TOP_SPEED as u32,
            ramp,
        );
        canvas
            .rect(bar.part(bar.w * hers / Prowler::TOP_SPEED, -1, 1, 7), WHITE);
    }
}
