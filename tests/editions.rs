//! The session, shown a game of the tests' own: one that is not deterministic,
//! one that never ends, and one whose rules change between two releases.

use std::sync::atomic::{AtomicU32, Ordering};

use encore::internal::*;
use serde_json::{Value, json};

use crate::support::cabinet::TestCabinet;
use crate::support::*;

/// A game that adds `step` to its score on each tick, and never ends. A step
/// of zero makes it consult a global from tick 100 on, as no game may.
#[derive(Clone)]
struct Counter {
    score: u32,
    step: u32,
}

#[derive(Clone, Default)]
struct Idler;

impl Bot for Idler {
    type Game = Counter;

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

const fn counter<const STEP: u32>() -> Edition {
    Edition {
        setup: Setup::Seeded(|_| Box::new(Counter { score: 0, step: STEP })),
        ranking: Ranking::Score,
        controls: &Controls { hints: &[], with_levels: &[], place: SCREEN },
        demo: &[],
    }
}

const fn mode(id: &'static str, editions: &'static [Edition]) -> Mode {
    Mode { id, blurb: "", bot: DynBot::of::<Idler>, editions }
}

const fn game(modes: &'static [Mode]) -> GameInfo {
    GameInfo { id: "counter", title: "Counter", badge: SCREEN.centre(), modes }
}

static FIRST_RELEASE: Registry = Registry(&[&game(&[
    mode("classic", &[counter::<1>()]),
    mode("fickle", &[counter::<0>()]),
])]);

fn counter_run(games: Registry, mode: &str) -> Run {
    let mode_ref = ModeRef::find(games, "counter", mode).unwrap();
    Run::new(games, mode_ref.start(Seed(0), None)).unwrap()
}

#[test]
fn a_game_that_is_not_deterministic_is_caught_at_its_first_bad_tick() {
    let bytes = bot_replay(counter_run(FIRST_RELEASE, "fickle"), 200);
    let verdict = verify(FIRST_RELEASE, TickReader::read(GAMES, &bytes[..]));
    assert_eq!(
        (verdict.status, verdict.first_bad_tick),
        (Health::Desync, Some(100))
    );
}

#[test]
fn a_run_ends_at_24_hours_and_verifies() {
    let bytes = bot_replay(counter_run(FIRST_RELEASE, "classic"), u32::MAX);
    let verdict = verify(FIRST_RELEASE, TickReader::read(GAMES, &bytes[..]));
    assert_eq!((verdict.status, verdict.ticks), (Health::Ok, 5_184_000));
    assert!(verdict.message.starts_with("quit"));
}

static SECOND_RELEASE: Registry =
    Registry(&[&game(&[mode("classic", &[counter::<1>(), counter::<2>()])])]);

#[test]
fn old_rules_stay_playable_beside_new_ones() {
    let [old, new] = [FIRST_RELEASE, SECOND_RELEASE]
        .map(|it| bot_replay(counter_run(it, "classic"), 50));
    let verdict =
        |games, bytes: &[u8]| verify(games, TickReader::read(GAMES, bytes));
    assert!(verdict(SECOND_RELEASE, &old).message.contains("score 50,"));
    assert!(verdict(SECOND_RELEASE, &new).message.contains("score 100,"));
    assert_eq!(verdict(FIRST_RELEASE, &new).status, Health::Unsupported);
    // A tape that names no rules means the first for ever.
    let tape = TickReader::read(GAMES, &b"game: counter\nseed: 0\n50"[..]);
    assert!(verify(SECOND_RELEASE, tape).message.contains("score 50,"));
}

#[test]
fn taking_over_keeps_the_runs_rules_number() {
    let old = ReplaySource::Memory(
        bot_replay(counter_run(FIRST_RELEASE, "classic"), 50).into(),
    );
    let timeline = Timeline::open(SECOND_RELEASE, old, Checking::On).unwrap();
    let mut arcade =
        TestCabinet::of(SECOND_RELEASE, Opening::Watch(timeline.into(), None));
    arcade.tap(Key::End);
    arcade.type_in("t..");
    arcade.cabinet.close();
    let verdict =
        verify(FIRST_RELEASE, TickReader::open(GAMES, &arcade.runs()[0]));
    assert!(
        verdict.status == Health::Ok && verdict.message.contains("score 52,")
    );
}
