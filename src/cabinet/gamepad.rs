//! What a gamepad's stick means.

use super::{PadButton, Signal};
use crate::sim::Direction;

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
        let said =
            tilts.into_iter().flat_map(|it| axis.tilt(it)).map(|it| match it {
                Signal::PadPress(PadButton::Arrow(way)) => format!("+{way:?}"),
                Signal::PadRelease(PadButton::Arrow(way)) => {
                    format!("-{way:?}")
                }
                _ => "another".into(),
            });
        assert_eq!(
            Vec::from_iter(said),
            ["+Right", "-Right", "+Left", "-Left"]
        );
    }
}
