//! A tick as JSON, for `trace` and `drive`.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::Run;
use crate::engine::game::Detail;
use crate::engine::replay::Start;
use crate::engine::sim::{Event, Fact};

#[derive(Serialize)]
struct Line {
    tick: u32,
    input: Vec<&'static str>,
    pointer: Option<(i32, i32)>,
    score: u32,
    level: u32,
    outcome: Value,
    events: Vec<Happened>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    state: Box<RawValue>,
    #[serde(flatten)]
    opening: Option<Opening>,
}

/// What a program that is to play a run needs to know of it.
#[derive(Serialize)]
struct Opening {
    start: Value,
    buttons: Vec<&'static str>,
}

impl Opening {
    fn of(run: &Run) -> Self {
        let Start { game, mode, rules, seed, .. } = run.start();
        let buttons = run.edition().controls.buttons().into_iter().collect();
        Self {
            start: json!({"game": game, "mode": mode, "rules": rules.0, "seed": seed.0}),
            buttons: run.button_names().of(buttons),
        }
    }
}

#[derive(Serialize)]
struct Happened {
    tick: u32,
    kind: &'static str,
    at: [i32; 2],
    value: u32,
}

/// A run's present tick, with `events`, and the line's end. It holds nobody's
/// text, so it is safe to print as it is.
pub fn trace_line(run: &Run, events: &[Event], detail: Detail) -> String {
    line_of(run, events, detail, None)
}

/// The same, with the run's start and the buttons that play it.
pub fn opening_line(run: &Run, events: &[Event], detail: Detail) -> String {
    line_of(run, events, detail, Some(Opening::of(run)))
}

fn line_of(
    run: &Run,
    events: &[Event],
    detail: Detail,
    opening: Option<Opening>,
) -> String {
    let happened = |&Event { tick, kind, at, value, .. }: &Event| Happened {
        tick,
        kind: kind.name,
        at: [at.x, at.y],
        value,
    };
    let status = run.status();
    let line = Line {
        tick: run.tick(),
        input: run.button_names().of(run.input().buttons),
        pointer: run.input().pointer(),
        score: status.score,
        level: status.level,
        outcome: status.outcome.to_json(),
        events: events.iter().map(happened).collect(),
        fingerprint: (detail == Detail::Full)
            .then(|| run.fingerprint().to_string()),
        state: run.game().state(detail),
        opening,
    };
    serde_json::to_string(&line).expect("plain data encodes") + "\n"
}
