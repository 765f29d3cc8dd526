//! A bot that flies each ball ahead in its mind to see where it lands, and tries
//! returns in its mind to find one that hits a brick. Flawless, it plays with the
//! mouse. With a skill it has the keys, so that a balance holds for them too.

use super::ball::{Ball, Obstacle, RADIUS, Rest};
use super::bonus::FALL;
use super::buttons::SKIP;
use super::capsule::{Nature, Power};
use super::course::Course;
use super::paddle::{self, Paddle};
use super::rules::Breakout;
use super::wall::FIELD;
use crate::make::bots::{Bot, Input, Skill, foresight};
use crate::make::geometry::{Fx, Point, mix};
use crate::make::{Button, SECOND};

/// The most that it moves the mouse in a tick, in pixels.
const HAND: i32 = 10;
/// About how far keys move the paddle in a tick.
const KEYS: i32 = 4;
/// How far it keeps a ball from the paddle's ends: at least, and with keys where a
/// lost ball costs the chain.
const MARGIN: i32 = 3;
const SAFE_MARGIN: i32 = 14;
/// It gives up an imported level after this long without getting further,
const PATIENCE: u32 = 120 * SECOND;
/// or this long in all.
const LONGEST_LEVEL: u32 = 570 * SECOND;

/// How many ticks ahead it sees where a ball will land.
const FORESIGHT: [i32; 4] = [24, 40, 70, 90];

/// The bot of both modes.
#[derive(Clone, Default)]
pub struct Returner {
    skill: Option<Skill>,
    level: u32,
    /// Ticks spent on this level.
    ticks: u32,
    /// The fewest bricks that it has got down to, and when.
    best: Option<(u32, u32)>,
    /// Where the next ball lands, and where the paddle should be for it.
    plan: Option<(i32, i32)>,
}

impl Bot for Returner {
    type Game = Breakout;

    fn new(skill: Option<Skill>) -> Self {
        Self { skill, ..Self::default() }
    }

    fn play(&mut self, game: &Breakout) -> Input {
        if self.level != game.level {
            *self = Self { level: game.level, ..Self::new(self.skill) };
        }
        self.ticks += 1;
        // Pushing at a wall is standing still, which a phantom paddle must not.
        let half = game.paddle.whole_span() / 2;
        let goal = self.goal(game).clamp(FIELD.x + half, FIELD.right() - half);
        let x = game.paddle.x.floor();
        let jiggle =
            game.powers.has(Power::Phantom) && self.ticks.is_multiple_of(4);
        let nudge = if jiggle { (160 - x).signum() | 1 } else { 0 };
        let mut input = match self.skill {
            None => Input::IDLE
                .pointing_at(x + (goal - x).clamp(-HAND, HAND) + nudge, 0),
            Some(_) if (goal - x).abs() < 3 => {
                Input::steering(Point::new(nudge, 0))
            }
            Some(_) => Input::steering(Point::new((goal - x).signum(), 0)),
        };
        let holding = game.balls.iter().any(|ball| ball.hold != Rest::Free);
        let serve = holding && self.ticks % 50 == 49 && game.params.serves;
        let shoots = game.powers.has(Power::Armed)
            && !holding
            && !game.params.guns_fire_alone;
        // A smash takes a fresh press, so the guns rest just before one.
        if serve || self.smash_in(game).map_or(shoots, |ticks| ticks <= 2) {
            input = input.with(Button::Fire);
        }
        if self.is_stuck(game) { input.with(SKIP) } else { input }
    }
}

impl Returner {
    /// In how many ticks it means to smash a ball, if that is soon.
    fn smash_in(&self, game: &Breakout) -> Option<i32> {
        // Where a swing can miss, that is more than a novice plans for.
        let is_wary = game.rally.is_some() && self.skill == Some(Skill::Novice);
        let dares = game.params.smash.is_some() && !is_wary;
        let coming = game
            .balls
            .iter()
            .filter(|it| dares && it.hold == Rest::Free && it.falling);
        let reach = game.paddle.hitbox().half.x + RADIUS;
        let landings = coming.filter_map(|&ball| landing(ball, game, 6));
        let is_worth_it = |(_, ball): &(i32, Ball)| {
            game.rally.is_none() || (ball.at.x - game.paddle.x).abs() < reach
        };
        landings.filter(is_worth_it).map(|(ticks, _)| ticks).min()
    }

    fn is_stuck(&mut self, game: &Breakout) -> bool {
        let now = (game.wall.left(), self.ticks);
        let (_, since) =
            *self.best.insert(self.best.map_or(now, |best| best.min(now)));
        let weary = self.ticks - since > PATIENCE || self.ticks > LONGEST_LEVEL;
        weary && matches!(game.course, Course::Imported(_))
    }

    /// The ball that it follows while none is about to land.
    fn watched<'a>(&self, game: &'a Breakout) -> &'a Ball {
        let lowest = game.balls.iter().max_by_key(|it| (it.falling, it.at.y));
        lowest.unwrap_or(&game.balls[0])
    }

    /// Where it wants the paddle.
    fn goal(&mut self, game: &Breakout) -> i32 {
        let coming =
            game.balls.iter().filter(|it| it.hold == Rest::Free && it.falling);
        let next = coming
            .filter_map(|&ball| {
                landing(ball, game, foresight(self.skill, FORESIGHT))
            })
            .min_by_key(|it| it.0);
        let (time, stand) = match next {
            Some((time, ball)) => (time, self.stand_for(ball, game)),
            None => (i32::MAX, self.watched(game).at.x.floor()),
        };
        // With time to spare, it sees to the lowest capsule.
        let (x, half) = (game.paddle.x.floor(), game.paddle.whole_span() / 2);
        let capsules = game
            .capsules
            .iter()
            .filter(|it| it.at.y.floor() < paddle::TOP + 12);
        let Some(lowest) = capsules.max_by_key(|it| it.at.y) else {
            return stand;
        };
        let (at, due) = (
            lowest.at.x.floor(),
            (Fx::px(paddle::TOP) - lowest.at.y).0 / FALL.0,
        );
        let is_quick =
            self.skill.is_none() && !game.params.paddle.limits_pointer;
        let hand = if is_quick { HAND } else { KEYS };
        let spare = time - (stand - x).abs().max((stand - at).abs()) / hand - 6;
        let clear = half + 12;
        match lowest.capsule.nature() {
            Nature::Good if due < 30 && due < spare => at,
            Nature::Good => stand,
            _ if due > 20 || spare < 0 || (stand - at).abs() > clear => stand,
            _ if at < 90 || (x > at && at < 230) => at + clear,
            _ => at - clear,
        }
    }

    /// Where the paddle returns a landing ball best.
    fn stand_for(&mut self, ball: Ball, game: &Breakout) -> i32 {
        let x = ball.at.x.floor();
        if let Some((_, stand)) =
            self.plan.filter(|plan| (plan.0 - x).abs() <= 1)
        {
            return stand;
        }
        // A novice does not allow for its own errors.
        let is_careful =
            self.skill > Some(Skill::Novice) && game.rally.is_some();
        let margin = if is_careful { SAFE_MARGIN } else { MARGIN };
        let reach = (game.paddle.span() / 2 - margin).max(2);
        let stands = (x - reach..=x + reach).step_by(2);
        let best = stands.min_by_key(|&stand| {
            let (mut paddle, mut ball): (Paddle, Ball) = (game.paddle, ball);
            paddle.x = Fx::px(stand);
            paddle.resize(paddle.width);
            ball.sit_on(&paddle);
            // With nothing to choose between them, it tries something new.
            (
                time_to_harm(ball, game),
                mix(u64::from(self.ticks) << 9 | stand as u64),
            )
        });
        self.plan.insert((x, best.unwrap_or(x))).1
    }
}

/// Flies a ball in thought, harming nothing, until it is down at the paddle or
/// `stop` says so. Gives the ticks that it took, and the ball then.
fn imagine(
    mut ball: Ball,
    game: &Breakout,
    ticks: i32,
    stop: impl Fn(Obstacle, &Ball) -> bool,
) -> Option<(i32, Ball)> {
    let speed = game.speed_of(&ball);
    for tick in 0..ticks {
        for (axis, speed) in Ball::steps(speed) {
            match ball.step(axis, speed, &game.wall) {
                Some(obstacle) if stop(obstacle, &ball) => {
                    return Some((tick, ball));
                }
                Some(_) => ball.rebound(axis),
                None if ball.falling && is_down(&ball) => {
                    return Some((tick, ball));
                }
                None => {}
            }
        }
    }
    None
}

fn is_down(ball: &Ball) -> bool {
    ball.at.y + RADIUS > Fx::px(paddle::TOP)
}

fn landing(ball: Ball, game: &Breakout, ticks: i32) -> Option<(i32, Ball)> {
    // One that is already past cannot be saved.
    imagine(ball, game, ticks, |_, _| false)
        .filter(|_| ball.at.y.floor() < paddle::TOP + 3)
}

/// How soon a ball would harm a brick. Leaving by the exit is sooner than any.
fn time_to_harm(ball: Ball, game: &Breakout) -> i32 {
    let leaves = |ball: &Ball| {
        ball.at.y.floor() < FIELD.y + 4
            && game.exit.is_some_and(|it| it.lets_out(ball.at.x))
    };
    let harms = |obstacle, ball: &Ball| match obstacle {
        Obstacle::Brick(cell) => {
            game.wall.get(cell).is_some_and(|it| !it.is_wall())
        }
        Obstacle::Edge => leaves(ball),
    };
    let end = imagine(ball, game, 400, harms);
    end.filter(|(_, ball)| !is_down(ball)).map_or(i32::MAX, |(ticks, ball)| {
        if leaves(&ball) { -1 } else { ticks / 20 }
    })
}
