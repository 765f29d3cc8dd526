//! The end of one run, and the way to the next.

use super::choices::{EndChoice, RunKind};
use super::deeds::MenuDeed;
use super::end_menu::EndMenu;
use super::opponents::Opponents;
use super::phase::{Change, Phase};
use super::split_list::SplitList;
use super::{Play, Preparing};
use crate::cabinet::feedback::Feedback;
use crate::cabinet::runs::Table;
use crate::cabinet::screens::takeover::Takeover;
use crate::cabinet::screens::{
    Context, Next, Route, Screen, SeedOrigin, ghosts,
};
use crate::cabinet::ui::Task;
use crate::engine::game::Medal;
use crate::engine::game::Outcome;
use crate::engine::replay::{Header, Start, notes_of};
use crate::engine::session::{Checking, Merit, Run, Unfair};

impl Play {
    /// What follows the run, which has just ended.
    pub(super) fn end_menu(&mut self, cx: &mut Context) -> EndMenu {
        let kind = match self.origin {
            _ if self.practice.is_some() => RunKind::Practice,
            _ if self.opponents.has_friend(&cx.preferences.names()) => {
                RunKind::AgainstAFriend
            }
            _ if self.opponents.are_chosen() => RunKind::AgainstChosenGhosts,
            SeedOrigin::Chosen => RunKind::OnChosenSeed,
            SeedOrigin::Fresh => RunKind::OnFreshSeed,
        };
        let (run, unfair) = (self.recording.run(), self.unfair());
        let mut table = Table::overall(run.start());
        if table.is_by_seed(cx.host.games) {
            table = table.on(run.start().seed);
        }
        // A run that got nowhere is nothing to celebrate, even if it is the first.
        let has_scored =
            run.scored_at() > 0 || run.status().outcome == Outcome::Won;
        let ranks = has_scored && self.merit().is_some() && unfair.is_none();
        // If the settings file could not be read, it may hold a name already.
        let asks_name = (has_scored || run.start().levels.is_some())
            && self.practice.is_none()
            && self.recording.is_among_runs()
            && cx.preferences.lacks_name()
            && cx.preferences.trouble().is_none();
        let awards = &mut cx.library.awards;
        let award = self
            .goal
            .as_mut()
            .and_then(|it| it.award(run.summary(), unfair, awards));
        let menu = EndMenu::new(
            kind,
            ranks.then_some(table),
            award,
            asks_name,
            cx.hands.platform,
        );
        if run.is_over() { menu } else { menu.unguarded() }
    }

    fn unfair(&self) -> Option<Unfair> {
        Unfair::of(self.recording.header(), self.recording.run().summary())
    }

    /// The run's merit, if it was played fairly. On imported levels it is in no
    /// table, but can still be the player's best ghost.
    fn merit(&self) -> Option<Merit> {
        let run = self.recording.run();
        Merit::of(run.edition().ranking, run.summary(), run.scored_at())
            .map(|merit| merit.at_speed(self.recording.header().speed()))
            .filter(|_| self.unfair().is_none_or(|it| it == Unfair::Imported))
    }

    /// Whether a run has ended against ghosts, and its splits are not listed yet.
    pub(super) fn lacks_splits(&self) -> bool {
        matches!(&self.phase, Phase::Over(menu) if menu.splits.is_none())
            && !self.opponents.ghosts.is_empty()
    }

    /// Lists the splits, once the ghosts have been played to their ends.
    pub(super) fn list_splits(&mut self) {
        if let Phase::Over(menu) = &mut self.phase {
            let own = self.recording.draft.history().splits();
            menu.splits = SplitList::new(own, &self.opponents.ghosts);
        }
    }

    /// Does something in the menu that follows a run, if that is showing.
    pub(super) fn act_in_end_menu(
        &mut self,
        deed: MenuDeed,
        cx: &mut Context,
    ) -> Next {
        let Phase::Over(menu) = &mut self.phase else { return Next::Stay };
        if let MenuDeed::AcceptName = deed
            && let Some(name) =
                menu.stop_asking().filter(|it| !it.trim().is_empty())
        {
            cx.feedback
                .unless_failed("Not named", cx.preferences.rename(&name));
            self.finish(cx);
            return Next::Stay;
        }
        menu.act(deed).map_or(Next::Stay, |choice| self.go_on(choice, cx))
    }

    /// Stores this run, and does what the player chose to do after it.
    pub(super) fn go_on(
        &mut self,
        choice: EndChoice,
        cx: &mut Context,
    ) -> Next {
        let (first, now) =
            (self.recording.first(), self.recording.run().tick());
        let begun_at =
            self.practice.as_ref().map_or(0, |practice| practice.from);
        let is_retry = choice == EndChoice::Retry;
        // A try with no ticks is not stored, so the next one gets `--record`'s file.
        let has_played = now > if is_retry { begun_at } else { 0 };
        if has_played {
            self.finish(cx);
        }
        match choice {
            EndChoice::Menu => return Next::Home,
            EndChoice::Watch => {
                return self
                    .watch(&mut cx.feedback)
                    .map_or(Next::Stay, Next::Open);
            }
            EndChoice::Share => cx.share(self.recording.snapshot()),
            EndChoice::SavePage => {
                // The run may have been given its name since it began.
                let notes = notes_of(&cx.preferences.name());
                cx.save_page(&Header {
                    notes,
                    ..self.recording.header().clone()
                });
            }
            EndChoice::Retry => {
                self.rewind(begun_at, &mut cx.feedback);
                self.change(Change::CountIn(1), cx);
            }
            EndChoice::Practise(at) => {
                let again = self
                    .recording
                    .snapshot()
                    .play(first.games(), Checking::Off);
                let task =
                    again.ok().map(|playback| Takeover::of(playback, at, cx));
                self.preparing =
                    task.map(|task| Preparing::Practice(Some(task)));
            }
            EndChoice::Rival(medal) => {
                self.preparing = Some(Preparing::Rival(medal))
            }
            EndChoice::NewSeed => self.take_new_seed(first.start(), cx),
            EndChoice::Race => {
                let last = has_played
                    .then(|| (self.recording.snapshot(), self.merit()));
                let own = cx.own_table(first.start());
                self.opponents.try_again(
                    &first,
                    last,
                    own,
                    &mut cx.library.index,
                    &mut cx.feedback,
                );
                self.begin(first, cx);
            }
            EndChoice::SameSeed => {
                self.opponents = Opponents::default();
                self.begin(first, cx);
            }
        }
        Next::Stay
    }

    fn watch(&self, feedback: &mut Feedback) -> Option<Route> {
        let first = self.recording.first();
        let timeline = ghosts::timeline(
            first.games(),
            self.recording.snapshot(),
            feedback,
        )?;
        let ghosts = ghosts::reopen(&self.opponents.ghosts, &first, feedback);
        Some(Route::Watch(timeline.into(), ghosts))
    }

    /// Does a slice of what is being made ready, and begins it when it is.
    pub(super) fn prepare(&mut self, cx: &mut Context) {
        match (&mut self.preparing, &mut self.goal) {
            (&mut Some(Preparing::Rival(medal)), Some(goal))
                if goal.rivals.lacks(medal) =>
            {
                goal.rivals.work(medal)
            }
            (&mut Some(Preparing::Rival(medal)), _) => {
                self.preparing = None;
                self.race_rival(medal, cx);
            }
            (Some(Preparing::Practice(task)), _) => {
                let Some(takeover) = Task::work(task) else { return };
                (self.recording, self.preparing) = (takeover.recording, None);
                cx.feedback.mixer.hush();
                self.adopt_recording(cx);
                self.begin_practice(cx);
            }
            (None, _) => {}
        }
    }

    fn race_rival(&mut self, medal: Medal, cx: &mut Context) {
        let first = self.recording.first();
        let replay =
            self.goal.as_ref().and_then(|goal| goal.rivals.replay(medal));
        match replay
            .and_then(|it| ghosts::open(&first, it.clone(), &mut cx.feedback))
        {
            Some(ghost) => {
                self.opponents = Opponents::chosen(vec![ghost]);
                self.begin(first, cx);
            }
            None => cx
                .feedback
                .tell(format!("No bot earns {} on this seed", medal.name())),
        }
    }

    /// Whether its levels are those of a file that can be read again.
    pub(super) fn is_on_level_file(&self, cx: &Context) -> bool {
        let (levels, file) =
            (&self.recording.run().start().levels, &cx.recent.level_file);
        file.as_ref().is_some_and(|file| levels.as_ref() == Some(&file.levels))
    }

    /// Begins the present level anew, as its file has it now. If that cannot be
    /// read, the game waits.
    pub(super) fn read_levels_again(&mut self, cx: &mut Context) {
        let Some(file) = &mut cx.recent.level_file else { return };
        let again = (file.read)()
            .and_then(|bytes| self.recording.run().on_edited_levels(&bytes));
        let Some(first) = cx.feedback.unless_failed("Not read", again) else {
            return self.interrupt(cx);
        };
        file.levels = first.start().levels.clone().unwrap_or_default();
        cx.feedback.tell(match first.warnings().first() {
            Some(warning) => format!("Read again, but {warning}"),
            None => "Read again".into(),
        });
        (self.opponents, self.goal) = (Opponents::default(), None);
        self.begin(first, cx);
    }

    fn take_new_seed(&mut self, like: &Start, cx: &mut Context) {
        let start = Start { seed: (cx.host.fresh_seed)(), ..like.clone() };
        if let Ok(first) = Run::new(cx.host.games, start) {
            (self.opponents, self.goal) = (Opponents::default(), None);
            self.origin = SeedOrigin::Fresh;
            self.begin(first, cx);
        }
    }

    /// Shows the start of another run, and waits for the player.
    fn begin(&mut self, first: Run, cx: &mut Context) {
        cx.feedback.mixer.hush();
        // Only a run that has a file is ended, so that one with no ticks does
        // not use up `--record`'s.
        if self.recording.draft.file().is_some() {
            self.finish(cx);
        }
        (self.recording, self.practice) = (Self::record(first, cx), None);
        self.change(Change::NewRun, cx);
        self.adopt_recording(cx);
    }
}
