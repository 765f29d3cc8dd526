//! `encore backup`.

use std::path::PathBuf;

use anyhow::{Error, Result};

use super::options::{self, Force};
use super::start;
use crate::cabinet::runs::back_up;
use crate::engine::game::Registry;
use crate::engine::session::job::at_once;

/// Put all your runs and settings in one zip, which `import` and the page read
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore backup --out backup.zip")]
pub struct Args {
    /// The zip file to write
    #[arg(long, value_name = "FILE.zip", allow_hyphen_values = true)]
    #[arg(value_parser = options::path())]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let destination = self.force.destination(&self.out, [])?;
        destination.probe()?;
        let backup =
            at_once(back_up(start::host(games))).map_err(Error::msg)?;
        destination.write_durably(&backup.bytes)
    }
}
