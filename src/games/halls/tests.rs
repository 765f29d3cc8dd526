use std::collections::BTreeSet;

use super::editions::{CLASSIC_1, HUNT_1, Params};
use super::events::{CAUGHT, CHILL, HOP};
use super::hall::{self, HALL};
use super::rules::Halls;
use super::spider::{Floor, Gait, Spider};
use crate::games::kit::harness::{
    Harness, color_at, find_text, median, monkey, seeds,
};
use crate::make::Button::{Down, Fire, Left, Right, Up};
use crate::make::art::palette::{BLACK, BROWN, GREY, ICE};
use crate::make::bots::Input;
use crate::make::geometry::{Cell, Direction, Point};
use crate::make::{Game, Outcome, Rng, Seed, Timer};

type Play = Harness<Halls, super::bot::Champion>;

const GAITS: [Gait; 2] = [Gait::Skitter, Gait::Hunt];

fn edition(gait: Gait) -> &'static Params {
    if gait == Gait::Hunt { &HUNT_1 } else { &CLASSIC_1 }
}

fn cell((col, row): (i32, i32)) -> Cell {
    Cell::new(col, row)
}

/// A hall in motion, with the door over the top right cell.
fn staged(
    gait: Gait,
    carlin: (i32, i32),
    spider: (i32, i32),
    speed: i32,
) -> Play {
    let mut play = Play::new(Halls::new(edition(gait), Seed(1)));
    play.carlin = cell(carlin);
    play.spider = Spider::new(gait, cell(spider), cell(carlin), speed);
    (play.door_x, play.still) = (192, Timer::DONE);
    play
}

/// Carlin alone: the spider is far off and has no speed.
fn alone(gait: Gait, carlin: (i32, i32)) -> Play {
    staged(gait, carlin, (0, 0), 0)
}

#[test]
fn sixteen_brown_obstacles_stand_among_grey_paths_between_bands() {
    let picture = alone(Gait::Skitter, (8, 8)).picture();
    assert_eq!(Cell::grid(9, 9).filter(|&c| !hall::is_path(c)).count(), 16);
    for at in Cell::grid(9, 9).filter(|c| (2..8).contains(&c.row)) {
        let odd = at.col % 2 == 1 && at.row % 2 == 1;
        let seen = color_at(&picture, hall::tile(at).corner().by(19, 6));
        let ramp = if odd { BROWN } else { GREY };
        assert_eq!(hall::is_path(at), !odd);
        assert!([ramp.base, ramp.dark].contains(&seen), "{at:?}");
    }
    for y in (0..12).chain(228..240) {
        assert_eq!(color_at(&picture, Point::new(180, y)), BLACK);
    }
}

#[test]
fn starts_and_doors_take_every_place_that_they_may() {
    let halls: Vec<_> =
        (1..3000).map(|n| Halls::hall(&HUNT_1, Seed(5), n, 1000)).collect();
    assert!(
        halls.iter().all(|h| h.carlin.row == 8 && h.spider.cell().row == 0)
    );
    let seen =
        |what: fn(&Halls) -> i32| BTreeSet::from_iter(halls.iter().map(what));
    assert_eq!(seen(|h| h.carlin.col), (0..9).collect());
    assert_eq!(seen(|h| h.spider.cell().col), (0..9).collect());
    assert_eq!(seen(|h| h.door_x), (0..=192).collect());
}

#[test]
fn a_press_hops_one_cell_but_not_onto_obstacles_or_outside() {
    for gait in GAITS {
        let mut play = alone(gait, (0, 8));
        for (button, after) in [
            (Left, (0, 8)),
            (Down, (0, 8)),
            (Right, (1, 8)),
            (Up, (1, 8)),
            (Right, (2, 8)),
            (Up, (2, 7)),
            (Left, (2, 7)),
        ] {
            play.tap(button);
            play.wait(12);
            assert_eq!(play.carlin, cell(after), "{gait:?} {button:?}");
        }
    }
}

#[test]
fn the_vertical_press_counts_and_ice_comes_before_the_hop() {
    for gait in GAITS {
        let mut play = alone(gait, (4, 4));
        play.step(Input::from(Left).with(Up).with(Fire));
        assert_eq!((play.carlin, play.ice), (cell((4, 3)), Some(cell((4, 4)))));
    }
}

#[test]
fn the_door_includes_its_left_edge_but_not_its_right() {
    // The centre of column 4 is 108 pixels in.
    for (door_x, level) in [(84, 1), (85, 2), (108, 2), (109, 1)] {
        let mut play = alone(Gait::Skitter, (4, 1));
        play.door_x = door_x;
        play.step(Up);
        assert_eq!(play.level, level, "door at {door_x}");
    }
}

#[test]
fn speed_grows_a_tenth_rounded_down_between_10_and_1000() {
    let steps = [
        (1000, 1100),
        (1331, 1464),
        (250, 1000),
        (909, 1000),
        (95_000, 100_000),
    ];
    for (before, after) in steps {
        // From this cell no straight move reaches her.
        let mut play = staged(Gait::Skitter, (8, 1), (1, 8), before);
        play.step(Up);
        assert_eq!((play.level, play.spider.speed), (2, after));
    }
}

#[test]
fn capture_ends_the_game_on_a_black_screen_with_the_level() {
    let mut play = staged(Gait::Skitter, (4, 4), (5, 4), 1000);
    play.level = 12;
    play.step(Right);
    assert!(play.saw(&CAUGHT));
    assert_eq!(play.status().outcome, Outcome::Lost);
    let picture = play.picture();
    let at = find_text(&picture, "Level: 12", 3).unwrap();
    assert!(at.x < 160 && (105..=115).contains(&at.y));
    let black = picture.pixels().iter().filter(|p| p[..3] == [0; 3]).count();
    assert!(black > 320 * 240 * 9 / 10);
}

#[test]
fn capture_beats_the_door() {
    for gait in GAITS {
        let mut play = staged(gait, (8, 1), (8, 0), 1000);
        play.step(Up);
        assert_eq!((play.level, play.playing()), (1, false));
    }
}

#[test]
fn a_head_on_meeting_always_captures() {
    for speed in [1000, 1200, 7200, 14_400, 28_800, 100_000] {
        for wait in 0..12 {
            let mut play = staged(Gait::Hunt, (4, 7), (4, 6), speed);
            play.spider.heading = Direction::Down;
            while play.playing() {
                play.step(if play.now() < wait {
                    Input::IDLE
                } else {
                    Up.into()
                });
                assert!(play.spider.cell().row <= play.carlin.row, "it passed");
            }
        }
    }
}

#[test]
fn three_freezes_one_at_a_time_and_none_in_the_next_hall() {
    let mut play = alone(Gait::Skitter, (8, 4));
    for (row, ice_row, left) in [(4, 4, 2), (3, 3, 1), (2, 2, 0), (1, 2, 0)] {
        assert_eq!(play.carlin.row, row);
        play.tap(Fire);
        assert_eq!((play.ice, play.ice_left), (Some(cell((8, ice_row))), left));
        if row == 1 {
            play.wait(60);
            let at = hall::tile(cell((8, 2))).corner().by(21, 2);
            assert_eq!(color_at(&play.picture(), at), ICE.base);
        }
        play.tap(Up);
    }
    assert_eq!((play.level, play.ice, play.ice_left), (2, None, 0));
}

#[test]
fn ice_quarters_the_speed_and_is_gone() {
    let mut play = staged(Gait::Hunt, (4, 8), (4, 0), 1331);
    play.ice = Some(cell((4, 1)));
    // Halfway across is 7,200 away: the sixth stride gets there.
    play.wait(5);
    assert_eq!((play.spider.speed, play.ice.is_some()), (1331, true));
    play.wait(1);
    assert!(play.saw(&CHILL));
    assert_eq!((play.spider.speed, play.ice), (332, None));
}

#[test]
fn the_bands_show_level_speed_and_ice() {
    let mut play = staged(Gait::Hunt, (4, 8), (4, 0), 1464);
    (play.level, play.ice_left) = (5, 2);
    let picture = play.picture();
    assert!(find_text(&picture, "Level: 5", 1).unwrap().y < HALL.y);
    for text in ["speed: 14.64", "Ice: 2"] {
        assert!(find_text(&picture, text, 1).unwrap().y >= HALL.bottom());
    }
}

#[test]
fn the_fastest_spider_jumps_nothing() {
    let dash = |from, ice: Option<(i32, i32)>, carlin| {
        let mut floor = Floor { carlin: cell(carlin), ice: ice.map(cell) };
        let mut spider =
            Spider::new(Gait::Skitter, cell(from), floor.carlin, 100_000);
        spider.heading = Direction::Right;
        spider.run(100_000, &mut floor, None);
        (spider.cell(), spider.speed)
    };
    assert_eq!(dash((0, 1), None, (8, 8)), (cell((0, 1)), 100_000));
    assert_eq!(dash((0, 2), None, (8, 8)), (cell((8, 2)), 100_000));
    assert_eq!(dash((0, 2), None, (3, 2)), (cell((3, 2)), 100_000));
    assert_eq!(dash((0, 2), Some((1, 2)), (8, 8)), (cell((5, 2)), 25_000));
}

#[test]
fn the_slowest_spider_still_moves() {
    for gait in GAITS {
        // Speed 10, chilled three times.
        let mut play = staged(gait, (8, 8), (4, 0), 15);
        let start = play.spider.centre();
        assert!((0..20_000).any(|_| {
            play.wait(1);
            play.spider.centre() != start
        }));
    }
}

#[test]
fn in_classic_the_spider_picks_evenly_and_moves_its_speed() {
    let (mut counts, mut rng) = ([0; 4], Rng::new(Seed(3)));
    for _ in 0..4000 {
        let mut floor = Floor { carlin: cell((8, 8)), ice: None };
        let mut spider =
            Spider::new(Gait::Skitter, cell((4, 4)), floor.carlin, 1000);
        let before = spider.centre();
        spider.scuttle(&mut floor, &mut rng);
        // Ten of a cell's 60 units are four of its 24 pixels.
        assert_eq!(spider.centre() - before, spider.heading.step() * 4);
        counts[spider.heading as usize] += 1;
    }
    assert!(counts.iter().all(|n| (900..1100).contains(n)), "{counts:?}");
}

#[test]
fn a_held_arrow_repeats_every_12_ticks_in_hunt_and_never_in_classic() {
    for (gait, hops) in [(Gait::Skitter, &[1][..]), (Gait::Hunt, &[1, 13, 25])]
    {
        let mut play = alone(gait, (0, 8));
        let seen = (1..=30).filter(|_| {
            play.step(Right);
            play.saw(&HOP)
        });
        assert_eq!(Vec::from_iter(seen), hops);
    }
}

#[test]
fn in_hunt_one_early_press_is_remembered() {
    let mut play = alone(Gait::Hunt, (1, 8));
    for button in [Right, Right, Up] {
        play.tap(button);
    }
    play.wait(6);
    assert_eq!(play.carlin, cell((2, 8)));
    play.wait(40);
    assert_eq!(play.carlin, cell((2, 7)));
}

#[test]
fn refreezing_a_cell_is_free_only_in_hunt() {
    for (gait, left) in [(Gait::Skitter, 1), (Gait::Hunt, 2)] {
        let mut play = alone(gait, (4, 4));
        play.tap(Fire);
        play.tap(Fire);
        assert_eq!(play.ice_left, left);
    }
}

#[test]
fn a_hunt_opens_with_45_still_ticks_in_which_a_tap_expires() {
    let start = Halls::new(&HUNT_1, Seed(2));
    let way = if start.carlin.col == 0 { Right } else { Left };
    let (mut holder, mut tapper) =
        (Play::new(start.clone()), Play::new(start.clone()));
    holder.hold(way, 45);
    assert_eq!(holder.carlin, start.carlin);
    assert_eq!(holder.spider.centre(), start.spider.centre());
    holder.step(way);
    assert_ne!(holder.carlin, start.carlin);
    assert_ne!(holder.spider.centre(), start.spider.centre());
    tapper.tap(way);
    tapper.wait(50);
    assert_eq!(tapper.carlin, start.carlin);
}

#[test]
fn the_hunter_takes_the_shortest_way_but_for_one_choice_in_eight() {
    let mut rng = Rng::new(Seed(4));
    let strays = (0..6000).filter(|_| {
        let mut floor = Floor { carlin: cell((4, 8)), ice: None };
        let mut spider =
            Spider::new(Gait::Hunt, cell((4, 3)), floor.carlin, 14_400);
        spider.scuttle(&mut floor, &mut rng);
        assert_ne!(spider.heading, Direction::Up);
        spider.heading != Direction::Down
    });
    // Two of a whim's three ways are wrong: 6000 / 8 * 2 / 3 = 500.
    assert!((430..570).contains(&strays.count()));
}

#[test]
fn distance_is_the_length_of_the_shortest_walk() {
    let paths = || Cell::grid(9, 9).filter(|&at| hall::is_path(at));
    for (a, b) in paths().flat_map(|a| paths().map(move |b| (a, b))) {
        let onward = hall::exits(a).map(|way| hall::distance(a.next(way), b));
        let expected = if a == b { 0 } else { 1 + onward.min().unwrap() };
        assert_eq!(hall::distance(a, b), expected);
    }
}

#[test]
fn under_random_play_both_stay_on_paths_and_the_hunter_never_reverses() {
    for (seed, gait) in seeds(200).flat_map(|s| GAITS.map(|gait| (s, gait))) {
        let speed = 1000 + seed.0 as i32 % 10 * 1400;
        let mut play = Play::new(Halls::hall(edition(gait), seed, 1, speed));
        let mut player = monkey(seed, &[Left, Right, Up, Down, Fire]);
        while play.playing() && play.now() < 3000 {
            let (before, level) = (play.spider.heading, play.level);
            play.step(player());
            assert!(hall::is_path(play.carlin));
            assert!(hall::is_path(play.spider.cell()));
            if gait == Gait::Hunt && play.level == level {
                assert_ne!(play.spider.heading, before.opposite());
                let off = play.spider.centre() - HALL.corner();
                assert!(off.x % 48 == 12 || off.y % 48 == 12);
            }
        }
    }
}

#[test]
fn one_seed_gives_the_same_halls_whatever_is_pressed() {
    let second_hall = |wait| {
        let mut play = staged(Gait::Skitter, (8, 1), (0, 8), 1000);
        play.wait(wait);
        play.step(Up);
        (play.level, play.carlin, play.spider.cell(), play.door_x)
    };
    assert_eq!(second_hall(0), second_hall(17));
}

#[test]
fn levels_256_and_65536_play() {
    for level in [255, 65_535] {
        let mut play = staged(Gait::Skitter, (8, 1), (1, 8), 100_000);
        play.level = level;
        play.step(Up);
        let shown = format!("Level: {}", level + 1);
        assert!(find_text(&play.picture(), &shown, 1).is_some());
        while play.playing() {
            play.bot_step();
        }
        assert!(play.status().score > level);
    }
}

#[test]
fn ice_at_least_doubles_how_far_the_hunt_bot_gets() {
    let reach = |masked: &[_]| {
        let masked =
            masked.iter().copied().collect::<crate::engine::sim::Buttons>();
        median(seeds(60).map(|seed| {
            let mut play = Play::new(Halls::new(&HUNT_1, seed));
            while play.playing() {
                let input = play.bot_input();
                let buttons = input.buttons.without(masked);
                play.step(Input { buttons, ..input });
            }
            play.level
        }))
    };
    let (with_ice, without) = (reach(&[]), reach(&[Fire]));
    println!("median level: {with_ice} with ice, {without} without");
    assert!(with_ice >= 2 * without);
}
