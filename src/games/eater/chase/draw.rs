//! The picture of the chase.

use super::figures::{self, Chaser, Mood, draw_chaser};
use super::maze;
use super::rules::{APPEARING, CATCH, Chase};
use super::train::{JOINING, SPACING};
use crate::games::eater::board::{self, BOARD, FIRST, FOOTER};
use crate::games::eater::events::{
    BOOST, CAUGHT, CHAIN_LOST, CHAIN_UP, FRUIT, GULP, HEAL, HURRY, NIBBLE,
    RIPE, RUSH, SCATTER, WAKE,
};
use crate::games::eater::figure::draw_eater;
use crate::games::eater::mover::RADIUS;
use crate::make::art::effects::{self, Burst};
use crate::make::art::palette::{
    BLACK, BLUE, GOLD, GREEN, GREY, ICE, NIGHT, ORANGE, PINK, RED, TEAL,
    VIOLET, WHITE,
};
use crate::make::art::{Pen, Ramp, Sector, Time, hud};
use crate::make::geometry::{Angle, Direction, Fx, Point, Rect, SCREEN, Vec2};
use crate::make::{Canvas, Event, Game, Outcome, SECOND, Scene};

const PUFF: Burst = Burst { count: 12, reach: 18, fall: 0, life: 22 };

impl Chase {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        for y in [0, BOARD.bottom()] {
            canvas.rect(Rect { y, h: BOARD.y, ..SCREEN }, BLACK);
        }
        for x in [0, BOARD.right()] {
            canvas.rect(Rect { x, w: BOARD.x, ..BOARD }, BLACK);
        }
        self.draw_hud(canvas);
        self.draw_footer(scene, canvas);
        {
            let board = &mut canvas.clipped(BOARD);
            let board = &mut board.shifted(jolt(scene));
            let neon = if self.edible.running() { GOLD } else { self.neon() };
            maze::draw(board, &self.board, neon);
            self.draw_food(scene, board);
            scene
                .aged()
                .for_each(|(event, age)| draw_effect(board, event, age));
            effects::counter(board, scene, &[&NIBBLE, &FRUIT, &GULP], BOARD);
            for (n, roamer) in self.roamers.iter().enumerate() {
                if roamer.away.left() <= APPEARING {
                    roamer.walk.draw_route(
                        board,
                        FIRST,
                        [RED, ORANGE][n % 2].light,
                    );
                }
            }
        }
        self.paint_actors(scene, canvas);
        let lines = [
            format!("Score {}", self.score),
            format!("{} fruit eaten", self.level - 1),
        ];
        let lines = lines.each_ref().map(String::as_str);
        match self.status().outcome {
            Outcome::Playing => {}
            Outcome::Won => {
                hud::end_screen(canvas, scene, "Time!", GOLD, &lines)
            }
            Outcome::Lost => {
                hud::end_screen(canvas, scene, "Caught!", RED, &lines)
            }
        }
    }

    /// Paints the chasers and the eater.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        let board = &mut canvas.clipped(BOARD);
        let board = &mut board.shifted(jolt(scene));
        self.draw_chasers(scene, board);
        self.paint_player(scene, board);
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        self.eater.at.point().by(0, -RADIUS - 1)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, _: &Scene, canvas: &mut Canvas) {
        let at = self.eater.at.point();
        let gape = match self.caught.left() {
            0 if self.eater.gapes() => 45,
            0 => 10,
            // It opens wider and wider, until nothing is left.
            left => 179 - (134 * left / CATCH) as i32,
        };
        let skin = if self.edible.running() { GOLD } else { GREEN };
        if self.edible.running() {
            let left = hud::dial(self.edible.left(), self.params.edible_ticks);
            canvas.arc(at, RADIUS + 5, 2, left, GOLD.light);
        }
        draw_eater(canvas, at, RADIUS + 1, self.eater.facing, gape, skin);
    }

    /// The colour of the walls, which changes with every other fruit.
    fn neon(&self) -> Ramp {
        [BLUE, TEAL, VIOLET, GREEN, ICE][(self.level as usize - 1) / 2 % 5]
    }

    fn draw_food(&self, scene: &Scene, canvas: &mut Canvas) {
        for at in self.stones.iter().map(|it| board::tile(it).centre()) {
            canvas.disc(at, 2, RED.light);
            canvas.dot(at.by(-1, -1), WHITE);
        }
        let beat = Angle::turning(scene.tick, 60);
        for (n, fruit) in self.fruit.iter().enumerate() {
            let at = board::tile(fruit.cell).centre();
            canvas.dithered().ring(at, 9 + beat.swing(1), 2, GREEN.light);
            let sprite = &figures::FRUIT
                [(self.level as usize - 1 + n) % figures::FRUIT.len()];
            canvas.sprite(sprite, at.by(0, beat.swing(1)));
        }
        if let Some(at) = self.gold.map(|it| board::tile(it).centre()) {
            for ray in 0..4 {
                let way = Angle::turning(scene.tick, 120) + Angle(90 * ray);
                canvas.pie(at, 9, Sector::about(way, 16), GOLD.dark);
            }
            canvas.disc(at, 5, GOLD.base);
            canvas.disc(at.by(-1, -1), 2, GOLD.light);
        }
    }

    fn draw_chasers(&self, scene: &Scene, canvas: &mut Canvas) {
        let mood = |way: Direction| match self.edible.left() {
            0 => Mood::Looking(way),
            left if left < SECOND && left / 12 % 2 == 0 => Mood::Recovering,
            _ => Mood::Scared,
        };
        for bed in self.sleepers.iter() {
            let snore = (scene.frame(4, 20) as i32 + bed.col) % 4;
            figures::draw_sleeper(canvas, board::tile(bed).centre(), snore);
        }
        for (n, &link) in self.train.links.iter().enumerate().rev() {
            let at = self.train.place(link);
            let ahead = (self.train.place(link + Fx::px(4)) - at).point();
            let way = Direction::along(ahead).next().unwrap_or(Direction::Down);
            draw_chaser(
                canvas,
                at.point(),
                Chaser::Follower,
                mood(way),
                (scene.frame(2, 10) + n) % 2,
            );
        }
        for (n, joiner) in (0..).zip(&self.train.joiners) {
            let (bed, berth) = (
                board::middle(joiner.bed),
                self.train.place(self.train.berth() - SPACING * n),
            );
            let flown = (2 * (JOINING - joiner.timer.left()) as i32
                - JOINING as i32 / 2)
                .clamp(0, JOINING as i32);
            let at: Vec2 = bed + (berth - bed) * flown / JOINING as i32;
            draw_chaser(
                &mut canvas.dithered(),
                at.point(),
                Chaser::Follower,
                Mood::Looking(Direction::Down),
                0,
            );
        }
        for (n, roamer) in self.roamers.iter().enumerate() {
            let (at, way) = (roamer.walk.centre(FIRST), roamer.walk.ways[0]);
            let ramp = [RED, ORANGE][n % 2];
            match roamer.away.left() {
                0 => {
                    draw_chaser(
                        canvas,
                        at,
                        Chaser::Roamer(n),
                        mood(way),
                        scene.frame(2, 12),
                    );
                }
                left @ ..=APPEARING => {
                    draw_chaser(
                        &mut canvas.dithered(),
                        at,
                        Chaser::Roamer(n),
                        Mood::Looking(way),
                        0,
                    );
                    canvas.arc(
                        at,
                        11,
                        2,
                        hud::dial(left, APPEARING),
                        ramp.light,
                    );
                }
                _ => {}
            }
        }
    }

    fn draw_hud(&self, canvas: &mut Canvas) {
        let neon = self.neon();
        hud::readout(canvas, "SCORE", self.score, Point::new(10, 4), neon);
        for life in 0..self.lives as i32 {
            draw_eater(
                canvas,
                Point::new(86 + 12 * life, 8),
                RADIUS - 1,
                Direction::Right,
                40,
                GREEN,
            );
        }
        let clock = if self.elapsed() >= self.params.rush { RED } else { neon };
        hud::readout(
            canvas,
            "TIME",
            Time(self.clock.left()).seconds(),
            Point::new(246, 4),
            clock,
        );
        for x in [2, SCREEN.w - 6] {
            let tube = Rect::new(x, BOARD.y + 2, 4, BOARD.h - 4);
            let height = tube.h * (self.speed() - Fx::px(1)).0
                / (self.params.top_speed - Fx::px(1)).0;
            canvas.rect(tube, NIGHT.base);
            canvas
                .rect(tube.part(0, tube.h - height, tube.w, height), neon.dark);
        }
    }

    /// A socket for each place in the train, and the multiplier that it earns.
    fn draw_footer(&self, scene: &Scene, canvas: &mut Canvas) {
        let (length, step) =
            (self.train.length() as i32, self.params.links_a_step as i32);
        let lit = if self.chain() > 1 { GOLD } else { GREY };
        canvas.text("CHAIN", FOOTER.corner().by(10, 4), Pen::new(lit.base));
        hud::title(
            canvas,
            &format!("x{}", self.chain()),
            FOOTER.corner().by(54, 0),
            2,
            lit,
        );
        for n in 0..self.params.longest_train as i32 {
            let steps = (n / step).min(self.params.longest_chain as i32 - 1);
            let at = FOOTER.corner().by(74 + 6 * n + 2 * steps, 8);
            match n < length {
                true => canvas.disc(at, 2, PINK.base),
                false => canvas.ring(at, 2, 1, NIGHT.light),
            }
        }
        let worth: u32 =
            (1..=length as u32).map(|n| self.worth_of_gulp(n)).sum();
        let (advice, ink) = match (length, self.gold) {
            // In its last second, the gold may not last until they are met.
            _ if self.edible.left() > SECOND
                && !self.train.links.is_empty() =>
            {
                ("Turn and eat them!".into(), GOLD.light)
            }
            _ if self.edible.running() => {
                ("The gold wears off".into(), RED.light)
            }
            _ if scene.within(&CAUGHT, 3 * SECOND as i32).is_some() => {
                ("Only gold tames them".into(), RED.light)
            }
            (_, None) if scene.within(&RUSH, 3 * SECOND as i32).is_some() => {
                ("Twice the sleepers".into(), PINK.light)
            }
            (0, _) => ("Pass by the sleepers".into(), PINK.light),
            (1..=2, _) => ("Run on: they bite!".into(), RED.light),
            (_, None) if self.fruit.is_empty() => {
                ("Finish a trail".into(), GREY.light)
            }
            (_, None) => ("Fruit brings gold".into(), GREEN.light),
            (_, Some(_)) => (format!("Gold pays {worth}"), GOLD.base),
        };
        canvas.text(&advice, FOOTER.corner().by(312, 4), Pen::new(ink).right());
    }
}

/// How far the board is jolted.
fn jolt(scene: &Scene) -> Point {
    effects::shake(scene, &[(&CAUGHT, 3)])
}

fn draw_effect(canvas: &mut Canvas, event: &Event, age: i32) {
    let (at, points) = (event.at, || event.value.to_string());
    if event.is(&FRUIT) {
        effects::ripple(canvas, at, 26, age, GREEN);
    } else if event.is(&GULP) {
        PUFF.draw(canvas, event, age, BLUE);
    } else if event.is(&HEAL) {
        effects::popup(canvas, "LIFE BACK", at.by(0, 30), age, GREEN.light);
    } else if event.is(&RIPE) && age < 24 {
        canvas.ring(at, 58 - 2 * age, 1, GREEN.light);
    } else if event.is(&BOOST) {
        effects::ripple(canvas, at, 60, age, GOLD);
    } else if event.is(&WAKE) && age < 20 {
        hud::edged(canvas, "!", at.by(0, -15), Pen::new(WHITE).centred());
    } else if event.is(&SCATTER) {
        PUFF.draw(canvas, event, age, PINK);
    } else if event.is(&CHAIN_UP) {
        let above = Point::new(at.x, at.y - 24);
        effects::chain_grows(canvas, above, event.value, age);
    } else if event.is(&CHAIN_LOST) {
        effects::chain_breaks(canvas, at.by(0, 22), event.value, age);
    } else if event.is(&CAUGHT) {
        effects::ripple(canvas, at, 30, age, RED);
    } else if event.is(&HURRY) && age < 40 {
        canvas.dithered().text(
            &points(),
            at.by(0, -21),
            Pen::new(WHITE).centred().sized(6),
        );
    }
}
