//! Measures Encore beside its peers. `docs/development/performance.md` has the method.
//!
//! `cargo bench` runs all parts, and `cargo bench -- seek` one of them.
//! `cargo bench -- survey GAME MODE` prints how a mode is balanced.

mod build;
mod exports;
mod frames;
mod raster;
mod rewinds;
mod seek;
mod solve;
#[path = "../tests/support/survey/mod.rs"]
mod survey;
mod ticks;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use encore::internal::{
    Checking, Edition, GAMES, ModeRef, ReplaySource, Source,
};

fn main() {
    let asked = Vec::from_iter(
        std::env::args().skip(1).filter(|it| !it.starts_with('-')),
    );
    if let [first, game, mode] = &asked[..]
        && first == "survey"
    {
        let mode_ref = ModeRef::find(GAMES, game, mode)
            .unwrap_or_else(|it| panic!("{it}"));
        let seeds =
            std::env::var("ENCORE_SEEDS").map_or(200, |it| it.parse().unwrap());
        return print!("{}", survey::Survey::of(mode_ref, seeds));
    }
    let parts: [(&str, fn()); 9] = [
        ("build", build::measure),
        ("raster", raster::measure),
        ("png", exports::measure_png),
        ("gif", exports::measure_gif),
        ("ticks", ticks::measure),
        ("seek", seek::measure),
        ("frames", frames::measure),
        ("rewinds", rewinds::measure),
        ("solve", solve::measure),
    ];
    let names = parts.map(|it| it.0);
    for name in &asked {
        assert!(names.contains(&&**name), "{name} is none of {names:?}");
    }
    for (name, measure) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            println!("\n## {name}\n");
            measure();
        }
    }
}

/// An edition's demo, as a replay.
fn demo_replay(edition: &Edition) -> Vec<u8> {
    let code = ReplaySource::memory(edition.demo.unwrap().to_vec());
    code.play(GAMES, Checking::On).unwrap().as_replay(Source::Bot)
}

/// How long `work` takes.
fn time(work: impl FnOnce()) -> Duration {
    let begun = Instant::now();
    work();
    begun.elapsed()
}

/// How long a program takes. It must succeed.
fn run(command: &mut Command) -> Duration {
    time(|| {
        let status = command.stdout(Stdio::null()).status();
        assert!(status.is_ok_and(|it| it.success()), "{command:?} failed");
    })
}

/// Five rounds of timings of `works`, which take turns so that a busy moment of
/// the machine does not fall on one alone. `ENCORE_ROUNDS` sets another number.
fn rounds<const N: usize>(
    mut works: [&mut dyn FnMut() -> Duration; N],
) -> Vec<[Duration; N]> {
    let count =
        std::env::var("ENCORE_ROUNDS").map_or(5, |it| it.parse().unwrap());
    Vec::from_iter((0..count).map(|_| works.each_mut().map(|work| work())))
}

/// The middle one of `figures`.
fn median<T: Copy + PartialOrd>(figures: impl Iterator<Item = T>) -> T {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(|a, b| a.partial_cmp(b).unwrap());
    figures[figures.len() / 2]
}

/// The median time of each of `works`.
fn medians<const N: usize>(
    works: [&mut dyn FnMut() -> Duration; N],
) -> [Duration; N] {
    let rounds = rounds(works);
    std::array::from_fn(|n| median(rounds.iter().map(|round| round[n])))
}
