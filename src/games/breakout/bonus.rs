//! Capsules as they fall, and what catching one does.

use super::ball::{Ball, Rest};
use super::capsule::{CAPSULES, Capsule, Falling, Nature, Power, Powers};
use super::damage::Cause;
use super::editions::Bonuses;
use super::events::{BONUS, MALUS, SHOT};
use super::paddle::WIDTH_STEP;
use super::rules::Breakout;
use super::wall::{Brick, FIELD};
use crate::make::geometry::{Fx, Hitbox, Vec2};
use crate::make::{Button, Events, Pad, Timer};

/// Slower than the ball, so that both can be gone after.
pub const FALL: Fx = Fx::cents(110);
/// How fast a magnet draws a capsule sideways.
const PULL: Fx = Fx::px(1);
/// More balls than this cannot be followed.
const MOST_BALLS: usize = 6;
pub const BOLT_SPEED: Fx = Fx::px(5);
const RELOAD: u32 = 24;

/// What a bolt strikes with.
pub fn bolt_hitbox(at: Vec2) -> Hitbox {
    Hitbox::new(at, 2, 6)
}

impl Breakout {
    /// Lets a capsule fall from `at`.
    pub fn release(&mut self, capsule: Capsule, at: Vec2) {
        self.capsules.push(Falling { capsule, at });
    }

    /// Moves the capsules, and applies those that the paddle catches.
    pub fn drop_capsules(&mut self, events: &mut Events) {
        for falling in &mut self.capsules {
            falling.at.y += FALL;
            let pulled = match falling.capsule.nature() {
                Nature::Good => self.powers.has(Power::PullGood),
                Nature::Bad => self.powers.has(Power::PullBad),
                Nature::Mixed => false,
            };
            if pulled {
                falling.at.x +=
                    (self.paddle.x - falling.at.x).clamp(-PULL, PULL);
            }
        }
        self.capsules.retain(|it| it.at.y < Fx::px(FIELD.bottom() + 6));
        let paddle = self.paddle.hitbox();
        let caught =
            self.capsules.extract_if(.., |it| it.hitbox().overlaps(paddle));
        for Falling { mut capsule, at } in Vec::from_iter(caught) {
            while capsule == Capsule::Surprise {
                capsule = CAPSULES
                    [self.rng.below(self.params.capsules as u32) as usize]
                    .1;
            }
            let kind =
                if capsule.nature() == Nature::Bad { &MALUS } else { &BONUS };
            events.emit_with(kind, at.point(), capsule.letter().into());
            self.apply(capsule);
        }
    }

    fn apply(&mut self, capsule: Capsule) {
        let simple = self.params.bonuses == Bonuses::Simple;
        match capsule {
            Capsule::Points(points) => {
                self.score = self.score.saturating_add(points.into());
            }
            Capsule::Power(power) if simple => self.powers.grant(power),
            Capsule::Power(power) => self.powers.extend(power),
            Capsule::Longer => {
                self.paddle.resize(self.paddle.width + WIDTH_STEP)
            }
            Capsule::Shorter => {
                self.paddle.resize(self.paddle.width - WIDTH_STEP)
            }
            Capsule::ExtraBall => self.add_ball(),
            Capsule::Life => self.lives += 1,
            Capsule::Joker if simple => self.collect_all_good(),
            Capsule::Joker => self.collect_falling(),
            Capsule::Reset => self.end_effects(),
            Capsule::MoreTime => self.powers.prolong(),
            // It has become another by now.
            Capsule::Surprise => {}
        }
    }

    /// Ends every power, and gives the paddle its usual width.
    pub fn end_effects(&mut self) {
        self.powers = Powers::default();
        self.paddle.resize(self.params.paddle.width);
    }

    fn add_ball(&mut self) {
        if self.balls.len() < MOST_BALLS {
            let at = Vec2::new(
                self.paddle.x + Fx::px(self.rng.within(-9..=9)),
                Fx::ZERO,
            );
            let mut ball = Ball { at, hold: Rest::Free, ..self.balls[0] };
            ball.sit_on(&self.paddle);
            self.balls.push(ball);
        }
    }

    /// Empties the air, and takes the good capsules in it twice.
    fn collect_falling(&mut self) {
        for Falling { capsule, .. } in std::mem::take(&mut self.capsules) {
            let good = capsule.nature() == Nature::Good
                || capsule == Capsule::MoreTime;
            if good && capsule != Capsule::Joker {
                self.apply(capsule);
                self.apply(capsule);
            }
        }
    }

    /// Takes the good capsules out of the air and out of every brick.
    fn collect_all_good(&mut self) {
        let good =
            |it: &Capsule| it.nature() == Nature::Good && *it != Capsule::Joker;
        let falling = self.capsules.extract_if(.., |it| good(&it.capsule));
        let mut haul = Vec::from_iter(falling.map(|it| it.capsule));
        self.wall.edit(|wall| {
            for (cell, brick) in wall.clone().bricks() {
                if let Some(capsule) = brick.bonus.filter(good) {
                    haul.push(capsule);
                    wall.set(cell, Some(Brick { bonus: None, ..brick }));
                }
            }
        });
        haul.into_iter().for_each(|capsule| self.apply(capsule));
    }

    /// Fires the armed paddle's guns, and moves their bolts.
    pub fn shoot(&mut self, pad: Pad, events: &mut Events) {
        self.reload.tick();
        let ready = self.powers.has(Power::Armed) && !self.reload.running();
        if ready && (self.params.guns_fire_alone || pad.held.has(Button::Fire))
        {
            let Hitbox { centre, half } = self.paddle.hitbox();
            let gun = Vec2::new(half.x - Fx::px(3), Fx::ZERO);
            self.bolts.extend([centre - gun, centre + gun]);
            self.reload = Timer::of(RELOAD);
            events.emit(&SHOT, centre.point());
        }
        let mut bolts = std::mem::take(&mut self.bolts);
        bolts.retain_mut(|bolt| {
            bolt.y -= BOLT_SPEED;
            let struck = self.wall.touched_by(bolt_hitbox(*bolt));
            struck.inspect(|&cell| self.damage(cell, Cause::Weapon, events));
            struck.is_none() && bolt.y > Fx::px(FIELD.y)
        });
        self.bolts = bolts;
    }
}
