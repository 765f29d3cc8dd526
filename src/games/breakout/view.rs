//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::ball::{Ball, Rest};
use super::bonus::{BOLT_SPEED, FALL, bolt_hitbox};
use super::capsule::Power;
use super::capsule::{CAPSULES, Capsule, Falling, Nature, Running};
use super::exit::{Exit, Gate};
use super::rules::Breakout;
use super::smash::RECOVERY;
use super::things;
use super::wall::{self, Brick, Stuff};
use crate::make::SECOND;
use crate::make::bots::{Gauge, Object, Role};
use crate::make::geometry::{Cell, Fx, Vec2};

/// The name of each power's gauge.
const POWERS: [(Power, &str); 15] = [
    (Power::GoldRush, "gold_rush"),
    (Power::Sticky, "sticky"),
    (Power::Armed, "armed"),
    (Power::Frozen, "frozen"),
    (Power::Phantom, "phantom"),
    (Power::Energy, "energy"),
    (Power::Explosive, "explosive"),
    (Power::Weak, "weak"),
    (Power::Slow, "slow"),
    (Power::Fast, "fast"),
    (Power::Chaos, "chaos"),
    (Power::Floor, "floor"),
    (Power::Dark, "dark"),
    (Power::PullGood, "pull_good"),
    (Power::PullBad, "pull_bad"),
];

#[derive(Serialize)]
struct State<'a> {
    lives: u32,
    paddle_x: Fx,
    paddle_width: Fx,
    balls: Vec<BallState>,
    bricks: Vec<BrickState>,
    walls: Vec<BrickState>,
    capsules: Vec<CapsuleState>,
    powers: Vec<PowerState>,
    bolts: &'a [Vec2],
    chain: u32,
    smashes: u32,
    exit: Option<ExitState>,
}

#[derive(Serialize)]
struct BallState {
    x: Fx,
    y: Fx,
    dx: Fx,
    dy: Fx,
    held: bool,
    chain: u32,
    smash: u8,
}

#[derive(Serialize)]
struct BrickState {
    col: i32,
    row: i32,
    health: u8,
    color: [u8; 3],
    kind: Kind,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Hidden,
    Plain,
    Healing,
    Bomb,
    Grower,
    Stone,
    Warp,
    Steel,
}

#[derive(Serialize)]
struct CapsuleState {
    x: Fx,
    y: Fx,
    letter: char,
}

#[derive(Serialize)]
struct PowerState {
    letter: char,
    ticks: u32,
}

#[derive(Serialize)]
struct ExitState {
    x: Fx,
    width: Fx,
    open: bool,
    points: u32,
}

fn kind_of(brick: Brick) -> Kind {
    match brick.stuff {
        _ if brick.is_hidden() => Kind::Hidden,
        Stuff::Block { .. } | Stuff::Plain { .. } | Stuff::Tough { .. } => {
            Kind::Plain
        }
        Stuff::Healing => Kind::Healing,
        Stuff::Bomb => Kind::Bomb,
        Stuff::Grower => Kind::Grower,
        Stuff::Stone => Kind::Stone,
        Stuff::Warp => Kind::Warp,
        Stuff::Steel => Kind::Steel,
    }
}

fn brick((Cell { col, row }, brick): (Cell, Brick)) -> BrickState {
    let (health, color) = (brick.health, brick.ramp().base.rgb());
    BrickState { col, row, health, color, kind: kind_of(brick) }
}

fn capsule(&Falling { capsule, at }: &Falling) -> CapsuleState {
    CapsuleState { x: at.x, y: at.y, letter: capsule.letter() }
}

fn power(&Running { power, timer }: &Running) -> PowerState {
    PowerState { letter: Capsule::Power(power).letter(), ticks: timer.left() }
}

fn exit(exit: Exit, points: u32) -> ExitState {
    ExitState {
        x: Fx::px(exit.gap().centre().x),
        width: Fx::px(exit.gap().w),
        open: exit.gate != Gate::Shut,
        points,
    }
}

impl Breakout {
    /// All that a player can see. `docs/reference/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        let ball = |it: &Ball| {
            let Vec2 { x: dx, y: dy } = it.velocity(self.speed_of(it));
            BallState {
                x: it.at.x,
                y: it.at.y,
                dx,
                dy,
                held: it.hold != Rest::Free,
                chain: it.chain.unwrap_or(1),
                smash: it.smash.unwrap_or(0),
            }
        };
        let walls = self.wall.bricks().filter(|it| it.1.is_wall());
        State {
            lives: self.lives,
            paddle_x: self.paddle.x,
            paddle_width: Fx::px(self.paddle.span()),
            balls: self.balls.iter().map(ball).collect(),
            bricks: self.wall.targets().map(brick).collect(),
            walls: walls.map(brick).collect(),
            capsules: self.capsules.iter().map(capsule).collect(),
            powers: self.powers.running.iter().map(power).collect(),
            bolts: &self.bolts,
            chain: self.chain(),
            smashes: self.rally.map_or(0, |it| it.smashes),
            exit: self.exit.map(|it| exit(it, self.worth_of(it))),
        }
    }

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        for (cell, brick) in self.wall.bricks() {
            let role = if brick.is_wall() { Role::Wall } else { Role::Prize };
            let object = Object::new(role, wall::place(cell));
            objects.push(
                object
                    .of_kind(things::BRICK + kind_of(brick) as u8)
                    .with_health(brick.health),
            );
        }
        for falling in &self.capsules {
            let is_bad = falling.capsule.nature() == Nature::Bad;
            let role = if is_bad { Role::Threat } else { Role::Prize };
            let place =
                CAPSULES.iter().take_while(|(_, it)| *it != falling.capsule);
            let object = Object::new(role, falling.hitbox())
                .of_kind(things::CAPSULE + place.count() as u8);
            objects.push(object.moving(Vec2::new(Fx::ZERO, FALL)));
        }
        let role = if self.paddle_is_solid() { Role::Own } else { Role::Sign };
        objects.push(
            Object::new(role, self.paddle.hitbox()).of_kind(things::PADDLE),
        );
        for ball in &self.balls {
            let kind = if ball.hold == Rest::Free {
                things::BALL
            } else {
                things::HELD_BALL
            };
            let object = Object::new(Role::Own, ball.hitbox()).of_kind(kind);
            let velocity = ball.velocity(self.speed_of(ball));
            objects.push(
                object.moving(velocity).with_health(ball.smash.unwrap_or(0)),
            );
        }
        for &at in &self.bolts {
            let object =
                Object::new(Role::Own, bolt_hitbox(at)).of_kind(things::BOLT);
            objects.push(object.moving(Vec2::new(Fx::ZERO, -BOLT_SPEED)));
        }
        if let Some(exit) = self.exit.filter(|exit| exit.gate != Gate::Shut) {
            objects.push(
                Object::new(Role::Sign, exit.gap()).of_kind(things::EXIT),
            );
        }
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        let plain = [
            Gauge::new("lives", self.lives, 3),
            Gauge::new("chain", self.chain(), 8),
            Gauge::new("smashes", self.rally.map_or(0, |it| it.smashes), 3),
            Gauge::new("swing", self.swing.map_or(0, |it| it.left()), RECOVERY),
        ];
        let power = |(power, name)| {
            let running =
                self.powers.running.iter().find(|it| it.power == power);
            Gauge::new(
                name,
                running.map_or(0, |it| it.timer.left()),
                20 * SECOND,
            )
        };
        plain.into_iter().chain(POWERS.map(power))
    }
}
