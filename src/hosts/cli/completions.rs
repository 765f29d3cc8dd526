//! `encore completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::{Shell, generate};

/// Print a script that completes these commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(encore completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self, mut command: Command) -> Result<()> {
        // The generator would panic on a closed pipe.
        let mut script = Vec::new();
        let name = command.get_name().to_owned();
        generate(self.shell, &mut command, name, &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
