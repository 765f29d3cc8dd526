//! `encore page`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::options::{self, Force};
use crate::engine::game::Registry;
use crate::hosts::export::{PAGE, build_module, page_with};
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;
use crate::hosts::system::output::{Destination, Existing};

/// Make the page: one HTML file that plays in any browser, on phones too
#[derive(clap::Args)]
#[command(after_help = "\
A game of your own is compiled for this, so run it as `cargo run -- page`. It needs
`rustup target add wasm32-unknown-unknown`, and installs wasm-bindgen in `target`.

Example:
  encore page --out play.html")]
pub struct Args {
    /// The file to write [default: in the data folder, where exports look for it]
    #[arg(long, value_name = "FILE")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        self.force.warn_without("--out", self.out.as_deref());
        let out =
            self.out.map(|it| self.force.destination(&it, [])).transpose()?;
        out.iter().try_for_each(Destination::probe)?;
        let page = match games.is_encore() {
            true => PAGE.into(),
            false => page_with(games, &build_module()?)?,
        };
        let path = DataFolder::of_user(games).page_file();
        let kept = Destination { path, existing: Existing::Replace };
        if !games.is_encore() || out.is_none() {
            let folder = kept.path.parent().unwrap_or(&kept.path);
            fs::create_dir_all(folder).with_context(|| kept.failure())?;
            kept.write(page.as_bytes())?;
        }
        out.iter().try_for_each(|out| out.write(page.as_bytes()))?;
        Ok(console::say(format!(
            "Saved {}",
            out.unwrap_or(kept).path.display()
        ))?)
    }
}
