//! What the ship's shots do, and what they earn.

use super::body::{Body, Shape, Species};
use super::enemy::{Company, Enemy, Flight};
use super::events::{CLINK, KILL, PRIZE, SPLIT, TWIN_LOST, WHOLE_WAVE, WOUND};
use super::heights::Heights;
use super::routes::{Figure, FlightPath, Side};
use super::rules::Swarm;
use super::waves::{BONUS_POINTS, WAVE_POINTS};
use crate::make::Events;
use crate::make::geometry::{Fx, Vec2};

const LOWEST_SPLIT: Fx = Fx::px(160);

impl Swarm {
    /// What the points of a kill are multiplied by.
    pub fn chain(&self) -> u32 {
        self.accuracy.map_or(1, |it| it.chain)
    }

    /// Moves the shots. Those that leave together are one miss.
    pub fn fly_shots(&mut self, events: &mut Events) {
        let gone = self.shots.extract_if(.., |it| !it.coast());
        let wasted = gone.filter(|it| it.shape == Shape::Shot).last();
        if let Some((shot, accuracy)) = wasted.zip(self.accuracy.as_mut()) {
            accuracy.miss(shot.at.point(), events);
        }
    }

    /// Lets each shot hit what it has reached.
    pub fn land_shots(&mut self, heights: Heights, events: &mut Events) {
        let mut next = 0;
        while let Some(&shot) = self.shots.get(next) {
            match heights.first_hit(&shot, &self.enemies) {
                Some(n) => {
                    self.shots.remove(next);
                    self.strike(n, shot, events);
                }
                None => next += 1,
            }
        }
    }

    fn strike(&mut self, n: usize, shot: Body, events: &mut Events) {
        let at = self.enemies[n].body.at.point();
        if self.is_armoured(&self.enemies[n]) {
            events.emit(&CLINK, shot.at.point());
            let accuracy = self.accuracy.as_mut();
            if let Some(accuracy) =
                accuracy.filter(|_| shot.shape == Shape::Shot)
            {
                accuracy.miss(shot.at.point(), events);
            }
            return self.spare_partner(shot);
        }
        if self.enemies[n].health > 1 {
            self.enemies[n].health -= 1;
            events.emit(&WOUND, at);
        } else {
            self.kill(n, events);
        }
        if let Some(accuracy) = &mut self.accuracy {
            accuracy.hit(at, events);
            self.spare_partner(shot);
        }
    }

    /// Twin shots are judged once, by the first that lands.
    fn spare_partner(&mut self, shot: Body) {
        for partner in self.shots.iter_mut().filter(|it| it.at.y == shot.at.y) {
            partner.shape = Shape::Spare;
        }
    }

    /// Whether shots glance off it.
    pub fn is_armoured(&self, enemy: &Enemy) -> bool {
        match enemy.species() {
            Species::Beetle => !enemy.is_rogue(),
            Species::Queen => {
                self.enemies.iter().any(|it| it.species() == Species::Gun)
            }
            _ => false,
        }
    }

    /// Lets three mites out of a splitter, unless it is too near to dodge them.
    fn split(&mut self, at: Vec2, events: &mut Events) {
        if at.y <= LOWEST_SPLIT {
            let ways =
                [(0, Side::AsDrawn), (1, Side::AsDrawn), (1, Side::Mirrored)];
            self.enemies.extend(ways.map(|(number, side)| {
                let route = FlightPath::new(Figure::Burst { number }, side, at);
                Enemy::new(Species::Mite, at, Flight::Diving { route })
            }));
            events.emit(&SPLIT, at.point());
        }
    }

    /// Destroys enemy `n`, and scores it.
    pub fn kill(&mut self, n: usize, events: &mut Events) {
        let enemy = self.enemies.remove(n);
        let times = self.chain() * if self.is_rout() { 2 } else { 1 };
        let (at, points) = (enemy.body.at.point(), self.worth(&enemy) * times);
        events.emit_with(&KILL, at, enemy.species() as u32);
        if points > 1 && (enemy.is_rogue() || times > 1) {
            events.emit_with(&PRIZE, at, points);
        }
        match enemy.company {
            Company::Captive if enemy.is_rogue() => {
                self.freed = Some(Body::new(Shape::Ship, enemy.body.at));
            }
            Company::Captive => events.emit(&TWIN_LOST, at.by(0, -13)),
            _ => {}
        }
        if enemy.species() == Species::Splitter {
            self.split(enemy.body.at, events);
        }
        self.waves.hits += u32::from(enemy.species() != Species::Mite);
        self.add_points(points, events);
        if enemy.wave.is_some_and(|wave| self.waves.catch(wave)) {
            let bonus = WAVE_POINTS * self.chain();
            events.emit_with(&WHOLE_WAVE, at, bonus);
            self.add_points(bonus, events);
        }
    }

    fn worth(&self, enemy: &Enemy) -> u32 {
        let points = self.params.points;
        let [at_home, diving] = match enemy.species() {
            Species::Drone => points.drone,
            Species::Moth => points.moth,
            Species::Commander => points.commander,
            Species::Splitter => [80, 200],
            Species::Mite => [120, 120],
            Species::Beetle => [500, 500],
            Species::Gun => [400, 400],
            Species::Queen => [3_000, 3_000],
        };
        match enemy.company {
            _ if self.is_bonus_wave() => BONUS_POINTS,
            _ if !enemy.is_rogue() => at_home,
            Company::Escorts { count } => {
                diving + points.escort * u32::from(count)
            }
            _ => diving,
        }
    }
}
