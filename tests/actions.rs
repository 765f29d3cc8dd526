//! Every action of every screen can be reached by key, by mouse and by gamepad.

use std::collections::BTreeSet;

use encore::internal::{
    Device, Frame, Key, LevelFile, PadButton, Platform, Point, Route, Run,
    SCREEN, Signal, Source,
};
use rayon::prelude::*;

use crate::support::cabinet::TestCabinet;
use crate::support::choosing::{Means, offered};
use crate::support::memory::{Memory, named};
use crate::support::{
    SAMPLER, bot_replay, committed, inputs_of, on_levels, replay_as, start,
    timeline,
};

fn halls() -> Run {
    start("halls", "hunt", 7)
}

/// A menu over more runs than a page has, one of them given up at once.
fn menu() -> TestCabinet {
    let storage = named("Ada");
    for n in 0..10 {
        let player = [("player", &*format!("P{n}"))];
        let ticks = if n == 0 { 9 } else { 400 };
        let first = start("eater", "chase", 7);
        storage.put(
            &n.to_string(),
            replay_as(Source::Live, &player, first, ticks),
        );
    }
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.wait(1);
    // From the last game, keys reach the other rows without passing another.
    arcade.select("Eater");
    arcade
}

/// A menu over a run of the player's and one of a friend's, on today's seed.
fn among_friends() -> TestCabinet {
    let storage = named("Ada");
    for (name, ticks) in [("Ada", 400), ("Bo", 600)] {
        let first = start("eater", "chase", 20_261_225);
        storage.put(
            name,
            replay_as(Source::Live, &[("player", name)], first, ticks),
        );
    }
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.wait(1);
    arcade.select("Eater");
    arcade
}

/// A menu that offers to go on with a run.
fn interrupted() -> TestCabinet {
    let mut before = playing();
    before.cabinet.close();
    let mut arcade = TestCabinet::with(before.storage, Route::Menu);
    arcade.wait(1);
    arcade.select("Eater");
    arcade
}

fn viewer() -> TestCabinet {
    let watched = timeline(&committed("halls/hunt"));
    TestCabinet::new(Route::Study(watched.into(), Vec::new(), 600))
}

/// The start of a game on a seed that has been played before.
fn ready() -> TestCabinet {
    let (storage, first) = (named("Ada"), start("eater", "chase", 3));
    let ada = [("player", "Ada")];
    storage.put("0", replay_as(Source::Live, &ada, first.clone(), 400));
    TestCabinet::with(storage, Route::play(first))
}

fn playing() -> TestCabinet {
    let mut arcade = TestCabinet::with(named("Ada"), Route::play(halls()));
    arcade.walk(&[Key::Left; 9]);
    arcade
}

/// The end of a race against a ghost that gets further.
fn result(storage: Memory) -> TestCabinet {
    let inputs = inputs_of(&bot_replay(halls(), 600));
    let ghost = timeline(&bot_replay(halls(), 1800));
    let mut arcade = TestCabinet::with(storage, Route::race(ghost));
    arcade.choose(&["Start"]);
    arcade.play(&inputs);
    while arcade.title() != "Result" {
        arcade.wait(1);
    }
    arcade.wait(400);
    arcade
}

fn on_level_file() -> TestCabinet {
    let first = on_levels(SAMPLER, 1);
    let levels = first.start().levels.clone().unwrap();
    let mut arcade = TestCabinet::new(Route::play(first));
    let read = Box::new(|| Ok(SAMPLER.to_vec()));
    arcade.cabinet.watch_levels(LevelFile { read, levels });
    arcade.walk(&[Key::Left, Key::Escape]);
    arcade
}

/// A screen to start from, and the choices that lead on to the one to try.
type Visit = (fn() -> TestCabinet, &'static [&'static str]);

const VISITS: &[Visit] = &[
    (menu, &[]),
    (menu, &["Seed: random", "Add a digit", "Add a digit"]),
    (menu, &["High scores"]),
    (menu, &["High scores", "On all seeds", "Add a digit"]),
    (menu, &["High scores", "P1", "Back", "One seed"]),
    (menu, &["Your runs", "P5", "Back"]),
    (menu, &["Your runs", "P5"]),
    (menu, &["Your runs", "P5", "Delete..."]),
    (menu, &["Settings", "Volume"]),
    (menu, &["Settings", "Your name"]),
    (menu, &["Settings", "Fire"]),
    (menu, &["Player: Ada"]),
    (menu, &["Player: Ada", "New player...", "Add a letter"]),
    (interrupted, &[]),
    (among_friends, &["Today", "Eater", "Back"]),
    (among_friends, &["Today", "Earlier day"]),
    (among_friends, &["Friends"]),
    (among_friends, &["Friends", "Bo"]),
    (ready, &[]),
    (|| TestCabinet::new(Route::Attract(0)), &[]),
    (playing, &[]),
    (playing, &["Pause"]),
    (on_level_file, &[]),
    (|| result(named("Ada")), &[]),
    (|| result(Memory::default()), &["Add a letter"]),
    (viewer, &[]),
    (viewer, &["Play"]),
    (viewer, &["Take over"]),
    (viewer, &["Take over", "Step on", "Step on", "Slower"]),
];

/// Choices that lead where the cabinet is already.
const IDLE: [&str; 1] = ["chase"];

/// All that can be seen of what has been done, whichever device did it.
fn outcome(mut arcade: TestCabinet) -> (String, Frame) {
    // Nothing is lit, and the legend names the keyboard's keys again.
    if arcade.title() != "Demo" {
        arcade.cabinet.signal(Signal::Mouse(Point::new(-9, -9)));
        arcade.tap(Key::Other);
    }
    // A change of speed shows only after a count-in.
    arcade.wait(if arcade.title() == "Playing" { 100 } else { 0 });
    arcade.wait(0);
    let requests = arcade.cabinet.requests();
    let (title, settings) = (arcade.title(), arcade.cabinet.settings().clone());
    let told =
        (title, arcade.labels(), arcade.storage.names(), requests, settings);
    (format!("{told:?}"), arcade.picture())
}

/// Tries each action of one screen. Gives its title, and what went wrong.
fn try_every_action((open, path): &Visit) -> (String, Vec<String>) {
    let visit = || {
        let mut arcade = open();
        arcade.choose(path);
        // The viewer's card of keys would stay only for the mouse.
        arcade.wait(if arcade.title() == "Replay" { 200 } else { 0 });
        arcade.cabinet.requests();
        arcade
    };
    let arcade = visit();
    let (title, labels) = (arcade.title(), arcade.labels());
    let (untouched, mut faults) = (outcome(arcade), Vec::new());
    for label in &labels {
        let [by_key, by_mouse, by_pad] =
            [Means::Keys, Means::Mouse, Means::Gamepad].map(|means| {
                let mut arcade = visit();
                arcade.choose_by(means, label);
                outcome(arcade)
            });
        let what = format!("{label}, in {title} after {path:?},");
        if by_key == untouched && !IDLE.contains(&&**label) {
            faults.push(format!("{what} does nothing"));
        }
        // A click on a volume goes by where on its bar it is.
        let is_bar = ["Volume", "Music"].contains(&&**label);
        if by_mouse != by_key && !is_bar {
            faults.push(format!("{what} differs by mouse"));
        }
        if by_pad != by_key {
            faults.push(format!("{what} differs by gamepad"));
        }
    }
    (title.split(',').next().unwrap().into(), faults)
}

#[test]
fn every_action_of_every_screen_does_the_same_by_key_mouse_and_gamepad() {
    let (titles, faults): (BTreeSet<_>, Vec<_>) =
        VISITS.par_iter().map(try_every_action).unzip();
    assert_eq!(faults.concat(), [""; 0]);
    let all = [
        "Demo",
        "Eater",
        "Encore",
        "Friends",
        "High scores",
        "Paused",
        "Playing",
        "Ready",
        "Replay",
        "Result",
        "Settings",
        "Today",
        "Who's playing?",
        "Your runs",
    ];
    assert_eq!(Vec::from_iter(titles), all);
}

#[test]
fn every_legend_fits_the_screen_and_no_label_names_a_key() {
    for (open, path) in VISITS {
        for platform in [Platform::Desktop, Platform::Page, Platform::Touch] {
            for device in [Device::Keyboard, Device::Pad] {
                let mut arcade = open();
                arcade.choose(path);
                arcade.cabinet.set_platform(platform);
                if device == Device::Pad {
                    // It opens the list of all actions, and closes it again.
                    (0..2).for_each(|_| arcade.tap_pad(PadButton::More));
                }
                for (place, _) in arcade.cabinet.legend_targets() {
                    let fits = place.x >= 0 && place.right() <= SCREEN.w;
                    assert!(
                        fits,
                        "{} after {path:?}: {platform:?} {device:?}",
                        arcade.title()
                    );
                }
                let panel = arcade.cabinet.panel();
                let words = offered(&panel)
                    .into_iter()
                    .flat_map(|(_, it)| [Some(&it.label), it.word.as_ref()]);
                for text in words.chain([panel.manner.note.as_ref()]).flatten()
                {
                    let keys = ["Esc", "Enter", "Space", "Backspace", "Tab"];
                    assert!(
                        !keys.iter().any(|key| text.contains(key)),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_list_of_all_actions_stops_a_game_and_leaves_it_paused() {
    let mut arcade = playing();
    arcade.cabinet.signal(Signal::RightClick);
    arcade.wait(30);
    let mut goldens = encore::internal::Goldens::committed();
    goldens.check("cabinet/more", &arcade.picture());
    arcade.choose(&["Close"]);
    assert_eq!(arcade.title(), "Paused");
    assert_eq!(arcade.inputs().len(), 9);
}
