//! The picture of Swarm.

mod backdrop;
mod chain;
mod queen;
mod skies;
mod sprites;

use super::body::{Body, FIELD, Shape, Species};
use super::editions::{Style, Trick};
use super::enemy::{BEAM_OPENING, BEAM_TICKS, Company, Enemy, Flight};
use super::events::{
    CAPTURE, CLINK, ENEMY_SHOT, EXTRA_LIFE, KILL, LEVEL_UP, PRIZE, ROUT, TALLY,
    TWIN, TWIN_LOST, WOUND, WRECK,
};
use super::rules::{HAUL, Swarm};
use super::ship::SAFE;
use super::waves::{PERFECT_POINTS, STAGE};
use crate::make::art::effects::{self, Burst, Scatter};
use crate::make::art::palette::{
    BLUE, GOLD, GREEN, ICE, ORANGE, RED, TEAL, VIOLET, WHITE,
};
use crate::make::art::{Motion, Pen, Ramp, Sector, hud};
use crate::make::geometry::{Angle, Point, Rect, Vec2};
use crate::make::{Canvas, Event, Game, Outcome, Scene};
use sprites::{CAPTIVE, Manner, WOUNDED};

const CHIPS: Burst = Burst { count: 6, reach: 12, fall: 0, life: 14 };

impl Swarm {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        {
            let field = &mut canvas.clipped(FIELD);
            backdrop::draw_space(self.level, scene, field);
            self.draw_news(scene, field);
            self.draw_effects(scene, &mut field.shifted(jolt(scene)));
        }
        self.paint_actors(scene, canvas);
        self.draw_panels(scene, canvas);
        if let Some(prize) = self.prize {
            let lines = [
                format!("Score {}", self.score),
                format!("{prize} for the ships that are left"),
            ];
            hud::end_screen(
                canvas,
                scene,
                "Victory!",
                GOLD,
                &[&lines[0], &lines[1]],
            );
        }
        if self.status().outcome == Outcome::Lost {
            let name =
                if self.style == Style::Arcade { "Stage" } else { "Level" };
            let score = format!("Score {}", self.score);
            let level = format!("{name} {}", self.level);
            hud::end_screen(canvas, scene, "Game over", RED, &[&score, &level]);
        }
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        self.ship.body.at.point().by(0, -8)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, scene: &Scene, canvas: &mut Canvas) {
        for hull in self.ship.hulls().filter(|_| self.lives > 0) {
            let flame = 3 + Scatter::new(scene.tick / 3, 0).below(3);
            for dx in [-2, 2] {
                let nozzle = hull.at.point().by(dx, 7);
                let glow = Rect::new(nozzle.x - 1, nozzle.y, 3, flame - 2);
                canvas.rect(glow, ORANGE.base);
                canvas
                    .rect(Rect::new(nozzle.x, nozzle.y, 1, flame), GOLD.light);
            }
            hull.draw(Manner::default(), scene, canvas);
        }
    }

    /// All of the fight that lies behind its bodies.
    fn draw_effects(&self, scene: &Scene, canvas: &mut Canvas) {
        scene.aged().for_each(|(event, age)| {
            draw_effect(canvas, event, age, scene.motion)
        });
        effects::counter(canvas, scene, &[&PRIZE], FIELD);
        self.court.inspect(|&it| self.draw_court(it, scene, canvas));
        if let Some(accuracy) =
            self.accuracy.filter(|_| !self.ship.absent.running())
        {
            accuracy.draw_lamps(self.ship.body.at.point().by(0, 15), 2, canvas);
        }
        if self.ship.safe.running() && !self.ship.absent.running() {
            let spread = (self.ship.safe.left() * 180 / SAFE) as i32;
            let shield = Sector::about(Angle::UP, spread);
            let at = self.ship.body.at.point().by(0, 1);
            canvas.arc(at, 12, 1, shield, TEAL.light);
        }
    }

    /// Paints the enemies, the ships and all that they have fired.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        let field = &mut canvas.clipped(FIELD);
        let canvas = &mut field.shifted(jolt(scene));
        for enemy in &self.enemies {
            self.draw_enemy(enemy, scene, canvas);
        }
        self.paint_player(scene, canvas);
        // Bullets come last, so that nothing ever hides one.
        for body in self.freed.iter().chain(&self.shots).chain(&self.bullets) {
            body.draw(Manner::default(), scene, canvas);
        }
    }

    fn draw_enemy(&self, enemy: &Enemy, scene: &Scene, canvas: &mut Canvas) {
        let still = matches!(
            enemy.flight,
            Flight::Home { .. }
                | Flight::Roused { .. }
                | Flight::Beaming { .. }
                | Flight::Enthroned { .. }
        );
        if let Flight::Beaming { timer } = enemy.flight {
            let opened = (BEAM_TICKS - timer.left()).min(BEAM_OPENING);
            draw_beam(canvas, enemy.body.at.point(), opened as i32, scene.tick);
        }
        if enemy.company == Company::Captive {
            let mut at = enemy.body.at - Vec2::px(0, 13);
            if let Some((taken, age)) = scene.all(&CAPTURE).next_back() {
                at += (Vec2::from(taken.at) - at) * (HAUL as i32 - age).max(0)
                    / HAUL as i32;
            }
            let manner = Manner { inks: Some(CAPTIVE), ..Manner::default() };
            Body::new(Shape::Ship, at).draw(manner, scene, canvas);
        }
        let armoured =
            self.params.commander_health > 1 && !self.is_bonus_wave();
        let wounded = armoured
            && enemy.species() == Species::Commander
            && enemy.health == 1;
        let flying = !still && enemy.body.velocity != Vec2::ZERO;
        let beat = (enemy.species() == Species::Beetle)
            .then_some(usize::from(enemy.is_rogue()));
        let manner = Manner { flying, beat, inks: wounded.then_some(WOUNDED) };
        let at = enemy.body.at.point();
        if let Flight::Roused { timer, .. } = enemy.flight {
            canvas.ring(at, 8 + timer.left() as i32 / 6, 1, RED.base);
        }
        enemy.body.draw(manner, scene, canvas);
        if self.is_armoured(enemy) {
            let radius = if enemy.is_enthroned() { 17 } else { 10 };
            canvas.arc(
                at,
                radius,
                1,
                Sector::about(Angle::DOWN, 65),
                ICE.light,
            );
        }
        if wounded {
            // It smokes, so that colour alone does not tell.
            let puff = scene.tick as i32 / 4 % 6;
            let at = at.by(5, -6 - puff);
            canvas.dithered().disc(at, 1 + puff / 2, WHITE);
        }
    }

    /// Words in the middle of the field, behind the fight.
    fn draw_news(&self, scene: &Scene, canvas: &mut Canvas) {
        let at = FIELD.centre().by(0, -8);
        let opening = self.style == Style::Arcade && scene.tick < 90;
        if opening || scene.within(&LEVEL_UP, 100).is_some() {
            let (news, ramp) = match self.style {
                Style::Arcade if self.is_bonus_wave() => {
                    ("BONUS WAVE".into(), GOLD)
                }
                Style::Arcade if self.params.last_stage == Some(self.level) => {
                    ("LAST STAGE".into(), RED)
                }
                Style::Arcade if self.is_queens_stage() => {
                    ("THE QUEEN".into(), VIOLET)
                }
                Style::Arcade => (format!("STAGE {}", self.level), TEAL),
                Style::Classic => (format!("LEVEL {}", self.level), BLUE),
            };
            hud::title(canvas, &news, at, 2, ramp);
            if let Some(trick) = self.new_trick() {
                let warning = match trick {
                    Trick::Strafing => "They fire as they fly in",
                    Trick::Wingmen => "Drones dive in pairs",
                    Trick::SixGuns => "She has six guns",
                    Trick::Volleys => "Commanders fire three ways",
                    Trick::Stings => "Mites can sting",
                };
                canvas.text(
                    warning,
                    at.by(0, -14),
                    Pen::new(RED.light).centred(),
                );
            }
        }
        if let Some((tally, _)) = scene.all(&TALLY).next_back() {
            let news = match tally.value {
                STAGE => format!("Bonus wave: PERFECT! +{PERFECT_POINTS}"),
                hits => format!("Bonus wave: {hits} of {STAGE} hit"),
            };
            canvas.text(&news, at.by(0, 24), Pen::new(GOLD.light).centred());
        }
        if scene.within(&CLINK, 80).is_some() {
            let advice = match self.court {
                Some(_) => "SHIELDED: shoot her guns first",
                None => "ARMOURED: wait for its dive",
            };
            canvas.text(advice, at.by(0, 38), Pen::new(ICE.light).centred());
        }
        if scene.within(&ROUT, 90).is_some() && self.is_rout() {
            let pen = Pen::new(ORANGE.light).centred();
            canvas.text("LAST DIVE: DOUBLE POINTS", at, pen);
        }
        if scene.within(&CAPTURE, 170).is_some() {
            let pen = Pen::new(RED.light).centred();
            canvas.text("Captured! Shoot its captor", at.by(0, -4), pen);
            canvas.text("in a dive to win it back.", at.by(0, 7), pen);
        }
    }
}

/// How far the field is jolted.
fn jolt(scene: &Scene) -> Point {
    effects::shake(scene, &[(&WRECK, 4)])
}

/// A cone of arcs that run up into the commander.
fn draw_beam(canvas: &mut Canvas, from: Point, opened: i32, tick: u32) {
    let reach = 6 + 74 * opened / BEAM_OPENING as i32;
    let cone = Sector::about(Angle::DOWN, 14);
    canvas.dithered().pie(from, reach, cone, BLUE.dark);
    let radii = (16 - tick as i32 / 3 % 8..=reach).step_by(8);
    radii.for_each(|radius| canvas.arc(from, radius, 2, cone, TEAL.base));
    canvas.arc(from, reach, 2, cone, ICE.light);
}

fn draw_effect(canvas: &mut Canvas, event: &Event, age: i32, motion: Motion) {
    let blown_up = event.is(&KILL) || event.is(&WRECK) || event.is(&TWIN_LOST);
    if blown_up && motion == Motion::Lively {
        let size = if event.is(&KILL) { 8 } else { 18 };
        canvas.disc(event.at, size - age, GOLD.light);
        canvas.disc(event.at, size * 2 / 3 - age, WHITE);
    }
    if event.is(&KILL) {
        let slain = Species::ALL.get(event.value as usize);
        let size = if slain == Some(&Species::Queen) { 70 } else { 16 };
        explosion(
            canvas,
            event,
            age,
            size,
            slain.map_or(ORANGE, |it| it.ramp()),
        );
    } else if event.is(&WRECK) || event.is(&TWIN_LOST) {
        explosion(canvas, event, age, 40, ORANGE);
        explosion(canvas, event, age * 3 / 2, 26, ICE);
    } else if event.is(&WOUND) {
        CHIPS.draw(canvas, event, age, VIOLET);
    } else if event.is(&CLINK) {
        CHIPS.draw(canvas, event, age, ICE);
    } else if event.is(&ENEMY_SHOT) && age < 6 {
        canvas.ring(event.at, 3 + age, 1, RED.light);
    } else if event.is(&TWIN) {
        effects::ripple(canvas, event.at, 24, age, TEAL);
    } else if event.is(&EXTRA_LIFE) {
        effects::popup(canvas, "1UP", event.at.by(0, -10), age, GREEN.light);
    } else {
        chain::draw_change(canvas, event, age);
    }
}

/// A ring that breaks into arcs as it spreads, and sparks.
fn explosion(
    canvas: &mut Canvas,
    event: &Event,
    age: i32,
    size: i32,
    of: Ramp,
) {
    let life = 12 + size;
    if age >= life {
        return;
    }
    let radius = effects::ease_out(size, age + 2, life);
    let turn = Scatter::of(event).below(360) + 3 * age;
    for piece in 0..5 {
        let arc = Sector::about(Angle(turn + 72 * piece), 36 - 36 * age / life);
        let width = 3 - 3 * age / life;
        canvas.arc(event.at, radius, width, arc, of.fading(age, life));
    }
    let sparks =
        Burst { count: size as u32, reach: size * 8 / 5, fall: 0, life };
    sparks.draw(canvas, event, age, of);
}
