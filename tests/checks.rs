//! The tests that a game's maker is given: each catches what it says that it does.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Instant, SystemTime};

use encore::internal::GAMES;
use encore::make::{Button, Canvas, Color, Events, Pad, Scene, check};
use serde::Serialize;

use crate::guide::{eating, first_run, snake};
use crate::support::program::Scratch;
use crate::support::toys::{Toy, panic_of};
use crate::support::{bot_replay, quick_or_full, repo};

/// Insists that a game is caught with all these words.
#[track_caller]
fn is_caught<T: Toy>(words: &[&str]) {
    let said = panic_of(|| check::determinism(T::games()));
    assert!(words.iter().all(|it| said.contains(it)), "{said}");
}

#[test]
fn a_clock_is_caught_even_if_it_counts_whole_seconds() {
    #[derive(Clone, Default, Serialize)]
    struct Dated {
        second: u64,
    }
    impl Toy for Dated {
        fn tick(&mut self, _: Pad, events: &mut Events) {
            if events.tick() == 90 {
                self.second =
                    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
            }
        }
    }
    is_caught::<Dated>(&["toy classic", "at tick 90", "clock"]);
}

#[test]
fn a_stopwatch_that_is_hidden_from_serde_is_caught() {
    #[derive(Clone, Default, Serialize)]
    struct Timed {
        #[serde(skip)]
        begun: Option<Instant>,
        tenths: u128,
    }
    impl Toy for Timed {
        fn tick(&mut self, _: Pad, _: &mut Events) {
            let begun = self.begun.get_or_insert_with(Instant::now);
            self.tenths = begun.elapsed().as_millis() / 100;
        }
    }
    is_caught::<Timed>(&["is not deterministic", "clock"]);
}

#[test]
fn a_loop_over_a_hash_map_is_caught() {
    #[derive(Clone, Default, Serialize)]
    struct Looping {
        things: HashMap<u32, u32>,
        order: Vec<u32>,
    }
    impl Toy for Looping {
        fn tick(&mut self, _: Pad, events: &mut Events) {
            match events.tick() {
                tick @ ..50 => _ = self.things.insert(tick, 0),
                50 => self.order.extend(self.things.keys()),
                _ => {}
            }
        }
    }
    is_caught::<Looping>(&[
        "at tick 50",
        "`state.order[",
        "`HashMap`",
        "`BTreeMap`",
    ]);
}

#[test]
fn hashed_collections_that_are_only_looked_into_pass() {
    #[derive(Clone, Default, Serialize)]
    struct Looking(HashMap<(u32, u32), u32>, HashSet<u32>, bool);
    impl Toy for Looking {
        fn tick(&mut self, pad: Pad, events: &mut Events) {
            *self
                .0
                .entry((events.tick() % 5, pad.held.bits() % 2))
                .or_default() += 1;
            self.2 = self.1.insert(events.tick() % 9);
        }
    }
    check::determinism(Looking::games());
}

#[test]
fn state_in_a_static_is_caught() {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    #[derive(Clone, Default, Serialize)]
    struct Global {
        id: u32,
    }
    impl Toy for Global {
        fn tick(&mut self, _: Pad, events: &mut Events) {
            if events.tick() >= 100 {
                self.id = COUNT.fetch_add(1, Relaxed);
            }
        }
    }
    is_caught::<Global>(&["at tick 100", "`state.id` was", "`static`"]);
}

#[test]
fn state_that_clones_share_is_caught() {
    #[derive(Clone, Default, Serialize)]
    struct Sharing(#[serde(skip)] Arc<Mutex<u32>>, u32);
    impl Toy for Sharing {
        fn tick(&mut self, _: Pad, _: &mut Events) {
            *self.0.lock().unwrap() += 1;
            self.1 = *self.0.lock().unwrap();
        }
    }
    is_caught::<Sharing>(&["at tick 1:", "`Arc`"]);
}

#[test]
fn a_picture_that_differs_for_one_state_is_caught() {
    static FRAMES: AtomicU32 = AtomicU32::new(0);
    #[derive(Clone, Default, Serialize)]
    struct Flickering;
    impl Toy for Flickering {
        fn tick(&mut self, _: Pad, _: &mut Events) {}

        fn draw(&self, _: &Scene, canvas: &mut Canvas) {
            canvas.clear(Color::hex(FRAMES.fetch_add(1, Relaxed)));
        }
    }
    is_caught::<Flickering>(&[
        "not drawn the same",
        "at tick 0",
        "`scene.tick`",
    ]);
}

#[test]
fn a_panic_comes_with_its_tape() {
    #[derive(Clone, Default, Serialize)]
    struct Brittle;
    impl Toy for Brittle {
        fn tick(&mut self, pad: Pad, events: &mut Events) {
            assert!(events.tick() < 20 || !pad.held.has(Button::Fire));
        }
    }
    is_caught::<Brittle>(&["panicked at tick", "game: toy\n", "fire"]);
}

#[test]
fn encores_own_games_pass() {
    // Their bots think long, so the quick run takes only the first game.
    let list = &GAMES.list[..quick_or_full(1, GAMES.list.len())];
    check::determinism(encore::make::modes::Registry { list, ..GAMES });
    check::replays(GAMES, repo("replays/eater"));
}

#[test]
fn replays_fail_for_an_empty_folder_and_after_a_change_of_rules() {
    let scratch = Scratch::new();
    let said = |games| panic_of(|| check::replays(games, scratch.path("")));
    assert!(said(snake::games()).ends_with("holds no replay"));
    scratch.write("a.replay", bot_replay(first_run(eating::games(), 7), 60));
    check::replays(eating::games(), scratch.path(""));
    let said = said(snake::games());
    for words in ["a.replay: out of sync at tick 1 ", "Changing the rules"] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn frames_fail_for_a_run_or_a_tick_that_is_not_there() {
    let (scratch, games) = (Scratch::new(), snake::games());
    let said = |ticks| {
        panic_of(|| check::frames(games, scratch.path("a.tape"), ticks))
    };
    assert!(said(&[1]).contains("a.tape: it cannot be read"));
    scratch.write("a.tape", "game: snake\nseed: 1\n30\n");
    assert!(said(&[31]).ends_with("has no tick 31: it ends at 30"));
    assert!(said(&[]).ends_with("give at least one tick to compare"));
}
