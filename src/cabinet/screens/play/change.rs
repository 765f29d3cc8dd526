//! The one place where a live game's phase changes.

use super::Play;
use super::phase::{BEAT, Change, Phase};
use crate::cabinet::input::{Dragging, Key, Trigger};
use crate::cabinet::screens::Context;
use crate::cabinet::ui::Cursor;
use crate::engine::game::Keys;
use crate::engine::sim::{Button, Rect, SECOND, Timer};

/// A key that is down for more ticks than this is held on purpose.
const LONGEST_TAP: u32 = SECOND / 3;

impl Play {
    /// Goes into the next phase.
    pub(super) fn change(&mut self, change: Change, cx: &mut Context) {
        self.phase = match change {
            Change::NewRun => {
                self.trigger = Trigger::default();
                Phase::Ready
            }
            Change::CountIn(beats) => {
                self.inputs.mouse.resume(cx.pointer());
                Phase::CountIn(Timer::of(beats * BEAT))
            }
            Change::Go { ignored_key } => {
                self.take_up_controls(ignored_key, cx);
                Phase::Playing
            }
            Change::Freeze => {
                self.take_up_controls(None, cx);
                Phase::Stepping
            }
            Change::Pause => Phase::Paused(Cursor::column(|n| {
                Rect::new(114, 102 + 17 * n as i32, 92, 15)
            })),
            Change::End => {
                self.finish(cx);
                Phase::Over(Box::new(self.end_menu(cx)))
            }
        };
    }

    /// Whether time is running, or about to.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::CountIn(_))
    }

    /// Lets the key that started the run fire a gun, if it is still held.
    pub(super) fn notice_held_gun(&mut self, cx: &Context) {
        let run = self.recording.run();
        if run.tick() != LONGEST_TAP || !run.edition().controls.has(Keys::Gun) {
            return;
        }
        for held in &cx.hands.down {
            if held.button == Some(Button::Fire) && !self.inputs.has(held.key) {
                self.inputs.press(held.key, Button::Fire);
            }
        }
    }

    /// Takes up whatever is held, on whichever screen it was pressed.
    fn take_up_controls(&mut self, ignored_key: Option<Key>, cx: &mut Context) {
        self.thumb = Dragging::default();
        let held =
            cx.hands.down.iter().filter(|held| Some(held.key) != ignored_key);
        self.inputs
            .resume(held.filter_map(|held| Some((held.key, held.button?))));
        if matches!(self.phase, Phase::Paused(_) | Phase::Over(_)) {
            self.inputs.mouse.resume(cx.pointer());
        }
        if matches!(self.phase, Phase::Ready | Phase::Paused(_)) {
            // The player may have been in another window, and won a medal there.
            cx.reread();
            self.choose_goal(cx);
        }
    }
}
