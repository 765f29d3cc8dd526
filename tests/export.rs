//! `encore export`.

use encore::internal::{GAMES, Ghost, ModeRef, Motion, draw_race};

use crate::support::media::{image, probed, samples, shown};
use crate::support::program::{Ran, Scratch, recorded};
use crate::support::{image_of, picture, ticks_of, timeline};

#[test]
fn a_run_of_n_ticks_has_the_frames_1_to_n() {
    let scratch = recorded();
    scratch.run("export a.replay --out frames").ok();
    let names = Vec::from_iter((1..=100).map(|n| format!("frame_{n:07}.png")));
    assert_eq!(scratch.list("frames"), names);
    for (name, run) in
        names.iter().zip(&ticks_of(&scratch.path("a.replay"))[1..])
    {
        assert!(
            image(&scratch, &format!("frames/{name}"))
                == image_of(&picture(run), 1)
        );
    }
}

#[test]
fn joined_ranges_equal_the_whole() {
    let scratch = recorded();
    scratch.run("export a.replay --out whole").ok();
    scratch.run("export a.replay --out parts --to 46").ok();
    scratch.run("export a.replay --out parts --from 46").says(1, "--force");
    scratch.run("export a.replay --out parts --from 47").ok();
    assert_eq!(scratch.list("parts"), scratch.list("whole"));
    for name in scratch.list("whole") {
        let read = |folder| scratch.read(&format!("{folder}/{name}"));
        assert!(read("parts") == read("whole"));
    }
}

#[test]
fn every_leaves_frames_out() {
    let scratch = recorded();
    scratch.run("export a.replay --out f --from 10 --to 50 --every 20").ok();
    let names = [10, 30, 50].map(|n| format!("frame_{n:07}.png"));
    assert_eq!(scratch.list("f"), names);
}

#[test]
fn a_still_is_the_frame_at_to_or_the_last() {
    let scratch = recorded();
    let ticks = ticks_of(&scratch.path("a.replay"));
    scratch.run("export a.replay --out a.png --to 0:01 --scale 3").ok();
    assert!(image(&scratch, "a.png") == image_of(&picture(&ticks[60]), 3));
    scratch.run("export a.tape --out a.png").says(1, "--force");
    scratch.run("export a.tape --out a.png --force").ok();
    assert!(image(&scratch, "a.png") == image_of(&picture(&ticks[100]), 1));
    scratch.run("export a.tape --out b.png --to 101").says(1, "ends at 100");
}

/// A folder with a mode's committed run as `a.replay`.
fn with_demo(mode_ref: ModeRef) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "a.replay",
        mode_ref.mode.editions.last().unwrap().demo.unwrap(),
    );
    scratch
}

#[test]
fn indexed_frames_true_colour_frames_and_gif_frames_are_the_same_pixels() {
    for mode_ref in GAMES.modes().filter(|it| it.mode.id == "classic") {
        let scratch = with_demo(mode_ref);
        for out in ["indexed", "true --rgb", "a.gif"] {
            scratch
                .run(&format!(
                    "export a.replay --from 301 --to 372 --scale 2 --out {out}"
                ))
                .ok();
        }
        // Byte 25 of a PNG is its kind of colour.
        let kind =
            |folder| scratch.read(&format!("{folder}/frame_0000301.png"))[25];
        assert_eq!((kind("indexed"), kind("true")), (3, 2));
        let (gif, ticks) = (
            shown(&scratch, "a.gif"),
            (301..=372).filter(|it| it % 6 != 0 || *it == 372),
        );
        assert_eq!(gif.len(), 61);
        for ((frame, milliseconds), tick) in gif.into_iter().zip(ticks) {
            let png = |folder| {
                image(&scratch, &format!("{folder}/frame_{tick:07}.png"))
            };
            assert!(
                frame == png("indexed")
                    && frame == png("true")
                    && milliseconds == 20
            );
        }
    }
}

#[test]
fn a_hold_past_600_seconds_is_refused() {
    let scratch = recorded();
    scratch.run("export a.replay --out a.gif --hold 600").ok();
    scratch
        .run("export a.replay --out b.gif --hold 600.9")
        .says(2, "give 0 to 600 seconds");
}

#[test]
fn a_gif_is_as_long_as_its_clip_within_20_ms_with_no_delay_under_2_cs() {
    let scratch = recorded();
    let end = image_of(&picture(&ticks_of(&scratch.path("a.replay"))[100]), 1);
    for (options, ticks) in [
        ("--to 1", 1),
        ("--to 60", 60),
        ("--from 6 --to 94", 89),
        ("--to 99 --every 2", 99),
        ("--to 99 --every 7", 99),
        ("--hold 0", 100),
        ("--to 100", 100 + 120),
        ("--every 7 --hold 0.5", 100 + 30),
    ] {
        scratch
            .run(&format!("export a.replay --out a.gif --force {options}"))
            .ok();
        let frames = shown(&scratch, "a.gif");
        let length: u32 = frames.iter().map(|it| it.1).sum();
        assert!(
            length.abs_diff(ticks * 1000 / 60) <= 20,
            "{options}: {length}"
        );
        assert!(frames.iter().all(|it| it.1 >= 20));
        assert_eq!(
            frames[frames.len() - 1].0 == end,
            ticks >= 100,
            "{options}"
        );
    }
}

#[test]
fn sound_has_800_samples_a_frame_and_joined_ranges_equal_the_whole() {
    let scratch = recorded();
    let samples = |range: &str| {
        scratch
            .run(&format!("export a.replay --out a.wav --force {range}"))
            .ok();
        samples(&scratch, "a.wav")
    };
    let whole = samples("");
    // The hop on tick 51 still sounds on tick 52.
    assert!(whole.len() == 80_000 && whole[51 * 800 + 100] != 0);
    assert!([samples("--to 51"), samples("--from 52")].concat() == whole);
    let said = scratch.run("export a.replay b.wav --to 90").ok().out;
    assert_eq!(said, "Saved b.wav: 0:01.50 of sound\n");
    let bare = samples("--no-music");
    let silent =
        |all: &[i16]| all.chunks(800).filter(|it| *it == [0; 800]).count();
    assert!(
        bare[51 * 800 + 100] != 0 && silent(&whole) == 0 && silent(&bare) > 20
    );
}

#[test]
fn any_number_of_jobs_gives_the_same_bytes() {
    let scratch = with_demo(GAMES.modes().nth(3).unwrap());
    for jobs in [1, 3] {
        for out in [format!("{jobs}.gif"), format!("{jobs}")] {
            scratch
                .run(&format!(
                    "export a.replay --to 700 --jobs {jobs} --out {out}"
                ))
                .ok();
        }
    }
    assert!(scratch.read("1.gif") == scratch.read("3.gif"));
    let read = |jobs, name: &String| scratch.read(&format!("{jobs}/{name}"));
    assert!(
        scratch.list("1").len() == 700
            && scratch.list("1").iter().all(|it| read(1, it) == read(3, it))
    );
    let verify = |jobs| {
        scratch
            .run(&format!("verify a.replay 1.gif a.replay --jobs {jobs}"))
            .out
    };
    let said = verify(1);
    let are_ok = said.lines().take(3).map(|it| it.starts_with("ok "));
    assert_eq!(Vec::from_iter(are_ok), [true, false, true], "{said}");
    assert_eq!(verify(3), said);
}

#[test]
fn a_ghost_is_drawn_in_as_the_viewer_draws_it() {
    let scratch = recorded();
    scratch.write("b.tape", "game: halls\nmode: hunt\nseed: 7\n90 up");
    scratch.run("export a.replay --ghost b.tape --to 80 --out a.png").ok();
    let run = ticks_of(&scratch.path("a.replay")).remove(80);
    let ghost = Ghost::of(&run, timeline(&scratch.path("b.tape"))).unwrap();
    let mut frame = picture(&run);
    draw_race(&run, &[ghost.beside(&run)], Motion::Lively, &mut frame.canvas());
    assert!(
        image(&scratch, "a.png") == image_of(&frame, 1)
            && frame != picture(&run)
    );
    scratch.write("b.tape", "game: halls\nmode: hunt\nseed: 8\n90 up");
    scratch
        .run("export a.replay --ghost b.tape --out b.png")
        .says(1, "its seed is 8");
}

#[test]
fn without_ffmpeg_video_fails_clearly() {
    let scratch = recorded();
    let child = scratch
        .command("export a.replay --out a.mp4")
        .env("PATH", scratch.path(""))
        .spawn();
    Ran::of(child.unwrap()).says(1, "video needs ffmpeg");
    assert_eq!(scratch.list("."), ["a.replay", "a.tape"]);
}

/// Checks that a disk that fills up, or Ctrl-C, leaves `out` as it was.
#[cfg(unix)]
fn assert_all_or_nothing(out: &str) {
    use crate::support::program::{eventually, signal};

    let scratch = Scratch::new();
    scratch.write("long.tape", "game: eater\nseed: 1\n2000000");
    let old = if out.contains('.') {
        out.into()
    } else {
        format!("{out}/frame_0000002.png")
    };
    scratch.write(&old, "what was there");
    let listing = || (scratch.list("."), scratch.list(out), scratch.read(&old));
    let (before, args) =
        (listing(), format!("export long.tape --force --scale 3 --out {out}"));
    let mut limited = scratch.tool("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 2; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_encore"),
    ]);
    let failed = Ran::of(limited.args(args.split(' ')).spawn().unwrap());
    let said = failed.says(1, "cannot be written").err;
    assert_eq!(said.matches("too large").count(), 1, "{said}");
    assert_eq!(listing(), before);
    if !out.ends_with(".png") {
        let child = scratch.command(&args).spawn().unwrap();
        eventually("work in progress", || (listing() != before).then_some(()));
        signal(&child, "INT");
        Ran::of(child).says(1, "interrupted");
        assert_eq!(listing(), before);
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_or_ctrl_c_leaves_no_half_written_file() {
    ["frames", "a.png", "a.gif", "a.wav"]
        .into_iter()
        .for_each(assert_all_or_nothing);
}

#[test]
#[cfg(unix)]
#[ignore = "needs ffmpeg"]
fn nor_does_ffmpeg_leave_half_a_video() {
    ["a.mp4", "a.webm"].into_iter().for_each(assert_all_or_nothing);
}

#[test]
fn folders_on_the_way_are_made_only_for_an_export_that_succeeds() {
    let scratch = recorded();
    scratch
        .run("export a.replay --out n1/n2/frames --from 999999")
        .says(1, "no tick 999999");
    assert_eq!(scratch.list("."), ["a.replay", "a.tape"]);
    scratch.run("export a.replay --out n1/n2/frames --to 2").ok();
    assert_eq!(scratch.list("n1/n2/frames").len(), 2);
}

#[test]
#[cfg(unix)]
fn a_closing_terminal_stops_an_export_unless_it_runs_under_nohup() {
    use crate::support::program::{eventually, signal};

    for (trap, code, left) in [("trap '' HUP", 0, 2), (":", 1, 1)] {
        let scratch = Scratch::new();
        scratch.write("long.tape", "game: eater\nseed: 1\n6000");
        let script =
            format!("{trap}; exec \"$0\" export long.tape --out a.gif");
        let mut shell = scratch.tool("env");
        // The test's own parent may have been started under nohup.
        shell.args(cfg!(target_os = "linux").then_some("--default-signal=HUP"));
        let child = shell
            .args(["sh", "-c", &script, env!("CARGO_BIN_EXE_encore")])
            .spawn()
            .unwrap();
        eventually("work in progress", || {
            (scratch.list(".").len() > 1).then_some(())
        });
        signal(&child, "HUP");
        assert_eq!(
            (Ran::of(child).code, scratch.list(".").len()),
            (Some(code), left)
        );
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_makes_the_exact_frame_count_and_as_much_sound_under_any_name() {
    let scratch = recorded();
    for (name, options, frames, ticks) in [
        ("-a: $(b) 50%d é漢.mp4", "", 220, 220),
        ("pipe:1.webm", "--scale 1", 220, 220),
        ("part.mp4", "--from 11 --to 70 --every 3 --scale 1", 20, 60),
    ] {
        let export = |jobs| {
            let mut command = scratch.command(&format!(
                "export a.replay --force --jobs {jobs} {options}"
            ));
            Ran::of(command.arg(format!("--out={name}")).spawn().unwrap()).ok();
            scratch.read(name)
        };
        assert!(export(1) == export(2));
        let probed = probed(&scratch, name);
        assert_eq!(probed["streams"][0]["nb_read_frames"], frames.to_string());
        assert_eq!(
            probed["streams"][0]["width"],
            if options.is_empty() { 960 } else { 320 }
        );
        let packets = probed["frames"].as_array().unwrap().iter();
        let samples: u64 =
            packets.filter_map(|it| it["nb_samples"].as_u64()).sum();
        // AAC fills its last packet of 1,024 samples.
        assert!(
            (ticks * 800..ticks * 800 + 1024).contains(&samples),
            "{name}: {samples}"
        );
    }
}
