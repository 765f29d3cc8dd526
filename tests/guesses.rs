//! What a newcomer types first either works, or is told what to type.

use encore::internal::{Route, Seed};

use crate::support::cabinet::TestCabinet;
use crate::support::program::recorded;

#[test]
fn these_get_as_far_as_the_window() {
    let scratch = recorded();
    let code = scratch.run("share a.replay").ok().out;
    for args in [
        "play",
        "swarm",
        "Swarm",
        "play swarm",
        "eater maze",
        "play infinite halls",
        "chase",
        "swarm --seed 7",
        "--seed 7 swarm",
        "a.replay",
        "play a.replay",
        "a.tape --from 5",
        "a.replay --ghost a.replay",
        code.trim(),
        "--seed daily",
        "--seed yesterday",
        "--mode chase",
    ] {
        scratch.run(args).says(1, "window");
    }
    scratch.run("missing.replay").says(1, "missing.replay: it cannot be read");
}

#[test]
#[cfg(all(target_os = "linux", feature = "desktop"))]
#[ignore = "needs Xvfb and xdotool"]
fn a_bare_game_starts_in_the_mode_that_the_menu_offers_first() {
    let (scratch, display) =
        (recorded(), crate::support::x11::Display::start());
    for (n, (args, mode)) in [
        ("swarm", "arcade"),
        ("eater maze", "maze"),
        ("--mode chase", "chase"),
        ("--game swarm", "classic"),
    ]
    .into_iter()
    .enumerate()
    {
        display
            .open(&scratch, &format!("{args} --record {n}.replay"))
            .close()
            .ok();
        assert_eq!(
            scratch.run(&format!("info {n}.replay --json")).ok().json()[0]["mode"],
            mode
        );
    }
}

#[test]
fn a_seed_alone_is_taken_up_by_the_menu() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.cabinet.choose_seed(Seed(42));
    arcade.wait(1);
    assert!(arcade.labels().contains(&"Seed: 42".into()));
    arcade.choose(&["Swarm", "Start"]);
    arcade.wait(5);
    arcade.choose(&["Pause", "Quit"]);
    assert_eq!(arcade.start_of(0).seed, Seed(42));
}

#[test]
fn an_output_is_given_bare_or_after_either_option() {
    let scratch = recorded();
    for args in ["a.png", "-o b.png", "--out c.png"] {
        scratch.run(&format!("export a.replay {args}")).ok();
    }
    assert!(
        scratch.read("a.png") == scratch.read("b.png")
            && scratch.read("a.png") == scratch.read("c.png")
    );
    scratch.run("record --tape a.tape -o b.replay").ok();
    scratch.run("backup -o b.zip").ok();
    scratch.run("page -o b.html").ok();
    assert!(
        scratch.read("b.html")
            == std::fs::read(crate::support::repo("docs/play.html")).unwrap()
    );
}

#[test]
fn a_near_miss_is_told_what_was_meant_and_makes_no_file() {
    let scratch = recorded();
    let before = scratch.list("");
    for (args, words) in [
        ("watch", "Try: encore FILE"),
        ("watch a.replay", "Try: encore a.replay"),
        ("race a.replay", "Try: encore --ghost a.replay"),
        ("race $(reboot)", "Try: encore --ghost FILE"),
        ("verfy a.replay", "Try: encore verify a.replay"),
        ("swarn", "Try: encore swarm"),
        ("list", "Try: encore games"),
        ("pinball", "Try: encore --help"),
        ("--mute verify", "the command verify must come first"),
        ("record --game swarm", "add --bot"),
        ("record --game swarm --bot", "--out"),
        ("medals swarm", "write it as --game swarm"),
        ("swarm stroll", "it has classic, arcade"),
        ("swarm arcade 7", "goes after --seed"),
        ("swarm --game halls", "given twice"),
        ("a.replay --seed 3", "either one run or a game"),
        ("a.replay a.tape", "--ghost"),
        ("standings a.replay", "Try: encore league a.replay"),
        ("name Ada", "Try: encore --player NAME"),
        ("league a.replay week.png", "goes after -o"),
        ("export a.replay", "<FILE> <OUT>"),
        ("export a.replay a.gif -o b.gif", "cannot be used with"),
        ("export a.replay --out -", "cannot be -"),
    ] {
        scratch.run(args).says(2, words);
    }
    assert_eq!(scratch.list(""), before);
}

#[test]
fn drive_tells_its_start_and_its_buttons_whenever_the_seed_is_new() {
    let lines = recorded()
        .feed("drive --mode chase --seed 7", "1\nrestart 8\n")
        .ok()
        .json();
    let start = |seed| serde_json::json!({"game": "eater", "mode": "chase", "rules": 2, "seed": seed});
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| it.get("start"))),
        [Some(&start(7)), None, Some(&start(8))]
    );
    assert_eq!(
        lines[0]["buttons"],
        serde_json::json!(["left", "right", "up", "down"])
    );
}
