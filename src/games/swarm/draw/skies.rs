//! The way from home to the queen's hive, a sky for each stage. They keep to dark
//! shades, so that the fight stands out.

use crate::games::swarm::body::FIELD;
use crate::make::art::effects::Scatter;
use crate::make::art::palette::{
    BLACK, BLUE, BROWN, GOLD, GREEN, ICE, NIGHT, ORANGE, PINK, RED, TEAL,
    VIOLET,
};
use crate::make::art::{Ramp, Sector};
use crate::make::geometry::{Angle, Cell, Point, Rect};
use crate::make::{Canvas, Color};

/// Paints the sky of a stage. After the tenth comes the first.
pub fn draw(stage: u32, canvas: &mut Canvas) {
    let number = (stage - 1) % 10;
    canvas.tile(FIELD, number.into(), |canvas| paint(number, canvas));
}

fn paint(number: u32, canvas: &mut Canvas) {
    let scatter = &mut Scatter::new(number, 7);
    let clouds =
        [BLUE, BLUE, VIOLET, PINK, VIOLET, TEAL, BLUE, VIOLET, GREEN, RED];
    nebula(canvas, scatter, clouds[number as usize].deep);
    match number {
        0 => home(canvas, scatter),
        1 => moon(canvas, scatter, Point::new(206, 150), 50),
        2 => ringed_planet(canvas, Point::new(132, 150), 36, ORANGE),
        3 => galaxy(canvas, scatter, PINK),
        4 => hive(canvas, scatter, VIOLET),
        5 => asteroids(canvas, scatter),
        6 => comet(canvas),
        7 => galaxy(canvas, scatter, TEAL),
        8 => ringed_planet(canvas, Point::new(196, 160), 44, TEAL),
        _ => hive(canvas, scatter, RED),
    }
}

/// A band of cloud that winds down the field.
fn nebula(canvas: &mut Canvas, scatter: &mut Scatter, ink: Color) {
    let turn = scatter.below(360);
    let puffs = Vec::from_iter((0..22).map(|n| {
        let x = FIELD.centre().x
            + Angle(turn + 14 * n).swing(80)
            + scatter.below(40)
            - 20;
        (Point::new(x, 12 * n - 6), 10 + scatter.below(16))
    }));
    for &(at, size) in &puffs {
        canvas.disc(at, size + 14, NIGHT.deep);
    }
    for &(at, size) in &puffs {
        canvas.dithered().disc(at, size, ink);
    }
    for &(at, size) in &puffs {
        canvas.disc(at, size - 12, ink);
    }
}

/// The edge of the world that is being defended.
fn home(canvas: &mut Canvas, scatter: &mut Scatter) {
    let (centre, radius) = (Point::new(120, 400), 230);
    canvas.dithered().disc(centre, radius + 6, BLUE.deep);
    canvas.disc(centre, radius, BLUE.deep);
    for n in 0..48 {
        let (way, depth) = (
            Angle(250 + 13 * (n / 8) + scatter.below(7)),
            14 + scatter.below(26) + n / 8 % 2 * 22,
        );
        canvas.disc(
            centre.toward(way, radius - depth),
            4 + scatter.below(6),
            GREEN.deep,
        );
    }
    canvas.ring(centre, radius, 3, BLUE.dark);
    canvas.ring(centre, radius, 1, ICE.dark);
}

/// A ball of rock with craters, lit from the top left.
fn moon(canvas: &mut Canvas, scatter: &mut Scatter, at: Point, radius: i32) {
    canvas.disc(at, radius, NIGHT.dark);
    canvas.disc(at.by(-radius / 8, -radius / 8), radius * 13 / 16, NIGHT.base);
    canvas.arc(at, radius, 2, Sector::new(165, 120), NIGHT.light);
    for _ in 0..radius / 4 {
        let crater =
            at.toward(Angle(scatter.below(360)), scatter.below(radius * 3 / 4));
        let size = 1 + scatter.below(radius / 6);
        canvas.disc(crater, size, NIGHT.dark);
        canvas.arc(crater, size, 1, Sector::new(0, 100), NIGHT.light);
    }
}

/// A giant with bands of cloud. Its ring goes behind it, and comes round in front.
fn ringed_planet(canvas: &mut Canvas, at: Point, radius: i32, of: Ramp) {
    let ring = |canvas: &mut Canvas, half: i32| {
        for degrees in half..half + 180 {
            for (reach, ink) in [
                (16, of.deep),
                (17, of.dark),
                (19, NIGHT.light),
                (20, NIGHT.light),
            ] {
                let (way, reach) = (Angle(degrees), radius * reach / 10);
                let x = (way + Angle(90)).swing(reach);
                canvas.rect(
                    Rect::around(at.by(x, way.swing(reach / 4) - x / 5), 3, 2),
                    ink,
                );
            }
        }
    };
    ring(canvas, 180);
    canvas.disc(at, radius, of.deep);
    for (y, height) in [(-6, 3), (-3, 6), (2, 4), (5, 2)] {
        let band = Rect { y: at.y + y * radius / 8, h: height, ..FIELD };
        canvas.clipped(band).dithered().disc(at, radius, of.dark);
    }
    canvas.dithered().arc(at, radius, radius / 3, Sector::new(330, 150), BLACK);
    canvas.arc(at, radius, 1, Sector::new(170, 110), of.dark);
    ring(canvas, 0);
}

/// Two arms that wind out from a core.
fn galaxy(canvas: &mut Canvas, scatter: &mut Scatter, of: Ramp) {
    let core = Point::new(130 + scatter.below(60), 148);
    let place = |n: i32| {
        let arm =
            Point::default().toward(Angle(n % 2 * 180 + 4 * n), 8 + 3 * n / 4);
        core.by(arm.x, arm.y / 2 - arm.x / 5)
    };
    for n in 0..120 {
        canvas.disc(place(n), 6 - n / 30, of.deep);
    }
    for n in 0..120 {
        canvas.dot(
            place(n).by(scatter.below(7) - 3, scatter.below(7) - 3),
            of.dark,
        );
    }
    canvas.disc(core, 11, of.deep);
    canvas.dithered().disc(core, 8, of.dark);
    canvas.disc(core, 4, of.dark);
}

/// A belt of rocks, too large and too dim to be taken for enemies.
fn asteroids(canvas: &mut Canvas, scatter: &mut Scatter) {
    for n in 0..7 {
        let at =
            Point::new(FIELD.x + 8 + 35 * n, 190 - 13 * n + scatter.below(40));
        let radius = 12 + scatter.below(12);
        canvas.disc(
            at.toward(Angle(scatter.below(360)), radius / 2),
            radius * 3 / 4,
            NIGHT.dark,
        );
        moon(canvas, scatter, at, radius);
    }
    for _ in 0..30 {
        canvas.dot(
            scatter.point_in(FIELD.part(0, 100, FIELD.w, 110)),
            BROWN.deep,
        );
    }
}

/// A comet, whose tail streams away up the field.
fn comet(canvas: &mut Canvas) {
    let (head, tail) = (Point::new(96, 178), Angle(325));
    let nose = head.toward(tail, -50);
    canvas.dithered().pie(nose, 270, Sector::about(tail, 9), TEAL.deep);
    canvas.pie(nose, 190, Sector::about(tail, 5), TEAL.deep);
    canvas.dithered().pie(head, 80, Sector::about(tail, 7), ICE.deep);
    canvas.disc(head.toward(tail, -30), 22, BLACK);
    canvas.disc(head, 11, TEAL.deep);
    canvas.disc(head, 7, ICE.deep);
    canvas.dithered().disc(head, 4, ICE.dark);
}

/// A wall of combs, some of which hold honey.
fn hive(canvas: &mut Canvas, scatter: &mut Scatter, of: Ramp) {
    canvas.clear(NIGHT.deep);
    for Cell { col, row } in Cell::grid(8, 10) {
        let centre = FIELD.corner().by(32 * col + row % 2 * 16, 28 * row);
        let corner = |n: i32| centre.toward(Angle(30 + 60 * n), 17);
        for n in 0..6 {
            canvas.line(corner(n), corner(n + 1), of.deep);
            canvas.line(corner(n).by(1, 0), corner(n + 1).by(1, 0), of.deep);
        }
        match scatter.below(6) {
            0 => canvas.dithered().disc(centre, 11, GOLD.deep),
            1 | 2 => canvas.dithered().disc(centre, 11, of.deep),
            _ => {}
        }
    }
}
