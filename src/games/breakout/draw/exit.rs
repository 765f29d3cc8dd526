//! The exit: a shutter that fills as the wall goes, and then a shaft of light.

use crate::games::breakout::events::EXIT;
use crate::games::breakout::exit::{Exit, Gate};
use crate::games::breakout::rules::Breakout;
use crate::make::art::palette::{GOLD, GREEN, GREY, WHITE};
use crate::make::art::{Pen, effects, hud};
use crate::make::geometry::{Point, Rect};
use crate::make::{Canvas, Scene};

impl Breakout {
    /// The shaft of an open one, which lies behind the bricks.
    pub(super) fn draw_exit(
        &self,
        exit: Exit,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let gap = exit.gap();
        if exit.gate == Gate::Shut {
            return;
        }
        canvas.dithered().rect(Rect { h: 26, ..gap }, GREEN.deep);
        canvas.rect(Rect { h: 12, ..gap }, GREEN.deep);
        canvas.rect(Rect { h: 4, ..gap }, GREEN.base);
        canvas.rect(Rect { h: 2, ..gap }, GREEN.light);
        let rise = scene.tick as i32 / 3 % 8;
        for x in [gap.x + 3, gap.right() - 4] {
            for y in [14, 22, 30] {
                let tip = gap.corner().by(x - gap.x, y - rise - 2);
                canvas.line(tip, tip.by(-3, 3), GREEN.base);
                canvas.line(tip, tip.by(3, 3), GREEN.base);
            }
        }
    }

    /// What it pays, and how far it is from opening. That lies before the bricks.
    pub(super) fn draw_exit_signs(&self, exit: Exit, canvas: &mut Canvas) {
        let (gap, pen) = (exit.gap(), Pen::new(WHITE).centred());
        let points = format!("+{}", self.worth_of(exit));
        if exit.gate == Gate::Shut {
            let (gone, needed) = exit.progress(self.wall.left());
            hud::gauge(canvas, Rect { h: 3, ..gap }, gone, needed, GREEN);
            // Until a brick is gone, the level's title and the keys have the room.
            if gone > 0 {
                let left = needed.saturating_sub(gone);
                let words =
                    format!("Break {left} to open the exit, for {points}");
                let below_all_bricks = Point::new(gap.centre().x, 182);
                hud::edged(
                    canvas,
                    &words,
                    below_all_bricks,
                    pen.inked(GREY.base),
                );
            }
        } else {
            hud::edged(canvas, "EXIT", gap.centre().by(0, 6), pen);
            hud::edged(
                canvas,
                &points,
                gap.centre().by(0, 16),
                pen.inked(GOLD.base),
            );
        }
    }
}

/// What the last level's exit paid.
pub fn draw_payment(scene: &Scene, canvas: &mut Canvas) {
    for (paid, age) in scene.all(&EXIT).filter(|it| it.1 < 80) {
        effects::ripple(canvas, paid.at, 70, age, GREEN);
        let at = paid.at.by(0, 112 - effects::ease_out(8, age, 80));
        hud::title(canvas, &format!("EXIT +{}", paid.value), at, 2, GREEN);
    }
}
