//! The session, shown a game of the tests' own: one that is not deterministic,
//! and one that never ends.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering};

use encore::internal::{
    Canvas, Color, DataFolder, Detail, Edition, EditionNumber, Events, GAMES,
    Game, GameInfo, Health, Mode, ModeRef, Outcome, Pad, Registry,
    ReplaySource, Route, Run, Scene, Seed, Shown, Solver, Start, Status,
    TickReader, breakout, verify,
};
use serde_json::json;

use crate::solve::OneCore;
use crate::support::{bot_replay, cabinet};

thread_local! {
    /// How many ticks this test has played, in all its games.
    static PLAYED: Cell<u64> = const { Cell::new(0) };
}

/// A game that adds `step` to its score on each tick, and never ends. A step
/// of zero makes it consult a global from tick 100 on, as no game may.
#[derive(Clone, serde::Serialize)]
struct Counter {
    score: u32,
    step: u32,
}

impl Game for Counter {
    fn start(_: Seed) -> Self {
        Self { score: 0, step: 1 }
    }

    fn tick(&mut self, _: Pad, events: &mut Events) {
        static GLOBAL: AtomicU32 = AtomicU32::new(0);
        PLAYED.set(PLAYED.get() + 1);
        self.score += self.step;
        if self.step == 0 && events.tick() >= 100 {
            self.score = GLOBAL.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn status(&self) -> Status {
        Status { score: self.score, level: 1, outcome: Outcome::Playing }
    }

    fn draw(&self, _: &Scene, canvas: &mut Canvas) {
        canvas.clear(Color::hex(self.score));
    }
}

const fn counter<const STEP: u32>() -> Edition {
    Edition::new(|_| Box::new(Counter { score: 0, step: STEP }))
}

/// It has nothing that a game may leave out.
static TOYS: Registry = Registry {
    id: "toys",
    title: "Toys",
    list: &[&GameInfo::new(
        "counter",
        "Counter",
        &[
            Mode::new("classic", &[counter::<1>()]),
            Mode::new("fickle", &[counter::<0>()]),
        ],
    )],
};

fn counter_run(mode: &str) -> Run {
    let mode_ref = ModeRef::find(TOYS, "counter", mode).unwrap();
    Run::new(TOYS, mode_ref.start(Seed(0), None)).unwrap()
}

#[test]
fn a_game_that_is_not_deterministic_is_caught_at_its_first_bad_tick() {
    let bytes = bot_replay(counter_run("fickle"), 200);
    let verdict = verify(TOYS, TickReader::read(GAMES, &bytes[..]));
    assert_eq!(
        (verdict.status, verdict.first_bad_tick),
        (Health::Desync, Some(100))
    );
}

#[test]
fn a_run_ends_at_24_hours_and_verifies() {
    let bytes = bot_replay(counter_run("classic"), u32::MAX);
    let verdict = verify(TOYS, TickReader::read(GAMES, &bytes[..]));
    assert_eq!((verdict.status, verdict.ticks), (Health::Ok, 5_184_000));
    assert!(verdict.message.starts_with("quit"));
}

#[test]
fn a_search_for_a_score_plays_ticks_in_step_with_the_runs_length() {
    let played = |ticks| {
        let (first, last) = (counter_run("classic"), Some(ticks));
        let search = Solver { first, given: Vec::new(), last, effort: 20 };
        PLAYED.set(0);
        search.run(&OneCore(u32::MAX.into()));
        PLAYED.get()
    };
    for ticks in [300, 900, 3600] {
        let (short, long) = (played(ticks), played(10 * ticks));
        assert!(long <= 12 * short, "{ticks} ticks: {short}, then {long}");
    }
}

#[test]
fn a_game_with_only_what_it_must_have_is_played_ranked_raced_and_traced() {
    let mut arcade = cabinet::TestCabinet::of(TOYS, Route::Menu);
    arcade.choose(&["Counter", "Start"]);
    arcade.wait(30);
    arcade.choose(&["Race your best", "Start"]);
    arcade.wait(10);
    arcade.picture();
    arcade.choose(&["Pause", "Quit", "Cancel", "Menu", "High scores"]);
    assert!(arcade.labels().contains(&"30, seed 7".into()));
    assert_eq!(
        counter_run("classic").state(Detail::Lean),
        json!({"score": 0, "step": 1})
    );
}

/// Shares a run of `games` with these ghosts, and gives the refusal if there is
/// one. A refusal must leave no file.
fn share(games: Registry, run: Run, ghosts: &[Run]) -> Result<(), String> {
    let source = |run: &Run| ReplaySource::memory(bot_replay(run.clone(), 5));
    let ghosts = ghosts.iter().map(source).collect();
    let shown = Shown { run: source(&run), ghosts };
    let home = tempfile::tempdir().unwrap();
    let saved = DataFolder::at(home.path()).save_page("a", games, &shown);
    let is_empty = home.path().read_dir().unwrap().next().is_none();
    assert_eq!(is_empty, saved.is_err());
    saved.map(drop).map_err(|why| why.to_string())
}

/// Tick 0 of an edition among `games`.
fn run_among(games: Registry, game: &str, mode: &str, rules: u32) -> Run {
    let start = ModeRef::find(games, game, mode).unwrap().start(Seed(3), None);
    Run::new(games, Start { rules: EditionNumber(rules), ..start }).unwrap()
}

#[test]
fn a_page_is_refused_for_an_edition_that_it_was_built_without() {
    const TWO: &[Edition] = &[counter::<1>(), counter::<1>()];
    const MODES: &[Mode] = &[Mode::new("classic", TWO), Mode::new("new", TWO)];
    static OTHERS: Registry = Registry {
        list: &[
            &GameInfo::new("counter", "Counter", MODES),
            &GameInfo::new("halls", "Other Halls", MODES),
            &breakout::GAME,
        ],
        ..GAMES
    };
    let known = || run_among(OTHERS, "breakout", "classic", 1);
    assert_eq!(share(OTHERS, known(), &[known()]), Ok(()));
    for (game, mode, rules) in [
        ("counter", "classic", 1),
        ("halls", "new", 1),
        ("halls", "classic", 2),
        // The page has an edition of this name, but it is another game.
        ("halls", "classic", 1),
    ] {
        let unknown = || run_among(OTHERS, game, mode, rules);
        let refusal = Err(format!(
            "the page was built without {game} {mode}, rules {rules}, so it \
             cannot play this run"
        ));
        assert_eq!(share(OTHERS, unknown(), &[]), refusal);
        assert_eq!(share(OTHERS, known(), &[unknown()]), refusal);
    }
}

#[test]
#[ignore = "after an edition is added, it needs `.ci/page` to have run"]
fn the_page_was_built_with_every_edition() {
    for ModeRef { game, mode } in GAMES.modes() {
        for rules in 1..=mode.editions.len() as u32 {
            let run = run_among(GAMES, game.id, mode.id, rules);
            assert_eq!(share(GAMES, run, &[]), Ok(()));
        }
    }
}
