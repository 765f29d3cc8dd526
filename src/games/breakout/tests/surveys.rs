//! What must hold over many seeds.

use super::*;
use crate::games::breakout::capsule::CAPSULES;
use crate::games::kit::harness::{median, monkey, seeds};
use crate::make::Button::{Fire, Left, Right};
use crate::make::geometry::{Fx, Hitbox};
use crate::make::{Outcome, Rng};

/// No ball is inside anything, and the paddle is within the field.
fn assert_sound(game: &Breakout) {
    let paddle = game.paddle.hitbox();
    assert!(
        (paddle.centre.x - Fx::px(160)).abs() + paddle.half.x <= Fx::px(140)
    );
    for ball in &game.balls {
        let (hitbox, at) = (ball.hitbox(), ball.at.point());
        assert!((ball.at.x - Fx::px(160)).abs() + hitbox.half.x <= Fx::px(140));
        assert!(ball.at.y - hitbox.half.y >= Fx::px(10));
        assert!(!(hitbox.overlaps(paddle) && game.paddle_is_solid()));
        assert!((10..=60).contains(&ball.tilt.abs()));
        let under = Cell::new((at.x - 20) / 20, (at.y - 10) / 10);
        for cell in wall::around(under).chain([under]) {
            let inside = hitbox.overlaps(Hitbox::from(wall::place(cell)));
            assert!(!(inside && game.wall.get(cell).is_some()));
        }
    }
}

/// Lets the bot play a whole game, checking every tick.
fn bot_game(mut play: Play) -> Play {
    while play.playing() {
        play.bot_step();
        assert_sound(&play);
        assert!(play.now() < 60 * 60 * 60, "it goes on for ever");
    }
    play
}

#[test]
fn the_bot_wins_classic_nine_times_in_ten_within_20_minutes() {
    let games = Vec::from_iter(
        seeds(10).map(|seed| bot_game(start(seed, Course::Classic))),
    );
    let quick = |it: &&Play| it.outcome == Outcome::Won && it.now() < 20 * 3600;
    let wins = games.iter().filter(quick).count();
    let ticks = median(games.iter().map(Play::now));
    println!(
        "classic: {wins} of {} won, in a median of {ticks} ticks",
        games.len()
    );
    assert!(wins * 10 >= games.len() * 9);
}

#[test]
fn the_bot_clears_every_arcade_level() {
    for params in [&ARCADE_1, &ARCADE_2, &ARCADE_3] {
        let games = Vec::from_iter(
            seeds(4).map(|seed| bot_game(own_game(params, seed))),
        );
        let wins = games
            .iter()
            .filter(|it| it.outcome == Outcome::Won && it.level == 12);
        let (wins, ticks) = (wins.count(), median(games.iter().map(Play::now)));
        println!(
            "arcade: {wins} of {} won, in a median of {ticks} ticks",
            games.len()
        );
        assert!(wins > 0);
    }
}

#[test]
fn random_play_at_any_speed_and_with_any_capsules_is_sound() {
    let games = |seed| {
        let [first, second, third] =
            [&ARCADE_1, &ARCADE_2, &ARCADE_3].map(|it| own_game(it, seed));
        [start(seed, Course::Classic), first, second, third]
            .map(|it| (seed, it))
    };
    for (seed, mut play) in seeds(40).flat_map(games) {
        let (mut player, mut rng) =
            (monkey(seed, &[Left, Right, Fire]), Rng::new(seed));
        let level = 1 + rng.below(play.course.length());
        play.load(level);
        play.lives = 1000;
        while play.playing() && play.now() < 4000 {
            play.pace = Fx(rng.within(512..=play.params.top_speed.0));
            if play.params.serves && rng.one_in(40) {
                let at = play.paddle.hitbox().centre;
                play.release(rng.choose(CAPSULES).1, at);
            }
            play.step(player());
            assert_sound(&play);
        }
    }
}
