//! Video with sound, encoded by the user's ffmpeg.
//!
//! ffmpeg has one standard input, so the pictures go through that while the
//! sound waits in a file, and a second call joins the two. Both work in a
//! hidden folder under fixed names: no name of the user's reaches a command
//! line.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;

use super::ExportCursor;
use super::cursor::FrameState;
use crate::audio::{self, RATE, Sounding};
use crate::cabinet::Scale;
use crate::output::Destination;
use crate::raster::Frame;
use crate::sim::{HEIGHT, SECOND, WIDTH};

/// A kind of video file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Mp4,
    Webm,
}

impl Container {
    /// ffmpeg's options for the pictures, for the sound, and for the file. The
    /// number of threads is fixed because it changes the bytes.
    fn options(self) -> [&'static str; 3] {
        match self {
            Self::Mp4 => [
                "-c:v libx264 -preset veryfast -crf 18 -threads 4 -f mp4",
                "-c:a aac -b:a 128k",
                "-movflags +faststart -f mp4",
            ],
            Self::Webm => [
                "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -crf 24 \
                 -b:v 0 -row-mt 1 -threads 4 -f webm",
                "-c:a libopus -b:a 96k",
                "-f webm",
            ],
        }
    }
}

/// Writes the clip, and tells how many frames it has.
pub fn write_video(
    cursor: &mut ExportCursor,
    scale: Scale,
    kind: Container,
    to: &Destination,
) -> Result<u32> {
    ensure!(
        cursor.clip.every.get() <= 60 * SECOND,
        "for video, --every is at most 3600: a frame a minute"
    );
    let temp_folder = to.temp_folder()?;
    let ([pictures, sound, file], [width, height]) =
        (kind.options(), scale.size());
    let encoding = format!(
        "-f rawvideo -pix_fmt rgba -s {WIDTH}x{HEIGHT} -r {SECOND}/{} -i - \
         -vf scale={width}:{height}:flags=neighbor:\
         out_color_matrix=bt709,format=yuv420p -colorspace bt709 \
         -color_primaries bt709 -color_trc bt709 {pictures} pictures",
        cursor.clip.every
    );
    let mut ffmpeg = Ffmpeg::start(&encoding, temp_folder.path())?;
    let samples = File::create(temp_folder.path().join("sound"))?;
    let fed = feed(cursor, &mut ffmpeg, BufWriter::new(samples));
    // If ffmpeg gave up, its reason is better than ours, which is a closed
    // pipe.
    let count = match fed {
        Err(error) if !error.is::<io::Error>() => return Err(error),
        fed => ffmpeg.finish(cursor).and(fed).with_context(|| to.failure())?,
    };
    let joining = format!(
        "-i pictures -f s16le -ar {RATE} -ac 1 -i sound -c:v copy {sound} \
         -fflags +bitexact {file} video"
    );
    Ffmpeg::start(&joining, temp_folder.path())?
        .finish(cursor)
        .with_context(|| to.failure())?;
    to.adopt(&temp_folder.path().join("video")).map(|()| count)
}

/// Sends the pictures to ffmpeg and as much sound to `samples`.
fn feed(
    cursor: &mut ExportCursor,
    ffmpeg: &mut Ffmpeg,
    mut samples: impl Write,
) -> Result<u32> {
    let mut pictures =
        ffmpeg.child.stdin.take().context("ffmpeg has no input")?;
    let pick = |cursor: &ExportCursor, states: &mut Vec<FrameState>| {
        let (clip, mut cues) = (
            cursor.clip,
            Vec::from_iter(Sounding::in_run(cursor.run().events())),
        );
        let done = cursor.run().tick() - clip.first();
        // The last frame is filled out to its full length, and any tune rings
        // on.
        let until = match cursor.is_at_end() {
            true => {
                (done + 1 + cursor.hold()).next_multiple_of(clip.every.get())
            }
            false => done + 1,
        };
        for tick in done..until {
            states.extend((tick % clip.every == 0).then(|| cursor.state()));
            samples.write_all(
                audio::synthesize(&cues).map(i16::to_le_bytes).as_flattened(),
            )?;
            audio::ring_on(&mut cues);
        }
        Ok(())
    };
    let mut frames = Vec::new();
    let count = cursor.in_batches(4, pick, |states| {
        frames.resize(states.len(), Frame::default());
        states
            .par_iter()
            .zip(&mut frames)
            .for_each(|(state, frame)| state.draw(frame));
        Ok(frames
            .iter()
            .try_for_each(|frame| pictures.write_all(frame.rgba()))?)
    })?;
    samples.flush()?;
    Ok(count)
}

/// A running ffmpeg. Dropped, it is stopped.
struct Ffmpeg<'a> {
    child: Child,
    folder: &'a Path,
}

impl<'a> Ffmpeg<'a> {
    fn start(options: &str, folder: &'a Path) -> Result<Self> {
        let started = Command::new("ffmpeg")
            .args(["-v", "error"])
            .args(options.split_whitespace())
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(folder.join("log"))?)
            .spawn();
        let child = started.map_err(|error| {
            anyhow!(
                "video needs ffmpeg, which cannot be started ({error}); \
                 install it, or export a .gif or a .wav instead"
            )
        })?;
        Ok(Self { child, folder })
    }

    /// Waits for it. Some versions exit well after a failed write, so anything
    /// that it said counts as a failure too.
    fn finish(mut self, cursor: &ExportCursor) -> Result<()> {
        let status = self.child.wait()?;
        (cursor.progress)(cursor.run().tick())?;
        let log = fs::read(self.folder.join("log"))?;
        match String::from_utf8_lossy(&log).lines().next() {
            Some(said) => bail!("ffmpeg failed: {said}"),
            None if status.success() => Ok(()),
            None => bail!("ffmpeg failed: {status}"),
        }
    }
}

impl Drop for Ffmpeg<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
