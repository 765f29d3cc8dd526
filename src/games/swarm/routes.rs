//! The curves that enemies fly. A fingerprint holds a curve by its number, so
//! new ones go at the end of a table.

use std::iter::successors;
use std::sync::{LazyLock, OnceLock};

use super::body::FIELD;
use crate::make::facts::facts;
use crate::make::geometry::{Curve, Fx, Progress, Vec2};

/// Dives, as offsets from where the rogue left. Each starts with a turn upwards
/// that gives warning, and ends steeply, so that none sweeps the ship's row.
#[rustfmt::skip]
pub const DIVES: [Curve; 5] = [
    // A plunge.
    Curve(&[(0, 0), (0, -18), (22, -18), (22, 4),
        (22, 60), (8, 120), (14, 230)]),
    // A long slant.
    Curve(&[(0, 0), (0, -16), (16, -18), (24, 0),
        (48, 54), (88, 110), (92, 230)]),
    // Out and back.
    Curve(&[(0, 0), (0, -20), (24, -18), (40, 6),
        (58, 33), (80, 56), (56, 96), (32, 136), (6, 170), (4, 230)]),
    // A weave.
    Curve(&[(0, 0), (0, -18), (26, -18), (26, 6),
        (26, 34), (2, 40), (6, 66), (10, 92), (58, 104), (58, 230)]),
    // A loop on the way down.
    Curve(&[(0, 0), (0, -18), (20, -18), (22, 4),
        (24, 26), (22, 72), (52, 72), (84, 72), (84, 30), (60, 30),
        (34, 30), (46, 120), (66, 230)]),
];

/// Ways in, as offsets from the middle of the top edge. Each ends heading up,
/// below the formation.
#[rustfmt::skip]
pub const ARRIVALS: [Curve; 3] = [
    Curve(&[(-20, -8), (-20, 50), (84, 80), (84, 130),
        (84, 176), (20, 176), (20, 116)]),
    Curve(&[(-120, 168), (-70, 168), (-10, 150), (-10, 118),
        (-10, 84), (-64, 84), (-64, 120), (-64, 156), (-14, 156), (-14, 108)]),
    Curve(&[(-120, 30), (-40, 30), (70, 60), (70, 110),
        (70, 170), (-50, 180), (-50, 112)]),
];

/// Ways through, for a bonus wave, from the same place. Each ends out of sight.
#[rustfmt::skip]
pub const FLYOVERS: [Curve; 3] = [
    Curve(&[(-8, -8), (-8, 60), (-16, 160), (-50, 160),
        (-100, 160), (-60, 70), (124, 40)]),
    Curve(&[(-120, 170), (-40, 170), (0, 150), (0, 110),
        (0, 70), (-44, 70), (-44, 100), (-44, 140), (10, 130), (10, -12)]),
    Curve(&[(-120, 60), (-20, 60), (56, 70), (56, 116),
        (56, 170), (-56, 170), (-56, 116), (-56, 70), (20, 60), (124, 60)]),
];

/// How mites leave a splitter: one upwards, and two to the sides. All rise
/// first, which gives warning.
#[rustfmt::skip]
const BURSTS: [Curve; 2] = [
    Curve(&[(0, 0), (0, -30), (8, -30), (8, -6), (8, 40), (0, 120), (0, 250)]),
    Curve(&[(0, 0), (12, -20), (32, -18), (32, 8),
        (32, 50), (20, 120), (20, 250)]),
];

/// Flights are remembered up to this speed, which no rogue passes.
const TOP_SPEED: Fx = Fx::px(3);

/// One of the curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Dive { number: u8 },
    Arrival { number: u8 },
    Flyover { number: u8 },
    Burst { number: u8 },
}

impl Figure {
    fn curve(self) -> Curve {
        match self {
            Self::Dive { number } => DIVES[usize::from(number)],
            Self::Arrival { number } => ARRIVALS[usize::from(number)],
            Self::Flyover { number } => FLYOVERS[usize::from(number)],
            Self::Burst { number } => BURSTS[usize::from(number)],
        }
    }

    /// Its place on each tick, if it is flown at one `speed` all the way.
    /// Finding a place is most of a tick's work, so each is found only once.
    fn track(self, speed: Fx) -> &'static [Progress] {
        type Track = OnceLock<Box<[Progress]>>;
        const CURVES: usize =
            DIVES.len() + ARRIVALS.len() + FLYOVERS.len() + BURSTS.len();
        static BY_SPEED: LazyLock<Vec<[Track; CURVES]>> = LazyLock::new(|| {
            (0..=TOP_SPEED.0).map(|_| Default::default()).collect()
        });
        let (before, number) = match self {
            Self::Dive { number } => (0, number),
            Self::Arrival { number } => (DIVES.len(), number),
            Self::Flyover { number } => (DIVES.len() + ARRIVALS.len(), number),
            Self::Burst { number } => (CURVES - BURSTS.len(), number),
        };
        let Some(tracks) = BY_SPEED.get(speed.0 as usize) else { return &[] };
        tracks[before + usize::from(number)].get_or_init(|| {
            let curve = self.curve();
            successors(Some(curve.start()), |&at| curve.advance(at, speed))
                .collect()
        })
    }
}

/// To which side a curve is flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    AsDrawn,
    Mirrored,
}

/// A curve that is being flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlightPath {
    pub figure: Figure,
    side: Side,
    origin: Vec2,
    progress: Progress,
    /// Its places to come, if it has had one `speed` all the way.
    ahead: Option<&'static [Progress]>,
    speed: Fx,
}

facts!(enum Figure {
    0 => Dive { number },
    1 => Arrival { number },
    2 => Flyover { number },
    3 => Burst { number },
});
facts!(enum Side { 0 => AsDrawn, 1 => Mirrored });
facts!(FlightPath { figure, side, origin, progress } except { ahead, speed });

impl FlightPath {
    /// The start of a figure, whose offsets count from `origin`.
    pub fn new(figure: Figure, side: Side, origin: Vec2) -> Self {
        Self {
            figure,
            side,
            origin,
            progress: figure.curve().start(),
            ahead: None,
            speed: Fx::ZERO,
        }
    }

    /// The same figure from somewhere else, as an escort flies it.
    pub fn from(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    /// Where on the screen it has got to.
    pub fn position(&self) -> Vec2 {
        self.placed(self.progress.at)
    }

    /// Flies on, and gives the new position unless the curve has ended.
    #[inline(always)]
    pub fn fly(&mut self, speed: Fx) -> Option<Vec2> {
        if speed != self.speed {
            self.change_speed(speed);
        }
        self.progress = match &mut self.ahead {
            Some(track) => *track.split_off_first()?,
            None => self.figure.curve().advance(self.progress, speed)?,
        };
        Some(self.position())
    }

    /// A track can be joined only at its start.
    #[cold]
    fn change_speed(&mut self, speed: Fx) {
        let track = self.figure.track(speed);
        self.ahead = track.strip_prefix(&[self.progress]);
        self.speed = speed;
    }

    /// Whether it is sure to stay between the panels.
    pub fn fits(&self) -> bool {
        let room = FIELD.x + 4..FIELD.right() - 4;
        self.figure
            .curve()
            .points()
            .all(|it| room.contains(&self.placed(it.into()).x.floor()))
    }

    fn placed(&self, offset: Vec2) -> Vec2 {
        match self.side {
            Side::AsDrawn => self.origin + offset,
            Side::Mirrored => self.origin + Vec2::new(-offset.x, offset.y),
        }
    }
}
