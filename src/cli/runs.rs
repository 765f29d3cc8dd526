//! Opening the runs that a command is given, and telling how they ended.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::options::Misuse;
use crate::console;
use crate::files::{code_in, replay_file, shown};
use crate::games::GAMES;
use crate::replay::{Fault, LARGEST_FILE, TickReader};
use crate::session::{
    Checking, Ghost, MOST_GHOSTS, Playback, ReplaySource, Run, Stop, Timeline,
};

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

/// Opens the ghosts for `run`, or else for the first one's start. One with no
/// player is named after its file, if there are several to tell apart.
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
