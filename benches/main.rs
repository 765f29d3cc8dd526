//! Measures Encore beside its peers. `docs/performance.md` has the method.
//!
//! `cargo bench` runs all parts, and `cargo bench -- seek` one of them.

mod seek;

use std::time::{Duration, Instant};

fn main() {
    let asked = Vec::from_iter(
        std::env::args().skip(1).filter(|it| !it.starts_with('-')),
    );
    let parts: [(&str, fn()); 1] = [("seek", seek::measure)];
    for (name, measure) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            println!("\n## {name}\n");
            measure();
        }
    }
}

/// How long `work` takes.
fn time(work: impl FnOnce()) -> Duration {
    let begun = Instant::now();
    work();
    begun.elapsed()
}

/// The median of five timings of each of `works`, which take turns so that a
/// busy moment of the machine does not fall on one alone.
fn medians<const N: usize>(
    mut works: [&mut dyn FnMut() -> Duration; N],
) -> [Duration; N] {
    let rounds = [(); 5].map(|()| works.each_mut().map(|work| work()));
    std::array::from_fn(|n| {
        let mut times = rounds.map(|round| round[n]);
        times.sort();
        times[2]
    })
}
