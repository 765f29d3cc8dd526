//! The cabinet as its host sees it: a stack of screens, and a clock.

mod arrivals;
mod clock;
mod controls;
mod errands;
mod opening;
mod outline;
mod outside;
mod sheet;

use std::time::Duration;

use crate::cabinet::host::{Host, Request};
use crate::cabinet::input::Key;
use crate::cabinet::screens::{
    AnyScreen, Context, GameInput, Next, Route, Viewer, open_screen,
};
use crate::cabinet::ui::{Answer, Description, Legend, Panel, widgets};
use crate::engine::art::palette::ICE;
use crate::engine::raster::Canvas;
use crate::engine::session::RunWriter;
use crate::engine::sim::Seed;
use clock::{Clock, Due};
#[cfg(target_family = "wasm")]
pub use opening::Opening;
pub use opening::game_of_link;

use sheet::Sheet;

/// How long [`Cabinet::advance`] goes on with long work: a quarter of a frame.
const WORK: Duration = Duration::from_millis(4);
/// How long it leaves between two tries to save what could not be.
const RETRY: Duration = Duration::from_secs(2);
/// How long it leaves between two turns of a screen's idle work.
const IDLE: Duration = Duration::from_millis(150);

/// The whole arcade machine.
pub struct Cabinet {
    cx: Context,
    screens: Vec<Box<dyn AnyScreen>>,
    /// Whether the first of those is the menu.
    has_menu: bool,
    /// The list of all actions, while it is open. The screen under it waits.
    sheet: Option<Sheet>,
    clock: Clock,
    /// When to try again to save what could not be.
    retry_at: Option<Duration>,
    /// When the top screen's idle work is due, if it has any.
    idle_at: Duration,
    /// Whether the player has turned to something else, and pressed no key since.
    is_away: bool,
    /// Whether the mouse has hold of the top screen's slider.
    is_sliding: bool,
    /// The key that was last pressed in an open field. Only that one may repeat
    /// there, since any other has been held since before it opened.
    typing_key: Option<Key>,
    /// Whether it has looked for a run that was interrupted before it started.
    has_looked_back: bool,
}

impl Cabinet {
    /// Switches the cabinet on. The first run is saved through `record`. A
    /// replay that is opened past its start waits there.
    pub fn new(
        host: Host,
        first: Route,
        record: Option<Box<dyn RunWriter>>,
    ) -> Self {
        Self::for_player(None, host, first, record)
    }

    /// The same for a player who is named, and not the one who played last.
    pub fn for_player(
        player: Option<&str>,
        host: Host,
        first: Route,
        record: Option<Box<dyn RunWriter>>,
    ) -> Self {
        let mut cx = Context::new(host, record);
        if let Some(name) = player {
            cx.preferences.play_as(name);
        }
        if let Some(why) = cx.preferences.trouble() {
            let place = cx.host.storage.settings_place();
            let said = format!("{place}: {why}; using the defaults");
            cx.feedback.requests.push(Request::Warn(said));
            cx.feedback
                .tell(format!("Using the defaults: settings.toml, {why}"));
        }
        if cx.settings().fullscreen {
            cx.feedback.requests.push(Request::Fullscreen(true));
        }
        let has_menu = matches!(first, Route::Menu);
        let first = match first {
            Route::Watch(timeline, ghosts) => {
                Box::new(Viewer::new(*timeline, ghosts).for_command())
            }
            Route::Study(timeline, ghosts, tick) => Box::new(
                Viewer::new(*timeline, ghosts).paused_at(tick).for_command(),
            ),
            route => open_screen(route, &mut cx),
        };
        Self {
            cx,
            screens: vec![first],
            has_menu,
            sheet: None,
            clock: Clock::default(),
            retry_at: None,
            idle_at: Duration::ZERO,
            is_away: false,
            is_sliding: false,
            typing_key: None,
            has_looked_back: false,
        }
    }

    /// Has the menu start its games on this seed.
    pub fn choose_seed(&mut self, seed: Seed) {
        self.cx.recent.chosen_seed = Some(seed);
    }

    /// Does some of any long work, and plays the ticks that are due. `clock`
    /// tells the time, from any moment. Tells whether the picture may have
    /// changed.
    pub fn advance(&mut self, clock: impl Fn() -> Duration) -> bool {
        let begun = clock();
        let mut has_changed = false;
        if self.idle_at <= begun && self.screen_panel().has_idle_work {
            self.turn(|screen, cx| screen.answer(Answer::Idle, cx));
            has_changed = !self.screen_panel().has_idle_work;
            self.idle_at = begun + IDLE;
        }
        let had_work = self.has_work();
        while self.work() && clock() < begun + WORK {}
        let has_finished = had_work && !self.has_work();
        let due = self.clock.due(clock());
        match due {
            Due::Ticks(ticks) => (0..ticks).for_each(|_| self.tick()),
            Due::Stall => self.interrupt(),
        }
        let has_retried = self.retry_saving(begun);
        if self.is_still() {
            self.clock.rest();
        }
        due != Due::Ticks(0) || has_finished || has_retried || has_changed
    }

    /// When to call [`advance`](Self::advance) next, if no signal comes first.
    pub fn wake_at(&self) -> Option<Duration> {
        let work = self.has_work().then_some(Duration::ZERO);
        let idle = self.screen_panel().has_idle_work.then_some(self.idle_at);
        [work, self.clock.next(), self.retry_at, idle]
            .into_iter()
            .flatten()
            .min()
    }

    /// Paints the screen.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(screen) = self.screens.last() {
            screen.draw(&self.cx, canvas);
        }
        let panel = self.panel();
        if self.cx.hands.is_touch() {
            // The page shows all that would be drawn over it.
            return;
        } else if let Some(sheet) = &self.sheet {
            sheet.draw(canvas, self.cx.caps());
        } else if let Some(field) = &panel.field {
            field.draw(canvas);
        }
        Legend::of(&panel, self.cx.caps()).draw(canvas, self.cx.hands.mouse);
        if let Some((text, _)) = &self.cx.feedback.toast {
            widgets::notice(canvas, text, 2, ICE);
        }
    }

    /// All that can be done now.
    pub fn panel(&self) -> Panel {
        match &self.sheet {
            Some(sheet) => sheet.describe().panel(),
            None => self.screen_panel(),
        }
    }

    /// The sound that it has made since the last call.
    pub fn sound(&mut self) -> Vec<i16> {
        self.cx.feedback.mixer.take()
    }

    /// What it has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        let mut requests = std::mem::take(&mut self.cx.library.reports);
        requests.append(&mut self.cx.feedback.requests);
        requests
    }

    /// Whether it has long work to do, such as ranking the runs.
    pub fn has_work(&self) -> bool {
        self.screen_has_work()
            || self.cx.library.has_errands()
            || self.cx.library.has_work()
    }

    /// Switches off, ending any recording properly.
    pub fn close(&mut self) {
        self.cx.library.is_closing = true;
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.cx);
        }
        self.cx.library.close();
        let preferences = &mut self.cx.preferences;
        if preferences.is_unsaved() {
            preferences.save();
        }
        if let Some(why) =
            preferences.trouble().filter(|_| preferences.is_unsaved())
        {
            let said =
                format!("the settings are not saved: settings.toml, {why}");
            self.cx.feedback.requests.push(Request::Fail(said));
        }
    }

    /// The top screen's panel, whether or not the sheet is over it.
    fn screen_panel(&self) -> Panel {
        match self.screens.last() {
            Some(screen) => screen.panel(&self.cx),
            None => Description::<()>::new("").panel(),
        }
    }

    fn screen_has_work(&self) -> bool {
        let screen = self.screens.last().filter(|_| self.sheet.is_none());
        screen.is_some_and(|screen| screen.has_work(&self.cx))
    }

    /// Does a slice of long work, the screen's first. Tells whether there was
    /// any.
    fn work(&mut self) -> bool {
        if self.screen_has_work() {
            self.turn(|screen, cx| screen.work(cx));
        } else if self.cx.library.has_work() {
            self.work_in_library();
        } else if self.cx.library.has_errands() {
            self.run_errand();
        } else {
            return false;
        }
        true
    }

    /// Once the runs have first been read, a player who has not started at the
    /// menu is told of one that was interrupted.
    fn work_in_library(&mut self) {
        let Context { library, preferences, feedback, host, .. } = &mut self.cx;
        library.work();
        if !self.has_looked_back
            && host.storage.is_loaded()
            && !library.index.is_busy()
        {
            self.has_looked_back = true;
            let is_at_menu = self.has_menu && self.screens.len() == 1;
            if !is_at_menu
                && library.interrupted(&preferences.names()).is_some()
            {
                feedback.tell(
                    "A run was interrupted. You can continue it from the menu.",
                );
            }
        }
    }

    fn tick(&mut self) {
        self.cx.feedback.toast.take_if(|(_, timer)| timer.tick());
        self.cx.feedback.ticks += 1;
        self.poll_library();
        if self.sheet.is_none() {
            self.turn(|screen, cx| screen.tick(cx));
        }
        if self.plays_theme() {
            self.cx.feedback.mixer.play_theme();
        }
        self.cx.feedback.mixer.tick(self.cx.preferences.get());
    }

    fn poll_library(&mut self) {
        let library = &mut self.cx.library;
        let had_failed = library.outbox.trouble().is_some();
        library.poll();
        if had_failed && library.outbox.trouble().is_none() {
            self.cx.feedback.tell("The run is saved after all");
        }
    }

    /// Tries again to save what could not be, if that is due. Tells whether it was.
    fn retry_saving(&mut self, now: Duration) -> bool {
        let is_due = self.retry_at.take_if(|at| *at <= now).is_some();
        if is_due {
            self.cx.library.outbox.retry();
            self.poll_library();
            if self.cx.preferences.is_unsaved() {
                self.cx.preferences.save();
            }
        }
        let has_unsaved = self.cx.library.outbox.trouble().is_some()
            || self.cx.preferences.is_unsaved();
        self.retry_at =
            has_unsaved.then_some(self.retry_at.unwrap_or(now + RETRY));
        is_due
    }

    /// Whether nothing will change or sound until the player does something.
    fn is_still(&self) -> bool {
        let screen = self.screens.last().filter(|_| self.sheet.is_none());
        screen.is_none_or(|screen| screen.is_still())
            && !self.cx.library.outbox.is_saving()
            && self.cx.feedback.toast.is_none()
            && !self.cx.feedback.mixer.is_ringing()
            && !self.has_work()
            && !self.plays_theme()
    }

    fn plays_theme(&self) -> bool {
        !self.is_away
            && self.cx.feedback.mixer.has_music(self.cx.settings())
            && self.screen_panel().manner.has_theme
    }

    /// Tells every screen that the player is not looking.
    fn interrupt(&mut self) {
        for screen in &mut self.screens {
            screen.interrupt(&mut self.cx);
        }
    }

    /// Gives the top screen a turn, and goes where it says.
    fn turn(
        &mut self,
        act: impl FnOnce(&mut dyn AnyScreen, &mut Context) -> Next,
    ) {
        let Some(screen) = self.screens.last_mut() else { return };
        let next = act(&mut **screen, &mut self.cx);
        let below = self.screens.len() - 1;
        let (kept, route) = match next {
            Next::Stay => return,
            Next::Open(route) => (below + 1, Some(route)),
            Next::Swap(route) => (below, Some(route)),
            Next::Back => (below, None),
            Next::Home if self.has_menu => (1, None),
            Next::Home => (0, Some(Route::Menu)),
        };
        self.release_all();
        for mut screen in self.screens.split_off(kept).into_iter().rev() {
            screen.leave(&mut self.cx);
        }
        if kept == 0 {
            self.has_menu = matches!(route, Some(Route::Menu));
        }
        self.screens
            .extend(route.map(|route| open_screen(route, &mut self.cx)));
        self.sheet = None;
        // Time that passed on the last screen is not owed to this one.
        self.clock.rest();
        if self.screens.is_empty() {
            self.cx.feedback.requests.push(Request::Quit);
        }
    }

    /// Tells the top screen that nothing is held any more.
    fn release_all(&mut self) {
        let Some(screen) = self.screens.last_mut() else { return };
        for held in self.cx.hands.down.clone() {
            screen.steer(GameInput::Release(held.key), &mut self.cx);
        }
        if std::mem::take(&mut self.is_sliding) {
            screen.answer(Answer::LetGo, &mut self.cx);
        }
    }
}
