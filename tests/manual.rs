//! The examples in the README and in every page of the manual work. The
//! manual's Rust is a doc test.

use std::fs;
use std::path::{Path, PathBuf};

use encore::internal::{GAMES, LONGEST_RUN, Source};
use jiff::{SignedDuration, Timestamp};

use crate::support::program::{Ran, Scratch};
use crate::support::{files_in, is_full, replay_as, repo, start};

/// Runs that a page may use without first making them.
const AT_HAND: [&str; 4] = ["a.replay", "b.replay", "ada.replay", "bo.replay"];

/// The README and every other page.
fn paths() -> Vec<PathBuf> {
    let folders = ["", "docs", "docs/reference", "docs/development"];
    let files = folders.into_iter().flat_map(|it| files_in(&repo(it)));
    files.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// Their texts, but for the guide whose commands `outside.rs` follows.
fn pages() -> impl Iterator<Item = String> {
    let others =
        paths().into_iter().filter(|it| !it.ends_with("make-a-game.md"));
    others.map(|path| fs::read_to_string(path).unwrap())
}

/// The code blocks of a page that are in one language.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let opening = format!("{language}\n");
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|it| it.strip_prefix(&opening))
        .map(String::from)
        .collect()
}

/// The commands of a page that run Encore or copy a file, with `cargo run` as
/// `encore`. Those that build, test or install are left out.
fn commands(page: &str) -> Vec<String> {
    let script =
        blocks(page, "sh").concat().replace("\\\n", "").replace("|\n", "|");
    let plain = |line: &str| {
        let line = line.split(" #").next().unwrap().trim();
        match line.strip_prefix("cargo run") {
            Some(rest) => {
                let args = rest.split_once(" -- ").map_or("", |it| it.1);
                format!("encore {args}")
            }
            None => line.into(),
        }
    };
    let is_wanted = |part: &str| {
        matches!(part.split_whitespace().next(), Some("encore" | "cp"))
    };
    let lines = script.lines().map(plain);
    lines.filter(|line| line.split('|').any(is_wanted)).collect()
}

/// Whether a command is `encore` with no subcommand, which opens the window.
fn needs_a_window(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let plays = |word: &str| {
        let is_option =
            word.starts_with("--") && !["--help", "--version"].contains(&word);
        is_option || word.contains('.') || GAMES.game(word).is_some()
    };
    words.next() == Some("encore") && words.next().is_none_or(plays)
}

/// A folder with what these commands read and do not make: files of the
/// repository, the runs that are [`AT_HAND`], and a `league` on the daily seed.
fn folder_for(commands: &[String]) -> Scratch {
    let (scratch, script) = (Scratch::new(), commands.join(" "));
    for word in script.split_whitespace() {
        if ["tests/", "replays/", "docs/"].iter().any(|it| word.starts_with(it))
        {
            scratch.write(word, fs::read(repo(word)).expect(word));
        }
    }
    let replay = |seed| {
        let run = start("eater", "classic", seed);
        replay_as(Source::Live, &[], run, LONGEST_RUN)
    };
    // Tomorrow's too, since midnight may come first.
    for hours in [0, 24] {
        let day = Timestamp::now() + SignedDuration::from_hours(hours);
        let seed = day.strftime("%Y%m%d").to_string().parse().unwrap();
        scratch.write(&format!("league/{seed}.replay"), replay(seed));
    }
    for name in AT_HAND {
        let makes = |option| script.contains(&format!("{option} {name}"));
        if !["--out", "-o", "--record"].into_iter().any(makes) {
            scratch.write(name, replay(7));
        }
    }
    scratch
}

/// Runs a script, with `encore` on the PATH.
fn run(scratch: &Scratch, interpreter: &str, script: &str) -> Ran {
    let folder = Path::new(env!("CARGO_BIN_EXE_encore")).parent().unwrap();
    let path =
        format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut command = scratch.tool(interpreter);
    Ran::of(command.args(["-c", script]).env("PATH", path).spawn().unwrap())
}

/// Runs commands in order. One that needs a window must get as far as missing
/// it. Gives all that they printed.
fn follow(commands: &[String]) -> String {
    let (scratch, mut printed) = (folder_for(commands), String::new());
    for line in commands {
        let ran = run(&scratch, "sh", line);
        printed += &ran.out;
        if needs_a_window(line) {
            ran.says(1, "window");
        } else {
            assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{line}");
        }
    }
    printed
}

#[test]
fn its_commands_work() {
    let mut followed = 0;
    for mut commands in pages().map(|it| commands(&it)) {
        commands.retain(|it| !it.contains(".mp4"));
        // Each search takes many seconds, and `solve.rs` has a sample of them.
        commands.retain(|it| is_full() || !it.starts_with("encore solve"));
        follow(&commands);
        followed += commands.len();
    }
    assert!(followed >= 30, "only {followed} commands were found");
}

#[test]
fn the_readme_shows_real_output() {
    let readme = fs::read_to_string(repo("README.md")).unwrap();
    let printed = follow(&commands(&readme));
    let outputs = blocks(&readme, "text");
    // The last is Python's.
    let [verified, league, _] = &outputs[..] else { panic!("{outputs:?}") };
    assert!(
        printed.contains(verified) && printed.contains(league),
        "{printed}"
    );
}

/// The name that GitHub gives to a heading, for links.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    let is_kept = |it: &char| it.is_alphanumeric() || " -_".contains(*it);
    String::from_iter(words.chars().filter(is_kept)).replace(' ', "-")
}

#[test]
fn no_link_is_broken() {
    let (mut count, mut broken) = (0, Vec::new());
    for page in paths() {
        let text = fs::read_to_string(&page).unwrap();
        let links =
            text.split("](").skip(1).filter_map(|it| it.split(')').next());
        let pictures =
            text.split("src=\"").skip(1).filter_map(|it| it.split('"').next());
        for link in links.chain(pictures).filter(|it| !it.starts_with("https:"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let has_anchor = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|it| it.starts_with('#') && anchor_of(it) == anchor)
            };
            if !target.exists() || !(anchor.is_empty() || has_anchor()) {
                broken.push(format!("{}: {link}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 100 && broken.is_empty(), "{count}: {broken:#?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_makes_its_video() {
    let mut all = Vec::from_iter(pages().map(|it| commands(&it)));
    all.retain(|commands| commands.iter().any(|it| it.contains(".mp4")));
    assert!(!all.is_empty(), "no page makes a video");
    for mut commands in all {
        commands.retain(|it| it.contains("record") || it.contains(".mp4"));
        follow(&commands);
    }
}

#[test]
#[ignore = "needs Python"]
fn its_python_bot_wins() {
    // `tests/python` runs those that need the package.
    let mut scripts =
        Vec::from_iter(pages().flat_map(|it| blocks(&it, "python")));
    scripts.retain(|it| it.contains("encore drive"));
    let [bot] = &scripts[..] else { panic!("{} scripts", scripts.len()) };
    let scratch = Scratch::new();
    let ran = run(&scratch, "python3", bot).ok();
    assert!(ran.out.starts_with("won in"), "{ran:?}");
    assert!(scratch.run("verify bot.replay").ok().out.contains("won after"));
}
