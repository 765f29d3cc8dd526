//! A game's gauges and objects as one row of floats. `docs/reference/objects.md` describes
//! it, and trained agents rely on every place in it.

use std::cell::RefCell;

use multiversion::multiversion;

use crate::engine::game::{Gauge, HitShape, Object, Role};
use crate::engine::session::Run;
use crate::engine::sim::{Button, Fx, SCREEN, Vec2};

/// The places for gauges, and for objects.
pub const GAUGES: usize = 32;
const ROWS: usize = 256;
/// The floats in all.
pub const LENGTH: usize = GAUGES + ROWS * COLUMNS.len();
/// No float is further from 0.
pub const BOUND: f32 = 8.0;

/// What is told of an object, and what each number is divided by, so that a
/// network can take it as it is.
pub const COLUMNS: [(&str, u32); 10] = [
    ("role", 4),
    ("kind", 16),
    ("x", LENGTH_UNIT),
    ("y", LENGTH_UNIT),
    ("width", LENGTH_UNIT),
    ("height", LENGTH_UNIT),
    ("dx", 4),
    ("dy", 4),
    ("health", 4),
    ("ticks", 128),
];
const LENGTH_UNIT: u32 = 128;
/// The places of some of those columns.
const KIND: usize = 1;
const X: usize = 2;
const Y: usize = 3;
const WIDTH: usize = 4;
const HEIGHT: usize = 5;
/// Only a thing that has leapt across the screen is faster.
const FASTEST: Fx = Fx::px(32);

/// The rows that are kept for the nearest objects of each role, in the order of
/// [`number_of`]. All others share the rest, in that order too.
const NEAREST: [usize; ROLES] = [4, 8, 8, 8, 4];
const MOST_NEAREST: usize = 8;
const ROLES: usize = 5;
/// All of those.
pub const NEAREST_ROWS: usize = 32;

type Row = [f32; COLUMNS.len()];

thread_local! {
    static ROOM: RefCell<Room> = RefCell::default();
}

/// Lists that are used again on every tick.
#[derive(Default)]
struct Room {
    objects: Vec<Object>,
    by_role: [Vec<Row>; ROLES],
    gauges: Vec<Gauge>,
}

/// Writes the observation of a run's present tick over zeros.
pub fn encode(run: &Run, out: &mut [f32]) {
    let (readings, rows) = out.split_at_mut(GAUGES);
    ROOM.with_borrow_mut(|Room { objects, by_role, gauges }| {
        objects.clear();
        run.game().observe(objects);
        by_role.iter_mut().for_each(Vec::clear);
        for alike in objects.chunk_by(|a, b| a.role == b.role) {
            by_role[number_of(alike[0].role)].extend(alike.iter().map(row_of));
        }
        // A player who cannot be touched just now is a sign.
        let [own, .., signs] = &*by_role;
        let player = own.iter().chain(signs).find(|row| row[KIND] == 0.0);
        let player = player.map_or([0.0; 2], |row| [row[X], row[Y]]);
        let left_out = write_rows(by_role, player, rows.as_chunks_mut().0);
        let pixel = player.map(|it| (it * LENGTH_UNIT as f32) as u32);
        list_gauges(run, pixel, left_out, gauges);
        for (n, gauge) in gauges.drain(..).enumerate() {
            readings[n] = (gauge.value as f32 / gauge.full as f32).min(BOUND);
        }
    });
}

/// The name of each of a game's gauges, and its full reading.
pub fn gauges_of(run: &Run) -> Vec<(&'static str, u32)> {
    let mut gauges = Vec::new();
    list_gauges(run, [0, 0], 0, &mut gauges);
    gauges.iter().map(|gauge| (gauge.name, gauge.full)).collect()
}

/// The gauges that all games have, and then the game's own.
fn list_gauges(
    run: &Run,
    [x, y]: [u32; 2],
    left_out: u32,
    gauges: &mut Vec<Gauge>,
) {
    gauges.extend([
        Gauge::new("x", x, SCREEN.w as u32),
        Gauge::new("y", y, SCREEN.h as u32),
        Gauge::new("level", run.status().level, 16),
        Gauge::new("left_out", left_out, 16),
    ]);
    // Some games tell a press from a button that was held already.
    let held = |button: Button| {
        Gauge::new(button.name(), run.input().holds(button).into(), 1)
    };
    gauges.extend(
        [Button::Left, Button::Right, Button::Up, Button::Down, Button::Fire]
            .map(held),
    );
    run.game().gauges(gauges);
}

/// Writes a row for each object, and tells how many found none.
fn write_rows(
    by_role: &[Vec<Row>; ROLES],
    player: [f32; 2],
    out: &mut [Row],
) -> u32 {
    let (mut kept, mut shared) = out.split_at_mut(NEAREST_ROWS);
    let mut left_out = 0;
    let mut origin = Row::default();
    [origin[X], origin[Y]] = player;
    let from_player = |row: &Row| std::array::from_fn(|n| row[n] - origin[n]);
    for (rows, count) in by_role.iter().zip(NEAREST) {
        let mut nearest = [0; MOST_NEAREST];
        let nearest = &mut nearest[..count.min(rows.len())];
        if !rows.is_empty() {
            find_nearest(rows, player, nearest);
        }
        let own = kept.split_off_mut(..count).expect("they add up");
        for (row, &place) in own.iter_mut().zip(&*nearest) {
            *row = from_player(&rows[place]);
        }
        // The others are those in the gaps between the nearest.
        nearest.sort_unstable();
        let mut from = 0;
        for end in nearest.iter().copied().chain([rows.len()]) {
            let (others, free) = (&rows[from..end], shared.len());
            let room = shared
                .split_off_mut(..others.len().min(free))
                .expect("it is free");
            room.iter_mut()
                .zip(others)
                .for_each(|(row, it)| *row = from_player(it));
            left_out += others.len().saturating_sub(free) as u32;
            from = end + 1;
        }
    }
    left_out
}

/// Fills `places` with those of the nearest objects, the nearest first. Of two
/// that are as near, the one that the game gave first comes first.
#[multiversion(targets = "simd")]
fn find_nearest(rows: &[Row], player: [f32; 2], places: &mut [usize]) {
    // Each key is a squared distance, with a place instead of its lowest bits.
    // The bits of floats that are not negative are in the floats' own order.
    let mut keys = [u32::MAX; ROWS];
    for ((key, row), place) in keys.iter_mut().zip(rows).zip(0..) {
        // It is measured to the nearest edge, since a wall may be long.
        let dx = ((row[X] - player[0]).abs() - row[WIDTH] / 2.0).max(0.0);
        let dy = ((row[Y] - player[1]).abs() - row[HEIGHT] / 2.0).max(0.0);
        // Nothing is nearer than the player, even if it touches them.
        let distance = dx * dx + dy * dy + row[KIND].min(1.0 / 1024.0);
        *key = distance.to_bits() & !0xff | place;
    }
    // A pass over them for each is quicker than a sort, since it needs no branch.
    let keys = &keys[..rows.len().next_multiple_of(32).min(ROWS)];
    let mut floor = 0_u32;
    for place in places {
        floor += keys
            .iter()
            .fold(u32::MAX, |least, key| least.min(key.wrapping_sub(floor)));
        *place = usize::from(floor as u8);
        floor += 1;
    }
}

/// A role's place. What the player must not miss comes first.
fn number_of(role: Role) -> usize {
    match role {
        Role::Own => 0,
        Role::Threat => 1,
        Role::Prize => 2,
        Role::Wall => 3,
        Role::Sign => 4,
    }
}

/// An object's row, with its place counted from the corner of the screen.
#[inline]
fn row_of(object: &Object) -> Row {
    let (centre, size) = match object.shape {
        HitShape::Box(hitbox) => (hitbox.centre, hitbox.half * 2),
        HitShape::Disc(centre, radius) => {
            (centre, Vec2::px(2 * radius, 2 * radius))
        }
    };
    let whole = |number: u16| Fx::px(number.into());
    let speed = |along: Fx| along.max(-FASTEST).min(FASTEST);
    let values = [
        // An empty row has the role 0.
        whole(1 + number_of(object.role) as u16),
        whole(object.kind.into()),
        centre.x,
        centre.y,
        size.x,
        size.y,
        speed(object.velocity.x),
        speed(object.velocity.y),
        whole(object.health.into()),
        whole(object.ticks as u16),
    ];
    std::array::from_fn(|n| {
        values[n].0 as f32 / Fx::px(COLUMNS[n].1 as i32).0 as f32
    })
}
