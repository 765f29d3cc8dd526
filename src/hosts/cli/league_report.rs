//! A league as text, as JSON, and as the lines of its card.

use serde_json::{Value, json};

use super::judging::targets_of;
use crate::engine::game::{Medal, Registry};
use crate::engine::session::{DayTable, League, Placing, Proven};
use crate::engine::text::{counted, ordinal};
use crate::hosts::export::CardLine;

/// A league, and all that is told of its rows.
pub struct Report<'a> {
    games: Registry,
    pub league: League,
    runs: Vec<&'a Proven>,
    medals: Vec<Option<Medal>>,
}

impl<'a> Report<'a> {
    /// The league of some runs.
    pub fn of(games: Registry, runs: Vec<&'a Proven>) -> Self {
        let name = |run: &'a Proven| run.player.as_deref().unwrap_or_default();
        let league = League::of(&Vec::from_iter(
            runs.iter().map(|&run| (name(run), run)),
        ));
        let targets = targets_of(games, &runs);
        let medal = |run: &&Proven| {
            targets[&(run.contest, run.start.seed)]?.worth(run.result)
        };
        Self { games, league, medals: runs.iter().map(medal).collect(), runs }
    }

    /// All of it, as one object.
    pub fn json(&self) -> Value {
        let named = |name: &str| (!name.is_empty()).then(|| name.to_owned());
        let row = |row: &Placing| {
            let run = self.runs[row.run];
            json!({
                "rank": row.rank,
                "player": named(&row.player),
                "score": run.result.score,
                "ticks": run.result.ticks,
                "speed": run.speed,
                "medal": self.medals[row.run].map(Medal::name),
                "points": row.points,
            })
        };
        let days = self.league.tables.iter().map(|table| {
            json!({
                "date": table.day.to_string(),
                "game": table.contest.game,
                "mode": table.contest.mode,
                "rules": table.contest.rules.0.0,
                "rows": Vec::from_iter(table.rows.iter().map(row)),
            })
        });
        let standings = self.league.standings.iter().map(|it| {
            json!({
                "rank": it.rank,
                "player": named(&it.player),
                "points": it.points,
                "days": it.days,
            })
        });
        json!({ "days": Vec::from_iter(days), "standings": Vec::from_iter(standings) })
    }

    /// The league as text. A chat's font has no columns, and its Markdown would
    /// renumber a list, so the lines are plain.
    pub fn lines(&self) -> Vec<String> {
        let Some(span) = self.league.span() else { return Vec::new() };
        let mut lines = vec![format!("{} league, {span}", self.games.title)];
        for it in &self.league.standings {
            let (points, days) =
                (counted(it.points, "point"), counted(it.days, "day"));
            lines.push(format!(
                "{} {}: {points}, {days}",
                ordinal(it.rank),
                shown(&it.player)
            ));
        }
        for table in &self.league.tables {
            lines.push(String::new());
            lines.push(format!(
                "{}, {}",
                table.day.in_words(),
                table.heading(self.games)
            ));
            for row in &table.rows {
                let medal =
                    self.medals[row.run].map(|it| format!(", {}", it.name()));
                let (place, result) = (ordinal(row.rank), self.result(row));
                lines.push(format!(
                    "{place} {}: {result}{}",
                    shown(&row.player),
                    medal.unwrap_or_default()
                ));
            }
        }
        lines
    }

    fn result(&self, row: &Placing) -> String {
        self.runs[row.run].achievement()
    }

    /// Who won each table of the last day.
    pub fn winners(&self) -> Vec<CardLine> {
        let last_day =
            self.league.tables.chunk_by(|a, b| a.day == b.day).next_back();
        let winner = |table: &DayTable| CardLine {
            heading: table.heading(self.games),
            player: shown(&table.rows[0].player),
            result: self.result(&table.rows[0]),
            medal: self.medals[table.rows[0].run],
        };
        last_day.unwrap_or_default().iter().map(winner).collect()
    }
}

/// A name for a line of text.
fn shown(player: &str) -> String {
    match player {
        "" => "(no name)".into(),
        _ => player.chars().take(24).collect(),
    }
}
