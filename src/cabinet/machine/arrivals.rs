//! Taking the player to a link or a file that has come from outside.

use super::Cabinet;
use super::opening::{self, Opening};
use crate::cabinet::screens::{Next, Route};
use crate::engine::session::ReplaySource;

impl Cabinet {
    /// Reads what a `link` has after its `#`, or else some files. The error is a
    /// sentence.
    pub fn read(
        &self,
        link: &str,
        files: &[ReplaySource],
    ) -> Result<Opening, String> {
        opening::open(&self.cx.host, link, files)
    }

    /// Leaves all but the menu, goes where that leads, and keeps its runs.
    pub fn go_to(&mut self, opening: Opening) {
        let route = self.keep_runs_of(opening);
        self.open(route);
    }

    /// Opens a file over whatever is showing.
    pub(super) fn open_dropped(&mut self, file: ReplaySource) {
        self.interrupt();
        match self.read("", &[file]) {
            Ok(opening) => {
                let route = self.keep_runs_of(opening);
                self.turn(|_, _| Next::Open(route));
            }
            Err(why) => self.cx.feedback.tell(why),
        }
    }

    fn keep_runs_of(&mut self, opening: Opening) -> Route {
        let Opening { route, received, shown } = opening;
        if !received.is_empty() {
            self.cx.library.receive(
                received,
                shown,
                self.cx.preferences.names(),
            );
        }
        route
    }
}
