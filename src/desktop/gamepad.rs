//! Gamepads, through gilrs.

use std::thread;

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::cabinet::{PadButton, Signal, StickAxis};
use crate::sim::Direction;

/// Listens on a thread of its own, so that an idle window need not poll.
pub fn listen(send: impl Fn(Signal) + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut stick = [Direction::Right, Direction::Up].map(StickAxis::new);
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            match event.event {
                EventType::ButtonPressed(it, _) => {
                    job(it).map(Signal::PadPress).into_iter().for_each(&send)
                }
                EventType::ButtonReleased(it, _) => {
                    job(it).map(Signal::PadRelease).into_iter().for_each(&send)
                }
                EventType::AxisChanged(
                    axis @ (Axis::LeftStickX | Axis::LeftStickY),
                    tilt,
                    _,
                ) => {
                    stick[usize::from(axis == Axis::LeftStickY)]
                        .tilt(percent(tilt))
                        .for_each(&send);
                }
                EventType::Disconnected => send(Signal::Away),
                _ => {}
            }
        }
    });
}

#[expect(clippy::float_arithmetic, reason = "gilrs gives floats")]
fn percent(tilt: f32) -> i32 {
    (tilt * 100.0) as i32
}

fn job(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => PadButton::Arrow(Direction::Left),
        Button::DPadRight => PadButton::Arrow(Direction::Right),
        Button::DPadUp => PadButton::Arrow(Direction::Up),
        Button::DPadDown => PadButton::Arrow(Direction::Down),
        Button::South | Button::West => PadButton::Fire,
        Button::East => PadButton::Back,
        Button::Start => PadButton::Pause,
        Button::Select => PadButton::Again,
        _ => return None,
    })
}
