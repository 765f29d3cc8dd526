//! The list of all runs.

use crate::cabinet::cursor::Cursor;
use crate::cabinet::screen::{Next, Route, Screen};
use crate::cabinet::{Context, Entry, Key, KeyPress, widgets};
use crate::game::Ranking;
use crate::kit::hud;
use crate::kit::palette::{GREY, ORANGE};
use crate::raster::Canvas;
use crate::replay::Fault;
use crate::session::Unfair;
use crate::sim::Rect;

const PAGE: usize = 12;

/// The runs, newest first, a page at a time.
pub struct Runs {
    cursor: Cursor,
}

impl Runs {
    /// Opens at the newest run.
    pub fn new(cx: &mut Context) -> Self {
        cx.index.refresh();
        Self {
            cursor: Cursor::column(|n| {
                Rect::new(4, 31 + 15 * (n % PAGE) as i32, 312, 14)
            }),
        }
    }

    fn page(&self, cx: &Context) -> std::ops::Range<usize> {
        let first =
            self.cursor.at.min(count(cx).saturating_sub(1)) / PAGE * PAGE;
        first..count(cx).min(first + PAGE)
    }
}

fn count(cx: &Context) -> usize {
    cx.index.runs().map_or(0, <[_]>::len)
}

/// Why a run is not in the high scores, in a word.
fn remark(entry: &Entry) -> &'static str {
    match &entry.result {
        Err(Fault::Unfinished) => "unfinished",
        Err(Fault::Damaged { .. }) => "damaged",
        Err(Fault::Unsupported(_)) => "unsupported",
        Err(Fault::Unreadable(_)) => "unreadable",
        Ok(_) => entry.unfair.map_or("", Unfair::word),
    }
}

impl Screen for Runs {
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next {
        let (at, last) = (self.cursor.at, count(cx).saturating_sub(1));
        self.cursor.at = last.min(match (press.key, press.sideways()) {
            (Key::PageUp, _) | (_, -1) => at.saturating_sub(PAGE),
            (Key::PageDown, _) | (_, 1) => at + PAGE,
            (Key::Home, _) => 0,
            (Key::End, _) => last,
            _ => at,
        });
        let chosen = self.cursor.steer(press, count(cx), cx);
        match chosen.and_then(|n| cx.index.runs()?.get(n).cloned()) {
            Some(entry) => Next::Open(Route::Details(entry)),
            None if press.escapes() => Next::Back,
            None => Next::Stay,
        }
    }

    fn mouse(&mut self, cx: &mut Context) {
        self.cursor.hover(self.page(cx), cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.cursor.at = self.cursor.at.min(count(cx).saturating_sub(1));
        Next::Stay
    }

    fn plays_theme(&self) -> bool {
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let keys = [
            ("↑ ↓", "run"),
            ("← →", "page"),
            ("Enter", "open"),
            ("Esc", "back"),
        ];
        widgets::page(canvas, "YOUR RUNS", &keys);
        let Some(runs) = cx.index.runs() else {
            return widgets::busy(canvas, "Reading the runs", 112, cx.ticks);
        };
        if runs.is_empty() {
            let words = "Every game that you play is kept here.";
            return widgets::line(canvas, words, 120, GREY.base);
        }
        let (page, all) = (self.page(cx), runs.len());
        let (first, last) = (page.start + 1, page.end);
        let shown = format!("{first} to {last} of {all}");
        widgets::line(canvas, &shown, 212, GREY.dark);
        for (n, entry) in page.clone().zip(&runs[page]) {
            let (at, pen) = self.cursor.plate(canvas, n);
            let date = cx.local(entry.date, "%b %d %H:%M");
            canvas.text(&date, at, self.cursor.quiet(n));
            let table = entry.origin.as_ref().map(|it| &it.0);
            let name = table.map(|it| format!("{} {}", it.game, it.mode));
            let name = name.unwrap_or_else(|| entry.stored.id.to_string());
            canvas.text(&hud::fit(&name, 88), at.by(70, 0), pen);
            if let Ok(result) = entry.result {
                let ranking = table.and_then(|it| it.ranking(cx.host.games));
                let ranking = ranking.unwrap_or(Ranking::Score);
                let reached = result.achievement(ranking);
                canvas.text(&reached, at.by(206, 0), pen.right());
                let quiet = self.cursor.quiet(n);
                canvas.text(result.ending(), at.by(214, 0), quiet);
            }
            let alert = pen.inked(ORANGE.base).right();
            canvas.text(remark(entry), at.by(298, 0), alert);
        }
    }
}
