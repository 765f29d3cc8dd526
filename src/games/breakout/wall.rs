//! Bricks, and the grid that they stand in.

use serde_json::Value;

use super::capsule::Capsule;
use crate::make::art::Ramp;
use crate::make::art::palette::{
    BLUE, BROWN, GOLD, GREEN, GREY, ICE, NIGHT, ORANGE, PINK, RED, TEAL, VIOLET,
};
use crate::make::facts::{Fact, Feed, facts};
use crate::make::geometry::{Cell, Fx, Hitbox, Rect, Vec2};
use crate::make::{Color, Timer};

pub const COLS: i32 = 14;
pub const ROWS: i32 = 18;
/// Where the ball flies. The bottom is open.
pub const FIELD: Rect = Rect::new(20, 10, 280, 230);
/// The place of the top left brick.
const FIRST: Rect = FIELD.part(0, 0, 20, 10);
/// The most health that a healing brick regains.
pub const FULL_HEALTH: u8 = 3;

/// What a brick is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuff {
    /// A `classic` block, of any colour.
    Block {
        rgb: [u8; 3],
    },
    /// One hit, in one of eight colours.
    Plain {
        hue: u8,
    },
    /// Takes `strength` hits.
    Tough {
        strength: u8,
    },
    Healing,
    Bomb,
    /// Leaves new bricks around it.
    Grower,
    /// A wall that only an energy ball breaks.
    Stone,
    /// The same, with random rebounds.
    Warp,
    /// A wall that nothing breaks.
    Steel,
}

/// One brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub stuff: Stuff,
    pub health: u8,
    /// What falls when it breaks.
    pub bonus: Option<Capsule>,
}

facts!(enum Stuff {
    0 => Block { rgb },
    1 => Plain { hue },
    2 => Tough { strength },
    3 => Healing,
    4 => Bomb,
    5 => Grower,
    6 => Stone,
    7 => Warp,
    8 => Steel,
});
facts!(Brick { stuff, health, bonus });

impl Brick {
    /// The brick with this letter in a level set.
    pub fn from_letter(letter: char) -> Option<Self> {
        let after = |first: char| letter as u8 - first as u8;
        let (stuff, health) = match letter {
            'd'..='k' => (Stuff::Plain { hue: after('d') }, 1),
            'F'..='K' => (Stuff::Plain { hue: after('D') }, 1),
            'a'..='c' => {
                (Stuff::Tough { strength: after('a') + 1 }, after('a') + 1)
            }
            'v' => (Stuff::Tough { strength: 4 }, 4),
            'x'..='z' => (Stuff::Healing, after('x') + 1),
            '*' => (Stuff::Bomb, 1),
            '!' => (Stuff::Grower, 1),
            '#' => (Stuff::Stone, 1),
            '@' => (Stuff::Warp, 1),
            'E' => (Stuff::Steel, 1),
            _ => return None,
        };
        Some(Self { stuff, health, bonus: None })
    }

    /// Whether a level can be cleared with it still standing.
    pub fn is_wall(self) -> bool {
        matches!(self.stuff, Stuff::Stone | Stuff::Warp | Stuff::Steel)
    }

    /// Whether it cannot be seen yet, as a `v` before its first hit.
    pub fn is_hidden(self) -> bool {
        self.stuff == Stuff::Tough { strength: 4 } && self.health == 4
    }

    /// What breaking it scores.
    pub fn points(self) -> u32 {
        match self.stuff {
            Stuff::Block { .. } => 1,
            Stuff::Plain { .. } => 50,
            Stuff::Bomb | Stuff::Grower => 100,
            Stuff::Tough { strength } => 80 * u32::from(strength),
            Stuff::Healing => 300,
            Stuff::Stone | Stuff::Warp | Stuff::Steel => 500,
        }
    }

    /// Its colours. A block has one of its own, and shares its shading.
    pub fn ramp(self) -> Ramp {
        const HUES: [Ramp; 8] =
            [RED, ORANGE, GOLD, GREEN, TEAL, BLUE, VIOLET, PINK];
        match self.stuff {
            Stuff::Block { rgb: [r, g, b] } => Ramp {
                base: Color::hex(u32::from_be_bytes([0, r, g, b])),
                ..GREY
            },
            Stuff::Plain { hue } => HUES[usize::from(hue)],
            Stuff::Tough { .. } => ICE,
            Stuff::Healing => GREEN.dimmed(),
            Stuff::Bomb => RED.dimmed(),
            Stuff::Grower => BROWN,
            Stuff::Stone => GREY.dimmed(),
            Stuff::Warp => VIOLET.dimmed(),
            Stuff::Steel => {
                Ramp { light: GREY.base, base: NIGHT.light, ..NIGHT }
            }
        }
    }
}

/// The bricks of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    cells: [Option<Brick>; (COLS * ROWS) as usize],
    /// How many must still be broken.
    left: u32,
    /// Bonuses under empty cells.
    buried: Vec<Buried>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Buried {
    cell: Cell,
    bonus: Capsule,
}

facts!(Buried { cell, bonus });

impl Wall {
    pub const EMPTY: Self = Self {
        cells: [None; (COLS * ROWS) as usize],
        left: 0,
        buried: Vec::new(),
    };

    /// The brick in a cell. Outside the grid there is none.
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        self.cells[index(cell)?]
    }

    /// Puts a brick, or none, in a cell of the grid.
    pub fn set(&mut self, cell: Cell, brick: Option<Brick>) {
        let counts =
            |brick: Option<Brick>| brick.is_some_and(|it| !it.is_wall());
        if let Some(index) = index(cell) {
            let old = std::mem::replace(&mut self.cells[index], brick);
            self.left =
                self.left + u32::from(counts(brick)) - u32::from(counts(old));
        }
    }

    /// Leaves a bonus under an empty cell.
    pub fn bury(&mut self, cell: Cell, bonus: Capsule) {
        self.buried.push(Buried { cell, bonus });
    }

    /// Grows a brick in an empty cell. It takes up what is buried there.
    pub fn grow(&mut self, cell: Cell) {
        let found = self.buried.extract_if(.., |it| it.cell == cell).last();
        let bonus = found.map(|it| it.bonus);
        self.set(cell, Brick::from_letter('g').map(|it| Brick { bonus, ..it }));
    }

    /// Whether it holds any bonus.
    pub fn has_bonuses(&self) -> bool {
        self.bonuses().next().is_some()
    }

    /// Every bonus, in a brick or under an empty cell.
    pub fn bonuses(&self) -> impl Iterator<Item = (Cell, Capsule)> {
        let held =
            self.bricks().filter_map(|(cell, it)| Some((cell, it.bonus?)));
        held.chain(self.buried.iter().map(|it| (it.cell, it.bonus)))
    }

    /// Takes out every bonus.
    pub fn strip_bonuses(&mut self) {
        self.cells.iter_mut().flatten().for_each(|it| it.bonus = None);
        self.buried.clear();
    }

    /// How many bricks must still be broken.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// Every brick, in reading order.
    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> {
        (0..).zip(&self.cells).filter_map(|(n, brick)| {
            Some((Cell::new(n % COLS, n / COLS), (*brick)?))
        })
    }

    /// The bricks that must still be broken.
    pub fn targets(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.bricks().filter(|(_, brick)| !brick.is_wall())
    }

    /// Whether no brick is in the box with these corners.
    pub fn is_empty_between(&self, top_left: Vec2, bottom_right: Vec2) -> bool {
        let (first, last) = (cell_at(top_left), cell_at(bottom_right));
        (first.row..last.row + 1).all(|row| {
            (first.col..last.col + 1)
                .all(|col| self.get(Cell::new(col, row)).is_none())
        })
    }

    /// The brick that a box smaller than a brick overlaps. On a seam it is the
    /// one that the box is more in front of, so that one hit is one hit.
    pub fn touched_by(&self, hitbox: Hitbox) -> Option<Cell> {
        let first = cell_at(hitbox.centre - hitbox.half);
        let last =
            cell_at(hitbox.centre + hitbox.half - Vec2::new(Fx(1), Fx(1)));
        let across =
            [Cell::new(last.col, first.row), Cell::new(first.col, last.row)];
        let corners = [first, across[0], across[1], last].into_iter();
        corners.filter(|&cell| self.get(cell).is_some()).min_by_key(|&cell| {
            let off = Hitbox::from(place(cell)).centre - hitbox.centre;
            off.x.abs() + off.y.abs()
        })
    }
}

impl Fact for Wall {
    fn feed(&self, out: &mut Feed) {
        self.cells.feed(out);
        self.buried.iter().for_each(|it| it.feed(out));
    }

    fn to_json(&self) -> Value {
        let named = |(Cell { col, row }, brick): (Cell, Brick)| {
            (format!("{col},{row}"), brick.to_json())
        };
        let buried = (!self.buried.is_empty())
            .then(|| ("buried".into(), self.buried.to_json()));
        Value::Object(self.bricks().map(named).chain(buried).collect())
    }
}

/// Something that is about to happen to a cell.
#[derive(Clone, Copy, Debug)]
pub struct Pending {
    pub cell: Cell,
    pub timer: Timer,
}

facts!(Pending { cell, timer });

impl Pending {
    /// Due in so many ticks.
    pub fn new(cell: Cell, ticks: u32) -> Self {
        Self { cell, timer: Timer::of(ticks) }
    }
}

/// A cell's place on the screen.
pub const fn place(cell: Cell) -> Rect {
    cell.on(FIRST)
}

/// The cells of the grid that touch `cell`, at a side or a corner.
pub fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let near = move |off: Cell| {
        Cell::new(cell.col + off.col - 1, cell.row + off.row - 1)
    };
    Cell::grid(3, 3)
        .map(near)
        .filter(move |&it| it != cell && index(it).is_some())
}

fn cell_at(at: Vec2) -> Cell {
    let off = at.point() - FIRST.corner();
    Cell::new(off.x.div_euclid(FIRST.w), off.y.div_euclid(FIRST.h))
}

fn index(Cell { col, row }: Cell) -> Option<usize> {
    let inside = (0..COLS).contains(&col) && (0..ROWS).contains(&row);
    inside.then(|| (row * COLS + col) as usize)
}
