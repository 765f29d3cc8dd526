//! The deep modes reward skill and daring, and are fair, over 200 seeds. A
//! quick sample is held only to the aims that a few seeds can show.

use encore::internal::{
    Button, Detail, GAMES, Mark, ModeRef, Outcome, Run, SECOND, Skill,
};

use rayon::prelude::*;

use crate::support::survey::Survey;
use crate::support::{is_full, quick_or_full, start};

/// Holds a mode to the aims in `docs/development/balance.md`.
fn assert_deep(game: &str, mode: &str) {
    let mode_ref = ModeRef::find(GAMES, game, mode).unwrap();
    let it = Survey::of(mode_ref, quick_or_full(3, 200));
    println!("{game} {mode}\n{it}");
    let [novice, _, expert] = it.scores;
    assert!(expert > novice, "skill counts");
    assert!(it.trick_score < expert && it.endless == 0, "no trick wins");
    assert!(it.hits > 0 && it.ambushes == 0, "it is fair");
    assert!(it.dullest <= 45, "it keeps surprising");
    if is_full() {
        assert_well_tuned(&it);
    }
}

/// The aims for medians and shares, which take many seeds to measure.
fn assert_well_tuned(it: &Survey) {
    let [novice, _, expert] = it.scores;
    assert!(
        it.outranks[0] >= 95 && it.outranks[1] >= 80 && expert >= 3 * novice,
        "skill decides"
    );
    assert!(
        2 * expert >= 3 * it.careful_score && it.hit_rates[0] > it.hit_rates[1],
        "daring pays"
    );
    assert!(3 * it.trick_score < novice, "no cheap trick");
    assert!(it.one_rule_score < it.marks[1], "one rule is not enough");
    // About one run in four.
    assert!(
        it.first_seconds >= 45 && (15..=35).contains(&it.first_share),
        "a first run is kind"
    );
    // A novice with a mouse always wins bronze, as `docs/development/balance.md` says.
    let by_mouse = it.mouse_shares.iter().flat_map(|shares| &shares[1..]);
    let mut shares = it.medal_shares.iter().chain(by_mouse);
    assert!(
        shares.all(|share| (40..=60).contains(share))
            && it.flawless_share >= 70,
        "medals are even"
    );
    assert!(it.seconds[2] < 600, "the right length");
    assert!(it.worst_level.1 <= 35, "it rises evenly");
}

#[test]
fn the_quest_is_deep() {
    assert_deep("halls", "quest");
}

#[test]
fn the_chase_is_deep() {
    assert_deep("eater", "chase");
}

#[test]
fn swarms_arcade_is_deep() {
    assert_deep("swarm", "arcade");
}

#[test]
fn breakouts_arcade_is_deep() {
    assert_deep("breakout", "arcade");
}

/// What `measure` makes of each run of `arcade`. It is given a way to play
/// the next tick.
fn over_seeds<T: Send>(
    game: &str,
    skill: Skill,
    measure: impl Fn(Run, &mut dyn FnMut(&mut Run)) -> T + Sync,
) -> Vec<T> {
    let one = |seed| {
        let run = start(game, "arcade", seed);
        let mut bot = run.bot(Some(skill));
        measure(run, &mut |run| run.step(bot.play(run.sim())))
    };
    (0..quick_or_full(8, 200)).into_par_iter().map(one).collect()
}

#[test]
fn in_swarm_at_most_15_ticks_in_100_hold_no_threat() {
    let counts = over_seeds("swarm", Skill::Average, |mut run, step| {
        let (mut calm, mut all) = (0, 0);
        while !run.is_over() {
            step(&mut run);
            let level = run.status().level;
            let is_bonus_wave = level % 4 == 0 && level % 5 != 0;
            if run.tick().is_multiple_of(7) && !is_bonus_wave {
                let state = run.state(Detail::Lean);
                let mut enemies = state["enemies"].as_array().unwrap().iter();
                let threat = enemies.any(|it| it["rogue"] == true)
                    || state["enemy_shots"][0].is_object();
                (calm, all) = (calm + u32::from(!threat), all + 1);
            }
        }
        [calm, all]
    });
    let [calm, all] =
        [0, 1].map(|n| counts.iter().map(|it| it[n]).sum::<u32>());
    println!("{calm} of {all} ticks hold no threat");
    assert!(100 * calm <= 15 * all);
}

#[test]
fn breakouts_first_level_takes_the_average_player_under_50_seconds() {
    let mut ticks = over_seeds("breakout", Skill::Average, |mut run, step| {
        while run.status().level == 1 && !run.is_over() {
            step(&mut run);
        }
        if run.is_over() { u32::MAX } else { run.tick() }
    });
    ticks.sort_unstable();
    let median = ticks[ticks.len() / 2];
    println!("level 1 takes a median of {median} ticks");
    assert!(median <= 50 * SECOND);
}

#[test]
fn the_expert_wins_breakout_within_ten_minutes() {
    let won = over_seeds("breakout", Skill::Expert, |mut run, step| {
        while run.tick() < 600 * SECOND && !run.is_over() {
            step(&mut run);
        }
        run.status().outcome == Outcome::Won
    });
    let wins = won.iter().filter(|&&it| it).count();
    println!("the expert wins {wins} of {}", won.len());
    assert!(2 * wins > won.len());
}

#[test]
fn in_the_chase_an_early_touch_costs_the_expert_under_a_third_of_the_score() {
    let total = |blunders: bool| -> u32 {
        let one = |seed| {
            let mut run = start("eater", "chase", seed);
            let mut bot = run.bot(Some(Skill::Expert));
            let mut is_touched = false;
            while !run.is_over() {
                let wish = bot.play(run.sim());
                // From 15 s it turns round and round, until it meets its train.
                let is_lost =
                    blunders && !is_touched && run.tick() > 15 * SECOND;
                let ways =
                    [Button::Left, Button::Right, Button::Up, Button::Down];
                run.step(if is_lost {
                    ways[run.tick() as usize / 20 % 4].into()
                } else {
                    wish
                });
                is_touched |= run
                    .events()
                    .fresh()
                    .iter()
                    .any(|it| it.kind.mark == Some(Mark::Death));
            }
            assert!(is_touched || !blunders);
            run.status().score
        };
        (0..quick_or_full(4, 50)).into_par_iter().map(one).sum()
    };
    let (touched, usual) = (total(true), total(false));
    println!("{touched} with a touch, {usual} without");
    assert!(3 * touched > 2 * usual);
}
