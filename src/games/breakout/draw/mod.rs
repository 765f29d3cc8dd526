//! The picture of Breakout.

mod bricks;
mod capsules;
mod chain;
mod exit;
mod frame;
mod plan;
mod worlds;

use super::ball::{Ball, FLOOR, Rest};
use super::capsule::{Capsule, Nature, Power};
use super::damage::LIGHTNING;
use super::events::{
    BLAST, BONUS, BOUNCE, BREAK, GROW, HIT, MALUS, MISS, PADDLE, STRIKE, WON,
};
use super::paddle;
use super::rules::{Breakout, WAIT};
use super::wall::{self, FIELD};
use crate::make::art::effects::{self, Burst, Scatter};
use crate::make::art::palette::{
    BLACK, GOLD, GREEN, GREY, ICE, ORANGE, PINK, RED, TEAL, WHITE,
};
use crate::make::art::{Motion, Pen, Ramp, hud};
use crate::make::geometry::{Fx, Point, Rect};
use crate::make::{Canvas, Color, Event, Outcome, Scene};

const TRIMMED: &str = "Pointing is surer, so it has a narrower paddle";
const RUBBLE: Burst = Burst { count: 14, reach: 18, fall: 26, life: 34 };
const SPARKS: Burst = Burst { count: 5, reach: 10, fall: 2, life: 12 };
const SPLASH: Burst = Burst { count: 40, reach: 50, fall: 0, life: 44 };
/// How many bricks show an effect in a tenth of a second. With more, a wall of
/// bombs flickers past the limit of WCAG 2.3.1.
const MOST_BRICKS: u32 = 3;
/// The same for bombs, whose rings are far larger.
const MOST_BLASTS: u32 = 1;
/// The same for caught capsules, whose names would also hide each other.
const MOST_CATCHES: u32 = 1;

impl Breakout {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_frame(scene, canvas);
        {
            let field = &mut canvas.clipped(FIELD);
            self.draw_backdrop(field);
            self.draw_play(scene, &mut field.shifted(jolt(scene)));
        }
        self.paint_actors(scene, canvas);
        let (verdict, ramp) = match self.outcome {
            Outcome::Playing => return,
            Outcome::Won if scene.all(&WON).any(|it| it.0.value == 1) => {
                ("The end", GREY)
            }
            Outcome::Won => ("You won!", GOLD),
            Outcome::Lost => ("You lost", RED),
        };
        let score = format!("Score {}", self.score);
        let [level, last] = self.progress();
        let level = format!("Level {level} of {last}");
        hud::end_screen(canvas, scene, verdict, ramp, &[&score, &level]);
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        self.paddle.hitbox().centre.point().by(0, -4)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_paddle(scene, canvas);
        self.balls
            .iter()
            .for_each(|ball| canvas.disc(ball.at.point(), 2, WHITE));
    }

    /// The numbers of this level and of the last.
    fn progress(&self) -> [u32; 2] {
        [self.level, self.course.length()].map(|it| self.course.shown(it))
    }

    fn draw_play(&self, scene: &Scene, canvas: &mut Canvas) {
        self.rally.inspect(|it| it.draw(scene, canvas));
        self.exit.inspect(|&it| self.draw_exit(it, scene, canvas));
        self.draw_bricks(scene, canvas);
        self.exit.inspect(|&it| self.draw_exit_signs(it, canvas));
        self.draw_caption(canvas);
        if let Some(target) = self.lightning {
            let at = wall::place(target.cell).centre();
            let gathered =
                hud::dial(LIGHTNING - target.timer.left(), LIGHTNING);
            canvas.arc(at, 14, 2, gathered, GOLD.light);
        }
        if self.powers.has(Power::Floor) {
            hud::bevel(canvas, Rect { y: FLOOR, h: 4, ..FIELD }, TEAL);
        }
        draw_damage(scene, canvas);
        draw_effects(scene, canvas);
        draw_catches(scene, canvas);
        chain::draw_gains(scene, canvas);
        exit::draw_payment(scene, canvas);
        self.balls.iter().for_each(|ball| self.draw_aura(ball, scene, canvas));
        self.draw_swing(canvas);
    }

    /// Paints the paddle, the balls, the bolts and the capsules.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        let field = &mut canvas.clipped(FIELD);
        let canvas = &mut field.shifted(jolt(scene));
        for bolt in &self.bolts {
            canvas.rect(Rect::around(bolt.point(), 2, 7), PINK.base);
            canvas.rect(Rect::around(bolt.point().by(0, -2), 2, 2), WHITE);
        }
        capsules::draw_falling(canvas, &self.capsules);
        if self.paddle_is_solid() {
            self.draw_paddle(scene, canvas);
        } else {
            self.draw_paddle(scene, &mut canvas.dithered());
        }
        self.balls.iter().for_each(|ball| self.draw_ball(ball, canvas));
    }

    /// The level's title and author, while the ball waits to be served.
    fn draw_caption(&self, canvas: &mut Canvas) {
        let serving =
            self.balls.iter().any(|it| matches!(it.hold, Rest::Serving { .. }));
        if let Some(level) = self.course.level(self.level).filter(|_| serving) {
            let (at, pen) =
                (Point::new(FIELD.centre().x, 192), Pen::new(GOLD.light));
            hud::edged(canvas, &level.title, at, pen.centred());
            let is_trimmed = self.paddle.whole_span() < self.paddle.width;
            let footnote = match &*level.author {
                _ if is_trimmed && self.level == 1 => TRIMMED.into(),
                "" => return,
                author => format!("by {author}"),
            };
            let quiet = pen.inked(GREY.base).centred();
            hud::edged(canvas, &footnote, at.by(0, 39), quiet);
        }
    }

    fn draw_paddle(&self, scene: &Scene, canvas: &mut Canvas) {
        let recoil = scene.within(&PADDLE, 6).map_or(0, |age| 2 - age / 3);
        let centre = self.paddle.hitbox().centre.point().by(0, recoil);
        let rect = Rect::around(centre, self.paddle.span(), paddle::THICKNESS);
        let frozen = self.powers.has(Power::Frozen);
        let (body, ends) = if frozen { (ICE, ICE) } else { (GREY, RED) };
        hud::bevel(canvas, rect.part(3, 0, rect.w - 6, rect.h), body);
        canvas.rect(rect.part(6, 1, rect.w - 12, 1), WHITE);
        if self.paddle.pinch.is_some() {
            // What it will grow back to.
            canvas.dithered().outline(
                Rect::around(centre, self.paddle.whole_span(), rect.h),
                RED.base,
            );
        }
        canvas.rect(Rect::around(centre, 8, 2), TEAL.light);
        for x in [0, rect.w - 7] {
            if self.powers.has(Power::Armed) {
                hud::bevel(canvas, rect.part(x + 2, -4, 3, 5), PINK);
            }
            canvas.rect(rect.part(x, 1, 7, rect.h - 2), ends.base);
            hud::bevel(canvas, rect.part(x + 1, 0, 5, rect.h), ends);
        }
        if self.powers.has(Power::Sticky) {
            canvas.rect(rect.part(2, 0, rect.w - 4, 2), GREEN.base);
            for x in (5..rect.w - 4).step_by(7) {
                canvas.rect(rect.part(x, 2, 2, 1 + x % 3), GREEN.base);
            }
        }
    }

    fn draw_ball(&self, ball: &Ball, canvas: &mut Canvas) {
        let looks = [
            (Power::Energy, TEAL),
            (Power::Explosive, ORANGE),
            (Power::Weak, GREY.dimmed()),
        ];
        let power = looks.into_iter().find(|look| self.powers.has(look.0));
        let (at, ramp) = (ball.at.point(), power.map_or(ICE, |look| look.1));
        let ahead = |distance: Fx| (ball.at + ball.velocity(distance)).point();
        if ball.hold == Rest::Free {
            canvas.dithered().disc(ahead(-self.speed() * 3), 1, ramp.dark);
            canvas.dithered().disc(ahead(-self.speed() * 3 / 2), 2, ramp.base);
        } else {
            for dot in [8, 13, 18] {
                canvas.rect(Rect::around(ahead(Fx::px(dot)), 1, 1), ICE.light);
            }
        }
        if let Rest::Waiting { timer } = ball.hold {
            canvas.arc(at, 6, 1, hud::dial(timer.left(), WAIT), GOLD.base);
        }
        canvas.disc(at, 3, BLACK);
        match power {
            Some((Power::Weak, _)) => return canvas.ring(at, 2, 1, GREY.light),
            Some(_) => canvas.ring(at, 4, 1, ramp.base),
            None => {}
        }
        canvas.disc(at, 2, ramp.light);
        canvas.rect(Rect::around(at, 2, 2), WHITE);
    }
}

/// How far the field is jolted.
fn jolt(scene: &Scene) -> Point {
    effects::shake(scene, &[(&BLAST, 2), (&MISS, 3)])
}

/// What happens to bricks, of which a level set can have any number at once.
fn draw_damage(scene: &Scene, canvas: &mut Canvas) {
    for (event, age) in effects::rationed(scene, &BREAK, MOST_BRICKS) {
        let own = Color::hex(event.value);
        let ramp = Ramp { light: own, base: own, dark: own, deep: own };
        if age < 6 {
            let shell = Rect::around(event.at, 20, 10).inset(-age / 2);
            canvas.outline(shell, ramp.fading(age, 18));
        }
        RUBBLE.draw(canvas, event, age, ramp);
    }
    for kind in [&HIT, &BOUNCE] {
        for (event, age) in effects::rationed(scene, kind, MOST_BRICKS) {
            SPARKS.draw(canvas, event, age, GOLD);
        }
    }
    let grown = effects::rationed(scene, &GROW, MOST_BRICKS);
    for (event, age) in grown.filter(|&(_, age)| age < 10) {
        let shell = Rect::around(event.at, 20, 10).inset(age / 3 - 3);
        canvas.outline(shell, GREEN.light);
    }
    for (event, age) in effects::rationed(scene, &BLAST, MOST_BLASTS) {
        effects::ripple(&mut canvas.dithered(), event.at, 30, age, ORANGE);
        effects::ripple(canvas, event.at, 16, age, GOLD);
    }
}

/// All other effects.
fn draw_effects(scene: &Scene, canvas: &mut Canvas) {
    for (event, age) in scene.aged() {
        let at = event.at;
        if event.is(&PADDLE) {
            SPARKS.draw(canvas, event, age, GOLD);
        } else if event.is(&MISS) {
            SPLASH.draw(canvas, event, age, RED);
        } else if event.is(&STRIKE)
            && age < 14
            && scene.motion == Motion::Lively
        {
            let ink = GOLD.fading(age, 20);
            draw_lightning(canvas, at, Scatter::of(event), ink);
        }
    }
}

/// The names of the capsules that were just caught.
fn draw_catches(scene: &Scene, canvas: &mut Canvas) {
    let catches = [&BONUS, &MALUS]
        .into_iter()
        .flat_map(|kind| effects::rationed(scene, kind, MOST_CATCHES));
    for (Event { at, value, .. }, age) in catches {
        let caught = char::from_u32(*value).and_then(Capsule::from_letter);
        if let Some(capsule) = caught {
            let ink = if capsule.nature() == Nature::Bad { RED } else { GREEN };
            let at = Point::new(at.x.clamp(56, 264), at.y - 8);
            effects::popup(
                canvas,
                &capsules::name(capsule),
                at,
                age,
                ink.light,
            );
        }
    }
}

/// A jagged line from the paddle's track up to `target`.
fn draw_lightning(
    canvas: &mut Canvas,
    target: Point,
    mut scatter: Scatter,
    ink: Color,
) {
    let mut from = target;
    while from.y < FIELD.bottom() {
        let x = target.x + scatter.below(17) - 8;
        let to = Point::new(x, from.y + 8 + scatter.below(12));
        canvas.line(from, to, ink);
        canvas.line(from.by(1, 0), to.by(1, 0), ink);
        from = to;
    }
}
