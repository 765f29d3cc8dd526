//! A run is its seed and its inputs, in every mode.

use std::sync::atomic::{AtomicU32, Ordering};

use encore::internal::*;
use serde_json::{Value, json};

use crate::support::*;

fn first_run(choice: Choice, seed: u64) -> Run {
    start(choice.game.id, choice.mode.id, seed)
}

#[test]
fn every_committed_run_verifies() {
    let files =
        files_in(&repo("replays")).into_iter().flat_map(|d| files_in(&d));
    for path in files.chain(choices().map(demo)) {
        let verdict = verify(GAMES, Reel::open_replay(&path));
        assert_eq!(verdict.status, Health::Ok, "{path:?}: {}", verdict.message);
    }
}

#[test]
fn a_bot_writes_the_same_bytes_in_any_order_of_runs() {
    let record = |choice| bot_replay(first_run(choice, 3), 1500);
    let forwards: Vec<_> = choices().map(record).collect();
    let choices: Vec<_> = choices().collect();
    for (choice, first) in choices.into_iter().zip(forwards).rev() {
        assert!(first == record(choice));
        assert_eq!(verdict(&first).status, Health::Ok);
    }
}

#[test]
fn drawing_changes_nothing() {
    for choice in choices() {
        let mut runs = [(); 3].map(|()| first_run(choice, 5));
        let canvas = &mut Frame::default();
        for _ in 0..300 {
            let input = runs[0].ask_bot();
            runs.iter_mut().for_each(|run| run.step(input));
            runs[1].draw(&mut canvas.canvas(), Motion::Calm);
            (0..3).for_each(|_| {
                runs[2].draw(&mut canvas.canvas(), Motion::Lively)
            });
            assert!(
                runs.iter().all(|it| it.fingerprint() == runs[0].fingerprint())
            );
        }
    }
}

#[test]
fn the_seed_and_the_buttons_are_in_the_fingerprint() {
    for choice in choices() {
        let after = |seed, input| {
            let mut run = first_run(choice, seed);
            run.step(input);
            run.fingerprint()
        };
        assert_ne!(after(1, Input::IDLE), after(2, Input::IDLE));
        assert_ne!(after(1, Input::IDLE), after(1, Button::Skip.into()));
    }
}

#[test]
fn a_tape_of_a_run_plays_the_same_states() {
    for choice in choices() {
        let mut text = Vec::new();
        tape::print(&mut Reel::open(&demo(choice)).unwrap(), &mut text)
            .unwrap();
        let reel = Reel::read(&text[..]).unwrap();
        let mut taped = Playback::new(GAMES, reel, Checking::On).unwrap();
        for run in &ticks_of(&demo(choice))[1..] {
            assert_eq!(
                taped.advance().map(Run::fingerprint),
                Some(run.fingerprint())
            );
        }
        assert_eq!(taped.finish(), Stop::Finished);
    }
}

/// A game that adds `step` to its score on each tick, and never ends. A step
/// of zero makes it consult a global from tick 100 on, as no game may.
#[derive(Clone)]
struct Counter {
    score: u32,
    step: u32,
}

#[derive(Clone, Default)]
struct Idler;

impl Bot<Counter> for Idler {
    fn play(&mut self, _: &Counter) -> Input {
        Input::IDLE
    }
}

impl Fact for Counter {
    fn feed(&self, out: &mut Vec<u8>) {
        self.score.feed(out);
    }

    fn show(&self) -> Value {
        self.score.show()
    }
}

impl Rules for Counter {
    type Bot = Idler;

    fn tick(&mut self, _: Pad, events: &mut Events) {
        static GLOBAL: AtomicU32 = AtomicU32::new(0);
        self.score += self.step;
        if self.step == 0 && events.tick() >= 100 {
            self.score = GLOBAL.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn status(&self) -> Status {
        Status { score: self.score, level: 1, outcome: Outcome::Playing }
    }

    fn view(&self) -> Value {
        json!({})
    }
}

impl Look for Counter {
    fn draw(&self, _: &Scene, canvas: &mut Canvas) {
        canvas.clear(Color::hex(self.score));
    }

    fn draw_ghost(&self, _: &Scene, _: &mut Canvas) {}
}

const fn counter<const STEP: u32>() -> Maker {
    Maker::Seeded(|_| machine(Counter { score: 0, step: STEP }))
}

const fn mode(id: &'static str, rules: &'static [Maker]) -> Mode {
    let controls = &Controls { hints: &[], place: SCREEN };
    Mode { id, blurb: "", ranking: Ranking::Score, controls, demo: &[], rules }
}

const fn game(modes: &'static [Mode]) -> Game {
    Game { id: "counter", title: "Counter", badge: SCREEN.centre(), modes }
}

static FIRST_RELEASE: Registry = Registry(&[&game(&[
    mode("classic", &[counter::<1>()]),
    mode("fickle", &[counter::<0>()]),
])]);

fn counter_run(games: Registry, mode: &str) -> Run {
    let choice = Choice::find(games, "counter", mode).unwrap();
    Run::new(games, choice.start(Seed(0), None)).unwrap()
}

#[test]
fn a_game_that_is_not_deterministic_is_caught_at_its_first_bad_tick() {
    let bytes = bot_replay(counter_run(FIRST_RELEASE, "fickle"), 200);
    let verdict = verify(FIRST_RELEASE, Reel::read(&bytes[..]));
    assert_eq!(
        (verdict.status, verdict.first_bad_tick),
        (Health::Desync, Some(100))
    );
}

#[test]
fn a_run_ends_at_24_hours_and_verifies() {
    let bytes = bot_replay(counter_run(FIRST_RELEASE, "classic"), u32::MAX);
    let verdict = verify(FIRST_RELEASE, Reel::read(&bytes[..]));
    assert_eq!((verdict.status, verdict.ticks), (Health::Ok, 5_184_000));
    assert!(verdict.message.starts_with("quit"));
}
