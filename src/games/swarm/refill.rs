//! How an empty field is filled.

use super::body::{FIELD, Species};
use super::editions::{Params, Recruits, Style};
use super::enemy::{ABOVE, Enemy, Flight, Slot};
use super::events::{DIVE, FLYPAST, RECRUIT, TALLY, TRICK};
use super::routes::{Figure, FlightPath, Side};
use super::rules::Swarm;
use super::waves::{ORDER, PERFECT_POINTS, STAGE, WAVE, Waves, formation};
use crate::make::geometry::{Fx, SCREEN, Vec2};
use crate::make::{Events, Rng, Timer};

const NOSE_TO_TAIL: u32 = 8;

impl Swarm {
    /// Whether this stage's enemies only fly by.
    pub fn is_bonus_wave(&self) -> bool {
        self.params
            .bonus_wave_every
            .is_some_and(|n| self.level.is_multiple_of(n))
            && !self.is_queens_stage()
    }

    /// Who belongs in a slot on this stage.
    pub fn species_in(&self, slot: Slot) -> Species {
        let takes_it = |it: &&Recruits| {
            self.level >= it.from_stage && it.slots.contains(&slot.number)
        };
        let recruits = self.params.recruits.iter().find(takes_it);
        recruits.map_or(slot.species(), |it| it.species)
    }

    /// Sends in whatever is due.
    pub fn refill(&mut self, events: &mut Events) {
        let due = self.waves.pause.tick();
        let empty = self.enemies.is_empty() && !self.waves.pause.running();
        match self.style {
            Style::Classic if due => {
                self.enemies = formation(events.tick(), Fx::px(100))
            }
            Style::Classic if empty => {
                self.waves = Waves::after(self.params.lull)
            }
            Style::Arcade if due && self.is_queens_stage() => {
                self.crown(events)
            }
            Style::Arcade if due => self.send_next(events),
            Style::Arcade if empty => self.next_stage(events),
            _ => {}
        }
    }

    fn send_next(&mut self, events: &mut Events) {
        let n = self.waves.sent as usize;
        let slot = Slot { number: ORDER[n] };
        let mut layout = Rng::layout(self.seed, self.level, (n / WAVE) as u32);
        let Params { arrivals, flyovers, .. } = *self.params;
        let curves = if self.is_bonus_wave() { flyovers } else { arrivals };
        let number = layout.below(curves) as u8;
        let side = layout.choose([Side::AsDrawn, Side::Mirrored]);
        let top = Vec2::px(FIELD.centre().x, 0);
        let mut enemy = if self.is_bonus_wave() {
            let route = FlightPath::new(Figure::Flyover { number }, side, top);
            let flight = Flight::Passing { route };
            Enemy::new(slot.species(), route.position(), flight)
        } else if let Some(raider) = self.raider(slot) {
            events.emit(&DIVE, raider.body.at.point());
            raider
        } else {
            let route = FlightPath::new(Figure::Arrival { number }, side, top);
            let flight = Flight::Arriving { route, slot };
            let species = self.species_in(slot);
            if species != slot.species() {
                events.emit_with(&RECRUIT, top.point(), species as u32);
            }
            Enemy::new(species, route.position(), flight)
        };
        if slot.species() == Species::Commander && !self.is_bonus_wave() {
            enemy.health = self.params.commander_health;
        }
        enemy.wave = self.accuracy.map(|_| (n / WAVE) as u8);
        self.enemies.push(enemy);
        self.waves.sent += 1;
        self.waves.pause = match n + 1 {
            sent if sent == ORDER.len() => Timer::DONE,
            sent if sent.is_multiple_of(WAVE) => {
                Timer::of(self.params.between_waves)
            }
            _ => Timer::of(NOSE_TO_TAIL),
        };
    }

    /// On later stages more and more drones dive in from above, so that a
    /// stage cannot be won by shooting it all down as it forms up.
    fn raider(&mut self, slot: Slot) -> Option<Enemy> {
        let mut layout =
            Rng::layout(self.seed, self.level, STAGE + u32::from(slot.number));
        let raids = self.species_in(slot) == Species::Drone
            && (layout.below(256) < self.pressure.raiders()
                || self.lacks_attackers());
        raids
            .then(|| self.raider_at(FIELD.centre().x + layout.within(-90..=90)))
    }

    /// A drone that dives in from above.
    pub fn raider_at(&mut self, x: i32) -> Enemy {
        let at = Vec2::new(Fx::px(x), ABOVE);
        let raider = Enemy::new(Species::Drone, at, Flight::Gone);
        let route = self.pick_dive(raider.body);
        Enemy { flight: Flight::Diving { route }, ..raider }
    }

    fn next_stage(&mut self, events: &mut Events) {
        if self.is_bonus_wave() {
            events.emit_with(&TALLY, SCREEN.centre(), self.waves.hits);
            if self.waves.hits == STAGE {
                self.add_points(PERFECT_POINTS, events);
            }
        }
        if self.params.last_stage == Some(self.level) {
            // A player whose last ship went with the last enemy has lost.
            if self.lives > 0 {
                self.win(events);
            }
            return;
        }
        self.waves = Waves::after(self.params.lull);
        self.reach_level(self.level + 1, events);
        if self.is_bonus_wave() {
            events.emit(&FLYPAST, SCREEN.centre());
        }
        if self.new_trick().is_some() {
            events.emit_with(&TRICK, SCREEN.centre(), self.level);
        }
    }
}
