//! `encore export`.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use super::common::{self, Force, Misuse, Range, Unchecked};
use crate::console;
use crate::export::{Clip, Film, Scale, write_frames, write_still};

/// Turn a run into pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore export a.replay --out last.png --scale 3
  encore export a.replay --out frames --from 1:00 --to 1:05")]
pub struct Args {
    /// A replay or a tape
    file: PathBuf,
    /// NAME.png for the frame at --to, or a folder for all frames
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    range: Range,
    /// Keep one frame in N
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroU32,
    /// Enlarge 1 to 12 times
    #[arg(long, value_name = "N", default_value = "1")]
    scale: Scale,
    #[command(flatten)]
    unchecked: Unchecked,
    #[command(flatten)]
    force: Force,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

impl Args {
    pub fn run(self) -> Result<()> {
        let (from, to) = self.range.ends()?;
        let extension = self.out.extension().filter(|_| !self.out.is_dir());
        if extension.is_some_and(|it| !it.eq_ignore_ascii_case("png")) {
            return Err(
                Misuse("--out takes NAME.png or a folder".into()).into()
            );
        }
        let out = self.force.destination(&self.out, [&self.file])?;
        let mut playback = common::play(&self.file, self.unchecked.checking())?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let clip = Clip { from, to, every: self.every };
        let film = &mut Film {
            playback: &mut playback,
            clip,
            interrupted: &INTERRUPTED,
        };
        let frames = match extension {
            Some(_) => write_still(film, self.scale, &out).map(|()| 1),
            None => write_frames(film, self.scale, &out),
        };
        common::conclude(&self.file, &playback)?;
        Ok(console::say(format!(
            "Frames: {}. Saved {}",
            frames?,
            self.out.display()
        ))?)
    }
}
