//! Carlin and the spider.

use crate::make::art::palette::{
    BLACK, BLUE, BROWN, GOLD, GREY, ORANGE, RED, WHITE,
};
use crate::make::art::{Pose, Ramp, Sector, Sprite};
use crate::make::geometry::{Angle, Direction, Point, Rect};
use crate::make::{Canvas, Color};

const INKS: &[(char, Color)] = &[
    ('#', BLACK),
    ('r', RED.base),
    ('d', RED.dark),
    ('w', WHITE),
    ('s', GREY.light),
    ('f', ORANGE.light),
    ('h', ORANGE.dark),
    ('b', BLUE.base),
    ('n', BLUE.dark),
    ('g', GOLD.base),
];

const FRONT: Sprite = Sprite::new(
    INKS,
    &[
        "......rrr......",
        ".....rrdrr.....",
        "....###g###....",
        "...#swwssss#...",
        "..#swsssssss#..",
        "..#ggggggggg#.w",
        "..#hfffffffh#.w",
        "..#hf#fff#fh#.w",
        "..#hf#fff#fh#.w",
        "..#hfffdfffh#.w",
        ".####fffff###gg",
        "#ggg#bbbbbbb#f.",
        "#grg#bbgbbbn#g.",
        "#ggg#ggggggg#..",
        ".#g#bbbbbbnn#..",
        "..##########...",
    ],
);

const BACK: Sprite = Sprite::new(
    INKS,
    &[
        "......rrr......",
        ".....rrrrr.....",
        "....##rdr##....",
        "...#swwdsss#...",
        "..#swsssssss#..",
        "w.#ggggggggg#..",
        "w.#hhhhhhhhh#..",
        "w.#hhfhhhfhh#..",
        "w.#hhhhhhhhh#..",
        "w..#hhhhhhh#...",
        "gg##rrhhhrr###.",
        ".f#rrrrhrrrd#g#",
        ".g#rrrrgrrrd#g#",
        "..#rrrrrrrrd#g#",
        "..#rrdrrrddd##.",
        "...#########...",
    ],
);

const SIDE: Sprite = Sprite::new(
    INKS,
    &[
        "...rrrrr.......",
        "..rrddrrr......",
        ".rd.###g###....",
        "...#swwssss#...",
        "..#swsssssss#..",
        "..#ggggggggg#.w",
        "..#hhhffffff#.w",
        "..#hhhff#ff##.w",
        ".#hhhfff#ff##.w",
        ".#hh#ffffdff#.w",
        "..###rfffff##gg",
        "..#rrrbbbbbbff.",
        ".#rrrdbbbbbn#g.",
        "#rrrdgggggg#...",
        "#rdddbbbbnn#...",
        ".##########....",
    ],
);

/// Draws Carlin centred on `at`. With a `stride` one foot is off the floor.
pub fn draw_carlin(
    canvas: &mut Canvas,
    at: Point,
    way: Direction,
    stride: i32,
) {
    for side in [-1, 1] {
        let foot = at.by(side * 3, 9 - (stride * side).max(0));
        canvas.pie(foot.by(0, 1), 3, Sector::new(180, 180), BLACK);
        canvas.pie(foot, 2, Sector::new(180, 180), BROWN.light);
    }
    let (sprite, pose) = match way {
        Direction::Up => (&BACK, Pose::Upright),
        Direction::Down => (&FRONT, Pose::Upright),
        Direction::Right => (&SIDE, Pose::Upright),
        Direction::Left => (&SIDE, Pose::Mirrored),
    };
    canvas.posed(sprite, at.by(0, -1), pose);
}

/// The spider as it is drawn.
pub struct Beast {
    pub at: Point,
    pub heading: Angle,
    /// Where its legs are in their cycle.
    pub gait: Angle,
    pub hide: Ramp,
    pub size: i32,
}

impl Beast {
    /// Draws it: legs, abdomen, then the head that shows where it is going.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (n, hide) = (self.size, self.hide);
        for side in [-1, 1] {
            for (leg, spread) in (0..).zip([42, 76, 108, 140]) {
                // Alternate legs step together, as a real spider's do.
                let phase = self.gait + Angle(leg * 180 + side * 90);
                self.draw_leg(canvas, side, spread + phase.swing(8));
            }
        }
        let abdomen = self.part(180, 4);
        canvas.disc(abdomen, 6 * n + 1, BLACK);
        canvas.disc(abdomen, 6 * n, hide.dark);
        canvas.disc(abdomen.by(-n, -n), 4 * n, hide.base);
        canvas.arc(abdomen, 5 * n, n, Sector::new(200, 55), hide.light);
        for end in [0, 180] {
            let mark = Sector::about(self.heading + Angle(end), 35);
            canvas.pie(abdomen, 3 * n, mark, GOLD.base);
        }
        canvas.disc(self.part(0, 5), 4 * n + 1, BLACK);
        canvas.disc(self.part(0, 5), 4 * n, hide.dark);
        for side in [-1, 1] {
            let fang = [9, 12].map(|reach| self.part(side * 11, reach));
            canvas.line(fang[0], fang[1], WHITE);
            let eye = self.part(side * 20, 6);
            canvas.disc(eye, n, RED.base);
            canvas.rect(Rect::around(eye, n, n), WHITE);
        }
    }

    fn draw_leg(&self, canvas: &mut Canvas, side: i32, spread: i32) {
        let knee = self.part(side * spread, 10);
        let foot = self.part(side * (spread + (spread - 90) / 3), 15);
        for (shift, ink) in [(self.size, BLACK), (0, self.hide.dark)] {
            for thick in 0..self.size {
                let [hip, knee, foot] =
                    [self.at, knee, foot].map(|p| p.by(thick, shift + thick));
                canvas.line(hip, knee, ink);
                canvas.line(knee, foot, ink);
            }
        }
        canvas.rect(Rect::around(knee, self.size, self.size), self.hide.light);
    }

    /// The point `reach` from its centre, `degrees` off its heading.
    fn part(&self, degrees: i32, reach: i32) -> Point {
        self.at.toward(self.heading + Angle(degrees), reach * self.size)
    }
}
