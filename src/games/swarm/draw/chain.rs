//! The chain: on its card, under the ship, and where it changes.

use crate::games::swarm::accuracy::{Accuracy, HITS_A_STEP};
use crate::games::swarm::body::FIELD;
use crate::games::swarm::events::{CHAIN, CHAIN_LOST, COOL, MISS, WHOLE_WAVE};
use crate::make::art::palette::{GOLD, GREY, NIGHT, ORANGE, RED};
use crate::make::art::{Pen, effects, hud};
use crate::make::geometry::{Point, Rect};
use crate::make::{Canvas, Event, Scene};

impl Accuracy {
    /// The multiplier, over a lamp for each hit towards the next.
    pub(super) fn draw_card(
        self,
        card: Rect,
        cooling: Option<u32>,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let ramp = match scene.within(&MISS, 24).or(scene.within(&COOL, 24)) {
            Some(_) => RED,
            None if self.chain > 1 => GOLD,
            None => GREY,
        };
        hud::card(canvas, card, ramp);
        let (top, pen) = (
            Point::new(card.centre().x, card.y + 5),
            Pen::new(ramp.light).centred(),
        );
        canvas.text("CHAIN", top, pen);
        hud::title(canvas, &format!("x{}", self.chain), top.by(0, 12), 3, ramp);
        if let Some(all) = cooling
            && let Some(left) = self.cools_in(all)
        {
            hud::gauge(
                canvas,
                Rect::around(top.by(0, 37), 29, 2),
                left,
                all,
                ORANGE,
            );
        }
        self.draw_lamps(top.by(0, 44), 7, canvas);
        canvas.text("hits in", top.by(0, 51), pen.inked(GREY.base));
        canvas.text("a row", top.by(0, 60), pen.inked(GREY.base));
    }

    /// The lamps alone, `height` tall.
    pub(super) fn draw_lamps(
        self,
        centre: Point,
        height: i32,
        canvas: &mut Canvas,
    ) {
        for n in 0..HITS_A_STEP {
            let ink = if n < self.hits { GOLD.base } else { NIGHT.light };
            let at = centre.by(5 * n as i32 - 12, 0);
            canvas.rect(Rect::around(at, 4, height), ink);
        }
    }
}

/// What an event did to the chain.
pub fn draw_change(canvas: &mut Canvas, event: &Event, age: i32) {
    let Event { at, value, .. } = *event;

    if event.is(&CHAIN) {
        effects::chain_grows(canvas, at.by(0, 14), value, age);
    } else if event.is(&CHAIN_LOST) {
        effects::chain_breaks(canvas, at, value, age);
    } else if event.is(&COOL) {
        let words = format!("SLOW x{value}→x{}", value - 1);
        let above = Point::new(at.x.clamp(82, 238), at.y - 18);
        effects::popup(canvas, &words, above, age, ORANGE.light);
    } else if event.is(&MISS) && value > 1 {
        let words = format!("MISS x{value}→x{}", value - 1);
        // Under whatever it glanced off.
        let inside = Point::new(at.x.clamp(82, 238), at.y + 24);
        effects::popup(canvas, &words, inside, age, RED.light);
    } else if event.is(&MISS) && age < 12 {
        effects::glint(canvas, at.by(0, 8), 2, RED.fading(age, 12));
    } else if event.is(&WHOLE_WAVE) {
        let words = format!("WHOLE WAVE +{value}");
        effects::popup(
            canvas,
            &words,
            FIELD.centre().by(0, 56),
            age / 2,
            GOLD.light,
        );
    }
}
