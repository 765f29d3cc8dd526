//! Today: one day's seed in each game's deepest mode, and who leads in each.

use std::rc::Rc;

use super::board::{Board, is_me, name_of, whole_name_of};
use super::{Context, Next, Route, Screen, SeedOrigin};
use crate::cabinet::host::Request;
use crate::cabinet::input::Shortcut;
use crate::cabinet::runs::{Entry, streak};
use crate::cabinet::ui::{
    Cursor, Description, Fact, Group, List, Words, medal_art, widgets,
};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, GREY, ORANGE, TEAL, VIOLET, WHITE};
use crate::engine::game::{GameInfo, ModeRef};
use crate::engine::raster::{Canvas, Pen};
use crate::engine::session::{Day, DayTable, Placing, Run};
use crate::engine::sim::{Direction, Point, Rect};
use crate::engine::text::counted;

const TITLE: &str = "Today";
/// The games that show at once.
const GAMES: usize = 4;
/// The card of the selected game's table, and the rows in one of its two columns.
const CARD: Rect = Rect::new(4, 105, 312, 101);
const COLUMN: usize = 7;

/// What can be done on it.
#[derive(Clone)]
pub enum Deed {
    Select(usize),
    Play(usize),
    /// Shows the day that was so many days ago.
    Ago(u32),
    Race,
    Share,
    Paste,
    Back,
}

/// The games of one day.
pub struct Today {
    modes: Vec<ModeRef>,
    cursor: Cursor,
    days_ago: u32,
    board: Board,
    streak: u32,
}

impl Today {
    /// Opens on the present day.
    pub fn new(cx: &mut Context) -> Self {
        cx.reread();
        let deepest =
            |&game| ModeRef { game, mode: GameInfo::offered(game)[0] };
        let cursor =
            Cursor::column(|n| Rect::new(4, 43 + 15 * n as i32, 312, 14));
        Self {
            modes: cx.host.games.list.iter().map(deepest).collect(),
            cursor: cursor.showing(GAMES),
            days_ago: 0,
            board: Board::of(cx.host.today()..=cx.host.today()),
            streak: 0,
        }
    }

    fn day(&self) -> Day {
        *self.board.days.start()
    }

    /// Shows the day that is meant, which changes at midnight too.
    fn follow_date(&mut self, cx: &Context) {
        let day = cx.host.today().minus(self.days_ago);
        if day != self.day() {
            self.board = Board::of(day..=day);
        }
    }

    /// The table of the nth game, if anyone has a result in it.
    fn table(&self, n: usize) -> Option<&DayTable> {
        let ModeRef { game, mode } = self.modes[n];
        let wanted = (game.id, mode.id, self.modes[n].newest());
        let mut tables = self.board.tables().iter();
        tables.find(|it| {
            (it.contest.game, it.contest.mode, it.contest.rules.0) == wanted
        })
    }

    /// The player's row in that table, and its run.
    fn own(&self, n: usize, cx: &Context) -> Option<(&Placing, &Rc<Entry>)> {
        let row =
            self.table(n)?.rows.iter().find(|row| is_me(&row.player, cx))?;
        Some((row, self.board.run(row)?))
    }

    fn heading(&self) -> String {
        let day = self.day().in_words();
        match self.days_ago {
            0 => format!("Today, {day}"),
            1 => format!("Yesterday, {day}"),
            days => format!("{days} days ago, {day}"),
        }
    }

    /// A game, and how the player stands in it.
    fn label(&self, n: usize, cx: &Context) -> String {
        let ModeRef { game, mode } = self.modes[n];
        let name = format!("{} {}", game.title, mode.id);
        match self.own(n, cx) {
            Some((_, run)) => {
                format!("{name}, {}", run.achievement_and_medal(cx.host.games))
            }
            None => name,
        }
    }

    /// How the player stands against the others in a game, if there are any.
    fn standing(&self, n: usize, cx: &Context) -> Option<String> {
        let players = self.table(n)?.rows.len();
        match self.own(n, cx) {
            None => Some(counted(players as u32, "player")),
            Some(_) if players == 1 => None,
            Some((row, _)) => Some(format!("No. {} of {players}", row.rank)),
        }
    }

    /// The rows of the selected game's table.
    fn rows(&self) -> &[Placing] {
        self.table(self.cursor.at).map_or(&[], |it| &it.rows)
    }

    /// What to do, while the player has nobody to rank against in that game.
    fn advice(&self, cx: &Context) -> &'static [&'static str] {
        match self.rows() {
            [] => &[
                "Everyone gets the same game on the same day.",
                "Play it, share your run, and paste the replies.",
            ],
            [only] if is_me(&only.player, cx) => &[
                "Share your run with your friends.",
                "Paste their replies, and they will rank here.",
            ],
            _ => &[],
        }
    }

    fn fact_of(&self, row: &Placing, cx: &Context) -> Option<Fact> {
        let name = format!("{}. {}", row.rank, whole_name_of(&row.player, cx));
        Some((name, self.board.run(row)?.achievement_and_medal(cx.host.games)))
    }

    fn draw_game(&self, n: usize, cx: &Context, canvas: &mut Canvas) {
        let ModeRef { game, mode } = self.modes[n];
        let ((at, pen), quiet) =
            (self.cursor.plate(canvas, n), self.cursor.quiet(n));
        let title = hud::fit(&game.title.to_uppercase(), 78);
        canvas.text(&title, at, pen.inked(GOLD.light));
        canvas.text(mode.id, at.by(84, 0), quiet);
        let own = self.own(n, cx);
        let ink = match own {
            None => ORANGE.base,
            Some((row, _)) if row.rank == 1 => GOLD.base,
            Some(_) => pen.color,
        };
        let standing = self.standing(n, cx).unwrap_or_default();
        canvas.text(&standing, at.by(295, 0), pen.inked(ink).right());
        let Some((_, run)) = own else {
            return canvas.text("no score", at.by(196, 0), quiet.right());
        };
        let result = run.achievement(cx.host.games).unwrap_or_default();
        canvas.text(&result, at.by(196, 0), pen.inked(WHITE).right());
        if let Some(medal) = run.medal() {
            medal_art::draw_small(canvas, medal, at.by(201, 0));
        }
    }

    /// The selected game's table. If the player is too far down to show, their
    /// row takes the last place.
    fn draw_table(&self, cx: &Context, canvas: &mut Canvas) {
        hud::card(canvas, CARD, VIOLET);
        let rows = self.rows();
        let title = self.modes[self.cursor.at].game.title;
        let heading = match rows.len() {
            0 => title.into(),
            players => {
                format!("{title}: {}", counted(players as u32, "player"))
            }
        };
        widgets::line(canvas, &heading, CARD.y + 6, VIOLET.light);
        let mut shown = Vec::from_iter(rows.iter().take(2 * COLUMN));
        if let Some(own) =
            rows.iter().skip(2 * COLUMN).find(|it| is_me(&it.player, cx))
        {
            shown[2 * COLUMN - 1] = own;
        }
        let (height, left) = match shown.len() {
            few @ ..=COLUMN => (few, 86),
            many => (many.div_ceil(2), 10),
        };
        for (n, row) in shown.into_iter().enumerate() {
            let (column, line) = ((n / height) as i32, (n % height) as i32);
            let at = Point::new(left + 153 * column, CARD.y + 20 + 11 * line);
            self.draw_row(row, at, cx, canvas);
        }
        for (y, words) in [48, 61].into_iter().zip(self.advice(cx)) {
            widgets::line(canvas, words, CARD.y + y, GREY.base);
        }
    }

    fn draw_row(
        &self,
        row: &Placing,
        at: Point,
        cx: &Context,
        canvas: &mut Canvas,
    ) {
        let Some(run) = self.board.run(row) else { return };
        let is_own = is_me(&row.player, cx);
        if is_own {
            canvas.rect(Rect::new(at.x - 1, at.y - 2, 149, 11), TEAL.deep);
        }
        let pen = Pen::new(match row.rank {
            1 => GOLD.base,
            _ if is_own => TEAL.light,
            _ => GREY.light,
        });
        canvas.text(&row.rank.to_string(), at.by(13, 0), pen.right());
        canvas.text(&name_of(&row.player, 72, cx), at.by(19, 0), pen);
        let result = run.achievement(cx.host.games).unwrap_or_default();
        canvas.text(&result, at.by(131, 0), pen.right());
        if let Some(medal) = run.medal() {
            medal_art::draw_small(canvas, medal, at.by(135, 0));
        }
    }

    fn draw_footer(&self, cx: &Context, canvas: &mut Canvas) {
        let streak = counted(self.streak, "day");
        hud::readout(canvas, "Streak", streak, Point::new(8, 211), ORANGE);
        canvas.text(
            &countdown(cx),
            Point::new(312, 211),
            widgets::QUIET.right(),
        );
    }
}

/// When the next day begins.
fn countdown(cx: &Context) -> String {
    let minutes = Day::minutes_left((cx.host.now)());
    format!("Next day in {} h {} min", minutes / 60, minutes % 60)
}

impl Screen for Today {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let mut screen = Description::page(format!("{TITLE}, {}", self.day()));
        let streak = counted(self.streak, "day");
        screen.manner.caption = Some(format!(
            "{}. Streak: {streak}. {}.",
            self.heading(),
            countdown(cx)
        ));
        let labels = (0..self.modes.len()).map(|n| self.label(n, cx));
        let list = self.cursor.list(labels, Deed::Select, Deed::Play).detailed(
            |row| {
                let own = self.own(row.number, cx);
                let parts = [
                    own.is_none().then(|| "No score yet".into()),
                    self.standing(row.number, cx),
                ];
                row.detail =
                    Vec::from_iter(parts.into_iter().flatten()).join(", ");
                row.more = self.table(row.number).map(|_| "Table");
            },
        );
        screen.lists.push(List { choose_word: Some("play"), ..list });
        screen
            .offer("Earlier day", Deed::Ago(self.days_ago + 1))
            .turning(Direction::Left)
            .legend("day");
        if let Some(later) = self.days_ago.checked_sub(1) {
            screen
                .offer("Later day", Deed::Ago(later))
                .turning(Direction::Right)
                .legend("day");
        }
        if self.table(self.cursor.at).is_some() {
            screen
                .offer("Race everyone", Deed::Race)
                .key(Shortcut::Letter('r'))
                .legend("race")
                .group(Group::OfSelection);
        }
        if self.own(self.cursor.at, cx).is_some() {
            screen
                .offer("Share", Deed::Share)
                .key(Shortcut::Letter('c'))
                .legend("share")
                .group(Group::OfSelection);
        }
        screen
            .offer("Paste", Deed::Paste)
            .key(Shortcut::Letter('v'))
            .legend("paste");
        screen.offer("Back", Deed::Back).key(Shortcut::ESCAPE).legend("back");
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        match deed {
            Deed::Select(n) => self.cursor.select(n, self.modes.len()),
            Deed::Play(n) => {
                self.cursor.select(n, self.modes.len());
                let start = self.modes[n].start(self.day().seed(), None);
                if let Ok(run) = Run::new(cx.host.games, start) {
                    return Next::Open(Route::Play(
                        run,
                        SeedOrigin::Chosen,
                        Vec::new(),
                    ));
                }
            }
            Deed::Ago(days) => {
                self.days_ago = days;
                self.follow_date(cx);
            }
            Deed::Race => {
                let table = self.table(self.cursor.at);
                return table
                    .and_then(|it| self.board.race(it, cx))
                    .map_or(Next::Stay, Next::Open);
            }
            Deed::Share => {
                if let Some((_, run)) = self.own(self.cursor.at, cx) {
                    cx.share(run.source.clone());
                }
            }
            Deed::Paste => cx.feedback.requests.push(Request::Paste),
            Deed::Back => return Next::Back,
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.follow_date(cx);
        Next::Stay
    }

    /// It counts down to the next day.
    fn is_still(&self) -> bool {
        false
    }

    fn has_work(&self, cx: &Context) -> bool {
        self.board.has_work(cx)
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        self.board.work(cx);
        if !self.board.has_work(cx) {
            let runs = cx.library.index.runs().unwrap_or_default();
            self.streak =
                streak(runs, &cx.preferences.names(), cx.host.today());
        }
        Next::Stay
    }

    fn words(&self, cx: &Context) -> Words {
        let facts = self.rows().iter().filter_map(|row| self.fact_of(row, cx));
        let streak = counted(self.streak, "day");
        Words {
            heading: self.heading(),
            facts_of_selection: facts.collect(),
            advice: vec![
                format!("Streak: {streak}. {}.", countdown(cx)),
                self.advice(cx).join(" "),
            ],
            ..Words::default()
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        widgets::page(canvas, TITLE);
        let later = if self.days_ago > 0 { "→" } else { " " };
        widgets::line(
            canvas,
            &format!("←  {}  {later}", self.heading()),
            32,
            TEAL.light,
        );
        for n in self.cursor.visible(self.modes.len()) {
            self.draw_game(n, cx, canvas);
        }
        self.cursor.draw_scroll_bar(canvas, self.modes.len());
        match self.board.league() {
            Some(_) => self.draw_table(cx, canvas),
            None => widgets::busy(
                canvas,
                "Verifying the runs",
                145,
                cx.feedback.ticks,
            ),
        }
        self.draw_footer(cx, canvas);
    }
}
