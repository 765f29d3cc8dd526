//! What a friend sends, unpacked: a chat's export with its attachments, or a
//! backup, zipped or not.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::job::pause;
use super::message::claim_in;
use super::{Day, ReplaySource};
use crate::engine::game::Registry;
use crate::engine::replay::{Document, Fault, LARGEST_FILE, posts_in};
use crate::engine::text;

/// The most files in a zip.
pub const MOST_FILES: usize = 50_000;
/// So many bytes tell text from a picture or a program.
pub const SNIFFED: u64 = 1024;
/// A result's code is on its line, or at most so many lines below.
const CODE_REACH: usize = 2;

/// A file from a zip.
pub struct Unzipped {
    /// Its path there. It is only ever shown or compared, never opened.
    pub path: String,
    pub source: ReplaySource,
}

impl ReplaySource {
    /// Whether it is a zip file.
    pub fn is_zip(&self) -> bool {
        self.start(4).is_ok_and(|start| Document::is_zip(&start))
    }

    /// The files of a zip, but for pictures and the like. Together they may
    /// have as many bytes as one file may.
    pub async fn unzip(&self) -> Result<Vec<Unzipped>, Fault> {
        let refusal =
            |why: &str| Fault::Unreadable(format!("the zip file {why}"));
        let damaged = |why: &dyn std::error::Error| {
            refusal(&format!("cannot be read ({why})"))
        };
        let mut zip = ZipArchive::new(Cursor::new(self.bytes()?))
            .map_err(|why| damaged(&why))?;
        if zip.len() > MOST_FILES {
            return Err(refusal("has more than the limit of 50,000 files"));
        }
        let (mut files, mut room) = (Vec::new(), LARGEST_FILE);
        for place in 0..zip.len() {
            pause().await;
            let mut file = zip.by_index(place).map_err(|why| damaged(&why))?;
            let path =
                String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
            let (size, mut bytes) = (file.size(), Vec::new());
            let mut read = |most, bytes: &mut Vec<u8>| {
                (&mut file)
                    .take(most)
                    .read_to_end(bytes)
                    .map_err(|why| damaged(&why))
            };
            read(SNIFFED, &mut bytes)?;
            let is_wanted =
                Document::could_start_with(&bytes) || Document::is_zip(&bytes);
            if path.ends_with('/') || !is_wanted {
                continue;
            }
            room = room.checked_sub(size).ok_or_else(|| {
                refusal("unpacks to more than the limit of 128 MiB")
            })?;
            while bytes.len() as u64 <= size && read(1 << 16, &mut bytes)? > 0 {
                pause().await;
            }
            if bytes.len() as u64 > size {
                return Err(refusal("has a file that is longer than it says"));
            }
            let source =
                ReplaySource::memory(bytes).named(format!("{self}/{path}"));
            files.push(Unzipped { path, source });
        }
        Ok(files)
    }

    /// Whether it has runs with checks, be they whole or damaged.
    pub fn has_runs(&self) -> bool {
        self.document().is_ok_and(|it| it.has_checked_run())
    }

    /// The result lines in a text that have no code under them.
    pub fn bare_claims(&self, games: Registry) -> Vec<BareClaim> {
        let is_text = |start: Vec<u8>| !text::decode(&start).contains('\0');
        let bytes = match self.start(SNIFFED).is_ok_and(is_text) {
            true => self.bytes().unwrap_or_default(),
            false => return Vec::new(),
        };
        let text = text::decode(&bytes);
        let posts =
            posts_in(&text).into_iter().filter(|it| !it.codes.is_empty());
        let coded = HashSet::<_>::from_iter(posts.map(|post| post.line));
        let bare = |(number, line): (usize, &str)| {
            let claim = claim_in(games, line)?;
            let has_code =
                (number..=number + CODE_REACH).any(|it| coded.contains(&it));
            (!has_code)
                .then(|| BareClaim { place: format!("{self}:{number}"), claim })
        };
        text::lines(&text).filter_map(bare).collect()
    }
}

/// A message's line for people, whose run may have come as an attachment.
pub struct BareClaim {
    /// Its file and line.
    pub place: String,
    /// As [`claim_of`](super::message::claim_of) gives it.
    pub claim: String,
}

impl BareClaim {
    /// The day that it names, unless it names a seed.
    pub fn day(&self) -> Option<Day> {
        self.claim.rsplit(", ").nth(1)?.parse().ok()
    }
}

/// A warning for each of some claims that none of the runs bears out. A claim
/// that is quoted again is told once.
pub fn unfounded(
    claims: Vec<BareClaim>,
    mut borne_out: HashSet<String>,
) -> Vec<String> {
    let lacking =
        claims.into_iter().filter(|it| borne_out.insert(it.claim.clone()));
    let warning = |BareClaim { place, claim }| {
        format!("{place}: no run came with \"{claim}\"")
    };
    lacking.map(warning).collect()
}
