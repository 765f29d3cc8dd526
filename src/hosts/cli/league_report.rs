//! A league as text, as JSON, and as the lines of its card.

use serde_json::{Value, json};

use super::judging::targets_of;
use crate::engine::game::{Medal, Registry};
use crate::engine::session::{DayTable, League, Placing, Proven};
use crate::engine::sim::Time;
use crate::engine::text::{counted, ordinal};
use crate::hosts::export::CardLine;

/// What must be told of runs with one result, to explain their order. Each
/// includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TieBreak {
    /// Nothing, since they share a rank.
    None,
    /// When each reached its score.
    Reached,
    /// When each ended.
    Ended,
}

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
            let look_equal = |a: &_, b: &_| self.result(a) == self.result(b);
            for alike in table.rows.chunk_by(look_equal) {
                let parted_by = self.tie_break(alike);
                lines.extend(alike.iter().map(|row| self.line(row, parted_by)));
            }
        }
        lines
    }

    /// What ranks some rows that show the same result.
    fn tie_break(&self, alike: &[Placing]) -> TieBreak {
        let reached_at = |row: &Placing| self.runs[row.run].merit.reached_at();
        let of_pair = |pair: &[Placing]| {
            if pair[0].rank == pair[1].rank {
                TieBreak::None
            } else if reached_at(&pair[0]) != reached_at(&pair[1]) {
                TieBreak::Reached
            } else {
                TieBreak::Ended
            }
        };
        alike.windows(2).map(of_pair).max().unwrap_or(TieBreak::None)
    }

    /// A row of a day's table, which ends with the league points that it earns.
    fn line(&self, row: &Placing, parted_by: TieBreak) -> String {
        let run = self.runs[row.run];
        let mut parts = vec![self.result(row)];
        if parted_by >= TieBreak::Reached {
            parts.push(format!("reached at {}", Time(run.merit.reached_at())));
        }
        if parted_by >= TieBreak::Ended {
            parts.push(format!("ended at {}", Time(run.result.ticks)));
        }
        parts.extend(self.medals[row.run].map(|medal| medal.name().into()));
        let (place, player) = (ordinal(row.rank), shown(&row.player));
        format!("{place} {player}: {} (+{})", parts.join(", "), row.points)
    }

    fn result(&self, row: &Placing) -> String {
        self.runs[row.run].achievement()
    }

    /// Who won each table, oldest day first.
    pub fn winners(&self) -> Vec<CardLine> {
        let winner = |table: &DayTable| CardLine {
            day: table.day,
            heading: table.heading(self.games),
            player: shown(&table.rows[0].player),
            result: self.result(&table.rows[0]),
            medal: self.medals[table.rows[0].run],
        };
        self.league.tables.iter().map(winner).collect()
    }
}

/// A name for a line of text.
fn shown(player: &str) -> String {
    match player {
        "" => "(no name)".into(),
        _ => player.chars().take(24).collect(),
    }
}
