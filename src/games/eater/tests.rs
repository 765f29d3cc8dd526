use std::collections::BTreeSet;

use super::board::{self, BOARD, Board, START};
use super::editions::{
    BLASTER_1, CLASSIC_1, COUNTDOWN_1, MAZE_1, Params, Race,
};
use super::events::{EAT, SHOT};
use super::rules::{Eater, Sort, Stone};
use crate::games::kit::harness::{
    Harness, color_at, find_text, median, monkey, seeds,
};
use crate::make::Button::{Down, Fire, Left, Right, Up};
use crate::make::art::palette::{GREEN, RED, WHITE};
use crate::make::bots::Input;
use crate::make::geometry::{Cell, Direction, Fx, Point, Vec2};
use crate::make::{Button, Game, Outcome, Seed};

type Play = Harness<Eater, super::bot::Glutton>;

const EDITIONS: [&Params; 4] = [&CLASSIC_1, &COUNTDOWN_1, &MAZE_1, &BLASTER_1];
/// The middle of the starting cell.
const HOME: Vec2 = Vec2::px(160, 136);

/// A game with only these stones, placed from the eater.
fn with_stones(params: &'static Params, places: &[(i32, i32)]) -> Play {
    let mut play = Play::new(Eater::new(params, Seed(1)));
    let stone =
        |&(x, y)| Stone { at: HOME + Vec2::px(x, y), sort: Sort::Plain };
    play.stones = places.iter().map(stone).collect();
    play
}

/// An eater 24 pixels short of a turn upwards, running right past it.
fn before_a_junction() -> (Play, Vec2) {
    let straight = |maze: &Board, cell: Cell| {
        (-2..=2).all(|n| maze.is_open(Cell::new(cell.col + n, cell.row)))
            && maze.is_open(cell.next(Direction::Up))
    };
    let mut play = Play::new(Eater::new(&MAZE_1, Seed(1)));
    let junction =
        Cell::grid(19, 13).find(|&it| straight(&play.board, it)).unwrap();
    play.eater.at = board::middle(junction) - Vec2::px(26, 0);
    play.step(Right);
    (play, board::middle(junction))
}

#[test]
fn arrows_move_it_no_faster_on_a_diagonal_and_not_off_the_board() {
    let mut play = with_stones(&CLASSIC_1, &[(100, 50)]);
    play.hold(Right, 5);
    assert_eq!(play.eater.at, HOME + Vec2::px(10, 0));
    let (before, diagonal) = (play.eater.at, Input::from(Left).with(Up));
    play.hold(diagonal, 10);
    assert!(
        (Fx::cents(1990)..=Fx::px(20))
            .contains(&(play.eater.at - before).length())
    );
    play.hold(diagonal, 200);
    assert_eq!(play.eater.at, Vec2::px(8 + 6, 16 + 6));
    let picture = play.picture();
    assert_eq!(color_at(&picture, Point::new(100, 100)), WHITE);
    assert_eq!(color_at(&picture, Point::new(260, 186)), RED.base);
}

#[test]
fn touching_a_stone_removes_it_scores_and_sounds() {
    let mut play = with_stones(&CLASSIC_1, &[(13, 0), (100, 0)]);
    play.step(Right);
    assert_eq!(play.score, 0);
    play.step(Right);
    assert_eq!((play.score, play.stones.len()), (1, 1));
    assert!(play.saw(&EAT) && !EAT.cue.is_empty());
}

#[test]
fn score_and_time_show_and_the_last_stone_wins_on_its_tick() {
    let mut play = with_stones(&CLASSIC_1, &[(11, 0), (13, 0)]);
    play.score = 37;
    play.wait(89);
    play.step(Right);
    let picture = play.picture();
    assert!(
        ["38", "1.50"].iter().all(|it| find_text(&picture, it, 1).is_some())
    );
    play.step(Right);
    assert_eq!(play.status().outcome, Outcome::Won);
    assert!(find_text(&play.picture(), "You Win!", 3).is_some());
    assert!(
        find_text(&play.picture(), "Your time is 1.52 seconds", 1).is_some()
    );
}

#[test]
fn it_has_two_looks_for_each_direction_and_chews_by_distance() {
    let mut looks = BTreeSet::new();
    for way in Direction::ALL {
        let mut play = with_stones(&CLASSIC_1, &[(100, 50)]);
        let mut gaping = Vec::new();
        for _ in 0..8 {
            play.step(Button::toward(way));
            play.wait(3);
            let (picture, at) = (play.picture(), play.eater.at.point());
            let skin = |at| color_at(&picture, at) == GREEN.base;
            let around = Cell::grid(13, 13)
                .map(|it| skin(at.by(it.col - 6, it.row - 6)));
            looks.insert(Vec::from_iter(around));
            let step = way.step();
            assert!(skin(at - step * 4) && !skin(at + step * 4));
            gaping.push(!skin(at + step * 3 + Point::new(step.y, step.x) * 2));
        }
        assert_eq!(gaping, [true, false, false, true].repeat(2), "{way:?}");
    }
    assert_eq!(looks.len(), 8);
}

#[test]
fn countdown_ends_as_won_after_60_seconds() {
    let mut play = Play::new(Eater::new(&COUNTDOWN_1, Seed(1)));
    play.wait(3599);
    assert!(find_text(&play.picture(), "0.02", 1).is_some());
    play.wait(1);
    assert_eq!(play.status().outcome, Outcome::Won);
}

#[test]
fn a_returning_stone_takes_the_first_free_one_of_its_places() {
    let returned = |blocker: Option<Vec2>, wait| {
        let mut play = with_stones(&COUNTDOWN_1, &[(10, 0)]);
        play.stones.extend(blocker.map(|at| Stone { at, sort: Sort::Plain }));
        play.wait(wait);
        play.step(Right);
        play.stones[play.stones.len() - 1].at
    };
    let first = returned(None, 0);
    assert_eq!(returned(None, 50), first);
    assert_ne!(board::cell_at(returned(Some(first), 0)), board::cell_at(first));
}

#[test]
fn a_gold_stone_lengthens_the_step_for_four_seconds() {
    let mut play = with_stones(&COUNTDOWN_1, &[(10, 0)]);
    play.stones[0].sort = Sort::Gold;
    play.step(Right);
    play.wait(239);
    play.hold(Right, 2);
    assert_eq!(play.eater.at, HOME + Vec2::px(2 + 3 + 2, 0));
}

#[test]
fn in_the_maze_a_tap_a_little_early_or_late_turns_and_a_stale_one_does_not() {
    // After `wait` ticks it is 24 - 2 * wait pixels short of the junction.
    for (wait, turns) in
        [(0, false), (1, true), (12, true), (14, true), (15, false)]
    {
        let (mut play, junction) = before_a_junction();
        play.wait(wait);
        play.step(Up);
        play.wait(17 - wait.min(12));
        let went_up =
            play.eater.at.x == junction.x && play.eater.at.y < junction.y;
        assert_eq!(went_up, turns, "after {wait}");
    }
}

#[test]
fn in_the_maze_a_held_turn_always_happens_and_reversing_is_instant() {
    let (mut play, junction) = before_a_junction();
    let mut reversing = play.clone();
    play.hold(Input::from(Up).with(Right), 18);
    assert_eq!(play.eater.at, junction - Vec2::px(0, 12));
    reversing.step(Left);
    assert_eq!(reversing.eater.at, junction - Vec2::px(26, 0));
}

#[test]
fn in_blaster_stones_bounce_and_one_shot_counts_like_one_eaten() {
    let mut play = with_stones(&BLASTER_1, &[(0, -70), (147, 0)]);
    play.stones[1].sort = Sort::Drifting { velocity: Vec2::px(1, 0) };
    play.step(Up);
    let shots = (1..=41).filter(|_| {
        play.step(Fire);
        play.saw(&SHOT)
    });
    assert_eq!(Vec::from_iter(shots), [1, 21, 41]);
    assert_eq!((play.score, play.stones[0].at), (1, HOME + Vec2::px(108, 0)));
}

/// The eater is on the board and clear of every wall.
fn assert_sound(game: &Eater) {
    for (dx, dy) in [(-6, -6), (6, -6), (-6, 6), (6, 6)] {
        let corner = game.eater.at + Vec2::px(dx, dy);
        assert!(
            BOARD.contains(corner.point())
                && game.board.is_open(board::cell_at(corner))
        );
    }
    assert!(game.stones.iter().all(|it| BOARD.contains(it.at.point())));
    let eaten = if game.race == Race::Countdown { 0 } else { game.score };
    assert!(game.stones.len() as u32 + eaten == 40 && game.bullets.len() <= 4);
}

#[test]
fn every_seed_has_40_distinct_stones_in_reach_and_none_under_the_eater() {
    for (seed, params) in
        seeds(200).flat_map(|seed| EDITIONS.map(|it| (seed, it)))
    {
        let game = Eater::new(params, seed);
        let pair = |cell: Cell| (cell.col, cell.row);
        let cells = BTreeSet::from_iter(
            game.stones.iter().map(|it| pair(board::cell_at(it.at))),
        );
        let reached =
            BTreeSet::from_iter(game.board.explore(START).map(|it| pair(it.0)));
        assert!(cells.len() == 40 && cells.is_subset(&reached));
        assert!(
            game.stones.iter().all(|it| (it.at - HOME).length() > Fx::px(9))
        );
        // 54 rooms and 53 doors would be a tree: each further door is a loop.
        assert!(reached.len() + 1 > 54 + 53);
    }
}

#[test]
fn the_bot_wins_and_no_player_enters_a_wall() {
    for params in EDITIONS {
        let race = params.race;
        let games = Vec::from_iter(seeds(20).map(|seed| {
            let [mut bot, mut wild] =
                [(); 2].map(|()| Play::new(Eater::new(params, seed)));
            let mut player = monkey(seed, &[Left, Right, Up, Down, Fire]);
            while bot.playing() && wild.playing() {
                bot.bot_step();
                wild.step(player());
                [&bot, &wild].into_iter().for_each(|play| assert_sound(play));
                assert!(bot.now() <= 3600, "{race:?} {seed}");
            }
            assert!(bot.is_won() && bot.score >= 40);
            (bot.now(), bot.score)
        }));
        let (ticks, score) = (
            median(games.iter().map(|it| it.0)),
            median(games.iter().map(|it| it.1)),
        );
        println!(
            "{race:?}: the bot's medians are {ticks} ticks and {score} stones"
        );
    }
}
