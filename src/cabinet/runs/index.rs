//! The shelf, read on a thread of its own, so that no screen waits for it.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::shelf::Shelf;
use super::{Entry, Table};
use crate::game::Registry;

/// A list to make: one table, or with `None` all runs, freshly read.
type Question = Option<Table>;
type List = Vec<Arc<Entry>>;

/// The latest answers about the runs folder.
pub struct RunIndex {
    /// The thread's work, until it has been started.
    reader: Option<Box<dyn FnOnce() + Send>>,
    questions: Sender<Question>,
    answers: Receiver<(Question, List)>,
    lists: HashMap<Question, List>,
    /// The tables that have been asked for since the folder was last read.
    asked: HashSet<Table>,
    unanswered: usize,
}

impl RunIndex {
    /// A library of `folder`. Reading begins with the first look for answers,
    /// so that it does not compete with the opening of the window.
    pub fn open(games: Registry, folder: PathBuf) -> Self {
        let ((questions, inbox), (outbox, answers)) =
            (channel::<Question>(), channel());
        let reader = move || {
            let mut shelf = Shelf::new(games, folder);
            let _ = inbox.into_iter().try_for_each(|question| {
                let list = match &question {
                    None => shelf.scan(),
                    Some(table) => shelf.rank(table),
                };
                outbox.send((question, list))
            });
        };
        let reader = Some(Box::new(reader) as _);
        let (lists, asked) = Default::default();
        let mut library =
            Self { reader, questions, answers, lists, asked, unanswered: 0 };
        library.refresh();
        library
    }

    /// Reads the folder again. Until that is done, the old lists stand.
    pub fn refresh(&mut self) {
        self.asked.clear();
        self.ask(None);
    }

    /// Has a table made, unless it is up to date.
    pub fn want(&mut self, table: &Table) {
        if self.asked.insert(table.clone()) {
            self.ask(Some(table.clone()));
        }
    }

    /// Takes in the answers that are ready.
    pub fn poll(&mut self) {
        self.reader.take().map(thread::spawn);
        while let Ok(answer) = self.answers.try_recv() {
            self.note(answer);
        }
    }

    /// Waits for all answers.
    pub fn wait(&mut self) {
        self.poll();
        while self.is_busy() {
            match self.answers.recv() {
                Ok(answer) => self.note(answer),
                Err(_) => self.unanswered = 0,
            }
        }
    }

    /// Whether answers are still to come.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// All runs, newest first, once they have been read.
    pub fn runs(&self) -> Option<&[Arc<Entry>]> {
        self.lists.get(&None).map(Vec::as_slice)
    }

    /// A table that was wanted, once it has been made.
    pub fn table(&self, table: &Table) -> Option<&[Arc<Entry>]> {
        self.lists.get(&Some(table.clone())).map(Vec::as_slice)
    }

    fn ask(&mut self, question: Question) {
        self.unanswered += usize::from(self.questions.send(question).is_ok());
    }

    fn note(&mut self, (question, list): (Question, List)) {
        self.unanswered -= 1;
        self.lists.insert(question, list);
    }
}
