//! The title and the menu.

mod draw;
mod marquee;
mod tables;
mod words;

use crate::cabinet::feedback::MOVE;
use crate::cabinet::host::Request;
use crate::cabinet::input::{Key, Platform, Shortcut};
use crate::cabinet::runs::Interrupted;
use crate::cabinet::screens::continuing::Continued;
use crate::cabinet::screens::demo::Demo;
use crate::cabinet::screens::{Context, Next, Route, Screen, SeedOrigin};
use crate::cabinet::ui::{
    Cursor, Description, Field, FieldKind, Group, List, Picture, Task,
    TextField, Words,
};
use crate::engine::game::{Medal, ModeRef};
use crate::engine::raster::Canvas;
use crate::engine::session::Run;
use crate::engine::sim::{Direction, Rect, SECOND, Seed};

/// Left alone this long, the menu gives way to the demos.
const PATIENCE: u32 = 20 * SECOND;
/// The lines of the list that show at once, and the place that they fill.
const LINES: usize = 11;
const LIST: Rect = Rect::new(8, 47, 110, 12 * LINES as i32);

/// What the menu has besides the games.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Continue,
    Today,
    Friends,
    Seed,
    Scores,
    Runs,
    Player,
    Settings,
    Quit,
}

/// Those below the games.
const EXTRAS: [Extra; 7] = [
    Extra::Friends,
    Extra::Seed,
    Extra::Scores,
    Extra::Runs,
    Extra::Player,
    Extra::Settings,
    Extra::Quit,
];

/// The seed that games are started on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SeedChoice {
    Random,
    Daily,
    Typed(Seed),
}

/// What can be done in the menu.
#[derive(Clone)]
pub enum Deed {
    Select(usize),
    Choose(usize),
    /// Shows the selected game's mode with this place among its tabs.
    Mode(usize),
    ToggleDaily,
    TypeSeed(String),
    AcceptSeed,
    CancelSeed,
    Scores,
    HowToPlay,
    Paste,
    /// Stops offering the run that was interrupted.
    GiveUp,
    /// Goes to Quit, or from there out.
    Leave,
    /// Puts off the demos.
    Stir,
}

/// The first screen.
pub struct Menu {
    cursor: Cursor,
    /// The game that was last selected, and each game's mode.
    game: usize,
    modes: Vec<usize>,
    seed: SeedChoice,
    /// The seed, while it is being typed.
    typing: Option<String>,
    demo: Option<Demo>,
    ticks: u32,
    idle: u32,
    /// Whether the player has opened anything from it yet.
    has_chosen: bool,
    interrupted: Option<Interrupted>,
    /// The index's reading and the player that it was looked for with.
    looked_with: (u64, usize),
    continuing: Option<Task<Result<Continued, String>>>,
}

impl Menu {
    /// The menu, on the mode that was last played, or else on Today. A program
    /// with only one game opens on that.
    pub fn new(cx: &mut Context) -> Self {
        let line = |n| LIST.part(0, 12 * n as i32, LIST.w, 11);
        let cursor = Cursor::column(line).showing(LINES);
        let modes = vec![0; cx.host.games.list.len()];
        let mut menu = Self {
            cursor,
            game: 0,
            modes,
            seed: SeedChoice::Random,
            typing: None,
            demo: None,
            ticks: 0,
            idle: 0,
            has_chosen: false,
            interrupted: None,
            looked_with: (0, 0),
            continuing: None,
        };
        if menu.modes.len() == 1 {
            menu.cursor.at = menu.above().len();
        }
        menu.follow_play(cx);
        menu.follow_cursor(cx);
        menu
    }

    /// Selects the mode that has been played since the menu last showed, if any.
    /// The cursor stays on any other line that the player has opened.
    fn follow_play(&mut self, cx: &mut Context) {
        let Some(played) = cx.recent.mode.take() else { return };
        self.preview(Some(played), cx);
        if self.extra().is_none() || !self.has_chosen {
            self.cursor.at = self.above().len() + self.game;
        }
        self.follow_cursor(cx);
    }

    /// Takes a seed that the host has chosen, and selects a game to play on it.
    fn take_up_seed(&mut self, cx: &mut Context) {
        let Some(seed) = cx.recent.chosen_seed.take() else { return };
        let is_daily = seed == cx.host.today().seed();
        self.seed =
            if is_daily { SeedChoice::Daily } else { SeedChoice::Typed(seed) };
        self.cursor.at = self.above().len() + self.game;
        self.follow_cursor(cx);
    }

    /// Shows a mode's demo and its tab.
    fn preview(&mut self, mode_ref: Option<ModeRef>, cx: &Context) {
        let Some(ModeRef { game, mode }) = mode_ref else { return };
        let line = cx.host.games.list.iter().position(|it| it.id == game.id);
        let tab = game.offered().iter().position(|it| it.id == mode.id);
        if let Some((line, tab)) = line.zip(tab) {
            (self.game, self.modes[line]) = (line, tab);
        }
    }

    fn mode_ref(&self, cx: &Context) -> ModeRef {
        let game = cx.host.games.list[self.game];
        ModeRef { game, mode: game.offered()[self.modes[self.game]] }
    }

    fn lines(&self, cx: &Context) -> usize {
        // The last is Quit, and a page cannot close itself.
        self.above().len() + self.modes.len() + EXTRAS.len()
            - usize::from(cx.hands.platform != Platform::Desktop)
    }

    /// The lines above the games.
    fn above(&self) -> &'static [Extra] {
        match self.interrupted {
            Some(_) => &[Extra::Continue, Extra::Today],
            None => &[Extra::Today],
        }
    }

    /// What is on a line, unless that is a game.
    fn extra_on(&self, line: usize) -> Option<Extra> {
        let below = line.checked_sub(self.above().len() + self.modes.len());
        self.above().get(line).or(below.and_then(|n| EXTRAS.get(n))).copied()
    }

    fn extra(&self) -> Option<Extra> {
        self.extra_on(self.cursor.at)
    }

    /// Offers to go on with a run, or no longer. The selection stays where it is,
    /// unless that is at the top.
    fn look_for_interrupted(&mut self, cx: &mut Context) {
        self.looked_with =
            (cx.library.index.readings(), cx.preferences.place());
        let before = self.above().len();
        self.interrupted = cx.library.interrupted(&cx.preferences.names());
        if let Some(run) =
            self.interrupted.as_ref().filter(|_| self.cursor.at == 0)
        {
            let table = run.entry.table.as_ref();
            self.preview(
                table.and_then(|it| {
                    ModeRef::find(cx.host.games, &it.game, &it.mode).ok()
                }),
                cx,
            );
        } else if self.cursor.at > 0 {
            self.cursor.at = self.cursor.at + self.above().len() - before;
        }
        self.follow_cursor(cx);
    }

    fn chosen_seed(&self, cx: &Context) -> Option<Seed> {
        match self.seed {
            SeedChoice::Random => None,
            SeedChoice::Daily => Some(cx.host.today().seed()),
            SeedChoice::Typed(seed) => Some(seed),
        }
    }

    /// Shows the demo of whatever is selected now.
    fn follow_cursor(&mut self, cx: &mut Context) {
        self.idle = 0;
        self.cursor.select(self.cursor.at, self.lines(cx));
        if self.extra().is_none() {
            self.game = self.cursor.at - self.above().len();
        }
        let mode_ref = self.mode_ref(cx);
        if self.demo.as_ref().is_none_or(|it| {
            !std::ptr::eq(it.run().mode_ref().mode, mode_ref.mode)
        }) {
            self.demo = Demo::of(cx.host.games, mode_ref);
        }
        self.want(cx);
    }

    /// The label of each line.
    fn labels(&self, cx: &Context) -> Vec<String> {
        let seed = match (self.seed, self.chosen_seed(cx)) {
            (_, None) => "Seed: random".into(),
            (SeedChoice::Daily, Some(seed)) => format!("Daily: {seed}"),
            (_, Some(seed)) => format!("Seed: {seed}"),
        };
        let player = match cx.preferences.name() {
            name if name.is_empty() => "Who's playing?".into(),
            name => format!("Player: {name}"),
        };
        let label = |extra: &Extra| match extra {
            Extra::Continue => "Continue",
            Extra::Today => "Today",
            Extra::Friends => "Friends",
            Extra::Player => &*player,
            Extra::Seed => &*seed,
            Extra::Scores => "High scores",
            Extra::Runs => "Your runs",
            Extra::Settings => "Settings",
            Extra::Quit => "Quit",
        };
        let games = cx.host.games.list.iter().map(|game| game.title);
        let above = self.above().iter().map(label);
        above
            .chain(games)
            .chain(EXTRAS.iter().map(label))
            .take(self.lines(cx))
            .map(String::from)
            .collect()
    }

    fn choose(&mut self, cx: &mut Context) -> Next {
        Next::Open(match self.extra() {
            None => {
                let (seed, origin) = match self.chosen_seed(cx) {
                    Some(seed) => (seed, SeedOrigin::Chosen),
                    None => ((cx.host.fresh_seed)(), SeedOrigin::Fresh),
                };
                let start = self.mode_ref(cx).start(seed, None);
                let Ok(run) = Run::new(cx.host.games, start) else {
                    return Next::Stay;
                };
                Route::Play(run, origin, Vec::new())
            }
            Some(Extra::Seed) => {
                self.typing = Some(String::new());
                return Next::Stay;
            }
            Some(Extra::Continue) => {
                let task = |run| Continued::of(run, cx.host.games);
                self.continuing = self.interrupted.clone().map(task);
                return Next::Stay;
            }
            Some(Extra::Today) => Route::Today,
            Some(Extra::Friends) => Route::Friends,
            Some(Extra::Player) => Route::Players,
            Some(Extra::Scores) => Route::Scores(self.table(cx)),
            Some(Extra::Runs) => Route::Runs,
            Some(Extra::Settings) => Route::Settings,
            Some(Extra::Quit) => return Next::Back,
        })
    }
}

impl Screen for Menu {
    type Deed = Deed;

    fn describe(&self, cx: &Context) -> Description<Deed> {
        let mut screen = Description::page(cx.host.games.title);
        screen.manner.picture = Picture::Preview;
        let list =
            self.cursor.list(self.labels(cx), Deed::Select, Deed::Choose);
        screen.lists.push(List {
            move_word: Some("game"),
            choose_word: Some(if self.extra().is_some() {
                "open"
            } else {
                "play"
            }),
            ..list.detailed(|row| self.describe_row(row, cx))
        });
        let (modes, tab) =
            (self.mode_ref(cx).game.offered(), self.modes[self.game]);
        let is_on_seed = self.extra() == Some(Extra::Seed);
        let [left, right] =
            [Direction::Left, Direction::Right].map(Shortcut::Way);
        if !is_on_seed && modes.len() > 1 {
            let before = Deed::Mode((tab + modes.len() - 1) % modes.len());
            screen
                .offer("Previous mode", before)
                .key(left)
                .legend("mode")
                .group(Group::ForKeys)
                .repeating();
            let after = Deed::Mode((tab + 1) % modes.len());
            screen
                .offer("Next mode", after)
                .key(right)
                .legend("mode")
                .group(Group::ForKeys)
                .repeating();
        }
        let of_game = if self.extra().is_none() {
            Group::OfSelection
        } else {
            Group::ForKeys
        };
        let (places, medals) = (self.tabs(cx), self.medals(cx));
        for (n, mode) in modes.iter().enumerate() {
            let offer = screen.offer(mode.id, Deed::Mode(n));
            let control = &mut offer.at(places[n]).group(of_game).control;
            control.is_chosen = n == tab;
            control.detail = medals[n].map_or("", Medal::name).into();
        }
        let daily = screen.offer("Daily seed", Deed::ToggleDaily);
        daily.key(Shortcut::Tab);
        if is_on_seed {
            daily.key(left).key(right);
        }
        screen
            .offer("How to play", Deed::HowToPlay)
            .key(Shortcut::Letter('i'))
            .legend("how to")
            .group(of_game);
        screen
            .offer("This mode's scores", Deed::Scores)
            .key(Shortcut::Letter('h'))
            .legend("scores")
            .group(of_game);
        screen.offer("Paste", Deed::Paste).key(Shortcut::Letter('v'));
        if self.extra() == Some(Extra::Continue) {
            screen
                .offer("Give that run up", Deed::GiveUp)
                .key(Shortcut::Key(Key::Delete))
                .group(Group::OfSelection);
        }
        if cx.hands.platform == Platform::Desktop {
            screen.offer("Quit", Deed::Leave).key(Shortcut::ESCAPE).unlisted();
        }
        screen.offer("", Deed::Stir).key(Shortcut::Any).unlisted();
        screen.offer("", Deed::Stir).on_mouse_move();
        screen.on_digit = Some(Deed::TypeSeed);
        screen.field = self.typing.clone().map(|text| Field {
            state: TextField {
                question: "Play on seed",
                kind: FieldKind::Seed,
                text,
            },
            edit: Deed::TypeSeed,
            done: Some(Deed::AcceptSeed),
            cancel: Deed::CancelSeed,
        });
        screen
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Next {
        let mut next = Next::Stay;
        if !matches!(deed, Deed::Stir | Deed::Select(_)) {
            self.continuing = None;
        }
        match deed {
            Deed::Select(line) => self.cursor.at = line,
            Deed::Choose(line) => {
                self.cursor.at = line;
                self.follow_cursor(cx);
                self.has_chosen = true;
                next = self.choose(cx);
            }
            Deed::Mode(tab) => {
                self.modes[self.game] = tab;
                cx.feedback.mixer.ring(&MOVE);
            }
            Deed::ToggleDaily if self.seed == SeedChoice::Daily => {
                self.seed = SeedChoice::Random
            }
            Deed::ToggleDaily => self.seed = SeedChoice::Daily,
            Deed::TypeSeed(text) => self.typing = Some(text),
            Deed::AcceptSeed => {
                let typed =
                    self.typing.take().and_then(|text| text.parse().ok());
                self.seed = typed
                    .map(Seed)
                    .map_or(SeedChoice::Random, SeedChoice::Typed);
            }
            Deed::CancelSeed => self.typing = None,
            Deed::Scores => {
                next = Next::Open(Route::Scores(self.fullest_table(cx)))
            }
            Deed::HowToPlay => {
                let run = Run::new(
                    cx.host.games,
                    self.mode_ref(cx).start(Seed(0), None),
                );
                next = run.map_or(Next::Stay, |run| {
                    Next::Open(Route::HowToPlay(run))
                });
            }
            Deed::Paste => cx.feedback.requests.push(Request::Paste),
            Deed::GiveUp => {
                self.interrupted.iter().for_each(|run| cx.library.give_up(run));
                self.look_for_interrupted(cx);
                cx.feedback.tell("It is kept in Your runs");
            }
            Deed::Leave if self.extra() == Some(Extra::Quit) => {
                next = Next::Back
            }
            // The first press shows what a second would do.
            Deed::Leave => self.cursor.at = self.lines(cx) - 1,
            Deed::Stir => {}
        }
        self.follow_cursor(cx);
        next
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.follow_play(cx);
        self.take_up_seed(cx);
        (self.ticks, self.idle) = (self.ticks + 1, (self.idle + 1) % PATIENCE);
        self.demo.iter_mut().for_each(Demo::tick);
        self.want(cx);
        // On a touch screen the demo plays above the menu all the time.
        let may_give_way = self.typing.is_none() && !cx.hands.is_touch();
        match self.idle {
            0 if may_give_way => Next::Open(Route::Attract(self.game)),
            _ => Next::Stay,
        }
    }

    fn has_work(&self, cx: &Context) -> bool {
        self.continuing.is_some()
            || self.looked_with
                != (cx.library.index.readings(), cx.preferences.place())
    }

    fn work(&mut self, cx: &mut Context) -> Next {
        if self.continuing.is_none() {
            self.look_for_interrupted(cx);
        }
        let Some(ready) = Task::work(&mut self.continuing) else {
            return Next::Stay;
        };
        let run = cx.feedback.unless_failed("It cannot go on", ready);
        run.map_or(Next::Stay, |run| Next::Open(Route::Continue(run.into())))
    }

    fn is_still(&self) -> bool {
        false
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        match self.demo.as_ref().filter(|_| cx.hands.is_touch()) {
            Some(demo) => cx.draw(demo.run(), None, canvas),
            None => self.draw_page(cx, canvas),
        }
    }

    fn words(&self, cx: &Context) -> Words {
        let busy = self.continuing.as_ref().map(Task::in_words);
        Words {
            lines: busy.into_iter().chain(Self::unsaved(cx)).collect(),
            advice: Vec::from_iter(Self::risk(cx)),
            ..Words::default()
        }
    }
}
