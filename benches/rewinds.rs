//! Rewinding under `drive`, with and without a file to keep up.

use std::fs::{self, File};
use std::process::Command;

use crate::{medians, run};

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    println!("| rewinds | without `--record` | with it | ratio |");
    println!("| --- | --- | --- | --- |");
    for count in [3_600, 36_000] {
        // Six ticks on and five back, so that the run grows with the count.
        let round =
            |n: usize| format!("6 {}\nrewind {n}\n", ["left", "right"][n % 2]);
        let orders = folder.path().join("orders");
        fs::write(&orders, String::from_iter((1..=count).map(round))).unwrap();
        let drive = |more: &str| {
            run(Command::new(env!("CARGO_BIN_EXE_encore"))
                .args(
                    "drive --game eater --mode maze --seed 7 --lean".split(' '),
                )
                .args(more.split_whitespace())
                .current_dir(&folder)
                .stdin(File::open(&orders).unwrap()))
        };
        let [without, with] = medians([&mut || drive(""), &mut || {
            drive("--record a.replay --force")
        }]);
        let ratio = with.div_duration_f64(without);
        println!("| {count} | {without:.2?} | {with:.2?} | {ratio:.2} |");
    }
}
