//! Other people's runs must go on verifying too. Those rest on how a state that
//! derives `Serialize` is fingerprinted, which none of the four games uses.

use std::collections::{BTreeMap, HashSet};

use encore::internal::{Fingerprint, Health, TickReader, verify};
use encore::make::art::Ramp;
use encore::make::facts::State;
use encore::make::geometry::{
    Angle, Cell, Curve, Direction, Fx, Hitbox, Point, Rect, Vec2,
};
use encore::make::{Button, Color, Events, Pad, Rng, Seed, Status, Timer};
use serde::Serialize;

use crate::support::repo;
use crate::support::toys::{Toy, scoring};

fn print(state: impl State) -> String {
    Fingerprint::of_facts(|out| state.feed_facts(out)).to_string()
}

#[test]
fn every_kind_of_value_keeps_its_fingerprint() {
    #[derive(Serialize)]
    enum Kind {
        Bare,
        One(u8),
        Pair(u8, u8),
        Named { x: u8 },
    }
    let kinds =
        [Kind::Bare, Kind::One(1), Kind::Pair(2, 3), Kind::Named { x: 4 }];
    let rect = Rect::new(1, 2, 3, 4);
    let curve = Curve(&[(1, 2), (3, 4), (5, 6), (7, 8)]);
    let [light, base, dark, deep] = [1, 2, 3, 0x123456].map(Color::hex);
    let prints = [
        ("numbers", print((true, -3, u64::MAX, i128::MIN, 0.1_f32, f64::NAN))),
        ("text", print(('é', "Zoë"))),
        ("options", print(((), None::<u8>, Some(1)))),
        ("enums", print(kinds)),
        ("lists", print(vec![vec![1, 2], vec![]])),
        ("sets", print(HashSet::from([1, 2, 3]))),
        ("maps", print(BTreeMap::from([(1, 2), (3, 4)]))),
        ("chance", print((Seed(7), Rng::new(Seed(7))))),
        ("pixels", print((Point::new(1, 2), rect))),
        ("grids", print((Cell::new(1, 2), Direction::ALL))),
        ("lengths", print((Fx(5), Vec2::px(1, 2), Hitbox::from(rect)))),
        ("curves", print((Angle::DOWN, curve.start()))),
        ("timers", print(Timer::of(9))),
        ("colours", print(Ramp { light, base, dark, deep })),
        ("buttons", print(Button::ALL)),
    ];
    let lines = prints.map(|(name, print)| format!("{name} {print}\n"));
    assert_eq!(lines.concat(), include_str!("own-games.txt"));
}

/// A game whose state holds its last input, and a shuffle.
#[derive(Clone, Default, Serialize)]
struct Cards {
    pad: Pad,
    order: Vec<u32>,
}

impl Toy for Cards {
    fn tick(&mut self, pad: Pad, _: &mut Events) {
        self.pad = pad;
        self.order.push(self.order.len() as u32);
        Rng::new(Seed(self.order[0].into())).shuffle(&mut self.order);
    }

    fn status(&self) -> Status {
        scoring(self.order.first().copied().unwrap_or(0))
    }
}

#[test]
fn a_stored_run_of_someones_game_verifies() {
    let stored = std::fs::read(repo("tests/pinned/own-game.replay")).unwrap();
    let games = Cards::games();
    let verdict = verify(games, TickReader::read(games, &stored[..]));
    assert_eq!((verdict.status, verdict.ticks), (Health::Ok, 120));
}
