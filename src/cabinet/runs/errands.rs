//! Long work that the player has asked for, and that goes on whichever screen
//! is showing.

use std::rc::Rc;

use super::backup::back_up;
use super::duel::who_leads;
use super::intake::{signed, take_in};
use super::rows::rows;
use super::{Entry, Errand, Library, Occasion, Table};
use crate::engine::game::Registry;
use crate::engine::session::job::Job;
use crate::engine::session::message::Message;
use crate::engine::session::{Checking, Names, ReplaySource, Signature, prove};

impl Library {
    /// Keeps the runs of some files. The one that is `opened` is compared with
    /// the runs under the player's `names`.
    pub fn receive(
        &mut self,
        files: Vec<ReplaySource>,
        opened: Option<ReplaySource>,
        names: Names,
    ) {
        let (host, reading) = (self.host.clone(), self.index.read_now());
        self.errands.push(Job::new(async move {
            let (games, stored) = (host.games, reading.await);
            let intake = take_in(host, &stored, files).await;
            let occasion = match opened {
                Some(run) => compare(games, run, stored, names)
                    .await
                    .map_or(Occasion::OneRun, Occasion::Duel),
                None => Occasion::Many,
            };
            Errand::TookIn(intake, occasion)
        }));
    }

    /// Makes the message for a run, before any other errand is done.
    pub fn compose(&mut self, run: ReplaySource, address: Option<String>) {
        let message = Message::of(self.host.games, run, address);
        self.errands
            .insert(0, Job::new(async { Errand::Composed(message.await) }));
    }

    /// A run that was played here with no name, under the name of its `owner`.
    pub fn signed(
        &self,
        run: &ReplaySource,
        owner: &str,
    ) -> Option<ReplaySource> {
        let mut stored = self.index.runs()?.iter();
        stored.find(|entry| entry.player.is_empty() && entry.source.is(run))?;
        signed(run, &run.bytes().ok()?, owner).map(ReplaySource::memory)
    }

    /// Makes a backup.
    pub fn back_up(&mut self) {
        let backup = back_up(self.host.clone());
        self.errands.push(Job::new(async { Errand::BackedUp(backup.await) }));
    }

    /// Whether any errand is still to be done.
    pub fn has_errands(&self) -> bool {
        !self.errands.is_empty()
    }

    /// Does a slice of the first errand, and gives its result after the last.
    pub fn run_errand(&mut self) -> Option<Errand> {
        let mut slot = self.has_errands().then(|| self.errands.remove(0));
        let result = Job::work(&mut slot);
        self.errands.splice(..0, slot);
        result
    }
}

/// Who leads, if a run ranks and is someone else's.
async fn compare(
    games: Registry,
    run: ReplaySource,
    stored: Rc<[Rc<Entry>]>,
    names: Names,
) -> Option<String> {
    let theirs = prove(run.play(games, Checking::On).ok()?).await.ok()?;
    let table = Table::overall(&theirs.start).on(theirs.start.seed);
    let is_named_as_me = theirs
        .player
        .as_deref()
        .is_some_and(|it| names.own(&Signature::of(it)));
    let mine = rows(games, stored, table.by(names)).await;
    let mut mine = mine.iter().filter_map(|entry| entry.proven());
    let is_mine = is_named_as_me
        || mine
            .clone()
            .any(|it| it.player == theirs.player && it.result == theirs.result);
    (!is_mine).then(|| who_leads(&theirs, mine.next()))
}
