//! One saved run, and what can be done with it.

use std::sync::Arc;

use super::{Play, Rival, Viewer};
use crate::cabinet::cursor::Cursor;
use crate::cabinet::screen::{Next, Screen};
use crate::cabinet::{Context, Entry, KeyPress, widgets};
use crate::kit::hud;
use crate::kit::palette::{GREEN, GREY, RED, TEAL};
use crate::raster::Canvas;
use crate::session::{Checking, Ghost, ReplaySource, Run, Stop};
use crate::sim::{Point, Rect, Time};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Watch,
    Race,
    Resume,
    AskToDelete,
    Keep,
    Delete,
}

impl Action {
    fn label(self) -> &'static str {
        match self {
            Self::Watch => "Watch",
            Self::Race => "Race it",
            Self::Resume => "Resume",
            Self::AskToDelete => "Delete...",
            Self::Keep => "No, keep it",
            Self::Delete => "Yes, delete",
        }
    }
}

/// A run's last picture and its facts.
pub struct RunDetails {
    entry: Arc<Entry>,
    /// Its last good tick and how it ends, or why it cannot be played.
    played: Result<(Run, Stop), String>,
    asking: bool,
    cursor: Cursor,
}

impl RunDetails {
    /// Plays the run through, to show what it really is.
    pub fn new(entry: Arc<Entry>, cx: &Context) -> Self {
        let playback = ReplaySource::File(entry.path.clone())
            .play(cx.host.games, Checking::On);
        let played =
            playback.map_err(|fault| fault.to_string()).map(|mut playback| {
                let stop = playback.finish();
                (playback.run().clone(), stop)
            });
        let cursor = Cursor::row(|n| Rect::new(9 + 76 * n as i32, 200, 74, 15));
        Self { entry, played, asking: false, cursor }
    }

    fn actions(&self) -> &'static [Action] {
        use Action::*;
        match &self.played {
            _ if self.asking => &[Keep, Delete],
            Err(_) => &[AskToDelete],
            Ok((run, _)) if run.is_over() => &[Watch, Race, AskToDelete],
            Ok(_) => &[Watch, Race, Resume, AskToDelete],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Next> {
        let source = ReplaySource::File(self.entry.path.clone());
        let screen: Box<dyn Screen> = match action {
            Action::Watch => Box::new(Viewer::new(cx.timeline(source)?, None)),
            Action::Race => {
                let timeline = cx.timeline(source)?;
                let run = timeline.now().clone();
                let rival =
                    Rival::Chosen(Ghost::of(&run, timeline).ok()?.into());
                Box::new(Play::new(run, rival, cx))
            }
            Action::Resume => {
                let mut timeline = cx.timeline(source)?;
                timeline.seek(u32::MAX);
                Box::new(Play::taking_over(&timeline, None, cx))
            }
            Action::AskToDelete | Action::Keep => {
                (self.asking, self.cursor.at) = (!self.asking, 0);
                return None;
            }
            Action::Delete => {
                if let Err(error) = std::fs::remove_file(&self.entry.path) {
                    cx.toast(format!("Not deleted: {error}"));
                }
                cx.index.refresh();
                return Some(Next::Back);
            }
        };
        Some(Next::Swap(screen))
    }

    fn draw_facts(&self, run: &Run, canvas: &mut Canvas) {
        let (result, entry) = (run.summary(), &self.entry);
        let source = entry.origin.as_ref().map_or("", |it| it.1.name());
        let cheated = if result.cheated { ", cheated" } else { "" };
        let facts = [
            ("Mode", run.mode_ref().mode.id.into()),
            ("Player", entry.player.clone()),
            ("Date", entry.date.strftime("%Y-%m-%d").to_string()),
            ("Seed", run.start().seed.to_string()),
            ("Score", result.score.to_string()),
            ("Level", result.level.to_string()),
            ("Time", Time(result.ticks).to_string()),
            ("End", format!("{}{cheated}", result.ending())),
            ("Source", source.into()),
        ];
        for (n, (name, value)) in
            (0..).zip(facts.iter().filter(|it| !it.1.is_empty()))
        {
            let at = Point::new(184, 39 + 13 * n);
            hud::readout(canvas, name, &hud::fit(value, 96), at, TEAL);
        }
    }
}

impl Screen for RunDetails {
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next {
        match self.cursor.steer(press, self.actions().len(), cx) {
            Some(n) => self.act(self.actions()[n], cx).unwrap_or(Next::Stay),
            None if press.escapes() => Next::Back,
            None => Next::Stay,
        }
    }

    fn mouse(&mut self, cx: &mut Context) {
        self.cursor.hover(0..self.actions().len(), cx);
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let title = self
            .played
            .as_ref()
            .map_or("Unknown run", |it| it.0.mode_ref().game.title);
        let keys = [("← →", "choose"), ("Enter", "do it"), ("Esc", "back")];
        widgets::page(canvas, &title.to_uppercase(), &keys);
        if let Ok((run, _)) = &self.played {
            widgets::preview(canvas, run, Point::new(12, 36));
            self.draw_facts(run, canvas);
        }
        let name = self
            .entry
            .path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        widgets::line(canvas, &hud::fit(&name, 300), 163, GREY.dark);
        let (words, tone) = match &self.played {
            _ if self.asking => ("Delete this run for good?".into(), RED),
            Ok((_, Stop::Finished)) => {
                ("Verified: every tick and the result match".into(), GREEN)
            }
            Ok((_, stop)) => (stop.to_string(), RED),
            Err(why) => (why.clone(), RED),
        };
        for (n, line) in (0..2).zip(widgets::wrap(&words, 300)) {
            widgets::line(canvas, &line, 176 + 10 * n, tone.light);
        }
        self.cursor.labels(canvas, self.actions().iter().map(|it| it.label()));
    }
}
