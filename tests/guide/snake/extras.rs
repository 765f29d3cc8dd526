//! What the guide adds to the finished Snake.

use encore::make::art::Sprite;
use encore::make::bots::{Bot, DynBot, Input, Skill};
use encore::make::sound::notes::{__, A2, A4, C5, D5, E5, G2, G4, OO};
use encore::make::sound::{Bar, Drum, Tone, Tune, Wave};

use super::{
    Cell, Direction, Edition, Game, GameInfo, Mode, RED, RULES, Snake, WHITE,
};

mod rules_1 {
    pub(super) use super::Snake;
}

const HEART: Sprite = Sprite::new(
    &[('r', RED.base), ('w', WHITE)],
    &[".r.r.", "rwrrr", ".rrr.", "..r.."],
);

/// Takes the free cell that is nearest to the apple.
struct Greedy;

impl Bot for Greedy {
    type Game = Snake;

    fn new(_skill: Option<Skill>) -> Self {
        Self
    }

    fn play(&mut self, snake: &Snake) -> Input {
        let next = |way| snake.body[0].next(way);
        let cost = |&way: &Direction| {
            (snake.body.contains(&next(way)), next(way).steps_to(snake.apple))
        };
        let best = Direction::ALL.into_iter().min_by_key(cost);
        match best.filter(|_| snake.turns.is_empty()) {
            Some(way) => Input::steering(way.step()),
            None => Input::IDLE,
        }
    }
}

static TUNE: Tune = Tune {
    eighth: 12,
    voice: Wave::Square,
    bass: [Tone::Root; 8],
    drums: [Drum::Kick; 8],
    bars: &[
        Bar(A2, [A4, __, C5, __, E5, D5, C5, OO]),
        Bar(G2, [G4, __, D5, __, C5, __, G4, OO]),
    ],
};

const CLASSIC: Mode =
    Mode { bot: Some(DynBot::of::<Greedy>), ..Mode::new("classic", &[RULES]) };
const LONG_RULES: Edition = Edition {
    start: |seed| {
        let mut snake = Snake::start(seed);
        snake.body.extend((9..17).map(|row| Cell::new(3, row)));
        Box::new(snake)
    },
    ..RULES
};
const LONG: Mode = Mode::new("long", &[LONG_RULES]);
static GAME: GameInfo = GameInfo {
    tune: Some(&TUNE),
    ..GameInfo::new("snake", "Snake", &[CLASSIC, LONG])
};

pub fn game() -> &'static GameInfo {
    &GAME
}

pub fn with_two_editions() -> &'static GameInfo {
    const FIRST_RULES: Edition =
        Edition { start: Edition::of::<rules_1::Snake>().start, ..RULES };
    const CLASSIC: Mode = Mode::new("classic", &[FIRST_RULES, RULES]);
    static GAME: GameInfo = GameInfo::new("snake", "Snake", &[CLASSIC]);
    &GAME
}
