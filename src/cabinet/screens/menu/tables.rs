//! What the menu asks of the stored runs.

use super::Menu;
use crate::cabinet::runs::Table;
use crate::cabinet::screens::Context;
use crate::engine::game::{Medal, ModeRef};
use crate::engine::sim::Seed;

impl Menu {
    /// The tables of the player's own runs in the selected game's modes.
    fn own_tables(&self, cx: &Context) -> Vec<Table> {
        let game = self.mode_ref(cx).game;
        let own =
            |mode| cx.own_table(&ModeRef { game, mode }.start(Seed(0), None));
        game.offered().into_iter().map(own).collect()
    }

    /// The best medal in each of those modes.
    pub(super) fn medals(&self, cx: &Context) -> Vec<Option<Medal>> {
        self.own_tables(cx)
            .iter()
            .map(|it| cx.library.awards.best(it))
            .collect()
    }

    /// Asks for what is shown of the stored runs.
    pub(super) fn want(&self, cx: &mut Context) {
        cx.library.index.want_with_older(&self.table(cx));
        self.own_tables(cx)
            .iter()
            .for_each(|it| cx.library.awards.want_best(it));
    }

    /// The selected mode's table, on the chosen seed.
    pub(super) fn table(&self, cx: &Context) -> Table {
        let overall = Table::overall(&self.mode_ref(cx).start(Seed(0), None));
        Table { seed: self.chosen_seed(cx), ..overall }
    }

    /// The table that has something to show: this edition's, or while that is
    /// empty an earlier one.
    pub(super) fn fullest_table(&self, cx: &Context) -> Table {
        let (table, index) = (self.table(cx), &cx.library.index);
        let is_new = index.table(&table).is_some_and(<[_]>::is_empty);
        index.older_with_runs(&table).filter(|_| is_new).unwrap_or(table)
    }
}
