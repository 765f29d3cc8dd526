//! A backup: one zip with `settings.toml`, and the runs' files under `runs/`.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::cabinet::host::{Host, RECEIVED};
use crate::cabinet::settings::bytes_in;
use crate::engine::replay::LARGEST_FILE;
use crate::engine::session::ReplaySource;
use crate::engine::session::job::pause;
use crate::engine::session::message::{NamedFile, safe_name};
use crate::engine::session::parcel::{MOST_FILES, Unzipped};

const SETTINGS: &str = "settings.toml";
const RUNS: &str = "runs/";
/// What a zip spends on each file besides its name, and at its end.
const OVERHEAD: usize = 200;

/// Makes the backup of all that a host has stored. One that could not be
/// imported again is refused.
pub async fn back_up(host: Host) -> Result<NamedFile, String> {
    while !host.storage.is_loaded() {
        pause().await;
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut files, mut size) = (0, 0);
    let mut add = |path: &str, bytes: &[u8]| {
        files += 1;
        size += bytes.len() + 2 * path.len() + OVERHEAD;
        if files > MOST_FILES || size as u64 > LARGEST_FILE {
            return Err(
                "the runs pass a backup's limit of 128 MiB or 50,000 files"
                    .into(),
            );
        }
        // Replays are mostly checks, which do not compress.
        let stored = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored);
        zip.start_file(path, stored).map_err(|why| why.to_string())?;
        zip.write_all(bytes).map_err(|why| why.to_string())
    };
    let settings =
        bytes_in(&*host.storage).map_err(|why| format!("{SETTINGS}: {why}"))?;
    add(SETTINGS, &settings)?;
    for run in host.storage.runs() {
        let bytes = host
            .storage
            .source(&run.id)
            .bytes()
            .map_err(|why| format!("{}: {why}", run.id))?;
        add(&format!("{RUNS}{}", run.id).replace('\\', "/"), &bytes)?;
        pause().await;
    }
    let bytes = zip.finish().map_err(|why| why.to_string())?.into_inner();
    Ok(NamedFile {
        name: format!("{}-backup-{}.zip", host.games.id, host.stamp()),
        bytes,
    })
}

/// A backup, unzipped.
pub struct Backup {
    pub settings: ReplaySource,
    /// The files of runs that were played there, each with a safe name for it.
    pub own: Vec<(String, ReplaySource)>,
    pub received: Vec<ReplaySource>,
}

impl Backup {
    /// The backup that some files are, if they have its settings. They may be in
    /// a folder, as when a data folder has been zipped.
    pub fn among(files: &[Unzipped]) -> Option<Self> {
        let is_settings =
            |file: &&Unzipped| file.path.rsplit('/').next() == Some(SETTINGS);
        let settings =
            files.iter().filter(is_settings).min_by_key(|it| it.path.len())?;
        let runs = settings.path.strip_suffix(SETTINGS)?.to_owned() + RUNS;
        let (mut own, mut received) = (Vec::new(), Vec::new());
        for Unzipped { path, source } in files {
            match path.strip_prefix(&runs) {
                Some(name) if name.starts_with(&format!("{RECEIVED}/")) => {
                    received.push(source.clone())
                }
                Some(name) => {
                    let stem = name.strip_suffix(".replay").unwrap_or(name);
                    let stem =
                        Some(safe_name(stem)).filter(|it| !it.is_empty());
                    own.push((stem.unwrap_or("run".into()), source.clone()));
                }
                None => {}
            }
        }
        // A chat may have an attachment of that name too.
        let has_others =
            files.len() > 1 && own.is_empty() && received.is_empty();
        (!has_others).then(|| Self {
            settings: settings.source.clone(),
            own,
            received,
        })
    }
}
