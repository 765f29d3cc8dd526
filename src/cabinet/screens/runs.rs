//! The list of all runs.

use super::card::Card;
use crate::cabinet::cursor::Cursor;
use crate::cabinet::screen::{Next, Screen};
use crate::cabinet::{Desk, Stroke, widgets};
use crate::game::Ranking;
use crate::kit::hud;
use crate::kit::palette::{GREY, ORANGE};
use crate::raster::Canvas;
use crate::replay::{Fault, Source};
use crate::session::ModeRef;
use crate::sim::Rect;
use crate::store::{Entry, Key};

const PAGE: usize = 12;

/// The runs, newest first, a page at a time.
pub struct Runs {
    cursor: Cursor,
}

impl Runs {
    /// Opens at the newest run.
    pub fn new(desk: &mut Desk) -> Self {
        desk.library.refresh();
        Self {
            cursor: Cursor::column(|n| {
                Rect::new(4, 31 + 15 * (n % PAGE) as i32, 312, 14)
            }),
        }
    }

    fn page(&self, desk: &Desk) -> std::ops::Range<usize> {
        let first =
            self.cursor.at.min(count(desk).saturating_sub(1)) / PAGE * PAGE;
        first..count(desk).min(first + PAGE)
    }
}

fn count(desk: &Desk) -> usize {
    desk.library.runs().map_or(0, <[_]>::len)
}

/// Why a run is not in the high scores, in a word.
fn remark(entry: &Entry) -> &'static str {
    match (&entry.result, &entry.origin) {
        (Err(Fault::Unfinished), _) => "unfinished",
        (Err(Fault::Damaged { .. }), _) => "damaged",
        (Err(Fault::Unsupported(_)), _) => "unsupported",
        (Err(Fault::Unreadable(_)), _) => "unreadable",
        (Ok(result), _) if result.cheated => "cheated",
        (_, Some((_, source))) if *source != Source::Live => source.name(),
        _ if entry.imported => "imported",
        _ => "",
    }
}

impl Screen for Runs {
    fn press(&mut self, stroke: Stroke, desk: &mut Desk) -> Next {
        let (at, last) = (self.cursor.at, count(desk).saturating_sub(1));
        self.cursor.at = last.min(match (stroke.key, stroke.sideways()) {
            (Key::PageUp, _) | (_, -1) => at.saturating_sub(PAGE),
            (Key::PageDown, _) | (_, 1) => at + PAGE,
            (Key::Home, _) => 0,
            (Key::End, _) => last,
            _ => at,
        });
        let chosen = self.cursor.steer(stroke, count(desk), desk);
        match chosen.and_then(|n| desk.library.runs()?.get(n).cloned()) {
            Some(entry) => Next::open(Some(Card::new(entry, desk))),
            None if stroke.escapes() => Next::Back,
            None => Next::Stay,
        }
    }

    fn mouse(&mut self, desk: &mut Desk) {
        self.cursor.hover(self.page(desk), desk);
    }

    fn tick(&mut self, desk: &mut Desk) -> Next {
        self.cursor.at = self.cursor.at.min(count(desk).saturating_sub(1));
        Next::Stay
    }

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        let keys = [
            ("↑ ↓", "run"),
            ("← →", "page"),
            ("Enter", "open"),
            ("Esc", "back"),
        ];
        widgets::page(canvas, "YOUR RUNS", &keys);
        let runs = match desk.library.runs() {
            None => {
                return widgets::line(
                    canvas,
                    "Reading the runs...",
                    120,
                    GREY.base,
                );
            }
            Some([]) => {
                return widgets::line(
                    canvas,
                    "Every game that you play is kept here.",
                    120,
                    GREY.base,
                );
            }
            Some(runs) => runs,
        };
        let page = self.page(desk);
        let shown = format!(
            "{} to {} of {}. Times are UTC.",
            page.start + 1,
            page.end,
            runs.len()
        );
        widgets::line(canvas, &shown, 212, GREY.dark);
        for (n, entry) in page.clone().zip(&runs[page]) {
            let (at, pen) = self.cursor.plate(canvas, n);
            let date = entry.date.strftime("%b %d %H:%M").to_string();
            canvas.text(&date, at, self.cursor.quiet(n));
            let (name, ranking) = match &entry.origin {
                None => (
                    entry
                        .path
                        .file_name()
                        .unwrap_or_default()
                        .display()
                        .to_string(),
                    Ranking::Score,
                ),
                Some((it, _)) => {
                    let mode_ref =
                        ModeRef::find(desk.world.games, &it.game, &it.mode);
                    (
                        format!("{} {}", it.game, it.mode),
                        mode_ref.map_or(Ranking::Score, |it| it.mode.ranking),
                    )
                }
            };
            canvas.text(&hud::fit(&name, 88), at.by(70, 0), pen);
            if let Ok(result) = &entry.result {
                canvas.text(
                    &widgets::achievement(ranking, *result),
                    at.by(206, 0),
                    pen.right(),
                );
                canvas.text(
                    result.ending(),
                    at.by(214, 0),
                    self.cursor.quiet(n),
                );
            }
            canvas.text(
                remark(entry),
                at.by(298, 0),
                pen.inked(ORANGE.base).right(),
            );
        }
    }
}
