use encore::make::art::Pen;
use encore::make::art::palette::{GREEN, NIGHT, RED, WHITE};
use encore::make::geometry::{Cell, Direction, Point, Rect};
use encore::make::{Canvas, Events, Game, GameInfo, Outcome};
use encore::make::{Pad, Rng, Scene, Seed, Status};

/// The top left cell's rectangle. `cell.on(CORNER)` gives any other's.
const CORNER: Rect = Rect::new(10, 24, 12, 12);
const FIELD: Rect = CORNER.part(0, 0, 12 * 25, 12 * 17);

#[derive(Clone, serde::Serialize)]
struct Snake {
    /// The head comes first.
    body: Vec<Cell>,
    heading: Direction,
    apple: Cell,
    rng: Rng,
    score: u32,
}

impl Game for Snake {
    fn start(seed: Seed) -> Self {
        Self {
            body: vec![Cell::new(5, 8)],
            heading: Direction::Right,
            apple: Cell::new(12, 8),
            rng: Rng::new(seed),
            score: 0,
        }
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if let Some(way) = pad.pressed.direction() {
            self.heading = way;
        }
        if events.tick().is_multiple_of(8) {
            self.body.insert(0, self.body[0].next(self.heading));
            if self.body[0] == self.apple {
                self.score += 10;
                self.apple.col = self.rng.within(0..=24);
                self.apple.row = self.rng.within(0..=16);
            } else {
                self.body.pop();
            }
        }
    }

    fn draw(&self, _scene: &Scene, canvas: &mut Canvas) {
        canvas.rect(FIELD, NIGHT.base);
        canvas.disc(self.apple.on(CORNER).centre(), 5, RED.base);
        for cell in &self.body {
            canvas.rect(cell.on(CORNER).inset(1), GREEN.base);
        }
        let score = format!("Score {}", self.score);
        canvas.text(&score, Point::new(10, 14), Pen::new(WHITE));
    }

    fn status(&self) -> Status {
        let head = self.body[0];
        let is_alive = FIELD.contains(head.on(CORNER).centre())
            && !self.body[1..].contains(&head);
        let outcome = if is_alive { Outcome::Playing } else { Outcome::Lost };
        Status { score: self.score, level: 1, outcome }
    }
}

static GAME: GameInfo = GameInfo::of::<Snake>("snake", "Snake");

fn main() -> std::process::ExitCode {
    encore::make::run(&GAME)
}
