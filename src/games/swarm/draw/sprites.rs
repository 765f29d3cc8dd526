//! How each body looks.

use crate::games::swarm::body::{Body, Shape, Species};
use crate::make::art::palette::{
    BLUE, GOLD, GREEN, GREY, ICE, ORANGE, PINK, RED, TEAL, VIOLET, WHITE,
};
use crate::make::art::{Pose, Ramp, Sprite};
use crate::make::geometry::{Angle, Rect};
use crate::make::{Canvas, Color, Scene};

type Inks = [(char, Color); 7];

/// `l`, `b` and `d` shade the body, `L` and `B` the trim; `e` is an eye.
const fn inks(body: Ramp, trim: Ramp, eye: Color) -> Inks {
    [
        ('l', body.light),
        ('b', body.base),
        ('d', body.dark),
        ('L', trim.light),
        ('B', trim.base),
        ('e', eye),
        ('w', WHITE),
    ]
}

pub const WOUNDED: &Inks = &inks(VIOLET, ORANGE, WHITE);
pub const CAPTIVE: &Inks = &inks(RED, GOLD, RED.deep);

pub const SHIP: Sprite = Sprite::new(
    &inks(Ramp { light: WHITE, base: GREY.light, ..GREY }, BLUE, TEAL.base),
    &[
        ".......l.......",
        ".......l.......",
        "......llb......",
        "......leb......",
        ".....leeeb.....",
        ".....lewed.....",
        ".L...lleBd...L.",
        ".B..LllbbdB..B.",
        ".B.LBllbbdBB.B.",
        ".lLBBllbbdBBBd.",
        "llllblBBBdbbbdd",
        "lb..bldddbd..bd",
        "l....d...d....d",
    ],
);

/// Enemies face down, and have two beats of the wing.
const DRONE_INKS: &Inks = &inks(GOLD, ICE, RED.base);
const DRONE: [Sprite; 2] = [
    Sprite::new(
        DRONE_INKS,
        &[
            "LL....d....LL",
            "LBL..lbb..LBL",
            ".LBL.ddd.LBL.",
            "..LBlbbbbBL..",
            "...LdddddL...",
            "..L.lbbbb.L..",
            ".LB..ddd..BL.",
            "....llbbb....",
            "....eebee....",
            "....ewbwe....",
            ".....d.d.....",
        ],
    ),
    Sprite::new(
        DRONE_INKS,
        &[
            "......d......",
            ".....lbb.....",
            ".....ddd.....",
            "LLL.lbbbb.LLL",
            "LBBLdddddLBBL",
            ".LLBlbbbbBLL.",
            "...L.ddd.L...",
            "....llbbb....",
            "....eebee....",
            "....ewbwe....",
            "....d...d....",
        ],
    ),
];

/// It is pale and a beetle is dark, for eyes that see pink as grey.
const MOTH_INKS: &Inks = &inks(
    Ramp { light: WHITE, base: PINK.light, dark: PINK.base, ..PINK },
    VIOLET,
    GOLD.light,
);
const MOTH: [Sprite; 2] = [
    Sprite::new(
        MOTH_INKS,
        &[
            ".dd.......dd.",
            "dbbd..L..dbbd",
            "dblbd.B.dblbd",
            ".dbbbBLBbbbd.",
            "..ddbBLBbdd..",
            ".dbbbBLBbbbd.",
            "dblwbBBBbwlbd",
            "dbllbeBebllbd",
            ".dbbdeBedbbd.",
            "..dd.L.L.dd..",
            "....L...L....",
        ],
    ),
    Sprite::new(
        MOTH_INKS,
        &[
            "...d.....d...",
            "..dbd.L.dbd..",
            "..dlb.B.bld..",
            "..dbbBLBbbd..",
            "...dbBLBbd...",
            "..dbbBLBbbd..",
            "..dlwBBBwld..",
            "..dlleBelld..",
            "..dbbeBebbd..",
            "...d.L.L.d...",
            ".....L.L.....",
        ],
    ),
];

const COMMANDER_INKS: &Inks = &inks(GREEN, GOLD, RED.base);
const COMMANDER: [Sprite; 2] = [
    Sprite::new(
        COMMANDER_INKS,
        &[
            "....L..L..L....",
            "....BB.B.BB....",
            "l...BBBBBBB...l",
            "bl.lllbbbbbd.lb",
            "bbllbbbbbbbbdbb",
            ".dbbwwbbbwwbbd.",
            "..dbweebeewbd..",
            ".lbbbeebeebbbl.",
            "lbd.dbbbbbd.dbl",
            "bd...dBdBd...db",
            "bb...L...L...bb",
            ".bl.........lb.",
            "...............",
        ],
    ),
    Sprite::new(
        COMMANDER_INKS,
        &[
            "....L..L..L....",
            "....BB.B.BB....",
            "....BBBBBBB....",
            "...lllbbbbbd...",
            "llllbbbbbbbbdll",
            "bdbbwwbbbwwbbdb",
            "b.dbweebeewbd.b",
            "..bbbeebeebbb..",
            ".lb.dbbbbbd.bl.",
            ".bd..dBdBd..db.",
            ".bb...L.L...bb.",
            "..bbl.....lbb..",
            "...............",
        ],
    ),
];

/// Three mites that cling together.
const SPLITTER_INKS: &Inks = &inks(TEAL, BLUE, RED.base);
const SPLITTER: [Sprite; 2] = [
    Sprite::new(
        SPLITTER_INKS,
        &[
            "..L.........L..",
            ".dlld.....dlld.",
            "dllbbd...dbblld",
            "dlwebdB.Bdbewld",
            "dbeebdBLBdbeebd",
            ".dbbdBLLLBdbbd.",
            "..ddBdllldBdd..",
            ".B..dllblld..B.",
            "L...dlwewld...L",
            "....dbeeebd....",
            ".....dbbbd.....",
            "....L.ddd.L....",
        ],
    ),
    Sprite::new(
        SPLITTER_INKS,
        &[
            ".L...........L.",
            "..dlld...dlld..",
            ".dllbbd.dbblld.",
            ".dlwebdBdbewld.",
            ".dbeebdLdbeebd.",
            "..dbbdLLLdbbd..",
            "...dddlllddd...",
            ".LB.dllblld.BL.",
            "....dlwewld....",
            "....dbeeebd....",
            ".....dbbbd.....",
            ".....LdddL.....",
        ],
    ),
];

const MITE_INKS: &Inks = &inks(TEAL, BLUE, RED.base);
const MITE: [Sprite; 2] = [
    Sprite::new(
        MITE_INKS,
        &[
            "L.......L",
            "BLdllldLB",
            ".dllblld.",
            ".dlwewld.",
            ".dbeeebd.",
            "..dbbbd..",
            ".L.ddd.L.",
        ],
    ),
    Sprite::new(
        MITE_INKS,
        &[
            ".........",
            "..dllld..",
            "LdllblldL",
            "BdlwewldB",
            ".dbeeebd.",
            "..dbbbd..",
            "..LdddL..",
        ],
    ),
];

/// Shut in its shell, and with the shell open for a dive.
const BEETLE_INKS: &Inks = &inks(GREY.dimmed(), ORANGE.dimmed(), RED.light);
const BEETLE: [Sprite; 2] = [
    Sprite::new(
        BEETLE_INKS,
        &[
            "....ddddddd....",
            "..ddllldllldd..",
            ".dllwlbdblwlld.",
            ".dlwlbbdbblwld.",
            "dllbbbbdbbbblld",
            "dlbbbbbdbbbbbld",
            "dbbbbbbdbbbbbbd",
            "ddbbbbdddbbbbdd",
            ".ddddddddddddd.",
            "..B.dbbbbbd.B..",
            ".L..debbbed..L.",
            "....L.ddd.L....",
        ],
    ),
    Sprite::new(
        BEETLE_INKS,
        &[
            "dd...........dd",
            "lld...BBB...dll",
            "lwbd.BLLLB.dbwl",
            "llbdBLLLLLBdbll",
            "dlbdBBBBBBBdbld",
            ".dbdBLLLLLBdbd.",
            "..ddBBBBBBBdd..",
            "....BLLLLLB....",
            "...B.BBBBB.B...",
            "..L.dbbbbbd.L..",
            "....debbbed....",
            "....L.ddd.L....",
        ],
    ),
];

const QUEEN_INKS: &Inks = &inks(VIOLET, GOLD, RED.base);
const QUEEN: [Sprite; 2] = [
    Sprite::new(
        QUEEN_INKS,
        &[
            ".........L....L....L.........",
            ".....L...BL..LBL..LB...L.....",
            ".....BL..BBLLBBBLLBB..LB.....",
            ".....BBLLBBBBBeBBBBBLLBB.....",
            "......BBBBBBBBBBBBBBBBB......",
            ".....ddddlllllbllllldddd.....",
            "...ddllllbbbbbbbbbbblllldd...",
            "..dllbbbbbbbbbbbbbbbbbbblld..",
            ".dlbbbdddbbbbbbbbbbbdddbbbld.",
            "dlbbbdwwwddbbbbbbbddwwwdbbbld",
            "dlbbdwweeewdbbbbbdweeewwdbbld",
            "dlbbdwweeewdbbbbbdweeewwdbbld",
            "dbbbbdweewdbbblbbbdweewdbbbbd",
            ".dbbbbddddbbblllbbbddddbbbbd.",
            "..dbbbbbbbbbbBBBbbbbbbbbbbd..",
            ".l.ddbbbbdbbBLLLBbbdbbbbdd.l.",
            "lb..dddbbdbBLwwwLBbdbbddd..bl",
            "lb.lb.dbbddBLLwLLBddbbd.bl.bl",
            "bd.lb..dbd.dBLLLBd.dbd..bl.db",
            "bd.bd..lb...dBBBd...bl..db.db",
            ".d.bd..lb....ddd....bl..db.d.",
            "....d..bd...........db..d....",
            "........d...........d........",
        ],
    ),
    Sprite::new(
        QUEEN_INKS,
        &[
            ".........L....L....L.........",
            ".....L...BL..LBL..LB...L.....",
            ".....BL..BBLLBBBLLBB..LB.....",
            ".....BBLLBBBBBeBBBBBLLBB.....",
            "......BBBBBBBBBBBBBBBBB......",
            ".....ddddlllllbllllldddd.....",
            "...ddllllbbbbbbbbbbblllldd...",
            "..dllbbbbbbbbbbbbbbbbbbblld..",
            ".dlbbbdddbbbbbbbbbbbdddbbbld.",
            "dlbbbdwwwddbbbbbbbddwwwdbbbld",
            "dlbbdwweeewdbbbbbdweeewwdbbld",
            "dlbbdwweeewdbbbbbdweeewwdbbld",
            "dbbbbdweewdbbblbbbdweewdbbbbd",
            ".dbbbbddddbbblllbbbddddbbbbd.",
            "..dbbbbbbbbbbBBBbbbbbbbbbbd..",
            ".l.ddbbbbdbbBLLLBbbdbbbbdd.l.",
            ".lb.dddbbdbBLLLLLBbdbbddd.bl.",
            ".lb.lbdbbddBLLLLLBddbbdbl.bl.",
            ".bd.lb.dbd.dBLLLBd.dbd.bl.db.",
            "..d.bd..lb..dBBBd..bl..db.d..",
            "....bd..lb...ddd...bl..db....",
            ".....d..bd.........db..d.....",
            ".........d.........d.........",
        ],
    ),
];

const GUN_INKS: &Inks = &inks(VIOLET, ORANGE, RED.base);
const GUN: [Sprite; 2] = [
    Sprite::new(
        GUN_INKS,
        &[
            "...ddddddd...",
            "..dlllbllld..",
            ".dllbbbbblld.",
            "dlbbBBBBBbbld",
            "dlbBLLLLLBbld",
            "dbbBLeeeLBbbd",
            "dbbBLeeeLBbbd",
            ".dbbBBBBBbbd.",
            "..ddbbbbbdd..",
            "....dlbld....",
            "....dlbld....",
            "...BBLLLBB...",
        ],
    ),
    Sprite::new(
        GUN_INKS,
        &[
            "...ddddddd...",
            "..dlllbllld..",
            ".dllbbbbblld.",
            "dlbbBBBBBbbld",
            "dlbBLLLLLBbld",
            "dbbBLwwwLBbbd",
            "dbbBLwwwLBbbd",
            ".dbbBBBBBbbd.",
            "..ddbbbbbdd..",
            "....dlbld....",
            "....dlbld....",
            "...BBLLLBB...",
        ],
    ),
];

impl Species {
    /// The colours that it bursts into.
    pub fn ramp(self) -> Ramp {
        match self {
            Self::Drone => GOLD,
            Self::Moth => PINK,
            Self::Commander => GREEN,
            Self::Splitter | Self::Mite => TEAL,
            Self::Beetle => ORANGE,
            Self::Queen | Self::Gun => VIOLET,
        }
    }

    /// Its picture on one beat of the wing.
    pub fn sprite(self, beat: usize) -> Sprite {
        match self {
            Self::Drone => DRONE[beat],
            Self::Moth => MOTH[beat],
            Self::Commander => COMMANDER[beat],
            Self::Splitter => SPLITTER[beat],
            Self::Mite => MITE[beat],
            Self::Beetle => BEETLE[beat],
            Self::Queen => QUEEN[beat],
            Self::Gun => GUN[beat],
        }
    }
}

/// What sets one enemy's picture apart from its species'.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// It points the way that it flies, and beats its wings faster.
    pub flying: bool,
    /// It keeps to the first of its pictures, or the second.
    pub beat: Option<usize>,
    pub inks: Option<&'static Inks>,
}

impl Body {
    /// Draws it.
    pub fn draw(&self, manner: Manner, scene: &Scene, canvas: &mut Canvas) {
        let at = self.at.point();
        let inked = |sprite: Sprite| {
            manner.inks.map_or(sprite, |inks| sprite.inked(inks))
        };
        let beat = |ticks| manner.beat.unwrap_or(scene.frame(2, ticks));
        match self.shape {
            Shape::Ship => canvas.sprite(&inked(SHIP), at),
            Shape::Shot | Shape::Spare => {
                canvas.rect(Rect::around(at.by(0, 4), 1, 9), BLUE.base);
                canvas.rect(Rect::around(at, 3, 5), TEAL.base);
                canvas.rect(Rect::around(at.by(0, -1), 1, 7), WHITE);
            }
            Shape::Bullet => {
                let tail = (self.at - self.velocity * 3).point();
                canvas.line(tail, at, RED.dark);
                canvas.disc(at, 2, RED.base);
                canvas.disc(at, 1, ORANGE.light);
            }
            Shape::Enemy { species } if manner.flying => {
                let pose = Pose::Turned(self.velocity.angle(15) - Angle::DOWN);
                let sprite = inked(species.sprite(beat(10)));
                canvas.posed(&sprite, at, pose);
            }
            Shape::Enemy { species } => {
                canvas.sprite(&inked(species.sprite(beat(24))), at);
            }
        }
    }
}
