//! `encore drive`.

use serde_json::Value;

use crate::support::program::Scratch;

const DRIVE: &str = "drive --game halls --mode hunt --seed 7 --record a.replay";

fn ticks(replies: &[Value]) -> Vec<Option<u64>> {
    replies.iter().map(|reply| reply["tick"].as_u64()).collect()
}

#[test]
fn every_line_gets_exactly_one_reply() {
    let scratch = Scratch::new();
    let long = "x".repeat(70_000);
    let lines = format!("45\n\n# hm\n5 jump\n25 LEFT\r\nrewind 99\n{long}\n0");
    let replies = scratch.feed(DRIVE, &lines).ok().json();
    let (still, moved) = (Some(45), Some(70));
    let expected =
        [Some(0), still, still, still, None, moved, None, None, moved];
    assert_eq!(ticks(&replies), expected);
    assert!(replies[4]["error"].as_str().unwrap().contains("jump"));
    let hops = replies[5]["events"].as_array().unwrap();
    assert_eq!(ticks(hops), [Some(46), Some(58), Some(70)]);
}

#[test]
fn going_back_takes_the_file_along() {
    let scratch = Scratch::new();
    let lines = "100 up\nrestart 8\n200 left\nrewind 50\n10 right\n";
    let replies = scratch.feed(DRIVE, lines).ok().json();
    scratch
        .write("a.tape", "game: halls\nmode: hunt\nseed: 8\n50 left\n10 right");
    let straight = scratch.run("trace a.tape").ok().json();
    assert_eq!(scratch.run("trace a.replay").ok().json(), straight);
    assert_eq!(replies[4], straight[50]);
    assert_eq!(replies[5]["fingerprint"], straight[60]["fingerprint"]);
    assert_eq!(scratch.run("info a.replay --json").json()[0]["source"], "bot");
    scratch.run("verify a.replay").ok();
}

#[test]
fn after_the_end_input_repeats_the_last_state() {
    let scratch = Scratch::new();
    let replies =
        scratch.feed("drive --game halls --mode hunt", "9000\n1 up\n").json();
    assert_eq!(replies[1]["outcome"], "lost");
    assert_eq!(replies[1]["fingerprint"], replies[2]["fingerprint"]);
    assert!(scratch.list(".").is_empty());
}

#[test]
#[cfg(unix)]
fn a_signal_leaves_a_whole_file() {
    use std::io::{BufRead, BufReader, Write};

    let scratch = Scratch::new();
    let mut child = scratch.command(DRIVE).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"50 left\n").unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    replies.nth(1).unwrap().unwrap();
    crate::support::program::signal(&child, "TERM");
    child.wait().unwrap();
    assert!(scratch.run("verify a.replay").ok().out.contains("50 ticks"));
}
