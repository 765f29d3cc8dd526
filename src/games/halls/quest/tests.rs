use std::collections::BTreeSet;

use super::plans::{self, Layout};
use super::spiders::{Doing, Spider};
use super::{Quest, Seeker};
use crate::games::halls::breed::Breed;
use crate::games::halls::editions::{QUEST_1, QUEST_2};
use crate::games::halls::events::{
    CAUGHT, CHAIN_LOST, CHILL, LEVEL_UP, REAR, THUD, WEBBED,
};
use crate::games::kit::harness::{Harness, monkey, seeds};
use crate::games::kit::{Cells, Prowler, Urge};
use crate::make::Button::{Down, Fire, Left, Right, Up};
use crate::make::bots::Input;
use crate::make::geometry::{Cell, Direction};
use crate::make::{Button, Game, Outcome, Rng, SECOND, Seed, Timer};

type Play = Harness<Quest, Seeker>;

/// A cell of the top row.
fn top(col: i32) -> Cell {
    Cell::new(col, 0)
}

/// The hall of pillars in motion, with Carlin alone in its top row, and the door
/// and one spark out of her way.
fn staged(col: i32) -> Play {
    let mut play = Play::new(Quest::new(&QUEST_1, Seed(1)));
    (play.floor, play.carlin) = (plans::floor(0), top(col));
    (play.door, play.sparks) = (Cell::new(8, 8), vec![Cell::new(0, 8)]);
    (play.spiders, play.still) = (Vec::new(), Timer::DONE);
    play
}

/// Adds a spider that is set on going left along the top row.
fn add_spider(play: &mut Play, breed: Breed, col: i32) {
    let (floor, rng) = (&play.floor, &mut Rng::new(Seed(0)));
    let urge = &mut Urge { floor, goal: top(0), whim: 8, rng };
    let mut spider = Spider::new(breed, Cell::new(4, 8), urge);
    spider.walk =
        Prowler { from: top(col), along: 0, ways: [Direction::Left; 3] };
    play.spiders.push(spider);
}

fn hop(play: &mut Play, way: Button) {
    play.step(way);
    play.wait(11);
}

#[test]
fn eight_plans_or_more_differ_and_none_has_a_dead_end_or_a_sealed_cell() {
    let floors = (0..QUEST_1.plans).map(plans::floor);
    let shapes =
        floors.clone().map(|it| it.iter().map(|it| [it.col, it.row]).collect());
    assert!(BTreeSet::<Vec<_>>::from_iter(shapes).len() >= 8);
    for floor in floors {
        let steps = floor.distances(floor.iter().take(1));
        for cell in floor.iter() {
            assert!(steps[cell] < Cells::FAR, "{cell:?}");
            assert!(floor.exits(cell).count() >= 2, "{cell:?}");
        }
    }
}

#[test]
fn every_seed_lays_three_sparks_off_the_shortest_way() {
    for (seed, level) in seeds(2_000).zip(1..) {
        let hall = Layout::of(seed, level, QUEST_1.plans, 8);
        let [there, back] =
            [hall.entrance, hall.door].map(|it| hall.floor.distances([it]));
        assert_eq!(Cells::from_iter(hall.sparks.clone()).count(), 3);
        for spark in hall.sparks {
            assert!(hall.floor.has(spark));
            assert!(there[spark] + back[spark] > there[hall.door]);
        }
    }
}

#[test]
fn sparks_pay_100_200_and_400_and_the_third_raises_the_chain_up_to_five() {
    for (chain, raised) in [(1, 2), (4, 5), (5, 5)] {
        let mut play = staged(0);
        (play.sparks, play.chain) = (vec![top(3), top(1), top(2)], chain);
        for total in [100, 300, 700] {
            assert_eq!(play.chain, chain);
            hop(&mut play, Right);
            assert_eq!(play.score, total * chain);
        }
        assert_eq!(play.chain, raised);
    }
}

#[test]
fn leaving_a_spark_behind_ends_the_chain() {
    for (sparks, chain) in [(vec![top(5)], 1), (vec![], 3)] {
        let mut play = staged(0);
        (play.door, play.sparks, play.chain) = (top(1), sparks, 3);
        play.step(Right);
        assert!(play.saw(&LEVEL_UP));
        assert_eq!((play.chain, play.saw(&CHAIN_LOST)), (chain, chain == 1));
    }
}

#[test]
fn she_gains_one_ice_a_hall_and_holds_three() {
    let mut game = Quest::new(&QUEST_1, Seed(1));
    for (level, ice) in (2..).zip([1, 2, 3, 3]) {
        assert_eq!(game.ice_left, ice);
        game.enter(level);
    }
}

/// Carlin has laid ice and stepped off it, and a spider has just entered it.
fn frozen() -> Play {
    let mut play = staged(3);
    add_spider(&mut play, Breed::Hunter, 6);
    play.step(Fire);
    hop(&mut play, Left);
    play.wait_for(&CHILL, 60);
    play
}

#[test]
fn ice_holds_a_spider_for_120_ticks() {
    let mut play = frozen();
    play.wait(119);
    assert!(!play.spiders[0].is_dangerous());
    assert_eq!(play.spiders[0].walk.cell(), top(3));
    play.wait(1);
    assert!(play.spiders[0].is_dangerous());
}

#[test]
fn a_frozen_spider_shatters_for_500_and_is_back_180_ticks_later() {
    let mut play = frozen();
    play.step(Right);
    assert_eq!((play.score, play.hearts), (500, 3));
    // The tick of the hop is the first of them.
    play.wait(178);
    assert!(matches!(play.spiders[0].doing, Doing::Gone { .. }));
    play.wait(1);
    assert_eq!(play.spiders[0].doing, Doing::Prowling);
}

#[test]
fn a_web_holds_her_for_24_ticks_more_than_a_hop() {
    let mut play = staged(0);
    play.webs.push(top(1));
    play.step(Right);
    assert!(play.saw(&WEBBED) && play.webs.is_empty());
    play.hold(Right, 12 + 24 - 1);
    assert_eq!(play.carlin, top(1));
    play.step(Right);
    assert_eq!(play.carlin, top(2));
}

#[test]
fn weavers_come_in_hall_3_chargers_in_6_and_all_kinds_together_in_9() {
    let mut game = Quest::new(&QUEST_1, Seed(1));
    let mut first = |wanted: &[Breed]| {
        (1..20).find(|&level| {
            game.enter(level);
            let has = |&breed| game.spiders.iter().any(|it| it.breed == breed);
            wanted.iter().all(has)
        })
    };
    assert_eq!(first(&[Breed::Weaver]), Some(3));
    assert_eq!(first(&[Breed::Charger]), Some(6));
    assert_eq!(first(&[Breed::Hunter, Breed::Weaver, Breed::Charger]), Some(9));
}

#[test]
fn a_charger_rears_for_30_ticks_and_then_runs_past_one_who_stepped_aside() {
    let mut play = staged(2);
    add_spider(&mut play, Breed::Charger, 8);
    play.wait_for(&REAR, 30);
    hop(&mut play, Down);
    play.wait(18);
    let walk = play.spiders[0].walk;
    assert_eq!((walk.from, walk.along), (top(7), 0));
    play.wait_for(&THUD, 30);
    assert_eq!((play.spiders[0].walk.cell(), play.hearts), (top(0), 3));
}

#[test]
fn spiders_speed_up_while_she_lingers() {
    let mut play = staged(0);
    let first = play.speed();
    play.wait(600);
    assert!(play.speed() > first);
}

#[test]
fn a_head_on_meeting_always_captures() {
    for delay in 0..40 {
        let mut play = staged(0);
        add_spider(&mut play, Breed::Hunter, 3);
        play.wait(delay);
        while !play.saw(&CAUGHT) {
            assert!(play.carlin.col < play.spiders[0].walk.cell().col);
            play.step(Right);
        }
    }
}

#[test]
fn a_catch_is_held_for_40_ticks_and_the_third_ends_the_game() {
    let mut play = staged(1);
    for hearts in [2, 1, 0] {
        (play.carlin, play.still, play.chain) = (top(1), Timer::DONE, 4);
        play.spiders.clear();
        add_spider(&mut play, Breed::Hunter, 3);
        play.wait_for(&CAUGHT, 60);
        assert_eq!((play.hearts, play.chain), (hearts, 1));
        play.hold(Left, 39);
        assert_eq!(play.carlin, top(1));
        assert_eq!(play.status().outcome, Outcome::Playing);
        play.wait(1);
    }
    assert_eq!(play.status().outcome, Outcome::Lost);
}

#[test]
fn a_held_turn_happens_at_the_first_opening_and_a_tap_expires() {
    let mut play = staged(6);
    play.hold(Input::from(Right).with(Up), 24);
    play.hold(Input::from(Right).with(Down), 12);
    assert_eq!(play.carlin, Cell::new(8, 1));
    let mut play = staged(1);
    play.tap(Down);
    play.wait(30);
    hop(&mut play, Right);
    play.wait(30);
    assert_eq!(play.carlin, top(2));
}

#[test]
fn nobody_is_caught_in_the_first_second_of_a_hall() {
    for (seed, level) in seeds(300).zip(1..) {
        let mut play = Play::new(Quest::new(&QUEST_1, seed));
        play.enter(level);
        play.wait(60);
        assert_eq!(play.hearts, 3, "{seed}");
    }
}

#[test]
fn nothing_accumulates_in_twenty_minutes_among_weavers() {
    let (mut play, mut most) = (Play::new(Quest::new(&QUEST_1, Seed(2))), 0);
    let mut input = monkey(Seed(2), &[Left, Right, Up, Down, Fire]);
    play.enter(28);
    for _ in 0..20 * 3_600 {
        play.hearts = 3;
        play.step(input());
        most = most.max(play.webs.len());
        assert!(play.spiders.len() <= 8);
    }
    assert!((1..=6).contains(&most));
}

#[test]
fn halls_256_and_65536_play() {
    for level in [256, 65_536] {
        let mut play = Play::new(Quest::new(&QUEST_1, Seed(3)));
        play.enter(level);
        while play.playing() && play.now() < 3_600 {
            play.bot_step();
            play.picture();
        }
        assert!(play.level > level || play.hearts == 0);
    }
}

#[test]
fn the_second_editions_first_halls_bring_one_thing_each() {
    for seed in seeds(20) {
        let mut play = Play::new(Quest::new(&QUEST_2, seed));
        play.wait(12 * SECOND);
        assert!(play.spiders.iter().all(|it| !it.is_dangerous()), "{seed}");
        let mut news = Vec::new();
        for hall in 2..=9 {
            play.enter(hall);
            let has = |breed| play.spiders.iter().any(|it| it.breed == breed);
            news.push([
                has(Breed::Hunter),
                play.ice_left > 0,
                has(Breed::Weaver),
                has(Breed::Charger),
            ]);
        }
        let first_hall =
            |n: usize| 2 + news.iter().position(|it| it[n]).unwrap();
        assert_eq!([0, 1, 2, 3].map(first_hall), [2, 4, 6, 9]);
    }
}

#[test]
fn whoever_goes_straight_for_a_smash_that_is_shown_is_not_caught_there() {
    let mut obeyed = 0;
    for seed in seeds(20) {
        let mut play = Play::new(Quest::new(&QUEST_2, seed));
        while play.playing() && play.now() < 90 * SECOND {
            play.bot_step();
            let Some(prey) =
                play.spiders.iter().find(|it| play.is_safe_to_smash(it))
            else {
                continue;
            };
            let (mut trial, cell) = (play.clone(), prey.walk.cell());
            let steps = trial.floor.distances([cell]);
            while trial.carlin != cell
                && trial.level == play.level
                && !trial.caught.running()
            {
                let way = trial
                    .floor
                    .exits(trial.carlin)
                    .min_by_key(|&way| steps[trial.carlin.next(way)]);
                trial.step(Button::toward(way.unwrap()));
            }
            assert_eq!(
                trial.hearts,
                play.hearts,
                "seed {seed}, tick {}",
                play.now()
            );
            obeyed += 1;
        }
    }
    assert!(obeyed > 100, "{obeyed}");
}

/// The second edition, as she goes through the door of a hall with one heart.
fn leaving(hall: u32) -> Play {
    let mut play = staged(4);
    (play.params, play.level, play.hearts) = (&QUEST_2, hall, 1);
    play.door = top(5);
    play.step(Right);
    assert!(play.saw(&LEVEL_UP));
    play
}

#[test]
fn each_of_the_first_nine_doors_gives_back_a_heart() {
    assert_eq!([1, 9, 10].map(|hall| leaving(hall).hearts), [2, 2, 1]);
}

#[test]
fn from_hall_13_points_are_doubled_and_each_realm_adds_as_much_again() {
    let paid = [12, 13, 15, 16, 19].map(|hall| leaving(hall).score);
    assert_eq!(paid, [50, 100, 100, 150, 200]);
}
