//! What is done after a game has panicked.

use std::process::ExitCode;

use super::start;
use crate::engine::game::Registry;
use crate::engine::session::BlackBox;
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;

/// What Rust exits with after a panic.
const PANICKED: u8 = 101;

/// Saves the run that was being played, if there was one, and says where.
pub fn keep_the_run(games: Registry) -> ExitCode {
    if let Some(run) = BlackBox::recover() {
        let name = start::host(games).file_name(run.start());
        let (tick, tape) = (run.ticks(), run.tape());
        match DataFolder::of_user(games).save_panic(&name, &tape) {
            Ok(path) => console::complain(format!(
                "the game panicked at tick {tick}. The run up to there is kept, \
                 so that you can see it happen again: --replay {}",
                path.display()
            )),
            Err(why) => {
                console::complain(format!(
                    "the game panicked at tick {tick}, and the run cannot be \
                     saved ({why}). Its tape follows."
                ));
                tape.lines().for_each(|line| _ = console::say(line));
            }
        }
    }
    ExitCode::from(PANICKED)
}
