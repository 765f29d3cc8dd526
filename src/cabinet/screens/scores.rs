//! The high scores.

use crate::cabinet::cursor::Cursor;
use crate::cabinet::screen::{Next, Route, Screen};
use crate::cabinet::{Context, Key, KeyPress, Table, widgets};
use crate::game::{ModeRef, RulesNumber};
use crate::kit::hud;
use crate::kit::palette::{GOLD, GREY, TEAL};
use crate::raster::Canvas;
use crate::sim::{Rect, Seed};

/// One table at a time. Its first line switches between all seeds and one.
pub struct Scores {
    /// Each mode under each edition of its rules.
    pages: Vec<(ModeRef, RulesNumber)>,
    page: usize,
    seed: Option<Seed>,
    cursor: Cursor,
}

impl Scores {
    /// Opens at a table.
    pub fn new(table: Table, cx: &mut Context) -> Self {
        let pages =
            Vec::from_iter(cx.host.games.modes().flat_map(|mode_ref| {
                (1..=mode_ref.newest().0)
                    .rev()
                    .map(move |it| (mode_ref, RulesNumber(it)))
            }));
        let wanted = |&(it, rules): &(ModeRef, _)| {
            (it.game.id, it.mode.id, rules)
                == (&*table.game, &*table.mode, table.rules)
        };
        let page = pages.iter().position(wanted).unwrap_or(0);
        let cursor = Cursor::column(|n| {
            Rect::new(8, 46 + 14 * n as i32 + 5 * n.min(1) as i32, 304, 13)
        });
        cx.index.refresh();
        Self { pages, page, seed: table.seed, cursor }
    }

    fn table(&self) -> Table {
        let (mode_ref, rules) = self.pages[self.page];
        Table {
            game: mode_ref.game.id.into(),
            mode: mode_ref.mode.id.into(),
            rules,
            seed: self.seed,
            names: None,
        }
    }

    fn lines(&self, cx: &Context) -> usize {
        1 + cx.index.table(&self.table()).map_or(0, <[_]>::len)
    }
}

impl Screen for Scores {
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next {
        let chosen = self.cursor.steer(press, self.lines(cx), cx);
        let sideways = press.sideways();
        let rows = cx.index.table(&self.table()).unwrap_or_default();
        if let Some(entry) =
            chosen.and_then(|line| rows.get(line.checked_sub(1)?))
        {
            return Next::Open(Route::Details(entry.clone()));
        }
        if chosen.is_some() || (press.key == Key::Tab && !press.repeat) {
            (self.seed, self.cursor.at) = (self.seed.xor(Some(cx.seed)), 0);
        } else if sideways != 0 {
            self.page = (self.page as i32 + sideways)
                .rem_euclid(self.pages.len() as i32)
                as usize;
            self.cursor.at = 0;
        }
        if press.escapes() { Next::Back } else { self.tick(cx) }
    }

    fn mouse(&mut self, cx: &mut Context) {
        self.cursor.hover(0..self.lines(cx), cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        cx.index.want_with_older(&self.table());
        Next::Stay
    }

    fn plays_theme(&self) -> bool {
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let keys = [
            ("← →", "mode"),
            ("Tab", "seeds"),
            ("Enter", "watch, race"),
            ("Esc", "back"),
        ];
        widgets::page(canvas, "HIGH SCORES", &keys);
        let (mode_ref, rules) = self.pages[self.page];
        let edition = if mode_ref.newest().0 > 1 {
            format!(", rules {rules}")
        } else {
            String::new()
        };
        let ModeRef { game, mode } = mode_ref;
        let heading = format!("←  {}: {}{edition}  →", game.title, mode.id);
        widgets::line(canvas, &heading, 33, TEAL.light);
        let scope = self
            .seed
            .map_or("On all seeds".into(), |it| format!("On seed {it}"));
        self.cursor.labels(canvas, [&*scope]);
        let Some(rows) = cx.index.table(&self.table()) else {
            return widgets::busy(canvas, "Verifying the runs", 112, cx.ticks);
        };
        if cx.index.older_best(&self.table()).is_some() {
            let older = rules.0 - 1;
            let words = format!(
                "The rules are new. Press → for the scores of rules {older}."
            );
            widgets::line(canvas, &words, 210, GOLD.base);
        }
        if rows.is_empty() {
            let words = "Nobody yet. The first run takes the record.";
            widgets::line(canvas, words, 120, GREY.base);
        }
        for (n, entry) in (1..).zip(rows) {
            let (at, pen) = self.cursor.plate(canvas, n);
            let bright = pen.inked(if n == 1 { GOLD.base } else { pen.color });
            canvas.text(&n.to_string(), at.by(11, 0), bright.right());
            let name =
                if entry.player.is_empty() { "-" } else { &entry.player };
            canvas.text(name, at.by(18, 0), bright);
            if let (Ok(result), Some(edition)) =
                (&entry.result, mode_ref.edition(rules))
            {
                let reached = result.achievement(edition.ranking);
                canvas.text(&reached, at.by(146, 0), bright.right());
            }
            let (quiet, date) =
                (self.cursor.quiet(n), cx.local(entry.date, "%Y-%m-%d"));
            canvas.text(&date, at.by(160, 0), quiet);
            let seed = entry.seed().map(|it| hud::fit(&format!("#{it}"), 62));
            let seed = seed.unwrap_or_default();
            canvas.text(&seed, at.by(289, 0), quiet.right());
        }
    }
}
