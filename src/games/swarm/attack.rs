//! How the swarm attacks.

use super::body::{BULLET_SPEED, Body, FIELD, Shape, Species};
use super::editions::{Style, Trick};
use super::enemy::{
    ABOVE, BEAM_TICKS, Company, Enemy, Flight, Formation, Slot,
};
use super::events::{BEAM, DIVE, ENEMY_SHOT, ROUT};
use super::routes::{Figure, FlightPath, Side};
use super::rules::Swarm;
use super::waves::STAGE;
use crate::make::geometry::{Angle, Fx, Roll, Vec2};
use crate::make::{Events, Timer};

/// Degrees between the bullets of a volley.
const VOLLEY: i32 = 20;

impl Swarm {
    /// Moves every enemy, and lets rogues fire or come round again.
    pub fn move_enemies(&mut self, events: &mut Events) {
        let (formation, speed) =
            (Formation::at(events.tick()), self.pressure.speed());
        let mut some_left = false;
        for n in 0..self.enemies.len() {
            let enemy = &mut self.enemies[n];
            // Most are at home, where there is no more to do.
            if let Flight::Home { slot } = enemy.flight {
                enemy.stay_in(formation.place(slot));
                continue;
            }
            enemy.fly(formation, speed);
            match self.enemies[n].flight {
                Flight::Diving { .. } => self.maybe_fire(n, events),
                Flight::Arriving { .. } if self.knows(Trick::Strafing) => {
                    self.maybe_fire(n, events)
                }
                Flight::Roused { timer: Timer::DONE, .. } => {
                    self.go_rogue(n, events)
                }
                Flight::Beaming { timer } if timer == Timer::of(BEAM_TICKS) => {
                    events.emit(&BEAM, self.enemies[n].body.at.point());
                }
                Flight::Gone if self.flees(&self.enemies[n]) => {
                    some_left = true
                }
                Flight::Gone => some_left |= !self.come_round(n),
                _ => {}
            }
        }
        if some_left {
            self.enemies.retain(|enemy| enemy.flight != Flight::Gone);
        }
    }

    /// Whether it stays away once it is out of sight.
    fn flees(&self, enemy: &Enemy) -> bool {
        self.is_bonus_wave()
            || self.is_queens_stage()
            || self.is_rout()
            || enemy.species() == Species::Mite
    }

    /// A rogue that got to the bottom enters at the top, bound for an open slot.
    /// Gives whether there was one: a guard who outlives the queen has none.
    fn come_round(&mut self, n: usize) -> bool {
        let species = self.enemies[n].species();
        let suits = |slot: &Slot| match self.style {
            Style::Classic => true,
            Style::Arcade => {
                self.waves.has_filled(*slot)
                    && self.species_in(*slot) == species
            }
        };
        let mut taken = [false; Slot::COUNT];
        for slot in self.enemies.iter().filter_map(Enemy::slot) {
            taken[usize::from(slot.number)] = true;
        }
        let is_open = |slot: &Slot| !taken[usize::from(slot.number)];
        let open = Vec::from_iter(Slot::all().filter(is_open).filter(suits));
        let Some(slot) = self.rng.pick(open) else { return false };
        let enemy = &mut self.enemies[n];
        (enemy.body.at.y, enemy.flight) = (ABOVE, Flight::Homing { slot });
        if enemy.company != Company::Captive {
            enemy.company = Company::Alone;
        }
        true
    }

    /// Whether an enemy that may fire does so, on this roll.
    fn fires(&self, enemy: &Enemy, roll: Roll) -> bool {
        let (Body { at, velocity, .. }, usual) =
            (enemy.body, self.pressure.fire_gap());
        let is_due = |gap| roll.below(gap) < 256;
        let is_on_target = || {
            let to_ship = self.ship.body.at - at;
            let astray = velocity.with_length(to_ship.length()) - to_ship;
            astray.is_shorter_than(Fx::px(6))
        };
        match enemy.flight {
            // Or seven in a line would lay a wall of bullets.
            Flight::Arriving { .. } => is_due(usual * 4),
            _ => {
                is_due(usual)
                    || is_due(usual / self.params.eagerness) && is_on_target()
            }
        }
    }

    #[inline(always)]
    fn maybe_fire(&mut self, n: usize, events: &mut Events) {
        let enemy = &self.enemies[n];
        let (rogue, species) = (enemy.body, enemy.species());
        let seen = FIELD.contains(rogue.at.point())
            && rogue.at.y <= self.pressure.firing_line(self.params);
        if !seen || species == Species::Mite && !self.knows(Trick::Stings) {
            return;
        }
        let aim = || rogue.velocity.with_length(BULLET_SPEED);
        let is_steep = |way: Vec2| way.x.abs() <= way.y;
        // Rounding can make an aim steep whose heading is very nearly so, but
        // never the reverse, so the aim is seldom needed here.
        let Vec2 { x, y } = rogue.velocity;
        let steep = is_steep(rogue.velocity)
            || (x.abs() - y) * 256 < x.abs() && is_steep(aim());
        if !steep {
            return;
        }
        let roll = self.rng.roll();
        let crowds = |it: &Body| {
            (it.at - rogue.at).is_shorter_than(self.params.bullet_gap)
        };
        if self.fires(enemy, roll) && !self.bullets.iter().any(crowds) {
            let velocity = aim();
            let bullet =
                |velocity| Body { shape: Shape::Bullet, velocity, ..rogue };
            self.bullets.push(bullet(velocity));
            if species == Species::Commander && self.knows(Trick::Volleys) {
                let ways = [-VOLLEY, VOLLEY]
                    .map(|turn| velocity.angle(1) + Angle(turn));
                let steep =
                    ways.into_iter().filter(|it| (45..=135).contains(&it.0));
                self.bullets.extend(
                    steep.map(|way| bullet(Vec2::polar(way, BULLET_SPEED))),
                );
            }
            events.emit(&ENEMY_SHOT, rogue.at.point());
        }
    }

    /// Whether so few are left of a stage that they pay double, and flee.
    pub fn is_rout(&self) -> bool {
        self.waves.rout.is_some()
    }

    /// Sends the last of a stage at the ship, all at once.
    pub fn rout_stragglers(&mut self, events: &mut Events) {
        let few = self
            .params
            .stragglers
            .is_some_and(|few| (1..=few).contains(&self.enemies.len()));
        let whole = self.waves.sent == STAGE && !self.is_bonus_wave();
        if few && whole && !self.is_rout() {
            self.waves.rout = Some(events.tick());
            events.emit(&ROUT, FIELD.centre());
        }
        if self.is_rout() && !self.ship.absent.running() {
            for n in 0..self.enemies.len() {
                if let Flight::Home { .. } = self.enemies[n].flight {
                    self.rouse(n, events);
                }
            }
        }
    }

    /// Whether the edition wants more attackers than there are.
    pub fn lacks_attackers(&self) -> bool {
        let attacks = |it: &&Enemy| {
            it.is_rogue() || matches!(it.flight, Flight::Roused { .. })
        };
        let is_gentle = self.level <= self.params.gentle_stages;
        let wanted = if is_gentle { 1 } else { self.params.least_attackers };
        self.enemies.iter().filter(attacks).take(wanted).count() < wanted
    }

    /// By chance or need, sends one of the formation at the ship.
    pub fn maybe_attack(&mut self, events: &mut Events) {
        if self.ship.absent.running()
            || (self.rng.below(self.pressure.dive_gap()) >= 256
                && !self.lacks_attackers())
        {
            return;
        }
        let home =
            |&n: &usize| matches!(self.enemies[n].flight, Flight::Home { .. });
        if let Some(n) = self.rng.pick((0..self.enemies.len()).filter(home)) {
            self.rouse(n, events);
            if let Some(wingman) = self.wingman_of(&self.enemies[n]) {
                self.rouse(wingman, events);
            }
        }
    }

    /// The neighbour that a drone takes along.
    fn wingman_of(&self, leader: &Enemy) -> Option<usize> {
        let paired =
            leader.species() == Species::Drone && self.knows(Trick::Wingmen);
        let slot =
            Slot { number: leader.slot().filter(|_| paired)?.number ^ 1 };
        self.enemies.iter().position(|it| it.flight == Flight::Home { slot })
    }

    /// Sends enemy `n` out of its slot, after the edition's warning.
    pub fn rouse(&mut self, n: usize, events: &mut Events) {
        match self.params.warning.zip(self.enemies[n].slot()) {
            Some((ticks, slot)) => {
                let timer = Timer::of(ticks);
                self.enemies[n].flight = Flight::Roused { slot, timer };
            }
            None => self.go_rogue(n, events),
        }
    }

    /// Sends enemy `n` out of the formation.
    pub fn go_rogue(&mut self, n: usize, events: &mut Events) {
        let leader = self.enemies[n];
        events.emit(&DIVE, leader.body.at.point());
        let commands = self.params.commanders_lead
            && leader.species() == Species::Commander
            && leader.company != Company::Captive;
        if commands && self.may_beam() && self.rng.one_in(2) {
            self.enemies[n].flight =
                Flight::Stalking { x: self.ship.body.at.x };
            return;
        }
        let route = self.pick_dive(leader.body);
        self.enemies[n].flight = Flight::Diving { route };
        if commands {
            let count = self.call_escorts(&leader, route);
            self.enemies[n].company = Company::Escorts { count };
        }
    }

    /// A random curve, towards the ship's side if there is room there.
    pub fn pick_dive(&mut self, rogue: Body) -> FlightPath {
        let figure =
            Figure::Dive { number: self.rng.below(self.params.dives) as u8 };
        let [right, left] = [Side::AsDrawn, Side::Mirrored]
            .map(|it| FlightPath::new(figure, it, rogue.at));
        let [first, other] = if self.ship.body.at.x < rogue.at.x {
            [left, right]
        } else {
            [right, left]
        };
        if first.fits() { first } else { other }
    }

    /// Sends up to two moths from under a commander along, and counts them.
    fn call_escorts(&mut self, leader: &Enemy, route: FlightPath) -> u8 {
        let col = leader.slot().map_or(0, Slot::col);
        let under = |it: &&mut Enemy| {
            let Flight::Home { slot } = it.flight else { return false };
            slot.row() == 1
                && (slot.col() - col).abs() == 1
                && route.from(it.body.at).fits()
        };
        let escorts = self.enemies.iter_mut().filter(under);
        escorts.fold(0, |count, escort| {
            escort.flight =
                Flight::Diving { route: route.from(escort.body.at) };
            count + 1
        })
    }

    /// There is one captive at a time, and a beam never sets out for the last
    /// ship.
    fn may_beam(&self) -> bool {
        let busy =
            |it: &Enemy| it.company == Company::Captive || it.is_hunting();
        self.lives > 1
            && !self.is_rout()
            && !self.ship.twin
            && self.freed.is_none()
            && !self.enemies.iter().any(busy)
    }
}
