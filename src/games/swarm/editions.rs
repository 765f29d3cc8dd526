//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use super::body::Species;
use crate::make::facts::facts;
use crate::make::geometry::Fx;

/// How the field is filled, and so what a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A whole formation at a time, and a level for so many kills.
    Classic,
    /// Stages that fly in by waves, each enemy to a slot of its species.
    Arcade,
}

facts!(enum Style { 0 => Classic, 1 => Arcade });

/// What a kill scores: in the formation, and in a dive.
#[derive(Clone, Copy)]
pub struct Points {
    pub drone: [u32; 2],
    pub moth: [u32; 2],
    pub commander: [u32; 2],
    /// More for a commander, for each escort that it set out with.
    pub escort: u32,
}

/// From a stage on, these slots hold this species.
pub struct Recruits {
    pub species: Species,
    pub from_stage: u32,
    pub slots: &'static [u8],
}

/// A trick that the swarm learns on a later stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Waves fire as they fly in.
    Strafing,
    /// A drone takes its neighbour along.
    Wingmen,
    /// The queen has two more guns.
    SixGuns,
    /// Commanders fire three ways.
    Volleys,
    /// Mites fire.
    Stings,
}

/// What sets one edition apart from another.
pub struct Params {
    pub style: Style,
    pub lives: u32,
    /// Shots in the air, for each ship.
    pub most_shots: usize,
    /// Ticks between the shots of a held button. Tapping can be faster.
    pub reload: u32,
    pub points: Points,
    /// The score for the first extra life. Each takes twice that of the last.
    pub first_extra_life: Option<u32>,
    /// The hits that a commander takes.
    pub commander_health: u8,
    /// Whether commanders bring escorts, and capture the ship.
    pub commanders_lead: bool,
    /// In one stage of this many, the enemies only fly by.
    pub bonus_wave_every: Option<u32>,
    /// How many of each table of curves are flown. A draw over the table's own
    /// length would change with every curve that is added.
    pub dives: u32,
    pub arrivals: u32,
    pub flyovers: u32,
    /// Ticks before a stage, and between two of its waves.
    pub lull: u32,
    pub between_waves: u32,
    /// The pressure of the first level, and its rise with each further one.
    pub pressure: (u32, u32),
    /// The lowest row that enemies fire from at first. It sinks with the pressure.
    pub first_firing_line: i32,
    /// How many times as readily an enemy fires when it is flying at the ship.
    pub eagerness: u32,
    /// An enemy holds its fire while a bullet is nearer to it than this.
    pub bullet_gap: Fx,
    /// With fewer attackers than this, another sets out at once.
    pub least_attackers: usize,
    /// Ticks that an enemy waits in its slot before it dives.
    pub warning: Option<u32>,
    /// Whether a beam that is under way goes on when one ship is left.
    pub beam_takes_last_ship: bool,
    /// Whether accuracy raises a chain, and a whole wave pays a bonus.
    pub rewards_accuracy: bool,
    /// So many of a stage's last enemies dive together, and flee.
    pub stragglers: Option<usize>,
    /// Species that take over some slots.
    pub recruits: &'static [Recruits],
    /// Each with the stage that it is learnt on.
    pub tricks: &'static [(u32, Trick)],
    /// One stage of this many is the queen's.
    pub queen_every: Option<u32>,
    /// The chain falls a step after so many ticks with no hit.
    pub cooling: Option<u32>,
    /// On so many of the first stages, one attacker at a time is enough.
    pub gentle_stages: u32,
    /// The game is won at the end of this stage.
    pub last_stage: Option<u32>,
}

pub static CLASSIC_1: Params = Params {
    style: Style::Classic,
    lives: 3,
    // A miss is slow to come back, so aim matters.
    most_shots: 2,
    reload: 16,
    points: Points {
        drone: [1, 1],
        moth: [1, 1],
        commander: [1, 1],
        escort: 0,
    },
    first_extra_life: None,
    commander_health: 1,
    commanders_lead: false,
    bonus_wave_every: None,
    dives: 5,
    arrivals: 3,
    flyovers: 3,
    lull: 90,
    between_waves: 80,
    pressure: (1, 1),
    first_firing_line: 170,
    eagerness: 1,
    bullet_gap: Fx::ZERO,
    least_attackers: 0,
    warning: None,
    beam_takes_last_ship: true,
    rewards_accuracy: false,
    stragglers: None,
    recruits: &[],
    tricks: &[],
    queen_every: None,
    cooling: None,
    gentle_stages: 0,
    last_stage: None,
};

pub static ARCADE_1: Params = Params {
    style: Style::Arcade,
    points: Points {
        drone: [40, 100],
        moth: [70, 180],
        commander: [150, 400],
        escort: 300,
    },
    first_extra_life: Some(10_000),
    commander_health: 2,
    commanders_lead: true,
    bonus_wave_every: Some(4),
    ..CLASSIC_1
};

pub static ARCADE_2: Params = Params {
    first_extra_life: Some(40_000),
    lull: 50,
    between_waves: 70,
    pressure: (1, 2),
    first_firing_line: 100,
    // So that standing still does not pay.
    eagerness: 16,
    // Or an eager one would fly in a clump of its own bullets.
    bullet_gap: Fx::px(6),
    reload: 24,
    least_attackers: 2,
    // As long as a shot takes to the formation, so that chance causes no miss.
    warning: Some(30),
    beam_takes_last_ship: false,
    rewards_accuracy: true,
    stragglers: Some(4),
    recruits: &[
        Recruits {
            species: Species::Splitter,
            from_stage: 2,
            slots: &[18, 21],
        },
        Recruits {
            species: Species::Splitter,
            from_stage: 3,
            slots: &[16, 23],
        },
        // No more than are routed, or a stage could wait for their dives.
        Recruits {
            species: Species::Beetle,
            from_stage: 6,
            slots: &[8, 15, 25, 30],
        },
    ],
    tricks: &[
        (7, Trick::Strafing),
        (9, Trick::Wingmen),
        (10, Trick::SixGuns),
        (11, Trick::Volleys),
        (13, Trick::Stings),
    ],
    queen_every: Some(5),
    ..ARCADE_1
};

pub static ARCADE_3: Params = Params {
    // Early, so that a newcomer sees the queen.
    first_extra_life: Some(10_000),
    // As fast as a finger taps, so that nobody has to.
    reload: 12,
    tricks: &[
        (6, Trick::Strafing),
        (7, Trick::Wingmen),
        (9, Trick::Volleys),
        (10, Trick::SixGuns),
    ],
    // Whoever only dodges, and waits for a target, has no chain.
    cooling: Some(120),
    gentle_stages: 2,
    last_stage: Some(10),
    ..ARCADE_2
};
