//! What a screen is.

use super::{Desk, Stroke};
use crate::raster::Canvas;
use crate::sim::Point;
use crate::store::Key;

/// Where to go after a screen has had its turn.
pub enum Next {
    Stay,
    /// To the screen below, or out if there is none.
    Back,
    /// To another screen, from which `Back` leads here.
    Open(Box<dyn Screen>),
}

/// One of the cabinet's screens. Only the top one of the stack is called.
pub trait Screen {
    /// A key went down or is repeating.
    fn press(&mut self, stroke: Stroke, desk: &mut Desk) -> Next;

    /// A key came up.
    fn release(&mut self, _key: Key) {}

    /// The mouse moved.
    fn mouse(&mut self, _at: Point) {}

    /// The player is not looking any more.
    fn interrupt(&mut self) {}

    /// A sixtieth of a second passed.
    fn tick(&mut self, desk: &mut Desk) -> Next;

    /// Whether nothing will change until the player does something.
    fn is_still(&self) -> bool;

    /// Paints every pixel.
    fn draw(&self, desk: &Desk, canvas: &mut Canvas);

    /// The screen is about to be dropped.
    fn leave(&mut self, _desk: &mut Desk) {}
}
