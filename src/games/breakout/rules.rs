//! The course of a game: lives, levels, cheats and the flight of the balls.
//! `smash` has what happens to bricks, and `bonus` what capsules do.

use serde_json::{Value, json};

use super::ball::{
    Axis, Ball, FLOOR, LEAST_TILT, MOST_TILT, Obstacle, RADIUS, Rebound, Rest,
};
use super::capsule::{Falling, Power, Powers};
use super::course::Course;
use super::editions::Params;
use super::events::{BOUNCE, CHEAT, LEVEL_UP, LOST, MISS, PADDLE, SERVE, WON};
use super::paddle::{self, Paddle};
use super::wall::{Brick, FIELD, Pending, Wall};
use crate::game::{BadLevels, Outcome, Rules, Status};
use crate::sim::{Angle, Button, Cell, Events, Fx, Pad, Rng, SCREEN, SECOND};
use crate::sim::{Fact, Hashed, Seed, Timer, Vec2, facts};

const CHEAT_LIVES: u32 = 5;
/// Long enough to get the paddle under the ball from anywhere.
pub const WAIT: u32 = SECOND;
/// A ball on the paddle serves itself after this long.
pub const SERVE_WAIT: u32 = 5 * SECOND;
/// After this long without the paddle or damage, rebounds turn random.
pub const LOOP: u32 = 10 * SECOND;
/// A ball that even that does not free is served again, at no cost.
pub const TRAPPED: u32 = 30 * SECOND;

/// A game of Breakout.
#[derive(Clone)]
pub struct Breakout {
    pub params: &'static Params,
    seed: Seed,
    pub course: Course,
    pub rng: Rng,
    pub outcome: Outcome,
    pub level: u32,
    pub score: u32,
    pub lives: u32,
    pub wall: Hashed<Wall>,
    pub paddle: Paddle,
    pub balls: Vec<Ball>,
    /// The balls' speed, before any power changes it.
    pub pace: Fx,
    /// Ticks since a brick was last harmed for good.
    pub drought: u32,
    pub powers: Powers,
    pub capsules: Vec<Falling>,
    pub bolts: Vec<Vec2>,
    pub reload: Timer,
    /// Bombs that are about to go off.
    pub fuses: Vec<Pending>,
    /// Healing bricks that are short of health.
    pub wounds: Vec<Pending>,
    /// The brick that lightning is about to take.
    pub lightning: Option<Pending>,
    /// Bricks broken since the paddle, in an edition that has a chain.
    pub chain: Option<u32>,
}

facts!(Breakout {
    seed, rng, outcome, level, score, lives, wall, paddle, balls, pace, drought,
    powers, capsules, bolts, reload, fuses, wounds, lightning,
} added { chain } except { params, course });

impl Breakout {
    /// The start of a game.
    pub fn new(params: &'static Params, seed: Seed, course: Course) -> Self {
        let mut game = Self {
            params,
            seed,
            course,
            rng: Rng::behaviour(seed),
            outcome: Outcome::Playing,
            level: 1,
            score: 0,
            lives: params.lives,
            wall: Hashed::new(Wall::EMPTY),
            paddle: Paddle::HOME,
            balls: Vec::new(),
            pace: params.first_speed,
            drought: 0,
            powers: Powers::default(),
            capsules: Vec::new(),
            bolts: Vec::new(),
            reload: Timer::DONE,
            fuses: Vec::new(),
            wounds: Vec::new(),
            lightning: None,
            chain: None,
        };
        game.load(1);
        game
    }

    /// Begins a level.
    pub fn load(&mut self, level: u32) {
        self.level = level;
        self.build(self.course.wall(self.seed, level));
        self.new_life();
    }

    /// Takes away all that capsules gave, and readies a ball.
    fn new_life(&mut self) {
        self.end_effects();
        self.capsules.clear();
        self.bolts.clear();
        self.end_chain();
        let Params { first_speed, speed_gain, .. } = *self.params;
        // Later levels start a little faster, up to a quarter.
        self.pace =
            first_speed + speed_gain * 3 * (self.level.min(9) as i32 - 1);
        self.balls = vec![self.fresh_ball()];
    }

    /// A ball at home.
    fn fresh_ball(&self) -> Ball {
        let mut layout = Rng::layout(self.seed, self.level, 1 + self.lives);
        let tilt = layout.choose([-1, 1]) * layout.within(LEAST_TILT..=25);
        let (at, hold) =
            (SCREEN.centre().into(), Rest::Waiting { timer: Timer::of(WAIT) });
        let mut ball = Ball { at, tilt, falling: true, hold, idle: 0 };
        if self.params.serves {
            (ball.at.x, ball.hold) =
                (self.paddle.x, Rest::Serving { timer: Timer::of(SERVE_WAIT) });
            ball.sit_on(&self.paddle);
        }
        ball
    }

    /// How far a ball flies in a tick.
    pub fn speed(&self) -> Fx {
        if self.powers.has(Power::Slow) {
            self.pace * 2 / 3
        } else if self.powers.has(Power::Fast) {
            self.pace * 4 / 3
        } else {
            self.pace
        }
    }

    /// Whether the paddle stops balls.
    pub fn paddle_is_solid(&self) -> bool {
        self.paddle.is_moving() || !self.powers.has(Power::Phantom)
    }

    fn skips(&self, pad: Pad) -> bool {
        pad.pressed.has(Button::Skip)
            && matches!(self.course, Course::Imported(_))
    }

    /// Obeys the cheat buttons, and tells whether the paddle was sent home.
    fn cheat(&mut self, pad: Pad, events: &mut Events) -> bool {
        let pressed = |button| pad.pressed.has(button);
        let skip = self.skips(pad);
        if pressed(Button::Lives) {
            self.lives += CHEAT_LIVES;
        }
        if pressed(Button::Reset) {
            self.paddle.x = Paddle::HOME.x;
            self.balls = vec![self.fresh_ball()];
        }
        if skip {
            self.build(Wall::EMPTY);
        }
        if skip || pressed(Button::Lives) || pressed(Button::Reset) {
            events.emit(&CHEAT, self.paddle.hitbox().centre.point());
        }
        pressed(Button::Reset)
    }

    /// Keeps a ball where it is held, until it is let go.
    fn carry(&mut self, n: usize, fire: bool, events: &mut Events) {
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
    fn fly(&mut self, n: usize, events: &mut Events) {
        self.balls[n].idle += 1;
        self.meet_paddle(n, events);
        for (axis, speed) in Ball::steps(self.speed()) {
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
            Obstacle::Edge => events.emit(&BOUNCE, self.balls[n].at.point()),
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
        self.end_chain();
    }

    fn end_chain(&mut self) {
        self.chain = self.params.longest_chain.map(|_| 0);
    }

    fn lose_life(&mut self, x: Fx, events: &mut Events) {
        self.lives -= 1;
        events.emit(&MISS, Vec2::new(x, Fx::px(FIELD.bottom())).point());
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
            events.emit(&LOST, SCREEN.centre());
        } else {
            self.new_life();
        }
    }

    fn level_up(&mut self, pad: Pad, events: &mut Events) {
        let skipped = self.skips(pad).into();
        if self.level == self.course.length() {
            self.outcome = Outcome::Won;
            events.emit_with(&WON, SCREEN.centre(), skipped);
        } else {
            self.load(self.level + 1);
            events.emit_with(&LEVEL_UP, SCREEN.centre(), skipped);
        }
    }
}

impl Rules for Breakout {
    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if !self.cheat(pad, events) {
            let frozen = self.powers.has(Power::Frozen);
            self.paddle.steer(if frozen { Pad::default() } else { pad });
        }
        self.powers.tick();
        self.drought += 1;
        // Before the balls, since a capsule can change the paddle's width.
        self.drop_capsules(events);
        self.shoot(pad, events);
        self.tend_bricks(events);
        for n in 0..self.balls.len() {
            match self.balls[n].hold {
                Rest::Free => self.fly(n, events),
                _ => self.carry(n, pad.pressed.has(Button::Fire), events),
            }
        }
        let x = self.balls[0].at.x;
        self.balls.retain(|ball| ball.at.y - RADIUS < Fx::px(FIELD.bottom()));
        if self.wall.left() == 0 {
            self.level_up(pad, events);
        } else if self.balls.is_empty() {
            self.lose_life(x, events);
        }
    }

    fn status(&self) -> Status {
        Status { score: self.score, level: self.level, outcome: self.outcome }
    }

    fn warnings(&self) -> &[BadLevels] {
        match &self.course {
            Course::Imported(set) => &set.warnings,
            _ => &[],
        }
    }

    fn reads_pointer(&self) -> bool {
        true
    }

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::behaviour(guess));
        if self.wall.bricks().any(|(_, brick)| brick.bonus.is_some()) {
            self.wall.edit(|wall| {
                for (cell, brick) in wall.clone().bricks() {
                    wall.set(cell, Some(Brick { bonus: None, ..brick }));
                }
            });
        }
    }

    fn view(&self) -> Value {
        let brick = |(Cell { col, row }, brick): (Cell, Brick)| {
            let color = brick.ramp().base.rgb();
            let health = brick.health;
            json!({"col": col, "row": row, "health": health, "color": color})
        };
        let balls = self.balls.iter().map(|ball| ball.at.show());
        json!({
            "lives": self.lives,
            "paddle_x": self.paddle.x.0,
            "paddle_width": Fx::px(self.paddle.width).0,
            "balls": Value::from_iter(balls),
            "bricks": Value::from_iter(self.wall.targets().map(brick)),
        })
    }
}
