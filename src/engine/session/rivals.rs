//! For each medal, a bot's run that earns it from one start.
//!
//! A bot's slips are luck, so one that falls short just tries again. Where the
//! marks are scores, it retires on reaching its own: to beat it is to earn the
//! medal. On a hard seed it practises, going on from the middle of its best try.
//! In a timed race its time *is* the mark.
//!
//! Decides released medals: the tries of a timed race, and each try's luck.
//! Where the marks are scores, the search and the bots may be improved.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::job::{Job, at_once, pause};
use super::recorder::IN_MEMORY;
use super::{Recorder, ReplaySource, Run, Targets};
use crate::engine::game::{DynBot, Medal, Medals, Outcome, Skill};
use crate::engine::replay::{Source, notes_of};
use crate::engine::sim::{Input, Rng, SECOND};

/// A bot thinks far longer than a tick takes, so a slice of its play is short.
const SLICE: u32 = 16;
/// Tries after which a better bot stands in, in the end the flawless one; or in
/// a race the bot starts late.
const PATIENCE: u32 = 4;
/// The hardest of 200 mazes takes a few hundred.
const MOST_TRIES: u32 = 1_000;
/// No bot needs this long for any medal.
const LONGEST_TRY: u32 = 30 * 60 * SECOND;
/// By how many percent each time is at least slower than the next better.
const GAP: u32 = 3;

/// A bot's run that earns a medal.
struct Rival {
    ticks: u32,
    replay: ReplaySource,
}

/// A try that fell short of a score.
struct Miss {
    score: u32,
    inputs: Vec<Input>,
}

impl Miss {
    /// Some of its start, and then a pause, so that even a bot that never slips
    /// goes on another way.
    fn opening(&self, mut luck: Rng) -> Vec<Input> {
        let kept = luck.below(self.inputs.len() as u32) as usize;
        let pause = vec![Input::IDLE; luck.below(SECOND / 2) as usize];
        [&self.inputs[..kept], &pause].concat()
    }
}

/// The three rivals of a start, found a slice at a time.
pub struct Rivals {
    first: Run,
    /// For each medal that has been looked for, its rival if there is one.
    found: BTreeMap<Medal, Option<Rival>>,
    finding: Option<Job<(Medal, Option<Rival>)>>,
}

impl Rivals {
    /// None found yet, for the run whose tick 0 is `first`. Imported levels and
    /// some modes have no medals.
    pub fn of(first: &Run) -> Option<Self> {
        let has_medals = first.start().levels.is_none()
            && !matches!(first.edition().medals, Medals::Without);
        has_medals.then(|| Self {
            first: first.clone(),
            found: BTreeMap::new(),
            finding: None,
        })
    }

    /// What the medals take, worked out in one go.
    pub fn targets_of(first: &Run) -> Option<Targets> {
        at_once(Self::find_targets(first))
    }

    /// The same, a slice at a time.
    pub async fn find_targets(first: &Run) -> Option<Targets> {
        let mut rivals = Self::of(first)?;
        while rivals.lacks_targets() {
            rivals.work(Medal::Bronze);
            pause().await;
        }
        rivals.targets()
    }

    /// What the medals take, once that is known.
    pub fn targets(&self) -> Option<Targets> {
        let edition = self.first.edition();
        let marks = match edition.medals {
            Medals::Scores(marks) => marks,
            Medals::Without | Medals::BySeed => {
                let [bronze, silver, gold] = Medal::ALL.map(|it| self.time(it));
                [bronze?, silver?, gold?]
            }
        };
        Some(Targets { ranking: edition.ranking, marks })
    }

    /// Whether the marks are still to be found.
    pub fn lacks_targets(&self) -> bool {
        self.targets().is_none() && self.lacks(Medal::Bronze)
    }

    /// Whether a rival is still to be found.
    pub fn lacks(&self, medal: Medal) -> bool {
        !self.found.contains_key(&medal)
    }

    /// A rival's run, once it has been found.
    pub fn replay(&self, medal: Medal) -> Option<&ReplaySource> {
        Some(&self.found.get(&medal)?.as_ref()?.replay)
    }

    /// Does a slice of the search for a rival, or of one that was begun before.
    pub fn work(&mut self, wanted: Medal) {
        if self.finding.is_none() {
            self.finding = self.search_for(wanted);
        }
        // A bot may get to a fault in a game before its maker does. Their own run
        // must go on, so that it gets there too and can be played again.
        match catch_unwind(AssertUnwindSafe(|| Job::work(&mut self.finding))) {
            Ok(found) => self.found.extend(found),
            Err(_) => {
                self.finding = None;
                for medal in Medal::ALL {
                    self.found.entry(medal).or_default();
                }
            }
        }
    }

    /// In a race the better rivals come first, since each must be slower than
    /// the last.
    fn search_for(&self, wanted: Medal) -> Option<Job<(Medal, Option<Rival>)>> {
        let medal = match self.first.edition().medals {
            Medals::BySeed => {
                Medal::ALL.into_iter().rfind(|&it| self.lacks(it))?
            }
            _ => Some(wanted).filter(|&it| self.lacks(it))?,
        };
        let better_time = self.time(Medal::after(Some(medal))).unwrap_or(0);
        let audition =
            Audition { first: self.first.clone(), medal, better_time };
        Some(Job::new(async move { (medal, audition.hold().await) }))
    }

    fn time(&self, medal: Medal) -> Option<u32> {
        Some(self.found.get(&medal)?.as_ref()?.ticks)
    }
}

/// The tries of bots for one medal.
struct Audition {
    first: Run,
    medal: Medal,
    /// In a race, the ticks of the next better rival.
    better_time: u32,
}

impl Audition {
    /// Lets bots try until one earns the medal.
    async fn hold(&self) -> Option<Rival> {
        let mut best_miss = None;
        for tries in 0..MOST_TRIES {
            if let Some(rival) = self.try_once(tries, &mut best_miss).await {
                return Some(rival);
            }
        }
        None
    }

    /// Who makes the try after so many `tries`, and what is played before they
    /// begin.
    fn entrant(
        &self,
        tries: u32,
        best_miss: Option<&Miss>,
    ) -> (DynBot, Vec<Input>) {
        let (skill, opening) = match self.first.edition().medals {
            Medals::BySeed => {
                let wait = tries / PATIENCE * SECOND / 4;
                (Some(self.medal.skill()), vec![Input::IDLE; wait as usize])
            }
            _ => {
                let better = self.medal as usize + (tries / PATIENCE) as usize;
                let practised = best_miss.filter(|_| tries >= PATIENCE);
                let luck = Rng::layout(self.first.start().seed, 0, tries);
                let opening = practised.map(|miss| miss.opening(luck));
                (Skill::ALL.get(better).copied(), opening.unwrap_or_default())
            }
        };
        (self.first.bot_with_luck(skill, tries), opening)
    }

    async fn try_once(
        &self,
        tries: u32,
        best_miss: &mut Option<Miss>,
    ) -> Option<Rival> {
        let (mut bot, mut inputs) = self.entrant(tries, best_miss.as_ref());
        let notes = notes_of(&format!("{} bot", self.medal.title()));
        let mut recorder =
            Recorder::new(self.first.clone(), Source::Bot, notes, Vec::new())
                .expect(IN_MEMORY);
        while !self.is_earned_by(recorder.run()) {
            let run = recorder.run();
            if self.marks_reached(run) > self.medal as usize + 1 {
                // Its score has leapt past the next mark too.
                return None;
            }
            if run.is_over() || run.tick() == LONGEST_TRY {
                let score = run.status().score;
                if best_miss.as_ref().is_none_or(|miss| miss.score < score) {
                    *best_miss = Some(Miss { score, inputs });
                }
                return None;
            }
            let tick = run.tick();
            if tick as usize == inputs.len() {
                inputs.push(bot.play(run.sim()));
            }
            recorder.step(inputs[tick as usize]).expect(IN_MEMORY);
            if tick.is_multiple_of(SLICE) {
                pause().await;
            }
        }
        recorder.finish().expect(IN_MEMORY);
        let replay = ReplaySource::memory(std::mem::take(recorder.out()));
        Some(Rival { ticks: recorder.run().tick(), replay })
    }

    /// How many marks that are scores a run has reached.
    fn marks_reached(&self, run: &Run) -> usize {
        let Medals::Scores(marks) = run.edition().medals else { return 0 };
        marks.iter().filter(|&&mark| run.status().score >= mark).count()
    }

    /// Whether a run, as it stands, is the rival.
    fn is_earned_by(&self, run: &Run) -> bool {
        match run.edition().medals {
            Medals::Scores(_) => {
                self.marks_reached(run) == self.medal as usize + 1
            }
            Medals::Without | Medals::BySeed => {
                run.status().outcome == Outcome::Won
                    && 100 * run.tick() >= (100 + GAP) * self.better_time
            }
        }
    }
}
