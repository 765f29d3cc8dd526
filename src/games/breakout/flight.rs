//! The flight of the balls, and what they meet.

use super::ball::{
    Axis, Ball, FLOOR, LEAST_TILT, MOST_TILT, Obstacle, RADIUS, Rebound, Rest,
};
use super::capsule::Power;
use super::events::{BOUNCE, CHAIN_ENDS, PADDLE, SERVE};
use super::exit::Gate;
use super::paddle;
use super::rules::{Breakout, SERVE_WAIT};
use crate::make::geometry::{Angle, Fx};
use crate::make::{Events, SECOND, Timer};

/// After this long without the paddle or damage, rebounds turn random.
const LOOP: u32 = 10 * SECOND;
/// A ball that even that does not free is served again, at no cost.
const TRAPPED: u32 = 30 * SECOND;

impl Breakout {
    /// Keeps a ball where it is held, until it is let go.
    pub fn carry(&mut self, n: usize, fire: bool, events: &mut Events) {
        let (ball, reach) =
            (&mut self.balls[n], self.paddle.hitbox().half.x - RADIUS);
        let (offset, free) = match &mut ball.hold {
            Rest::Free => return,
            Rest::Waiting { timer } => (None, timer.tick()),
            Rest::Serving { timer } => {
                let sway = Angle::turning(SERVE_WAIT - timer.left(), 160)
                    .swing(reach.0 * 2 / 3);
                (Some(Fx(sway)), timer.tick() || fire)
            }
            Rest::Stuck { timer, offset } => {
                let sticky = self.powers.has(Power::Sticky);
                (Some(*offset), timer.tick() || fire || !sticky)
            }
        };
        if let Some(offset) = offset {
            ball.at.x = self.paddle.x + offset.clamp(-reach, reach);
            ball.sit_on(&self.paddle);
        }
        if free {
            ball.hold = Rest::Free;
            events.emit(&SERVE, ball.at.point());
        }
    }

    /// Flies a ball for a tick.
    pub fn fly(&mut self, n: usize, events: &mut Events) {
        self.balls[n].idle += 1;
        self.meet_paddle(n, events);
        let speed = self.speed_of(&self.balls[n]);
        let ball = &mut self.balls[n];
        // A trapped ball goes the long way, at whose end it is served again.
        if ball.hold == Rest::Free
            && ball.idle <= TRAPPED
            && ball.sail(speed, &self.wall)
        {
            return;
        }
        for (axis, speed) in Ball::steps(speed) {
            if self.balls[n].hold != Rest::Free {
                return;
            }
            if let Some(obstacle) = self.balls[n].step(axis, speed, &self.wall)
            {
                self.collide(n, axis, obstacle, events);
            }
            self.meet_floor(n, events);
            self.meet_paddle(n, events);
        }
        if self.balls[n].idle > TRAPPED {
            self.balls[n] = self.fresh_ball();
        }
    }

    fn collide(
        &mut self,
        n: usize,
        axis: Axis,
        obstacle: Obstacle,
        events: &mut Events,
    ) {
        let mut wild =
            self.powers.has(Power::Chaos) || self.balls[n].idle > LOOP;
        match obstacle {
            Obstacle::Edge => {
                let at = self.balls[n].at;
                if let Some(exit) = &mut self.exit
                    && axis == Axis::Y
                    && exit.lets_out(at.x)
                {
                    exit.gate = Gate::Taken;
                }
                events.emit(&BOUNCE, at.point());
            }
            Obstacle::Brick(cell) => match self.ball_hits(n, cell, events) {
                Rebound::None => return,
                rebound => wild |= rebound == Rebound::Wild,
            },
        }
        self.balls[n].rebound(axis);
        if wild {
            self.balls[n].swerve(&mut self.rng);
        }
    }

    fn meet_floor(&mut self, n: usize, events: &mut Events) {
        let (ball, lowest) = (&mut self.balls[n], Fx::px(FLOOR) - RADIUS);
        if ball.at.y > lowest && self.powers.has(Power::Floor) {
            (ball.at.y, ball.falling) = (lowest, false);
            events.emit(&BOUNCE, ball.at.point());
        }
    }

    /// Settles any overlap, whether the ball came to the paddle or the paddle
    /// to the ball.
    fn meet_paddle(&mut self, n: usize, events: &mut Events) {
        let paddle = self.paddle.hitbox();
        if !self.balls[n].hitbox().overlaps(paddle) || !self.paddle_is_solid() {
            return;
        }
        let ball = &mut self.balls[n];
        // One that comes up from the floor is lifted, or it would be trapped.
        if ball.at.y > paddle.centre.y
            && ball.falling
            && !self.powers.has(Power::Floor)
        {
            return ball.glance_off(&self.paddle);
        }
        if let Some(chain @ 2..) = ball.chain {
            events.emit_with(&CHAIN_ENDS, ball.at.point(), chain);
        }
        ball.sit_on(&self.paddle);
        if self.drought > LOOP {
            // A paddle that stands still could be part of a loop.
            let tilt = ball.tilt.abs() + self.rng.within(-2..=2);
            ball.tilt = ball.tilt.signum() * tilt.clamp(LEAST_TILT, MOST_TILT);
        }
        if self.powers.has(Power::Sticky) {
            let (timer, offset) =
                (Timer::of(SERVE_WAIT), ball.at.x - self.paddle.x);
            ball.hold = Rest::Stuck { timer, offset };
        }
        self.pace =
            self.params.top_speed.min(self.pace + self.params.speed_gain);
        events.emit(&PADDLE, ball.at.point().by(0, paddle::THICKNESS / 2));
        if self.is_swinging() {
            self.smash(n, events);
        }
    }
}
