//! The realms that the halls lead through, each with its floor and furnishing.

use crate::games::halls::scenery::draw_obstacle;
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    BLACK, BLUE, BROWN, GOLD, GREEN, GREY, ICE, NIGHT, ORANGE, PINK, RED, TEAL,
    VIOLET, WHITE,
};
use crate::make::art::{Ramp, Sector, hud};
use crate::make::geometry::{Angle, Rect};
use crate::make::{Canvas, Scene};

/// What a few halls in a row look like.
pub struct Realm {
    pub name: &'static str,
    /// The floor in full light. Before that it is a shade darker.
    pub floor: Ramp,
    pub cloth: Ramp,
    /// Draws one obstacle.
    pub furnish: fn(&mut Canvas, Rect, &mut Scatter, &Scene),
}

/// A floor that keeps in the background.
const fn muted(of: Ramp) -> Ramp {
    Ramp { light: of.base, base: of.dark, dark: of.deep, deep: NIGHT.deep }
}

pub const ALL: [Realm; super::rules::REALMS as usize] = [
    Realm {
        name: "The Cellars",
        floor: Ramp {
            light: GREY.base,
            base: GREY.deep,
            dark: NIGHT.light,
            ..NIGHT
        },
        cloth: RED,
        furnish: crates,
    },
    Realm {
        name: "The Library",
        floor: muted(VIOLET),
        cloth: GREEN,
        furnish: books,
    },
    Realm {
        name: "The Garden",
        floor: muted(GREEN),
        cloth: PINK,
        furnish: bushes,
    },
    Realm {
        name: "The Crypt",
        floor: muted(BROWN),
        cloth: TEAL,
        furnish: tombs,
    },
    Realm {
        name: "The Forge",
        floor: Ramp {
            light: GREY.dark,
            base: NIGHT.light,
            dark: NIGHT.base,
            ..NIGHT
        },
        cloth: ORANGE,
        furnish: braziers,
    },
    Realm {
        name: "The Cistern",
        floor: muted(TEAL),
        cloth: BLUE,
        furnish: pillars,
    },
    Realm {
        name: "The Grotto",
        floor: muted(BLUE),
        cloth: VIOLET,
        furnish: crystals,
    },
    Realm {
        name: "The Treasury",
        floor: muted(RED),
        cloth: GOLD,
        furnish: chests,
    },
    Realm {
        name: "The Clockwork",
        floor: muted(GOLD),
        cloth: TEAL,
        furnish: gears,
    },
];

fn crates(canvas: &mut Canvas, tile: Rect, _: &mut Scatter, _: &Scene) {
    draw_obstacle(canvas, tile);
}

/// A block that fills its cell, so that none can be taken for floor.
fn plinth(canvas: &mut Canvas, tile: Rect, of: Ramp) {
    canvas.rect(tile, BLACK);
    hud::bevel(canvas, tile.part(1, 1, tile.w - 2, tile.h - 6), of);
    canvas.rect(tile.part(1, tile.h - 5, tile.w - 2, 4), of.deep);
}

fn books(canvas: &mut Canvas, tile: Rect, scatter: &mut Scatter, _: &Scene) {
    canvas.rect(tile, BLACK);
    canvas.outline(tile.inset(1), BROWN.light);
    canvas.rect(tile.part(1, 11, 22, 2), BROWN.light);
    for (n, shelf) in (0..6).flat_map(|n| [(n, 11), (n, 22)]) {
        let cover = [RED, BLUE, GREEN, GREY, TEAL][scatter.below(5) as usize];
        let height = 5 + scatter.below(4);
        canvas
            .rect(tile.part(3 + 3 * n, shelf - height, 2, height), cover.dark);
        canvas
            .rect(tile.part(3 + 3 * n, shelf - height + 1, 2, 1), cover.light);
    }
}

fn bushes(canvas: &mut Canvas, tile: Rect, scatter: &mut Scatter, _: &Scene) {
    canvas.rect(tile, BLACK);
    for (dx, dy) in [(-5, 5), (5, 5), (-5, -4), (5, -4), (0, 0)] {
        let at = tile.centre().by(dx, dy);
        canvas.disc(at, 6, GREEN.dark);
        canvas.disc(at.by(-1, -1), 4, GREEN.base);
        canvas.arc(at, 5, 1, Sector::new(190, 70), GREEN.light);
    }
    for ink in [PINK.base, WHITE, PINK.light] {
        effects::glint(canvas, scatter.point_in(tile.inset(4)), 1, ink);
    }
}

fn tombs(canvas: &mut Canvas, tile: Rect, _: &mut Scatter, _: &Scene) {
    plinth(canvas, tile, GREY);
    let skull = tile.centre().by(0, -4);
    canvas.disc(skull, 5, GREY.light);
    canvas.rect(Rect::around(skull.by(0, 6), 7, 3), GREY.light);
    for dx in [-2, 2] {
        canvas.disc(skull.by(dx, 0), 1, GREY.deep);
        canvas.rect(Rect::around(skull.by(dx / 2, 6), 1, 3), GREY.deep);
    }
}

fn braziers(
    canvas: &mut Canvas,
    tile: Rect,
    scatter: &mut Scatter,
    scene: &Scene,
) {
    plinth(
        canvas,
        tile,
        Ramp { base: ORANGE.dark, dark: ORANGE.deep, ..ORANGE },
    );
    for (x, y, w, h) in [
        (1, 6, 22, 1),
        (1, 12, 22, 1),
        (7, 1, 1, 5),
        (16, 1, 1, 5),
        (11, 13, 1, 5),
    ] {
        canvas.rect(tile.part(x, y, w, h), ORANGE.deep);
    }
    let bowl = tile.centre().by(0, -2);
    // Square, so that it is not taken for a charger.
    canvas.rect(Rect::around(bowl, 12, 10), BLACK);
    for coal in 0..7 {
        let glow = (scene.frame(4, 24) + coal) % 4;
        let at = scatter.point_in(Rect::around(bowl, 8, 6));
        canvas.disc(at, 1, [GOLD.base, ORANGE.base, GOLD.dark, RED.base][glow]);
    }
}

fn pillars(canvas: &mut Canvas, tile: Rect, _: &mut Scatter, _: &Scene) {
    plinth(canvas, tile, GREY);
    let top = tile.centre().by(0, -2);
    canvas.disc(top.by(1, 1), 8, GREY.deep);
    canvas.disc(top, 8, GREY.light);
    for flute in 0..8 {
        canvas.pie(top, 8, Sector::about(Angle(45 * flute), 7), GREY.dark);
    }
    canvas.disc(top, 4, GREY.base);
}

fn crystals(canvas: &mut Canvas, tile: Rect, scatter: &mut Scatter, _: &Scene) {
    plinth(canvas, tile, Ramp { base: ICE.dark, dark: ICE.deep, ..ICE });
    for (dx, height) in [(-6, 12), (6, 14), (0, 19)] {
        let tip = tile.centre().by(dx, 8 - height);
        let lean = Angle::DOWN + Angle(dx * 2 + scatter.below(7) - 3);
        canvas.pie(tip, height, Sector::about(lean, 17), PINK.dark);
        canvas.pie(
            tip,
            height,
            Sector { start: lean, sweep: Angle(15) },
            PINK.light,
        );
    }
}

fn chests(canvas: &mut Canvas, tile: Rect, _: &mut Scatter, _: &Scene) {
    plinth(canvas, tile, BROWN);
    canvas.rect(tile.part(1, 10, 22, 1), BLACK);
    for x in [4, 17] {
        hud::bevel(canvas, tile.part(x, 1, 3, 22), GREY);
    }
    hud::bevel(canvas, tile.part(10, 8, 4, 6), GOLD.dimmed());
}

fn gears(
    canvas: &mut Canvas,
    tile: Rect,
    scatter: &mut Scatter,
    scene: &Scene,
) {
    plinth(canvas, tile, TEAL.dimmed());
    let (axle, turn) =
        (tile.centre().by(0, -2), Angle::turning(scene.tick, 600));
    let turn = if scatter.below(2) == 0 { turn } else { -turn };
    for tooth in 0..6 {
        canvas.pie(
            axle,
            9,
            Sector::about(turn + Angle(60 * tooth), 15),
            GREY.light,
        );
    }
    canvas.disc(axle, 6, GREY.base);
    canvas.disc(axle, 2, BLACK);
}
