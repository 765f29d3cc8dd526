//! What happens to bricks.

use super::ball::{Rebound, Rest};
use super::capsule::{Capsule, Power};
use super::editions::Chain;
use super::events::{BLAST, BOUNCE, BREAK, GROW, HIT, PRIZE, STRIKE};
use super::rules::Breakout;
use super::wall::{self, Brick, FULL_HEALTH, Pending, Stuff, Wall};
use crate::make::facts::Hashed;
use crate::make::geometry::Cell;
use crate::make::{Events, SECOND};

/// Slow enough for a chain of bombs to be followed by eye.
const FUSE: u32 = 8;
pub const HEAL: u32 = 4 * SECOND;
/// Ticks that lightning gathers for each of the last bricks.
pub const LIGHTNING: u32 = 5 * SECOND;

/// What harms a brick, which decides whose chain it counts for.
#[derive(Clone, Copy)]
pub enum Cause {
    Ball(usize),
    /// It counts for the ball with the longest chain.
    Blast,
    /// A bolt or lightning, which counts once and for no ball.
    Weapon,
}

/// Lets a tick pass for all of `list`, and takes out those that are due.
fn take_due(list: &mut Vec<Pending>) -> Vec<Cell> {
    list.extract_if(.., |it| it.timer.tick()).map(|it| it.cell).collect()
}

impl Breakout {
    /// Puts up a wall in place of the present one.
    pub fn build(&mut self, wall: Wall) {
        let hurt = |(_, it): &(Cell, Brick)| {
            it.stuff == Stuff::Healing && it.health < FULL_HEALTH
        };
        self.wounds = wall
            .bricks()
            .filter(hurt)
            .map(|it| Pending::new(it.0, HEAL))
            .collect();
        self.wall = Hashed::new(wall);
        self.fuses.clear();
        (self.lightning, self.drought) = (None, 0);
    }

    /// Ball `n` has run into the brick in `cell`.
    pub fn ball_hits(
        &mut self,
        n: usize,
        cell: Cell,
        events: &mut Events,
    ) -> Rebound {
        let Some(brick) = self.wall.get(cell) else { return Rebound::None };
        let mut rebound = Rebound::True;
        if self.powers.has(Power::Energy) && brick.stuff != Stuff::Steel {
            self.destroy(cell, Cause::Ball(n), events);
            rebound = Rebound::None;
        } else if brick.is_wall()
            || (self.powers.has(Power::Weak) && self.rng.one_in(2))
        {
            events.emit(&BOUNCE, self.balls[n].at.point());
            return if brick.stuff == Stuff::Warp {
                Rebound::Wild
            } else {
                rebound
            };
        } else if let Some(left @ 1..) = self.balls[n].smash {
            self.balls[n].smash = Some(left - 1);
            self.destroy(cell, Cause::Ball(n), events);
            if self.powers.has(Power::Explosive) {
                self.light_fuse(cell);
            }
            rebound = Rebound::None;
        } else if self.powers.has(Power::Explosive) {
            self.destroy(cell, Cause::Ball(n), events);
            self.light_fuse(cell);
        } else {
            self.damage(cell, Cause::Ball(n), events);
        }
        if self.drought == 0 {
            self.balls[n].idle = 0;
        }
        rebound
    }

    /// Takes one health from a brick that is no wall.
    pub fn damage(&mut self, cell: Cell, cause: Cause, events: &mut Events) {
        let Some(brick) = self.wall.get(cell).filter(|it| !it.is_wall()) else {
            return;
        };
        if brick.health == 1 {
            return self.destroy(cell, cause, events);
        }
        self.set_health(cell, brick, brick.health - 1);
        if brick.stuff != Stuff::Healing {
            self.drought = 0;
        }
        events.emit(&HIT, wall::place(cell).centre());
    }

    /// Breaks a brick, with all that follows from it.
    fn destroy(&mut self, cell: Cell, cause: Cause, events: &mut Events) {
        match self.remove(cell, cause, events).map(|brick| brick.stuff) {
            Some(Stuff::Bomb) => self.light_fuse(cell),
            Some(Stuff::Grower) => self.grow_around(cell, events),
            _ => {}
        }
    }

    /// Scores a brick, drops what it held, and takes it away.
    fn remove(
        &mut self,
        cell: Cell,
        cause: Cause,
        events: &mut Events,
    ) -> Option<Brick> {
        let (brick, at) = (self.wall.get(cell)?, wall::place(cell).centre());
        self.wall.edit(|wall| wall.set(cell, None));
        self.wounds.retain(|wound| wound.cell != cell);
        let times = self.lengthen_chain(cause).unwrap_or(1);
        let points = brick.points() * times;
        if times > 1 {
            events.emit_with(&PRIZE, at, points);
        }
        self.score = self.score.saturating_add(points);
        self.drought = 0;
        let gold =
            self.powers.has(Power::GoldRush).then_some(Capsule::Points(1_000));
        if let Some(capsule) = brick.bonus.or(gold) {
            self.release(capsule, at.into());
        }
        events.emit_with(&BREAK, at, brick.ramp().base.number());
        Some(brick)
    }

    /// How many times a brick counts. In a chain of bricks, it is added to that.
    fn lengthen_chain(&mut self, cause: Cause) -> Option<u32> {
        let Chain::OfBricks { longest } = self.params.chain else {
            return self.rally.map(|rally| rally.chain);
        };
        let ball = match cause {
            Cause::Ball(n) => &mut self.balls[n],
            Cause::Blast => self.balls.iter_mut().max_by_key(|it| it.chain)?,
            Cause::Weapon => return None,
        };
        ball.chain = Some(longest.min(ball.chain.unwrap_or(0) + 1));
        ball.chain
    }

    fn set_health(&mut self, cell: Cell, brick: Brick, health: u8) {
        self.wall.edit(|wall| wall.set(cell, Some(Brick { health, ..brick })));
        self.wounds.retain(|wound| wound.cell != cell);
        if brick.stuff == Stuff::Healing && health < FULL_HEALTH {
            self.wounds.push(Pending::new(cell, HEAL));
        }
    }

    fn light_fuse(&mut self, cell: Cell) {
        if self.fuses.iter().all(|fuse| fuse.cell != cell) {
            self.fuses.push(Pending::new(cell, FUSE));
        }
    }

    fn grow_around(&mut self, centre: Cell, events: &mut Events) {
        for cell in wall::around(centre) {
            let place = wall::place(cell);
            let touched =
                self.balls.iter().any(|it| it.hitbox().overlaps(place.into()));
            if self.wall.get(cell).is_none() && !touched {
                self.wall.edit(|wall| wall.grow(cell));
                events.emit(&GROW, place.centre());
            }
        }
    }

    /// Lets a tick pass for fuses, wounds and lightning.
    pub fn tend_bricks(&mut self, events: &mut Events) {
        for centre in take_due(&mut self.fuses) {
            events.emit(&BLAST, wall::place(centre).centre());
            for cell in wall::around(centre) {
                if self.wall.get(cell).is_some_and(|brick| !brick.is_wall()) {
                    self.destroy(cell, Cause::Blast, events);
                }
            }
        }
        for cell in take_due(&mut self.wounds) {
            if let Some(brick) = self.wall.get(cell) {
                self.set_health(cell, brick, brick.health + 1);
                events.emit(&GROW, wall::place(cell).centre());
            }
        }
        self.gather_lightning(events);
    }

    /// The help with the last bricks. It comes only while a ball is in play.
    fn gather_lightning(&mut self, events: &mut Events) {
        if self.wall.left() > self.params.lightning_from {
            self.lightning = None;
            return;
        }
        if self.lightning.is_none_or(|it| self.wall.get(it.cell).is_none()) {
            let left = self.lightning.map_or(LIGHTNING, |it| it.timer.left());
            let first = self.wall.targets().next();
            self.lightning = first.map(|(cell, _)| Pending::new(cell, left));
        }
        let in_play = self
            .balls
            .iter()
            .any(|it| !matches!(it.hold, Rest::Serving { .. }));
        if let Some(due) =
            self.lightning.take_if(|it| in_play && it.timer.tick())
        {
            events.emit(&STRIKE, wall::place(due.cell).centre());
            self.remove(due.cell, Cause::Weapon, events);
        }
    }
}
