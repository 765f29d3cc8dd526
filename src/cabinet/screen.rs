//! What a screen is.

use super::{Context, Key, KeyPress};
use crate::raster::Canvas;

/// Where to go after a screen has had its turn.
pub enum Next {
    Stay,
    /// To the screen below, or out if there is none.
    Back,
    /// To another screen, from which `Back` leads here.
    Open(Box<dyn Screen>),
    /// To another screen in place of this one.
    Swap(Box<dyn Screen>),
    /// To the menu.
    Home,
}

impl Next {
    /// Opens a screen, if it could be made.
    pub fn open(screen: Option<impl Screen + 'static>) -> Self {
        screen.map_or(Self::Stay, |screen| Self::Open(Box::new(screen)))
    }
}

/// What a screen wants of the keyboard and the mouse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputCapture {
    Usual,
    /// Every letter, M included.
    Typing,
    /// The mouse, hidden and kept within the window.
    Pointing,
}

/// One of the cabinet's screens. Only the top one of the stack is called.
pub trait Screen {
    /// A key went down or is repeating.
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next;

    /// A key came up.
    fn release(&mut self, _key: Key) {}

    /// The mouse moved, to `cx.mouse`.
    fn mouse(&mut self, _desk: &mut Context) {}

    /// The player is not looking any more.
    fn interrupt(&mut self) {}

    /// A sixtieth of a second passed.
    fn tick(&mut self, _desk: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether nothing will change until the player does something.
    fn is_still(&self) -> bool {
        true
    }

    /// Whether it is the menu.
    fn is_home(&self) -> bool {
        false
    }

    /// What it wants of the keyboard and the mouse.
    fn capture(&self) -> InputCapture {
        InputCapture::Usual
    }

    /// Paints every pixel.
    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// The screen is about to be dropped.
    fn leave(&mut self, _desk: &mut Context) {}
}
