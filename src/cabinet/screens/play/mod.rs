//! The screen on which a game is played. `phase.rs` has its state machine,
//! `offers.rs` what each phase offers, and `again.rs` the way from one run to the
//! next.

mod again;
mod award;
mod change;
mod choices;
mod deeds;
mod draw;
mod end_menu;
mod fireworks;
mod goal;
mod offers;
mod opponents;
mod phase;
mod practice;
mod split_list;
mod start_card;

use super::continuing::Continued;
use super::speed::PlaybackSpeed;
use super::takeover::Takeover;
use super::{Context, GameInput, Next, Route, Screen, SeedOrigin};
use crate::cabinet::feedback::{Feedback, MOVE};
use crate::cabinet::host::Request;
use crate::cabinet::input::{Dragging, InputQueue, Trigger};
use crate::cabinet::runs::{Circumstances, LiveRecording};
use crate::cabinet::ui::{Description, Task, Words};
use crate::engine::game::{Keys, Medal};
use crate::engine::raster::Canvas;
use crate::engine::replay::{FULL_SPEED, Notes, SPEED, Source};
use crate::engine::session::{Ghost, Making, Run, Shown, caption_of};
use crate::engine::sim::{Button, Buttons, Mark};
use deeds::{Deed, MenuDeed};
use goal::Goal;
use opponents::Opponents;
use phase::{BEAT, Change, Phase};
use practice::Practice;

/// What the player chose after a run, while it is being made ready.
enum Preparing {
    /// A race against the rival for this medal, once that has been found.
    Rival(Medal),
    Practice(Option<Task<Takeover>>),
}

/// A live game, and those that follow it.
pub struct Play {
    recording: LiveRecording,
    origin: SeedOrigin,
    opponents: Opponents,
    goal: Option<Goal>,
    inputs: InputQueue,
    thumb: Dragging,
    trigger: Trigger,
    /// The hundredths of a tick that a slowed run is owed.
    owed: u32,
    phase: Phase,
    practice: Option<Practice>,
    preparing: Option<Preparing>,
}

impl Play {
    /// Shows the start of `run` and waits for the player.
    pub fn new(
        run: Run,
        origin: SeedOrigin,
        ghosts: Vec<Ghost>,
        cx: &mut Context,
    ) -> Self {
        if let Some(first) = run.warnings().first() {
            cx.feedback.tell(format!("In the level set, {first}"));
        }
        Self::with(Self::record(run, cx), origin, ghosts, cx)
    }

    /// Counts in, and goes on from where a take-over has got to.
    pub fn taking_over(takeover: Takeover, cx: &mut Context) -> Self {
        let Takeover { recording, ghosts } = takeover;
        let mut play = Self::with(recording, SeedOrigin::Chosen, ghosts, cx);
        play.begin_practice(cx);
        play
    }

    /// Shows a run that was interrupted, paused where it had got to.
    pub fn continuing(run: Continued, cx: &mut Context) -> Self {
        let Continued { mut recording, id, ghosts, circumstances } = run;
        let origin = match circumstances.is_seed_chosen {
            true => SeedOrigin::Chosen,
            false => SeedOrigin::Fresh,
        };
        let opponents =
            Opponents::resumed(ghosts, circumstances.are_ghosts_chosen);
        recording.circumstances = Some(circumstances);
        recording.replace(&id, &cx.library);
        let mut play = Self::with(recording, origin, Vec::new(), cx);
        play.opponents = opponents;
        play.adopt_recording(cx);
        let is_over = play.recording.run().is_over();
        play.change(if is_over { Change::End } else { Change::Pause }, cx);
        play
    }

    fn with(
        recording: LiveRecording,
        origin: SeedOrigin,
        ghosts: Vec<Ghost>,
        cx: &mut Context,
    ) -> Self {
        let mut play = Self {
            recording,
            origin,
            opponents: Opponents::chosen(ghosts),
            goal: None,
            inputs: InputQueue::default(),
            thumb: Dragging::default(),
            trigger: Trigger::default(),
            owed: 0,
            phase: Phase::Ready,
            practice: None,
            preparing: None,
        };
        play.adopt_recording(cx);
        play
    }

    /// A new recording of the player, from tick 0.
    fn record(first: Run, cx: &Context) -> LiveRecording {
        let speed = cx.preferences.speed().percent();
        let slowed =
            (speed != FULL_SPEED).then(|| (SPEED.into(), speed.to_string()));
        LiveRecording::new(
            first,
            Source::Live,
            Notes::from_iter(slowed),
            &cx.preferences.name(),
            &cx.host,
        )
    }

    /// Brings all else in line with a new recording.
    fn adopt_recording(&mut self, cx: &mut Context) {
        let run = self.recording.run();
        (cx.recent.seed, cx.recent.mode) =
            (run.start().seed, Some(run.mode_ref()));
        self.opponents.follow(run, &mut cx.feedback);
        self.inputs.mouse.resume(cx.pointer());
        self.choose_goal(cx);
    }

    /// Works out which medal the player is going for.
    fn choose_goal(&mut self, cx: &mut Context) {
        let first = self.recording.first();
        let own = cx.own_table(first.start());
        self.goal =
            Goal::of(&first, self.goal.take(), own, &mut cx.library.awards);
    }

    /// The next medal and what it takes, once that is known.
    fn goal_hint(&self, cx: &Context) -> Option<(Medal, String)> {
        self.goal.as_ref()?.hint(&cx.library.awards)
    }

    /// Plays a tick.
    fn step(&mut self, cx: &mut Context) {
        if self.recording.run().tick() == 0 && self.practice.is_none() {
            self.recording.circumstances = Some(Circumstances::new(
                self.origin == SeedOrigin::Chosen,
                self.opponents.are_chosen(),
                &self.opponents.ghosts,
            ));
        }
        self.notice_held_gun(cx);
        let run = self.recording.run();
        let mut input = self.thumb.add_to(self.inputs.next_input(), run.game());
        if cx.settings().toggle_fire && run.edition().controls.has(Keys::Gun) {
            input = self.trigger.latch(input);
        }
        self.recording.step(input, &mut cx.library);
        let run = self.recording.run();
        self.opponents.follow(run, &mut cx.feedback);
        if self.is_at_usual_speed() || matches!(self.phase, Phase::Stepping) {
            cx.feedback.mixer.listen(run);
        } else {
            cx.feedback.mixer.cue(run);
        }
        let mut marks = run.events().fresh().iter().map(|it| it.kind.mark);
        if cx.hands.is_touch()
            && cx.settings().vibration
            && marks.any(|mark| mark == Some(Mark::Death))
        {
            cx.feedback.requests.push(Request::Vibrate);
        }
        if run.is_over() {
            self.change(Change::End, cx);
        }
    }

    /// Whether a tick is played for each of the clock's.
    fn is_at_usual_speed(&self) -> bool {
        self.recording.header().speed() == FULL_SPEED
            && self
                .practice
                .as_ref()
                .is_none_or(|it| it.speed == PlaybackSpeed::NORMAL)
    }

    /// Plays the ticks that are due on one of the clock's.
    fn play_on(&mut self, cx: &mut Context) {
        let ticks = self.practice.as_mut().map_or(1, |it| it.speed.ticks());
        self.owed += ticks * u32::from(self.recording.header().speed());
        while self.owed >= 100 {
            self.owed -= 100;
            if !self.recording.run().is_over() {
                self.step(cx);
            }
        }
        if !self.is_at_usual_speed() && self.is_in_play() {
            cx.feedback.mixer.accompany(self.recording.run());
        }
    }

    /// Ends the replay, under the name that the player has by now.
    fn finish(&mut self, cx: &mut Context) {
        self.recording.finish(&mut cx.library);
        cx.preferences.reread();
        self.recording.sign(&cx.preferences.name(), &mut cx.library);
    }

    /// Begins to practise from the present tick.
    fn begin_practice(&mut self, cx: &mut Context) {
        self.practice = Some(Practice::from(self.recording.run().tick()));
        self.change(Change::CountIn(3), cx);
    }

    /// Takes a take-over back to `tick`. Later tries begin no later than that.
    fn rewind(&mut self, tick: u32, feedback: &mut Feedback) {
        self.recording.rewind(tick);
        self.opponents.follow(self.recording.run(), feedback);
        if let Some(practice) = &mut self.practice {
            practice.from = practice.from.min(tick);
        }
        feedback.mixer.hush();
    }

    fn adjust_practice(&mut self, adjust: impl FnOnce(&mut Practice)) {
        if let Some(practice) = &mut self.practice {
            adjust(practice);
        }
    }
}

impl Screen for Play {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let (mut screen, run) = (self.offers(cx), self.recording.run());
        let header = self.recording.header();
        let mut caption =
            caption_of(run, header, &Making::of(header, run.summary().cheated));
        let is_over = matches!(self.phase, Phase::Over(_));
        if is_over {
            caption += &format!(" Result: {}.", run.summary());
        }
        screen.manner.caption = Some(caption);
        screen.manner.steering = self.steering();
        screen.manner.has_run = run.tick() > 0;
        screen.manner.has_live_run = run.tick() > 0 && !is_over;
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        match deed {
            // A thumb needs time to get from Resume to the controls.
            Deed::Go
                if cx.hands.is_touch()
                    && matches!(self.phase, Phase::Paused(_)) =>
            {
                self.change(Change::CountIn(2), cx)
            }
            Deed::Go => {
                self.change(Change::Go { ignored_key: cx.hands.last_key }, cx)
            }
            Deed::Pause => self.change(Change::Pause, cx),
            Deed::SelectInPause(row) => {
                if let Phase::Paused(cursor) = &mut self.phase {
                    cursor.at = row;
                }
            }
            Deed::ChooseInPause(row) => {
                return self.act(self.pause_deeds()[row].clone(), cx);
            }
            Deed::Then(choice) => return self.go_on(choice, cx),
            Deed::EndMenu(deed) => return self.act_in_end_menu(deed, cx),
            Deed::Stop => self.preparing = None,
            Deed::ReadLevelsAgain => self.read_levels_again(cx),
            Deed::LookForName => {
                cx.preferences.reread();
                if !cx.preferences.lacks_name() {
                    self.act_in_end_menu(MenuDeed::CancelName, cx);
                    self.finish(cx);
                }
            }
            Deed::HowToPlay => {
                return Next::Open(Route::HowToPlay(self.recording.first()));
            }
            // Practice has no result.
            Deed::Quit
                if self.practice.is_none()
                    && self.recording.run().tick() > 0 =>
            {
                self.change(Change::End, cx)
            }
            Deed::Quit | Deed::Back => return Next::Back,
            Deed::Freeze => self.change(Change::Freeze, cx),
            Deed::StepBack => {
                let before = self.recording.run().tick().saturating_sub(1);
                self.rewind(before, &mut cx.feedback);
                self.change(Change::Freeze, cx);
            }
            Deed::StepOn => {
                if matches!(self.phase, Phase::Stepping) {
                    self.inputs.forget_taps();
                } else {
                    self.change(Change::Freeze, cx);
                }
                self.step(cx);
            }
            Deed::Slower => self.adjust_practice(|it| it.speed.halve()),
            Deed::Faster => self.adjust_practice(|it| it.speed.double()),
            Deed::ToggleStrip => {
                self.adjust_practice(|it| it.is_hidden ^= true)
            }
        }
        Next::Stay
    }

    fn steer(&mut self, input: GameInput, cx: &mut Context) {
        match (input, &self.phase) {
            (GameInput::Release(key), _) => self.inputs.release(key),
            (GameInput::Mouse(at), _) => {
                self.thumb = Dragging::default();
                self.inputs.mouse.follow(cx.settings().sensitivity.scale(at));
            }
            (GameInput::Drag(by), phase) => {
                if matches!(phase, Phase::Ready) {
                    self.change(Change::Go { ignored_key: None }, cx);
                }
                self.inputs.mouse.put_away();
                self.thumb.drag(by, cx.settings().sensitivity.percent());
            }
            (GameInput::Lift, _) => {
                self.thumb.lift(self.recording.run().game())
            }
            // A direction is the run's first input. `fire` only starts it, unless
            // the game has no other button.
            (GameInput::Press(key, Button::Fire), Phase::Ready) => {
                let controls = self.recording.run().edition().controls;
                let ignored_key = (!controls.has_only_fire()).then_some(key);
                self.change(Change::Go { ignored_key }, cx)
            }
            (GameInput::Press(_, button), Phase::Ready) => {
                if Buttons::ARROWS.has(button) {
                    self.change(Change::Go { ignored_key: None }, cx);
                }
            }
            (GameInput::Press(key, button), _) => {
                self.inputs.press(key, button)
            }
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.paint(cx, canvas);
    }

    fn words(&self, cx: &Context) -> Words {
        let mut words = match &self.phase {
            Phase::Over(menu) => menu.words(),
            _ => Words::default(),
        };
        if self.steering().is_none() {
            words
                .lines
                .extend(self.trouble(&cx.library).map(|(_, in_full)| in_full));
            if cx.preferences.name().is_empty() {
                words.advice.push(
                    "Without a name, friends cannot tell whose run this is."
                        .into(),
                );
            }
        }
        words
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        match &mut self.phase {
            Phase::CountIn(timer) => {
                if timer.left().is_multiple_of(BEAT) {
                    cx.feedback.mixer.ring(&MOVE);
                }
                if timer.tick() {
                    self.change(Change::Go { ignored_key: None }, cx);
                }
            }
            Phase::Playing => self.play_on(cx),
            Phase::Over(menu) => {
                menu.tick(
                    self.recording.id(),
                    &mut cx.library.index,
                    &mut cx.feedback.mixer,
                );
            }
            Phase::Ready | Phase::Stepping | Phase::Paused(_) => {}
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        match &self.phase {
            Phase::Playing | Phase::CountIn(_) => false,
            Phase::Over(menu) => menu.is_still(),
            Phase::Ready | Phase::Stepping | Phase::Paused(_) => true,
        }
    }

    fn has_work(&self, cx: &Context) -> bool {
        let (run, awards) = (self.recording.run(), &cx.library.awards);
        let lacks_a_rival = self
            .goal
            .as_ref()
            .is_some_and(|goal| goal.to_find(run, awards).is_some());
        // That search may take minutes, and must not hold up the high scores.
        let is_library_busy = cx.library.has_work() || cx.library.has_errands();
        self.preparing.is_some()
            || self.opponents.has_work(&cx.library.index)
            || self.lacks_splits()
            || lacks_a_rival && !is_library_busy
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        let run = self.recording.run();
        if self.preparing.is_some() {
            self.prepare(cx);
        } else if self.opponents.has_work(&cx.library.index) {
            self.opponents.work(run, &cx.library.index, &mut cx.feedback);
        } else if self.lacks_splits() {
            self.list_splits();
        } else if let Some(goal) = &mut self.goal
            && let Some(medal) = goal.to_find(run, &cx.library.awards)
        {
            goal.rivals.work(medal);
        }
        Next::Stay
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.is_in_play() {
            self.change(Change::Pause, cx);
        }
    }

    fn shown(&self) -> Option<Shown> {
        let has_begun = self.recording.run().tick() > 0;
        has_begun.then(|| {
            Shown::new(self.recording.snapshot(), &self.opponents.ghosts)
        })
    }

    fn leave(&mut self, cx: &mut Context) {
        self.act_in_end_menu(MenuDeed::AcceptName, cx);
        self.finish(cx);
    }
}
