//! Released rules and medals never change. Each edition is pinned by random
//! play, whose fingerprints must have the digests in `pinned.txt`, and by
//! the codes in `runs/`, which get further. No bot plays in either, so only
//! the bots that decide medals are pinned.
//!
//! Nothing here writes those files, so blessing cannot touch them.

mod choose;
mod dice;
mod own_games;

use std::fs;
use std::path::Path;

use encore::internal::{
    Fingerprint, GAMES, Health, Input, Rivals, Run, Seed, SetupError, Start,
};
use rayon::prelude::*;

use crate::support::{
    editions, is_full, on_seed, quick_or_full, repo, verdict,
};
use dice::Dice;

/// Random runs that share a line of the table.
const BATCH: u64 = 10;
/// Random play has lost most games by this tick.
const LONGEST: u32 = 4_000;

/// An edition, on its own levels or on random imported ones.
struct Subject {
    /// Such as `breakout arcade 2 own`.
    name: String,
    start: Start,
    imports: bool,
}

impl Subject {
    /// An edition on its own levels.
    fn own((name, start): (String, Start)) -> Self {
        Self { name: format!("{name} own"), start, imports: false }
    }

    /// An edition on imported levels, if it takes any.
    fn imported((name, start): (String, Start)) -> Option<Self> {
        let it =
            Self { name: format!("{name} imported"), start, imports: true };
        let run = Run::new(GAMES, it.start_on(0));
        (!matches!(run, Err(SetupError::NoLevels(..)))).then_some(it)
    }

    /// Its start on a seed, which also decides any imported levels.
    fn start_on(&self, seed: u64) -> Start {
        let levels = self.imports.then(|| Dice(!seed).level_set().into());
        Start { seed: Seed(seed), levels, ..self.start.clone() }
    }

    /// Fails unless random play and the stored runs all go as they did.
    fn assert_rules_are_pinned(&self) {
        let name = &self.name;
        let batches = (0..quick_or_full(2, 20)).into_par_iter();
        let lines: Vec<_> = batches.map(|it| self.random_line(it)).collect();
        if let Some(change) = change_in_table(name, &lines) {
            panic!("the released rules of {name} have changed: {change}");
        }
        for (number, code) in (1..).zip(self.stored_codes().lines()) {
            let verdict = verdict(code.as_bytes());
            assert!(
                verdict.status == Health::Ok,
                "the released rules of {name} have changed: stored run \
                 {number}: {}",
                verdict.message
            );
        }
    }

    /// The table's line for a batch of random runs.
    fn random_line(&self, batch: u64) -> String {
        let (first, mut digest) = (batch * BATCH, Fingerprint::default());
        for seed in first..first + BATCH {
            let run = Run::new(GAMES, self.start_on(seed)).unwrap();
            digest = play_at_random(run, digest);
        }
        format!("{} {first} random {digest}", self.name)
    }

    /// Its stored runs, a code on each line. If it has none, this fails and
    /// offers some.
    fn stored_codes(&self) -> String {
        let file = format!("{}.codes", self.name.replace(' ', "-"));
        let stored = fs::read_to_string(repo("tests/pinned/runs").join(&file));
        stored.ok().filter(|it| !it.is_empty()).unwrap_or_else(|| {
            let offer = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&file);
            fs::write(&offer, choose::codes(self)).unwrap();
            panic!("if the edition is new, copy {offer:?} to tests/pinned/runs")
        })
    }
}

/// Plays a run, and adds all that a replay would hold of it to `digest`.
fn play_at_random(mut run: Run, mut digest: Fingerprint) -> Fingerprint {
    let (mut dice, mut held) = (Dice(run.start().seed.0), Input::IDLE);
    digest = digest.then(run.fingerprint());
    while !run.is_over() && run.tick() < LONGEST {
        if dice.below(8) == 0 {
            held = dice.input();
            // The table was made with this draw, though nothing uses it.
            dice.below(9);
        }
        run.step(held);
        let pointer = run.input().pointer().map_or(0, |(x, y)| 1 + x * 240 + y);
        digest = digest.then(run.fingerprint());
        digest = digest.then(Fingerprint(pointer as u64));
    }
    let result = run.summary();
    for number in [result.score, result.level, result.cheated.into()] {
        digest = digest.then(Fingerprint(number.into()));
    }
    digest
}

/// How `played` differs from the table's first lines that start with `name`, if
/// it does. This fails if the table has too few.
fn change_in_table(name: &str, played: &[String]) -> Option<String> {
    let table = fs::read_to_string(repo("tests/pinned.txt")).unwrap();
    let own = |line: &&str| line.starts_with(&format!("{name} "));
    let pinned = Vec::from_iter(table.lines().filter(own));
    assert!(
        pinned.len() >= played.len(),
        "if the edition is new, run this with ENCORE_FULL=1, and add the \
         lines to tests/pinned.txt:\n{}",
        played.join("\n")
    );
    let (now, was) = played.iter().zip(pinned).find(|(now, was)| now != was)?;
    Some(format!("`{was}` is now `{now}`"))
}

/// Fails unless an edition's marks on `seeds` are those in the table's line
/// that starts with `label`.
fn assert_medals_are_pinned(
    label: &str,
    edition: (String, Start),
    seeds: &[u64],
) {
    let (name, start) = &edition;
    let marks = |&seed| {
        Rivals::targets_of(&on_seed(start, seed)).map_or([0; 3], |it| it.marks)
    };
    let all: Vec<_> = seeds.par_iter().map(marks).collect();
    let each = all.iter().flatten().map(|&it| Fingerprint(it.into()));
    let digest = each.fold(Fingerprint::default(), Fingerprint::then);
    let [bronze, silver, gold] = all[0];
    let line = format!("{label} {name} {bronze} {silver} {gold} {digest}");
    if let Some(change) = change_in_table(&format!("{label} {name}"), &[line]) {
        // Other rules would shift a race's marks too, so they are blamed first.
        Subject::own(edition.clone()).assert_rules_are_pinned();
        panic!(
            "the released medals of {name} have changed, though its rules have \
             not: {change}. In a timed race a bot sets them: see the code that \
             says \"Decides released medals\""
        );
    }
}

#[test]
fn every_edition_plays_as_it_was_released() {
    editions().for_each(|it| Subject::own(it).assert_rules_are_pinned());
}

#[test]
fn imported_levels_play_as_they_were_released() {
    let subjects = Vec::from_iter(editions().filter_map(Subject::imported));
    assert!(!subjects.is_empty());
    subjects.iter().for_each(Subject::assert_rules_are_pinned);
}

#[test]
fn every_medal_takes_what_it_took_when_it_was_released() {
    let few = Vec::from_iter(0..10);
    let many = Vec::from_iter((0..300).chain([20_261_225, u64::MAX]));
    for edition in editions() {
        assert_medals_are_pinned("sample", edition.clone(), &few);
        if is_full() {
            assert_medals_are_pinned("medals", edition, &many);
        }
    }
}
