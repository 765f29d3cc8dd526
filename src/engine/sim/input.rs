//! What a player does in one tick: the only thing that a replay stores.

use std::ops::BitOr;

use serde::Serialize;

use super::{Direction, HEIGHT, Point, WIDTH};

/// A button of the cabinet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Button {
    /// Move left.
    Left = 0,
    /// Move right.
    Right = 1,
    /// Move up.
    Up = 2,
    /// Move down.
    Down = 3,
    /// The one action button.
    Fire = 4,
    /// The first of three that a game may give a job of its own.
    Extra1 = 5,
    /// The second.
    Extra2 = 6,
    /// The third.
    Extra3 = 7,
}

impl Button {
    /// Every button, in the order of its bit in a replay file.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Fire,
        Self::Extra1,
        Self::Extra2,
        Self::Extra3,
    ];

    /// Its name, unless a game gives it another.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Fire => "fire",
            Self::Extra1 => "extra1",
            Self::Extra2 => "extra2",
            Self::Extra3 => "extra3",
        }
    }

    /// The button that moves this way.
    pub const fn toward(way: Direction) -> Self {
        match way {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
        }
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Buttons(u32);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// The four directions.
    pub const ARROWS: Self = Self(0b1111);

    /// The set with these bits, if they all stand for known buttons.
    #[doc(hidden)]
    pub const fn from_bits(bits: u32) -> Option<Self> {
        if bits >> Button::ALL.len() == 0 { Some(Self(bits)) } else { None }
    }

    /// The set as a replay file stores it.
    #[doc(hidden)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether `button` is in the set.
    pub const fn has(self, button: Button) -> bool {
        self.0 >> button as u32 & 1 == 1
    }

    /// Whether the two sets share a button.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The buttons of this set that are not in `other`.
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    /// The buttons in the set.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }

    /// Where the arrows point, from -1 to 1 on each axis. Opposites cancel.
    pub fn stick(self) -> Point {
        let on = |button| i32::from(self.has(button));
        Point::new(
            on(Button::Right) - on(Button::Left),
            on(Button::Down) - on(Button::Up),
        )
    }

    /// The ways that the arrows point: none, one, or on a diagonal two.
    pub fn ways(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::along(self.stick())
    }

    /// The one way that the arrows point; of two, the vertical one.
    pub fn direction(self) -> Option<Direction> {
        self.ways().next()
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self(1 << button as u32)
    }
}

impl<T: Into<Buttons>> BitOr<T> for Buttons {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// Where the mouse points: always a pixel of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Pointer {
    x: u16,
    y: u16,
}

impl Pointer {
    /// The pixel of the screen that is nearest to `point`.
    pub fn nearest(point: Point) -> Self {
        let x = point.x.clamp(0, WIDTH - 1) as u16;
        Self { x, y: point.y.clamp(0, HEIGHT - 1) as u16 }
    }

    /// The pixel.
    pub const fn point(self) -> Point {
        Point::new(self.x as i32, self.y as i32)
    }
}

/// What is held during one tick: buttons, and perhaps the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Input {
    pub(crate) buttons: Buttons,
    pub(crate) pointer: Option<Pointer>,
}

impl Input {
    /// Nothing held.
    pub const IDLE: Self = Self { buttons: Buttons::NONE, pointer: None };

    /// This input with `button` held too.
    #[must_use]
    pub fn with(self, button: impl Into<Button>) -> Self {
        Self { buttons: self.buttons | button.into(), ..self }
    }

    /// The arrows that point the way of `offset`, on each axis.
    pub fn steering(offset: Point) -> Self {
        Direction::along(offset)
            .map(Button::toward)
            .fold(Self::IDLE, Self::with)
    }

    /// This input with the mouse at the nearest pixel of the screen.
    #[must_use]
    pub fn pointing_at(self, x: i32, y: i32) -> Self {
        Self { pointer: Some(Pointer::nearest(Point::new(x, y))), ..self }
    }

    /// Whether `button` is held.
    pub fn holds(self, button: impl Into<Button>) -> bool {
        self.buttons.has(button.into())
    }

    /// The mouse's `(x, y)` in screen pixels, if it is in use.
    pub fn pointer(self) -> Option<(i32, i32)> {
        self.pointer.map(Pointer::point).map(|at| (at.x, at.y))
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::IDLE.with(button)
    }
}

/// A tick's input as a game sees it, with the presses worked out.
// Decides released runs, with what `Buttons` makes of the arrows.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Pad {
    /// The buttons that are down: `pad.held.has(Button::Fire)`.
    pub held: Buttons,
    /// Held now, and not on the tick before.
    pub pressed: Buttons,
    /// Where the mouse is, if the player steers with it and the game [reads
    /// it](crate::make::Game::reads_pointer).
    pub pointer: Option<Point>,
}

impl Pad {
    /// Compares this tick's input with the last one's.
    #[doc(hidden)]
    pub fn new(last: Input, now: Input) -> Self {
        Self {
            held: now.buttons,
            pressed: now.buttons.without(last.buttons),
            pointer: now.pointer.map(Pointer::point),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presses_are_found_before_opposites_cancel() {
        let left = Input::from(Button::Left);
        let pad = Pad::new(left, left.with(Button::Right));
        assert_eq!(pad.pressed.direction(), Some(Direction::Right));
        assert_eq!(pad.held.direction(), None);
    }
}
