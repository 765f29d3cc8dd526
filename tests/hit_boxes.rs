//! The outlines that the viewer shows are those that the rules go by.

use encore::internal::{
    Detail, HitShape, Input, Object, Rect, Role, Route, Run,
};

use crate::support::cabinet::TestCabinet;
use crate::support::survey::objects;
use crate::support::{
    committed, editions, on_seed, picture, start, ticks_of, timeline,
};
use encore::internal::Goldens;

/// A run's outlines of one role.
fn outlines(run: &Run, wanted: Role) -> Vec<HitShape> {
    let all = objects(run.game()).into_iter();
    all.filter(|it| it.role == wanted).map(|it| it.shape).collect()
}

/// How many of these outlines one of the player's meets.
fn met(run: &Run, others: &[HitShape]) -> usize {
    let meet = |a, b| match (a, b) {
        (HitShape::Box(a), HitShape::Box(b)) => a.overlaps(b),
        (HitShape::Disc(a, r), HitShape::Disc(b, s)) => {
            (a - b).length().0 <= 256 * (r + s)
        }
        _ => false,
    };
    let own = outlines(run, Role::Own);
    others
        .iter()
        .filter(|&&other| own.iter().any(|&it| meet(it, other)))
        .count()
}

/// Whether one of the player's outlines meets one of this role.
fn meets(run: &Run, role: Role) -> bool {
    met(run, &outlines(run, role)) > 0
}

#[test]
fn in_the_halls_they_meet_when_she_is_caught_and_not_before() {
    for seed in 0..20 {
        let mut run = start("halls", "hunt", seed);
        while !run.is_over() {
            assert!(!meets(&run, Role::Threat));
            run.step(Input::IDLE);
        }
        assert!(meets(&run, Role::Threat));
    }
}

#[test]
fn every_stone_has_an_outline_and_none_that_is_met_is_left_lying() {
    for mode in ["classic", "maze", "blaster"] {
        let ticks = ticks_of(&committed(&format!("eater/{mode}")));
        // The run is won, so it has had every stone.
        let all = ticks[ticks.len() - 1].status().score;
        for run in &ticks {
            let left = (all - run.status().score) as usize;
            assert_eq!(outlines(run, Role::Prize).len(), left, "{mode}");
            assert!(!meets(run, Role::Prize), "{mode} {}", run.tick());
        }
    }
}

#[test]
fn a_stone_that_lies_still_is_eaten_on_the_tick_that_its_outline_is_met() {
    for mode in ["classic", "maze"] {
        let ticks = ticks_of(&committed(&format!("eater/{mode}")));
        for (before, run) in ticks.iter().zip(&ticks[1..]) {
            let eaten = (run.status().score - before.status().score) as usize;
            let stones = outlines(before, Role::Prize);
            assert_eq!(met(run, &stones), eaten, "{mode} {}", run.tick());
        }
    }
}

#[test]
fn x_shows_them_in_the_viewer() {
    let mut goldens = Goldens::committed();
    for name in [
        "halls/quest",
        "swarm/arcade-2",
        "breakout/arcade-2",
        "eater/chase",
        "eater/blaster",
    ] {
        let path = committed(name);
        let mut arcade = TestCabinet::new(Route::Study(
            timeline(&path).into(),
            Vec::new(),
            520,
        ));
        arcade.type_in("hx");
        goldens.check(
            &format!("hit-boxes/{}", name.replace('/', "-")),
            &arcade.picture(),
        );
        arcade.type_in("x");
        assert!(arcade.picture() == picture(&ticks_of(&path)[520]));
    }
}

#[test]
fn the_walls_among_the_objects_are_those_of_the_state() {
    for (name, start) in editions() {
        let run = on_seed(&start, 7);
        let state = run.state(Detail::Lean);
        let listed = ["walls", "obstacles"]
            .map(|key| state[key].as_array().map_or(0, Vec::len));
        let walls = outlines(&run, Role::Wall);
        // In a maze, a straight stretch of wall is one object.
        let is_covered =
            |cell: &Rect| walls.iter().any(|it| it.bounds().overlaps(*cell));
        let cells = (0..13).flat_map(|row| {
            (0..19)
                .map(move |col| Rect::new(8 + 16 * col, 16 + 16 * row, 16, 16))
        });
        let count = match &*start.game {
            "eater" => cells.filter(is_covered).count(),
            _ => walls.len(),
        };
        assert_eq!(count, listed.iter().sum::<usize>(), "{name}");
    }
}

#[test]
fn what_moves_freely_is_mostly_where_its_velocity_said() {
    for name in
        ["swarm/arcade-2", "breakout/arcade-2", "eater/blaster", "eater/chase"]
    {
        let (mut moving, mut as_said) = (0, 0);
        for pair in ticks_of(&committed(name)).windows(2).step_by(7) {
            let later = objects(pair[1].game());
            for object in objects(pair[0].game())
                .iter()
                .filter(|it| it.role != Role::Sign)
                .filter(|it| it.velocity.length().floor() >= 1)
            {
                let centre = |it: &Object| match it.shape {
                    HitShape::Box(hitbox) => hitbox.centre,
                    HitShape::Disc(centre, _) => centre,
                };
                let expected = centre(object) + object.velocity;
                let is_there =
                    |it: &Object| (centre(it) - expected).length().floor() < 1;
                moving += 1;
                as_said += u32::from(later.iter().any(is_there));
            }
        }
        // The rest have bounced, turned or gone.
        assert!(
            moving > 40 && 10 * as_said > 8 * moving,
            "{name}: {as_said} of {moving}"
        );
    }
}
