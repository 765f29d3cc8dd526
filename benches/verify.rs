//! Verifying each mode on one core, beside the Arcade Learning Environment.

use std::process::Command;
use std::time::Duration;

use encore::internal::*;

use crate::{medians, time};

const TICKS: u32 = 500_000;

/// How long `ale-py` takes for a frame of Breakout.
fn ale() -> Duration {
    let output = Command::new("python3")
        .args(["-c", include_str!("ale.py")])
        .output()
        .unwrap();
    let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
    Duration::from_secs_f64(
        seconds.expect("python3 needs `pip install ale-py`"),
    )
}

pub fn measure() {
    println!("| mode | million ticks/s | ale-py frames/s | times |");
    println!("| --- | --- | --- | --- |");
    for ModeRef { game, mode } in GAMES.modes() {
        let replay = super::demo_replay(mode);
        let mut own = || {
            let mut ticks = 0;
            let took = time(|| {
                while ticks < TICKS {
                    let verdict =
                        verify(GAMES, TickReader::read_replay(&replay[..]));
                    assert_eq!(verdict.status, Health::Ok);
                    ticks += verdict.ticks;
                }
            });
            took * 1000 / ticks
        };
        let [own, ale] = medians([&mut own, &mut || ale() * 1000]);
        let [ticks, frames] = [own, ale].map(|it| 1000.0 / it.as_secs_f64());
        println!(
            "| {} {} | {:.1} | {frames:.0} | {:.0} |",
            game.id,
            mode.id,
            ticks / 1e6,
            ticks / frames
        );
    }
}
