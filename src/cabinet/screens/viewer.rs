//! The screen on which a replay is watched.

use super::tape_watch::TapeWatch;
use super::watched::Watched;
use crate::cabinet::overlays::transport::{self, Flow, GRIP};
use crate::cabinet::overlays::{draw_hit_boxes, draw_race};
use crate::cabinet::runs::Takeover;
use crate::cabinet::screen::{Next, Route, Screen, race};
use crate::cabinet::speed::PlaybackSpeed;
use crate::cabinet::{
    Context, Key, KeyPress, Platform, Request, Shown, shown, widgets,
};
use crate::kit::palette::RED;
use crate::raster::Canvas;
use crate::session::{Ghost, Stop, Timeline};
use crate::sim::{Mark, Point, SECOND, Time, Timer};

const JUMP: u32 = 5 * SECOND;
/// How long the whole strip stays after the player last did something.
const ATTENTION: u32 = 3 * SECOND;

/// What the player asked for that takes more than a frame. Meanwhile the picture
/// stands still.
enum Task {
    Seek(u32),
    NextMark,
    /// The files, read again, on their way to the present tick.
    Reload(Box<Watched>),
    TakeOver(Box<Takeover>),
}

/// A replay, and the means to move about in it.
pub struct Viewer {
    watched: Watched,
    tapes: Vec<TapeWatch>,
    task: Option<Task>,
    flow: Flow,
    speed: PlaybackSpeed,
    /// Whether the mouse has hold of the timeline.
    dragging: bool,
    /// Ticks since it played into the run's end, for the first second.
    since_end: Option<u32>,
    hidden: bool,
    shows_hit_boxes: bool,
    attention: Timer,
    /// Runs while the keys are shown.
    help: Timer,
    /// Whether the terminal is still to be told of trouble with the file.
    reports: bool,
}

impl Viewer {
    /// Plays on from where `timeline` is.
    pub fn new(timeline: Timeline, ghosts: Vec<Ghost>) -> Self {
        let runs = ghosts.iter().map(Ghost::timeline).chain([&timeline]);
        Self {
            tapes: runs.filter_map(TapeWatch::of).collect(),
            watched: Watched { timeline, ghosts },
            task: None,
            flow: Flow::Forwards,
            speed: PlaybackSpeed::NORMAL,
            dragging: false,
            since_end: None,
            hidden: false,
            shows_hit_boxes: false,
            attention: Timer::of(ATTENTION),
            help: Timer::of(ATTENTION),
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
        self.step_to(tick);
        self
    }

    fn now(&self) -> u32 {
        self.watched.run().tick()
    }

    fn seek(&mut self, tick: u32) {
        self.task = (!self.watched.try_seek(tick)).then_some(Task::Seek(tick));
    }

    fn step_to(&mut self, tick: u32) {
        self.flow = Flow::Held;
        self.seek(tick);
    }

    /// Which way time really runs: not past either end, nor under the mouse.
    fn motion(&self) -> Flow {
        match self.flow {
            _ if self.dragging || self.task.is_some() => Flow::Held,
            Flow::Forwards if self.watched.timeline.is_at_end() => Flow::Held,
            Flow::Backwards if self.now() == 0 => Flow::Held,
            flow => flow,
        }
    }

    fn play_or_pause(&mut self) {
        let resting = self.motion() == Flow::Held;
        if resting && self.watched.timeline.is_at_end() {
            self.seek(0);
        }
        self.flow = if resting { Flow::Forwards } else { Flow::Held };
    }

    /// The keys that repeat while they are held. Tells whether it was one.
    fn wind(&mut self, press: KeyPress) -> bool {
        let now = self.now();
        match (press.key, press.mnemonic()) {
            (Key::Left, _) => self.seek(now.saturating_sub(JUMP)),
            (Key::Right, _) => self.seek(now + JUMP),
            (Key::Home, _) => self.seek(0),
            (Key::End, _) => self.seek(u32::MAX),
            (_, Some(',')) => self.step_to(now.saturating_sub(1)),
            (_, Some('.')) => self.step_to(now + 1),
            (_, Some('[')) => {
                // While playing, the mark that was just passed is not meant.
                let playing = self.motion() == Flow::Forwards;
                let slack = if playing { SECOND / 2 } else { 0 };
                let before = now.saturating_sub(slack);
                let mark = self.watched.timeline.mark_before(before);
                self.seek(mark.unwrap_or(0));
            }
            (_, Some(']')) => self.task = Some(Task::NextMark),
            _ => return false,
        }
        true
    }

    /// What the task is doing, and how far it has got.
    fn progress(&self) -> Option<String> {
        let (doing, tick) = match self.task.as_ref()? {
            Task::Seek(_) | Task::NextMark => {
                ("Winding on", self.watched.timeline.ticks())
            }
            Task::Reload(fresh) => ("Reading again", fresh.timeline.ticks()),
            Task::TakeOver(takeover) => ("Taking over", takeover.tick()),
        };
        Some(format!("{doing}: {}   Esc stops", Time(tick)))
    }

    fn read_again(&mut self, cx: &mut Context) {
        match self.watched.reopened() {
            Ok(fresh) => self.task = Some(Task::Reload(fresh.into())),
            Err(error) => cx.toast(format!("Not read: {error}")),
        }
    }

    fn take_over(&mut self, cx: &mut Context) {
        let Watched { timeline, ghosts } = &self.watched;
        let takeover = Takeover::new(
            timeline.first(),
            self.now(),
            &timeline.header().notes,
            ghosts,
            cx,
        );
        (self.flow, self.task) =
            (Flow::Held, Some(Task::TakeOver(takeover.into())));
    }

    fn report(&mut self, cx: &mut Context) {
        let Some(trouble) =
            self.watched.timeline.trouble().filter(|_| self.reports)
        else {
            return;
        };
        self.reports = false;
        let said = format!("{}: {trouble}", self.watched.timeline.source());
        cx.requests.push(match self.watched.timeline.stop() {
            Some(Stop::Desync(_)) => {
                Request::Fail(said + "; --unchecked plays on")
            }
            _ => Request::Warn(said),
        });
    }
}

fn draw_help(canvas: &mut Canvas, platform: Platform) {
    let rows: [&[(&str, &str)]; 4] = [
        &[
            ("Space", "pause"),
            ("← →", "5 s"),
            (", .", "tick"),
            ("↑ ↓", "speed"),
            ("B", "reverse"),
        ],
        &[
            ("Home End", "ends"),
            ("F5", "read again"),
            ("H", "hide"),
            ("X", "hit boxes"),
        ],
        &[("T", "take over"), ("R", "race"), ("Esc", "back")],
        &[("[ ]", "marks:"), ("", "   level      death      cheat")],
    ];
    widgets::strip(canvas, 151, 65);
    for (n, row) in (0..).zip(rows) {
        let is_there =
            |it: &&(&str, _)| it.0 != "F5" || platform == Platform::Desktop;
        let row = Vec::from_iter(row.iter().filter(is_there).copied());
        widgets::legend(canvas, 157 + 15 * n, &row);
    }
    for (x, mark) in [128, 174, 222].into_iter().zip(Mark::ALL) {
        transport::draw_mark(canvas, mark, Point::new(x, 205));
    }
}

impl Screen for Viewer {
    fn press(&mut self, press: KeyPress, cx: &mut Context) -> Next {
        let helping = std::mem::take(&mut self.help).running();
        self.attention = Timer::of(ATTENTION);
        cx.mixer.hush();
        if self.wind(press) || press.repeat || self.speed.obey(press.mnemonic())
        {
            return Next::Stay;
        }
        match (press.key, press.mnemonic()) {
            (Key::Escape, _) if self.task.is_some() => self.task = None,
            (Key::Escape, _) if self.motion() == Flow::Held => {
                return Next::Back;
            }
            (Key::Escape | Key::Space | Key::Enter, _) | (_, Some('p')) => {
                self.play_or_pause()
            }
            (Key::Up, _) => _ = self.speed.obey(Some('=')),
            (Key::Down, _) => _ = self.speed.obey(Some('-')),
            (Key::Tab, _) if !helping => {
                (self.help, self.hidden) = (Timer::of(10 * SECOND), false)
            }
            (Key::F(5), _) => self.read_again(cx),
            (Key::Click, _) if GRIP.contains(cx.mouse) && !self.hidden => {
                self.dragging = true;
                self.mouse(cx);
            }
            (_, Some('b')) if self.flow == Flow::Backwards => {
                self.flow = Flow::Forwards
            }
            (_, Some('b')) => self.flow = Flow::Backwards,
            (_, Some('h')) => self.hidden ^= true,
            (_, Some('x')) => self.shows_hit_boxes ^= true,
            (_, Some('r')) => {
                self.flow = Flow::Held;
                return self
                    .shown(cx)
                    .and_then(|it| race(&it, cx))
                    .map_or(Next::Stay, Next::Open);
            }
            (_, Some('t')) if self.watched.run().is_over() => {
                cx.toast(
                    "The run is over here. Go back a little, then take over.",
                );
            }
            (_, Some('t')) => self.take_over(cx),
            _ => {}
        }
        Next::Stay
    }

    fn release(&mut self, key: Key) {
        self.dragging &= key != Key::Click;
    }

    fn mouse(&mut self, cx: &mut Context) {
        self.attention = Timer::of(ATTENTION);
        if self.dragging {
            self.seek(transport::tick_at(cx.mouse.x, &self.watched.timeline));
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.attention.tick();
        self.help.tick();
        self.since_end =
            self.since_end.map(|it| it + 1).filter(|&it| it < SECOND);
        self.report(cx);
        if let Some(news) = cx.ghost_news(&mut self.watched.ghosts) {
            cx.toast(news);
        }
        let (now, ticks) = (self.now(), self.speed.ticks());
        match self.motion() {
            Flow::Forwards => {
                self.seek(now + ticks);
                self.since_end = self.watched.run().is_over().then_some(0);
                // At any other speed the ticks' slices of sound would not join.
                if self.speed == PlaybackSpeed::NORMAL {
                    cx.mixer.listen(self.watched.run());
                }
            }
            Flow::Backwards => self.seek(now.saturating_sub(ticks)),
            Flow::Held => {}
        }
        Next::Stay
    }

    fn has_work(&self, _: &Context) -> bool {
        self.task.is_some() || self.watched.timeline.stop().is_none()
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        let now = self.now();
        match &mut self.task {
            None => _ = self.watched.approach(u32::MAX),
            &mut Some(Task::Seek(tick)) => self.seek(tick),
            Some(Task::NextMark) => {
                let ended = self.watched.approach(u32::MAX);
                let mark = self.watched.timeline.mark_after(now);
                if let Some(tick) = mark.or(ended.then_some(u32::MAX)) {
                    self.seek(tick);
                }
            }
            Some(Task::Reload(fresh)) => {
                if fresh.try_seek(now) {
                    std::mem::swap(&mut self.watched, fresh);
                    self.task = None;
                    cx.toast("Read again");
                }
            }
            Some(Task::TakeOver(takeover)) => {
                let inputs =
                    self.watched.timeline.inputs_since(takeover.tick());
                if takeover.catch_up(inputs)
                    && let Some(Task::TakeOver(ready)) = self.task.take()
                {
                    return Next::Open(Route::TakeOver(ready));
                }
            }
        }
        Next::Stay
    }

    fn watches_files(&self) -> bool {
        !self.tapes.is_empty()
    }

    fn look_at_files(&mut self, cx: &mut Context) {
        if self.task.is_none() {
            let saved = self.tapes.iter_mut().map(TapeWatch::was_saved);
            if saved.filter(|&it| it).count() > 0 {
                self.read_again(cx);
            }
        }
    }

    fn is_still(&self) -> bool {
        let fading = self.help.running() || self.attention.running();
        self.motion() == Flow::Held && !fading && self.since_end.is_none()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let run = self.watched.run();
        cx.draw(run, self.since_end, canvas);
        if self.shows_hit_boxes {
            draw_hit_boxes(run, canvas);
        }
        draw_race(run, &self.watched.racers(), canvas);
        if let Some(progress) = self.progress() {
            widgets::busy(canvas, &progress, 100, cx.ticks);
        }
        if self.hidden {
            return;
        }
        if self.flow == Flow::Held
            || self.attention.running()
            || self.help.running()
        {
            let flow = self.motion();
            let hint =
                cx.caps().tab().map_or(String::new(), |it| it + ": keys");
            transport::draw_strip(canvas, run, flow, self.speed, &hint);
            transport::draw_track(canvas, &self.watched.timeline);
        } else if !self.watched.timeline.is_at_end() {
            transport::draw_corners(canvas, &self.watched.timeline);
        }
        if self.help.running() && cx.platform != Platform::Touch {
            draw_help(canvas, cx.platform);
        }
        if let Some(trouble) = self
            .watched
            .timeline
            .trouble()
            .filter(|_| self.watched.timeline.is_at_end())
        {
            let words = format!("It stops here: {trouble}");
            widgets::notice(canvas, &words, 36, RED);
        }
    }

    fn caption(&self) -> Option<String> {
        let timeline = &self.watched.timeline;
        let run = shown::describe(timeline.now(), timeline.header());
        Some(format!("{run} {}", timeline.verdict()))
    }

    fn has_run(&self) -> bool {
        true
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        let Watched { timeline, ghosts } = &self.watched;
        Some(Shown::new(timeline.source().clone(), ghosts))
    }

    fn leave(&mut self, cx: &mut Context) {
        self.report(cx);
    }
}
