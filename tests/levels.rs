//! Making levels: `encore levels`, `--level` and F5.

use encore::internal::{Detail, Frame, Health, Key, LevelFile, Route};
use serde_json::{Value, json};

use crate::support::cabinet::TestCabinet;
use crate::support::media::image;
use crate::support::program::Scratch;
use crate::support::{image_of, level_format, on_levels, playback, verdict};
use encore::internal::Goldens;

/// A level, from the top left of its two grids. Spaces part the rows.
fn level(title: &str, bricks: &str, bonuses: &str) -> String {
    let grid = |rows: &str| {
        let rows = rows.split(' ').chain(std::iter::repeat(""));
        String::from_iter(rows.take(18).map(|row| format!("{row:.<14}\n")))
    };
    format!(
        "Level:\nZoë\n{title}\nBricks:\n{}Bonus:\n{}",
        grid(bricks),
        grid(bonuses)
    )
}

/// Three levels of one, two and three bricks, and an empty one after the first.
fn set() -> String {
    [("One", "d"), ("Empty", "E"), ("Two", "dd"), ("Three", "ddd")]
        .map(|(title, bricks)| level(title, bricks, ""))
        .concat()
}

fn with_set(set: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.levels", set);
    scratch
}

fn bricks(state: &Value) -> usize {
    state["bricks"].as_array().unwrap().len()
}

#[test]
fn it_lists_every_level_and_numbers_those_that_are_played() {
    let scratch = with_set(set());
    let lines = scratch.run("levels a.levels --json").ok().json();
    let numbers = Value::from_iter(lines.iter().map(|it| it["level"].clone()));
    assert_eq!(numbers, json!([1, null, 2, 3]));
    assert_eq!(
        lines[2],
        json!({ "level": 2, "title": "Two", "author": "Zoë", "bricks": 2, "warnings": [] })
    );
    let table = scratch.run("levels a.levels").ok().out;
    assert!(
        table.lines().nth(2).unwrap().contains("nothing to break"),
        "{table}"
    );
}

#[test]
fn it_warns_of_what_cannot_be_reached_and_of_nothing_else() {
    let sealed = "1 brick is sealed in by walls (row 1, column 1)";
    for (bricks, bonuses, warning) in [
        ("dE EE", "", sealed),
        // A ball does not fit between two corners, but a blast does.
        ("dE E.", "", sealed),
        ("dE E*", "", ""),
        ("dE E*E .E*", "", ""),
        ("dE .E", "", ""),
        ("d# ## ..d", "", sealed),
        ("d# ## ..d", "  ..m", ""),
        ("d@ @@ ..d", "  ..?", sealed),
        ("d# ## ..d", "m", sealed),
        ("dE EE ..d", "  ..m", sealed),
        (
            "ddE EEE",
            "",
            "2 bricks are sealed in by walls (the first in row 1, column 1)",
        ),
        ("dE", ".l", "1 bonus can never drop from a wall"),
        ("d#", ".l", "1 bonus can never drop from a wall"),
        ("d#", "ml", ""),
        ("d#", "?l", ""),
        ("d", ".ll", "2 bonuses can never drop from a cell that has no brick"),
        ("!", " .l", ""),
        ("dQ", "", "line 5: \"Q\" in column 2"),
    ] {
        let scratch = with_set(level("A", bricks, bonuses));
        let line = scratch.run("levels a.levels --json").ok().json().remove(0);
        let said = line["warnings"].as_array().unwrap();
        assert_eq!(
            said.len(),
            usize::from(!warning.is_empty()),
            "{bricks}: {line}"
        );
        assert!(
            said.iter().all(|it| it.as_str().unwrap().starts_with(warning)),
            "{line}"
        );
    }
}

#[test]
fn the_sheet_has_a_screen_for_each_level() {
    let faulty = level(
        "Faults, in a title that is too long for its line",
        "ddE.vv.* xdE.!.ab EEE.#",
        "1...l  l...+..b",
    );
    let scratch = with_set(set() + &faulty);
    scratch.run("levels a.levels --out a.png").ok();
    let sheet = image(&scratch, "a.png");
    assert_eq!(sheet.dimensions(), (3 * 320, 2 * 240));
    let mut frame = Frame::default();
    let review = (level_format().review)(&scratch.read("a.levels"));
    (review.levels[4].draw)(&mut frame.canvas());
    let last = image::imageops::crop_imm(&sheet, 320, 240, 320, 240);
    assert!(last.to_image() == image_of(&frame, 1));
    let mut goldens = Goldens::committed();
    goldens.check("levels/faults", &frame);
}

#[test]
fn bad_input_names_its_cause_and_writes_nothing() {
    let scratch = with_set(set() + "Level:\nA\nB\nBricks:\nddd\n");
    let ran = scratch
        .run("levels a.levels --json")
        .says(0, "line 169: level 4 is cut short");
    assert_eq!(ran.json().len(), 4);
    scratch.write("empty", level("A", "E", ""));
    scratch.write("many", level("A", "d", "").repeat(401));
    scratch.write("huge", vec![b'\n'; 5 << 20]);
    scratch.write("set.png", set());
    let drive = "drive --game breakout --levels";
    for (args, code, words) in [
        ("levels none", 1, "none: it cannot be read"),
        ("levels empty --out a.png", 1, "no level with a brick"),
        ("levels many --out a.png", 1, "a sheet holds 400"),
        ("levels huge", 1, "4 MiB"),
        ("levels a.levels --out a.gif", 2, "takes a .png"),
        ("levels a.levels --out set.png", 1, "--force"),
        ("levels set.png --out set.png --force", 1, "it is an input"),
        (&format!("{drive} set.png --level 4"), 1, "the set has 1 to 3"),
        (&format!("{drive} set.png --level 0"), 1, "the set has 1 to 3"),
        (&format!("{drive} a.levels --level 4"), 1, "line 169"),
        (&format!("{drive} huge --level 1"), 1, "4 MiB"),
        ("drive --game breakout --level 2", 2, "--levels"),
    ] {
        scratch.run(args).says(code, words);
    }
    assert!(
        scratch.list(".").len() == 5
            && scratch.read("set.png") == set().as_bytes()
    );
}

#[test]
fn a_run_from_a_later_level_goes_on_through_the_set_and_needs_no_file() {
    let typed = set().replace("ddd.", "dddQ");
    let utf16 = typed.replace('\n', "\r\n");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [typed.into_bytes(), utf16] {
        let scratch = with_set(file);
        let command = "drive --game breakout --levels a.levels --level 2 --record a.replay";
        let ran = scratch.feed(command, "1 skip\n").says(0, "line 128");
        assert_eq!(
            Vec::from_iter(ran.json().iter().map(|it| bricks(&it["state"]))),
            [2, 3]
        );
        std::fs::remove_file(scratch.path("a.levels")).unwrap();
        scratch.run("verify a.replay").ok();
    }
}

#[test]
fn f5_starts_the_present_level_as_the_file_has_it_now() {
    let scratch = with_set(set());
    let on = |set: &[u8]| on_levels(set, 7);
    let mut arcade = TestCabinet::new(Route::play(on(set().as_bytes())));
    let (path, levels) = (
        scratch.path("a.levels"),
        on(set().as_bytes()).start().levels.clone().unwrap(),
    );
    let read = Box::new(move || Ok(std::fs::read(&path).unwrap()));
    arcade.cabinet.watch_levels(LevelFile { read, levels });
    let mut goldens = Goldens::committed();
    arcade.walk(&[Key::Space, Key::Char('n'), Key::Left]);
    scratch.write("a.levels", set().replace("dd.....", "dd.gggg"));
    arcade.walk(&[Key::F(5)]);
    goldens.check("levels/read-again", &arcade.picture());
    arcade.walk(&[Key::Space, Key::Left]);
    scratch.write("a.levels", set().replace("dd......", "dd"));
    arcade.walk(&[Key::F(5)]);
    goldens.check("levels/not-read", &arcade.picture());
    scratch.write("a.levels", set().replace("dd.....", "dd.g..."));
    arcade.walk(&[Key::F(5), Key::Space, Key::Left]);
    arcade.cabinet.close();
    let first_wall = |run: &Vec<u8>| {
        assert_eq!(verdict(run).status, Health::Ok);
        bricks(&playback(run).run().state(Detail::Lean))
    };
    let mut walls = Vec::from_iter(arcade.runs().iter().map(first_wall));
    walls.sort();
    assert_eq!(walls, [1, 3, 6]);
}
