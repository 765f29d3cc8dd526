//! `encore export`.

use crate::cli::recorded;
use crate::support::program::Scratch;
use crate::support::*;

fn image(scratch: &Scratch, name: &str) -> image::RgbImage {
    image::open(scratch.path(name)).unwrap().to_rgb8()
}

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
