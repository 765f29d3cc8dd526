//! Hops, catches and ice, as every mode shows them.

use super::events::{CAUGHT, CHILL, FREEZE, HOP, LEVEL_UP};
use super::figures::{Beast, draw_carlin};
use super::hall::{self, HALL};
use crate::make::art::Ramp;
use crate::make::art::effects::{self, Burst};
use crate::make::art::palette::{BLACK, GOLD, GREY, ICE, RED, WHITE};
use crate::make::geometry::{Angle, Cell, Direction, Point, Rect, Vec2};
use crate::make::{Canvas, Event, EventKind, Scene};

/// How long a catch is shown.
pub const CATCH: u32 = 40;
/// Ticks that she is drawn in the air. In the rules she has landed already, so
/// it is short.
const FLIGHT: i32 = 7;
const DUST: Burst = Burst { count: 4, reach: 7, fall: -3, life: 14 };
pub const SHARDS: Burst = Burst { count: 26, reach: 30, fall: 10, life: 40 };

/// The events of a kind since she last took her place in a hall, with their ages.
pub fn since_arrival<'a>(
    scene: &Scene<'a>,
    kind: &'static EventKind,
) -> impl Iterator<Item = (&'a Event, i32)> {
    let ends = [&LEVEL_UP, &CAUGHT].map(|end| scene.within(end, i32::MAX));
    let arrived = ends.into_iter().flatten().min().unwrap_or(i32::MAX);
    scene.all(kind).filter(move |(_, age)| *age < arrived)
}

/// Draws Carlin in `cell`, or on an arc to it with her shadow below.
pub fn draw_hopping(
    canvas: &mut Canvas,
    scene: &Scene,
    cell: Cell,
    facing: Direction,
) {
    let to = hall::tile(cell).centre();
    let Some((hop, age)) =
        since_arrival(scene, &HOP).last().filter(|it| it.1 < FLIGHT)
    else {
        return draw_carlin(canvas, to, facing, 0);
    };
    let part = |whole: i32| effects::ease_out(whole, age + 1, FLIGHT + 2);
    let at = hop.at.by(part(to.x - hop.at.x), part(to.y - hop.at.y));
    canvas.dithered().rect(Rect::around(at.by(0, 9), 11, 3), BLACK);
    let height = Angle(180 * (age + 1) / (FLIGHT + 1)).swing(7);
    let stride = if (cell.col + cell.row) % 2 == 0 { 2 } else { -2 };
    draw_carlin(canvas, at.by(0, -height), facing, stride);
}

/// Draws a catch that is `age` ticks old: the hall goes dark around the two, and
/// the spider winds her in.
pub fn draw_catch(
    canvas: &mut Canvas,
    carlin: Cell,
    spider: Point,
    hide: Ramp,
    age: u32,
) {
    let (at, age) = (hall::tile(carlin).centre(), age as i32);
    let spot = 150 - effects::ease_out(116, age, 18);
    let hall = &mut canvas.clipped(HALL);
    hall.dithered().ring(at, 400, 400 - spot, BLACK);
    hall.ring(at, spot + 1, 2, RED.base);
    // It stands off a little, so that both can be seen.
    let heading = Vec2::from(at - spider.by(0, -1)).angle(15);
    let gait = Angle::turning(age as u32, 10);
    Beast { at: at.toward(heading, -15), heading, gait, hide, size: 1 }
        .draw(canvas);
    draw_carlin(canvas, at, Direction::Down, [2, -2][age as usize / 5 % 2]);
    for turn in 0..(1 + age / 6).min(5) {
        canvas.line(at.by(-8, 9 - 3 * turn), at.by(8, 7 - 3 * turn), WHITE);
    }
}

/// Draws dust, frost and the ripple of an arrival. `chilled` is the word for a
/// spider that has met the ice.
pub fn draw_effects(scene: &Scene, canvas: &mut Canvas, chilled: &str) {
    for (hop, age) in since_arrival(scene, &HOP) {
        DUST.draw(&mut canvas.shifted(Point::new(0, 7)), hop, age, GREY);
    }
    for (freeze, age) in since_arrival(scene, &FREEZE) {
        effects::ripple(canvas, freeze.at, 20, age, ICE);
    }
    for (chill, age) in since_arrival(scene, &CHILL) {
        SHARDS.draw(canvas, chill, age, ICE);
        effects::popup(canvas, chilled, chill.at, age, ICE.light);
    }
    if let Some((entry, age)) = scene.all(&LEVEL_UP).next_back() {
        effects::ripple(canvas, entry.at, 30, age, GOLD);
    }
}
