//! The options that several subcommands take, and how they fail.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::engine::game::Detail;
use crate::engine::session::Checking;
use crate::engine::sim::Time;
use crate::hosts::system::console;
use crate::hosts::system::output::{Destination, Existing};

/// A command line that is wrong in a way that the parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub String);

/// A failure that the output has explained already.
#[derive(Debug, thiserror::Error)]
#[error("failed")]
pub struct Reported;

#[derive(clap::Args)]
pub struct Force {
    /// Replace what is at the output path
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Warns if it is given without the `option` that names the output.
    pub fn warn_without(&self, option: &str, path: Option<&Path>) {
        let unused = self.force && path.is_none();
        warn_unused("--force", unused, &format!("without {option}"));
    }

    /// The place to write `path`, which must be none of `inputs`.
    pub fn destination<'a>(
        &self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Destination> {
        ensure!(
            path != "-",
            Misuse(
                "the output cannot be -, since nothing is written to standard \
                 output; name a file"
                    .into()
            )
        );
        let existing =
            if self.force { Existing::Replace } else { Existing::Keep };
        let inputs = inputs.into_iter().map(PathBuf::as_path);
        Destination { path: path.into(), existing }.sparing(inputs)
    }
}

#[derive(clap::Args)]
pub struct Record {
    /// Record the run to this file
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    #[arg(value_parser = path())]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Record {
    /// The place to record to, if one was named. It must be none of `inputs`.
    pub fn destination<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Option<Destination>> {
        self.force.warn_without("--record", self.record.as_deref());
        self.record
            .as_ref()
            .map(|path| self.force.destination(path, inputs))
            .transpose()
    }
}

#[derive(clap::Args)]
pub struct Unchecked {
    /// Play on even if the run is out of sync
    #[arg(long)]
    unchecked: bool,
}

impl Unchecked {
    /// Whether to check.
    pub fn checking(&self) -> Checking {
        if self.unchecked { Checking::Off } else { Checking::On }
    }
}

#[derive(clap::Args)]
pub struct Lean {
    /// Leave out `state.internal` and `fingerprint`
    #[arg(long)]
    lean: bool,
}

impl Lean {
    /// How much each line tells.
    pub fn detail(&self) -> Detail {
        if self.lean { Detail::Lean } else { Detail::Full }
    }
}

#[derive(clap::Args)]
pub struct Range {
    /// The first tick, or a time such as 1:30.25
    #[arg(long, value_name = "T")]
    from: Option<Time>,
    /// The last tick, or a time [default: the end]
    #[arg(long, value_name = "T")]
    to: Option<Time>,
}

impl Range {
    /// Its two ends.
    pub fn ends(&self) -> Result<(Option<u32>, Option<u32>), Misuse> {
        match (self.from.map(|t| t.0), self.to.map(|t| t.0)) {
            (Some(from), Some(to)) if from > to => {
                Err(Misuse(format!("--from {from} comes after --to {to}")))
            }
            ends => Ok(ends),
        }
    }
}

/// Warns of an option that was given, and has no effect.
pub fn warn_unused(option: &str, unused: bool, when: &str) {
    if unused {
        console::warn(format!("{option} has no effect {when}"));
    }
}

/// Reads an option's path. It may start with one dash; with two it is more
/// likely the next option, after a path that was forgotten.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        match path.to_string_lossy().starts_with("--") {
            true => {
                Err("give a path; one that starts with -- is written ./--NAME")
            }
            false => Ok(path),
        }
    })
}
