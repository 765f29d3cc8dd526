//! What the menu says of its lines.

use super::{Extra, Menu, SeedChoice};
use crate::cabinet::runs::Table;
use crate::cabinet::screens::Context;
use crate::cabinet::ui::Row;

use crate::engine::session::day_or_seed;

impl Extra {
    /// What it is for.
    pub(super) fn about(self) -> &'static str {
        match self {
            Self::Continue => {
                "A run was interrupted. Go on with it, and it still ranks."
            }
            Self::Today => {
                "One seed a day for everyone. Play it, and tell your friends."
            }
            Self::Friends => {
                "Who leads this week, among the runs that you were sent."
            }
            Self::Player => {
                "Several people can share this arcade, each with their medals."
            }
            Self::Seed => {
                "One seed is one run for all. Type one, or take the daily."
            }
            Self::Scores => {
                "Each score is a verified replay, to watch or race."
            }
            Self::Runs => {
                "Every run is kept. Watch, race or resume any of them."
            }
            Self::Settings => {
                "Your name, the sound, the controls, and backups."
            }
            Self::Quit => "Until next time.",
        }
    }
}

impl Menu {
    /// Adds to a line's description what is drawn when it is selected.
    pub(super) fn describe_row(&self, row: &mut Row, cx: &Context) {
        let is_selected = row.number == self.cursor.at;
        row.detail = match self.extra_on(row.number) {
            Some(Extra::Continue) => {
                row.more = Some("More");
                self.interrupted_run().unwrap_or_default()
            }
            Some(extra) => extra.about().into(),
            None => {
                row.more = Some("Modes");
                let game = row.number - self.above().len();
                let mode = cx.host.games.list[game].offered()[self.modes[game]];
                match is_selected {
                    true => format!("{}\n{}", mode.blurb, self.best(cx))
                        .trim_start()
                        .into(),
                    false => mode.blurb.into(),
                }
            }
        };
    }

    /// The best result in the selected mode, on the chosen seed.
    pub(super) fn best(&self, cx: &Context) -> String {
        let when = match self.seed {
            SeedChoice::Random => "so far",
            SeedChoice::Daily => "today",
            SeedChoice::Typed(_) => "on this seed",
        };
        let best: String = match cx.library.index.table(&self.table(cx)) {
            None => "Reading the runs...".into(),
            Some([])
                if cx
                    .library
                    .index
                    .older_with_runs(&self.table(cx))
                    .is_some() =>
            {
                "New rules, new table. Your old scores are kept.".into()
            }
            Some([]) => format!("No score {when}. Set the first!"),
            Some([best, ..]) => {
                let when = match best.seed() {
                    Some(seed) if self.table(cx).is_by_seed(cx.host.games) => {
                        format!("on seed {seed}")
                    }
                    _ => when.into(),
                };
                let result =
                    best.achievement(cx.host.games).unwrap_or_default();
                format!("Best {when}: {result}  {}", best.player)
            }
        };
        best.trim_end().into()
    }

    /// The game and the seed of the run that can be continued.
    pub(super) fn interrupted_run(&self) -> Option<String> {
        let table = self.interrupted.as_ref()?.entry.table.as_ref();
        let start = table.and_then(Table::start)?;
        Some(format!(
            "{} {}, {}",
            start.game,
            start.mode,
            day_or_seed(start.seed)
        ))
    }

    /// Why a run is not saved yet, if one is not.
    pub(super) fn unsaved(cx: &Context) -> Option<String> {
        let why = cx.library.outbox.trouble()?;
        Some(format!("A run is not saved yet: {why}"))
    }

    /// Advice to make a backup, if the storage may be cleared.
    pub(super) fn risk(cx: &Context) -> Option<String> {
        let advice =
            "This browser may clear your runs. Back them up in Settings.";
        cx.library.is_at_risk.then(|| advice.into())
    }
}
