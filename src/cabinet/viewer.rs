//! The screen on which a replay is watched.

use super::screen::{Next, Screen};
use super::{Desk, Request, Stroke, widgets};
use crate::game::Motion;
use crate::kit::palette::RED;
use crate::raster::Canvas;
use crate::session::{Playback, Stop};
use crate::store::Key;

/// A replay, playing.
pub struct Viewer {
    playback: Playback<'static>,
    paused: bool,
}

impl Viewer {
    /// Plays on from where `playback` is.
    pub fn new(playback: Playback<'static>) -> Self {
        Self { playback, paused: false }
    }

    fn trouble(&self) -> Option<&Stop> {
        self.playback.stop().filter(|stop| **stop != Stop::Finished)
    }
}

impl Screen for Viewer {
    fn press(&mut self, stroke: Stroke, _: &mut Desk) -> Next {
        match (stroke.key, stroke.mnemonic()) {
            _ if stroke.repeat => {}
            (Key::Escape, _) if self.is_still() => return Next::Back,
            (Key::Escape | Key::Space, _) | (_, Some('p')) => {
                self.paused ^= true
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, desk: &mut Desk) -> Next {
        if !self.is_still() {
            self.playback.advance();
            desk.requests
                .extend(self.trouble().map(|s| Request::Warn(s.to_string())));
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        self.paused || self.playback.stop().is_some()
    }

    fn draw(&self, _: &Desk, canvas: &mut Canvas) {
        self.playback.run().draw(canvas, Motion::Lively);
        if let Some(stop) = self.trouble() {
            widgets::notice(canvas, &stop.to_string(), 16, RED);
        }
    }
}
