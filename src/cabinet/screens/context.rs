//! The parts of the cabinet that outlive a screen. A screen hands on only the
//! part that is needed.

use crate::cabinet::feedback::Feedback;
use crate::cabinet::host::{Host, LevelFile, Request};
use crate::cabinet::input::{Caps, Hands};
use crate::cabinet::runs::{Library, Table};
use crate::cabinet::settings::{Preferences, Settings};
use crate::engine::game::{Headline, ModeRef, Scene};
use crate::engine::raster::Canvas;
use crate::engine::replay::{Header, Start};
use crate::engine::session::message::file_stem;
use crate::engine::session::{ReplaySource, Run, RunWriter};
use crate::engine::sim::{Point, Seed};

/// What was last played.
pub struct Recent {
    /// The seed, or before any game the daily one.
    pub seed: Seed,
    /// The mode, until the menu has selected it.
    pub mode: Option<ModeRef>,
    /// A seed that the host has chosen, until the menu has taken it up.
    pub chosen_seed: Option<Seed>,
    /// The file that its levels came from, if the host can read that again.
    pub level_file: Option<LevelFile>,
}

/// Those parts.
pub struct Context {
    pub host: Host,
    pub hands: Hands,
    pub preferences: Preferences,
    pub feedback: Feedback,
    pub library: Library,
    pub recent: Recent,
}

impl Context {
    /// Reads the settings, and starts reading the runs. The first run will be
    /// saved in `chosen_place`, if there is one.
    pub fn new(host: Host, chosen_place: Option<Box<dyn RunWriter>>) -> Self {
        Self {
            hands: Hands::new(),
            preferences: Preferences::new(host.storage.clone()),
            feedback: Feedback::default(),
            library: Library::new(host.clone(), chosen_place),
            recent: Recent {
                seed: host.today().seed(),
                mode: None,
                chosen_seed: None,
                level_file: None,
            },
            host,
        }
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        self.preferences.get()
    }

    /// Takes in the settings and the runs that another window has stored.
    pub fn reread(&mut self) {
        self.preferences.reread();
        self.library.index.refresh();
    }

    /// The table of the player's own runs in the mode and the edition of `start`.
    pub fn own_table(&self, start: &Start) -> Table {
        Table::overall(start).by(self.preferences.names())
    }

    /// Has the message for a run made, and then handed to the host.
    pub fn share(&mut self, run: ReplaySource) {
        let first = self.settings().player.as_deref();
        let signed = first.and_then(|name| self.library.signed(&run, name));
        let run = signed.unwrap_or(run);
        let chosen = || self.settings().page_url.clone();
        self.library.compose(run, self.library.address.clone().or_else(chosen));
    }

    /// Asks the host to save a page of the run that is shown.
    pub fn save_page(&mut self, header: &Header) {
        self.feedback.requests.push(Request::SavePage(file_stem(header)));
    }

    /// The names of the keys as they are bound now.
    pub fn caps(&self) -> Caps<'_> {
        self.hands.caps(&self.settings().keymap)
    }

    /// Where the mouse points in a game.
    pub fn pointer(&self) -> Point {
        self.settings().sensitivity.scale(self.hands.mouse)
    }

    /// Paints a run as this player has it set up.
    pub fn draw(&self, run: &Run, since_end: Option<u32>, canvas: &mut Canvas) {
        self.draw_under(None, run, since_end, canvas);
    }

    /// The same, with another `headline` on its end screen than its own.
    pub fn draw_under(
        &self,
        headline: Option<Headline>,
        run: &Run,
        since_end: Option<u32>,
        canvas: &mut Canvas,
    ) {
        let caps = &self.caps().for_panels();
        let usual = run.scene(self.preferences.motion());
        run.draw_in(&Scene { caps, since_end, headline, ..usual }, canvas);
    }
}
