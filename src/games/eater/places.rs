//! The place that each race is run in. All keep pale or dark enough for the
//! stones to stand out.

use super::board::{self, BOARD, Board, TILE};
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    BLUE, BROWN, GOLD, GREEN, GREY, ICE, NIGHT, ORANGE, PINK, VIOLET, WHITE,
};
use crate::make::art::{Pen, Sector};
use crate::make::geometry::{Angle, Direction, Point, Rect};
use crate::make::{Canvas, Scene};

/// `classic`: a table laid with white linen and china.
pub fn draw_table(canvas: &mut Canvas) {
    canvas.clear(WHITE);
    let middle = BOARD.centre();
    canvas.ring(middle.by(2, 3), 96, 4, ICE.light);
    canvas.ring(middle, 96, 1, ICE.base);
    canvas.ring(middle, 92, 2, ICE.light);
    canvas.ring(middle, 70, 2, ICE.light);
    for way in (0..24).map(|n| Angle(15 * n)) {
        let flower = middle.toward(way, 81);
        for petal in 0..4 {
            canvas.disc(
                flower.toward(way + Angle(90 * petal), 3),
                2,
                ICE.light,
            );
        }
        canvas.dot(flower, ICE.base);
    }
    let [fork, knife] = [-122, 122].map(|dx| middle.by(dx, 0));
    for at in [fork, knife] {
        canvas.rect(Rect::new(at.x - 3, at.y - 20, 7, 92), ICE.light);
        canvas.disc(at.by(0, 72), 5, ICE.light);
    }
    canvas.pie(fork.by(0, -30), 11, Sector::new(0, 180), ICE.light);
    for tine in 0..4 {
        canvas.rect(
            Rect::new(fork.x - 11 + 6 * tine + tine / 2, fork.y - 72, 4, 43),
            ICE.light,
        );
    }
    canvas.rect(Rect::new(knife.x - 10, knife.y - 60, 14, 58), ICE.light);
    canvas.pie(knife.by(3, -60), 13, Sector::new(180, 90), ICE.light);
    // The cloth's lace edge.
    for n in 0..=BOARD.w / 8 {
        for y in [BOARD.y, BOARD.bottom() - 1] {
            canvas.ring(Point::new(BOARD.x + 8 * n, y), 4, 1, ICE.base);
        }
    }
}

/// `countdown`: a sundial in the sand, whose shadow is the time that has gone.
pub fn draw_sundial(canvas: &mut Canvas, gone: u32, whole: u32) {
    canvas.clear(GOLD.light);
    let mut scatter = Scatter::new(0, 0);
    for _ in 0..46 {
        canvas.arc(
            scatter.point_in(BOARD),
            9,
            1,
            Sector::new(235, 70),
            ORANGE.light,
        );
    }
    let (middle, swept) = (BOARD.centre(), (gone * 360 / whole) as i32);
    canvas.disc(middle.by(2, 3), 98, ORANGE.light);
    canvas.disc(middle, 98, WHITE);
    canvas.dithered().pie(middle, 98, Sector::new(270, swept), ORANGE.light);
    for radius in [98, 76, 8] {
        canvas.ring(middle, radius, 2, ORANGE.light);
    }
    let hours = "XII I II III IV V VI VII VIII IX X XI".split(' ');
    for (n, hour) in (0..).zip(hours) {
        let at = middle.toward(Angle(270 + 30 * n), 86).by(0, -3);
        canvas.text(hour, at, Pen::new(GOLD.dark).centred());
    }
    canvas.line(middle, middle.toward(Angle(270 + swept), 75), GOLD.dark);
}

/// `maze`: clipped hedges in flower, and gravel between them.
pub fn draw_hedges(canvas: &mut Canvas, board: &Board) {
    canvas.clear(ORANGE.light);
    let mut gravel = Scatter::new(1, 0);
    for n in 0..500 {
        canvas.dot(gravel.point_in(BOARD), [GOLD.light, BROWN.light][n % 2]);
    }
    for tile in board.walls().map(board::tile) {
        canvas.rect(tile.part(1, 2, TILE, TILE), BROWN.light);
    }
    for cell in board.walls() {
        let (tile, mut scatter) =
            (board::tile(cell), Scatter::new(cell.col, cell.row));
        canvas.rect(tile, GREEN.dark);
        for _ in 0..5 {
            let ink = [GREEN.base, GREEN.deep][scatter.below(2) as usize];
            canvas.arc(
                scatter.point_in(tile.inset(2)),
                2,
                1,
                Sector::new(190, 150),
                ink,
            );
        }
        for way in board.exits(cell) {
            match way {
                Direction::Up => {
                    canvas.rect(tile.part(0, 0, TILE, 1), GREEN.base)
                }
                Direction::Left => {
                    canvas.rect(tile.part(0, 0, 1, TILE), GREEN.base)
                }
                Direction::Down => {
                    canvas.rect(tile.part(0, TILE - 3, TILE, 3), GREEN.deep)
                }
                Direction::Right => {
                    canvas.rect(tile.part(TILE - 1, 0, 1, TILE), GREEN.deep)
                }
            }
        }
        if let Some(&ink) = [WHITE, PINK.light].get(scatter.below(6) as usize) {
            effects::glint(canvas, scatter.point_in(tile.inset(5)), 1, ink);
        }
    }
}

/// `blaster`: space, over the rim of a moon.
pub fn draw_orbit(canvas: &mut Canvas, scene: &Scene) {
    canvas.clear(NIGHT.deep);
    let mut scatter = Scatter::new(2, 0);
    for n in 0..9 {
        let at = BOARD.corner().by(36 * n, 120 - 12 * n + scatter.below(30));
        canvas.dithered().disc(
            at,
            22 + scatter.below(18),
            [VIOLET.deep, BLUE.deep][n as usize % 2],
        );
    }
    for n in 0..70 {
        let at = scatter.point_in(BOARD);
        let twinkles = (scene.frame(14, 24) + n).is_multiple_of(14);
        effects::glint(
            canvas,
            at,
            twinkles.into(),
            [ICE.deep, ICE.dark, GREY.deep][n % 3],
        );
    }
    let moon = Point::new(BOARD.right() - 50, BOARD.bottom() + 110);
    canvas.disc(moon, 170, NIGHT.base);
    canvas.ring(moon, 170, 2, NIGHT.light);
    for (way, out, size) in
        [(238, 150, 9), (256, 132, 13), (272, 154, 6), (284, 130, 8)]
    {
        let at = moon.toward(Angle(way), out);
        canvas.disc(at, size, NIGHT.dark);
        canvas.arc(at, size, 1, Sector::new(10, 140), NIGHT.light);
    }
}
