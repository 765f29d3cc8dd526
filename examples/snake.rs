// Snake. docs/make-a-game.md builds it step by step.

use std::collections::VecDeque;

use encore::make::art::palette::{BLACK, GOLD, GREEN, NIGHT, RED, TEAL, WHITE};
use encore::make::art::{effects, hud};
use encore::make::geometry::{Cell, Direction, Point, Rect};
use encore::make::modes::{Controls, Edition, Medals, Mode};
use encore::make::sound::{noise, square};
use encore::make::{Canvas, EventKind, Events, Game, GameInfo, Outcome};
use encore::make::{Pad, Rng, Scene, Seed, Status, Timer};

const COLS: i32 = 25;
const ROWS: i32 = 17;
/// The top left cell's rectangle. `cell.on(CORNER)` gives any other's.
const CORNER: Rect = Rect::new(10, 24, 12, 12);
const FIELD: Rect = CORNER.part(0, 0, 12 * COLS, 12 * ROWS);

static EAT: EventKind = EventKind::new("eat", &[square(72, 3), square(79, 6)]);
static CRASH: EventKind = EventKind::new("crash", &[noise(70, 30).to(40)]);

#[derive(Clone, serde::Serialize)]
struct Snake {
    /// The head comes first.
    body: VecDeque<Cell>,
    heading: Direction,
    /// Turns that were pressed and are still to be made, so that none is lost.
    turns: VecDeque<Direction>,
    next_step: Timer,
    apple: Cell,
    rng: Rng,
    status: Status,
}

impl Game for Snake {
    fn start(seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            body: [5, 4, 3].map(|col| Cell::new(col, 8)).into(),
            heading: Direction::Right,
            turns: VecDeque::new(),
            next_step: Timer::of(8),
            apple: Cell::new(rng.within(10..=20), rng.within(3..=13)),
            rng,
            status: Status { score: 0, level: 1, outcome: Outcome::Playing },
        }
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        for way in pad.pressed.ways() {
            let last = *self.turns.back().unwrap_or(&self.heading);
            if way != last && way != last.opposite() && self.turns.len() < 2 {
                self.turns.push_back(way);
            }
        }
        if self.next_step.tick() {
            self.heading = self.turns.pop_front().unwrap_or(self.heading);
            self.step(events);
            self.next_step = Timer::of(9 - self.status.level.min(5));
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        canvas.clear(NIGHT.deep);
        hud::card(canvas, FIELD.inset(-3), TEAL);
        for cell in Cell::grid(COLS, ROWS) {
            let is_dark = (cell.col + cell.row) % 2 == 0;
            let shade = if is_dark { NIGHT.dark } else { NIGHT.base };
            canvas.rect(cell.on(CORNER), shade);
        }
        let apple = self.apple.on(CORNER).centre();
        canvas.disc(apple, 4 + scene.frame(2, 20) as i32, RED.base);
        canvas.disc(apple.by(-2, -2), 1, RED.light);
        canvas.rect(Rect::around(apple.by(2, -6), 4, 2), GREEN.base);
        self.draw_snake(canvas);
        for (event, age) in scene.all(&EAT) {
            effects::ripple(canvas, event.at, 18, age, GOLD);
            effects::popup(canvas, "+10", event.at, age, GOLD.light);
        }
        let Status { score, level, .. } = self.status;
        hud::readout(canvas, "SCORE", score, Point::new(10, 12), GOLD);
        hud::readout(canvas, "SPEED", level.min(5), Point::new(268, 12), TEAL);
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Snake {
    /// Moves one cell on, and eats or crashes.
    fn step(&mut self, events: &mut Events) {
        let head = self.body[0].next(self.heading);
        let at = head.on(CORNER).centre();
        // The end of the tail moves out of the way in time.
        let is_bitten = self.body.iter().rev().skip(1).any(|&it| it == head);
        if is_bitten || !FIELD.contains(at) {
            events.emit(&CRASH, at);
            self.status.outcome = Outcome::Lost;
            return;
        }
        self.body.push_front(head);
        if head != self.apple {
            self.body.pop_back();
            return;
        }
        events.emit(&EAT, at);
        self.status.score += 10;
        self.status.level = 1 + self.status.score / 80;
        let free = Cell::grid(COLS, ROWS).filter(|it| !self.body.contains(it));
        match self.rng.pick(free) {
            Some(cell) => self.apple = cell,
            None => self.status.outcome = Outcome::Won,
        }
    }

    fn draw_snake(&self, canvas: &mut Canvas) {
        for (n, cell) in self.body.iter().enumerate() {
            let ramp = if n % 4 == 3 { GOLD } else { GREEN };
            hud::bevel(canvas, cell.on(CORNER), ramp);
        }
        let (head, way) = (self.body[0].on(CORNER), self.heading.step());
        for side in [-3, 3] {
            let eye = head.centre().by(way.y * side, way.x * side) + way;
            canvas.rect(Rect::around(eye, 4, 4), WHITE);
            canvas.rect(Rect::around(eye + way, 2, 2), BLACK);
        }
    }
}

const RULES: Edition = Edition {
    controls: &Controls::ARROWS,
    medals: Medals::Scores([100, 200, 400]),
    ..Edition::of::<Snake>()
};
const CLASSIC: Mode = Mode {
    blurb: "Eat the apples. Keep clear of the walls, and of yourself.",
    ..Mode::new("classic", &[RULES])
};
static GAME: GameInfo = GameInfo::new("snake", "Snake", &[CLASSIC]);

fn main() -> std::process::ExitCode {
    encore::make::run(&GAME)
}
