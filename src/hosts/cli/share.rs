//! `encore share`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::runs;
use crate::cabinet::host::Storage;
use crate::cabinet::settings::Settings;
use crate::engine::game::Registry;
use crate::engine::replay::code;
use crate::engine::session::Checking;
use crate::engine::session::job::at_once;
use crate::engine::session::message::{CHAT_ROOM, Message};
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;
use crate::hosts::system::files::shown;

/// Print a run as a code: one line that serves wherever a replay does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore share a.replay
  encore share a.replay --message")]
pub struct Args {
    /// A replay, a tape or a code
    file: PathBuf,
    /// Print a message for a chat: a line for people, then the code or a link
    #[arg(long)]
    message: bool,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        if self.message {
            return self.print_message(games);
        }
        let mut playback = runs::play(games, &self.file, Checking::On)?;
        let run = playback.as_whole();
        runs::insist_on_sync(shown(&self.file), &playback)?;
        Ok(console::say(code::print(&run).with_context(|| shown(&self.file))?)?)
    }

    fn print_message(&self, games: Registry) -> Result<()> {
        let (source, folder) =
            (runs::source(&self.file)?, DataFolder::of_user(games));
        let mut playback = source
            .play(games, Checking::On)
            .with_context(|| shown(&self.file))?;
        playback.finish();
        runs::insist_on_sync(shown(&self.file), &playback)?;
        let settings =
            Settings::load(&folder).with_context(|| folder.settings_place())?;
        let message = at_once(Message::of(games, source, settings.page_url))?;
        let code = message
            .code
            .as_ref()
            .ok_or(code::TooLong)
            .with_context(|| shown(&self.file))?;
        if message.file.is_some() {
            let length = message.text().chars().count();
            console::warn(format!(
                "it has {length} characters, and a chat may take only {CHAT_ROOM}: send it as a file"
            ));
        }
        console::say(&message.line)?;
        Ok(console::say(code)?)
    }
}
