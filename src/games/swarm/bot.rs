//! A bot that plays like a fair player: it looks up only a few times a second,
//! and expects everything to fly straight on.

use super::aim::{Pass, Sights};
use super::body::{Body, FIELD, Species};
use super::enemy::{Company, Enemy};
use super::rules::Swarm;
use super::ship::{ROW, SPEED, Ship};
use crate::make::bots::{Bot, Input, Skill, foresight};
use crate::make::geometry::{Fx, Point, Vec2};
use crate::make::{Button, Timer};

/// Ticks between two looks at the field, with no skill: where the game has an end,
/// and where it has none, so that a run ends all the same.
const SHARP_GLANCE: u32 = 2;
const LAZY_GLANCE: u32 = 16;
/// How many ticks ahead it imagines.
const FORESIGHT: [i32; 4] = [30, 35, 40, 40];

/// Ticks from one aimed shot to the next.
const TAP: u32 = 9;

/// The bot of both modes.
#[derive(Clone, Default)]
pub struct Pilot {
    glance: Option<u32>,
    foresight: i32,
    ticks: u32,
    goal: Fx,
    /// Runs until its finger can tap again.
    finger: Timer,
    /// It lets itself be captured once, for the twin.
    gambled: bool,
}

impl Bot for Pilot {
    type Game = Swarm;

    fn new(skill: Option<Skill>) -> Self {
        let glance = skill.map(|it| it.handicap().glance);
        Self {
            glance,
            foresight: foresight(skill, FORESIGHT),
            // That is more than a novice plans for.
            gambled: skill == Some(Skill::Novice),
            ..Self::default()
        }
    }

    fn play(&mut self, game: &Swarm) -> Input {
        self.gambled |=
            game.enemies.iter().any(|it| it.company == Company::Captive);
        let has_end = game.params.last_stage.is_some();
        let flawless = if has_end { SHARP_GLANCE } else { LAZY_GLANCE };
        if self.ticks.is_multiple_of(self.glance.unwrap_or(flawless)) {
            self.goal = self.choose_goal(game);
        }
        self.ticks += 1;
        let input = Input::steering(Point::new(way(&game.ship, self.goal), 0));
        // Where a miss breaks the chain, it takes aim.
        let fire = if game.accuracy.is_some() {
            self.snipes(game)
        } else {
            self.sprays(game)
        };
        if fire { input.with(Button::Fire) } else { input }
    }
}

impl Pilot {
    /// Whether to fire, at whatever is roughly in line.
    fn sprays(&self, game: &Swarm) -> bool {
        let in_line = |it: &&Enemy| {
            game.ship
                .hulls()
                .any(|hull| (lead(&it.body) - hull.at.x).abs() < Fx::px(7))
        };
        let lowest =
            game.enemies.iter().filter(in_line).max_by_key(|it| it.body.at.y);
        lowest.is_some_and(|it| self.is_game(it, game)) && self.ticks % 8 < 4
    }

    /// Whether to fire, at what it is sure to hit.
    fn snipes(&mut self, game: &Swarm) -> bool {
        self.finger.tick();
        let sights = Sights { game, foresight: self.foresight / 2 };
        let hits = |hull: Body| {
            sights.sure_victim(hull.at).is_some_and(|it| self.is_game(it, game))
        };
        let fire = !self.finger.running() && game.ship.hulls().any(hits);
        if fire {
            self.finger = Timer::of(TAP);
        }
        fire
    }

    /// Whether to shoot at an enemy, or spare it for the sake of the twin.
    fn is_game(&self, enemy: &Enemy, game: &Swarm) -> bool {
        let commander = enemy.health > 1
            && enemy.species() == Species::Commander
            && !game.is_rout();
        let attacking = enemy.is_rogue() && enemy.body.velocity != Vec2::ZERO;
        match enemy.company {
            _ if game.is_armoured(enemy) => false,
            Company::Captive => attacking,
            _ => !commander || self.gambled || game.lives < 3,
        }
    }

    /// The safest place within reach, and of those the nearest to a target.
    fn choose_goal(&self, game: &Swarm) -> Fx {
        let x = game.ship.body.at.x;
        let targets = game.enemies.iter().filter(|it| self.is_game(it, game));
        let targets = targets.filter(|it| it.body.at.y < Fx::px(150));
        let aim = targets
            .map(|it| lead(&it.body))
            .min_by_key(|&it| (it - x).abs())
            .unwrap_or(x);
        let goals = (-8..=8).map(|n| x + Fx::px(6) * n).chain([aim]);
        let goals = goals.filter(|it| {
            (FIELD.x + 8..FIELD.right() - 8).contains(&it.floor())
        });
        let best = goals
            .min_by_key(|&goal| (self.danger(game, goal), (goal - aim).abs()));
        best.unwrap_or(x)
    }

    /// How soon flying to `goal` would go wrong: higher is sooner.
    fn danger(&self, game: &Swarm, goal: Fx) -> i32 {
        let rogues =
            game.enemies.iter().filter(|it| it.is_rogue()).map(|it| &it.body);
        let mut threats =
            Vec::from_iter(game.bullets.iter().chain(rogues).copied());
        if let Some(fan) = game.court.and_then(|it| it.fan) {
            let wait = fan.timer.left() as i32;
            let early =
                |it: Body| Body { at: it.at - it.velocity * wait, ..it };
            threats.extend(fan.bullets().map(early));
        }
        let beamed =
            self.gambled && game.enemies.iter().any(|it| it.beam_covers(goal));
        let mut ship = game.ship;
        let hit = (1..self.foresight).find(|&tick| {
            ship.steer(way(&ship, goal));
            threats.iter().any(|threat| {
                let at = threat.at + threat.velocity * tick;
                let near = |hull: Body| (at.x - hull.at.x).abs() < Fx::px(12);
                (at.y - ROW).abs() < Fx::px(10) && ship.hulls().any(near)
            })
        });
        hit.map_or(i32::from(beamed), |tick| self.foresight - tick)
    }
}

/// Which way the ship must go to get to `goal`.
fn way(ship: &Ship, goal: Fx) -> i32 {
    ((goal - ship.body.at.x).0 / SPEED.0).signum()
}

/// Where a shot fired now would meet a body.
fn lead(body: &Body) -> Fx {
    Pass::straight(Vec2::new(Fx::ZERO, ROW), body).off
}
