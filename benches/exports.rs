//! `encore export`, the whole process, beside ffmpeg on frames that are ready
//! drawn, and beside a plain loop. All have every core and write to one disk.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use encore::internal::{
    Checking, Edition, Frame, GAMES, Motion, Playback, TickReader,
};
use tempfile::TempDir;

use crate::{demo_replay, medians, run, time};

/// A clip of one game at one scale, with its raw frames on disk.
struct Case {
    game: &'static str,
    edition: &'static Edition,
    scale: u32,
    ticks: RangeInclusive<u32>,
    folder: TempDir,
}

impl Case {
    /// The newest edition of every game's deepest mode, at scales 1 and 4.
    fn all(ticks: [RangeInclusive<u32>; 2]) -> impl Iterator<Item = Self> {
        let sizes = [1, 4].into_iter().zip(ticks);
        sizes.flat_map(|(scale, ticks)| {
            GAMES.list.iter().map(move |&game| {
                let edition = game.offered()[0].editions.last().unwrap();
                let folder = TempDir::new().unwrap();
                fs::write(folder.path().join("run"), demo_replay(edition))
                    .unwrap();
                Self {
                    game: game.id,
                    edition,
                    scale,
                    ticks: ticks.clone(),
                    folder,
                }
            })
        })
    }

    /// Draws and enlarges each frame, the plain way.
    fn each_frame(&self, mut visit: impl FnMut(u32, &[u8])) {
        let reader =
            TickReader::read(GAMES, self.edition.demo.unwrap()).unwrap();
        let mut playback = Playback::new(GAMES, reader, Checking::On).unwrap();
        let (mut frame, mut large, times) =
            (Frame::default(), Vec::new(), self.scale as usize);
        for tick in self.ticks.clone() {
            assert!(playback.advance_to(tick));
            playback.run().draw(&mut frame.canvas(), Motion::Lively);
            if times == 1 {
                visit(tick, frame.rgba());
                continue;
            }
            large.resize(frame.pixels().len() * times * times, [0; 4]);
            for (rows, row) in large
                .chunks_mut(320 * times * times)
                .zip(frame.pixels().chunks(320))
            {
                rows.chunks_mut(times)
                    .zip(row)
                    .for_each(|(run, &pixel)| run.fill(pixel));
                (1..times).for_each(|n| {
                    rows.copy_within(..320 * times, n * 320 * times)
                });
            }
            visit(tick, large.as_flattened());
        }
    }

    fn write_raw(&self, keep: fn(u32) -> bool) {
        let mut raw = BufWriter::with_capacity(
            1 << 20,
            File::create(self.folder.path().join("raw")).unwrap(),
        );
        self.each_frame(|tick, rgba| {
            rgba.chunks(4)
                .filter(|_| keep(tick))
                .for_each(|it| raw.write_all(&it[..3]).unwrap());
        });
        raw.into_inner().unwrap().sync_all().unwrap();
    }

    /// An empty folder for one contender's output.
    fn fresh(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir(&path).unwrap();
        path
    }

    fn encore(&self, out: &str) -> Command {
        let (from, to, scale) =
            (self.ticks.start(), self.ticks.end(), self.scale);
        let mut command = Command::new(env!("CARGO_BIN_EXE_encore"));
        let args = format!(
            "export ../run --from {from} --to {to} --scale {scale} --out {out}"
        );
        command.args(args.split(' ')).current_dir(self.fresh("ours"));
        command
    }

    fn ffmpeg(&self, options: &str) -> Command {
        let size = format!("{}x{}", 320 * self.scale, 240 * self.scale);
        let mut command = Command::new("ffmpeg");
        let args = format!(
            "-v error -f rawvideo -pix_fmt rgb24 -s {size} -r 50 \
             -i ../raw {options}"
        );
        command.args(args.split(' ')).current_dir(self.fresh("ffmpeg"));
        command
    }

    /// Our output's size as a percentage of ffmpeg's.
    fn size(&self) -> u64 {
        let bytes = |folder: &Path| {
            let files = walkdir::WalkDir::new(folder)
                .into_iter()
                .map(|it| it.unwrap().metadata().unwrap());
            files.filter(|it| it.is_file()).map(|it| it.len()).sum::<u64>()
        };
        100 * bytes(&self.folder.path().join("ours"))
            / bytes(&self.folder.path().join("ffmpeg"))
    }
}

pub fn measure_png() {
    println!(
        "| game | scale | frames/s | times ffmpeg | \
         times the loop | size of ffmpeg's |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for case in Case::all([1..=3000, 601..=900]) {
        case.write_raw(|_| true);
        let [own, ffmpeg, plain] = medians([
            &mut || run(&mut case.encore("frames")),
            &mut || run(&mut case.ffmpeg("-compression_level 1 %07d.png")),
            &mut || {
                let (folder, [w, h]) =
                    (case.fresh("plain"), [320, 240].map(|it| it * case.scale));
                let save = |tick, rgba: &[u8]| {
                    let path = folder.join(format!("{tick}.png"));
                    image::save_buffer(
                        path,
                        rgba,
                        w,
                        h,
                        image::ColorType::Rgba8,
                    )
                    .unwrap();
                };
                time(|| case.each_frame(save))
            },
        ]);
        let (game, rate) =
            (case.game, case.ticks.clone().count() as f64 / own.as_secs_f64());
        let [ffmpeg, plain] =
            [ffmpeg, plain].map(|it| it.div_duration_f64(own));
        println!(
            "| {game} | {} | {rate:.0} | {ffmpeg:.1} | {plain:.1} | {}% |",
            case.scale,
            case.size()
        );
    }
}

pub fn measure_gif() {
    println!("| game | scale | frames/s | times ffmpeg | size of ffmpeg's |");
    println!("| --- | --- | --- | --- | --- |");
    // Without every sixth tick, these are 3,000 and 300 frames.
    for case in Case::all([1..=3599, 601..=959]) {
        case.write_raw(|tick| tick % 6 != 0);
        let [own, ffmpeg] =
            medians([&mut || run(&mut case.encore("a.gif")), &mut || {
                run(&mut case.ffmpeg(
                    "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse a.gif",
                ))
            }]);
        let frames = case.ticks.clone().filter(|tick| tick % 6 != 0).count();
        let (game, rate) = (case.game, frames as f64 / own.as_secs_f64());
        let ratio = ffmpeg.div_duration_f64(own);
        println!(
            "| {game} | {} | {rate:.0} | {ratio:.1} | {}% |",
            case.scale,
            case.size()
        );
    }
}
