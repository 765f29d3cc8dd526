//! Bots with a person's reflexes.

use encore::internal::{
    GAMES, Health, ModeRef, Ranking, Seed, Skill, Start, Summary,
};
use rayon::prelude::*;

use crate::support::program::Scratch;
use crate::support::{editions, on_seed, quick_or_full, start, verdict};

/// The ticks and the score of a bot's first `most` ticks.
fn result(start: &Start, skill: Skill, seed: u64, most: u32) -> Summary {
    let mut run = on_seed(start, seed);
    let mut bot = run.bot(Some(skill));
    while !run.is_over() && run.tick() < most {
        run.step(bot.play(run.sim()));
    }
    run.summary()
}

#[test]
fn in_every_edition_each_skill_does_better_than_the_one_below() {
    for (name, start) in editions() {
        let mode_ref = ModeRef::find(GAMES, &start.game, &start.mode).unwrap();
        let total = |skill| -> i64 {
            let results = (0..quick_or_full(2, 16))
                .into_par_iter()
                .map(|seed| result(&start, skill, seed, 36_000));
            match mode_ref.edition(start.rules).unwrap().ranking {
                Ranking::Time => results.map(|it| -i64::from(it.ticks)).sum(),
                _ => results.map(|it| i64::from(it.score)).sum(),
            }
        };
        // Two seeds can only tell the ends apart.
        let skills =
            quick_or_full(&[Skill::Novice, Skill::Expert][..], &Skill::ALL);
        let totals = Vec::from_iter(skills.iter().copied().map(total));
        assert!(totals.is_sorted_by(|a, b| a < b), "{name}: {totals:?}");
    }
}

#[test]
fn a_skilled_bot_cannot_tell_two_generators_apart_until_it_has_seen_a_difference()
 {
    for mode_ref in GAMES.modes() {
        let run = start(mode_ref.game.id, mode_ref.mode.id, 3);
        let [mut one, mut other] =
            [(); 2].map(|()| (run.sim().clone(), run.bot(Some(Skill::Expert))));
        other.0.game.forget(Seed(99));
        let mut differed = None;
        while !one.0.is_over()
            && one.0.tick() < differed.map_or(3_000, |it| it + 12)
        {
            let inputs = [&mut one, &mut other].map(|(sim, bot)| {
                let input = bot.play(sim);
                sim.step(input, None);
                input
            });
            assert_eq!(
                inputs[0],
                inputs[1],
                "{} at {}",
                mode_ref.mode.id,
                one.0.tick()
            );
            // What is left when both have forgotten alike is what shows.
            let shown = [&one.0, &other.0].map(|sim| {
                let mut sim = sim.clone();
                sim.game.forget(Seed(0));
                sim.fingerprint()
            });
            differed =
                differed.or((shown[0] != shown[1]).then_some(one.0.tick()));
        }
    }
}

#[test]
fn record_takes_a_skill_and_gives_the_same_bytes_each_time() {
    let scratch = Scratch::new();
    for (name, skill) in [
        ("a", "--skill novice"),
        ("b", "--skill Novice"),
        ("c", ""),
        ("e", "--skill flawless"),
    ] {
        scratch
            .run(&format!(
                "record --out {name} --bot --game eater --seed 7 {skill}"
            ))
            .ok();
    }
    assert!(scratch.read("a") == scratch.read("b"));
    assert!(scratch.read("c") == scratch.read("e"));
    let [novice, flawless] = ["a", "c"].map(|it| verdict(&scratch.read(it)));
    assert!(
        novice.status == Health::Ok
            && novice.ticks > 768
            && flawless.ticks == 768
    );
    scratch
        .run("record --out d --bot --game eater --skill ace")
        .says(2, "novice, average, expert");
    scratch.run("record --out d --tape a --skill novice").says(2, "--skill");
}
