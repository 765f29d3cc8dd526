//! The guide, "Make a game": its code is the code that is compiled here, and its
//! pictures are what that draws.

use std::fs;

use encore::internal::{
    Checking, EditionNumber, Frame, GameInfo, Ghost, Goldens, Health, ModeRef,
    Motion, Registry, ReplaySource, Run, Seed, Start, TickReader, Timeline,
    draw_race, verify,
};
use encore::make::check;

use crate::manual::blocks;
use crate::support::{bot_replay, picture, repo};

/// A whole program as a module, with a way to get at its game.
macro_rules! program {
    ($name:ident, $file:literal $(, $more:item)?) => {
        #[allow(dead_code, reason = "its `main` is not run")]
        pub mod $name {
            include!($file);
            $($more)?

            pub fn games() -> encore::make::modes::Registry {
                (&GAME).into()
            }
        }
    };
}

program!(empty, "../../examples/empty.rs");
program!(moving, "moving.rs");
program!(eating, "eating.rs");
program!(snake, "../../examples/snake.rs", pub mod extras;);

pub fn text() -> String {
    fs::read_to_string(repo("docs/make-a-game.md")).unwrap()
}

/// Tick 0 of the first mode of a program.
pub fn first_run(games: Registry, seed: u64) -> Run {
    let start = games.modes().next().unwrap().start(Seed(seed), None);
    Run::new(games, start).unwrap()
}

fn played_by_bot(mut run: Run, is_done: impl Fn(&Run) -> bool) -> Run {
    let mut bot = run.bot(None);
    while !is_done(&run) {
        assert!(!run.is_over(), "{}", run.summary());
        run.step(bot.play(run.sim()));
    }
    run
}

#[test]
fn its_rust_is_compiled() {
    let unindented =
        |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    let files = [
        "moving.rs",
        "eating.rs",
        "snake/extras.rs",
        "../../examples/snake.rs",
    ];
    let read =
        |name| fs::read_to_string(repo("tests/guide").join(name)).unwrap();
    let compiled = unindented(&files.map(read).concat());
    let mut blocks = blocks(&text(), "rust");
    // `outside.rs` runs this one.
    blocks.retain(|block| !block.starts_with("#[test]"));
    assert!(blocks.len() >= 10);
    for paragraph in blocks.iter().flat_map(|it| it.split("\n\n")) {
        assert!(compiled.contains(&unindented(paragraph)), "{paragraph}");
    }
}

#[test]
fn the_examples_are_short() {
    for (name, limit) in [("empty", 40), ("snake", 150)] {
        let source = fs::read_to_string(repo(&format!("examples/{name}.rs")));
        assert!(source.unwrap().lines().count() < limit, "{name}");
    }
}

#[test]
fn its_pictures_are_what_its_code_draws() {
    let mut goldens = Goldens::committed();
    goldens.folder = repo("docs/make-a-game");
    let moved =
        played_by_bot(first_run(moving::games(), 7), |it| it.tick() == 30);
    goldens.check("moving", &picture(&moved));
    let has_eaten = |score| {
        move |it: &Run| {
            it.status().score >= score && it.tick() == it.scored_at() + 8
        }
    };
    let grown = played_by_bot(first_run(eating::games(), 7), has_eaten(60));
    goldens.check("eating", &picture(&grown));
    let (games, first) = (snake::games(), first_run(snake::games(), 7));
    goldens.check(
        "snake",
        &picture(&played_by_bot(first.clone(), has_eaten(220))),
    );

    let rival = bot_replay(first_run(snake::extras::game().into(), 7), 3_000);
    let timeline =
        Timeline::open(games, ReplaySource::memory(rival), Checking::On);
    let mut ghost = Ghost::of(&first, timeline.unwrap()).unwrap();
    let run = played_by_bot(first, has_eaten(90));
    ghost.follow(&run);
    let mut frame: Frame = picture(&run);
    draw_race(&run, &[ghost.beside(&run)], Motion::Lively, &mut frame.canvas());
    goldens.check("race", &frame);
}

#[test]
fn every_step_is_deterministic() {
    let extras: &GameInfo = snake::extras::game();
    let steps =
        [empty::games(), moving::games(), eating::games(), extras.into()];
    std::thread::scope(|scope| {
        for games in steps {
            scope.spawn(move || check::determinism(games));
        }
    });
}

#[test]
fn its_bot_earns_silver() {
    let run = first_run(snake::extras::game().into(), 7);
    played_by_bot(run, |it| it.status().score >= 200);
}

#[test]
fn with_a_second_edition_old_runs_verify_and_new_ones_take_the_new() {
    let old = bot_replay(first_run(snake::games(), 7), 600);
    let games = Registry::from(snake::extras::with_two_editions());
    assert_eq!(
        verify(games, TickReader::read(games, &old[..])).status,
        Health::Ok
    );
    let mode_ref = ModeRef::find(games, "snake", "classic").unwrap();
    let Start { rules, .. } = mode_ref.start(Seed(7), None);
    assert_eq!(rules, EditionNumber(2));
}
