//! A tick as JSON, for `trace` and `drive`.

use serde_json::{Value, json};

use super::Run;
use crate::sim::{Event, Fact};

/// How much a line tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// Without `state.internal` and `fingerprint`.
    Lean,
}

/// A run's present tick, with `events`.
pub fn trace_line(run: &Run, events: &[Event], detail: Detail) -> Value {
    let event = |event: &Event| {
        json!({
            "tick": event.tick,
            "kind": event.kind.name,
            "at": [event.at.x, event.at.y],
            "value": event.value,
        })
    };
    let status = run.status();
    let mut line = json!({
        "tick": run.tick(),
        "input": run.input().buttons.show(),
        "pointer": run.input().pointer(),
        "score": status.score,
        "level": status.level,
        "outcome": status.outcome.show(),
        "events": Value::from_iter(events.iter().map(event)),
    });
    match detail {
        Detail::Full => {
            line["fingerprint"] = run.fingerprint().to_string().into();
            line["state"] = run.state();
        }
        Detail::Lean => line["state"] = run.game().promised(),
    }
    line
}
