//! A live run and its recording.

use crate::cabinet::{Context, Request, RunId, RunWriter};
use crate::replay::{Notes, Source};
use crate::session::{Recorder, ReplaySource, Run};
use crate::sim::Input;

const IN_MEMORY: &str = "memory takes any bytes";
/// The most new bytes that are saved on one tick. Only a run that was taken
/// over late has more.
const MOST_AT_ONCE: usize = 1 << 20;

/// A run that is recorded as it is played, and stored from its first tick on.
/// Every byte is kept, so storage that fails cannot stop a game, and storage
/// that recovers loses nothing.
pub struct LiveRecording {
    recorder: Recorder<Vec<u8>>,
    writer: Option<Box<dyn RunWriter>>,
    /// How many bytes the writer has been given.
    offered: usize,
    /// Why the storage is behind, if it is.
    trouble: Option<String>,
    /// The whole replay, once it has been ended.
    ended: Option<ReplaySource>,
}

impl LiveRecording {
    /// Starts recording `run`, which is at tick 0.
    pub fn new(
        run: Run,
        source: Source,
        mut notes: Notes,
        cx: &Context,
    ) -> Self {
        let date = (cx.host.now)().strftime("%Y-%m-%dT%H:%M:%SZ");
        let program = concat!("encore ", env!("CARGO_PKG_VERSION"));
        notes.extend([
            ("date".into(), date.to_string()),
            ("program".into(), program.into()),
        ]);
        notes.remove("player");
        let player =
            Some(cx.settings.player.clone()).filter(|it| !it.is_empty());
        notes.extend(player.map(|name| ("player".into(), name)));
        let recorder =
            Recorder::new(run, source, notes, Vec::new()).expect(IN_MEMORY);
        Self { recorder, writer: None, offered: 0, trouble: None, ended: None }
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// What it is stored as, if it is among the runs.
    pub fn id(&self) -> Option<RunId> {
        self.writer.as_ref().filter(|_| self.trouble.is_none())?.id()
    }

    /// Why the storage is behind, if it is.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Records a tick that was played before. It is not stored yet.
    pub fn catch_up(&mut self, input: Input) {
        self.recorder.step(input).expect(IN_MEMORY);
    }

    /// Plays and records a tick. The one that ends the run ends the replay.
    pub fn step(&mut self, input: Input, cx: &mut Context) {
        self.catch_up(input);
        self.save(MOST_AT_ONCE, cx);
        if self.run().is_over() {
            self.finish(cx);
        }
    }

    /// Ends the replay, once, and gives it whether or not it could be stored. A
    /// run with no new tick is not worth storing, unless the user asked for it.
    pub fn finish(&mut self, cx: &mut Context) -> ReplaySource {
        if let Some(ended) = &self.ended {
            return ended.clone();
        }
        self.recorder.finish().expect(IN_MEMORY);
        if self.writer.is_some() || cx.record.is_some() {
            self.save(usize::MAX, cx);
            self.report(cx);
            let chosen =
                self.writer.as_ref().is_some_and(|it| it.id().is_none());
            if self.trouble.is_some() && chosen {
                (self.writer, self.offered) = (None, 0);
                self.save(usize::MAX, cx);
                self.report(cx);
            }
            cx.index.refresh();
        }
        let bytes = std::mem::take(self.recorder.out());
        self.ended.insert(ReplaySource::memory(bytes)).clone()
    }

    /// Gives the writer at most so many more bytes.
    fn save(&mut self, most: usize, cx: &mut Context) {
        let start = self.recorder.run().start();
        let writer = self.writer.get_or_insert_with(|| {
            let name = format!("{}-{}-{}", cx.stamp(), start.game, start.mode);
            cx.record.take().unwrap_or_else(|| cx.host.storage.new_run(&name))
        });
        let bytes = self.recorder.out();
        if self.offered < bytes.len() {
            self.offered = bytes.len().min(self.offered.saturating_add(most));
            let saved = writer.save(&bytes[..self.offered]);
            self.trouble = saved.err().map(|error| error.to_string());
        }
    }

    fn report(&self, cx: &mut Context) {
        cx.requests.extend(self.writer.iter().map(
            |place| match &self.trouble {
                None => Request::Say(format!("Saved {place}")),
                Some(why) => {
                    Request::Warn(format!("{place}: not saved: {why}"))
                }
            },
        ));
    }
}
