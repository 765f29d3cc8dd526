//! What shows when nobody plays.

use super::{Context, Next, Route, Screen};
use crate::cabinet::input::Shortcut;
use crate::cabinet::screens::demo::Demo;
use crate::cabinet::ui::{Description, widgets};
use crate::engine::art::palette::GOLD;
use crate::engine::game::{ModeRef, Registry};
use crate::engine::raster::Canvas;
use crate::engine::sim::{SCREEN, SECOND};

/// How long each demo is shown.
const TURN: u32 = 20 * SECOND;

/// Every mode's demo in turn, until the player does anything.
pub struct Attract {
    demo: Option<Demo>,
    turn: usize,
}

impl Attract {
    /// The show from its `turn`th demo on. It goes from game to game.
    pub fn at(turn: usize, games: Registry) -> Self {
        let game = games.list[turn % games.list.len()];
        let mode = game.offered()[turn / games.list.len() % game.modes.len()];
        Self { demo: Demo::of(games, ModeRef { game, mode }), turn }
    }
}

impl Screen for Attract {
    type Deed = ();

    fn describe(&self, _: &Context) -> Description<()> {
        let mut screen = Description::new("Demo");
        screen.offer("Back", ()).key(Shortcut::Any).at(SCREEN);
        screen.offer("Back", ()).on_mouse_move();
        screen
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Back
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        let Some(demo) = self.demo.as_mut() else {
            return Next::Back;
        };
        demo.tick();
        if matches!(demo, Demo::Halted(_)) {
            return Next::Back;
        }
        if demo.run().is_over() || demo.run().tick() >= TURN {
            return Next::Swap(Route::Attract(self.turn + 1));
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        false
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(run) = self.demo.as_ref().map(Demo::run) else { return };
        cx.draw(run, None, canvas);
        let ModeRef { game, mode } = run.mode_ref();
        let words = match run.tick() / (2 * SECOND) % 2 {
            turn if turn == 0 || cx.hands.is_touch() => {
                format!("{}, {}: a bot's run", game.title, mode.id)
            }
            _ => "Press any key".into(),
        };
        widgets::strip(canvas, 229, 12);
        widgets::line(canvas, &words, 231, GOLD.light);
    }
}
