//! The state that `trace` promises.

use serde_json::{Value, json};

use super::ball::{Ball, Rest};
use super::capsule::{Capsule, Falling, Running};
use super::exit::Gate;
use super::rules::Breakout;
use super::wall::{Brick, Stuff};
use crate::sim::{Cell, Fact, Fx, Vec2};

fn brick((Cell { col, row }, brick): (Cell, Brick)) -> Value {
    let kind = match brick.stuff {
        _ if brick.is_hidden() => "hidden",
        Stuff::Block { .. } | Stuff::Plain { .. } | Stuff::Tough { .. } => {
            "plain"
        }
        Stuff::Healing => "healing",
        Stuff::Bomb => "bomb",
        Stuff::Grower => "grower",
        Stuff::Stone => "stone",
        Stuff::Warp => "warp",
        Stuff::Steel => "steel",
    };
    let (health, color) = (brick.health, brick.ramp().base.rgb());
    json!({"col": col, "row": row, "health": health, "color": color, "kind": kind})
}

fn capsule(&Falling { capsule, at }: &Falling) -> Value {
    json!({ "x": at.x.0, "y": at.y.0, "letter": capsule.show() })
}

fn power(&Running { power, timer }: &Running) -> Value {
    json!({ "letter": Capsule::Power(power).show(), "ticks": timer.left() })
}

impl Breakout {
    /// All that a player can see and needs.
    pub fn promised(&self) -> Value {
        let ball = |it: &Ball| {
            let held = it.hold != Rest::Free;
            let Vec2 { x: dx, y: dy } = it.velocity(self.speed_of(it));
            json!({
                "x": it.at.x.0,
                "y": it.at.y.0,
                "dx": dx.0,
                "dy": dy.0,
                "held": held,
                "chain": it.chain.unwrap_or(1),
                "smash": it.smash.unwrap_or(0),
            })
        };
        let exit = self.exit.map(|it| {
let open = it.gate != Gate::Shut;
            let (x, width) = (Fx::px(it.gap().centre().x), Fx::px(it.gap().w));
            json!({ "x": x.0, "width": width.0, "open": open, "points": it.points() })
        });
        let walls = self.wall.bricks().filter(|it| it.1.is_wall());
        json!({
            "lives": self.lives,
            "paddle_x": self.paddle.x.0,
            "paddle_width": Fx::px(self.paddle.width).0,
            "balls": Value::from_iter(self.balls.iter().map(ball)),
            "bricks": Value::from_iter(self.wall.targets().map(brick)),
            "walls": Value::from_iter(walls.map(brick)),
            "capsules": Value::from_iter(self.capsules.iter().map(capsule)),
            "powers": Value::from_iter(self.powers.running.iter().map(power)),
            "bolts": self.bolts.show(),
            "chain": self.chain(),
            "exit": exit,
        })
    }
}
