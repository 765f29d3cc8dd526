//! A newcomer follows "Make a game" in a crate outside the checkout.
//!
//! It builds in `target/`, to share what Encore's own tests have compiled. It
//! leaves its pages in `target/tmp`, for `tests/page/own.test.js`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::guide;
use crate::manual::blocks;
use crate::support::media::shown;
use crate::support::program::{Ran, Scratch};
use crate::support::repo;
use crate::support::x11::Display;

/// Another program of the crate, with more colours than a GIF has, and a fault.
const FAULTY: &str = r#"
use encore::make::geometry::Rect;
use encore::make::*;
#[derive(Clone, serde::Serialize)]
struct Faulty(u32);
impl Game for Faulty {
    fn start(_: Seed) -> Self { Self(0) }
    fn tick(&mut self, _: Pad, _: &mut Events) { self.0 += 1; assert!(self.0 < 100) }
    fn draw(&self, _: &Scene, canvas: &mut Canvas) {
        (0..320).for_each(|x| canvas.rect(Rect::new(x, 0, 1, 240), Color::hex(0x800000 + x as u32)));
    }
    fn status(&self) -> Status { Status { score: 0, level: 0, outcome: Outcome::Playing } }
}
static GAME: GameInfo = GameInfo::of::<Faulty>("faulty", "<Faulty> & co");
fn main() -> std::process::ExitCode { run(&GAME) }
"#;

/// The crate as the guide sets it up, with the finished game and its test.
fn project() -> Scratch {
    let (scratch, guide) = (Scratch::new(), guide::text());
    let manifest = blocks(&guide, "toml").remove(0);
    scratch.write(
        "Cargo.toml",
        manifest.replace("\"../encore\"", &format!("{:?}", repo(""))),
    );
    scratch.write("Cargo.lock", fs::read(repo("Cargo.lock")).unwrap());
    let test =
        blocks(&guide, "rust").into_iter().find(|it| it.starts_with("#[test]"));
    let game = fs::read_to_string(repo("examples/snake.rs")).unwrap();
    scratch.write("src/main.rs", game + &test.unwrap());
    scratch
}

fn shell(scratch: &Scratch, line: &str) -> Command {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut command = scratch.tool("sh");
    command.args(["-c", line]).env("CARGO_TARGET_DIR", target);
    command.env_remove("ENCORE_BLESS").stdin(Stdio::null());
    command
}

fn run(scratch: &Scratch, line: &str) -> Ran {
    Ran::of_any(shell(scratch, line).spawn().unwrap())
}

#[test]
#[ignore = "needs Xvfb, xdotool and Rust's wasm target, and builds for minutes"]
fn the_guide_can_be_followed() {
    let (scratch, display) = (project(), Display::start());
    run(&scratch, "cargo build").ok();
    let script = blocks(&guide::text(), "sh").concat();
    for line in script.lines().map(|it| it.split(" #").next().unwrap()) {
        if line.starts_with("cargo run -- --") {
            let window = display
                .open_titled("Snake", shell(&scratch, &format!("exec {line}")));
            window.send("key Up sleep 0.3 key Right");
            std::thread::sleep(Duration::from_secs(1));
            window.close().ok();
            continue;
        }
        if line.starts_with("ENCORE_BLESS") {
            assert!(
                run(&scratch, "cargo test")
                    .out
                    .contains("first-120 is missing")
            );
        } else if line.contains("-- page") {
            run(&scratch, "cargo run -- export a.replay --out a.html")
                .says(1, "no page yet");
        }
        run(&scratch, line).ok();
    }
    let verified = run(&scratch, "cargo run -- tape a.replay").ok().out;
    assert!(
        verified.contains(" up") && verified.contains(" right"),
        "{verified}"
    );
    assert!(shown(&scratch, "a.gif").len() > 5);
    assert_eq!(scratch.list("home"), ["encore-snake"]);
    let help = run(&scratch, "cargo run -- export --help").ok().out;
    assert!(
        help.contains("snake export") && !help.contains("encore "),
        "{help}"
    );
    keep_pages(&scratch, &["snake.html", "a.html"]);

    a_change_is_noticed(&scratch);
    a_panic_keeps_the_run(&scratch, &display);
    the_four_games_need_nothing_more(&scratch);
}

fn keep_pages(scratch: &Scratch, names: &[&str]) {
    for name in names {
        let kept =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("own-{name}"));
        fs::write(kept, scratch.read(name)).unwrap();
    }
}

fn a_change_is_noticed(scratch: &Scratch) {
    let source = String::from_utf8(scratch.read("src/main.rs")).unwrap();
    scratch.write("src/main.rs", source.replace("RED.base", "TEAL.base"));
    assert!(run(scratch, "cargo test").out.contains("first-120 differs"));
    assert!(scratch.path("tests/golden/first-120.diff.png").exists());
    run(scratch, "cargo run -- export a.replay --out b.html")
        .says(1, "no page yet");
    scratch.write("src/main.rs", source.replace("Timer::of(9", "Timer::of(7"));
    let verified = run(scratch, "cargo run -- verify a.replay")
        .says(1, "Changing the rules");
    assert!(verified.out.contains("out of sync at tick 8 "), "{verified:?}");
}

fn a_panic_keeps_the_run(scratch: &Scratch, display: &Display) {
    scratch.write("src/main.rs", FAULTY);
    run(scratch, "cargo build").ok();
    run(scratch, "cargo run -- record --bot --seed 5 --out g.replay")
        .says(101, "give the same command with --seed 5");
    let command =
        shell(scratch, "exec cargo run -- --seed 1 --record f.replay");
    let mut window = display.open_titled(".Faulty", command);
    window.send("key space");
    let ran = Ran::of_any(window.program.0.take().unwrap());
    let ran = ran.says(101, "the game panicked at tick 100");
    let tape = ran.err.trim().rsplit("--replay ").next().unwrap();
    run(scratch, &format!("cargo run -- trace {tape}"))
        .says(1, "panicked at tick 100");
    let verdict = run(scratch, "cargo run -- verify f.replay").out;
    assert!(verdict.contains("the first 99 ticks are good"), "{verdict}");
    run(scratch, "cargo run -- export f.replay --out f.gif").ok();
    // The last column is 0x80013f, whose nearest in steps of 51 is this.
    assert_eq!(shown(scratch, "f.gif")[0].0[(319, 0)].0, [153, 0, 51]);
    run(scratch, "cargo run -- page --out faulty.html").ok();
    keep_pages(scratch, &["faulty.html"]);
}

fn the_four_games_need_nothing_more(scratch: &Scratch) {
    let program = format!(
        "#![allow(dead_code)] use encore::make; #[path = {:?}] mod games;
         fn main() -> std::process::ExitCode {{ make::run(games::GAMES) }}",
        repo("src/games/mod.rs")
    );
    scratch.write("src/main.rs", program);
    run(scratch, "cargo add --offline serde_json@1 thiserror@2").ok();
    let replays = repo("replays");
    let line = format!(
        "cargo run --config profile.dev.package.snake.opt-level=0 -- verify {replays:?}"
    );
    assert!(run(scratch, &line).ok().out.lines().count() > 30);
}
