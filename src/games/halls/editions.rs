//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use super::breed::Breed;
use super::spider::Gait;
use crate::make::SECOND;

/// What sets one edition apart from another.
pub struct Params {
    pub gait: Gait,
    /// How often Carlin can freeze the floor in a whole game.
    pub ice: u32,
    /// Whether `fire` on the frozen cell spends ice too.
    pub refreezing_costs: bool,
    /// The spider's speed in each hall, in percent of that in the last.
    pub speed_growth: i32,
    /// Ticks from hop to hop, with a held arrow repeating. Without a pace, each
    /// press is one hop.
    pub hop_ticks: Option<u32>,
    /// Ticks to take in a new hall, before anything moves.
    pub still_ticks: u32,
}

pub static CLASSIC_1: Params = Params {
    gait: Gait::Skitter,
    ice: 3,
    refreezing_costs: true,
    speed_growth: 110,
    hop_ticks: None,
    still_ticks: 0,
};

pub static HUNT_1: Params = Params {
    gait: Gait::Hunt,
    refreezing_costs: false,
    // She outruns the spider until level 3.
    hop_ticks: Some(12),
    still_ticks: 45,
    ..CLASSIC_1
};

/// What sets one edition of `quest` apart from another.
pub struct QuestParams {
    pub hearts: u32,
    pub hop_ticks: u32,
    /// Ticks to take in a hall, before anything moves.
    pub still_ticks: u32,
    /// What the first, second and third spark of a hall are worth.
    pub spark_points: [u32; 3],
    pub door_points: u32,
    pub shatter_points: u32,
    pub longest_chain: u32,
    pub most_ice: u32,
    /// How many of the table of floor plans it uses.
    pub plans: u32,
    /// The spiders of each hall, from the hall that each company starts in.
    pub companies: &'static [(u32, &'static [Breed])],
    /// The spiders' speed, where hers is 60: at first, and its gain for each
    /// hall, for each step of the chain and for each second in one hall, in
    /// hundredths.
    pub first_speed: i32,
    pub speed_a_hall: i32,
    /// The hall after which the gain for each hall is a quarter of that.
    pub steep_halls: u32,
    pub speed_a_link: i32,
    pub speed_a_second: i32,
    /// What each spider beyond the second takes off, so that company is no wall.
    pub slower_a_spider: i32,
    /// Ticks until the spiders of the first hall hatch, unless they are there.
    pub first_hatching: Option<u32>,
    /// Each door up to that of this hall gives back a heart that she has lost.
    pub healing_halls: u32,
    /// From this hall on points are doubled, and each realm after adds as much again.
    pub rich_from: Option<u32>,
    /// The first hall in which she is given ice.
    pub ice_from: u32,
    /// What each of the first halls says under it. It decides nothing.
    pub advice: &'static [(u32, &'static str)],
}

pub static QUEST_1: QuestParams = QuestParams {
    hearts: 3,
    hop_ticks: 12,
    still_ticks: 45,
    spark_points: [100, 200, 400],
    door_points: 50,
    shatter_points: 500,
    longest_chain: 5,
    most_ice: 3,
    plans: 10,
    companies: {
        use Breed::{Charger as C, Hunter as H, Weaver as W};
        &[
            (1, &[H]),
            (3, &[H, W]),
            (6, &[H, C]),
            (9, &[H, W, C]),
            (14, &[H, W, C, H]),
            (20, &[H, W, C, H, C]),
            (28, &[H, W, C, H, C, W]),
            (40, &[H, W, C, H, C, W, H]),
            (60, &[H, W, C, H, C, W, H, C]),
        ]
    },
    first_speed: 3_300,
    speed_a_hall: 60,
    steep_halls: u32::MAX,
    // The light that she gathers stirs them, so a long chain is a risk.
    speed_a_link: 320,
    speed_a_second: 180,
    slower_a_spider: 500,
    first_hatching: None,
    healing_halls: 0,
    rich_from: None,
    ice_from: 1,
    advice: &[(1, SPARKS), (2, ICE), (3, WEAVER), (6, CHARGER)],
};

pub static QUEST_2: QuestParams = QuestParams {
    // With more, a player who never lays ice could not win bronze.
    shatter_points: 100,
    companies: {
        use Breed::{Charger as C, Hunter as H, Weaver as W};
        &[
            (1, &[H]),
            (6, &[W]),
            (7, &[H, W]),
            (9, &[H, C]),
            (11, &[H, W, C]),
            (12, &[H, H, W]),
            (14, &[H, W, C, H]),
            (15, &[H, W, W, C]),
            (17, &[H, W, C, C]),
            (18, &[H, H, H, C]),
            (20, &[H, W, C, H, C]),
            (50, &[H, W, C, H, C, W]),
            (65, &[H, W, C, H, C, W, H]),
            (80, &[H, W, C, H, C, W, H, C]),
        ]
    },
    // They crawl at first, and by hall 10 have half her speed.
    first_speed: 200,
    speed_a_hall: 300,
    steep_halls: 10,
    speed_a_link: 60,
    speed_a_second: 70,
    slower_a_spider: 300,
    // Long enough for a newcomer to gather the sparks in peace.
    first_hatching: Some(12 * SECOND),
    healing_halls: 9,
    // About where a novice's run ends.
    rich_from: Some(13),
    ice_from: 4,
    advice: &[
        (1, SPARKS),
        (2, "A hunter! Its arrows show where it will go."),
        (3, "A spark that you leave behind breaks the chain."),
        (4, ICE),
        (6, WEAVER),
        (9, CHARGER),
        (10, "From here on, a lost heart stays lost."),
        (13, "Double points! Each realm from here pays more."),
    ],
    ..QUEST_1
};

const SPARKS: &str = "Take all three sparks before the door, for a chain.";
const ICE: &str = "Lay ice in a spider's way, then hop on it to smash it.";
const WEAVER: &str = "A weaver! Its webs hold you fast.";
const CHARGER: &str = "A charger! When it rears, get out of its lane.";
