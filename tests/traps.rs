//! What an ordinary game might do that Encore's own never do.

use std::collections::BTreeMap;

use encore::internal::{
    BlackBox, Checking, Destination, Detail, Draft, Existing, Frame, Goldens,
    Health, Input, Key, Message, Motion, Notes, Platform, ReplaySource, Route,
    RunFile, Solver, Source, Splits, TickReader, Timeline, lint, verify,
};
use encore::make::art::Sprite;
use encore::make::geometry::{Cell, Point, Rect};
use encore::make::modes::{
    Controls, Edition, Keys, Medals, Mode, Registry, SplitBy,
};
use encore::make::{
    Button, Canvas, Color, EventKind, Events, GameInfo, Outcome, Pad, Scene,
    Status,
};
use serde::Serialize;
use serde_json::json;

use crate::guide::{empty, first_run, snake};
use crate::solve::OneCore;
use crate::support::cabinet::TestCabinet;
use crate::support::program::Scratch;
use crate::support::toys::{Played, Toy, panic_of, scoring};
use crate::support::{bot_replay, picture};

#[test]
fn any_ordinary_state_is_recorded_verified_and_traced() {
    #[derive(Clone, Default, Serialize)]
    struct Ragbag {
        rows: Vec<[u64; 32]>,
        by_cell: BTreeMap<Cell, String>,
        speed: f32,
        #[serde(flatten)]
        more: BTreeMap<String, usize>,
    }
    impl Toy for Ragbag {
        fn tick(&mut self, _: Pad, _: &mut Events) {
            self.rows = vec![[7; 32]; 3];
            self.by_cell.insert(Cell::new(1, 2), "é".into());
            self.speed += 0.5;
            self.more.insert("lives".into(), 3);
        }
    }
    let (games, mut run) = (Ragbag::games(), first_run(Ragbag::games(), 1));
    let replay = bot_replay(run.clone(), 50);
    assert_eq!(
        verify(games, TickReader::read(games, &replay[..])).status,
        Health::Ok
    );
    run.step(Input::IDLE);
    let state = run.state(Detail::Full);
    assert_eq!(state["by_cell"], json!({"[1,2]": "é"}));
    assert_eq!(
        (&state["speed"], &state["internal"]["lives"]),
        (&json!(0.5), &json!(3))
    );
}

#[test]
fn a_state_that_is_one_number_is_traced() {
    #[derive(Clone, Default, Serialize)]
    struct Bare(u8);
    impl Toy for Bare {
        fn tick(&mut self, _: Pad, _: &mut Events) {}
    }
    assert_eq!(
        first_run(Bare::games(), 1).state(Detail::Lean),
        json!({"value": 0})
    );
}

#[test]
fn levels_and_scores_may_be_zero_huge_or_falling() {
    const WAY: [u32; 6] = [0, 3, u32::MAX, 2, 0, 4];
    #[derive(Clone, Default, Serialize)]
    struct Leaping(usize);
    impl Toy for Leaping {
        fn tick(&mut self, _: Pad, _: &mut Events) {
            self.0 += 1;
        }

        fn status(&self) -> Status {
            let outcome =
                if self.0 == 5 { Outcome::Won } else { Outcome::Playing };
            Status { score: WAY[self.0], level: WAY[self.0], outcome }
        }
    }
    let mut run = first_run(Leaping::games(), 1);
    let mut splits = Splits::new(&run);
    let passed = [(); 5].map(|()| {
        run.step(Input::IDLE);
        splits.note(&run);
        splits.passed()
    });
    assert_eq!(passed, [2, 100_000, 1, 0, 3]);
    let mut arcade = TestCabinet::of(Leaping::games(), Route::Menu);
    arcade.choose(&["Toy", "Start"]);
    arcade.wait(60);
    arcade.choose(&["Cancel", "Race your best", "Start"]);
    arcade.wait(60);
    arcade.picture();
    assert_eq!(arcade.runs().len(), 2);
}

#[test]
fn a_game_that_clears_nothing_and_has_const_events_is_drawn_as_meant() {
    const PING: EventKind = EventKind::new("ping", &[]);
    #[derive(Clone, Default, Serialize)]
    struct Sparse;
    impl Toy for Sparse {
        fn tick(&mut self, _: Pad, events: &mut Events) {
            events.emit(&PING, Point::new(1, 0));
        }

        fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
            scene
                .all(&PING)
                .for_each(|it| canvas.dot(it.0.at, Color::hex(0xff)));
        }
    }
    let (mut run, mut frame) =
        (first_run(Sparse::games(), 1), Frame::default());
    run.step(Input::IDLE);
    frame.canvas().clear(Color::hex(0x123456));
    run.draw(&mut frame.canvas(), Motion::Lively);
    assert_eq!(frame.pixels()[..2], [[0, 0, 0, 255], [0, 0, 255, 255]]);
}

/// Panics once `fire` is held after tick 60.
#[derive(Clone, Default, Serialize)]
struct Brittle(u32);

impl Toy for Brittle {
    fn tick(&mut self, pad: Pad, _: &mut Events) {
        self.0 += 1;
        assert!(self.0 <= 60 || !pad.held.has(Button::Fire), "on {}", self.0);
    }

    fn status(&self) -> Status {
        scoring(self.0)
    }
}

#[test]
fn a_panic_keeps_every_tick_before_it_and_a_tape_that_repeats_it() {
    let (scratch, games) = (Scratch::new(), Brittle::games());
    let path = scratch.path("a.replay");
    panic_of(|| {
        let mut draft =
            Draft::new(first_run(games, 1), Source::Live, Notes::new());
        draft.attach(Box::new(RunFile::chosen(Destination {
            path,
            existing: Existing::Keep,
        })));
        (0..90).for_each(|_| draft.step(Button::Up.into()));
        draft.rewind(70);
        draft.step(Button::Fire.into());
    });
    let kept =
        verify(games, TickReader::read(games, &scratch.read("a.replay")[..]));
    assert_eq!((kept.status, kept.ticks), (Health::Unfinished, 70));
    let tape =
        ReplaySource::memory(BlackBox::recover().unwrap().tape().into_bytes());
    let mut timeline = Timeline::open(games, tape, Checking::On).unwrap();
    timeline.seek(100);
    assert_eq!(timeline.now().status().score, 70);
    let stop = timeline.stop().unwrap().to_string();
    assert_eq!(stop, "the game panicked at tick 71 (0:01.18)");
}

#[test]
fn a_run_that_was_put_away_leaves_no_tape() {
    let mut draft =
        Draft::new(first_run(empty::games(), 1), Source::Live, Notes::new());
    draft.step(Input::IDLE);
    drop(draft);
    assert!(BlackBox::recover().is_none());
}

#[test]
fn a_demo_that_panics_leaves_the_menu_working() {
    let mut arcade = TestCabinet::of(Brittle::games(), Route::Menu);
    arcade.wait(900);
    arcade.choose(&["Toy", "Start"]);
    arcade.wait(10);
    arcade.choose(&["Pause", "Quit"]);
    assert_eq!(arcade.runs().len(), 1);
}

#[test]
fn a_rival_that_panics_leaves_the_players_own_run_going() {
    const RULES: Edition = Edition {
        medals: Medals::Scores([500, 600, 700]),
        ..Edition::of::<Played<Brittle>>()
    };
    static GAME: GameInfo =
        GameInfo::new("toy", "Toy", &[Mode::new("classic", &[RULES])]);
    let mut arcade = TestCabinet::of((&GAME).into(), Route::Menu);
    arcade.choose(&["Toy", "Start"]);
    arcade.wait(200);
    assert_eq!(arcade.title(), "Playing");
}

#[test]
fn in_a_game_with_one_button_the_press_that_starts_it_counts() {
    #[derive(Clone, Default, Serialize)]
    struct Flapping(u32);
    impl Toy for Flapping {
        fn tick(&mut self, pad: Pad, _: &mut Events) {
            self.0 += u32::from(pad.pressed.has(Button::Fire));
        }

        fn status(&self) -> Status {
            Status {
                outcome: if self.0 > 0 {
                    Outcome::Won
                } else {
                    Outcome::Playing
                },
                ..scoring(0)
            }
        }
    }
    const FLAP: Controls = Controls {
        hints: &[(Keys::Fire, "flap")],
        place: Rect::new(100, 90, 120, 60),
    };
    const RULES: Edition =
        Edition { controls: &FLAP, ..Edition::of::<Played<Flapping>>() };
    static GAME: GameInfo =
        GameInfo::new("toy", "Toy", &[Mode::new("classic", &[RULES])]);
    let mut arcade = TestCabinet::of((&GAME).into(), Route::Menu);
    arcade.choose(&["Toy"]);
    arcade.cabinet.set_platform(Platform::Touch);
    Goldens::committed().check("own/start-one-button", &arcade.picture());
    arcade.cabinet.set_platform(Platform::Desktop);
    arcade.tap(Key::Space);
    arcade.wait(5);
    assert_eq!(arcade.title(), "Result");
}

#[test]
fn a_thumb_can_steer_a_sideways_game_that_does_not_say_where_its_player_is() {
    const SIDEWAYS: Controls =
        Controls { hints: &[(Keys::Sideways, "move")], ..Controls::USUAL };
    const RULES: Edition =
        Edition { controls: &SIDEWAYS, ..Edition::of::<Played<Brittle>>() };
    static GAME: GameInfo =
        GameInfo::new("toy", "Toy", &[Mode::new("classic", &[RULES])]);
    let mut arcade = TestCabinet::of((&GAME).into(), Route::Menu);
    arcade.choose(&["Toy"]);
    let steering = arcade.cabinet.panel().manner.steering.unwrap();
    assert_eq!(format!("{:?}", steering.touch_pad.stick), "FourWays");
}

#[test]
fn rectangles_overlap_if_they_share_a_pixel() {
    let sprite = Sprite::new(&[], &["...", "..."]).bounds(Point::new(1, 1));
    assert_eq!(sprite, Rect::new(0, 0, 3, 2));
    let overlaps = |x, y, side| sprite.overlaps(Rect::new(x, y, side, side));
    assert!(overlaps(2, 1, 1) && overlaps(-5, -5, 20));
    assert!(!overlaps(3, 1, 1) && !overlaps(2, 2, 1) && !overlaps(1, 1, 0));
}

#[test]
fn solve_needs_no_bot() {
    let first = first_run(snake::games(), 3);
    let search =
        Solver { first, given: Vec::new(), last: Some(1_800), effort: 40 };
    let found = search.run(&OneCore(u32::MAX.into()));
    // An apple is some 14 cells away, which takes two seconds. So flawless
    // play eats about 16.
    let [by_bot, best] =
        [found.by_bot, found.best].map(|it| search.after(&it).status().score);
    assert!(best >= 80 && best > by_bot, "{by_bot}, then {best}");
}

#[test]
fn a_game_of_ones_own_goes_by_its_name_on_every_screen_and_in_a_chat() {
    let mut goldens = Goldens::committed();
    let mut arcade = TestCabinet::of(snake::games(), Route::Menu);
    assert_eq!(arcade.title(), "Snake");
    let mut look = |name, arcade: &TestCabinet| {
        goldens.check(&format!("own/{name}"), &arcade.picture());
    };
    arcade.select("Snake");
    look("menu", &arcade);
    arcade.choose(&["How to play"]);
    look("how-to-play", &arcade);
    arcade.choose(&["Back", "Today"]);
    look("today", &arcade);
    arcade.choose(&["Back", "Snake"]);
    look("start", &arcade);
    arcade.tap(Key::Up);
    arcade.wait(200);
    look("end", &arcade);
    let run = ReplaySource::memory(arcade.runs().remove(0));
    let message =
        encore::internal::at_once(Message::of(snake::games(), run, None));
    assert_eq!(message.unwrap().line, "Snake: classic, seed 7, 0 points.");

    let long =
        Registry { title: "The Very Long Tale of Zoë", ..empty::games() };
    look("long-name", &TestCabinet::of(long, Route::Menu));
    assert_eq!(
        picture(&first_run(empty::games(), 1)).pixels()[0],
        [0x18, 0x18, 0x2a, 255]
    );
}

#[test]
fn mistakes_in_a_description_are_named() {
    const RULES: Edition = Edition::of::<Played<Brittle>>();
    const MODE: Mode = Mode::new("classic", &[RULES]);
    let said = |id, modes: Vec<Mode>| {
        let game: &GameInfo =
            Box::leak(GameInfo::new(id, "", modes.leak()).into());
        lint(game.into()).unwrap_err()
    };
    let with =
        |medals| Mode::new("classic", vec![Edition { medals, ..RULES }].leak());
    let never = SplitBy::score(0, |_| String::new());
    for (said, words) in [
        (
            said("My Game", vec![MODE]),
            "\"My Game\" must be 1 to 16 small letters",
        ),
        (said("../up", vec![MODE]), "must be 1 to 16"),
        (said("toy", vec![]), "in toy, there must be at least one mode"),
        (said("toy", vec![MODE, MODE]), "two modes have the id"),
        (said("toy", vec![Mode::new("a", &[])]), "the mode a has no edition"),
        (said("toy", vec![Mode { splits: never, ..MODE }]), "at every 0"),
        (said("toy", vec![with(Medals::Scores([3, 2, 1]))]), "do not rise"),
        (said("toy", vec![with(Medals::BySeed)]), "need `Ranking::Time`"),
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(lint(encore::internal::GAMES), Ok(()));
}
