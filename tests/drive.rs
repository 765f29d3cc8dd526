//! `encore drive`.

use serde_json::Value;

use crate::support::program::{Ran, Scratch, recorded};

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

/// The replies of `drive`, without what `trace` does not have.
fn as_traced(ran: Ran) -> Vec<serde_json::Value> {
    let mut replies = ran.ok().json();
    for reply in &mut replies {
        reply
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "start" && key != "buttons");
    }
    replies
}

#[test]
fn it_goes_on_from_any_tick_of_a_run() {
    let scratch = recorded();
    let command = "drive --replay a.replay --from 70 --record b.replay";
    let replies = as_traced(scratch.feed(command, "5 up\nrewind 60\n"));
    let straight = scratch.run("trace a.replay").ok().json();
    assert_eq!([&replies[0], &replies[2]], [&straight[70], &straight[60]]);
    assert_eq!(scratch.run("trace b.replay").ok().json(), straight[..=60]);
    assert_eq!(as_traced(scratch.run("drive --replay a.tape")), straight[..1]);
    for (args, code, words) in [
        ("--replay a.replay --from 101", 1, "it ends at 100"),
        ("--replay a.replay --record a.replay --force", 1, "it is an input"),
        ("--replay a.replay --record b.replay", 1, "--force"),
        ("--replay a.replay --game halls", 2, "cannot be used with"),
        ("--game halls --from 1", 2, "cannot be used with"),
        ("--replay -", 2, "cannot be -"),
    ] {
        assert_eq!(
            scratch.run(&format!("drive {args}")).says(code, words).out,
            ""
        );
    }
}

#[test]
fn a_saved_moment_comes_back_whatever_has_happened_since() {
    let scratch = Scratch::new();
    let lines = "60 left\n50 up\nsave A\nrewind 20\n99 right\nsave b\nload a\n\
                 restart 8\n10\nload b\nload c\nsave\nload a b\nload A\n";
    let replies = as_traced(scratch.feed(DRIVE, lines));
    let (a, b) = (&replies[3], &replies[6]);
    assert_eq!([&replies[7], &replies[10], &replies[14]], [a, b, a]);
    for (n, words) in
        [(11, "nothing is saved as \"c\""), (12, "one word"), (13, "one word")]
    {
        assert!(replies[n]["error"].as_str().unwrap().contains(words));
    }
    scratch.feed(&DRIVE.replace("a.replay", "b.replay"), "60 left\n50 up").ok();
    assert!(scratch.read("a.replay") == scratch.read("b.replay"));
}

#[test]
fn after_any_orders_the_file_is_that_of_the_run_that_is_left() {
    use encore::internal::{Rng, Seed};

    let mut rng = Rng::new(Seed(1));
    let (mut lines, mut held, mut saved) =
        (String::new(), Vec::new(), Vec::new());
    for _ in 0..1500 {
        lines += &match rng.below(8) {
            0 => {
                held.truncate(
                    held.len().saturating_sub(rng.below(99) as usize),
                );
                format!("rewind {}\n", held.len())
            }
            1 => {
                saved.push(held.clone());
                format!("save {}\n", saved.len() - 1)
            }
            2 if !saved.is_empty() => {
                let n = rng.below(saved.len() as u32) as usize;
                held = saved[n].clone();
                format!("load {n}\n")
            }
            _ => {
                let (ticks, way) =
                    (rng.below(60), rng.choose(["left", "right"]));
                held.extend((0..ticks).map(|_| format!("1 {way}\n")));
                format!("{ticks} {way}\n")
            }
        };
    }
    let scratch = Scratch::new();
    for (name, lines) in [("a", lines), ("b", held.concat())] {
        scratch.write("orders", lines);
        let command =
            format!("drive --game eater --seed 1 --lean --record {name}");
        let orders = std::fs::File::open(scratch.path("orders")).unwrap();
        let child = scratch.command(&command).stdin(orders).spawn().unwrap();
        crate::support::program::Ran::of(child).ok();
    }
    assert!(held.len() > 90 && scratch.read("a") == scratch.read("b"));
}

#[test]
fn a_lean_line_lacks_only_the_internal_state_and_the_fingerprint() {
    let scratch = recorded();
    for command in ["trace a.replay", "drive --replay a.replay --from 51"] {
        let mut full = scratch.run(command).ok().json();
        for line in &mut full {
            line.as_object_mut().unwrap().remove("fingerprint").unwrap();
            line["state"].as_object_mut().unwrap().remove("internal").unwrap();
        }
        assert_eq!(scratch.run(&format!("{command} --lean")).ok().json(), full);
    }
}
