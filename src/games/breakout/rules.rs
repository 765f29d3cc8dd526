//! The course of a game: lives, levels and cheats. `flight` has what the balls
//! meet, `damage` what happens to bricks, and `bonus` what capsules do.

use serde::Serialize;

use super::ball::{Ball, LEAST_TILT, RADIUS, Rest};
use super::buttons::{LIVES, RESET, SKIP};
use super::capsule::{Falling, Power, Powers};
use super::course::Course;
use super::editions::{CLASSIC_1, Chain, Params};
use super::events::{CHEAT, EXIT, EXIT_OPENS, LEVEL_UP, LOST, MISS, WALL, WON};
use super::exit::{Exit, Gate};
use super::paddle::Paddle;
use super::rally::Rally;
use super::wall::{FIELD, Pending, Wall};
use crate::make::bots::{Gauge, Object};
use crate::make::facts::{Hashed, facts};
use crate::make::geometry::{Fx, Point, SCREEN, Vec2};
use crate::make::sound::{Mood, Tension};
use crate::make::{
    Button, Canvas, Events, Game, Outcome, Pad, Rng, SECOND, Scene, Seed,
    Status, Timer,
};

const CHEAT_LIVES: u32 = 5;
/// Later levels start no faster, so that a long set stays playable.
const LAST_FASTER_LEVEL: u32 = 9;
/// The last of the four worlds of our own levels begins here.
const LAST_WORLD: u32 = 10;
/// Long enough to get the paddle under the ball from anywhere.
pub const WAIT: u32 = SECOND;
/// A ball on the paddle serves itself after this long.
pub const SERVE_WAIT: u32 = 5 * SECOND;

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
    /// Runs from a press of `fire` until the paddle can smash again.
    pub swing: Option<Timer>,
    pub exit: Option<Exit>,
    /// In an edition whose chain is of smashes.
    pub rally: Option<Rally>,
}

facts!(state Breakout {
    seed, rng, outcome, level, score, lives, wall, paddle, balls, pace, drought,
    powers, capsules, bolts, reload, fuses, wounds, lightning,
} added { swing, exit, rally } except { params, course });

impl Breakout {
    /// The start of a game.
    pub fn new(params: &'static Params, seed: Seed, course: Course) -> Self {
        let mut game = Self {
            params,
            seed,
            course,
            rng: Rng::new(seed),
            outcome: Outcome::Playing,
            level: 1,
            score: 0,
            lives: params.lives,
            wall: Hashed::new(Wall::EMPTY),
            paddle: Paddle::new(params.paddle.width),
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
            swing: None,
            exit: None,
            rally: matches!(params.chain, Chain::OfSmashes { .. })
                .then_some(Rally::START),
        };
        game.load(1);
        game
    }

    /// Begins a level.
    pub fn load(&mut self, level: u32) {
        self.level = level;
        self.build(self.course.wall(self.seed, level));
        self.exit = self.params.has_exit.then(|| Exit::over(self.wall.left()));
        self.new_life();
    }

    /// Takes away all that capsules gave, and readies a ball.
    fn new_life(&mut self) {
        self.end_effects();
        self.capsules.clear();
        self.bolts.clear();

        if let Some(rally) = &mut self.rally {
            rally.is_open = false;
        }

        let Params { first_speed, speed_a_level, .. } = *self.params;
        self.pace = first_speed
            + speed_a_level * (self.level.min(LAST_FASTER_LEVEL) as i32 - 1);
        self.balls = vec![self.fresh_ball()];
    }

    /// A ball at home.
    pub fn fresh_ball(&self) -> Ball {
        let mut layout = Rng::layout(self.seed, self.level, 1 + self.lives);
        let tilt = layout.choose([-1, 1]) * layout.within(LEAST_TILT..=25);
        let (at, hold) =
            (SCREEN.centre().into(), Rest::Waiting { timer: Timer::of(WAIT) });
        let mut ball = Ball { hold, ..Ball::free(at, tilt) };
        if self.params.serves {
            (ball.at.x, ball.hold) =
                (self.paddle.x, Rest::Serving { timer: Timer::of(SERVE_WAIT) });
            ball.sit_on(&self.paddle);
        }
        ball
    }

    /// How far a ball that is not smashed flies in a tick.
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
        pad.pressed.has(SKIP) && matches!(self.course, Course::Imported(_))
    }

    /// Obeys the cheat buttons, and tells whether the paddle was sent home.
    fn cheat(&mut self, pad: Pad, events: &mut Events) -> bool {
        let pressed = |button| pad.pressed.has(button);
        let skip = self.skips(pad);
        if pressed(LIVES) {
            self.lives += CHEAT_LIVES;
        }
        if pressed(RESET) {
            self.paddle.x = Paddle::HOME;
            self.balls = vec![self.fresh_ball()];
        }
        if skip {
            self.build(Wall::EMPTY);
        }
        if skip || pressed(LIVES) || pressed(RESET) {
            events.emit(&CHEAT, self.paddle.hitbox().centre.point());
        }
        pressed(RESET)
    }

    /// The multiplier, from 1: that of the smashes, or the longest that a ball has.
    pub fn chain(&self) -> u32 {
        let of_balls = self.balls.iter().filter_map(|it| it.chain).max();
        self.rally.map(|it| it.chain).or(of_balls).unwrap_or(1)
    }

    fn lose_life(&mut self, x: Fx, events: &mut Events) {
        self.lives -= 1;
        let at = Vec2::new(x, Fx::px(FIELD.bottom())).point();
        events.emit(&MISS, at);
        if let Some(rally) = &mut self.rally {
            rally.end(at, events);
        }
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
            events.emit(&LOST, SCREEN.centre());
        } else {
            self.new_life();
        }
    }

    fn tend_exit(&mut self, events: &mut Events) {
        if let Some(exit) = &mut self.exit
            && exit.tick(self.wall.left())
        {
            events.emit(&EXIT_OPENS, exit.gap().centre());
        }
    }

    /// What the exit would pay now.
    pub fn worth_of(&self, exit: Exit) -> u32 {
        exit.points() * self.rally.map_or(1, |it| it.chain)
    }

    /// Ends a level. Its last brick pays what the exit would have.
    fn level_up(&mut self, pad: Pad, events: &mut Events) {
        if let Some(exit) = self.exit.filter(|_| !self.skips(pad)) {
            let points = self.worth_of(exit);
            self.score = self.score.saturating_add(points);
            events.emit_with(&EXIT, exit.gap().centre(), points);
        }
        let skipped = self.skips(pad).into();
        if self.level == self.course.length() {
            self.outcome = Outcome::Won;
            events.emit_with(&WON, SCREEN.centre(), skipped);
        } else {
            self.load(self.level + 1);
            events.emit_with(&LEVEL_UP, SCREEN.centre(), skipped);
            events.emit_with(&WALL, SCREEN.centre(), self.level);
        }
    }
}

impl Game for Breakout {
    fn start(seed: Seed) -> Self {
        Self::new(&CLASSIC_1, seed, Course::Classic)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if !self.cheat(pad, events) {
            let frozen = self.powers.has(Power::Frozen);
            let pad = if frozen { Pad::default() } else { pad };
            self.paddle.steer(pad, &self.params.paddle);
        }
        self.powers.tick();
        self.drought += 1;
        // Before the balls, since a capsule can change the paddle's width.
        self.drop_capsules(events);
        self.shoot(pad, events);
        self.swing(pad, events);
        self.tend_bricks(events);
        for n in 0..self.balls.len() {
            match self.balls[n].hold {
                Rest::Free => self.fly(n, events),
                _ => self.carry(n, pad.pressed.has(Button::Fire), events),
            }
        }
        let x = self.balls[0].at.x;
        self.balls.retain(|ball| ball.at.y - RADIUS < Fx::px(FIELD.bottom()));
        self.tend_exit(events);
        if self.wall.left() == 0
            || self.exit.is_some_and(|it| it.gate == Gate::Taken)
        {
            self.level_up(pad, events);
        } else if self.balls.is_empty() {
            self.lose_life(x, events);
        }
    }

    fn status(&self) -> Status {
        Status { score: self.score, level: self.level, outcome: self.outcome }
    }

    fn reads_pointer(&self) -> bool {
        true
    }

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::new(guess));
        if self.wall.has_bonuses() {
            self.wall.edit(Wall::strip_bonuses);
        }
    }

    fn mood(&self) -> Mood {
        let has_chain = !matches!(self.params.chain, Chain::Without);
        let chain = has_chain.then(|| self.chain());
        let danger = Tension::rising(
            self.speed().0 as u32,
            [Fx::px(3), Fx::px(4)].map(|it| it.0 as u32),
        );
        let last_life = Tension::falling(self.lives, [1, 0]);
        let is_late = self.level >= LAST_WORLD;
        Mood { chain, danger: danger.max(last_life), alarm: None, is_late }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint(scene, canvas);
    }

    fn draw_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_actors(scene, canvas);
    }

    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_player(scene, canvas);
    }

    fn head(&self) -> Option<Point> {
        Some(self.top_of_player())
    }

    fn observe(&self, objects: &mut Vec<Object>) {
        self.list_objects(objects);
    }

    fn gauges(&self, gauges: &mut Vec<Gauge>) {
        gauges.extend(self.all_gauges());
    }

    fn view(&self) -> impl Serialize {
        self.visible_state()
    }
}
