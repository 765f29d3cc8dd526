//! Finds the tick on which a game stops following from its seed and its inputs.
//!
//! A run is played once, and remembered tick by tick. It is then played again in
//! several ways, each of which a different mistake would upset.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::engine::game::{Detail, EditionNumber, Motion, Registry};
use crate::engine::raster::Frame;
use crate::engine::replay::{Start, tape};
use crate::engine::session::Run;
use crate::engine::sim::{Fingerprint, Input, SECOND, Seed};

/// The seeds of each edition that are played at random, and by its bot, which
/// gets further but is slower.
const RANDOM_SEEDS: u64 = 12;
const BOT_SEEDS: u64 = 2;
/// The most ticks of each.
const LONGEST: u32 = 30 * SECOND;
/// The ticks from one snapshot to the next. Pictures are compared there too.
const SPACING: usize = 37;
/// Long enough for a clock that counts whole seconds to have moved.
const PAUSE: Duration = Duration::from_millis(1_100);

/// A way to play a run again.
#[derive(Clone, Copy)]
enum Retrial {
    /// Two clones of each state take the same tick.
    Twins,
    /// From a new start.
    Afresh,
    /// From each snapshot, the last first.
    Seeking,
    /// The same, once time has passed.
    Later,
}

impl Retrial {
    /// What went differently, and the likely causes.
    fn explanation(self) -> &'static str {
        match self {
            Self::Twins => {
                "Two clones of one state were given the same input, and came out \
                 differently. So `tick` uses something besides the state and the \
                 pad: a clock, a `static`, chance that is not from an `Rng` in \
                 the state, the order of a `HashMap` or a `HashSet`, or an `Arc` \
                 that clones share."
            }
            Self::Seeking => {
                "The run was wound back to a clone and given the same inputs, and \
                 came out differently. So the game keeps state outside itself, in \
                 a `static` or in an `Arc` that clones share, or it reads a clock."
            }
            Self::Afresh => {
                "The run was started again with the same seed and inputs, and \
                 came out differently. The usual cause is a loop over a `HashMap` \
                 or a `HashSet`, whose order differs each time: use a `BTreeMap` \
                 or a `Vec`. Otherwise `start` reads a clock or a `static`, or \
                 takes chance that is not from its seed."
            }
            Self::Later => {
                "The run was played again a second later with the same inputs, \
                 and came out differently. So the game reads a clock. Count ticks \
                 instead: there are 60 in a second."
            }
        }
    }
}

/// A run as it first went.
struct Witnessed {
    inputs: Vec<Input>,
    /// Of each tick, from 0.
    fingerprints: Vec<Fingerprint>,
    /// Each with the fingerprint of its picture.
    snapshots: Vec<(Run, Fingerprint)>,
}

/// The first mistake that is found, in words.
pub fn check(games: Registry) -> Result<(), String> {
    let mut runs = Vec::new();
    for start in starts(games) {
        let first =
            || Run::new(games, start.clone()).map_err(|it| it.to_string());
        let run = Witnessed::play(first()?)?;
        run.retry_in_twins()?;
        run.follow(first()?, run.inputs.len(), Retrial::Afresh)?;
        run.retry_by_seeking(Retrial::Seeking)?;
        runs.push(run);
    }
    sleep(PAUSE);
    runs.iter().try_for_each(|run| run.retry_by_seeking(Retrial::Later))
}

fn starts(games: Registry) -> impl Iterator<Item = Start> {
    games.modes().flat_map(|mode_ref| {
        (1..=mode_ref.newest().0).flat_map(move |number| {
            (0..BOT_SEEDS + RANDOM_SEEDS).map(move |seed| Start {
                rules: EditionNumber(number),
                ..mode_ref.start(Seed(seed), None)
            })
        })
    })
}

impl Witnessed {
    /// Plays a run from tick 0.
    fn play(mut run: Run) -> Result<Self, String> {
        let mut seen = Self {
            inputs: Vec::new(),
            fingerprints: vec![run.fingerprint()],
            snapshots: vec![(run.clone(), picture_of(&run))],
        };
        let mut bot =
            (run.start().seed.0 >= RANDOM_SEEDS).then(|| run.bot(None));
        let mut monkey = run.monkey(0);
        while !run.is_over() && run.tick() < LONGEST {
            let input = match &mut bot {
                Some(bot) => bot.play(run.sim()),
                None => monkey.play(),
            };
            seen.inputs.push(input);
            catch_unwind(AssertUnwindSafe(|| run.step(input)))
                .map_err(|_| seen.report_panic())?;
            seen.fingerprints.push(run.fingerprint());
            if seen.inputs.len().is_multiple_of(SPACING) {
                seen.snapshots.push((run.clone(), picture_of(&run)));
            }
        }
        Ok(seen)
    }

    fn first(&self) -> &Run {
        &self.snapshots[0].0
    }

    fn retry_in_twins(&self) -> Result<(), String> {
        let mut run = self.first().clone();
        for &input in &self.inputs {
            let mut twin = run.clone();
            run.step(input);
            let (state, before) = (run.clone(), run.fingerprint());
            twin.step(input);
            if twin.fingerprint() != before || run.fingerprint() != before {
                return Err(self.report(&twin, Some(&state), Retrial::Twins));
            }
        }
        Ok(())
    }

    fn retry_by_seeking(&self, retrial: Retrial) -> Result<(), String> {
        let mut snapshots = self.snapshots.iter().rev();
        snapshots.try_for_each(|(snapshot, _)| {
            self.follow(snapshot.clone(), SPACING, retrial)
        })
    }

    /// Plays so many of the inputs on from `run`, comparing as it goes.
    fn follow(
        &self,
        mut run: Run,
        ticks: usize,
        retrial: Retrial,
    ) -> Result<(), String> {
        let from = run.tick() as usize;
        for tick in from..=(from + ticks).min(self.inputs.len()) {
            if tick > from {
                run.step(self.inputs[tick - 1]);
            }
            if run.fingerprint() != self.fingerprints[tick] {
                let known = self.as_it_was(tick);
                return Err(self.report(&run, known.as_ref(), retrial));
            }
            let snapshot = &self.snapshots[tick / SPACING];
            if tick.is_multiple_of(SPACING) && picture_of(&run) != snapshot.1 {
                return Err(format!(
                    "{} is not drawn the same each time, at tick {tick}. The \
                     state was the same, so `draw` uses something besides that \
                     and the scene: a clock, a `static`, or the order of a \
                     `HashMap` or a `HashSet`. Animate by `scene.tick`.",
                    self.name()
                ));
            }
        }
        Ok(())
    }

    /// The run at a tick as it first went, if that can be brought about again.
    fn as_it_was(&self, tick: usize) -> Option<Run> {
        let mut run = self.snapshots[tick / SPACING].0.clone();
        let inputs = &self.inputs[run.tick() as usize..tick];
        inputs.iter().for_each(|&input| run.step(input));
        (run.fingerprint() == self.fingerprints[tick]).then_some(run)
    }

    fn name(&self) -> String {
        let Start { game, mode, rules, seed, .. } = self.first().start();
        format!("{game} {mode} (rules {rules}, seed {seed})")
    }

    fn report(
        &self,
        run: &Run,
        known: Option<&Run>,
        retrial: Retrial,
    ) -> String {
        let facts = |run: &Run| run.state(Detail::Full)["internal"].take();
        let difference = known
            .and_then(|it| first_difference("state", &facts(it), &facts(run)));
        format!(
            "{} is not deterministic at tick {}{}.\n{}",
            self.name(),
            run.tick(),
            difference.map_or(String::new(), |it| format!(": {it}")),
            retrial.explanation()
        )
    }

    fn report_panic(&self) -> String {
        let (first, inputs) = (self.first(), self.inputs.iter().copied());
        format!(
            "{} panicked at tick {}. To see it happen, save this tape, and open \
             it with --replay:\n\n{}",
            self.name(),
            self.inputs.len(),
            tape::of_inputs(first.games(), first.start(), inputs)
        )
    }
}

fn picture_of(run: &Run) -> Fingerprint {
    let mut frame = Frame::default();
    run.draw(&mut frame.canvas(), Motion::Lively);
    Fingerprint::of(frame.rgba())
}

/// The first field in which two values differ, with what each has there.
fn first_difference(path: &str, a: &Value, b: &Value) -> Option<String> {
    let within = match (a, b) {
        _ if a == b => return None,
        (Value::Object(a), Value::Object(b)) => {
            a.iter().find_map(|(key, a)| {
                first_difference(&format!("{path}.{key}"), a, b.get(key)?)
            })
        }
        (Value::Array(a), Value::Array(b)) => {
            a.iter().zip(b).enumerate().find_map(|(n, (a, b))| {
                first_difference(&format!("{path}[{n}]"), a, b)
            })
        }
        _ => None,
    };
    let [a, b] = [a, b].map(Value::to_string);
    within.or(Some(format!("`{path}` was {a:.80}, and then {b:.80}")))
}
