use encore::make::art::palette::{GREEN, NIGHT};
use encore::make::geometry::{Cell, Direction, Rect};
use encore::make::{Canvas, Events, Game, GameInfo, Outcome};
use encore::make::{Pad, Scene, Seed, Status};

/// The top left cell's rectangle. `cell.on(CORNER)` gives any other's.
const CORNER: Rect = Rect::new(10, 24, 12, 12);
const FIELD: Rect = CORNER.part(0, 0, 12 * 25, 12 * 17);

#[derive(Clone, serde::Serialize)]
struct Snake {
    head: Cell,
    heading: Direction,
}

impl Game for Snake {
    fn start(_seed: Seed) -> Self {
        Self { head: Cell::new(5, 8), heading: Direction::Right }
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if let Some(way) = pad.pressed.direction() {
            self.heading = way;
        }
        if events.tick().is_multiple_of(8) {
            self.head = self.head.next(self.heading);
        }
    }

    fn draw(&self, _scene: &Scene, canvas: &mut Canvas) {
        canvas.rect(FIELD, NIGHT.base);
        canvas.rect(self.head.on(CORNER), GREEN.base);
    }

    fn status(&self) -> Status {
        let is_inside = FIELD.contains(self.head.on(CORNER).centre());
        let outcome = if is_inside { Outcome::Playing } else { Outcome::Lost };
        Status { score: 0, level: 1, outcome }
    }
}

static GAME: GameInfo = GameInfo::of::<Snake>("snake", "Snake");

fn main() -> std::process::ExitCode {
    encore::make::run(&GAME)
}
