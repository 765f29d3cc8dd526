//! The picture of a hall of the quest.

use super::realms;
use super::rules::{CATCH, Quest};
use super::spiders::{Doing, FROZEN, HATCHING, REARING, Spider};
use crate::games::halls::breed::Breed;
use crate::games::halls::events::{
    CHAIN_LOST, HEAL, LIT, SHATTER, SPARK, THUD, WEBBED,
};
use crate::games::halls::figures::Beast;
use crate::games::halls::hall::{self, FIRST, HALL, SIDE, TILE};
use crate::games::halls::moments::{self, SHARDS, since_arrival};
use crate::games::halls::scenery;
use crate::make::art::effects::{self, Burst, Scatter};
use crate::make::art::palette::{
    BLACK, GOLD, GREEN, GREY, ICE, RED, VIOLET, WHITE,
};
use crate::make::art::{Pen, Ramp, Sector, hud};
use crate::make::geometry::{Angle, Cell, Point, Rect};
use crate::make::{Canvas, Game, Outcome, Scene};

const GLITTER: Burst = Burst { count: 16, reach: 22, fall: 0, life: 26 };

impl Quest {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        if self.status().outcome == Outcome::Lost {
            let line = format!("Score {}, in hall {}", self.score, self.level);
            return scenery::draw_the_end(canvas, scene, "Caught!", &line);
        }
        self.draw_panels(scene, canvas);
        self.draw_hall(scene, &mut canvas.clipped(HALL));
        scenery::draw_door(canvas, self.door.col * TILE, scene);
        self.draw_effects(scene, &mut canvas.shifted(jolt(scene)));
        self.paint_actors(scene, canvas);
    }

    /// Paints Carlin, the spiders and their webs.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        for &web in &self.webs {
            draw_web(canvas, hall::tile(web).centre());
        }
        let canvas = &mut canvas.shifted(jolt(scene));
        let captor = self.captor().filter(|_| self.caught.running());
        let is_free = |it: &&Spider| {
            captor.is_none_or(|captor| !std::ptr::eq(captor, *it))
        };
        let mut spiders = Vec::from_iter(self.spiders.iter().filter(is_free));
        // Those that can catch her are on top.
        spiders.sort_by_key(|spider| spider.is_dangerous());
        for spider in spiders {
            self.draw_spider(spider, scene, canvas);
        }
        match captor {
            Some(it) => moments::draw_catch(
                canvas,
                self.carlin,
                it.walk.centre(FIRST),
                it.breed.hide(),
                CATCH - self.caught.left(),
            ),
            None => self.paint_player(scene, canvas),
        }
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        hall::tile(self.carlin).centre().by(0, -11)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, scene: &Scene, canvas: &mut Canvas) {
        moments::draw_hopping(canvas, scene, self.carlin, self.facing);
        if self.hops.landing.left() > self.params.hop_ticks {
            draw_web(canvas, hall::tile(self.carlin).centre());
        }
    }
}

impl Breed {
    /// Its colours. Each has a mark of its own too.
    fn hide(self) -> Ramp {
        match self {
            Self::Hunter => VIOLET,
            Self::Weaver => GREEN,
            Self::Charger => RED,
        }
    }
}

impl Quest {
    fn draw_hall(&self, scene: &Scene, canvas: &mut Canvas) {
        let realm = &realms::ALL[self.realm() as usize];
        // The light spreads from the last spark.
        let lighting = since_arrival(scene, &LIT).last();
        for cell in self.floor.iter() {
            let gap = |at: Point| hall::tile(cell).centre() - at;
            let reached = lighting.is_none_or(|(it, age)| {
                gap(it.at).x.abs() + gap(it.at).y.abs() < 14 * age
            });
            let near = self.sparks.contains(&cell);
            let lit = near || (self.sparks.is_empty() && reached);
            let ramp = if lit { realm.floor } else { realm.floor.dimmed() };
            let mut scatter =
                Scatter::new(self.level, cell.row * SIDE + cell.col);
            scenery::draw_flagstone(
                canvas,
                hall::tile(cell),
                &mut scatter,
                ramp,
            );
        }
        scenery::draw_light(canvas, self.door.col * TILE, scene);
        for cell in Cell::grid(SIDE, SIDE).filter(|&it| !self.floor.has(it)) {
            let mut scatter =
                Scatter::new(self.level, cell.row * SIDE + cell.col);
            (realm.furnish)(canvas, hall::tile(cell), &mut scatter, scene);
        }
        if let Some(cell) = self.ice {
            scenery::draw_ice(canvas, hall::tile(cell), scene);
        }
        for &spark in &self.sparks {
            let beat = Angle::turning(scene.tick + 17 * spark.col as u32, 70);
            draw_spark(
                canvas,
                hall::tile(spark).centre().by(0, beat.swing(2)),
                8 + beat.swing(1),
            );
        }
        for spider in &self.spiders {
            self.draw_intent(spider, scene, canvas);
        }
    }

    /// Marks the floor where a spider will go.
    fn draw_intent(&self, spider: &Spider, scene: &Scene, canvas: &mut Canvas) {
        let way = spider.walk.ways[0].angle();
        match spider.doing {
            Doing::Rearing { .. } | Doing::Charging => {
                for tile in spider.lane(self.floor).map(hall::tile) {
                    canvas.dithered().rect(tile.inset(2), RED.base);
                    let tip =
                        tile.centre().toward(way, scene.tick as i32 / 2 % 8);
                    canvas.pie(
                        tip,
                        9,
                        Sector::about(way + Angle(180), 40),
                        WHITE,
                    );
                }
            }
            Doing::Frozen { timer } | Doing::Gone { timer }
                if timer.left() > HATCHING / 2 => {}
            _ => {
                spider.walk.draw_route(
                    &mut canvas.shifted(Point::new(1, 1)),
                    FIRST,
                    BLACK,
                );
                spider.walk.draw_route(
                    canvas,
                    FIRST,
                    spider.breed.hide().light,
                );
            }
        }
    }

    /// For how long an egg shows before it hatches.
    fn hatching(&self) -> u32 {
        self.params
            .first_hatching
            .filter(|_| self.level == 1)
            .unwrap_or(HATCHING)
    }

    fn draw_spider(&self, spider: &Spider, scene: &Scene, canvas: &mut Canvas) {
        let (at, heading) =
            (spider.walk.centre(FIRST), spider.walk.ways[0].angle());
        let (hide, gait) = (spider.breed.hide(), Angle(spider.walk.along));
        let mut beast = Beast { at, heading, gait, hide, size: 1 };
        match spider.doing {
            Doing::Gone { timer } if timer.left() > self.hatching() => return,
            Doing::Gone { timer } => {
                canvas.disc(at, 7, BLACK);
                canvas.disc(at, 6, GREY.light);
                canvas.disc(at.by(-2, -2), 2, WHITE);
                return canvas.arc(
                    at,
                    11,
                    2,
                    hud::dial(timer.left(), self.hatching()),
                    hide.light,
                );
            }
            Doing::Frozen { .. } => beast.hide = ICE,
            Doing::Rearing { timer } => {
                beast.at = at.toward(
                    heading,
                    -5 * (REARING - timer.left()) as i32 / REARING as i32,
                );
                beast.gait = Angle::turning(scene.tick, 8);
            }
            _ => {}
        }
        beast.draw(canvas);
        draw_breed(canvas, spider.breed, beast.at, heading);
        match spider.doing {
            Doing::Frozen { timer } => {
                let block = Rect::around(at, TILE, TILE);
                canvas.dithered().rect(block, ICE.light);
                canvas.outline(block, WHITE);
                canvas.arc(
                    at,
                    15,
                    2,
                    hud::dial(timer.left(), FROZEN),
                    ICE.base,
                );
            }

            Doing::Dazed { .. } => {
                for star in 0..3 {
                    let way =
                        Angle::turning(scene.tick, 50) + Angle(120 * star);
                    effects::glint(canvas, at.toward(way, 11), 2, WHITE);
                }
            }
            _ => {}
        }
    }

    fn draw_effects(&self, scene: &Scene, canvas: &mut Canvas) {
        moments::draw_effects(scene, canvas, "");
        if self.still.running() {
            let left = hud::dial(self.still.left(), self.params.still_ticks);
            canvas.arc(
                hall::tile(self.carlin).centre(),
                14,
                2,
                left,
                GOLD.base,
            );
        }
        for spider in &self.spiders {
            let (at, pen) =
                (spider.walk.centre(FIRST), Pen::new(WHITE).centred());
            if self.is_safe_to_smash(spider) {
                hud::edged(
                    canvas,
                    "SMASH",
                    at.by(0, -24),
                    pen.inked(GOLD.light),
                );
            } else if let Doing::Rearing { .. } = spider.doing {
                hud::edged(canvas, "!", at.by(0, -26), pen.sized(2));
            }
        }
        for (event, age) in since_arrival(scene, &SPARK) {
            GLITTER.draw(canvas, event, age, GOLD);
        }
        for (event, age) in since_arrival(scene, &SHATTER) {
            SHARDS.draw(canvas, event, age, ICE);
            effects::ripple(canvas, event.at, 34, age, ICE);
        }
        let gains = [&SPARK, &SHATTER];
        if gains.iter().any(|kind| since_arrival(scene, kind).next().is_some())
        {
            effects::counter(canvas, scene, &gains, HALL);
        }
        for (event, age) in since_arrival(scene, &WEBBED) {
            effects::popup(canvas, "STUCK!", event.at.by(0, -20), age, WHITE);
        }
        for (event, age) in scene.all(&HEAL) {
            effects::popup(
                canvas,
                "HEART BACK",
                event.at.by(0, -20),
                age / 2,
                RED.light,
            );
        }
        for (event, age) in since_arrival(scene, &LIT) {
            effects::ripple(canvas, event.at, 70, age, GOLD);
            effects::chain_grows(canvas, event.at.by(0, 14), event.value, age);
        }
        for (event, age) in scene.all(&CHAIN_LOST) {
            effects::chain_breaks(canvas, event.at.by(0, 20), event.value, age);
        }
    }
}

/// How far the hall's figures are jolted.
fn jolt(scene: &Scene) -> Point {
    effects::shake(scene, &[(&SHATTER, 3), (&THUD, 2)])
}

/// What tells a breed apart without its colour: a ball of silk, or horns.
fn draw_breed(canvas: &mut Canvas, breed: Breed, at: Point, heading: Angle) {
    match breed {
        Breed::Hunter => {}
        Breed::Weaver => {
            let silk = at.toward(heading, -5);
            canvas.disc(silk, 4, WHITE);
            canvas.ring(silk, 2, 1, GREY.base);
        }
        Breed::Charger => {
            for side in [-1, 1] {
                let tip = at.toward(heading + Angle(side * 24), 16);
                let back = Sector::about(heading + Angle(180 + side * 22), 16);
                canvas.pie(tip, 9, back, WHITE);
            }
        }
    }
}

/// A spark of the light of truth, with arms of this length.
pub(super) fn draw_spark(canvas: &mut Canvas, at: Point, arm: i32) {
    canvas.dithered().disc(at, arm + 1, GOLD.base);
    for (length, ink) in [(arm + 1, GOLD.deep), (arm, GOLD.light)] {
        for way in (0..4).map(|n| Angle(90 * n)) {
            canvas.pie(
                at.toward(way, length),
                length,
                Sector::about(way + Angle(180), 20),
                ink,
            );
        }
    }
    canvas.disc(at, arm / 4, WHITE);
}

fn draw_web(canvas: &mut Canvas, at: Point) {
    for quarter in 0..4 {
        scenery::draw_web(canvas, at, 90 * quarter, 9, WHITE);
    }
}
