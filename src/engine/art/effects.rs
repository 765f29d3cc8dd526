//! Effects. Each is a pure function of an event and its age, with no list of
//! live particles: so it costs nothing until it is drawn, looks the same after
//! a seek, and cannot touch play.

use super::hud;
use super::palette::{BLACK, GOLD, RED, Ramp, WHITE};
use crate::engine::game::{Gain, Motion, Scene};
use crate::engine::raster::{Canvas, Color, Pen};
use crate::engine::sim::{
    Angle, Event, EventKind, Point, Rect, SCREEN, SECOND, mix,
};

/// Randomness for looks alone. The same key always gives the same numbers.
pub struct Scatter(u64);

impl Scatter {
    /// The numbers for anything that two integers can name.
    pub fn new(a: impl Into<i64>, b: impl Into<i64>) -> Self {
        Self(mix(a.into() as u64) ^ b.into() as u64)
    }

    /// The numbers for an event.
    pub fn of(event: &Event) -> Self {
        Self::new(event.tick, event.at.x * 1024 + event.at.y)
    }

    /// The next number, from 0 up to but not including `bound`.
    pub fn below(&mut self, bound: i32) -> i32 {
        self.0 = mix(self.0);
        (((self.0 >> 32) * bound as u64) >> 32) as i32
    }

    /// The next point within `area`.
    pub fn point_in(&mut self, area: Rect) -> Point {
        area.corner().by(self.below(area.w), self.below(area.h))
    }
}

/// How far something has got that covers `distance` in `life` ticks, fast at
/// first and slowing to a stop.
pub fn ease_out(distance: i32, age: i32, life: i32) -> i32 {
    let left = (life - age).max(0);
    distance - distance * left * left / (life * life).max(1)
}

/// Particles that fly apart and fade.
#[derive(Clone, Copy)]
pub struct Burst {
    /// How many particles there are.
    pub count: u32,
    /// How far the fastest flies, in pixels.
    pub reach: i32,
    /// How far they have sunk at the end.
    pub fall: i32,
    /// The ticks that it lasts.
    pub life: i32,
}

impl Burst {
    /// Draws the burst that `event` set off `age` ticks ago.
    pub fn draw(self, canvas: &mut Canvas, event: &Event, age: i32, of: Ramp) {
        if age >= self.life {
            return;
        }
        let mut scatter = Scatter::of(event);
        let sunk = self.fall * age * age / (self.life * self.life);
        for _ in 0..self.count {
            let way = Angle(scatter.below(360));
            let reach = self.reach - scatter.below(self.reach * 2 / 3 + 1);
            let life = self.life - scatter.below(self.life / 2);
            if age < life {
                let at = event.at.toward(way, ease_out(reach, age + 1, life));
                let size = if age < life * 2 / 3 { 2 } else { 1 };
                let speck = Rect::around(at.by(0, sunk), size, size);
                canvas.rect(speck, of.fading(age, life));
            }
        }
    }
}

/// A ring that spreads to `reach` pixels, thinning as it goes.
pub fn ripple(canvas: &mut Canvas, at: Point, reach: i32, age: i32, of: Ramp) {
    let life = 8 + reach / 2;
    if age < life {
        let width = 3 - 3 * age / life;
        let radius = ease_out(reach, age + 1, life);
        canvas.ring(at, radius, width, of.fading(age, life));
    }
}

/// A word or a number that rises from a place and is gone.
pub fn popup(canvas: &mut Canvas, text: &str, at: Point, age: i32, ink: Color) {
    const LIFE: i32 = 45;
    if age < LIFE {
        // It needs room to rise.
        let from = Point::new(at.x, at.y.max(18));
        let at = from.by(0, -4 - ease_out(12, age, LIFE));
        hud::edged(canvas, text, at, Pen::new(ink).centred());
    }
}

/// The one number in which points gather, beside the last event of these kinds.
/// It grows large once they keep coming.
pub fn counter(
    canvas: &mut Canvas,
    scene: &Scene,
    kinds: &[&'static EventKind],
    within: Rect,
) {
    /// It is large from so many scorings on.
    const MANY: u32 = 4;
    let pays =
        |(event, _): &(&Event, i32)| kinds.iter().any(|kind| event.is(kind));
    let last = scene.aged().rfind(pays);
    let Some((event, age)) = last.filter(|&(_, age)| age < Gain::PAUSE as i32)
    else {
        return;
    };
    let words = format!("+{}", scene.gain.points);
    let size = if scene.gain.times >= MANY { 2 } else { 1 };
    let pen = Pen::new(GOLD.light).centred().sized(size);
    let (half, height) = (pen.width(&words) / 2 + 2, 7 * i32::from(size));
    let x = event.at.x.min(within.right() - half).max(within.x + half);
    // It stands clear of whatever scored: above, or else below.
    let above = event.at.y - 13 - height - ease_out(4, age, 20);
    let y = if above > within.y { above } else { event.at.y + 14 };
    hud::edged(canvas, &words, Point::new(x, y), pen);
}

/// Keeps large lettering that starts at `at` well on the screen.
fn in_view(at: Point) -> Point {
    Point::new(at.x.clamp(96, SCREEN.w - 96), at.y.clamp(30, SCREEN.h - 44))
}

/// The chain's new multiplier, rising.
pub fn chain_grows(canvas: &mut Canvas, at: Point, chain: u32, age: i32) {
    const LIFE: i32 = 40;
    if age < LIFE {
        let (at, words) =
            (in_view(at).by(0, -ease_out(8, age, LIFE)), format!("x{chain}"));
        hud::edged(canvas, &words, at, Pen::new(BLACK).centred().sized(2));
        hud::title(canvas, &words, at, 2, GOLD);
    }
}

/// The multiplier that the chain had, cracking in two and falling.
pub fn chain_breaks(canvas: &mut Canvas, at: Point, chain: u32, age: i32) {
    const LIFE: i32 = 60;
    if age < LIFE {
        let (at, apart) = (in_view(at), ease_out(12, age, LIFE));
        let pen = Pen::new(RED.light).centred();
        let plate = Rect::around(at.by(0, -7), pen.width("CHAIN LOST") + 6, 11);
        canvas.rect(plate, RED.deep);
        for (half, side) in [("x".into(), -1), (chain.to_string(), 1)] {
            let at = at.by(side * (6 + apart), age * age / 250);
            hud::edged(canvas, &half, at, pen.sized(2));
        }
        canvas.text("CHAIN LOST", at.by(0, -10), pen.inked(WHITE));
    }
}

/// A four-pointed glint.
pub fn glint(canvas: &mut Canvas, at: Point, arm: i32, color: Color) {
    canvas.rect(Rect::around(at, 2 * arm + 1, 1), color);
    canvas.rect(Rect::around(at, 1, 2 * arm + 1), color);
}

/// How far the picture is jolted just after an event of one of these kinds,
/// each with its force in pixels.
///
/// A picture that moves changes at every edge, as in a flash. So it goes out
/// and back only once, and only after a second without any such event.
pub fn shake(scene: &Scene, causes: &[(&'static EventKind, i32)]) -> Point {
    /// Long enough to be seen, and short enough to feel like a blow.
    const LIFE: i32 = 7;
    /// The bearing of the jolt: down, and a little to one side.
    const WAY: Angle = Angle(65);
    let (mut jolt, mut earlier) = (Point::default(), None);
    for (event, age) in scene.aged() {
        if let Some(&(_, force)) = causes.iter().find(|it| event.is(it.0)) {
            let was_quiet = earlier.is_none_or(|it| it - age >= SECOND as i32);
            if was_quiet && age < LIFE && scene.motion == Motion::Lively {
                jolt = Point::default().toward(WAY, force);
            }
            earlier = Some(age);
        }
    }
    jolt
}

/// The recent events of a kind with their ages, but only the first `most` of
/// each tenth of a second. Effects that can come in crowds are drawn for these
/// alone, since a screen full of them would flicker.
pub fn rationed<'a>(
    scene: &Scene<'a>,
    kind: &'static EventKind,
    most: u32,
) -> impl Iterator<Item = (&'a Event, i32)> {
    let (mut tenth, mut count) = (0, 0);
    scene.all(kind).filter(move |(event, _)| {
        let own = event.tick / (SECOND / 10);
        count = if own == tenth { count + 1 } else { 1 };
        tenth = own;
        count <= most
    })
}
