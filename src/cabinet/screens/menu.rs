//! The title and the menu.

use super::attract::Demo;
use super::marquee::draw_marquee;
use crate::cabinet::cursor::Cursor;
use crate::cabinet::mixer::MOVE;
use crate::cabinet::screen::{InputCapture, Next, Route, Screen, SeedOrigin};
use crate::cabinet::text_field::{Entered, TextField};
use crate::cabinet::{
    Context, Key, KeyPress, Platform, Table, daily_seed, medal_art, widgets,
};
use crate::game::{Medal, Mode, ModeRef};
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

/// The seed that games are started on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SeedChoice {
    Random,
    Daily,
    Typed(Seed),
}

/// The first screen.
pub struct Menu {
    cursor: Cursor,
    /// The game that was last selected, and each game's mode.
    game: usize,
    modes: Vec<usize>,
    seed: SeedChoice,
    /// The seed, while it is being typed.
    typing: Option<TextField>,
    demo: Option<Demo>,
    ticks: u32,
    idle: u32,
    /// Whether a finger has just come down on a game that was not selected.
    picking: bool,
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
            seed: SeedChoice::Random,
            typing: None,
            demo: None,
            ticks: 0,
            idle: 0,
            picking: false,
        };
        menu.follow_cursor(cx);
        menu
    }

    fn mode_ref(&self, cx: &Context) -> ModeRef {
        let game = cx.host.games.0[self.game];
        ModeRef { game, mode: game.offered()[self.modes[self.game]] }
    }

    fn lines(&self, cx: &Context) -> usize {
        // The last is Quit, and a page cannot close itself.
        self.modes.len() + EXTRAS.len()
            - usize::from(cx.platform != Platform::Desktop)
    }

    fn extra(&self) -> Option<Extra> {
        Some(EXTRAS[self.cursor.at.checked_sub(self.modes.len())?])
    }

    fn chosen_seed(&self, cx: &Context) -> Option<Seed> {
        match self.seed {
            SeedChoice::Random => None,
            SeedChoice::Daily => Some(daily_seed((cx.host.now)())),
            SeedChoice::Typed(seed) => Some(seed),
        }
    }

    /// The tables of the player's own runs in the selected game's modes.
    fn own_tables(&self, cx: &Context) -> Vec<Table> {
        let game = self.mode_ref(cx).game;
        let own =
            |mode| cx.own_table(&ModeRef { game, mode }.start(Seed(0), None));
        game.offered().into_iter().map(own).collect()
    }

    /// The best medal in each of those modes.
    fn medals(&self, cx: &Context) -> Vec<Option<Medal>> {
        self.own_tables(cx).iter().map(|it| cx.awards.best(it)).collect()
    }

    /// Asks for what is shown of the stored runs.
    fn want(&self, cx: &mut Context) {
        cx.index.want_with_older(&self.table(cx));
        self.own_tables(cx).iter().for_each(|it| cx.awards.want_best(it));
    }

    fn table(&self, cx: &Context) -> Table {
        let overall = Table::overall(&self.mode_ref(cx).start(Seed(0), None));
        Table { seed: self.chosen_seed(cx), ..overall }
    }

    /// Shows the demo of whatever is selected now.
    fn follow_cursor(&mut self, cx: &mut Context) {
        self.idle = 0;
        self.cursor.scroll(self.lines(cx));
        if self.extra().is_none() {
            self.game = self.cursor.at;
        }
        let mode_ref = self.mode_ref(cx);
        if self.demo.as_ref().is_none_or(|it| {
            !std::ptr::eq(it.run().mode_ref().mode, mode_ref.mode)
        }) {
            self.demo = Demo::of(cx.host.games, mode_ref);
        }
        self.want(cx);
    }

    fn choose(&mut self, cx: &mut Context) -> Next {
        Next::Open(match self.extra() {
            None => {
                let (seed, origin) = match self.chosen_seed(cx) {
                    Some(seed) => (seed, SeedOrigin::Chosen),
                    None => ((cx.host.fresh_seed)(), SeedOrigin::Fresh),
                };
                let start = self.mode_ref(cx).start(seed, None);
                let Ok(run) = Run::new(cx.host.games, start) else {
                    return Next::Stay;
                };
                Route::Play(run, origin, Vec::new())
            }
            Some(Extra::Seed) => {
                self.typing = Some(TextField::seed());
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
        let width = |(mode, medal): (&Mode, Option<Medal>)| {
            widgets::QUIET.width(mode.id) + 8 + medal.map_or(0, |_| 13)
        };
        let widths = Vec::from_iter(modes.zip(self.medals(cx)).map(width));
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
        let modes = game.offered().into_iter().zip(self.medals(cx));
        for (tab, (it, medal)) in self.tabs(cx).into_iter().zip(modes) {
            let (strip, chosen) = (&mut canvas.clipped(TABS), it.id == mode.id);
            hud::bevel(strip, tab, if chosen { GOLD } else { NIGHT });
            let ink = if chosen { NIGHT.deep } else { GREY.light };
            strip.text(it.id, tab.corner().by(3, 2), Pen::new(ink));
            if let Some(medal) = medal {
                let at = Point::new(tab.right() - 13, tab.y + 2);
                strip.disc(at.by(5, 3), 6, NIGHT.deep);
                medal_art::draw_small(strip, medal, at);
            }
            if tab.x < TABS.x {
                canvas.text("←", TABS.corner().by(-8, 2), Pen::new(GOLD.base));
            } else if tab.right() > TABS.right() {
                let at = TABS.corner().by(TABS.w + 2, 2);
                canvas.text("→", at, Pen::new(GOLD.base));
            }
        }
    }

    fn draw_list(&self, cx: &Context, canvas: &mut Canvas) {
        let seed = match (self.seed, self.chosen_seed(cx)) {
            (_, None) => "Seed: random".into(),
            (SeedChoice::Daily, Some(seed)) => format!("Daily: {seed}"),
            (_, Some(seed)) => hud::fit(&format!("Seed: {seed}"), LIST.w - 13),
        };
        let extras = [&*seed, "High scores", "Your runs", "Settings", "Quit"];
        let (games, shown) =
            (cx.host.games.0, self.cursor.visible(self.lines(cx)));
        for n in shown.clone() {
            let (at, pen) = self.cursor.plate(canvas, n);
            match games.get(n).map(|game| game.title.to_uppercase()) {
                Some(title) => canvas.text(&title, at, pen.inked(GOLD.light)),
                None => canvas.text(extras[n - games.len()], at, pen),
            }
        }
        if self.lines(cx) > LINES {
            let bar = LIST.part(LIST.w + 2, 0, 3, LIST.h - 1);
            let [top, bottom] = [shown.start, shown.end]
                .map(|n| bar.h * n as i32 / self.lines(cx) as i32);
            canvas.rect(bar, NIGHT.base);
            canvas.rect(bar.part(0, top, bar.w, bottom - top), GOLD.dark);
        }
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let mode = self.mode_ref(cx).mode;
        let about = match self.extra() {
            None => mode.blurb,
            Some(Extra::Seed) => {
                "One seed is one run for all. Type one, or take the daily."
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
        let when = match self.seed {
            SeedChoice::Random => "so far",
            SeedChoice::Daily => "today",
            SeedChoice::Typed(_) => "on this seed",
        };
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
        let (count, mut next) = (self.lines(cx), Next::Stay);
        let sideways = press.sideways();
        let tab = self.tabs(cx).iter().position(|it| it.contains(cx.mouse));
        let modes = self.mode_ref(cx).game.modes.len() as i32;
        if let Some(field) = &mut self.typing {
            let entered = field.press(press);
            if entered == Some(Entered::Done) {
                self.seed = field
                    .as_seed()
                    .map_or(SeedChoice::Random, SeedChoice::Typed);
            }
            self.typing.take_if(|_| entered.is_some());
        } else if let Some(field) = TextField::seed_from(press) {
            self.typing = Some(field);
        } else if press.key == Key::Tab
            || (sideways != 0 && self.extra() == Some(Extra::Seed))
        {
            self.seed = match self.seed {
                same if press.repeat => same,
                SeedChoice::Random | SeedChoice::Typed(_) => SeedChoice::Daily,
                SeedChoice::Daily => SeedChoice::Random,
            };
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
        } else if std::mem::take(&mut self.picking) && press.key == Key::Click {
            // A finger cannot hover, so its first tap shows a game and its modes.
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
        let before = self.cursor.at;
        self.cursor.hover(self.cursor.visible(self.lines(cx)), cx);
        self.picking = cx.platform == Platform::Touch
            && self.cursor.at != before
            && self.extra().is_none();
        self.follow_cursor(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        (self.ticks, self.idle) = (self.ticks + 1, (self.idle + 1) % PATIENCE);
        self.demo.iter_mut().for_each(Demo::tick);
        self.want(cx);
        match self.idle {
            0 if self.typing.is_none() => Next::Open(Route::Attract(self.game)),
            _ => Next::Stay,
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn capture(&self) -> InputCapture {
        self.typing
            .as_ref()
            .map_or(InputCapture::Usual, |_| InputCapture::Typing)
    }

    fn is_home(&self) -> bool {
        true
    }

    fn plays_theme(&self) -> bool {
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (tab, scores) = (cx.caps().tab(), cx.caps().letter('h'));
        let keys = widgets::present(&[
            (Some("↑ ↓"), "game"),
            (Some("← →"), "mode"),
            (
                Some("Enter"),
                if self.extra().is_some() { "choose" } else { "play" },
            ),
            (tab.as_deref(), "daily"),
            (scores.as_deref(), "scores"),
        ]);
        widgets::page(canvas, "", &keys);
        draw_marquee(canvas, self.ticks);
        self.draw_list(cx, canvas);
        self.draw_tabs(cx, canvas);
        if let Some(demo) = &self.demo {
            let caps = cx.caps().for_panels();
            widgets::preview(canvas, demo.run(), PREVIEW, &caps);
        }
        match &self.typing {
            Some(field) => field.draw_asking(canvas, "Play on seed"),
            None => self.draw_details(cx, canvas),
        }
    }
}
