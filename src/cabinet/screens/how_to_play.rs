//! "How to play": moments of an edition's demo, each playing round and round over
//! a few words.

use super::key_hints::hints;
use super::{Context, Next, Screen};
use crate::cabinet::input::Shortcut;
use crate::cabinet::ui::{Description, Picture, Words, widgets};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, NIGHT, TEAL, WHITE};
use crate::engine::game::{Lesson, Motion, Scene};
use crate::engine::raster::{Canvas, Pen};
use crate::engine::replay::TickReader;
use crate::engine::session::{Checking, Playback, Run};
use crate::engine::sim::{Input, Point, Rect, SCREEN};

const TITLE: &str = "How to play";
/// The place of the first picture. The others are to its right.
const FIRST: Rect = Rect::new(5, 44, 98, 92);
const SPACING: i32 = 106;
/// The ticks that a scene shows before its event, and in all.
const BEFORE: u32 = 50;
const LENGTH: u32 = 100;
/// It stands still for so long before it starts again.
const REST: u32 = 40;

/// A lesson's part of the demo.
struct Excerpt {
    words: &'static str,
    /// The part of the screen that is shown.
    view: Rect,
    first: Run,
    inputs: Vec<Input>,
    now: Run,
}

impl Excerpt {
    /// That of a lesson in the demo of `run`'s edition, if it has the event.
    fn of(lesson: &Lesson, run: &Run) -> Option<Self> {
        let reader = TickReader::read(run.games(), run.edition().demo?).ok()?;
        let mut playback =
            Playback::new(run.games(), reader, Checking::Off).ok()?;
        let (mut first, mut inputs, mut events) =
            (playback.run().clone(), Vec::new(), Vec::new());
        while events.len() <= lesson.skipped {
            let run = playback.advance()?;
            inputs.push(run.input());
            events.extend(
                run.events()
                    .fresh()
                    .iter()
                    .filter(|it| it.is(lesson.event))
                    .copied(),
            );
        }
        let event = events[lesson.skipped];
        for input in inputs.drain(..event.tick.saturating_sub(BEFORE) as usize)
        {
            first.step(input);
        }
        while inputs.len() < LENGTH as usize
            && let Some(run) = playback.advance().filter(|run| !run.is_over())
        {
            inputs.push(run.input());
        }
        let around = Rect::around(event.at, FIRST.w, FIRST.h);
        let view = Rect {
            x: around.x.clamp(0, SCREEN.w - FIRST.w),
            y: around.y.clamp(0, SCREEN.h - FIRST.h),
            ..around
        };
        Some(Self {
            words: lesson.words,
            view,
            now: first.clone(),
            first,
            inputs,
        })
    }

    /// Goes to this tick of its round, which is the next or the first.
    fn go_to(&mut self, tick: u32) {
        if tick == 0 {
            self.now = self.first.clone();
        }
        if let Some(&input) = self.inputs.get(tick as usize) {
            self.now.step(input);
        }
    }

    fn draw(&self, place: Rect, cx: &Context, canvas: &mut Canvas) {
        hud::bevel(canvas, place.inset(-2), NIGHT);
        let caps = &cx.caps().for_panels();
        let scene = Scene { caps, ..self.now.scene(Motion::Calm) };
        let offset = place.corner() - self.view.corner();
        self.now.draw_in(&scene, &mut canvas.clipped(place).shifted(offset));
        for (n, line) in (0..).zip(widgets::wrap(self.words, place.w - 4)) {
            let at = Point::new(place.centre().x, place.bottom() + 7 + 10 * n);
            canvas.text(&line, at, Pen::new(WHITE).centred());
        }
    }
}

/// The screen.
pub struct HowToPlay {
    /// Any run of the edition.
    run: Run,
    excerpts: Vec<Excerpt>,
    ticks: u32,
}

impl HowToPlay {
    /// For the edition of a run.
    pub fn of(run: Run) -> Self {
        let lessons = run.edition().lessons.iter();
        let excerpts =
            lessons.filter_map(|lesson| Excerpt::of(lesson, &run)).collect();
        Self { run, excerpts, ticks: 0 }
    }

    fn heading(&self) -> String {
        let mode_ref = self.run.mode_ref();
        format!("{} {}", mode_ref.game.title, mode_ref.mode.id)
    }
}

impl Screen for HowToPlay {
    type Deed = ();

    fn describe(&self, _: &Context) -> Description<()> {
        let mut screen = Description::page(TITLE);
        screen.manner.picture = Picture::Whole;
        screen
            .offer("Back", ())
            .key(Shortcut::ESCAPE)
            .key(Shortcut::Confirm)
            .legend("back");
        screen
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Back
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        self.excerpts.iter_mut().for_each(|it| it.go_to(self.ticks));
        self.ticks = (self.ticks + 1) % (LENGTH + REST);
        Next::Stay
    }

    fn is_still(&self) -> bool {
        false
    }

    fn words(&self, _: &Context) -> Words {
        let lines = self.excerpts.iter().map(|it| it.words.into()).collect();
        Words { heading: self.heading(), lines, ..Words::default() }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        widgets::page(canvas, TITLE);
        widgets::line(canvas, &self.heading(), 31, TEAL.light);
        if self.excerpts.is_empty() {
            let caps = cx.caps().for_panels();
            widgets::preview(canvas, &self.run, Point::new(80, 50), &caps);
            widgets::line(
                canvas,
                self.run.mode_ref().mode.blurb,
                184,
                GOLD.light,
            );
        }
        let left = FIRST.x + SPACING * (3 - self.excerpts.len() as i32) / 2;
        for (n, excerpt) in (0..).zip(&self.excerpts) {
            excerpt.draw(Rect { x: left + SPACING * n, ..FIRST }, cx, canvas);
        }
        let hints = hints(&self.run, cx.caps());
        let own = hints.iter().take(self.run.edition().controls.hints.len());
        widgets::controls(
            canvas,
            206,
            &Vec::from_iter(own.map(|(keys, does)| (&**keys, *does))),
        );
    }
}
