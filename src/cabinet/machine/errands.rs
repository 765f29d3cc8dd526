//! Doing the errands, and telling the player how they went.

use super::Cabinet;
use crate::cabinet::host::Request;
use crate::cabinet::runs::{Errand, Intake, Occasion};
use crate::engine::text::counted;

impl Cabinet {
    /// Does a slice of an errand, and after the last tells how it went.
    pub(super) fn run_errand(&mut self) {
        let feedback = &mut self.cx.feedback;
        match self.cx.library.run_errand() {
            None => {}
            Some(Errand::TookIn(intake, occasion)) => {
                self.tell_of_intake(intake, occasion)
            }
            Some(Errand::Composed(message)) => {
                let message = feedback.unless_failed("Not shared", message);
                feedback.requests.extend(message.map(Request::Share));
            }
            Some(Errand::BackedUp(backup)) => {
                let backup = feedback.unless_failed("No backup", backup);
                feedback.requests.extend(backup.map(Request::SaveBackup));
            }
        }
    }

    fn tell_of_intake(&mut self, intake: Intake, occasion: Occasion) {
        self.cx.reread();
        let troubles =
            Vec::from_iter(intake.failures.iter().chain(&intake.warnings));
        let news = match (occasion, troubles.first()) {
            // The viewer tells what is wrong with a run.
            (Occasion::OneRun, _) if !intake.has_unsaved => return,
            (Occasion::Duel(lead), _) if !intake.has_unsaved => lead,
            (_, None) => intake.in_words(),
            (_, Some(first)) => {
                let count = counted(troubles.len() as u32, "problem");
                format!("{} {count}: {first}", intake.in_words())
            }
        };
        let feedback = &mut self.cx.feedback;
        feedback
            .requests
            .extend(troubles.into_iter().cloned().map(Request::Warn));

        feedback.tell(news);
    }
}
