//! The manual's examples work. Its Rust is a doc test.

use std::fs;
use std::path::Path;

use crate::support::program::{Ran, Scratch};
use crate::support::repo;

/// The code blocks of a page that are in one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(repo(&format!("docs/{page}.md"))).unwrap();
    let opening = format!("{language}\n");
    let fenced = text.split("```").skip(1).step_by(2);
    let found = fenced.filter_map(|it| it.strip_prefix(&opening));
    let found = Vec::from_iter(found.map(String::from));
    assert!(!found.is_empty(), "{page} has no {language}");
    found
}

/// Runs a script, with `encore` on the PATH.
fn run(scratch: &Scratch, interpreter: &str, script: &str) -> Ran {
    let folder = Path::new(env!("CARGO_BIN_EXE_encore")).parent().unwrap();
    let path =
        format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut command = scratch.tool(interpreter);
    Ran::of(command.args(["-c", script]).env("PATH", path).spawn().unwrap())
}

/// Runs the wanted commands of a page in order. One that needs a window must get
/// as far as missing it.
fn follow(page: &str, wanted: fn(&str) -> bool) {
    let scratch = Scratch::new();
    let sampler = "tests/sampler.levels";
    scratch.write(sampler, fs::read(repo(sampler)).unwrap());
    let script =
        blocks(page, "sh").concat().replace("\\\n", "").replace("|\n", "|");
    for line in script.lines().filter(|it| wanted(it)) {
        let ran = run(&scratch, "sh", line);
        if line.starts_with("encore --") {
            ran.says(1, "window");
        } else {
            assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{line}");
        }
    }
}

#[test]
fn its_commands_work() {
    for page in ["replays", "exports", "solving", "bots", "levels", "sharing"] {
        follow(page, |line| !line.contains(".mp4"));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_makes_its_video() {
    follow("exports", |it| it.contains("record") || it.contains(".mp4"));
}

#[test]
#[ignore = "needs Python"]
fn its_python_bot_wins() {
    let scratch = Scratch::new();
    let ran = run(&scratch, "python3", &blocks("bots", "python")[0]).ok();
    assert!(ran.out.starts_with("won in"), "{ran:?}");
    assert!(scratch.run("verify bot.replay").ok().out.contains("won after"));
}
