//! The screen on which a replay is watched.

mod deeds;
mod draw;
mod tape_watch;
mod tasks;
mod watched;

use std::cell::RefCell;
use std::rc::Rc;

use super::speed::PlaybackSpeed;
use super::takeover::Takeover;
use super::{Context, Next, Route, Screen, ghosts};
use crate::cabinet::feedback::Feedback;
use crate::cabinet::host::Request;
use crate::cabinet::input::{Key, Platform, Shortcut};
use crate::cabinet::ui::ShowsMore;
use crate::cabinet::ui::transport::{self, Flow};
use crate::cabinet::ui::{
    Description, Group, LegendPlace, Manner, Slider, Task, Track, Words,
};
use crate::engine::raster::Canvas;
use crate::engine::session::{
    Desync, Ghost, Shown, Signature, Stop, Timeline, caption_of, short_name,
};
use crate::engine::sim::{SECOND, Time, Timer};
use deeds::Deed;
use tape_watch::TapeWatch;
use tasks::Done;
use watched::Watched;

/// Where the card of keys ends, and the line of the timeline's marks begins.
const HELP_BOTTOM: i32 = 200;
/// How long the whole strip stays after the player last did something.
const ATTENTION: u32 = 3 * SECOND;
/// How long the keys show when they are asked for.
const HELP: u32 = 10 * SECOND;
/// Nobody reacts to a mark this soon after it has played, so going back passes it.
const REACTION: u32 = SECOND / 2;
/// For this long after going back to a mark, the next time goes further back. It
/// is time enough to see what the mark is.
const SECOND_THOUGHTS: u32 = 3 * SECOND;

/// The mark that was just gone back to.
struct Landing {
    tick: u32,
    /// Runs while the next time goes on from there.
    fresh: Timer,
}

/// A replay, and the means to move about in it.
pub struct Viewer {
    watched: tasks::Shared,
    tapes: Vec<TapeWatch>,
    task: Option<Task<Done>>,
    flow: Flow,
    speed: PlaybackSpeed,
    landing: Option<Landing>,
    /// Whether the mouse has hold of the timeline.
    is_dragging: bool,
    /// Ticks since it played into the run's end, for the first second.
    since_end: Option<u32>,
    is_hidden: bool,
    shows_hit_boxes: bool,
    attention: Timer,
    /// Runs while the keys are shown.
    help: Timer,
    /// Whether they were asked for, and are not only there for a newcomer.
    wants_help: bool,
    /// Whether the terminal is still to be told of trouble with the file.
    reports: bool,
}

impl Viewer {
    /// Plays on from where `timeline` is.
    pub fn new(timeline: Timeline, ghosts: Vec<Ghost>) -> Self {
        let runs = ghosts.iter().map(Ghost::timeline).chain([&timeline]);
        Self {
            tapes: runs.filter_map(TapeWatch::of).collect(),
            watched: Rc::new(RefCell::new(Watched { timeline, ghosts })),
            task: None,
            flow: Flow::Forwards,
            speed: PlaybackSpeed::NORMAL,
            landing: None,
            is_dragging: false,
            since_end: None,
            is_hidden: false,
            shows_hit_boxes: false,
            attention: Timer::of(ATTENTION),
            help: Timer::of(ATTENTION),
            wants_help: false,
            reports: false,
        }
    }

    /// The viewer that a command opens. It reports trouble to the terminal, and
    /// past the start it waits, so that the tick can be studied.
    pub fn for_command(self) -> Self {
        let flow = if self.now() > 0 { Flow::Held } else { self.flow };
        Self { flow, reports: true, ..self }
    }

    /// The viewer on its way to a tick, to wait there.
    pub fn paused_at(mut self, tick: u32) -> Self {
        self.flow = Flow::Held;
        self.seek(tick);
        self
    }

    fn now(&self) -> u32 {
        self.watched.borrow().run().tick()
    }

    /// The name on the run, unless it is the player's.
    fn friend(&self, cx: &Context) -> Option<String> {
        let watched = self.watched.borrow();
        let name = watched.timeline.header().player()?;
        let is_own = cx.preferences.names().own(&Signature::of(name));
        (!is_own).then(|| name.into())
    }

    fn is_at_end(&self) -> bool {
        self.watched.borrow().timeline.is_at_end()
    }

    fn seek(&mut self, tick: u32) {
        let is_there = self.watched.borrow_mut().try_seek(tick);
        self.task =
            (!is_there).then(|| tasks::seek(self.watched.clone(), tick));
    }

    /// Which way time really runs: not past either end, nor under the mouse.
    fn real_flow(&self) -> Flow {
        match self.flow {
            _ if self.is_dragging || self.task.is_some() => Flow::Held,
            Flow::Forwards if self.is_at_end() => Flow::Held,
            Flow::Backwards if self.now() == 0 => Flow::Held,
            flow => flow,
        }
    }

    fn shows_strip(&self) -> bool {
        self.flow == Flow::Held
            || self.attention.running()
            || self.help.running()
    }

    /// A page lists the actions beside the picture, so there it waits to be asked for.
    fn shows_help(&self, platform: Platform) -> bool {
        self.help.running()
            && self.task.is_none()
            && (self.wants_help || platform == Platform::Desktop)
    }

    fn play_or_pause(&mut self) {
        let is_resting = self.real_flow() == Flow::Held;
        if is_resting && self.is_at_end() {
            self.seek(0);
        }
        self.flow = if is_resting { Flow::Forwards } else { Flow::Held };
    }

    /// Goes to the previous mark. While the replay plays, or has played to its
    /// end, that is neither one just passed nor the one just gone back to.
    fn go_back_a_mark(&mut self, last: Option<Landing>) {
        let before = match (self.flow, last) {
            (Flow::Forwards, Some(last)) => last.tick,
            (Flow::Forwards, None) => self.now().saturating_sub(REACTION),
            _ => self.now(),
        };
        let tick =
            self.watched.borrow().timeline.mark_before(before).unwrap_or(0);
        self.landing =
            Some(Landing { tick, fresh: Timer::of(SECOND_THOUGHTS) });
        self.seek(tick);
    }

    fn read_again(&mut self, feedback: &mut Feedback) {
        let fresh = self.watched.borrow().reopened();
        if let Some(fresh) = feedback.unless_failed("Not read", fresh) {
            self.task = Some(tasks::read_again(self.watched.clone(), fresh));
        }
    }

    fn look_at_files(&mut self, feedback: &mut Feedback) {
        let saved = self.tapes.iter_mut().map(TapeWatch::was_saved);
        // Each must be looked at, even after one is found.
        if saved.filter(|&was_saved| was_saved).count() > 0 {
            self.read_again(feedback);
        }
    }

    fn take_over(&mut self, cx: &mut Context) {
        let watched = self.watched.borrow();
        if watched.run().is_over() {
            return cx.feedback.tell(
                "The run is over here. Go back a little, then take over.",
            );
        }
        let (first, notes) =
            (watched.timeline.first(), &watched.timeline.header().notes);
        let ghosts = ghosts::reopen(&watched.ghosts, &first, &mut cx.feedback);
        let takeover = Takeover::new(first, self.now(), notes, ghosts, cx);
        self.flow = Flow::Held;
        self.task = Some(tasks::take_over(self.watched.clone(), takeover));
    }

    fn report(&mut self, feedback: &mut Feedback) {
        let timeline = &self.watched.borrow().timeline;
        let Some(trouble) = timeline.trouble().filter(|_| self.reports) else {
            return;
        };
        self.reports = false;
        let said = format!("{}: {trouble}", timeline.source());
        feedback.requests.push(match timeline.stop() {
            Some(Stop::Desync(Desync::Panic(_))) => Request::Fail(said),
            Some(Stop::Desync(_)) => {
                Request::Fail(said + "; --unchecked plays on")
            }
            _ => Request::Warn(said),
        });
    }

    /// What a key or a click does besides its own job: the keys give way, unless
    /// the mouse is using them, and the strip comes back.
    fn notice_player(&mut self, cx: &mut Context) {
        self.help = match cx.hands.last_key {
            Some(Key::Click)
                if self.shows_help(cx.hands.platform) && !self.is_dragging =>
            {
                Timer::of(HELP)
            }
            _ => Timer::default(),
        };
        self.attention = Timer::of(ATTENTION);
        cx.feedback.mixer.hush();
    }
}

impl Screen for Viewer {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let mut screen = Description::new("Replay");
        if self.task.is_some() {
            screen
                .offer("Stop", Deed::Stop)
                .key(Shortcut::ESCAPE)
                .legend("stop");
        }
        let first = screen.actions.len();
        deeds::offer_all(&mut screen, self.real_flow(), cx.hands.platform);
        let shows_help = self.shows_help(cx.hands.platform) && !self.is_hidden;
        if !shows_help {
            // Racing is what a friend's run is for, so that stays in the strip.
            let invites = self.task.is_none() && self.friend(cx).is_some();
            for action in &mut screen.actions[first..] {
                if !(invites && matches!(action.deed, Deed::Race)) {
                    action.control.word = None;
                }
            }
        }
        let keys = screen
            .offer("Keys", Deed::ToggleHelp)
            .key(Shortcut::Tab)
            .group(Group::ForKeys);
        if self.task.is_none() {
            keys.legend(if shows_help { "close" } else { "keys" });
        }
        screen.offer("", Deed::Stir).key(Shortcut::Any).unlisted();
        screen.offer("", Deed::Stir).on_mouse_move();
        let timeline = &self.watched.borrow().timeline;
        if !self.is_hidden || cx.hands.is_touch() {
            let (now, all) = (Time(self.now()), Time(timeline.ticks()));
            let track = Track {
                label: "Timeline",
                place: transport::GRIP,
                at: transport::x_of(self.now(), timeline),
                words: format!("{now} of {all}"),
            };
            screen.slider =
                Some(Slider { track, slide: Deed::Drag, let_go: Deed::LetGo });
        }
        let is_watching = !self.tapes.is_empty();
        screen.on_idle = is_watching.then_some(Deed::LookAtFiles);
        let run =
            caption_of(timeline.now(), timeline.header(), &timeline.making());
        let legend = if self.task.is_some() {
            LegendPlace::Card { bottom: 142 }
        } else if shows_help {
            LegendPlace::Card { bottom: HELP_BOTTOM }
        } else if self.shows_strip() && !self.is_hidden {
            transport::STRIP_LEGEND
        } else {
            LegendPlace::Nowhere
        };
        screen.manner = Manner {
            legend,
            more: if self.task.is_some() {
                ShowsMore::Never
            } else {
                ShowsMore::IfNeeded
            },
            ignores_bindings: true,
            caption: Some(format!("{run} {}", timeline.verdict())),
            has_run: true,
            ..Manner::default()
        };
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        let (now, was_helping) =
            (self.now(), self.shows_help(cx.hands.platform));
        let mut landing = None;
        self.is_dragging |= matches!(deed, Deed::Drag(_));
        if !matches!(deed, Deed::LookAtFiles | Deed::Stir | Deed::LetGo) {
            self.notice_player(cx);
            landing = self.landing.take();
        }
        match deed {
            Deed::PlayOrPause => self.play_or_pause(),
            Deed::Reverse if self.flow == Flow::Backwards => {
                self.flow = Flow::Forwards
            }
            Deed::Reverse => self.flow = Flow::Backwards,
            Deed::Jump(ticks) => self.seek(now.saturating_add_signed(ticks)),
            Deed::Step(ticks) => {
                self.flow = Flow::Held;
                self.seek(now.saturating_add_signed(ticks));
            }
            Deed::ToStart => self.seek(0),
            Deed::ToEnd => self.seek(u32::MAX),
            Deed::PreviousMark => self.go_back_a_mark(landing),
            Deed::NextMark => {
                self.task = Some(tasks::next_mark(self.watched.clone()))
            }
            Deed::Faster => self.speed.double(),
            Deed::Slower => self.speed.halve(),
            Deed::Drag(x) => {
                let tick =
                    transport::tick_at(x, &self.watched.borrow().timeline);
                self.seek(tick);
            }
            Deed::LetGo => self.is_dragging = false,
            Deed::TakeOver => self.take_over(cx),
            Deed::Race => {
                self.flow = Flow::Held;
                return self
                    .shown()
                    .and_then(|shown| Route::race_all(&shown, cx))
                    .map_or(Next::Stay, Next::Open);
            }
            Deed::ReadAgain => self.read_again(&mut cx.feedback),
            Deed::LookAtFiles if self.task.is_some() => {}
            Deed::LookAtFiles => self.look_at_files(&mut cx.feedback),
            Deed::ToggleOverlay => self.is_hidden ^= true,
            Deed::ToggleHitBoxes => self.shows_hit_boxes ^= true,
            Deed::ToggleHelp if was_helping && !self.is_hidden => {
                self.help = Timer::default()
            }
            Deed::ToggleHelp => {
                (self.help, self.wants_help, self.is_hidden) =
                    (Timer::of(HELP), true, false)
            }
            Deed::Stop => self.task = None,
            Deed::Stir => self.attention = Timer::of(ATTENTION),
            Deed::Back => return Next::Back,
        }
        Next::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.paint(cx, canvas);
    }

    fn words(&self, cx: &Context) -> Words {
        let owner = |name: String| format!("{}'s run", short_name(&name));
        Words {
            heading: self.friend(cx).map(owner).unwrap_or_default(),
            ..Words::default()
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.attention.tick();
        self.help.tick();
        self.landing.take_if(|landing| landing.fresh.tick());
        self.since_end = self
            .since_end
            .map(|ticks| ticks + 1)
            .filter(|&ticks| ticks < SECOND);
        self.report(&mut cx.feedback);
        if let Some(news) = ghosts::news(
            &mut self.watched.borrow_mut().ghosts,
            &mut cx.feedback,
        ) {
            cx.feedback.tell(news);
        }
        let (now, ticks) = (self.now(), self.speed.ticks());
        match self.real_flow() {
            Flow::Forwards => {
                self.seek(now + ticks);
                let watched = self.watched.borrow();
                self.since_end = watched.run().is_over().then_some(0);
                // At any other speed the ticks' slices of sound would not join.
                if self.speed == PlaybackSpeed::NORMAL {
                    cx.feedback.mixer.listen(watched.run());
                }
            }
            Flow::Backwards => self.seek(now.saturating_sub(ticks)),
            Flow::Held => {}
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        let is_fading = self.help.running() || self.attention.running();
        self.real_flow() == Flow::Held && !is_fading && self.since_end.is_none()
    }

    fn has_work(&self, _: &Context) -> bool {
        self.task.is_some() || !self.watched.borrow().is_known()
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        if self.task.is_none() {
            self.watched.borrow_mut().learn();
        }
        match Task::work(&mut self.task) {
            None | Some(Done::Wound) => {}
            Some(Done::ReadAgain) => cx.feedback.tell("Read again"),
            Some(Done::TakenOver(takeover)) => {
                return Next::Open(Route::TakeOver(takeover));
            }
        }
        Next::Stay
    }

    fn shown(&self) -> Option<Shown> {
        let Watched { timeline, ghosts } = &*self.watched.borrow();
        Some(Shown::new(timeline.source().clone(), ghosts))
    }

    fn leave(&mut self, cx: &mut Context) {
        self.report(&mut cx.feedback);
    }
}
