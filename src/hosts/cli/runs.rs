//! Opening the runs that a command is given, and telling how they ended.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::options::Misuse;
use crate::engine::game::Registry;
use crate::engine::replay::{Fault, LARGEST_FILE, TickReader};
use crate::engine::session::{
    Bundle, Checking, Desync, Ghost, Listed, MOST_GHOSTS, Playback,
    ReplaySource, Run, Stop, Timeline,
};
use crate::hosts::system::console;
use crate::hosts::system::files::{
    chat_files_at, code_in, is_named_replay, replay_file, run_files_below,
    shown, zips_below,
};

/// Opens a replay or a tape; `-` is standard input.
pub fn open(games: Registry, path: &Path) -> Result<TickReader<'static>> {
    let reader = match path.to_str() {
        Some("-") => TickReader::read(games, io::stdin()),
        _ => replay_file(path).read(games),
    };
    reader.with_context(|| shown(path))
}

/// Opens a replay or a tape at its tick 0.
pub fn play(
    games: Registry,
    path: &Path,
    checking: Checking,
) -> Result<Playback<'static>> {
    Playback::new(games, open(games, path)?, checking)
        .with_context(|| shown(path))
}

/// A replay or a tape that can be read again, even if it comes down a pipe.
pub fn source(path: &Path) -> Result<ReplaySource> {
    let slurp = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        Ok(ReplaySource::memory(bytes).named(shown(path)))
    };
    let source = match path.to_str() {
        Some("-") => slurp(&mut io::stdin()),
        _ if path.is_file() || code_in(path).is_some() => Ok(replay_file(path)),
        _ => File::open(path).and_then(|mut file| slurp(&mut file)),
    };
    source.map_err(Fault::from).with_context(|| shown(path))
}

/// Opens a replay or a tape for seeking.
pub fn timeline(
    games: Registry,
    path: &Path,
    checking: Checking,
) -> Result<Timeline> {
    Timeline::open(games, source(path)?, checking).with_context(|| shown(path))
}

/// Opens a run to go on from, at a tick that it must have. Past the tick, it is
/// indexed and checked as far as `needed`.
pub fn run_at(
    games: Registry,
    path: &Path,
    tick: u32,
    needed: u32,
) -> Result<Timeline> {
    let mut timeline = timeline(games, path, Checking::On)?;
    timeline.seek(tick);
    timeline.index_to(needed);
    let (name, last) = (shown(path), timeline.ticks());
    insist_on_sync_at(&name, last, timeline.stop())?;
    ensure!(tick <= last, "{name}: there is no tick {tick}: it ends at {last}");
    Ok(timeline)
}

/// A run that a command was given, perhaps among others in one file.
pub struct Given {
    pub path: PathBuf,
    /// The line of its code, if the file has more runs than one.
    pub line: Option<usize>,
    /// It shows as the run's name in messages.
    pub source: ReplaySource,
}

impl Given {
    /// Adds its `path`, and its `line` if it has one, to a JSON object.
    pub fn locate(&self, mut object: Value) -> Value {
        object["path"] = self.path.to_string_lossy().into();
        if let Some(line) = self.line {
            object["line"] = line.into();
        }
        object
    }
}

/// The files that hold runs below a folder, or else the path itself.
pub fn files_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    for zip in zips_below(path) {
        console::warn(format!(
            "{}: not read: unpack it, or give it to `league` or `import`",
            zip.display()
        ));
    }
    run_files_below(path).collect()
}

/// The files of a chat's export at some paths, each once. In a folder, those with
/// neither a run nor a result are passed over.
pub fn chat_files(
    games: Registry,
    paths: &[PathBuf],
) -> Result<Vec<ReplaySource>> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for given in paths {
        for path in chat_files_at(given) {
            let file = source(&path)?;
            let belongs = || {
                file.is_zip()
                    || is_named_replay(&path)
                    || file.has_runs()
                    || !file.bare_claims(games).is_empty()
            };
            if !given.is_dir() {
                file.start(0).with_context(|| shown(&path))?;
            }
            if (!given.is_dir() || belongs())
                && seen.insert(path.canonicalize().unwrap_or(path))
            {
                files.push(file);
            }
        }
    }
    Ok(files)
}

/// Every run in some files. One that cannot be read is listed as a run that
/// tells why when it is opened.
pub fn all_in(files: &[PathBuf]) -> Vec<Given> {
    let runs_of = |path: &PathBuf| {
        let file = source(path).unwrap_or_else(|_| replay_file(path));
        let given = |Listed { source, line }| Given {
            path: path.clone(),
            line,
            source,
        };
        Vec::from_iter(file.runs().into_iter().map(given))
    };
    files.iter().flat_map(runs_of).collect()
}

/// The one run in a file, a link or a page, with its own ghosts and then all the
/// runs in the files of `more_ghosts`.
pub fn bundle(path: &Path, more_ghosts: &[PathBuf]) -> Result<Bundle> {
    let mut bundle = source(path)?.bundle().with_context(|| shown(path))?;
    if !bundle.runs.is_empty() {
        bundle.runs.extend(sources_in(more_ghosts));
    }
    Ok(bundle)
}

/// The same, for a command that has no use for a link to a game.
pub fn run_and_ghosts(
    path: &Path,
    more_ghosts: &[PathBuf],
) -> Result<(ReplaySource, Vec<ReplaySource>)> {
    let mut runs = bundle(path, more_ghosts)?.runs.into_iter();
    let run = runs.next().ok_or_else(Fault::no_run);
    Ok((run.with_context(|| shown(path))?, runs.collect()))
}

/// Every run in some files and folders.
pub fn sources_in(paths: &[PathBuf]) -> Vec<ReplaySource> {
    let files = Vec::from_iter(paths.iter().flat_map(|path| files_at(path)));
    all_in(&files).into_iter().map(|given| given.source).collect()
}

/// Opens the ghosts for `run`, or else for the first one's start. One with no
/// player is named after its file, if there are several to tell apart.
pub fn ghosts(
    games: Registry,
    sources: &[ReplaySource],
    run: Option<&Run>,
    checking: Checking,
) -> Result<Vec<Ghost>> {
    if sources.len() > MOST_GHOSTS {
        let given = sources.len();
        bail!(Misuse(format!(
            "--ghost gives {given} runs; the limit is {MOST_GHOSTS}"
        )));
    }
    let mut run = run.cloned();
    let mut open = |source: &ReplaySource| {
        let timeline = Timeline::open(games, source.clone(), checking)?;
        let run = run.get_or_insert_with(|| timeline.first());
        let mut ghost = Ghost::of(run, timeline)?;
        let file = PathBuf::from(source.to_string());
        if sources.len() > 1
            && file.is_file()
            && ghost.timeline().header().player().is_none()
        {
            ghost.name =
                file.file_stem().unwrap_or_default().display().to_string();
        }
        anyhow::Ok(ghost)
    };
    let ghosts =
        sources.iter().map(|it| open(it).with_context(|| it.to_string()));
    ghosts.collect()
}

/// Tells how a playback ended: with a warning if its good part was used, and
/// an error if it went out of sync.
pub fn conclude(path: &Path, playback: &Playback) -> Result<()> {
    conclude_at(shown(path), playback.run().tick(), playback.stop())
}

/// The same, for a command that has no `--unchecked`.
pub fn insist_on_sync(name: impl Display, playback: &Playback) -> Result<()> {
    insist_on_sync_at(name, playback.run().tick(), playback.stop())
}

fn insist_on_sync_at(
    name: impl Display,
    ticks: u32,
    stop: Option<&Stop>,
) -> Result<()> {
    match stop {
        Some(stop @ Stop::Desync(_)) => bail!("{name}: {stop}"),
        _ => conclude_at(name, ticks, stop),
    }
}

/// The same for any run that has got to `ticks`, and may have stopped there.
pub fn conclude_at(
    name: impl Display,
    ticks: u32,
    stop: Option<&Stop>,
) -> Result<()> {
    match stop {
        None | Some(Stop::Finished) => {}
        Some(Stop::Desync(panic @ Desync::Panic(_))) => {
            bail!("{name}: {panic}")
        }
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
