//! What the ship's shots do, and what they earn.

use super::body::{Body, Shape, Species};
use super::enemy::{Company, Enemy};
use super::events::{KILL, PRIZE, TWIN_LOST, WOUND};
use super::rules::Swarm;
use super::waves::BONUS_POINTS;
use crate::sim::Events;

impl Swarm {
    /// Lets each shot hit what it has reached.
    pub fn land_shots(&mut self, events: &mut Events) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain(|shot| {
            let struck = self.enemies.iter().position(|it| it.body.hits(shot));
            match struck {
                Some(n) if self.enemies[n].health > 1 => {
                    self.enemies[n].health -= 1;
                    events.emit(&WOUND, self.enemies[n].body.at.point());
                }
                Some(n) => self.kill(n, events),
                None => {}
            }
            struck.is_none()
        });
        self.shots = shots;
    }

    /// Destroys enemy `n`, and scores it.
    pub fn kill(&mut self, n: usize, events: &mut Events) {
        let enemy = self.enemies.remove(n);
        let (at, points) = (enemy.body.at.point(), self.worth(&enemy));
        events.emit_with(&KILL, at, enemy.species() as u32);
        if points > 1 && enemy.is_rogue() {
            events.emit_with(&PRIZE, at, points);
        }
        match enemy.company {
            Company::Captive if enemy.is_rogue() => {
                self.freed = Some(Body::new(Shape::Ship, enemy.body.at));
            }
            Company::Captive => events.emit(&TWIN_LOST, at.by(0, -13)),
            _ => {}
        }
        self.waves.hits += 1;
        self.add_points(points, events);
    }

    fn worth(&self, enemy: &Enemy) -> u32 {
        let points = self.params.points;
        let [at_home, diving] = match enemy.species() {
            Species::Drone => points.drone,
            Species::Moth => points.moth,
            Species::Commander => points.commander,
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
