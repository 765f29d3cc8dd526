//! The ship's side of the fight: flying, firing, being hit and captured. `hits`
//! has what its shots do, `attack` the swarm's side, and `refill` where the
//! swarm comes from.

use serde::Serialize;

use super::accuracy::Accuracy;
use super::body::{Body, Shape};
use super::court::Court;
use super::editions::{CLASSIC_1, Params, Style, Trick};
use super::enemy::{Company, Enemy, Flight};
use super::events::{
    CAPTURE, EXTRA_LIFE, LEVEL_UP, LOST, SHOT, TWIN, TWIN_LOST, WON, WRECK,
};
use super::heights::Heights;
use super::pressure::Pressure;
use super::ship::{ABSENCE, ROW, Ship};
use super::waves::{self, Waves};
use crate::make::bots::{Gauge, Object};
use crate::make::facts::facts;
use crate::make::geometry::{Fx, Point, SCREEN, Vec2};
use crate::make::sound::{Mood, Tension};
use crate::make::{
    Button, Canvas, Events, Game, Outcome, Pad, Rng, Scene, Seed, Status, Timer,
};

pub const KILLS_A_LEVEL: u32 = 16;
pub const SHOT_SPEED: Fx = Fx::px(6);
/// Ticks of safety for the ship that is left when its twin is destroyed.
const REPRIEVE: u32 = 16;
/// What each ship that is left at the end pays.
const SHIP_POINTS: u32 = 3_000;
/// The first stage with the second tune, the queen's aside.
const LATE_STAGE: u32 = 9;
/// Ticks that the beam takes to draw a ship in.
pub const HAUL: u32 = 70;

/// A game of Swarm.
#[derive(Clone)]
pub struct Swarm {
    pub params: &'static Params,
    pub seed: Seed,
    pub style: Style,
    pub rng: Rng,
    pub score: u32,
    pub level: u32,
    /// Follows from the level.
    pub pressure: Pressure,
    /// The ship in play included.
    pub lives: u32,
    pub ship: Ship,
    /// A freed ship on its way down to dock.
    pub freed: Option<Body>,
    pub shots: Vec<Body>,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Body>,
    pub waves: Waves,
    /// In an edition that rewards it.
    pub accuracy: Option<Accuracy>,
    /// While the queen is there.
    pub court: Option<Court>,
    /// Once the game is won: what the ships that were left paid.
    pub prize: Option<u32>,
}

facts!(state Swarm {
    seed, style, rng, score, level, lives, ship, freed, shots, enemies, bullets,
    waves,
} added { accuracy, court, prize } except { params, pressure });

impl Swarm {
    /// The start of a game.
    pub fn new(params: &'static Params, seed: Seed) -> Self {
        let (enemies, pause) = match params.style {
            Style::Classic => (waves::formation(0, Fx::ZERO), 0),
            Style::Arcade => (Vec::new(), params.lull / 2),
        };
        Self {
            params,
            seed,
            style: params.style,
            rng: Rng::new(seed),
            score: 0,
            level: 1,
            pressure: Pressure::of(params, 1),
            lives: params.lives,
            ship: Ship::new(),
            freed: None,
            shots: Vec::new(),
            enemies,
            bullets: Vec::new(),
            waves: Waves::after(pause),
            accuracy: params.rewards_accuracy.then_some(Accuracy::START),
            court: None,
            prize: None,
        }
    }

    /// Goes to a level, unless it is the present one.
    pub fn reach_level(&mut self, level: u32, events: &mut Events) {
        if level != self.level {
            self.level = level;
            self.pressure = Pressure::of(self.params, level);
            events.emit(&LEVEL_UP, SCREEN.centre());
        }
    }

    /// Whether the swarm has learnt a trick.
    pub fn knows(&self, trick: Trick) -> bool {
        self.params.tricks.iter().any(|it| it.1 == trick && it.0 <= self.level)
    }

    /// The trick that it learns on this stage.
    pub fn new_trick(&self) -> Option<Trick> {
        self.params.tricks.iter().find(|it| it.0 == self.level).map(|it| it.1)
    }

    /// The score that earns the next life, if any does.
    pub fn next_extra_life(&self) -> Option<u32> {
        let first = self.params.first_extra_life?;
        let earned = (self.score / first + 1).ilog2();
        Some(first.saturating_mul((2 << earned) - 1))
    }

    /// Scores, with the levels or lives that this earns.
    pub fn add_points(&mut self, points: u32, events: &mut Events) {
        let extra = self.next_extra_life();
        self.score = self.score.saturating_add(points);
        if self.style == Style::Classic {
            self.reach_level(1 + self.score / KILLS_A_LEVEL, events);
        }
        if extra.is_some_and(|extra| self.score >= extra) {
            self.lives += 1;
            events.emit(&EXTRA_LIFE, self.ship.body.at.point());
        }
    }

    fn fly_ship(&mut self, pad: Pad, events: &mut Events) {
        if self.ship.absent.running() {
            if self.ship.absent.tick() && self.lives > 0 {
                self.ship = Ship::new();
            }
            return;
        }
        self.ship.safe.tick();
        self.ship.reload.tick();
        self.ship.steer(pad.held.stick().x);
        let repeats = pad.held.has(Button::Fire) && !self.ship.reload.running();
        let room = self.shots.len()
            <= (self.params.most_shots - 1) * self.ship.hulls().count();
        if room && (repeats || pad.pressed.has(Button::Fire)) {
            let velocity = Vec2::new(Fx::ZERO, -SHOT_SPEED);
            let shot = |hull| Body { shape: Shape::Shot, velocity, ..hull };
            self.shots.extend(self.ship.hulls().map(shot));
            self.ship.reload = Timer::of(self.params.reload);
            events.emit(&SHOT, self.ship.body.at.point());
        }
    }

    /// Lets bullets, rams and the beam have their way with an exposed ship.
    fn harm_ship(&mut self, heights: Heights, events: &mut Events) {
        for hull in self.ship.hulls() {
            if !self.ship.is_exposed() {
                return;
            }
            if let Some(n) = hull.first_hit(self.bullets.iter()) {
                self.bullets.remove(n);
                self.wreck(hull, events);
            } else if let Some(n) = heights.first_hit(&hull, &self.enemies) {
                self.kill(n, events);
                self.wreck(hull, events);
            } else if self.params.commanders_lead
                && let Some(captor) =
                    self.enemies.iter_mut().find(|it| it.beam_covers(hull.at.x))
            {
                captor.company = Company::Captive;
                captor.flight = Flight::Beaming { timer: Timer::of(HAUL) };
                events.emit(&CAPTURE, hull.at.point());
                self.lose_ship(events);
            }
        }
    }

    /// Of two ships, the other flies on and no life is lost.
    fn wreck(&mut self, hull: Body, events: &mut Events) {
        if !self.ship.twin {
            events.emit(&WRECK, hull.at.point());
            return self.lose_ship(events);
        }
        events.emit(&TWIN_LOST, hull.at.point());
        if hull.at == self.ship.body.at {
            self.ship.body.at = self.ship.berth();
        }
        (self.ship.twin, self.ship.safe) = (false, Timer::of(REPRIEVE));
    }

    fn lose_ship(&mut self, events: &mut Events) {
        if let Some(accuracy) = &mut self.accuracy {
            accuracy.end(self.ship.body.at.point(), events);
        }
        self.lives -= 1;
        self.ship.absent = Timer::of(ABSENCE);
        if self.lives == 1 && !self.params.beam_takes_last_ship {
            let hunting = |it: &&mut Enemy| it.is_hunting();
            for hunter in self.enemies.iter_mut().filter(hunting) {
                hunter.flight = Flight::Dropping;
            }
        }
    }

    fn dock_freed_ship(&mut self, events: &mut Events) {
        let (Some(freed), berth) = (&mut self.freed, self.ship.berth()) else {
            return;
        };
        freed.move_to(freed.at + freed.at.step_to(berth, Fx::px(3)));
        if freed.at == berth && !self.ship.absent.running() {
            (self.freed, self.ship.twin) = (None, true);
            self.ship.steer(0);
            events.emit(&TWIN, berth.point());
        }
    }

    /// Ends the game after its last stage.
    pub fn win(&mut self, events: &mut Events) {
        let prize = *self.prize.insert(SHIP_POINTS * self.lives);
        self.score = self.score.saturating_add(prize);
        events.emit_with(&WON, SCREEN.centre(), prize);
    }

    /// Lets the chain cool, while there is something that a shot would harm.
    fn cool_chain(&mut self, events: &mut Events) {
        let Some(patience) = self.params.cooling else { return };
        let is_target = |it: &Enemy| {
            it.body.at.y > Fx::ZERO
                && it.body.at.y < ROW
                && !self.is_armoured(it)
        };
        if self.enemies.iter().any(is_target)
            && let Some(accuracy) = &mut self.accuracy
        {
            accuracy.cool(patience, self.ship.body.at.point(), events);
        }
    }

    fn is_lost(&self) -> bool {
        self.lives == 0 && !self.ship.absent.running()
    }
}

impl Game for Swarm {
    fn start(seed: Seed) -> Self {
        Self::new(&CLASSIC_1, seed)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        self.fly_ship(pad, events);
        if self.is_lost() {
            return events.emit(&LOST, SCREEN.centre());
        }
        self.fly_shots(events);
        self.bullets.retain_mut(Body::coast);
        self.move_enemies(events);
        self.hold_court(events);
        self.rout_stragglers(events);
        self.maybe_attack(events);
        self.cool_chain(events);
        let heights = Heights::of(&self.enemies);
        self.land_shots(heights, events);
        self.harm_ship(heights, events);
        self.dock_freed_ship(events);
        self.refill(events);
    }

    fn status(&self) -> Status {
        let outcome = match self.prize {
            Some(_) => Outcome::Won,
            None if self.is_lost() => Outcome::Lost,
            None => Outcome::Playing,
        };
        Status { score: self.score, level: self.level, outcome }
    }

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::new(guess));
    }

    fn mood(&self) -> Mood {
        let rogues = self.enemies.iter().filter(|it| it.is_rogue()).count();
        let danger =
            Tension::rising(rogues as u32 + u32::from(self.lives == 1), [3, 5]);
        let is_late = self.is_queens_stage() || self.level >= LATE_STAGE;
        let chain = self.accuracy.map(|it| it.chain);
        Mood { chain, danger, alarm: None, is_late }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint(scene, canvas);
    }

    fn draw_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_actors(scene, canvas);
    }

    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_player(scene, canvas);
    }

    fn head(&self) -> Option<Point> {
        Some(self.top_of_player())
    }

    fn observe(&self, objects: &mut Vec<Object>) {
        self.list_objects(objects);
    }

    fn gauges(&self, gauges: &mut Vec<Gauge>) {
        gauges.extend(self.all_gauges());
    }

    fn view(&self) -> impl Serialize {
        self.visible_state()
    }
}
