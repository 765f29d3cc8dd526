//! What a game must do, and what it may.

use serde::Serialize;

use super::{Gauge, Mood, Object, Role, Scene, Status};
use crate::engine::raster::{Canvas, Color, Frame};
use crate::engine::sim::{Events, Pad, Point, Rect, Seed, State};

/// A game: all of its state, and its rules.
///
/// Write the first four methods, and put `#[derive(Clone, Serialize)]` on the
/// type. Clones are how a run is wound back, and serde is how each tick gets its
/// fingerprint. The other methods are optional.
///
/// There is one rule. What `start` and `tick` do must follow from their
/// arguments and the state alone: no clock, no `static` that changes, no other
/// source of chance than an [`Rng`](crate::engine::sim::Rng) in the state, and
/// no loop over a `HashMap`.
pub trait Game: State + Send + Sync + 'static {
    /// The state before the first tick. Take all chance from `seed`.
    fn start(seed: Seed) -> Self
    where
        Self: Sized;

    /// Plays one tick, a sixtieth of a second. It is not called once the game is
    /// won or lost. Tell `events` of whatever should be heard, or seen as an effect.
    fn tick(&mut self, pad: Pad, events: &mut Events);

    /// Paints the screen, which is 320 by 240 pixels and starts black.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);

    /// The score, the level, and whether the game goes on.
    fn status(&self) -> Status;

    /// Whether the mouse plays. If not, it is neither seen nor recorded.
    fn reads_pointer(&self) -> bool {
        false
    }

    /// What the music should make of the state.
    fn mood(&self) -> Mood {
        Mood::default()
    }

    /// Adds to `objects` every thing that matters to a player on this tick. The
    /// viewer draws their outlines, and a program can play by them.
    fn observe(&self, _objects: &mut Vec<Object>) {}

    /// Adds the numbers that a program needs besides those objects. Give the same ones,
    /// in the same order, on every tick.
    fn gauges(&self, _gauges: &mut Vec<Gauge>) {}

    /// Paints the player and all that can harm them. In a race this is called
    /// after the ghosts are painted, so that those hide none of it. Have `draw`
    /// end by calling it, and the two will agree.
    fn draw_actors(&self, _scene: &Scene, _canvas: &mut Canvas) {}

    /// Paints the player alone, to be laid over another run's picture as its
    /// ghost. The canvas makes it see-through.
    ///
    /// By default a ghost is the outlines of the player's own [objects]. If there
    /// are none, it is whatever stands out in this picture and not in the other.
    ///
    /// [objects]: Self::observe
    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas) {
        let outlines = own_outlines(self);
        for &outline in &outlines {
            canvas.outline(outline, Color::hex(0xff_ffff));
        }
        if outlines.is_empty() {
            let mut own = Frame::default();
            self.draw(scene, &mut own.canvas());
            canvas.foreground_of(&own);
        }
    }

    /// The top middle of the player, where a ghost's name goes. By default it is
    /// that of the first of the player's own objects, if there is one.
    fn head(&self) -> Option<Point> {
        own_outlines(self).first().map(|it| Point::new(it.centre().x, it.y))
    }

    /// Replaces all that the screen does not show, such as the generator, with
    /// a guess, so that a bot with a person's skill cannot see the future.
    fn forget(&mut self, _guess: Seed) {}

    /// What `trace` and `drive` print as the `state`. By default it is all of it.
    fn view(&self) -> impl Serialize
    where
        Self: Sized,
    {
        self.facts_as_json()
    }
}

/// The places of the player's own objects.
fn own_outlines(game: &(impl Game + ?Sized)) -> Vec<Rect> {
    let mut objects = Vec::new();
    game.observe(&mut objects);
    let own = objects.iter().filter(|object| object.role == Role::Own);
    own.map(|object| object.shape.bounds()).collect()
}
