//! Games that are one function, for tests of what any game gets.

use encore::make::modes::Registry;
use encore::make::{
    Canvas, Events, Game, GameInfo, Outcome, Pad, Scene, Seed, Status,
};
use serde::Serialize;

/// A game that starts from its default, and needs only a `tick`.
pub trait Toy: Clone + Default + Serialize + Send + Sync + 'static {
    fn tick(&mut self, pad: Pad, events: &mut Events);

    fn draw(&self, _: &Scene, _: &mut Canvas) {}

    fn status(&self) -> Status {
        scoring(0)
    }

    /// The program `toy`, which has only this game.
    fn games() -> Registry {
        let game: &GameInfo =
            Box::leak(GameInfo::of::<Played<Self>>("toy", "Toy").into());
        game.into()
    }
}

/// A game that goes on, at this score.
pub fn scoring(score: u32) -> Status {
    Status { score, level: 1, outcome: Outcome::Playing }
}

#[derive(Clone, Serialize)]
pub struct Played<T>(T);

impl<T: Toy> Game for Played<T> {
    fn start(_: Seed) -> Self {
        Self(T::default())
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        self.0.tick(pad, events);
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.0.draw(scene, canvas);
    }

    fn status(&self) -> Status {
        self.0.status()
    }
}

/// The message of the panic that `act` must end in.
#[track_caller]
pub fn panic_of(act: impl FnOnce()) -> String {
    let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(act));
    *panic.expect_err("it did not panic").downcast().unwrap()
}
