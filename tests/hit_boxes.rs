//! The outlines that the viewer shows are those that the rules go by.

use encore::internal::*;

use crate::support::cabinet::TestCabinet;
use crate::support::golden::Goldens;
use crate::support::*;

/// Whether one of the player's outlines meets one of this role.
fn meets(run: &Run, role: Role) -> bool {
    let mut shapes = Vec::new();
    run.game().hit_shapes(&mut |role, shape| shapes.push((role, shape)));
    let all =
        |role| shapes.iter().filter(move |it| it.0 == role).map(|it| it.1);
    let meet = |a, b| match (a, b) {
        (HitShape::Box(a), HitShape::Box(b)) => a.overlaps(b),
        (HitShape::Disc(a, r), HitShape::Disc(b, s)) => {
            (a - b).length().0 <= 256 * (r + s)
        }
        _ => false,
    };
    all(Role::Own).any(|own| all(role).any(|other| meet(own, other)))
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
fn no_stone_that_an_outline_meets_is_left_lying() {
    for mode in ["classic", "maze", "blaster"] {
        let ticks = ticks_of(&committed(&format!("eater/{mode}")));
        assert!(ticks.iter().all(|it| !meets(it, Role::Prize)), "{mode}");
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
    goldens.conclude();
}
