//! The state that `trace` promises.

use serde_json::{Value, json};

use super::rules::Breakout;
use super::wall::Brick;
use crate::sim::{Cell, Fact, Fx};

impl Breakout {
    /// All that a player can see and needs.
    pub fn promised(&self) -> Value {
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
