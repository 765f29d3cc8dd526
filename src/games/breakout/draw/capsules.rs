//! The capsules. A good one is round and light, a bad one spiky and dark, and
//! one that may be either is square and violet. Points are gold.

use crate::games::breakout::capsule::Power::{
    Armed, Chaos, Dark, Energy, Explosive, Fast, Floor, Frozen, GoldRush,
    Phantom, PullBad, PullGood, Slow, Sticky, Weak,
};
use crate::games::breakout::capsule::{Capsule, Falling, Nature};
use crate::make::art::palette::{BLACK, GOLD, GREEN, GREY, RED, VIOLET, WHITE};
use crate::make::art::{Pen, Ramp};
use crate::make::geometry::{Cell, Point, Rect};
use crate::make::{Canvas, Color};

/// How many falling capsules are lit. A denser stream of bright ones would
/// flicker past the limit of WCAG 2.3.1, since every edge moves on every tick.
const MOST_LIT: usize = 12;

/// The icons, eight to a band, in the order of [`label`].
const ICONS: [[&str; 7]; 3] = [
    [
        "..###.. ....... ....... ..###.. .#...#. #..#..# .#####. .##....",
        ".#...#. .#...#. #.....# ..###.. .#...#. .#.#.#. ####### ####...",
        "#..#..# ##...## ##...## ..###.. ....... ..###.. #..#..# ####...",
        "#.###.# ####### ###.### ####### .#...#. ####### #..#..# .##.##.",
        "#..#..# ##...## ##...## ####### .#...#. ..###.. ####### ...####",
        ".#...#. .#...#. #.....# .#.#.#. ####### .#.#.#. ####### ...####",
        "..###.. ....... ....... ...#... ####### #..#..# #.#.#.# ....##.",
    ],
    [
        "....##. .....## ..#.#.. ...#..# #..#... ####### .##.##. #.....#",
        "...##.. ....#.. .#...#. ..#..#. .#..#.. ......# ####### .#...#.",
        "..##... .####.. #.....# .#..#.. ..#..#. #####.# ####### ..#.#..",
        ".#####. ######. ....... #..#... ...#..# #...#.# ####### ...#...",
        "...##.. ######. #.....# .#..#.. ..#..#. #.###.# .#####. .......",
        "..##... ######. .#...#. ..#..#. .#..#.. #.....# ..###.. #######",
        ".##.... .####.. ..#.#.. ...#..# #..#... ####### ...#... #######",
    ],
    [
        "..###.. ...#... .#####. ##...## ####### ##...##",
        ".###... ..###.. ##...## ###.### .#...#. .......",
        "###.... ####### ....##. .#####. ..#.#.. ##...##",
        "###.... .#####. ...##.. ..###.. ...#... ##...##",
        "####..# ..###.. ....... .#####. ..###.. ##...##",
        ".#####. .##.##. ...##.. ###.### .#####. #######",
        "..###.. .#...#. ...##.. ##...## ####### .#####.",
    ],
];

/// What is shown when a capsule is caught, and the number of its icon.
fn label(capsule: Capsule) -> (&'static str, usize) {
    match capsule {
        Capsule::Points(_) => ("", 0),
        Capsule::Power(GoldRush) => ("GOLD RUSH", 0),
        Capsule::Longer => ("LONGER", 1),
        Capsule::Shorter => ("SHORTER", 2),
        Capsule::Power(Sticky) => ("STICKY", 3),
        Capsule::Power(Armed) => ("LASERS", 4),
        Capsule::Power(Frozen) => ("FROZEN", 5),
        Capsule::Power(Phantom) => ("KEEP MOVING", 6),
        Capsule::ExtraBall => ("EXTRA BALL", 7),
        Capsule::Power(Energy) => ("ENERGY", 8),
        Capsule::Power(Explosive) => ("EXPLOSIVE", 9),
        Capsule::Power(Weak) => ("WEAK BALL", 10),
        Capsule::Power(Slow) => ("SLOW", 11),
        Capsule::Power(Fast) => ("FAST", 12),
        Capsule::Power(Chaos) => ("CHAOS", 13),
        Capsule::Life => ("EXTRA LIFE", 14),
        Capsule::Power(Floor) => ("FLOOR", 15),
        Capsule::Power(Dark) => ("DARKNESS", 16),
        Capsule::Joker => ("JOKER", 17),
        Capsule::Surprise => ("SURPRISE", 18),
        Capsule::Reset => ("RESET", 19),
        Capsule::MoreTime => ("MORE TIME", 20),
        Capsule::Power(PullGood | PullBad) => ("MAGNET", 21),
    }
}

/// What is shown when a capsule is caught.
pub fn name(capsule: Capsule) -> String {
    match capsule {
        Capsule::Points(points) => format!("+{points}"),
        _ => label(capsule).0.into(),
    }
}

/// Draws the capsules that fall. Those nearest to the paddle are lit.
pub fn draw_falling(canvas: &mut Canvas, capsules: &[Falling]) {
    let mut lowest_last = Vec::from_iter(capsules);
    lowest_last.sort_by_key(|falling| falling.at.y);
    let (unlit, lit) =
        lowest_last.split_at(capsules.len().saturating_sub(MOST_LIT));
    for falling in unlit {
        draw_unlit(canvas, falling.capsule, falling.at.point());
    }
    for falling in lit {
        draw(canvas, falling.capsule, falling.at.point());
    }
}

/// The colours of a capsule's body.
fn hue(capsule: Capsule) -> Ramp {
    match capsule.nature() {
        _ if matches!(capsule, Capsule::Points(_)) => GOLD,
        Nature::Good => GREEN,
        Nature::Bad => RED,
        Nature::Mixed => VIOLET,
    }
}

/// Draws a capsule, 17 by 11 pixels.
pub fn draw(canvas: &mut Canvas, capsule: Capsule, at: Point) {
    let (ramp, ink) = match hue(capsule) {
        GOLD => (GOLD, GOLD.deep),
        GREEN => {
            (Ramp { light: WHITE, base: GREEN.light, ..GREEN }, GREEN.deep)
        }
        RED => (
            Ramp { light: RED.base, base: RED.deep, dark: RED.base, ..RED },
            RED.light,
        ),
        other => (other, WHITE),
    };
    draw_body(canvas, capsule, at, ramp);
    draw_sign(canvas, capsule, at, ink);
}

/// Draws a capsule in shades too close to black to make a flash.
fn draw_unlit(canvas: &mut Canvas, capsule: Capsule, at: Point) {
    let (deep, is_coin) = (hue(capsule).deep, hue(capsule) == GOLD);
    let ramp = Ramp { light: GREY.deep, base: deep, dark: deep, deep };
    draw_body(canvas, capsule, at, ramp);
    draw_sign(canvas, capsule, at, if is_coin { BLACK } else { GREY.deep });
}

/// The shape that tells a capsule's nature.
fn draw_body(canvas: &mut Canvas, capsule: Capsule, at: Point, ramp: Ramp) {
    let (nature, coin) =
        (capsule.nature(), matches!(capsule, Capsule::Points(_)));
    let inset = |dy: i32| match nature {
        Nature::Good if coin => dy.abs() / 4 - 2,
        Nature::Good => [0, 0, 0, 1, 2, 3][dy.unsigned_abs() as usize],
        Nature::Bad | Nature::Mixed => 2,
    };
    for rim in [1, 0] {
        for dy in -5..=5 {
            let row = Rect::around(at.by(0, dy), 17 - 2 * inset(dy), 1);
            let ink = match dy {
                _ if rim == 1 => BLACK,
                -5 => ramp.light,
                5 => ramp.dark,
                _ => ramp.base,
            };
            canvas.rect(row.inset(-rim), ink);
        }
    }
    if nature == Nature::Bad {
        for (dx, dy) in [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)] {
            let tip = at.by(dx * (11 - 2 * dy * dy), 7 * dy);
            canvas.line(at.by(6 * dx, 4 * dy), tip, ramp.light);
            canvas.line(at.by(6 * dx, 3 * dy + 1 - dy * dy), tip, ramp.light);
        }
    }
}

/// A capsule's icon, or its points.
fn draw_sign(canvas: &mut Canvas, capsule: Capsule, at: Point, ink: Color) {
    if let Capsule::Points(points) = capsule {
        let text = match points {
            ..1_000 => points.to_string(),
            _ => format!("{}K", points / 1_000),
        };
        return canvas.text(&text, at.by(0, -3), Pen::new(ink).centred());
    }
    let icon = label(capsule).1;
    for Cell { col, row } in Cell::grid(7, 7) {
        if ICONS[icon / 8][row as usize].as_bytes()[icon % 8 * 8 + col as usize]
            == b'#'
        {
            canvas.dot(at.by(col - 3, row - 3), ink);
        }
    }
}
