//! `encore export`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::jobs::{self, Jobs};
use super::options::{self, Force, Misuse, Range, Unchecked};
use super::runs;
use crate::engine::game::Registry;
use crate::engine::raster::Scale;
use crate::engine::session::{Checking, Ghost, ReplaySource, Shown};
use crate::engine::sim::{SECOND, Time};
use crate::engine::text::counted;
use crate::hosts::export::{
    self, Clip, Colors, Container, ExportCursor, LONGEST_WAV, Music, Overlay,
    Speed,
};
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;
use crate::hosts::system::files::shown;
use crate::hosts::system::output::Destination;
use crate::hosts::system::signals::Interruption;

/// Turn a run into pictures, a GIF, sound, video or a page that plays it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore export a.replay a.gif
  encore export a.replay a.gif --from 0:10 --to 0:20 --scale 2
  encore export a.replay a.mp4 --ghost b.replay
  encore export a.replay slow.gif --to 0:03 --inputs --speed 1/4
  encore export a.replay last.png --scale 3
  encore export a.replay a.html
  encore export a.replay frames")]
pub struct Args {
    /// A replay, a tape or a code
    file: PathBuf,
    #[command(flatten)]
    out: Output,
    #[command(flatten)]
    range: Range,
    /// Keep one frame in N, at the same speed
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroU32,
    /// Enlarge 1 to 12 times [default: 1, or 3 for video]
    #[arg(long, value_name = "N")]
    scale: Option<Scale>,
    /// How long a GIF or a video stays on the run's last picture
    /// [default: 2]
    #[arg(long, value_name = "SECONDS")]
    hold: Option<HoldTime>,
    /// Draw this run in as a ghost; up to eight times
    #[arg(long, value_name = "FILE")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    ghost: Vec<PathBuf>,
    /// Show the buttons that are held
    #[arg(long)]
    inputs: bool,
    /// Slow or fast motion, from 1/64 to 64, for a GIF, a WAV or a video
    #[arg(long, value_name = "X")]
    speed: Option<Speed>,
    /// Leave the music out of a WAV or a video, and keep the effects
    #[arg(long)]
    no_music: bool,
    /// Write a folder's frames in true colour, not indexed
    #[arg(long)]
    rgb: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    unchecked: Unchecked,
    #[command(flatten)]
    force: Force,
}

/// The output, which is given in one of two ways.
#[derive(clap::Args)]
struct Output {
    /// A .gif, .mp4, .webm, .wav or .html; a .png for the frame at --to or
    /// --from; or, with no extension, a folder for all frames
    #[arg(value_name = "OUT")]
    #[arg(required_unless_present = "out", conflicts_with = "out")]
    bare: Option<PathBuf>,
    /// The same, as an option
    #[arg(long, value_name = "OUT")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    out: Option<PathBuf>,
}

impl Output {
    fn path(&self) -> &Path {
        let given = self.bare.as_ref().or(self.out.as_ref());
        given.expect("the parser insists on one")
    }
}

/// A time in ticks, typed as seconds.
#[derive(Clone, Copy)]
struct HoldTime(u32);

impl FromStr for HoldTime {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = text
            .parse()
            .ok()
            .and_then(|it| Duration::try_from_secs_f64(it).ok());
        let time = time
            .filter(|it| *it <= Duration::from_secs(600))
            .ok_or("give 0 to 600 seconds")?;
        Ok(Self((time.as_millis() as u32 * SECOND + 500) / 1000))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Folder,
    Still,
    Gif,
    Wav,
    Video(Container),
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let (from, to) = self.range.ends()?;
        let Some(format) = self.format()? else {
            return self.write_page(games, from.or(to).is_some());
        };
        self.warn_unused(format, from.is_some() && to.is_some() && from != to);
        let to = to.or(from.filter(|_| format == Format::Still));
        let hold = self.hold.map_or(2 * SECOND, |it| it.0);
        let music = if self.no_music { Music::LeftOut } else { Music::Played };
        let overlay = if self.inputs { Overlay::Inputs } else { Overlay::None };
        let (every, speed) = (self.every, self.speed.unwrap_or(Speed::NORMAL));
        let clip = Clip { from, to, every, hold, music, speed, overlay };
        let out = self.force.destination(
            self.out.path(),
            self.ghost.iter().chain([&self.file]),
        )?;
        let (source, ghosts) = runs::run_and_ghosts(&self.file, &self.ghost)?;
        let checking = self.unchecked.checking();
        let mut playback =
            source.play(games, checking).with_context(|| self.name())?;
        let mut ghosts =
            runs::ghosts(games, &ghosts, Some(playback.run()), checking)?;
        // A ghost is marked from its first frame for a cheat on any tick.
        for ghost in &mut ghosts {
            while !ghost.approach(u32::MAX) {}
        }
        let last = source.read(games)?.skip(to.unwrap_or(u32::MAX));
        if format == Format::Wav {
            let too_far = clip.first() + speed.ticks(LONGEST_WAV);
            self.refuse_long_wav(games, &source, too_far, last)?;
        }
        self.jobs.start()?;
        let interruption = Interruption::awaited()?;
        let bar = jobs::progress_bar(last.saturating_sub(clip.first()).into());
        let progress = |tick: u32| {
            bar.set_position(tick.saturating_sub(clip.first()).into());
            ensure!(
                !interruption.has_come(),
                "interrupted; nothing was written"
            );
            Ok(())
        };
        let mut cursor = ExportCursor {
            playback: &mut playback,
            ghosts: &mut ghosts,
            clip,
            progress: &progress,
        };
        let written = self.write(&mut cursor, format, &out);
        bar.finish_and_clear();
        runs::conclude(&self.file, &playback)?;
        for ghost in ghosts.iter().map(Ghost::timeline) {
            runs::conclude_at(
                ghost.source(),
                ghost.now().tick(),
                ghost.stop_here(),
            )?;
        }
        let (frames, reached) = (written?, playback.run().tick());
        if to.is_some_and(|to| to > reached) {
            console::warn(format!(
                "{}: it ends at tick {reached}",
                self.name()
            ));
        }
        let length = match format {
            Format::Wav => format!("{} of sound", Time(frames)),
            _ => counted(frames, "frame"),
        };
        Ok(console::say(format!(
            "Saved {}: {length}",
            self.out.path().display()
        ))?)
    }

    /// The format, unless it is a page, for which no frame is drawn.
    fn format(&self) -> Result<Option<Format>, Misuse> {
        let extension = self
            .out
            .path()
            .extension()
            .map(|it| it.to_string_lossy().to_lowercase());
        Ok(Some(match extension.as_deref() {
            Some("html" | "htm") => return Ok(None),
            Some("png") => Format::Still,
            Some("gif") => Format::Gif,
            Some("wav") => Format::Wav,
            Some("mp4") => Format::Video(Container::Mp4),
            Some("webm") => Format::Video(Container::Webm),
            Some(_) if !self.out.path().is_dir() => {
                let kinds =
                    ".png, .gif, .wav, .mp4, .webm or .html, or a folder";
                return Err(Misuse(format!("--out takes a {kinds}")));
            }
            _ => Format::Folder,
        }))
    }

    /// A page holds the runs alone, once they have been played through.
    fn write_page(&self, games: Registry, ranged: bool) -> Result<()> {
        for (option, given) in [
            ("--from or --to", ranged),
            ("--every", self.every.get() > 1),
            ("--scale", self.scale.is_some()),
            ("--hold", self.hold.is_some()),
            ("--inputs", self.inputs),
            ("--speed", self.speed.is_some()),
            ("--no-music", self.no_music),
            ("--rgb", self.rgb),
            ("--jobs", self.jobs.is_given()),
            ("--unchecked", self.unchecked.checking() == Checking::Off),
        ] {
            options::warn_unused(option, given, "on a page");
        }
        let out = self.force.destination(
            self.out.path(),
            self.ghost.iter().chain([&self.file]),
        )?;
        out.probe()?;
        let (run, ghosts) = runs::run_and_ghosts(&self.file, &self.ghost)?;
        let first =
            run.play(games, Checking::On).with_context(|| self.name())?;
        let ghosts =
            runs::ghosts(games, &ghosts, Some(first.run()), Checking::On)?;
        let runs = Shown::new(run, &ghosts);
        for source in [&runs.run].into_iter().chain(&runs.ghosts) {
            let mut playback = source.play(games, Checking::On)?;
            playback.finish();
            runs::insist_on_sync(source, &playback)?;
        }
        out.write(
            DataFolder::of_user(games).page_of(games, &runs)?.as_bytes(),
        )?;
        Ok(console::say(format!("Saved {}", self.out.path().display()))?)
    }

    /// Warns of each option that this format has no use for.
    fn warn_unused(&self, format: Format, ranged: bool) {
        let (still, wav) = (format == Format::Still, format == Format::Wav);
        let holds = matches!(format, Format::Gif | Format::Video(_));
        for (option, unused) in [
            ("--from, beside --to,", ranged && still),
            ("--every", self.every.get() > 1 && (still || wav)),
            ("--scale", self.scale.is_some() && wav),
            ("--hold", self.hold.is_some() && !holds),
            ("--ghost", !self.ghost.is_empty() && wav),
            ("--inputs", self.inputs && wav),
            ("--speed", self.speed.is_some() && !holds && !wav),
            (
                "--no-music",
                self.no_music && !wav && !matches!(format, Format::Video(_)),
            ),
            // A single PNG is in true colour anyway.
            ("--rgb", self.rgb && format != Format::Folder && !still),
        ] {
            options::warn_unused(
                option,
                unused,
                &format!("on {}", self.out.path().display()),
            );
        }
    }

    fn write(
        &self,
        cursor: &mut ExportCursor,
        format: Format,
        out: &Destination,
    ) -> Result<u32> {
        let scale = self.scale.unwrap_or(Scale::ONE);
        let colors = if self.rgb { Colors::True } else { Colors::Indexed };
        match format {
            Format::Folder => export::write_frames(cursor, scale, colors, out),
            Format::Still => {
                export::write_still(cursor, scale, out).map(|()| 1)
            }
            Format::Gif => export::write_gif(cursor, scale, out),
            Format::Wav => export::write_wav(cursor, out),
            Format::Video(kind) => export::write_video(
                cursor,
                self.scale.unwrap_or(Scale::SCREEN),
                kind,
                out,
            ),
        }
    }

    /// Refuses before gigabytes are written. A tape may be longer than its
    /// game, so one that seems too long is played to make sure.
    fn refuse_long_wav(
        &self,
        games: Registry,
        source: &ReplaySource,
        too_far: u32,
        last: u32,
    ) -> Result<()> {
        ensure!(
            last < too_far
                || !source.play(games, Checking::Off)?.advance_to(too_far),
            "{}: a WAV holds at most 4 GiB, about 12 hours; use --to",
            self.name()
        );
        Ok(())
    }

    fn name(&self) -> String {
        shown(&self.file)
    }
}
