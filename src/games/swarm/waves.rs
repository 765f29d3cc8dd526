//! How an empty field is filled.

use super::body::{FIELD, Species};
use super::enemy::{ABOVE, Enemy, Flight, Formation, Slot};
use super::routes::{ARRIVALS, FLYOVERS, Figure, Route, Side};
use super::rules::{Style, Swarm};
use super::{DIVE, TALLY};
use crate::sim::{Events, Fx, Rng, SCREEN, Timer, Vec2, facts};

/// The slots of an `arcade` stage, in the order that they are flown in to.
const ORDER: [u8; 28] = [
    19, 20, 27, 28, 18, 21, 26, //
    2, 10, 3, 11, 4, 12, 5, //
    13, 9, 14, 8, 15, 29, 17, //
    22, 25, 30, 16, 23, 24, 31,
];
/// Enemies in a wave that flies one curve, nose to tail.
const WAVE: usize = 7;
const NOSE_TO_TAIL: u32 = 8;
const BETWEEN_WAVES: u32 = 80;
/// A breath before an empty field is filled.
pub const LULL: u32 = 90;
/// For each enemy of a bonus wave, and for hitting them all.
pub const BONUS_POINTS: u32 = 100;
pub const PERFECT_POINTS: u32 = 3_000;
/// How many enemies a stage has.
pub const STAGE: u32 = ORDER.len() as u32;

/// How far the filling of the field has got.
#[derive(Clone, Copy, Debug)]
pub struct Waves {
    /// Enemies sent in on this stage.
    pub sent: u32,
    /// Enemies destroyed on it.
    pub hits: u32,
    /// Runs until more are sent.
    pub pause: Timer,
}

facts!(Waves { sent, hits, pause });

impl Waves {
    pub const START: Self = Self { sent: 0, hits: 0, pause: Timer::of(LULL) };

    /// Whether an enemy has been sent to this slot on this stage.
    pub fn has_filled(&self, slot: Slot) -> bool {
        ORDER[..self.sent as usize].contains(&slot.number)
    }
}

/// A whole `classic` formation, `lift` above its place.
pub fn formation(tick: u32, lift: Fx) -> Vec<Enemy> {
    let enemy = |slot: Slot| {
        let at = Formation::at(tick).place(slot) - Vec2::new(Fx::ZERO, lift);
        Enemy::new(slot.species(), at, Flight::Homing { slot })
    };
    Slot::all().map(enemy).collect()
}

impl Swarm {
    /// Whether this stage's enemies only fly by.
    pub fn is_bonus_wave(&self) -> bool {
        self.style == Style::Arcade && self.level.is_multiple_of(4)
    }

    /// Sends in whatever is due.
    pub fn refill(&mut self, events: &mut Events) {
        let due = self.waves.pause.tick();
        let empty = self.enemies.is_empty() && !self.waves.pause.running();
        match self.style {
            Style::Classic if due => {
                self.enemies = formation(events.tick(), Fx::px(100))
            }
            Style::Classic if empty => self.waves = Waves::START,
            Style::Arcade if due => self.send_next(events),
            Style::Arcade if empty => self.next_stage(events),
            _ => {}
        }
    }

    fn send_next(&mut self, events: &mut Events) {
        let n = self.waves.sent as usize;
        let slot = Slot { number: ORDER[n] };
        let mut layout = Rng::layout(self.seed, self.level, (n / WAVE) as u32);
        let curves = if self.is_bonus_wave() { FLYOVERS } else { ARRIVALS };
        let number = layout.below(curves.len() as u32) as u8;
        let (side, top) = (
            layout.choose([Side::AsDrawn, Side::Mirrored]),
            Vec2::px(FIELD.centre().x, 0),
        );
        let mut enemy = if self.is_bonus_wave() {
            let route = Route::new(Figure::Flyover { number }, side, top);
            Enemy::new(
                slot.species(),
                route.position(),
                Flight::Passing { route },
            )
        } else if let Some(raider) = self.raider(slot) {
            events.emit(&DIVE, raider.body.at.point());
            raider
        } else {
            let route = Route::new(Figure::Arrival { number }, side, top);
            Enemy::new(
                slot.species(),
                route.position(),
                Flight::Arriving { route, slot },
            )
        };
        if slot.species() == Species::Commander && !self.is_bonus_wave() {
            enemy.health = 2;
        }
        self.enemies.push(enemy);
        self.waves.sent += 1;
        self.waves.pause = match n + 1 {
            sent if sent == ORDER.len() => Timer::DONE,
            sent if sent.is_multiple_of(WAVE) => Timer::of(BETWEEN_WAVES),
            _ => Timer::of(NOSE_TO_TAIL),
        };
    }

    /// On later stages more and more drones dive in from above, so that a
    /// stage cannot be won by shooting it all down as it forms up.
    fn raider(&mut self, slot: Slot) -> Option<Enemy> {
        let mut layout =
            Rng::layout(self.seed, self.level, STAGE + u32::from(slot.number));
        let raids = slot.species() == Species::Drone
            && layout.below(256) < self.pressure.raiders();
        raids.then(|| {
            let at = Vec2::new(
                Fx::px(FIELD.centre().x + layout.within(-90..=90)),
                ABOVE,
            );
            let mut raider = Enemy::new(Species::Drone, at, Flight::Gone);
            raider.flight =
                Flight::Diving { route: self.pick_dive(raider.body) };
            raider
        })
    }

    fn next_stage(&mut self, events: &mut Events) {
        if self.is_bonus_wave() {
            events.emit_with(&TALLY, SCREEN.centre(), self.waves.hits);
            if self.waves.hits == STAGE {
                self.add_points(PERFECT_POINTS, events);
            }
        }
        self.waves = Waves::START;
        self.reach_level(self.level + 1, events);
    }
}
