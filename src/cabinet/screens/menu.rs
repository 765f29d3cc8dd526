//! The title and the menu.

use super::attract::Demo;
use super::marquee::draw_marquee;
use crate::cabinet::cursor::Cursor;
use crate::cabinet::mixer::MOVE;
use crate::cabinet::screen::{Next, Route, Screen};
use crate::cabinet::{Context, Key, KeyPress, Table, daily_seed, widgets};
use crate::game::ModeRef;
use crate::kit::hud;
use crate::kit::palette::{GOLD, GREY, NIGHT, RED, WHITE};
use crate::raster::{Canvas, Pen};
use crate::session::Run;
use crate::sim::{Point, Rect, SECOND, Seed};

/// Left alone this long, the menu gives way to the demos.
const PATIENCE: u32 = 20 * SECOND;
const PREVIEW: Point = Point::new(148, 53);
/// The lines of the list that show at once, and the place that they fill.
const LINES: usize = 9;
const LIST: Rect = Rect::new(8, 50, 110, 14 * LINES as i32);
/// The strip that has the modes, between two arrows for those that do not fit.
const TABS: Rect = Rect::new(10, 181, 300, 12);

/// What the menu has below the games.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Seed,
    Scores,
    Runs,
    Settings,
    Quit,
}

const EXTRAS: [Extra; 5] =
    [Extra::Seed, Extra::Scores, Extra::Runs, Extra::Settings, Extra::Quit];

/// The first screen.
pub struct Menu {
    cursor: Cursor,
    /// The game that was last selected, and each game's mode.
    game: usize,
    modes: Vec<usize>,
    daily: bool,
    demo: Option<Demo>,
    ticks: u32,
    idle: u32,
}

impl Menu {
    /// The menu, with the first game selected.
    pub fn new(cx: &mut Context) -> Self {
        let line = |n| LIST.part(0, 14 * n as i32, LIST.w, 13);
        let cursor = Cursor::column(line).showing(LINES);
        let modes = vec![0; cx.host.games.0.len()];
        let mut menu = Self {
            cursor,
            game: 0,
            modes,
            daily: false,
            demo: None,
            ticks: 0,
            idle: 0,
        };
        menu.follow_cursor(cx);
        menu
    }

    fn mode_ref(&self, cx: &Context) -> ModeRef {
        let game = cx.host.games.0[self.game];
        ModeRef { game, mode: game.offered()[self.modes[self.game]] }
    }

    fn lines(&self) -> usize {
        self.modes.len() + EXTRAS.len()
    }

    fn extra(&self) -> Option<Extra> {
        Some(EXTRAS[self.cursor.at.checked_sub(self.modes.len())?])
    }

    fn daily(&self, cx: &Context) -> Option<Seed> {
        self.daily.then(|| daily_seed((cx.host.now)()))
    }

    fn table(&self, cx: &Context) -> Table {
        let overall = Table::overall(&self.mode_ref(cx).start(Seed(0), None));
        Table { seed: self.daily(cx), ..overall }
    }

    /// Shows the demo of whatever is selected now.
    fn follow_cursor(&mut self, cx: &mut Context) {
        self.idle = 0;
        self.cursor.scroll(self.lines());
        if self.extra().is_none() {
            self.game = self.cursor.at;
        }
        let mode_ref = self.mode_ref(cx);
        if self.demo.as_ref().is_none_or(|it| {
            !std::ptr::eq(it.run().mode_ref().mode, mode_ref.mode)
        }) {
            self.demo = Demo::of(cx.host.games, mode_ref);
        }
        cx.index.want_with_older(&self.table(cx));
    }

    fn choose(&mut self, cx: &mut Context) -> Next {
        Next::Open(match self.extra() {
            None => {
                let seed = self.daily(cx).unwrap_or_else(cx.host.fresh_seed);
                let start = self.mode_ref(cx).start(seed, None);
                let Ok(run) = Run::new(cx.host.games, start) else {
                    return Next::Stay;
                };
                Route::play(run)
            }
            Some(Extra::Seed) => {
                self.daily ^= true;
                return Next::Stay;
            }
            Some(Extra::Scores) => Route::Scores(self.table(cx)),
            Some(Extra::Runs) => Route::Runs,
            Some(Extra::Settings) => Route::Settings,
            Some(Extra::Quit) => return Next::Back,
        })
    }

    /// Each mode's tab. They are under the preview if they fit there, and if
    /// they do not even fit the strip, they slide to show the chosen one.
    fn tabs(&self, cx: &Context) -> Vec<Rect> {
        let modes = self.mode_ref(cx).game.offered().into_iter();
        let widths =
            Vec::from_iter(modes.map(|it| widgets::QUIET.width(it.id) + 8));
        let all: i32 = widths.iter().sum();
        let chosen: i32 = widths[..self.modes[self.game]].iter().sum();
        let last_start = TABS.right() - all;
        let mut x = match all <= TABS.w {
            true => last_start.min(PREVIEW.x + 80 - all / 2),
            false => (TABS.centre().x - 24 - chosen).clamp(last_start, TABS.x),
        };
        let tab = |w| {
            x += w;
            Rect { x: x - w, w: w - 1, ..TABS }
        };
        widths.into_iter().map(tab).collect()
    }

    fn draw_tabs(&self, cx: &Context, canvas: &mut Canvas) {
        let ModeRef { game, mode } = self.mode_ref(cx);
        for (tab, it) in self.tabs(cx).into_iter().zip(game.offered()) {
            let (strip, chosen) = (&mut canvas.clipped(TABS), it.id == mode.id);
            hud::bevel(strip, tab, if chosen { GOLD } else { NIGHT });
            let ink = if chosen { NIGHT.deep } else { GREY.light };
            strip.text(it.id, tab.corner().by(3, 2), Pen::new(ink));
            if tab.x < TABS.x {
                canvas.text("←", TABS.corner().by(-8, 2), Pen::new(GOLD.base));
            } else if tab.right() > TABS.right() {
                let at = TABS.corner().by(TABS.w + 2, 2);
                canvas.text("→", at, Pen::new(GOLD.base));
            }
        }
    }

    fn draw_list(&self, cx: &Context, canvas: &mut Canvas) {
        let seed = self
            .daily(cx)
            .map_or("Seed: random".into(), |it| format!("Daily: {it}"));
        let extras = [&*seed, "High scores", "Your runs", "Settings", "Quit"];
        let (games, shown) =
            (cx.host.games.0, self.cursor.visible(self.lines()));
        for n in shown.clone() {
            let (at, pen) = self.cursor.plate(canvas, n);
            match games.get(n).map(|game| game.title.to_uppercase()) {
                Some(title) => canvas.text(&title, at, pen.inked(GOLD.light)),
                None => canvas.text(extras[n - games.len()], at, pen),
            }
        }
        if self.lines() > LINES {
            let bar = LIST.part(LIST.w + 2, 0, 3, LIST.h - 1);
            let [top, bottom] = [shown.start, shown.end]
                .map(|n| bar.h * n as i32 / self.lines() as i32);
            canvas.rect(bar, NIGHT.base);
            canvas.rect(bar.part(0, top, bar.w, bottom - top), GOLD.dark);
        }
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let mode = self.mode_ref(cx).mode;
        let about = match self.extra() {
            None => mode.blurb,
            Some(Extra::Seed) => {
                "On the daily seed, everyone races the same run."
            }
            Some(Extra::Scores) => {
                "Each score is a verified replay, to watch or race."
            }
            Some(Extra::Runs) => {
                "Every run is kept. Watch, race or resume any of them."
            }
            Some(Extra::Settings) => {
                "Your name, the sound, the window and the keys."
            }
            Some(Extra::Quit) => "Until next time.",
        };
        widgets::line(canvas, about, 198, WHITE);
        let when = if self.daily { "today" } else { "so far" };
        let best = match cx.index.table(&self.table(cx)) {
            None => "Reading the runs...".into(),
            Some([]) if cx.index.older_best(&self.table(cx)).is_some() => {
                let key = cx.caps().letter('h').unwrap_or("High scores".into());
                format!("New rules, new table. {key} shows your old scores.")
            }
            Some([]) => format!("No score {when}. Set the first!"),
            Some([best, ..]) => {
                let result = best.result.iter().zip(mode.editions.last());
                let result = result.map(|(it, by)| it.achievement(by.ranking));
                let result = String::from_iter(result);
                format!("Best {when}: {result}  {}", best.player)
            }
        };
        if let Some(why) = cx.outbox.trouble() {
            let words =
                hud::fit(&format!("A run is not saved yet: {why}"), 312);
            widgets::line(canvas, &words, 210, RED.light);
        } else if self.extra().is_none_or(|it| it == Extra::Seed) {
            widgets::line(canvas, best.trim_end(), 210, GOLD.base);
        }
    }
}

impl Screen for Menu {
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next {
        let (count, mut next) = (self.lines(), Next::Stay);
        let sideways = press.sideways();
        let tab = self.tabs(cx).iter().position(|it| it.contains(cx.mouse));
        let modes = self.mode_ref(cx).game.modes.len() as i32;
        if press.key == Key::Tab
            || (sideways != 0 && self.extra() == Some(Extra::Seed))
        {
            self.daily ^= !press.repeat;
        } else if sideways != 0 {
            let mode = &mut self.modes[self.game];
            *mode = (*mode as i32 + sideways).rem_euclid(modes) as usize;
            cx.mixer.ring(&MOVE);
        } else if let Some(tab) = tab.filter(|_| press.key == Key::Click) {
            self.modes[self.game] = tab;
        } else if press.mnemonic() == Some('h') && press.button.is_none() {
            let table = self.table(cx);
            let is_new = cx.index.table(&table).is_some_and(<[_]>::is_empty)
                && cx.index.older_best(&table).is_some();
            let older = table.older().filter(|_| is_new);
            next = Next::Open(Route::Scores(older.unwrap_or(table)));
        } else if press.escapes() {
            // The first press shows what a second would do.
            let on_quit =
                std::mem::replace(&mut self.cursor.at, count - 1) == count - 1;
            next = if on_quit { Next::Back } else { Next::Stay };
        } else if self.cursor.steer(press, count, cx).is_some() {
            next = self.choose(cx);
        }
        self.follow_cursor(cx);
        next
    }

    fn mouse(&mut self, cx: &mut Context) {
        self.cursor.hover(self.cursor.visible(self.lines()), cx);
        self.follow_cursor(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        (self.ticks, self.idle) = (self.ticks + 1, (self.idle + 1) % PATIENCE);
        self.demo.iter_mut().for_each(Demo::tick);
        cx.index.want_with_older(&self.table(cx));
        match self.idle {
            0 => Next::Open(Route::Attract(self.game)),
            _ => Next::Stay,
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn is_home(&self) -> bool {
        true
    }

    fn plays_theme(&self) -> bool {
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let keys = [
            ("↑ ↓", "game"),
            ("← →", "mode"),
            ("Enter", if self.extra().is_some() { "choose" } else { "play" }),
            ("Tab", "daily"),
            ("H", "scores"),
        ];
        widgets::page(canvas, "", &keys);
        draw_marquee(canvas, self.ticks);
        self.draw_list(cx, canvas);
        self.draw_tabs(cx, canvas);
        if let Some(demo) = &self.demo {
            let caps = cx.caps().for_panels();
            widgets::preview(canvas, demo.run(), PREVIEW, &caps);
        }
        self.draw_details(cx, canvas);
    }
}
