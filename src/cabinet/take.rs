//! A live run and its recording.

use super::{Desk, Request};
use crate::replay::{Notes, Source};
use crate::session::{Recorder, Run};
use crate::sim::Input;
use crate::store::Spool;

const SPOOL: &str = "a spool takes any bytes";

/// A run that is recorded as it is played. It gets a file with its first tick.
pub struct Take {
    recorder: Recorder<Spool>,
    /// Why the disk is behind, if it is.
    pub trouble: Option<String>,
}

impl Take {
    /// Starts recording `run`, which is at tick 0.
    pub fn new(run: Run, source: Source, desk: &Desk) -> Self {
        let date = (desk.world.now)().strftime("%Y-%m-%dT%H:%M:%SZ");
        let program = concat!("encore ", env!("CARGO_PKG_VERSION"));
        let notes = Notes::from([
            ("date".into(), date.to_string()),
            ("program".into(), program.into()),
        ]);
        let recorder = Recorder::new(run, source, notes, Spool::default());
        Self { recorder: recorder.expect(SPOOL), trouble: None }
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// Plays and records a tick. The one that ends the run ends the file.
    pub fn step(&mut self, input: Input, desk: &mut Desk) {
        self.open_file(desk);
        self.recorder.step(input).expect(SPOOL);
        self.note_trouble();
        if self.run().is_over() {
            self.finish(desk);
        }
    }

    /// Ends the recording, and says where it is. A run without a tick is
    /// worth no file, unless the user named one and it is the last.
    pub fn finish(&mut self, desk: &mut Desk) {
        let wanted = self.run().tick() > 0 || desk.record.is_some();
        if self.recorder.is_finished() || !wanted {
            return;
        }
        self.open_file(desk);
        self.recorder.finish().expect(SPOOL);
        self.report(desk);
        if self.trouble.is_some() {
            self.recorder.out().rescue();
            if self.recorder.out().trouble().is_none() {
                self.report(desk);
            }
        }
    }

    fn report(&mut self, desk: &mut Desk) {
        self.note_trouble();
        let Some(path) = self.recorder.out().path() else { return };
        let path = path.display();
        desk.requests.push(match &self.trouble {
            None => Request::Say(format!("Saved {path}")),
            Some(why) => Request::Warn(format!("{path}: not saved: {why}")),
        });
    }

    fn open_file(&mut self, desk: &mut Desk) {
        if !self.recorder.out().is_saving() {
            let start = self.run().start();
            let (stamp, game, mode) = (desk.stamp(), &start.game, &start.mode);
            let name = format!("{stamp}-{game}-{mode}.replay");
            let usual = desk.world.home.runs().join(name);
            self.recorder.out().save_to(desk.record.take(), usual);
        }
    }

    fn note_trouble(&mut self) {
        self.trouble = self.recorder.out().trouble().map(ToString::to_string);
    }
}
