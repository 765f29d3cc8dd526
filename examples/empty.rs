// A game that does nothing, to copy from. docs/make-a-game.md fills it in.

use encore::make::{
    Canvas, Color, Events, Game, GameInfo, Outcome, Pad, Scene, Seed, Status,
};

/// All that your game remembers goes in here.
#[derive(Clone, serde::Serialize)]
struct Empty {}

impl Game for Empty {
    /// Makes the first state. For chance, keep an `Rng::new(seed)` in it.
    fn start(_seed: Seed) -> Self {
        Self {}
    }

    /// Plays a sixtieth of a second. The pad has the player's buttons.
    fn tick(&mut self, _pad: Pad, _events: &mut Events) {}

    /// Paints the screen, which is 320 by 240 pixels.
    fn draw(&self, _scene: &Scene, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x18182a));
    }

    /// Says how the game stands.
    fn status(&self) -> Status {
        Status { score: 0, level: 1, outcome: Outcome::Playing }
    }
}

static GAME: GameInfo = GameInfo::of::<Empty>("empty", "Empty");

fn main() -> std::process::ExitCode {
    encore::make::run(&GAME)
}
