//! The high scores.

use std::rc::Rc;

use super::{Context, Next, Route, Screen};
use crate::cabinet::host::DateStyle;
use crate::cabinet::input::Shortcut;
use crate::cabinet::runs::{Awards, Entry, Table};
use crate::cabinet::ui::{
    Cursor, Description, Field, FieldKind, Group, List, Row, TextField, Words,
    medal_art, widgets,
};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, GREY, TEAL};
use crate::engine::game::{EditionNumber, ModeRef, Registry};
use crate::engine::raster::Canvas;
use crate::engine::sim::{Direction, Rect, Seed};

/// What can be done in the high scores.
#[derive(Clone)]
pub enum Deed {
    Select(usize),
    Choose(usize),
    /// Goes to the table with this place among the pages.
    Page(usize),
    ToggleSeed,
    TypeSeed(String),
    AcceptSeed,
    CancelSeed,
    RaceAll,
    Back,
}

const TITLE: &str = "High scores";
const NOBODY: &str = "Nobody yet. The first score takes the record.";

/// One table at a time. Its first line says which seeds it is for.
pub struct Scores {
    /// Each mode under each edition of its rules.
    pages: Vec<(ModeRef, EditionNumber)>,
    page: usize,
    seed: Option<Seed>,
    /// Another seed, while it is being typed.
    typing: Option<String>,
    cursor: Cursor,
}

impl Scores {
    /// Opens at a table.
    pub fn new(table: Table, cx: &mut Context) -> Self {
        let pages =
            Vec::from_iter(cx.host.games.modes().flat_map(|mode_ref| {
                (1..=mode_ref.newest().0)
                    .rev()
                    .map(move |it| (mode_ref, EditionNumber(it)))
            }));
        let wanted = |&(it, rules): &(ModeRef, _)| {
            (it.game.id, it.mode.id, rules)
                == (&*table.game, &*table.mode, table.rules)
        };
        let page = pages.iter().position(wanted).unwrap_or(0);
        let cursor = Cursor::column(|n| {
            Rect::new(8, 46 + 14 * n as i32 + 5 * n.min(1) as i32, 304, 13)
        });
        cx.library.index.refresh();
        cx.library.index.want_with_older(&table);
        Self { pages, page, seed: table.seed, typing: None, cursor }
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

    fn rows<'a>(&self, cx: &'a Context) -> &'a [Rc<Entry>] {
        cx.library.index.table(&self.table()).unwrap_or_default()
    }

    /// Whether its runs all have one start, and so can be raced together.
    fn can_race(&self, cx: &Context) -> bool {
        self.seed.is_some() && !self.rows(cx).is_empty()
    }

    /// A race against the best runs of the table.
    fn race(&self, cx: &mut Context) -> Option<Route> {
        let rows = cx.library.index.table(&self.table())?;
        Route::race_stored(rows, cx.host.games, &mut cx.feedback)
    }

    /// The game and the mode, with the edition if there are several.
    fn heading(&self) -> String {
        let (mode_ref, rules) = self.pages[self.page];
        let ModeRef { game, mode } = mode_ref;
        match mode_ref.newest().0 {
            1 => format!("{}: {}", game.title, mode.id),
            _ => format!("{}: {}, rules {rules}", game.title, mode.id),
        }
    }

    /// The first line, which says which seeds the table is for.
    fn scope(&self, games: Registry) -> String {
        match self.seed {
            Some(seed) => format!("On seed {seed}"),
            None if self.table().is_by_seed(games) => {
                "The best time on each seed, latest first".into()
            }
            None => "On all seeds".into(),
        }
    }

    /// Where the scores are that were made before the rules changed, if any were.
    fn older_scores(&self, cx: &Context) -> Option<String> {
        let older = cx.library.index.older_with_runs(&self.table())?.rules;
        Some(format!(
            "The rules are new. Older scores are further on, in rules {older}."
        ))
    }

    /// Adds what else is drawn on a line to its description.
    fn describe_row(&self, row: &mut Row, cx: &Context) {
        let Some(entry) = self.entry_on(row.number, cx) else {
            row.detail = "Choose a seed".into();
            return;
        };
        let is_ranked = !self.table().is_by_seed(cx.host.games);
        let parts = [
            is_ranked.then(|| format!("No. {}", row.number)),
            entry.medal().map(|medal| medal.name().into()),
            Some(cx.host.local(entry.date, DateStyle::Day)),
        ];
        row.detail = Vec::from_iter(parts.into_iter().flatten()).join(", ");
    }

    /// The run on a line, unless that is the first.
    fn entry_on(&self, line: usize, cx: &Context) -> Option<Rc<Entry>> {
        self.rows(cx).get(line.checked_sub(1)?).cloned()
    }
}

impl Screen for Scores {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let mut screen =
            Description::page(format!("{TITLE}, {}", self.heading()));
        let runs =
            self.rows(cx).iter().map(|entry| entry.summary_line(cx.host.games));
        let labels = [self.scope(cx.host.games)].into_iter().chain(runs);
        let list = self.cursor.list(labels, Deed::Select, Deed::Choose);
        screen.lists.push(List {
            choose_word: Some(if self.cursor.at == 0 {
                "seed"
            } else {
                "open"
            }),
            ..list.detailed(|row| self.describe_row(row, cx))
        });
        let count = self.pages.len();
        for (label, way, step) in [
            ("Previous mode", Direction::Left, count - 1),
            ("Next mode", Direction::Right, 1),
        ] {
            let page = Deed::Page((self.page + step) % count);
            if count > 1 {
                screen.offer(label, page).turning(way).legend("mode");
            }
        }
        let (label, word) = match self.seed {
            Some(_) => ("All seeds", "all"),
            None => ("One seed", "one seed"),
        };
        screen.offer(label, Deed::ToggleSeed).key(Shortcut::Tab).legend(word);
        if self.can_race(cx) {
            screen
                .offer("Race all", Deed::RaceAll)
                .key(Shortcut::Letter('r'))
                .legend("race all")
                .group(Group::Main);
        }
        screen.offer("Back", Deed::Back).key(Shortcut::ESCAPE).legend("back");
        screen.on_digit = Some(Deed::TypeSeed);
        screen.field = self.typing.clone().map(|text| Field {
            state: TextField {
                question: "The scores on seed",
                kind: FieldKind::Seed,
                text,
            },
            edit: Deed::TypeSeed,
            done: Some(Deed::AcceptSeed),
            cancel: Deed::CancelSeed,
        });
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        match deed {
            Deed::Select(line) => self.cursor.at = line,
            Deed::Choose(line) => match self.entry_on(line, cx) {
                Some(entry) => return Next::Open(Route::Details(entry)),
                None => self.typing = Some(String::new()),
            },
            Deed::Page(page) => (self.page, self.cursor.at) = (page, 0),
            Deed::ToggleSeed => {
                // On a run's line, that run's seed is the one that is meant.
                let meant =
                    self.entry_on(self.cursor.at, cx).and_then(|it| it.seed());
                let seed = meant.unwrap_or(cx.recent.seed);
                (self.seed, self.cursor.at) = (self.seed.xor(Some(seed)), 0);
            }
            Deed::TypeSeed(text) => self.typing = Some(text),
            Deed::AcceptSeed => {
                let typed =
                    self.typing.take().and_then(|text| text.parse().ok());
                (self.seed, self.cursor.at) = (typed.map(Seed), 0);
            }
            Deed::CancelSeed => self.typing = None,
            Deed::RaceAll => {
                return self.race(cx).map_or(Next::Stay, Next::Open);
            }
            Deed::Back => return Next::Back,
        }
        self.tick(cx)
    }

    fn has_work(&self, cx: &Context) -> bool {
        Awards::unjudged(self.rows(cx)).is_some()
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        if let Some(entry) = Awards::unjudged(self.rows(cx)) {
            cx.library.awards.judge(entry);
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        cx.library.index.want_with_older(&self.table());
        // Another window may have deleted a run.
        self.cursor.at = self.cursor.at.min(self.rows(cx).len());
        Next::Stay
    }

    fn words(&self, cx: &Context) -> Words {
        let excuse = match cx.library.index.table(&self.table()) {
            None => Some("Verifying the runs".into()),
            Some(rows) => rows.is_empty().then(|| NOBODY.into()),
        };
        Words {
            heading: self.heading(),
            advice: excuse.into_iter().chain(self.older_scores(cx)).collect(),
            ..Words::default()
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        widgets::page(canvas, TITLE);
        widgets::line(
            canvas,
            &match self.pages.len() {
                1 => self.heading(),
                _ => format!("←  {}  →", self.heading()),
            },
            33,
            TEAL.light,
        );
        let is_by_seed = self.table().is_by_seed(cx.host.games);
        self.cursor.labels(canvas, [&*self.scope(cx.host.games)]);
        let Some(rows) = cx.library.index.table(&self.table()) else {
            return widgets::busy(
                canvas,
                "Verifying the runs",
                112,
                cx.feedback.ticks,
            );
        };
        if let Some(words) = self.older_scores(cx) {
            widgets::line(canvas, &words, 210, GOLD.base);
        }
        if rows.is_empty() {
            widgets::line(canvas, NOBODY, 120, GREY.base);
        }
        for (n, entry) in (1..).zip(rows) {
            let (at, pen) = self.cursor.plate(canvas, n);
            let leads = n == 1 && !is_by_seed;
            let bright = pen.inked(if leads { GOLD.base } else { pen.color });
            if !is_by_seed {
                canvas.text(&n.to_string(), at.by(11, 0), bright.right());
            }
            let name =
                if entry.player.is_empty() { "-" } else { &entry.player };
            canvas.text(name, at.by(18, 0), bright);
            if let Some(reached) = entry.achievement(cx.host.games) {
                canvas.text(&reached, at.by(142, 0), bright.right());
            }
            entry.medal().inspect(|&it| {
                medal_art::draw_small(canvas, it, at.by(147, 0))
            });
            let (quiet, date) = (
                self.cursor.quiet(n),
                cx.host.local(entry.date, DateStyle::Day),
            );
            canvas.text(&date, at.by(164, 0), quiet);
            let seed = entry.seed().map(|it| hud::fit(&format!("#{it}"), 62));
            let seed = seed.unwrap_or_default();
            canvas.text(&seed, at.by(289, 0), quiet.right());
        }
    }
}
