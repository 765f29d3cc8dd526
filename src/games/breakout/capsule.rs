//! Capsules, and the powers that some of them give for a time.

use serde_json::Value;

use crate::make::facts::{Fact, Feed, facts};
use crate::make::geometry::{Hitbox, Vec2};
use crate::make::{SECOND, Timer};

/// What a capsule does when it is caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capsule {
    Points(u16),
    Power(Power),
    Longer,
    Shorter,
    ExtraBall,
    Life,
    /// Collects other good capsules.
    Joker,
    /// Any other capsule.
    Surprise,
    /// Ends all effects.
    Reset,
    /// Prolongs all powers.
    MoreTime,
}

/// An effect that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Bricks that hold nothing drop points.
    GoldRush,
    Sticky,
    Armed,
    Frozen,
    /// The paddle is solid only while it moves.
    Phantom,
    Energy,
    Explosive,
    Weak,
    Slow,
    Fast,
    Chaos,
    Floor,
    Dark,
    PullGood,
    PullBad,
}

/// Whether a capsule is worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Good,
    Bad,
    /// It depends.
    Mixed,
}

/// Every capsule, with its letter in a level set. A surprise is drawn by its
/// place here, so new ones go at the end.
pub const CAPSULES: [(char, Capsule); 29] = [
    ('0', Capsule::Points(200)),
    ('1', Capsule::Points(500)),
    ('2', Capsule::Points(1_000)),
    ('3', Capsule::Points(2_000)),
    ('4', Capsule::Points(5_000)),
    ('5', Capsule::Points(10_000)),
    ('g', Capsule::Power(Power::GoldRush)),
    ('+', Capsule::Longer),
    ('-', Capsule::Shorter),
    ('s', Capsule::Power(Power::Sticky)),
    ('p', Capsule::Power(Power::Armed)),
    ('f', Capsule::Power(Power::Frozen)),
    ('~', Capsule::Power(Power::Phantom)),
    ('b', Capsule::ExtraBall),
    ('m', Capsule::Power(Power::Energy)),
    ('*', Capsule::Power(Power::Explosive)),
    ('W', Capsule::Power(Power::Weak)),
    ('<', Capsule::Power(Power::Slow)),
    ('>', Capsule::Power(Power::Fast)),
    ('c', Capsule::Power(Power::Chaos)),
    ('l', Capsule::Life),
    ('w', Capsule::Power(Power::Floor)),
    ('d', Capsule::Power(Power::Dark)),
    ('j', Capsule::Joker),
    ('?', Capsule::Surprise),
    ('!', Capsule::Reset),
    ('&', Capsule::MoreTime),
    ('}', Capsule::Power(Power::PullGood)),
    ('{', Capsule::Power(Power::PullBad)),
];

impl Capsule {
    /// The capsule with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::among(CAPSULES.len(), letter)
    }

    /// The same, if it is one of the first `known` of the table.
    pub fn among(known: usize, letter: char) -> Option<Self> {
        CAPSULES[..known].iter().find(|it| it.0 == letter).map(|it| it.1)
    }

    /// Its letter.
    pub fn letter(self) -> char {
        CAPSULES.iter().find(|it| it.1 == self).map_or('.', |it| it.0)
    }

    /// Whether it is worth catching.
    pub fn nature(self) -> Nature {
        use Power::{
            Armed, Chaos, Dark, Energy, Explosive, Fast, Floor, Frozen,
            GoldRush, Phantom, PullBad, PullGood, Slow, Sticky, Weak,
        };
        match self {
            Self::Shorter
            | Self::Power(
                Frozen | Phantom | Weak | Fast | Chaos | Dark | PullBad,
            ) => Nature::Bad,
            Self::Surprise | Self::Reset | Self::MoreTime => Nature::Mixed,
            Self::Points(_)
            | Self::Longer
            | Self::ExtraBall
            | Self::Life
            | Self::Joker
            | Self::Power(
                GoldRush | Sticky | Armed | Energy | Explosive | Slow | Floor
                | PullGood,
            ) => Nature::Good,
        }
    }
}

impl Fact for Capsule {
    fn feed(&self, out: &mut Feed) {
        out.put([self.letter() as u8]);
    }

    fn to_json(&self) -> Value {
        self.letter().to_string().into()
    }
}

impl Fact for Power {
    fn feed(&self, out: &mut Feed) {
        Capsule::Power(*self).feed(out);
    }

    fn to_json(&self) -> Value {
        format!("{self:?}").to_lowercase().into()
    }
}

impl Power {
    /// How long one capsule lasts. The stronger, the shorter.
    pub fn duration(self) -> u32 {
        SECOND
            * match self {
                Self::Frozen => 1,
                Self::Energy => 6,
                Self::Armed | Self::Explosive | Self::Dark => 8,
                Self::Phantom | Self::Weak | Self::Fast | Self::Chaos => 10,
                Self::GoldRush | Self::Floor | Self::Slow | Self::PullBad => 12,
                Self::Sticky | Self::PullGood => 20,
            }
    }

    /// Whether catching one ends the other.
    fn replaces(self, other: Self) -> bool {
        let rivals: [&[Self]; 3] = [
            &[Self::Energy, Self::Explosive, Self::Weak],
            &[Self::Slow, Self::Fast],
            &[Self::PullGood, Self::PullBad],
        ];
        self == other
            || rivals.iter().any(|it| it.contains(&self) && it.contains(&other))
    }
}

/// A power, and how long it has left.
#[derive(Clone, Copy, Debug)]
pub struct Running {
    pub power: Power,
    pub timer: Timer,
}

/// The powers in force, oldest first.
#[derive(Clone, Default)]
pub struct Powers {
    pub running: Vec<Running>,
}

facts!(Running { power, timer });
facts!(Powers { running });

impl Powers {
    /// How much longer [`Capsule::MoreTime`] makes each power.
    const EXTENSION: u32 = 7 * SECOND;

    /// Whether a power is in force.
    pub fn has(&self, power: Power) -> bool {
        self.running.iter().any(|it| it.power == power)
    }

    /// Starts a power, or starts it afresh.
    pub fn grant(&mut self, power: Power) {
        self.running.retain(|it| !power.replaces(it.power));
        self.running
            .push(Running { power, timer: Timer::of(power.duration()) });
    }

    /// Starts a power, or adds to the time that it has left. A frozen paddle
    /// starts afresh.
    pub fn extend(&mut self, power: Power) {
        match self.running.iter_mut().find(|it| it.power == power) {
            Some(it) if power != Power::Frozen => {
                it.timer =
                    Timer::of(it.timer.left().saturating_add(power.duration()))
            }
            _ => self.grant(power),
        }
    }

    /// Prolongs all but a frozen paddle, which would surely cost a life.
    pub fn prolong(&mut self) {
        for it in self.running.iter_mut().filter(|it| it.power != Power::Frozen)
        {
            it.timer =
                Timer::of(it.timer.left().saturating_add(Self::EXTENSION));
        }
    }

    /// Lets a tick pass.
    pub fn tick(&mut self) {
        self.running.retain_mut(|it| !it.timer.tick());
    }
}

/// A capsule on its way down.
#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub capsule: Capsule,
    pub at: Vec2,
}

facts!(Falling { capsule, at });

impl Falling {
    /// The room that it takes.
    pub fn hitbox(&self) -> Hitbox {
        Hitbox::new(self.at, 16, 10)
    }
}
