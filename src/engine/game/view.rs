//! A game's state as JSON, for `trace`, `drive` and the library.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::Game;
use crate::engine::sim::{Fx, Vec2, json_of};

/// How much is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Everything.
    Full,
    /// Without `internal`, which has the facts behind a fingerprint.
    Lean,
}

/// A position and a velocity, for a [view](Game::view).
#[derive(Serialize)]
pub struct Moving {
    x: Fx,
    y: Fx,
    dx: Fx,
    dy: Fx,
}

impl Moving {
    /// What is `at` a place, and moves `by` so much.
    pub fn new(at: Vec2, by: Vec2) -> Self {
        Self { x: at.x, y: at.y, dx: by.x, dy: by.y }
    }
}

/// A game's view, and in full detail its facts too. It is written straight as
/// text, which is several times as quick as by way of a [`Value`].
pub(super) fn state_of(game: &impl Game, detail: Detail) -> Box<RawValue> {
    #[derive(Serialize)]
    struct State<'a, V> {
        #[serde(flatten)]
        view: V,
        #[serde(skip_serializing_if = "Option::is_none")]
        internal: &'a Option<Value>,
    }
    let internal = (detail == Detail::Full).then(|| game.facts_as_json());
    let view = game.view();
    to_raw_value(&State { view: &view, internal: &internal })
        .or_else(|_| {
            // It is no object, or it has a map whose keys are not text.
            let view = match json_of(&view) {
                view @ Value::Object(_) => view,
                other => json!({ "value": other }),
            };
            to_raw_value(&State { view, internal: &internal })
        })
        .expect("an object of JSON can be printed")
}
