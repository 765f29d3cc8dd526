//! The list of all runs.

use std::rc::Rc;

use super::{Context, Next, Route, Screen};
use crate::cabinet::host::{DateStyle, Request};
use crate::cabinet::input::{Key, Shortcut};
use crate::cabinet::runs::{Awards, Entry, RunIndex};
use crate::cabinet::ui::{
    Cursor, Description, Group, List, Row, Words, medal_art, widgets,
};
use crate::engine::art::hud;
use crate::engine::art::palette::{GREY, ORANGE, TEAL, VIOLET};
use crate::engine::game::{GameInfo, ModeRef, Registry};
use crate::engine::raster::Canvas;
use crate::engine::replay::Fault;
use crate::engine::session::Unfair;
use crate::engine::sim::{Direction, Rect};

const TITLE: &str = "Your runs";
/// The rows that show at once.
const PAGE: usize = 7;

/// What can be done in the list.
#[derive(Clone)]
pub enum Deed {
    Select(usize),
    Open(usize),
    /// Lists one game, by its place in the registry, or all.
    Game(Option<usize>),
    List(Listed),
    Paste,
    Back,
}

/// Which runs are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    /// All but those that were given up within seconds.
    InEarnest,
    All,
}

/// The runs, newest first, a page at a time.
pub struct Runs {
    games: Registry,
    cursor: Cursor,
    /// The one game that is listed, by its place in the registry.
    game: Option<usize>,
    listed: Listed,
    rows: Vec<Rc<Entry>>,
    /// How many of that game's were given up.
    given_up: usize,
    /// The index's reading that the rows are from.
    reading: u64,
}

impl Runs {
    /// Opens at the newest run.
    pub fn new(index: &mut RunIndex, games: Registry) -> Self {
        index.refresh();
        let cursor = Cursor::column(|n| {
            Rect::new(4, 42 + 24 * (n % PAGE) as i32, 312, 23)
        });
        let mut runs = Self {
            games,
            cursor,
            game: None,
            listed: Listed::InEarnest,
            rows: Vec::new(),
            given_up: 0,
            reading: 0,
        };
        runs.list(index);
        runs
    }

    fn game(&self) -> Option<&'static GameInfo> {
        self.game.map(|n| self.games.list[n])
    }

    /// Makes the rows anew.
    fn list(&mut self, index: &RunIndex) {
        let game = self.game();
        let is_wanted = |entry: &&Rc<Entry>| {
            let own = entry.table.as_ref().map(|it| &*it.game);
            game.is_none_or(|it| own == Some(it.id))
        };
        let runs = index.runs().unwrap_or_default().iter().filter(is_wanted);
        self.given_up = runs.clone().filter(|it| it.was_given_up()).count();
        let shown =
            runs.filter(|it| self.listed == Listed::All || !it.was_given_up());
        (self.rows, self.reading) =
            (shown.cloned().collect(), index.readings());
        self.cursor.at = self.cursor.at.min(self.rows.len().saturating_sub(1));
    }

    fn page(&self) -> std::ops::Range<usize> {
        let first = self.cursor.at / PAGE * PAGE;
        first..self.rows.len().min(first + PAGE)
    }

    /// What to say instead of a list, while that is empty.
    fn excuse(&self) -> Option<&'static str> {
        self.rows.is_empty().then_some(match self.given_up {
            0 => "Every game that you play is kept here.",
            _ => "So far there are only runs that were quit at once.",
        })
    }

    /// Which of the runs show, and which do not.
    fn footer(&self) -> Vec<String> {
        let (page, all, given_up) =
            (self.page(), self.rows.len(), self.given_up);
        let place = (all > 0)
            .then(|| format!("{} to {} of {all}", page.start + 1, page.end));
        let short = (given_up > 0).then(|| match self.listed {
            Listed::InEarnest => format!("Hidden: {given_up} quit within 5 s"),
            Listed::All => format!("With {given_up} quit within 5 s"),
        });
        place.into_iter().chain(short).collect()
    }

    fn draw_row(&self, n: usize, cx: &Context, canvas: &mut Canvas) {
        let (entry, (middle, pen)) =
            (&self.rows[n], self.cursor.plate(canvas, n));
        let (upper, lower, quiet) =
            (middle.by(0, -5), middle.by(0, 5), self.cursor.quiet(n));
        canvas.text(&hud::fit(&title(entry, self.games), 140), upper, pen);
        if let (Ok(result), Some(reached)) =
            (&entry.result, entry.achievement(self.games))
        {
            canvas.text(&reached, upper.by(192, 0), pen.right());
            canvas.text(result.ending(), upper.by(213, 0), quiet);
        }
        entry
            .medal()
            .inspect(|&it| medal_art::draw_small(canvas, it, upper.by(197, 0)));
        canvas.text(
            remark(entry),
            upper.by(297, 0),
            pen.inked(ORANGE.base).right(),
        );
        match cx.preferences.names().own(&entry.signature) {
            true if entry.player.is_empty() => canvas.text("you", lower, quiet),
            true => canvas.text(&entry.player, lower, quiet),
            false => canvas.text(
                &format!("by {}", entry.player),
                lower,
                pen.inked(VIOLET.light),
            ),
        }
        let seed = entry.seed().map(|it| hud::fit(&format!("seed {it}"), 130));
        canvas.text(&seed.unwrap_or_default(), lower.by(96, 0), quiet);
        canvas.text(
            &cx.host.local(entry.date, DateStyle::Short),
            lower.by(297, 0),
            quiet.right(),
        );
    }
}

/// A run's game and mode, with its rules unless those are the newest.
fn title(entry: &Entry, games: Registry) -> String {
    let Some(table) = entry.table.as_ref() else {
        return entry.stored.id.to_string();
    };
    match ModeRef::find(games, &table.game, &table.mode) {
        Ok(it) if it.newest() == table.rules => {
            format!("{}: {}", it.game.title, it.mode.id)
        }
        Ok(it) => {
            format!("{}: {}, rules {}", it.game.title, it.mode.id, table.rules)
        }
        Err(_) => format!("{}: {}", table.game, table.mode),
    }
}

/// Why a run is not in the high scores, in a word.
fn remark(entry: &Entry) -> &'static str {
    match &entry.result {
        Err(Fault::Unfinished) => "unfinished",
        Err(Fault::Damaged { .. } | Fault::BadCode(_)) => "damaged",
        Err(Fault::Unsupported(_)) => "unsupported",
        Err(Fault::Unreadable(_)) => "unreadable",
        Ok(_) if entry.is_disproved() => "desync",
        Ok(_) => entry.unfair.map_or("", Unfair::word),
    }
}

impl Screen for Runs {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let game = self.game().map_or("All games", |game| game.title);
        let mut screen = Description::page(format!("{TITLE}, {game}"));
        let (at, count) = (self.cursor.at, self.rows.len());
        let row = |n: usize| {
            let entry = &self.rows[n];
            let label = format!(
                "{}, {}",
                title(entry, self.games),
                entry.summary_line(self.games)
            );
            let date = cx.host.local(entry.date, DateStyle::Short);
            let medal = entry.medal().map_or("", |medal| medal.name());
            let parts = [&*date, medal, remark(entry)];
            let parts = parts.into_iter().filter(|part| !part.is_empty());
            Row {
                detail: Vec::from_iter(parts).join(", "),
                ..self.cursor.row_at(n, label, count)
            }
        };
        screen.lists.push(List {
            count,
            rows: self.page().map(row).collect(),
            choose_word: Some("open"),
            ..self.cursor.list([""; 0], Deed::Select, Deed::Open)
        });
        // All games come before the first, and after the last.
        let stops = self.games.list.len() + 1;
        let stop = self.game.map_or(0, |n| n + 1);
        for (label, way, step) in [
            ("Previous game", Direction::Left, stops - 1),
            ("Next game", Direction::Right, 1),
        ] {
            let game = Deed::Game(((stop + step) % stops).checked_sub(1));
            if self.games.list.len() > 1 {
                screen.offer(label, game).turning(way).legend("game");
            }
        }
        if let Some(last) = count.checked_sub(1).filter(|&last| last > 0) {
            let (before, after) =
                (at.saturating_sub(PAGE), last.min(at + PAGE));
            // Within a page, they only move the selection.
            let group = |turns_page| {
                if turns_page { Group::Other } else { Group::ForKeys }
            };
            let (back, on) =
                (group(self.page().start > 0), group(self.page().end < count));
            screen
                .offer("Previous page", Deed::Select(before))
                .key(Shortcut::Key(Key::PageUp))
                .group(back)
                .repeating();
            let next = screen.offer("Next page", Deed::Select(after));
            next.key(Shortcut::Key(Key::PageDown)).group(on).repeating();
            if count > PAGE {
                next.legend("page");
            }
            screen
                .offer("Newest", Deed::Select(0))
                .key(Shortcut::Key(Key::Home))
                .group(back);
            screen
                .offer("Oldest", Deed::Select(last))
                .key(Shortcut::Key(Key::End))
                .group(on);
        }
        let (label, other) = match self.listed {
            Listed::InEarnest => ("Show short runs", Listed::All),
            Listed::All => ("Hide short runs", Listed::InEarnest),
        };
        if self.given_up > 0 {
            let toggle =
                screen.offer(label, Deed::List(other)).key(Shortcut::Tab);
            if count <= PAGE {
                toggle.legend("short runs");
            }
        }
        screen.offer("Paste", Deed::Paste).key(Shortcut::Letter('v'));
        screen.offer("Back", Deed::Back).key(Shortcut::ESCAPE).legend("back");
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        match deed {
            Deed::Select(n) => self.cursor.at = n,
            Deed::Open(n) => {
                return Next::Open(Route::Details(self.rows[n].clone()));
            }
            Deed::Game(game) => {
                (self.game, self.cursor.at) = (game, 0);
                self.list(&cx.library.index);
            }
            Deed::List(listed) => {
                self.listed = listed;
                self.list(&cx.library.index);
            }
            Deed::Paste => cx.feedback.requests.push(Request::Paste),
            Deed::Back => return Next::Back,
        }
        Next::Stay
    }

    fn has_work(&self, cx: &Context) -> bool {
        self.reading != cx.library.index.readings()
            || Awards::unjudged(&self.rows[self.page()]).is_some()
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        if self.reading != cx.library.index.readings() {
            self.list(&cx.library.index);
        } else if let Some(entry) = Awards::unjudged(&self.rows[self.page()]) {
            cx.library.awards.judge(entry);
        }
        Next::Stay
    }

    fn words(&self, _: &Context) -> Words {
        Words {
            heading: self.game().map_or("All games", |it| it.title).into(),
            lines: Vec::from_iter(self.excuse().map(String::from)),
            advice: self.footer(),
            ..Words::default()
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        widgets::page(canvas, TITLE);
        let game = self.game().map_or("All games", |it| it.title);
        if self.games.list.len() > 1 {
            widgets::line(canvas, &format!("←  {game}  →"), 31, TEAL.light);
        }
        if cx.library.index.runs().is_none() {
            return widgets::busy(
                canvas,
                "Reading the runs",
                112,
                cx.feedback.ticks,
            );
        }
        widgets::line(
            canvas,
            self.excuse().unwrap_or_default(),
            120,
            GREY.base,
        );
        widgets::line(canvas, &self.footer().join("     "), 212, GREY.base);
        self.page().for_each(|n| self.draw_row(n, cx, canvas));
    }
}
