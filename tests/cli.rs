//! The commands that read, check and write runs.

use std::io::Read;

use serde_json::json;

use crate::support::program::{Ran, Scratch, TAPE, recorded};
use crate::support::{desynced, repo, verdict};

#[test]
fn every_command_has_help_with_an_example() {
    let overview = Scratch::new().run("--help").ok().out;
    let rows = overview.split("Each has").next().unwrap().lines();
    let rows =
        rows.filter(|row| row.starts_with("  ") && !row.starts_with("   "));
    let commands =
        Vec::from_iter(rows.filter_map(|row| row[2..].split(' ').next()));
    // Every command that a shell can complete is in one of the groups.
    let script = Scratch::new().run("completions bash").ok().out;
    let completed = script
        .lines()
        .filter_map(|it| it.trim().strip_prefix("encore,")?.strip_suffix(')'));
    let mut completed = Vec::from_iter(completed.filter(|&it| it != "help"));
    completed.retain(|it| !commands.contains(it));
    assert!(
        completed.is_empty() && commands.len() >= 20,
        "{completed:?} {overview}"
    );
    for command in commands.into_iter().chain([""]) {
        let help = Scratch::new().run(&format!("{command} --help")).ok().out;
        let examples = help.split_once("Example").expect(command).1;
        assert!(examples.contains(&format!("encore {command}")), "{help}");
    }
    assert!(
        Scratch::new().run("completions bash").ok().out.contains("--replay")
    );
}

#[test]
fn games_lists_ids_and_modes() {
    let listed = Scratch::new().run("games --json").ok().json();
    assert_eq!(
        listed[0][0],
        json!({"id": "halls", "modes": ["classic", "hunt", "quest"]})
    );
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    let scratch = recorded();
    for (args, words) in [
        ("--game pinball", "halls"),
        ("--game halls --mode stroll", "it has classic, hunt"),
        ("--game halls --rules 9", "no rules 9"),
        ("--game halls --seed soon", "a seed is"),
        ("--game halls --levels a.tape", "takes no level set"),
        ("--mode arcade", "--game: swarm, breakout"),
        ("--scale 13", "1 to 12"),
        ("--replay a.replay --game halls", "cannot be used with"),
        ("record --out b.replay", "--tape"),
        ("record --out b.replay --bot", "--game"),
        ("record --out b.replay --tape a.tape --game halls", "cannot be used"),
        ("trace a.replay --from 9 --to 8", "comes after"),
        ("export a.replay --out a.bmp", ".png"),
        ("drive", "--game"),
        ("drive --game halls --record --force", "give a path"),
    ] {
        scratch.run(args).says(2, words);
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn without_a_display_it_names_the_commands_that_work_and_touches_nothing() {
    let scratch = recorded();
    let before = scratch.read("a.replay");
    scratch
        .run("--game halls --record a.replay --force")
        .says(1, "such as export and verify");
    assert_eq!(scratch.read("a.replay"), before);
}

#[test]
fn a_ghost_from_another_start_is_refused_with_the_reason() {
    let scratch = recorded();
    scratch.write("b.tape", TAPE.replace("seed: 7", "seed: 8"));
    scratch
        .run("--replay a.replay --ghost b.tape")
        .says(1, "its seed is 8, not 7");
    scratch.write("b.tape", TAPE.replace("hunt", "classic"));
    scratch.run("--replay a.replay --ghost b.tape").says(1, "halls classic");
}

#[test]
fn info_describes_a_replay() {
    let scratch = recorded();
    let info = &scratch.run("info a.replay --json").ok().json()[0];
    let expected = json!({
        "game": "halls", "mode": "hunt", "seed": 7, "rules": 1, "format": 1,
        "ticks": 100, "score": 1, "level": 1, "outcome": "quit",
        "source": "tape", "cheated": false, "notes": {"player": "Zoë"},
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&info[key], value, "{key}");
    }
    assert!(scratch.run("info a.tape").ok().out.contains("Zoë"));
}

#[test]
fn trace_prints_every_tick_from_0_with_its_input() {
    let scratch = recorded();
    let lines = scratch.run("trace a.replay").ok().json();
    assert_eq!(lines.len(), 101);
    assert_eq!(
        (&lines[50]["input"], &lines[51]["input"]),
        (&json!([]), &json!(["left"]))
    );
    assert_eq!(lines[51]["events"][0]["kind"], "hop");
    assert_eq!(lines[0]["state"]["speed"], 1000);
    assert_eq!(lines[0]["state"]["internal"]["seed"], "0000000000000007");
    let some = scratch.run("trace a.tape --from 0:00.5 --to 0:01").ok().json();
    assert_eq!(some, lines[30..=60]);
    scratch.run("trace a.replay --from 101").says(1, "ends at 100");
}

#[test]
fn tape_then_record_gives_the_same_file() {
    let scratch = recorded();
    let tape = scratch.run("tape a.replay").ok().out;
    scratch.feed("record --out b.replay --tape -", &tape).ok();
    assert_eq!(scratch.read("a.replay"), scratch.read("b.replay"));
}

#[test]
fn ticks_left_over_draw_a_warning() {
    let scratch = Scratch::new();
    let record = "record --out a.replay --tape -";
    scratch.feed(record, &format!("{TAPE}9000\n")).says(0, "left over");
    assert!(scratch.run("verify a.replay").ok().out.contains("lost"));
}

#[test]
fn nothing_is_overwritten_unasked_and_an_input_never() {
    let scratch = recorded();
    let before = scratch.read("a.replay");
    let bot = "record --out a.replay --bot --game halls --ticks 9";
    scratch.run(bot).says(1, "--force");
    scratch
        .run("record --out ./a.tape --tape a.tape --force")
        .says(1, "an input");
    let bad = "record --out a.replay --tape - --force";
    scratch.feed(bad, "game: halls\nseed: 1\nleap").says(1, "line 3");
    assert_eq!(scratch.read("a.replay"), before);
    assert_eq!(scratch.list("."), ["a.replay", "a.tape"]);
    scratch.run(&format!("{bot} --force")).ok();
    assert_eq!(verdict(&scratch.read("a.replay")).ticks, 9);
}

#[test]
fn verify_searches_folders_and_passes_only_if_all_are_ok() {
    let scratch = recorded();
    assert!(scratch.run("verify .").ok().out.starts_with("ok"));
    let whole = scratch.read("a.replay");
    scratch.write("b.replay", &whole[..whole.len() - 1]);
    scratch.write("c.replay", desynced(&whole, 60));
    let ran = scratch.run("verify . a.tape gone --json").says(1, "");
    let rows = ran.json().into_iter();
    let rows =
        rows.map(|it| json!([it["status"], it["ticks"], it["first_bad_tick"]]));
    let expected = json!([
        ["ok", 100, null],
        ["unfinished", 100, null],
        ["desync", 59, 60],
        ["unreadable", 0, null],
        ["unreadable", 0, null],
    ]);
    assert_eq!(serde_json::Value::from_iter(rows), expected);
    Scratch::new().run("verify .").says(1, "no *.replay");
    let status = |file| {
        scratch.run(&format!("info {file} --json")).ok().json()[0]["status"]
            .take()
    };
    assert_eq!(
        ["a.replay", "b.replay", "c.replay", "a.tape"].map(status),
        [json!("ok"), json!("unfinished"), json!("desync"), json!(null)]
    );
}

#[test]
fn a_broken_file_is_used_as_far_as_it_is_good() {
    let scratch = recorded();
    let mut bytes = scratch.read("a.replay");
    // The end record takes 18 bytes; this is in the last block, after tick 90.
    let at = bytes.len() - 25;
    scratch.write("cut.replay", &bytes[..at]);
    bytes[at] ^= 1;
    scratch.write("bad.replay", bytes);
    for file in ["cut.replay", "bad.replay"] {
        let run = |args: &str| {
            scratch.run(&format!("{args} {file}")).says(0, "warning")
        };
        assert_eq!(run("trace").json().len(), 91);
        assert!(run("tape").out.ends_with("# tick 90\n"));
        assert_eq!(run("info --json").json()[0]["outcome"], "unfinished");
        run("export --out frames --force");
        assert_eq!(scratch.list("frames").len(), 90);
    }
}

#[test]
fn a_desync_shows_the_bad_tick_and_fails_but_its_inputs_can_be_rescued() {
    let scratch = recorded();
    scratch.write("b.replay", desynced(&scratch.read("a.replay"), 60));
    assert_eq!(
        scratch.run("trace b.replay").says(1, "tick 60").json().len(),
        61
    );
    assert_eq!(
        scratch.run("trace b.replay --unchecked").ok().json().len(),
        101
    );
    scratch.run("export b.replay --out frames").says(1, "tick 60");
    assert_eq!(scratch.list("."), ["a.replay", "a.tape", "b.replay"]);
    assert!(scratch.run("tape b.replay").ok().out.ends_with("# tick 100\n"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Scratch::new().command("trace");
    let mut child = command
        .current_dir(repo(""))
        .arg("replays/halls/hunt.replay")
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(Ran::of(child).ok().err, "");
}

#[test]
fn control_characters_in_a_file_never_reach_the_terminal() {
    let scratch = Scratch::new();
    let tape = format!("{TAPE}comment: \x1b[2J\u{9b}\nnote \x07: x\n");
    scratch.feed("record --out a.replay --tape -", &tape).ok();
    for args in ["info a.replay", "info a.replay --json", "tape a.replay"] {
        let out = scratch.run(args).ok().out;
        assert!(
            out.contains("[2J") && !out.contains(['\x1b', '\x07', '\u{9b}'])
        );
    }
}

#[test]
fn a_replay_embeds_its_level_set_and_a_broken_set_names_its_line() {
    let scratch = Scratch::new();
    let set = std::fs::read_to_string(repo("tests/sampler.levels")).unwrap();
    let record =
        "record --out a.replay --bot --game breakout --levels set --ticks 900";
    scratch.write("set", set.replacen("**", "*", 1));
    scratch.run(record).says(1, "set: line 8");
    scratch.write("set", set);
    scratch.run(record).ok();
    std::fs::remove_file(scratch.path("set")).unwrap();
    scratch.run("verify a.replay").ok();
    scratch.write("a.tape", scratch.run("tape a.replay").out);
    assert_eq!(
        scratch.run("trace a.tape --from 900").ok().out,
        scratch.run("trace a.replay --from 900").out
    );
}

#[test]
fn a_cheat_marks_the_run_and_a_pointer_is_kept_only_where_it_is_used() {
    for (game, cheated, pointer) in
        [("breakout", true, json!([9, 0])), ("halls", false, json!(null))]
    {
        let scratch = Scratch::new();
        let tape = format!("game: {game}\nseed: 1\n1 lives x=9\n");
        scratch.feed("record --out a.replay --tape -", &tape).ok();
        assert_eq!(
            scratch.run("info a.replay --json").json()[0]["cheated"],
            cheated
        );
        assert_eq!(scratch.run("trace a.replay").json()[1]["pointer"], pointer);
    }
}

#[test]
fn an_option_that_has_no_effect_is_warned_of() {
    let scratch = Scratch::new();
    scratch.write("a", "game: eater\nseed: 1\n9 left");
    scratch.write("set", include_str!("sampler.levels"));
    for (args, option) in [
        // Elsewhere there is always a display, and a window would wait.
        #[cfg(target_os = "linux")]
        ("--game eater --from 4", "--from"),
        #[cfg(target_os = "linux")]
        ("--game eater --unchecked", "--unchecked"),
        ("levels set --force", "--force"),
        ("export a --out 0.html --jobs 2", "--jobs"),
        ("drive --game eater --force", "--force"),
        ("export a --out 1.png --from 2 --to 3", "--from, beside --to,"),
        ("export a --out 2.png --every 2", "--every"),
        ("export a --out 3.wav --scale 2", "--scale"),
        ("export a --out 4.wav --ghost a", "--ghost"),
        ("export a --out frames --hold 1", "--hold"),
        ("export a --out 5.gif --rgb", "--rgb"),
        ("export a --out 7.png --speed 2", "--speed"),
        ("export a --out fast --speed 2", "--speed"),
        ("export a --out 8.wav --inputs", "--inputs"),
    ] {
        let Ran { code, err: said, .. } = scratch.run(args);
        // Only those that need a window fail, for want of one.
        assert_eq!(code, Some(args.starts_with("--").into()), "{args}");
        assert!(
            said.starts_with(&format!("warning: {option} has no effect")),
            "{args}: {said}"
        );
    }
    assert_eq!(
        scratch
            .run("export a --out 6.gif --hold 1 --every 2 --scale 2 --ghost a")
            .ok()
            .err,
        ""
    );
}

#[test]
fn a_single_picture_is_taken_at_from_if_there_is_no_to() {
    let scratch = Scratch::new();
    scratch.write("a", "game: eater\nseed: 1\n600 left");
    for args in ["from.png --from 0:05", "to.png --to 300", "last.png"] {
        scratch.run(&format!("export a --out {args}")).ok();
    }
    assert!(scratch.read("from.png") == scratch.read("to.png"));
    assert!(scratch.read("from.png") != scratch.read("last.png"));
}

#[test]
fn a_note_cannot_pass_for_a_fact() {
    let scratch = Scratch::new();
    scratch.write("a", "game: eater\nseed: 1\nplayer: Ada\nnote score: 999\n9");
    let said = scratch.run("info a").ok().out;
    let rows =
        said.lines().map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
    let rows = rows.filter(|it| it.contains("score") || it.contains("Ada"));
    assert_eq!(
        Vec::from_iter(rows),
        ["score: 0", "player: Ada", "note score: 999"]
    );
}

#[test]
fn a_level_set_with_a_typo_is_played_with_a_warning_and_verifies() {
    let scratch = Scratch::new();
    let set = std::fs::read_to_string(repo("tests/sampler.levels")).unwrap();
    scratch.write("set", set.replacen("Bricks:\nd", "Bricks:\nQ", 1));
    let record =
        "record --out a.replay --bot --game breakout --levels set --ticks 9";
    scratch.run(record).says(0, "warning: set: line 5: \"Q\" in column 1");
    scratch.run("verify a.replay").ok();
}
