//! A mode's buttons as numbered actions.

use pyo3::PyResult;

use super::errors::bad_value;
use crate::engine::game::Controls;
use crate::engine::session::Run;
use crate::engine::sim::{Button, Buttons, Input, Point};

/// The order of the buttons within an action's name.
const NAMED: [Button; 5] =
    [Button::Up, Button::Down, Button::Left, Button::Right, Button::Fire];
/// A mouse that is no further from the player than this, in pixels, holds still.
const SLACK: i32 = 2;

/// Each way to hold a mode's buttons. None of them is a cheat.
pub struct Actions(Vec<Input>);

impl Actions {
    /// Those of a mode with these controls.
    pub fn of(controls: &Controls) -> Self {
        Self(controls.moves())
    }

    /// An action that Python gave, if there is such a one.
    pub fn checked(&self, action: i64) -> PyResult<u8> {
        let last = self.0.len() - 1;
        let known =
            u8::try_from(action).ok().filter(|&it| usize::from(it) <= last);
        known.ok_or_else(|| {
            bad_value(format!(
                "there is no action {action}: they are 0 to {last}"
            ))
        })
    }

    /// What an action holds.
    pub fn input(&self, action: u8) -> Input {
        self.0[usize::from(action)]
    }

    /// Their names, such as `UPLEFTFIRE`.
    pub fn meanings(&self) -> Vec<String> {
        let meaning = |input: &Input| {
            let held = NAMED.into_iter().filter(|&button| input.holds(button));
            match String::from_iter(held.map(Button::name)) {
                name if name.is_empty() => "NOOP".into(),
                name => name.to_uppercase(),
            }
        };
        self.0.iter().map(meaning).collect()
    }

    /// The action that is most like any input, on a tick of `run`. A mouse counts
    /// as the arrow that leads towards it.
    pub fn nearest(&self, input: Input, run: &Run) -> u8 {
        let mut way = input.buttons.stick();
        if let Some(((x, _), head)) = input.pointer().zip(run.game().head())
            && way == Point::default()
            && (x - head.x).abs() > SLACK
        {
            way.x = x - head.x;
        }
        let meant = Input::steering(way).buttons
            | input.buttons.without(Buttons::ARROWS);
        let distance = |&action: &u8| {
            (self.input(action).buttons.bits() ^ meant.bits()).count_ones()
        };
        (0..self.0.len() as u8).min_by_key(distance).unwrap_or(0)
    }
}
