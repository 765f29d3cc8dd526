//! A slower game, a gun that stays on, the pointer's sensitivity, and "How to play".

use encore::internal::{
    Button, GAMES, Key, Notes, Point, Route, Run, Signal, Source, code,
};

use crate::support::cabinet::TestCabinet;
use crate::support::chat::TODAY;
use crate::support::program::Scratch;
use crate::support::{
    demo_name, editions, playback, recording, start, ticks_of,
};
use encore::internal::Goldens;

fn playing(settings: &str, game: &str, mode: &str) -> TestCabinet {
    let mut arcade =
        TestCabinet::set_up(settings, Route::play(start(game, mode, 7)));
    arcade.choose(&["Start"]);
    arcade
}

#[test]
fn a_slowed_game_plays_fewer_ticks_shows_its_speed_and_keeps_it_in_its_replay()
{
    for (speed, ticks) in [(50, 100), (70, 140), (100, 200)] {
        let mut arcade =
            playing(&format!("speed = {speed}"), "swarm", "arcade");
        arcade.wait(200);
        // The music keeps the clock's time, with no gaps.
        let sound = arcade.cabinet.sound();
        assert!(
            sound.len() >= 200 * 800
                && sound.chunks(800).all(|it| it.iter().any(|&it| it != 0))
        );
        if speed == 70 {
            Goldens::committed().check("cabinet/slowed", &arcade.picture());
            assert!(arcade.cabinet.caption().unwrap().contains("70% speed"));
        }
        assert_eq!(arcade.inputs().len(), ticks);
        assert_eq!(playback(&arcade.runs()[0]).header().speed(), speed);
    }
}

#[test]
fn each_player_has_a_speed_of_their_own_from_50_to_100() {
    let settings =
        "player = 'Ada'\nother_players = [{ name = 'Bo' }]\nplaying = 'Bo'";
    let mut arcade = TestCabinet::set_up(settings, Route::Settings);
    arcade.select("Game speed");
    arcade.choose(&["Less"; 9]);
    arcade.choose(&["More"]);
    let stored = arcade.storage.contents().settings.clone();
    let settings =
        encore::internal::Settings::of_file(stored.as_ref()).unwrap();
    assert_eq!(
        Vec::from_iter(settings.people().iter().map(|it| it.speed.percent())),
        [100, 60]
    );
    for line in [
        "speed = 49",
        "speed = 101",
        "other_players = [{ name = 'Bo', speed = 5 }]",
    ] {
        let refusal =
            encore::internal::Settings::of_file(line.as_bytes()).unwrap_err();
        assert!(refusal.to_string().contains("50 to 100"), "{refusal}");
    }
}

#[test]
fn a_slowed_run_wins_its_medal_and_ranks_below_every_faster_one() {
    let scratch = Scratch::new();
    for (name, speed, ticks) in
        [("Ada", 50, 7_200), ("Bo", 90, 1_800), ("Cy", 100, 400)]
    {
        let notes = Notes::from([
            ("player".into(), name.into()),
            ("speed".into(), speed.to_string()),
        ]);
        let run = recording(
            start("eater", "chase", TODAY),
            Source::Live,
            notes,
            |it| it.let_bot_play(None, ticks),
        );
        scratch.write(
            &format!("runs/{name}.txt"),
            code::print(&playback(&run).as_whole()).unwrap(),
        );
    }
    let rows = scratch.run("scores runs --json").ok().json();
    let column = |name: &str| {
        Vec::from_iter(rows.iter().map(|row| row[name].to_string()))
    };
    assert_eq!(column("speed"), ["100", "90", "50"]);
    assert!(
        rows[0]["score"].as_u64() < rows[2]["score"].as_u64()
            && rows[2]["medal"].is_string()
    );
    for command in ["scores runs", "league runs"] {
        assert!(scratch.run(command).ok().out.contains(" at 50%"), "{command}");
    }
    let message = scratch.run("share runs/Ada.txt --message").ok().out;
    assert!(
        message.contains("At 50% speed.") && message.contains("medal."),
        "{message}"
    );
}

#[test]
fn a_toggled_gun_stays_on_from_one_press_to_the_next_and_a_swing_is_never_toggled()
 {
    for (game, held) in [("swarm", 11), ("breakout", 2)] {
        let mut arcade = playing("toggle_fire = true", game, "arcade");
        for _ in 0..2 {
            arcade.walk(&[Key::Space]);
            arcade.wait(10);
        }
        let fired =
            arcade.inputs().into_iter().filter(|it| it.holds(Button::Fire));
        assert_eq!(fired.count(), held, "{game}");
    }
}

#[test]
fn sensitivity_scales_the_mouse_from_the_middle_and_a_drag_from_the_paddle() {
    for (percent, moved) in [(75, 30), (100, 40), (250, 100)] {
        for (kind, signals) in [
            ("mouse", vec![Signal::Mouse(Point::new(200, 9))]),
            ("drag", Vec::from_iter((0..40).map(|_| Signal::Drag(1)))),
        ] {
            let mut arcade = playing(
                &format!("sensitivity = {percent}"),
                "breakout",
                "arcade",
            );
            for signal in signals {
                arcade.cabinet.signal(signal);
                arcade.wait(1);
            }
            arcade.wait(30);
            arcade.cabinet.close();
            let last = ticks_of(&arcade.runs()[0]).pop().unwrap();
            assert_eq!(
                last.game().head().unwrap().x,
                160 + moved,
                "{percent}%, {kind}"
            );
        }
    }
}

#[test]
fn every_edition_has_three_lessons_whose_moments_are_in_its_demo() {
    let mut goldens = Goldens::committed();
    for (name, start) in editions() {
        let first = Run::new(GAMES, start.clone()).unwrap();
        let ticks = ticks_of(&first.edition().demo.unwrap().to_vec());
        let lessons = ticks[0].edition().lessons;
        assert_eq!(lessons.len(), 3, "{name}");
        for lesson in lessons {
            let events = ticks.iter().flat_map(|run| run.events().fresh());
            assert!(
                events.filter(|it| it.is(lesson.event)).count()
                    > lesson.skipped,
                "{name}: {}",
                lesson.words
            );
        }
        let mut arcade = TestCabinet::new(Route::HowToPlay(first));
        arcade.wait(56);
        goldens.check(
            &format!("how-to-play/{}", demo_name(&start).replace('/', "-")),
            &arcade.picture(),
        );
    }
}

#[test]
fn how_to_play_opens_from_the_menu_and_from_a_pause_which_it_returns_to() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.select("Swarm");
    arcade.choose(&["How to play"]);
    let card = arcade.picture();
    arcade.choose(&["Back", "Swarm", "Start"]);
    arcade.wait(9);
    arcade.choose(&["Pause", "How to play"]);
    assert!(arcade.title() == "How to play" && arcade.picture() == card);
    arcade.wait(60);
    arcade.choose(&["Back"]);
    assert_eq!((arcade.title(), arcade.inputs().len()), ("Paused".into(), 9));
}
