//! `encore solve`, and the search under it.

use std::cell::Cell;

use encore::internal::{GAMES, Merit, Outcome, Run, Solver, Workers};

use crate::support::program::{Scratch, recorded};
use crate::support::{
    bot_replay, desynced, quick_or_full, sampled_editions, start, ticks_of,
};

/// One core, which is told to stop after so many rounds.
pub struct OneCore(pub Cell<u32>);

impl Workers for OneCore {
    fn map<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> U + Send + Sync,
    ) -> Vec<U> {
        items.iter().map(work).collect()
    }

    fn report(&self, done: u64, whole: u64) {
        assert!(done <= whole);
        self.0.update(|left| left.saturating_sub(1));
    }

    fn is_stopped(&self) -> bool {
        self.0.get() == 0
    }
}

fn merit(run: &Run) -> (Option<Merit>, u32) {
    let merit =
        Merit::of(run.edition().ranking, run.summary(), run.scored_at());
    (merit, run.status().score)
}

fn last_tick(scratch: &Scratch, name: &str) -> Run {
    scratch.run(&format!("verify {name}")).ok();
    ticks_of(&scratch.path(name)).pop().unwrap()
}

#[test]
fn in_every_edition_it_is_never_worse_than_the_bot_however_soon_it_is_stopped()
{
    for (name, start) in sampled_editions() {
        let first = Run::new(GAMES, start).unwrap();
        let bot = ticks_of(&bot_replay(first.clone(), 400)).pop().unwrap();
        for rounds in [0, 5, u32::MAX] {
            let search = Solver {
                first: first.clone(),
                given: Vec::new(),
                last: Some(400),
                effort: 2,
            };
            let found = search.after(&search.run(&OneCore(rounds.into())).best);
            assert!(merit(&found) >= merit(&bot), "{name}");
            assert!(found.tick() == 400 || found.is_over(), "{name}");
            assert!(!found.summary().cheated, "{name}");
        }
    }
}

#[test]
fn it_outscores_the_bot_over_a_first_minute() {
    let scratch = Scratch::new();
    let modes = [
        ("halls", "quest"),
        ("eater", "chase"),
        ("swarm", "arcade"),
        ("breakout", "arcade"),
    ];
    for (game, mode) in &modes[..quick_or_full(1, modes.len())] {
        let start = format!(
            "--game {game} --mode {mode} --seed 7 --ticks 1:00 --force"
        );
        scratch.run(&format!("solve {start} --out a.replay --effort 20")).ok();
        scratch.run(&format!("record {start} --out b.replay --bot")).ok();
        let [solved, bot] =
            ["a.replay", "b.replay"].map(|it| last_tick(&scratch, it));
        assert!(solved.status().score > bot.status().score, "{game} {mode}");
        assert_eq!(solved.tick(), 3600);
    }
}

#[test]
#[ignore = "searches at the default effort, which takes twenty seconds"]
fn it_wins_classic_seed_7_in_581_ticks_and_then_does_no_worse_than_that_run() {
    let scratch = Scratch::new();
    scratch.run("solve --game eater --seed 7 --out a.replay").ok();
    scratch.run("solve a.replay --effort 1 --out b.replay").ok();
    let [a, b] =
        ["a.replay", "b.replay"].map(|it| last_tick(&scratch, it).summary());
    assert_eq!((a.outcome, b.outcome), (Outcome::Won, Outcome::Won));
    assert!(a.ticks <= 581 && b.ticks <= a.ticks, "{a}; {b}");
    assert_eq!(scratch.run("info a.replay --json").json()[0]["source"], "bot");
}

#[test]
fn a_run_is_kept_up_to_from_and_any_number_of_cores_gives_the_same_bytes() {
    let scratch = Scratch::new();
    scratch
        .run("record --out a.replay --bot --game eater --seed 3 --skill novice")
        .ok();
    for jobs in [1, 3] {
        let ran = scratch.run(&format!("solve a.replay --from 0:05 --effort 4 --jobs {jobs} --out {jobs}.replay"));
        assert!(ran.ok().out.starts_with("Given a.replay: won after"));
    }
    assert!(scratch.read("1.replay") == scratch.read("3.replay"));
    let [given, solved] =
        ["a.replay", "1.replay"].map(|it| ticks_of(&scratch.path(it)));
    assert!(
        (0..=300).all(|n| given[n].fingerprint() == solved[n].fingerprint())
    );
    assert!(solved.len() < given.len() && solved[solved.len() - 1].is_over());
}

#[test]
fn bad_input_is_refused_before_any_search_and_no_file_is_touched() {
    let scratch = recorded();
    let original = scratch.read("a.replay");
    scratch.write("bad.replay", desynced(&original, 60));
    scratch.write("lost.tape", "game: halls\nmode: hunt\nseed: 7\n9000");
    let end = ticks_of(&scratch.path("lost.tape")).len() - 1;
    for (args, code, words) in [
        ("--out b.replay", 2, "name a game"),
        ("a.replay --game halls --out b.replay", 2, "cannot be used with"),
        ("--game halls --from 5 --out b.replay", 2, "cannot be used with"),
        ("--game halls --effort 0 --out b.replay", 2, "1..=10000"),
        ("a.replay --from 50 --ticks 50 --out b.replay", 2, "--ticks 50 ends"),
        ("a.replay --from 101 --out b.replay", 1, "it ends at 100"),
        (&format!("lost.tape --from {end} --out b.replay"), 1, "start earlier"),
        ("bad.replay --out b.replay", 1, "out of sync at tick 60"),
        ("none.replay --out b.replay", 1, "none.replay"),
        ("a.tape --out a.replay", 1, "--force"),
        ("a.replay --out a.replay --force", 1, "it is an input"),
        ("a.replay --out no/b.replay", 1, "folder does not exist"),
    ] {
        scratch.run(&format!("solve {args}")).says(code, words);
    }
    assert!(
        scratch.read("a.replay") == original && scratch.list(".").len() == 4
    );
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_keeps_the_best_so_far() {
    use crate::support::program::{Ran, eventually, signal};

    let scratch = Scratch::new();
    let command = "solve --game eater --seed 7 --effort 10000 --out a.replay";
    let child = scratch.command(command).spawn().unwrap();
    eventually("a handler for SIGINT", || {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        let status = status.unwrap();
        let caught =
            status.split_once("SigCgt:")?.1.split_whitespace().next()?;
        (u64::from_str_radix(caught, 16).ok()? & 2 != 0).then_some(())
    });
    signal(&child, "INT");
    Ran::of(child).says(0, "keeping the best run so far");
    let bot = ticks_of(&bot_replay(start("eater", "classic", 7), 9999)).pop();
    assert!(merit(&last_tick(&scratch, "a.replay")) >= merit(&bot.unwrap()));
}
