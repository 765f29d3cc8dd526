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
