//! A tick as JSON, for `trace` and `drive`.

use serde_json::{Value, json};

use super::Run;
use crate::sim::{Event, Fact};

/// All that there is to know about a run's present tick, with `events`.
pub fn trace_line(run: &Run, events: &[Event]) -> Value {
    let event = |event: &Event| {
        json!({
            "tick": event.tick,
            "kind": event.kind.name,
            "at": [event.at.x, event.at.y],
            "value": event.value,
        })
    };
    let status = run.status();
    json!({
        "tick": run.tick(),
        "input": run.input().buttons.show(),
        "pointer": run.input().pointer(),
        "score": status.score,
        "level": status.level,
        "outcome": status.outcome.show(),
        "events": Value::from_iter(events.iter().map(event)),
        "fingerprint": run.fingerprint().to_string(),
        "state": run.state(),
    })
}
