//! The queen's stage: she sways above the field, fires fans and sends guards.

use super::body::{FIELD, Species};
use super::court::{Court, ENTRANCE, Fan, NOTICE, STAY};
use super::editions::Trick;
use super::enemy::{Enemy, Flight};
use super::events::{AIM, DIVE, FAN, QUEEN};
use super::rules::Swarm;
use crate::make::geometry::{Angle, Vec2};
use crate::make::{Events, Timer};

/// Where her guns are, from her middle.
const GUNS: [(i32, i32); 6] =
    [(-22, 10), (22, 10), (-38, 4), (38, 4), (-54, -4), (54, -4)];
const GUN_HEALTH: u8 = 3;
/// The middle of a fan leans no further, so that all of it is steep.
const MOST_LEAN: i32 = 18;
/// Ticks of her flight between two guards.
const GUARD_GAP: u32 = 110;

impl Swarm {
    /// Whether this stage is the queen's.
    pub fn is_queens_stage(&self) -> bool {
        self.params.queen_every.is_some_and(|n| self.level.is_multiple_of(n))
    }

    /// The hits that she takes once her guns are gone.
    pub fn queens_health(&self) -> u8 {
        5 + self.level.min(30) as u8
    }

    /// Brings her in.
    pub fn crown(&mut self, events: &mut Events) {
        let court = *self.court.insert(Court::START);
        let part = |species, health, (x, y)| {
            let offset = Vec2::px(x, y);
            let flight = Flight::Enthroned { offset };
            Enemy {
                health,
                ..Enemy::new(species, court.throne() + offset, flight)
            }
        };
        self.enemies.push(part(Species::Queen, self.queens_health(), (0, 0)));
        let guns = &GUNS[..if self.knows(Trick::SixGuns) { 6 } else { 4 }];
        self.enemies
            .extend(guns.iter().map(|&at| part(Species::Gun, GUN_HEALTH, at)));
        events.emit(&QUEEN, FIELD.centre());
    }

    /// Lets a tick pass for her.
    pub fn hold_court(&mut self, events: &mut Events) {
        let Some(mut court) = self.court else { return };
        // A fan goes with the part that was to fire it.
        court.fan.take_if(|fan| self.parts().all(|it| it.body.at != fan.from));
        if court.fan.is_none() {
            self.fly_queen(&mut court, events);
        } else if let Some(fan) = court.fan.take_if(|it| it.timer.tick()) {
            self.bullets.extend(fan.bullets());
            events.emit(&FAN, fan.from.point());
        }
        if court.flown > STAY + ENTRANCE {
            self.enemies.retain(|it| !it.is_enthroned());
        }
        self.court = (self.parts().count() > 0).then_some(court);
    }

    /// The queen and her guns.
    pub fn parts(&self) -> impl Iterator<Item = &Enemy> + Clone {
        self.enemies.iter().filter(|it| it.is_enthroned())
    }

    fn fly_queen(&mut self, court: &mut Court, events: &mut Events) {
        court.flown += 1;
        for part in &mut self.enemies {
            if let Flight::Enthroned { offset } = part.flight {
                part.body.move_to(court.throne() + offset);
            }
        }
        if !(ENTRANCE..STAY).contains(&court.flown)
            || self.ship.absent.running()
        {
            return;
        }
        if court.flown.is_multiple_of(GUARD_GAP) {
            let x = FIELD.centre().x + self.rng.within(-90..=90);
            let guard = self.raider_at(x);
            events.emit(&DIVE, guard.body.at.point());
            self.enemies.push(guard);
        }
        if court.flown.is_multiple_of(self.pressure.fan_gap()) {
            court.fan = self.aim_fan();
            court.fan.inspect(|it| events.emit(&AIM, it.from.point()));
        }
    }

    /// A fan at the ship from one of her guns, or a wider one from herself.
    fn aim_fan(&mut self) -> Option<Fan> {
        let bare = self.parts().filter(|it| !self.is_armoured(it));
        let bare = Vec::from_iter(bare.copied());
        let part = self.rng.pick(bare)?;
        let from = part.body.at;
        let lean = ((self.ship.body.at - from).angle(1) - Angle::DOWN).0;
        let aim = Angle::DOWN + Angle(lean.clamp(-MOST_LEAN, MOST_LEAN));
        let (wing, gap) = match part.species() {
            Species::Queen => (3, Angle(9)),
            _ => (2, Angle(12)),
        };
        Some(Fan { from, aim, wing, gap, timer: Timer::of(NOTICE) })
    }
}
