//! The public library, used without `internal`. Programs depend on these names
//! and types, so this file may grow but its lines may not change.

use encore::{
    Button, Game, HEIGHT, Health, Input, Outcome, Recorder, Replay, Start,
    WIDTH,
};

#[test]
fn a_run_is_recorded_verified_read_back_and_drawn() {
    let start = Start::new("breakout", "classic", 7).unwrap().with_rules(1);
    let input = Input::from(Button::Fire).with(Button::Up).pointing_at(999, 5);
    let (mut bytes, mut game) = (Vec::new(), Game::new(&start).unwrap());
    let mut recorder = Recorder::new(&start, &mut bytes).unwrap();
    while !recorder.game().is_over() {
        recorder.step(input).unwrap();
        game.step(input);
    }
    recorder.finish().unwrap();
    assert_eq!(
        (game.outcome(), game.score(), game.level()),
        (Outcome::Lost, 0, 1)
    );

    let verdict = encore::verify(&bytes[..]);
    assert_eq!((verdict.status, verdict.ticks), (Health::Ok, game.tick()));
    assert!(
        verdict.first_bad_tick.is_none() && verdict.message.contains("lost")
    );

    let mut replay = Replay::new(&bytes[..]).unwrap();
    while replay.step().unwrap() {}
    let last = replay.game().input();
    assert!(last.holds(Button::Up) && last.pointer() == Some((319, 5)));
    let [played, replayed, first] =
        [game, replay.game(), Game::new(&replay.start()).unwrap()].map(|it| {
            let mut rgba = vec![0; WIDTH * HEIGHT * 4];
            it.draw(&mut rgba);
            rgba
        });
    assert!(played == replayed && played != first);

    let mut cut = Replay::new(&bytes[..bytes.len() - 1]).unwrap();
    let error =
        std::iter::repeat_with(|| cut.step()).find_map(Result::err).unwrap();
    assert!(error.to_string().contains("without an end"));
}

#[test]
fn a_bad_start_names_its_cause() {
    let error = Start::new("pinball", "classic", 1).unwrap_err();
    assert!(error.to_string().contains("no game \"pinball\""));
    let start = || Start::new("breakout", "arcade", 1).unwrap();
    for (start, cause) in [
        (start().with_rules(0), "no rules 0"),
        (start().with_levels(b"Level:"), "line 1"),
        (start().with_levels(&vec![b'\n'; 5 << 20]), "4 MiB"),
    ] {
        assert!(Game::new(&start).err().unwrap().to_string().contains(cause));
    }
}

#[test]
fn every_listed_mode_gives_a_bot_what_a_trace_would() {
    let scratch = crate::support::program::Scratch::new();
    assert!(encore::modes().len() >= 12);
    for encore::Mode { game, mode, rules, .. } in encore::modes() {
        let start = Start::new(game, mode, 7).unwrap().with_rules(rules);
        let mut bytes = Vec::new();
        let mut recorder =
            Recorder::with_player(&start, "Zoë", &mut bytes).unwrap();
        let mut bot = recorder.game().bot(encore::Skill::Expert);
        let mut seen = vec![recorder.game()];
        while seen.len() <= 300 && !recorder.game().is_over() {
            recorder.step(bot.play(&recorder.game())).unwrap();
            seen.push(recorder.game());
        }
        recorder.finish().unwrap();
        scratch.write("a.replay", bytes);
        let lines = scratch.run("trace a.replay --lean").ok().json();
        for (now, line) in seen.iter().zip(&lines) {
            let kinds = line["events"].as_array().unwrap().iter();
            let kinds = kinds.map(|it| it["kind"].as_str().unwrap());
            assert!(kinds.eq(now.events().iter().map(|it| it.kind)));
            assert_eq!(now.state(), line["state"]);
        }
        assert!(seen.iter().any(|it| !it.events().is_empty()), "{game} {mode}");
        let by_command = format!(
            "record --out b.replay --force --bot --skill expert --game {game} --mode {mode} --seed 7 --ticks 300"
        );
        scratch.run(&by_command).ok();
        assert_eq!(scratch.run("trace b.replay --lean").json(), lines);
        assert_eq!(
            scratch.run("verify a.replay --json").ok().json()[0]["player"],
            "Zoë"
        );
    }
}

#[test]
fn a_mode_has_the_buttons_that_play_it() {
    use Button::{Down, Fire, Left, Right, Up};
    for (game, mode, buttons) in [
        ("halls", "hunt", &[Left, Right, Up, Down, Fire][..]),
        ("swarm", "classic", &[Left, Right, Fire]),
        ("breakout", "classic", &[Left, Right]),
        ("breakout", "arcade", &[Left, Right, Fire]),
        ("eater", "maze", &[Left, Right, Up, Down]),
        ("eater", "blaster", &[Left, Right, Up, Down, Fire]),
    ] {
        let start = Start::new(game, mode, 1).unwrap();
        assert_eq!(Game::new(&start).unwrap().buttons(), buttons);
    }
}

#[test]
fn a_name_that_no_replay_could_hold_is_refused() {
    let start = Start::new("halls", "hunt", 1).unwrap();
    let refused =
        Recorder::with_player(&start, &"a".repeat(1 << 20), Vec::new());
    assert!(refused.err().unwrap().to_string().contains("1 MiB"));
}
