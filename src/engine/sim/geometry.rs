//! Whole-pixel geometry, and the cells and directions of a grid.
//!
//! Decides released runs: the screen's size, a rectangle's centre, and the
//! order of directions and of a grid's cells.

use serde::{Serialize, Serializer};

use super::Angle;

/// The screen's width in pixels.
pub const WIDTH: i32 = 320;
/// The screen's height in pixels.
pub const HEIGHT: i32 = 240;
/// The whole screen.
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

/// A pixel, counted from the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct Point {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Point {
    /// The pixel in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The pixel `dx` to the right and `dy` below.
    pub const fn by(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The pixel `distance` away along `angle`.
    pub const fn toward(self, angle: Angle, distance: i32) -> Self {
        self.by(Angle(angle.0 + 90).swing(distance), angle.swing(distance))
    }
}

/// A rectangle of pixels. It is empty unless both sides are positive.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct Rect {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// Its width.
    pub w: i32,
    /// Its height.
    pub h: i32,
}

impl Rect {
    /// The rectangle whose top left pixel is (`x`, `y`).
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle of this size around `centre`.
    pub const fn around(centre: Point, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// The top left pixel.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle pixel.
    pub const fn centre(self) -> Point {
        self.corner().by(self.w / 2, self.h / 2)
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        self.part(margin, margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    /// A rectangle placed from this one's corner.
    pub const fn part(self, dx: i32, dy: i32, w: i32, h: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, w, h)
    }

    /// Whether the two share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    /// Whether `point` is one of its pixels.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x)
            && (self.y..self.bottom()).contains(&point.y)
    }
}

/// One of the four ways across a grid.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the top of the screen.
    Up,
    /// Towards its bottom.
    Down,
    /// Towards its left.
    Left,
    /// Towards its right.
    Right,
}

impl Direction {
    /// All four. The order decides ties in play, so it is part of the rules.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The ways that `offset` points: none, one, or on a diagonal two.
    pub fn along(offset: Point) -> impl Iterator<Item = Self> + Clone {
        let gain =
            move |way: Self| way.step().x * offset.x + way.step().y * offset.y;
        Self::ALL.into_iter().filter(move |&way| gain(way) > 0)
    }

    /// One step this way.
    pub const fn step(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The same way as an angle.
    pub const fn angle(self) -> Angle {
        match self {
            Self::Up => Angle::UP,
            Self::Down => Angle::DOWN,
            Self::Left => Angle::LEFT,
            Self::Right => Angle::RIGHT,
        }
    }
}

/// A place on a grid. Row 0 is the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub col: i32,
    /// The row.
    pub row: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(col: i32, row: i32) -> Self {
        Self { col, row }
    }

    /// Every cell of a grid, in reading order.
    pub fn grid(cols: i32, rows: i32) -> impl Iterator<Item = Self> + Clone {
        (0..rows).flat_map(move |row| (0..cols).map(move |c| Self::new(c, row)))
    }

    /// The neighbour this way.
    pub const fn next(self, way: Direction) -> Self {
        Self::new(self.col + way.step().x, self.row + way.step().y)
    }

    /// How many steps away `other` is, with nothing in the way.
    pub const fn steps_to(self, other: Self) -> i32 {
        (self.col - other.col).abs() + (self.row - other.row).abs()
    }

    /// Its pixels, on a grid whose cell (0, 0) is `first`.
    pub const fn on(self, first: Rect) -> Rect {
        first.part(self.col * first.w, self.row * first.h, first.w, first.h)
    }
}

/// A view shows it as `[col, row]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        [self.col, self.row].serialize(out)
    }
}
