//! The chasers, and the fruit.

use crate::make::art::palette::{
    BLACK, BLUE, BROWN, GREEN, ORANGE, PINK, RED, VIOLET, WHITE,
};
use crate::make::art::{Ramp, Sprite};
use crate::make::geometry::{Direction, Point, Rect};
use crate::make::{Canvas, Color};

type Inks = [(char, Color); 6];

/// `l`, `b` and `d` shade the body; `g` is a leaf, and `s` a stalk.
const fn inks(of: Ramp) -> Inks {
    [
        ('l', of.light),
        ('b', of.base),
        ('d', of.dark),
        ('g', GREEN.base),
        ('s', BROWN.light),
        ('w', WHITE),
    ]
}

/// A shade lighter. Without red-green vision, plain red is nearly black.
const fn pale(of: Ramp) -> Ramp {
    Ramp { light: WHITE, base: of.light, dark: of.base, deep: of.dark }
}

const FOLLOWING: &Inks = &inks(PINK);
const ROAMING: [&Inks; 2] = [&inks(pale(RED)), &inks(pale(ORANGE))];
/// Dark, with a light rim.
const EDIBLE: &Inks = &inks(Ramp { dark: BLUE.base, ..BLUE.dimmed() });

/// A sleeper, awake: a round thing with long ears, on two beats of its feet.
const TROTTER: [Sprite; 2] = [
    Sprite::new(
        FOLLOWING,
        &[
            ".ll.....ll.",
            ".lb.....bd.",
            ".lblllllbd.",
            ".lbbbbbbbd.",
            "lbbbbbbbbbd",
            "lbbbbbbbbbd",
            "lbbbbbbbbbd",
            "bbbbbbbbbbd",
            ".bbbbbbbbd.",
            "..ddddddd..",
            ".dd.....d..",
        ],
    ),
    Sprite::new(
        FOLLOWING,
        &[
            "ll.......ll",
            ".lb.....bd.",
            ".lblllllbd.",
            ".lbbbbbbbd.",
            "lbbbbbbbbbd",
            "lbbbbbbbbbd",
            "lbbbbbbbbbd",
            "bbbbbbbbbbd",
            ".bbbbbbbbd.",
            "..ddddddd..",
            "..d.....dd.",
        ],
    ),
];

const CURLED_UP: Sprite = Sprite::new(
    FOLLOWING,
    &[
        "....lllll....",
        ".llllbbbbbll.",
        "lb.lbbbbbb.bd",
        "b.lbbbbbbbd.d",
        "..b..bbb..d..",
        "..bbbbbbbbd..",
        "...ddddddd...",
    ],
);

/// A roamer: horns and teeth, on two beats of its wings.
const IMP: [Sprite; 2] = [
    Sprite::new(
        ROAMING[0],
        &[
            "..w.........w..",
            "..ww.lllll.ww..",
            "d..wlbbbbbbw..d",
            "dd.lbbbbbbbd.dd",
            "dddbbbbbbbbdddd",
            "dddbbbbbbbbdddd",
            ".ddbbbbbbbbddd.",
            "..dbbbbbbbbdd..",
            "...bwdwdwdwd...",
            "...bbdddddbd...",
            "....bbbbbbd....",
            "....d.....d....",
        ],
    ),
    Sprite::new(
        ROAMING[0],
        &[
            "..w.........w..",
            "..ww.lllll.ww..",
            "...wlbbbbbbw...",
            "...lbbbbbbbd...",
            "..dbbbbbbbbdd..",
            ".ddbbbbbbbbddd.",
            "dddbbbbbbbbdddd",
            "dddbbbbbbbbdddd",
            "dd.bwdwdwdwd.dd",
            "d..bbdddddbd..d",
            "....bbbbbbd....",
            ".....d...d.....",
        ],
    ),
];

/// The fruit, in the order that they come.
pub const FRUIT: [Sprite; 5] = [
    Sprite::new(
        &inks(RED),
        &[
            "......sgg..",
            ".....sggg..",
            "..bbbsbbb..",
            ".blbbbbbbd.",
            "blwbbbbbbbd",
            "blbbbbbbbbd",
            "bbbbbbbbbbd",
            "bbbbbbbbbdd",
            ".bbbbbbbdd.",
            "..bdd.ddd..",
        ],
    ),
    Sprite::new(
        &inks(GREEN),
        &[
            ".....s.....",
            "....lsb....",
            "....lbd....",
            "...llbbd...",
            "...lbbbd...",
            "..lwbbbbd..",
            ".llbbbbbbd.",
            ".lbbbbbbbd.",
            ".bbbbbbbdd.",
            "..bdddddd..",
        ],
    ),
    Sprite::new(
        &inks(VIOLET),
        &[
            "...ggs.....",
            "..gggsgg...",
            ".lb.lb.lb..",
            ".bd.bd.bd..",
            "..lb.lb.lb.",
            "..bd.bd.bd.",
            "...lb.lb...",
            "...bd.bd...",
            "....lb.....",
            "....bd.....",
        ],
    ),
    Sprite::new(
        &inks(ORANGE),
        &[
            "....gg.....",
            "...bbggb...",
            ".blbbbbbbd.",
            ".lwlbbdbbd.",
            "bblbbbbbbbd",
            "bbbbdbbbbbd",
            "bbbbbbbdbbd",
            ".bbdbbbbbd.",
            ".bbbbbbbdd.",
            "...ddddd...",
        ],
    ),
    Sprite::new(
        &inks(PINK),
        &[
            "g.........g",
            "glllllllllg",
            "gbbdbbbdbbg",
            "gbbbbdbbbbg",
            "gwbdbbbdbwg",
            ".gwbbbbbwg.",
            "..gwwwwwg..",
            "...ggggg...",
        ],
    ),
];

/// Which chaser is drawn.
#[derive(Clone, Copy)]
pub enum Chaser {
    Follower,
    Roamer(usize),
}

/// How it feels.
#[derive(Clone, Copy)]
pub enum Mood {
    Looking(Direction),
    /// It can be eaten.
    Scared,
    /// It can, but not for much longer.
    Recovering,
}

/// Draws a chaser that is awake, on one of two beats.
pub fn draw_chaser(
    canvas: &mut Canvas,
    at: Point,
    chaser: Chaser,
    mood: Mood,
    beat: usize,
) {
    let sprite = match chaser {
        Chaser::Follower => TROTTER[beat],
        Chaser::Roamer(n) => IMP[beat].inked(ROAMING[n % ROAMING.len()]),
    };
    let (sprite, look) = match mood {
        Mood::Looking(way) => (sprite, Some(way.step())),
        Mood::Scared => (sprite.inked(EDIBLE), None),
        Mood::Recovering => (sprite, None),
    };
    canvas.sprite(&sprite, at);
    for eye in [-2, 2].map(|dx| at.by(dx, -1)) {
        match look {
            Some(look) => {
                canvas.rect(Rect::around(eye, 3, 3), WHITE);
                canvas.rect(
                    Rect::around(
                        eye + look,
                        1 + look.y.abs(),
                        1 + look.x.abs(),
                    ),
                    BLACK,
                );
            }
            None => canvas.dot(eye, WHITE),
        }
    }
    if look.is_none() {
        (-3..=3).for_each(|dx| canvas.dot(at.by(dx, 2 + (dx & 1)), BLUE.light));
    }
}

/// Draws a sleeper, whose snore has risen so far.
pub fn draw_sleeper(canvas: &mut Canvas, at: Point, snore: i32) {
    canvas.sprite(&CURLED_UP, at.by(0, 3));
    let z = at.by(2 + snore / 2, -5 - snore);
    for (from, to) in [((0, -1), (4, -1)), ((4, -1), (0, 3)), ((0, 3), (4, 3))]
    {
        canvas.line(z.by(from.0, from.1), z.by(to.0, to.1), PINK.light);
    }
}
