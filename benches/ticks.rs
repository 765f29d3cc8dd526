//! Playing each edition's demo in three ways, beside the Arcade Learning
//! Environment.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use encore::internal::{Edition, GAMES, ModeRef};
use encore::{Game, Health, Input, Replay, Start};

use crate::{demo_replay, median, rounds, time};

/// A demo is played again until there have been this many.
const TICKS: u32 = 1_000_000;
/// As many as `ale.py` plays.
const DRIVEN_TICKS: usize = 5000;
/// Times are of this many ticks, since one takes only nanoseconds.
const BATCH: u32 = 1000;

/// An edition's demo, in the forms that the contenders take.
struct Demo {
    replay: Vec<u8>,
    start: Start,
    inputs: Vec<Input>,
}

impl Demo {
    fn of(edition: &Edition) -> Self {
        let mut replay = Replay::new(edition.demo.unwrap()).unwrap();
        let (start, mut inputs) = (replay.start(), Vec::new());
        while replay.step().unwrap() {
            inputs.push(replay.game().input());
        }
        Self { replay: demo_replay(edition), start, inputs }
    }

    /// The time of a batch, where `play` goes through the whole demo.
    fn repeated(&self, play: impl Fn()) -> Duration {
        let length = self.inputs.len() as u32;
        let times = TICKS.div_ceil(length);
        time(|| (0..times).for_each(|_| play())) * BATCH / (times * length)
    }

    fn verify(&self) -> Duration {
        self.repeated(|| {
            assert_eq!(encore::verify(&self.replay[..]).status, Health::Ok);
        })
    }

    fn step(&self) -> Duration {
        self.repeated(|| {
            let mut game = Game::new(&self.start).unwrap();
            self.inputs.iter().for_each(|&input| game.step(input));
            assert_eq!(black_box(game).tick() as usize, self.inputs.len());
        })
    }

    fn drive(&self) -> Duration {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("demo.replay");
        std::fs::write(&path, &self.replay).unwrap();
        let ticks = DRIVEN_TICKS.min(self.inputs.len()).to_string();
        let args =
            [env!("CARGO_BIN_EXE_encore"), path.to_str().unwrap(), &ticks];
        python(include_str!("drive.py"), &args)
    }
}

/// The time of a batch, from a script that prints the seconds of one tick.
fn python(script: &str, args: &[&str]) -> Duration {
    let output = Command::new("python3")
        .args(["-c", script])
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
    Duration::from_secs_f64(seconds.unwrap()) * BATCH
}

pub fn measure() {
    println!(
        "| edition | ale-py frames/s | `Game::step` | `verify` | `drive` |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for ModeRef { game, mode } in GAMES.modes() {
        for (number, edition) in (1..).zip(mode.editions) {
            let demo = Demo::of(edition);
            let rounds = rounds([
                &mut || python(include_str!("ale.py"), &[]),
                &mut || demo.step(),
                &mut || demo.verify(),
                &mut || demo.drive(),
            ]);
            let ale = median(rounds.iter().map(|[ale, ..]| *ale));
            let frames = f64::from(BATCH) / ale.as_secs_f64();
            // A ratio is of one round, since the machine's speed comes and goes.
            let [step, verify, drive] = [1, 2, 3].map(|ours| {
                let ratio = |round: &[Duration; 4]| {
                    round[0].div_duration_f64(round[ours])
                };
                median(rounds.iter().map(ratio))
            });
            println!(
                "| {} {} {number} | {frames:.0} | {step:.0} | {verify:.0} | {drive:.2} |",
                game.id, mode.id
            );
        }
    }
}
