//! The committed runs, drawn at chosen ticks and compared with `golden/`.

use std::collections::BTreeSet;

use encore::internal::{Canvas, Color, Frame, Motion, Point, Run, Start};

use crate::support::program::Scratch;
use crate::support::{
    committed, demo, demo_name, editions, picture, playback, quick_or_full,
    ticks_of,
};
use encore::internal::Goldens;

/// An event's kind, which of them (from 1), and how many ticks after it.
type Moment = (&'static str, usize, u32);

/// The moments of each run that are pictured besides its start and its end.
const MOMENTS: &[(&str, &[Moment])] = &[
    ("halls/classic", &[("freeze", 1, 14), ("level_up", 3, 5)]),
    ("halls/hunt", &[("hop", 5, 2), ("chill", 1, 6)]),
    (
        "swarm/classic",
        &[
            ("dive", 4, 40),
            ("enemy_shot", 3, 8),
            ("kill", 20, 6),
            ("life_lost", 1, 14),
            ("level_up", 6, 60),
        ],
    ),
    (
        "swarm/arcade",
        &[
            ("shot", 8, 10),
            ("beam", 1, 45),
            ("capture", 1, 30),
            ("twin", 1, 60),
            ("level_up", 3, 200),
            ("tally", 1, 20),
        ],
    ),
    (
        "swarm/arcade-2",
        &[
            ("chain", 2, 8),
            ("miss", 3, 6),
            ("split", 1, 20),
            ("rout", 1, 40),
            ("whole_wave", 1, 15),
            ("aim", 1, 40),
            ("fan", 2, 25),
            ("level_up", 5, 420),
            ("trick", 1, 20),
        ],
    ),
    (
        "breakout/classic",
        &[("break", 9, 8), ("level_up", 3, 70), ("level_up", 4, 20)],
    ),
    ("breakout/classic-lost", &[("cheat", 1, 10), ("life_lost", 1, 10)]),
    ("breakout/arcade-lost", &[]),
    ("eater/classic", &[("eat", 12, 6)]),
    ("eater/countdown", &[("boost", 1, 20), ("hurry", 3, 4)]),
    ("eater/maze", &[("eat", 12, 6)]),
    ("eater/blaster", &[("shot", 5, 4)]),
    ("eater/chase", &[("wake", 7, 12), ("fruit", 2, 8), ("gulp", 6, 3)]),
    ("eater/chase-lost", &[("caught", 1, 20)]),
    (
        "halls/quest",
        &[
            ("spark", 2, 6),
            ("lit", 2, 10),
            ("chill", 1, 6),
            ("shatter", 1, 6),
            ("rear", 1, 15),
            ("realm", 3, 50),
            ("realm", 4, 50),
            ("caught", 1, 20),
        ],
    ),
    (
        "breakout/arcade",
        &[
            ("level_up", 1, 19),
            ("level_up", 2, 19),
            ("level_up", 3, 19),
            ("level_up", 4, 19),
            ("level_up", 5, 19),
            ("level_up", 6, 19),
            ("level_up", 7, 19),
            ("level_up", 8, 19),
            ("level_up", 9, 19),
            ("level_up", 10, 19),
            ("level_up", 11, 19),
            ("blast", 6, 5),
            ("shot", 3, 6),
            ("strike", 1, 3),
        ],
    ),
    (
        "breakout/arcade-2",
        &[
            ("smash", 1, 8),
            ("prize", 12, 4),
            ("chain_lost", 3, 8),
            ("exit_opens", 1, 30),
            ("level_up", 1, 19),
            ("level_up", 2, 19),
            ("level_up", 3, 19),
            ("level_up", 4, 19),
            ("level_up", 5, 19),
            ("level_up", 6, 19),
            ("level_up", 7, 19),
            ("level_up", 8, 19),
            ("level_up", 9, 19),
            ("level_up", 10, 19),
            ("level_up", 11, 19),
        ],
    ),
    (
        "halls/quest-2",
        &[
            ("spark", 2, 6),
            ("level_up", 1, 90),
            ("shatter", 1, 6),
            ("realm", 1, 50),
            ("realm", 2, 50),
            ("realm", 3, 50),
            ("realm", 4, 50),
            ("realm", 5, 50),
            ("realm", 6, 50),
        ],
    ),
    (
        "swarm/arcade-3",
        &[
            ("chain", 2, 8),
            ("level_up", 1, 300),
            ("level_up", 2, 300),
            ("level_up", 3, 300),
            ("fan", 1, 25),
            ("level_up", 5, 400),
            ("level_up", 6, 300),
            ("level_up", 7, 300),
            ("level_up", 8, 300),
            ("level_up", 9, 300),
        ],
    ),
    (
        "breakout/arcade-3",
        &[
            ("chain", 1, 8),
            ("exit_opens", 1, 30),
            ("level_up", 3, 300),
            ("level_up", 6, 300),
            ("level_up", 9, 300),
        ],
    ),
    ("eater/chase-2", &[("wake", 7, 12), ("gulp", 6, 3), ("fruit", 7, 8)]),
    (
        "breakout/arcade-imported",
        &[("blast", 8, 60), ("bonus", 4, 12), ("cheat", 1, 25)],
    ),
];

fn tick_of(ticks: &[Run], kind: &str, nth: usize) -> Option<u32> {
    let events = ticks.iter().flat_map(|run| run.events().fresh());
    events.filter(|event| event.kind.name == kind).nth(nth - 1).map(|e| e.tick)
}

#[test]
fn committed_runs_look_as_they_should() {
    let mut goldens = Goldens::committed();
    for (name, moments) in MOMENTS {
        let ticks = ticks_of(&committed(name));
        let mut shots = vec![("end".to_owned(), ticks.len() - 1)];
        // A lost run starts as its mode's demo does.
        shots.extend((!name.ends_with("-lost")).then(|| ("start".into(), 0)));
        for &(kind, nth, later) in *moments {
            let tick = tick_of(&ticks, kind, nth);
            let tick =
                tick.unwrap_or_else(|| panic!("{name}: no {kind} {nth}"));
            shots.push((format!("{kind}-{nth}"), (tick + later) as usize));
        }
        for (label, tick) in shots {
            goldens.check(&format!("{name}-{label}"), &picture(&ticks[tick]));
        }
    }
}

#[test]
fn every_edition_has_a_run_with_goldens() {
    for (_, start) in editions() {
        let name = demo_name(&start);
        let listed = MOMENTS.iter().any(|it| it.0 == name && !it.1.is_empty());
        assert!(listed, "{name} has no goldens");
        let own = playback(&demo(&start)).run().start().clone();
        assert_eq!(Start { seed: start.seed, ..own }, start);
    }
}

#[test]
fn every_frame_is_wholly_painted_in_at_most_255_colours() {
    for (name, _) in MOMENTS {
        let ticks = ticks_of(&committed(name));
        for run in ticks.iter().rev().step_by(quick_or_full(181, 37)) {
            let mut rgba = vec![0; 320 * 240 * 4];
            run.draw(&mut Canvas::screen(&mut rgba), Motion::Lively);
            let runs = rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b);
            let colours = BTreeSet::from_iter(runs.map(|run| run[0]));
            assert!(colours.len() <= 255, "{name} {}", run.tick());
            let is_opaque = colours.iter().all(|it| it[3] == 255);
            assert!(is_opaque, "{name} {}", run.tick());
        }
    }
}

#[test]
fn a_missing_or_different_golden_fails_and_leaves_pictures() {
    let scratch = Scratch::new();
    let check = |bless, frame: &Frame| {
        let folder = scratch.path("golden");
        let mut goldens = Goldens { folder, bless, failures: Vec::new() };
        goldens.check("a", frame);
        let failures = goldens.failures.join("");
        let dropped = std::panic::catch_unwind(|| drop(goldens));
        assert_eq!(dropped.is_ok(), failures.is_empty());
        (failures, scratch.list("golden").join(" "))
    };
    let mut frame = Frame::default();
    assert_eq!(
        check(false, &frame),
        ("a is missing".into(), "a.new.png".into())
    );
    assert_eq!(check(true, &frame), (String::new(), "a.png".into()));
    assert_eq!(check(false, &frame), (String::new(), "a.png".into()));
    frame.canvas().dot(Point::new(9, 9), Color::hex(1));
    let left = "a.diff.png a.new.png a.png";
    assert_eq!(check(false, &frame), ("a differs".into(), left.into()));
}
