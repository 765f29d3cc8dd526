//! A live run and its recording.

use std::path::PathBuf;

use crate::cabinet::{Context, Request};
use crate::replay::{Notes, Source};
use crate::session::{Recorder, ReplaySource, Run};
use crate::sim::Input;
use crate::store::Spool;

const SPOOL: &str = "a spool takes any bytes";

/// A run that is recorded as it is played. It gets a file with its first tick.
pub struct LiveRecording {
    recorder: Recorder<Spool>,
    /// Why the disk is behind, if it is.
    pub trouble: Option<String>,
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
        let recorder = Recorder::new(run, source, notes, Spool::default());
        Self { recorder: recorder.expect(SPOOL), trouble: None }
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// The file that it is saved in, if it is.
    pub fn path(&mut self) -> Option<PathBuf> {
        self.recorder
            .out()
            .path()
            .filter(|_| self.trouble.is_none())
            .map(PathBuf::from)
    }

    /// The replay so far, whether or not the disk has it.
    pub fn source(&mut self) -> ReplaySource {
        ReplaySource::Memory(self.recorder.out().bytes().into())
    }

    /// Records ticks that were played before, without making a file for them
    /// yet.
    pub fn catch_up(&mut self, mut inputs: impl Iterator<Item = Input>) {
        inputs.try_for_each(|input| self.recorder.step(input)).expect(SPOOL);
    }

    /// Plays and records a tick. The one that ends the run ends the file.
    pub fn step(&mut self, input: Input, cx: &mut Context) {
        self.open_file(cx);
        self.recorder.step(input).expect(SPOOL);
        self.note_trouble();
        if self.run().is_over() {
            self.finish(cx);
        }
    }

    /// Ends the recording, and says where it is. A run with no new tick is
    /// worth no file, unless the user named one.
    pub fn finish(&mut self, cx: &mut Context) {
        let wanted = self.recorder.out().is_saving() || cx.record.is_some();
        if self.recorder.is_finished() || !wanted {
            return;
        }
        self.open_file(cx);
        self.recorder.finish().expect(SPOOL);
        self.report(cx);
        if self.trouble.is_some() {
            self.recorder.out().rescue();
            if self.recorder.out().trouble().is_none() {
                self.report(cx);
            }
        }
        cx.index.refresh();
    }

    fn report(&mut self, cx: &mut Context) {
        self.note_trouble();
        let Some(path) = self.recorder.out().path() else { return };
        let path = path.display();
        cx.requests.push(match &self.trouble {
            None => Request::Say(format!("Saved {path}")),
            Some(why) => Request::Warn(format!("{path}: not saved: {why}")),
        });
    }

    fn open_file(&mut self, cx: &mut Context) {
        if !self.recorder.out().is_saving() {
            let start = self.run().start();
            let (stamp, game, mode) = (cx.stamp(), &start.game, &start.mode);
            let name = format!("{stamp}-{game}-{mode}.replay");
            let usual = cx.host.home.runs().join(name);
            self.recorder.out().save_to(cx.record.take(), usual);
        }
    }

    fn note_trouble(&mut self) {
        self.trouble = self.recorder.out().trouble().map(ToString::to_string);
    }
}
