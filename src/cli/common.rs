//! What several subcommands take and do.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::console;
use crate::files::{code_in, replay_file, shown};
use crate::game::Detail;
use crate::games::GAMES;
use crate::output::{Destination, Existing};
use crate::replay::{Fault, LARGEST_FILE, TickReader};
use crate::session::{
    Checking, Ghost, MOST_GHOSTS, Playback, ReplaySource, Run, Stop, Timeline,
};
use crate::sim::Time;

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
    /// The place to write `path`, which must be none of `inputs`.
    pub fn destination<'a>(
        &self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Destination> {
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
        warn_unused(
            "--force",
            self.force.force && self.record.is_none(),
            "without --record",
        );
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

/// Opens a replay or a tape; `-` is standard input.
pub fn open(path: &Path) -> Result<TickReader<'static>> {
    let reader = match path.to_str() {
        Some("-") => TickReader::read(GAMES, io::stdin()),
        _ => replay_file(path).read(GAMES),
    };
    reader.with_context(|| shown(path))
}

/// Opens a replay or a tape at its tick 0.
pub fn play(path: &Path, checking: Checking) -> Result<Playback<'static>> {
    Playback::new(GAMES, open(path)?, checking).with_context(|| shown(path))
}

/// A replay or a tape that can be read again, even if it comes down a pipe.
pub fn source(path: &Path) -> Result<ReplaySource> {
    let slurp = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        Ok(ReplaySource::memory(bytes))
    };
    let source = match path.to_str() {
        Some("-") => slurp(&mut io::stdin()),
        _ if path.is_file() || code_in(path).is_some() => Ok(replay_file(path)),
        _ => File::open(path).and_then(|mut file| slurp(&mut file)),
    };
    source.map_err(Fault::from).with_context(|| shown(path))
}

/// Opens a replay or a tape for seeking.
pub fn timeline(path: &Path, checking: Checking) -> Result<Timeline> {
    Timeline::open(GAMES, source(path)?, checking).with_context(|| shown(path))
}

/// Opens a run to go on from, at a tick that it must have. Past the tick, it is
/// indexed and checked as far as `needed`.
pub fn run_at(path: &Path, tick: u32, needed: u32) -> Result<Timeline> {
    let mut timeline = timeline(path, Checking::On)?;
    timeline.seek(tick);
    timeline.index_to(needed);
    let (name, last) = (shown(path), timeline.ticks());
    insist_on_sync_at(path, last, timeline.stop())?;
    ensure!(tick <= last, "{name}: there is no tick {tick}: it ends at {last}");
    Ok(timeline)
}

/// Opens the ghosts for `run`, or else for the first one's start. One with no player is named after its file, if
/// there are several to tell apart.
pub fn ghosts(
    paths: &[PathBuf],
    run: Option<&Run>,
    checking: Checking,
) -> Result<Vec<Ghost>> {
    if paths.len() > MOST_GHOSTS {
        let given = paths.len();
        bail!(Misuse(format!(
            "--ghost is given {given} times; the limit is {MOST_GHOSTS}"
        )));
    }
    let mut run = run.cloned();
    let open = |path: &PathBuf| {
        let timeline = timeline(path, checking)?;
        let run = run.get_or_insert_with(|| timeline.first());
        let mut ghost =
            Ghost::of(run, timeline).with_context(|| shown(path))?;
        if paths.len() > 1
            && code_in(path).is_none()
            && ghost.timeline().header().player().is_none()
        {
            ghost.name =
                path.file_stem().unwrap_or_default().display().to_string();
        }
        Ok(ghost)
    };
    paths.iter().map(open).collect()
}

/// Tells how a playback ended: with a warning if its good part was used, and
/// an error if it went out of sync.
pub fn conclude(path: &Path, playback: &Playback) -> Result<()> {
    conclude_at(path, playback.run().tick(), playback.stop())
}

/// The same, for a command that has no `--unchecked`.
pub fn insist_on_sync(path: &Path, playback: &Playback) -> Result<()> {
    insist_on_sync_at(path, playback.run().tick(), playback.stop())
}

fn insist_on_sync_at(
    path: &Path,
    ticks: u32,
    stop: Option<&Stop>,
) -> Result<()> {
    match stop {
        Some(stop @ Stop::Desync(_)) => bail!("{}: {stop}", shown(path)),
        _ => conclude_at(path, ticks, stop),
    }
}

/// The same for any run that has got to `ticks`, and may have stopped there.
pub fn conclude_at(path: &Path, ticks: u32, stop: Option<&Stop>) -> Result<()> {
    let name = shown(path);
    match stop {
        None | Some(Stop::Finished) => {}
        Some(Stop::Desync(desync)) => {
            bail!("{name}: {desync}; add --unchecked to play on")
        }
        Some(Stop::Broken(fault @ Fault::Unreadable(_))) => {
            bail!("{name}: {fault}");
        }
        Some(Stop::Broken(fault)) => {
            console::warn(format!(
                "{name}: {fault}; using its first {ticks} ticks"
            ));
        }
        Some(stop) => console::warn(format!("{name}: {stop}")),
    }
    Ok(())
}
