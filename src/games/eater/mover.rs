//! How the eater moves: freely on an open board, or along a maze's corridors.

use super::board::{self, Board, START};
use crate::games::kit::EarlyPress;
use crate::make::Pad;
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Fx, Vec2};

pub const RADIUS: i32 = 6;
/// How far it goes between opening its mouth and closing it.
const BITE: Fx = Fx::px(4);
/// How far past a junction a turn is still taken.
pub const LEEWAY: Fx = Fx::px(4);
/// How many ticks before a junction a tap still counts.
const TAP_MEMORY: u32 = 10;

/// The eater's place and motion.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub at: Vec2,
    pub facing: Direction,
    /// How far it is through one opening and closing of its mouth.
    chew: Fx,
    /// In a maze: whether it has set off. It then runs until it meets a wall.
    running: bool,
    early: EarlyPress,
    /// In a maze: where it last turned.
    turned_in: Option<Cell>,
}

facts!(Mover { at, facing, running, early, turned_in } except { chew });

impl Mover {
    /// At the start.
    pub fn new() -> Self {
        Self {
            at: board::middle(START),
            facing: Direction::Right,
            chew: Fx::ZERO,
            running: false,
            early: EarlyPress::default(),
            turned_in: None,
        }
    }

    /// Whether its mouth is wide open.
    pub fn gapes(&self) -> bool {
        self.chew < BITE
    }

    /// Goes where the arrows point, no faster on a diagonal.
    pub fn roam(&mut self, pad: Pad, speed: Fx) {
        // On a diagonal it faces the way that was pressed last.
        let wishes =
            pad.pressed.ways().chain([self.facing]).chain(pad.held.ways());
        let mut held =
            wishes.filter(|&wish| pad.held.ways().any(|way| way == wish));
        self.facing = held.next().unwrap_or(self.facing);
        let step = Vec2::from(pad.held.stick()).with_length(speed);
        self.go_to(board::confined(self.at + step, RADIUS));
    }

    /// How it moves with no input: only in a maze does it run by itself.
    pub fn velocity(&self, speed: Fx) -> Vec2 {
        let speed = if self.running { speed } else { Fx::ZERO };
        Vec2::polar(self.facing.angle(), speed)
    }

    /// Runs on along the corridors, taking any turn that is asked for.
    pub fn thread(&mut self, pad: Pad, speed: Fx, maze: &Board) {
        self.early.listen(pad, TAP_MEMORY);
        let cell = board::cell_at(self.at);
        let off = self.at - board::middle(cell);
        let open = |way: Direction| maze.is_open(cell.next(way));
        let possible = |&way: &Direction| {
            let (along, across) = split(off, way);
            across.abs() <= LEEWAY && (open(way) || along < Fx::ZERO)
        };
        // An arrow still held from before a turn must not undo that turn.
        let may_turn = self.turned_in != Some(cell) || !open(self.facing);
        let held =
            pad.held.ways().filter(|&way| may_turn && way != self.facing);
        if let Some(way) =
            self.early.peek().into_iter().chain(held).find(possible)
        {
            if self.early.peek() == Some(way) {
                self.early.take();
            }
            (self.facing, self.running, self.turned_in) =
                (way, true, Some(cell));
        }
        self.turned_in.take_if(|turned| *turned != cell);
        let (along, across) = split(off, self.facing);
        if across != Fx::ZERO {
            // It lines up with a new corridor before it enters.
            self.go_to(self.at + self.at.step_to(board::middle(cell), speed));
        } else if self.running && (open(self.facing) || along < Fx::ZERO) {
            let room =
                if open(self.facing) { speed } else { speed.min(-along) };
            self.go_to(self.at + Vec2::polar(self.facing.angle(), room));
        }
    }

    fn go_to(&mut self, to: Vec2) {
        self.chew = Fx((self.chew + (to - self.at).length()).0 % (BITE * 2).0);
        self.at = to;
    }
}

/// The parts of `offset` along a way and across it.
pub fn split(offset: Vec2, way: Direction) -> (Fx, Fx) {
    let step = way.step();
    (
        offset.x * step.x + offset.y * step.y,
        offset.x * step.y + offset.y * step.x,
    )
}
