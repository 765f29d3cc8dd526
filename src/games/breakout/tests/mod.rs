mod arcade;
mod bricks;
mod capsules;
mod chain;
mod classic;
mod exit;
mod levels;
mod rally;
mod surveys;

use super::ball::{Ball, Rest};
use super::buttons::{LIVES, RESET, SKIP};
use super::course::Course;
use super::editions::{ARCADE_1, ARCADE_2, ARCADE_3, CLASSIC_1, Params};
use super::rules::Breakout;
use super::wall::{self, Brick, Wall};
use crate::games::kit::harness::Harness;
use crate::make::geometry::{Cell, Vec2};
use crate::make::{EventKind, Seed, Timer};

type Play = Harness<Breakout, super::bot::Returner>;

/// The cell that most tests put a brick in. It spans x 140 to 160, y 60 to 70.
const SPOT: Cell = Cell::new(6, 5);

fn start(seed: Seed, course: Course) -> Play {
    let classic = matches!(course, Course::Classic);
    let params = if classic { &CLASSIC_1 } else { &ARCADE_1 };
    Play::new(Breakout::new(params, seed, course))
}

fn classic() -> Play {
    start(Seed(1), Course::Classic)
}

fn imported(set: &[u8], params: &Params) -> Course {
    Course::Imported(super::levels::parse(set, params).unwrap().into())
}

fn own_levels() -> Course {
    Course::arcade(&ARCADE_1)
}

fn own_game(params: &'static Params, seed: Seed) -> Play {
    let course = Course::arcade(params);
    Play::new(Breakout::new(params, seed, course))
}

/// An `arcade` game with `rows` laid around [`SPOT`], and a top row of bricks
/// that keeps the level going.
fn arcade(rows: &[&str]) -> Play {
    arcade_of(&ARCADE_1, rows)
}

/// The same in any edition, with no exit.
fn arcade_of(params: &'static Params, rows: &[&str]) -> Play {
    let mut wall = Wall::EMPTY;
    (0..14)
        .for_each(|col| wall.set(Cell::new(col, 0), Brick::from_letter('v')));
    for (row, line) in (SPOT.row - rows.len() as i32 / 2..).zip(rows) {
        for (col, letter) in
            (SPOT.col - line.len() as i32 / 2..).zip(line.chars())
        {
            wall.set(Cell::new(col, row), Brick::from_letter(letter));
        }
    }
    let mut play = own_game(params, Seed(1));
    play.build(wall);
    play.exit = None;
    play
}

impl Play {
    /// Makes this the only ball.
    fn throw(&mut self, (x, y): (i32, i32), tilt: i32, falling: bool) {
        let at = Vec2::px(x, y);
        self.balls = vec![Ball { falling, ..Ball::free(at, tilt) }];
    }

    /// Throws the ball at a cell from just below, and plays until it has hit.
    fn strike(&mut self, cell: Cell) {
        let below = wall::place(cell).centre().by(0, 8);
        self.throw((below.x, below.y), 10, false);
        self.wait(1);
    }

    /// Keeps the ball out of the way, in the centre, for so many ticks.
    fn rest(&mut self, ticks: u32) {
        let timer = Timer::of(1_000_000);
        self.throw((160, 120), 10, false);
        self.balls[0].hold = Rest::Waiting { timer };
        self.wait(ticks);
    }

    fn health(&self, cell: Cell) -> u8 {
        self.wall.get(cell).map_or(0, |brick| brick.health)
    }

    fn until(&mut self, kind: &'static EventKind) {
        self.wait_for(kind, 2000);
    }
}
