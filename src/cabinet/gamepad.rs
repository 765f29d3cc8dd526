//! What a gamepad's buttons and stick mean.

use super::{Key, Signal};
use crate::sim::{Button, Direction};

/// A gamepad's button, by its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Arrow(Direction),
    Fire,
    Back,
    Pause,
    Again,
}

impl PadButton {
    /// The key that it acts as, and the button that it works, whatever the
    /// keyboard's are bound to.
    pub(super) fn meaning(self) -> (Key, Option<Button>) {
        let key = match self {
            Self::Arrow(Direction::Left) => Key::Left,
            Self::Arrow(Direction::Right) => Key::Right,
            Self::Arrow(Direction::Up) => Key::Up,
            Self::Arrow(Direction::Down) => Key::Down,
            Self::Fire => Key::Enter,
            Self::Back => Key::Escape,
            Self::Pause => Key::Char('p'),
            Self::Again => Key::Backspace,
        };
        let button = match self {
            Self::Arrow(way) => Some(Button::toward(way)),
            _ => (self == Self::Fire).then_some(Button::Fire),
        };
        (key, button)
    }
}

/// One axis of a stick, as two buttons.
pub struct StickAxis {
    positive: Direction,
    held: Option<Direction>,
}

impl StickAxis {
    /// It presses later than it lets go, so that it cannot flutter at the edge.
    const PRESS: i32 = 50;
    const RELEASE: i32 = 35;

    /// An axis at rest whose positive end points this way.
    pub fn new(positive: Direction) -> Self {
        Self { positive, held: None }
    }

    /// The signals for its moving to `percent`, from -100 to 100.
    pub fn tilt(
        &mut self,
        percent: i32,
    ) -> impl Iterator<Item = Signal> + use<> {
        let way =
            if percent > 0 { self.positive } else { self.positive.opposite() };
        let threshold =
            if self.held == Some(way) { Self::RELEASE } else { Self::PRESS };
        let now = (percent.abs() >= threshold).then_some(way);
        let before = std::mem::replace(&mut self.held, now);
        let signals = [
            before.map(|way| Signal::PadRelease(PadButton::Arrow(way))),
            now.map(|way| Signal::PadPress(PadButton::Arrow(way))),
        ];
        signals.into_iter().flatten().filter(move |_| before != now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_presses_once_despite_jitter_and_can_swing_straight_across() {
        let mut axis = StickAxis::new(Direction::Right);
        let tilts = [10, 49, 51, 48, 52, 36, -90, 0];
        let [right, left] =
            [Direction::Right, Direction::Left].map(PadButton::Arrow);
        assert_eq!(
            Vec::from_iter(tilts.into_iter().flat_map(|it| axis.tilt(it))),
            [
                Signal::PadPress(right),
                Signal::PadRelease(right),
                Signal::PadPress(left),
                Signal::PadRelease(left)
            ]
        );
    }
}
