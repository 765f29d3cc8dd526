//! The chain and the smash: on the ball, on the paddle, and where they pay.

use crate::games::breakout::ball::{Ball, Rest};
use crate::games::breakout::events::{
    CHAIN, CHAIN_BREAKS, CHAIN_ENDS, PRIZE, SMASH, WHIFF,
};
use crate::games::breakout::paddle;
use crate::games::breakout::rally::{Rally, SMASHES_A_STEP};
use crate::games::breakout::rules::Breakout;
use crate::games::breakout::wall::FIELD;
use crate::make::art::palette::{GOLD, GREY, NIGHT, ORANGE, RED, WHITE};
use crate::make::art::{Pen, effects, hud};
use crate::make::geometry::{Fx, Point, Rect};
use crate::make::{Canvas, Scene};

impl Breakout {
    /// What lies behind a ball: its multiplier, its flames, and a ring that
    /// closes on the moment to smash it.
    pub(super) fn draw_aura(
        &self,
        ball: &Ball,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let (at, speed) = (ball.at.point(), self.speed_of(ball));
        if let Some(left) = ball.smash {
            let ramp = if left > 0 { ORANGE } else { RED };
            for n in (0..6).rev() {
                let behind = ball.at - ball.velocity(speed * n * 2 / 3);
                let size = 2 + i32::from(left.min(2)) - n / 2;
                canvas.disc(behind.point(), size, ramp.fading(n, 7));
            }
        }
        if let Some(chain @ 2..) = ball.chain {
            let name = if self.level == 1 { "chain " } else { "" };
            let words = format!("{name}x{chain}");
            let reach = 8 + Pen::new(WHITE).width(&words) / 2;
            let side = if at.x > FIELD.centre().x { -reach } else { reach };
            let beside = Point::new(at.x + side, (at.y - 3).max(FIELD.y + 2));
            hud::edged(canvas, &words, beside, Pen::new(GOLD.base).centred());
        }
        let drop = ball.velocity(speed).y;
        if self.params.smash.is_some()
            && ball.hold == Rest::Free
            && drop > Fx::ZERO
        {
            let ticks = (Fx::px(paddle::TOP) - ball.at.y).0 / drop.0;
            // A swing at a ball that will miss the paddle would be wasted.
            let landing = ball.at.x + ball.velocity(speed).x * ticks;
            let is_in_reach =
                (landing - self.paddle.x).abs() < self.paddle.hitbox().half.x;
            if (0..20).contains(&ticks) && is_in_reach {
                canvas.ring(at, 4 + ticks / 2, 1, ORANGE.fading(ticks, 26));
                // The first level teaches what the ring means.
                if self.level == 1 {
                    let words = format!("{} as it lands", scene.caps.fire);
                    let over = Point::new(at.x.clamp(70, 250), paddle::TOP + 9);
                    hud::edged(
                        canvas,
                        &words,
                        over,
                        Pen::new(ORANGE.light).centred(),
                    );
                }
            }
        }
    }

    /// The paddle's blow.
    pub(super) fn draw_swing(&self, canvas: &mut Canvas) {
        if self.is_swinging() {
            let centre = self.paddle.hitbox().centre.point();
            for (up, inset, ink) in
                [(5, 2, GOLD.light), (7, 10, ORANGE.base), (9, 20, ORANGE.dark)]
            {
                canvas.rect(
                    Rect::around(
                        centre.by(0, -up),
                        self.paddle.span() - inset,
                        1,
                    ),
                    ink,
                );
            }
        }
    }
}

/// The points of the last bricks, and the chains that ended.
pub fn draw_gains(scene: &Scene, canvas: &mut Canvas) {
    effects::counter(canvas, scene, &[&PRIZE], FIELD);
    for (whiff, age) in scene.all(&WHIFF).rev().take(1) {
        let at = Point::new(whiff.at.x.clamp(70, 250), whiff.at.y - 10);
        effects::popup(canvas, "MISSED SWING", at, age, RED.light);
    }
    for (smash, age) in scene.all(&SMASH) {
        effects::ripple(canvas, smash.at, 20, age, ORANGE);
    }
    for (end, age) in scene.all(&CHAIN_ENDS).filter(|it| it.1 < 30) {
        let pen = Pen::new(GREY.fading(age, 30)).centred();
        for (half, side) in [("x".into(), -1), (end.value.to_string(), 1)] {
            let at =
                end.at.by(side * (3 + age / 6), age * age / 40 - age / 2 - 12);
            canvas.text(&half, at, pen);
        }
    }
}

impl Rally {
    /// The multiplier, large on the backdrop, over a lamp for each smash towards
    /// the next.
    pub(super) fn draw(self, scene: &Scene, canvas: &mut Canvas) {
        let top = Point::new(FIELD.centre().x, 132);
        let ramp =
            match (scene.within(&CHAIN_BREAKS, 60), scene.within(&CHAIN, 40)) {
                (Some(_), _) => RED,
                (_, Some(_)) => GOLD,
                _ if self.chain > 1 => GOLD.dimmed(),
                _ => GREY.dimmed(),
            };
        let name = if ramp == RED { "CHAIN LOST" } else { "SMASH CHAIN" };
        hud::edged(canvas, name, top, Pen::new(ramp.light).centred());
        hud::title(canvas, &format!("x{}", self.chain), top.by(0, 10), 4, ramp);
        for n in 0..SMASHES_A_STEP {
            let lamp = Rect::around(top.by(20 * n as i32 - 20, 44), 17, 4);
            canvas.rect(
                lamp,
                if n < self.smashes { ORANGE.base } else { NIGHT.light },
            );
        }
    }
}
