//! Any current ffmpeg serves. `.ci/run` runs these with more than one.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::media::probed;
use crate::support::program::{Ran, Scratch};

fn recorded() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .run("record --out a.replay --bot --game swarm --seed 1 --ticks 60")
        .ok();
    scratch
}

/// Exports with a shell script in the place of ffmpeg, which it finds as `$REAL`.
fn export_through(script: &str, scratch: &Scratch, out: &str) -> Ran {
    scratch.write(
        "bin/ffmpeg",
        format!("#!/bin/sh\nPATH=${{PATH#*:}} REAL=ffmpeg\n{script}"),
    );
    fs::set_permissions(
        scratch.path("bin/ffmpeg"),
        Permissions::from_mode(0o755),
    )
    .unwrap();
    let path = format!(
        "{}:{}",
        scratch.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = scratch.command(&format!("export a.replay --out {out}"));
    Ran::of(command.env("PATH", path).spawn().unwrap())
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_tags_a_video_with_its_colours() {
    let scratch = recorded();
    for name in ["a.mp4", "a.webm"] {
        scratch.run(&format!("export a.replay --out {name} --scale 1")).ok();
        let probed = probed(&scratch, name);
        let tags =
            ["color_space", "color_primaries", "color_transfer", "color_range"];
        assert_eq!(
            tags.map(|it| probed["streams"][0][it].as_str()),
            ["bt709", "bt709", "bt709", "tv"].map(Some),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_may_chatter() {
    let scratch = recorded();
    let chatty =
        "echo 'libfoo.so: no version information' >&2; exec $REAL \"$@\"";
    assert_eq!(export_through(chatty, &scratch, "a.mp4").ok().err, "");
    assert!(scratch.read("a.mp4").len() > 1000);
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_is_not_set_to_work_without_the_encoder_for_the_sound() {
    let scratch = recorded();
    let lacking = "echo \"$*\" >>\"$0.log\"; $REAL \"$@\" | grep -v libopus";
    export_through(lacking, &scratch, "a.webm").says(1, "no libopus encoder");
    assert_eq!(scratch.read("bin/ffmpeg.log"), b"-v error -encoders\n");
    assert_eq!(scratch.list("."), ["a.replay", "bin"]);
}
