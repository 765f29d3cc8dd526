//! A game in progress.

use std::sync::Arc;

use serde_json::Value;

use super::SetupError;
use crate::engine::art::hud;
use crate::engine::art::palette::{BLACK, GOLD, RED};
use crate::engine::game::{
    ButtonNames, Conductor, Detail, DynBot, DynGame, DynSim, Edition,
    ExtraButton, Gain, ModeRef, Monkey, Motion, Outcome, Ranking, Registry,
    Scene, Scout, Sim, Skill, Status,
};
use crate::engine::raster::{Canvas, Color};
use crate::engine::replay::{Start, Summary};
use crate::engine::sim::{EventLog, Fingerprint, Input, Mark, Rng, Seed, Time};

/// What all the ticks of a run have in common.
struct Origin {
    games: Registry,
    start: Start,
    mode_ref: ModeRef,
    edition: &'static Edition,
    /// What was left out of its level file.
    warnings: Vec<String>,
}

/// A `Sim` with all that a picture, a sound and a replay need besides. A
/// clone is a complete snapshot, effects included.
#[derive(Clone)]
pub struct Run {
    origin: Arc<Origin>,
    sim: DynSim,
    events: EventLog,
    cheated: bool,
    /// The tick on which the score last changed.
    scored_at: u32,
    gain: Gain,
    conductor: Conductor,
    is_muted: bool,
}

impl Run {
    /// Tick 0.
    pub fn new(games: Registry, mut start: Start) -> Result<Self, SetupError> {
        let mode_ref = ModeRef::find(games, &start.game, &start.mode)?;
        let edition = mode_ref.edition_of(&start)?;
        let (game, warnings) = match &start.levels {
            None => ((edition.start)(start.seed), Vec::new()),
            Some(file) => {
                let started = mode_ref.on_levels(edition, start.seed, file)?;
                start.levels = Some(started.levels.into());
                (started.game, started.warnings)
            }
        };
        Ok(Self {
            origin: Arc::new(Origin {
                games,
                start,
                mode_ref,
                edition,
                warnings,
            }),
            sim: Sim::new(game),
            events: EventLog::default(),
            cheated: false,
            scored_at: 0,
            gain: Gain::default(),
            conductor: Conductor::default(),
            is_muted: false,
        })
    }

    /// Stops working out its music and the pitch of its sounds, which saves time
    /// in a run that nobody will hear.
    pub fn mute(&mut self) {
        self.is_muted = true;
    }

    /// Plays one tick, unless the run is over.
    pub fn step(&mut self, input: Input) {
        let (tick, score) = (self.tick(), self.status().score);
        self.sim.step(input, Some(&mut self.events));
        if self.tick() == tick {
            return;
        }
        if self.status().score != score {
            self.note_points(self.status().score.saturating_sub(score));
        }
        if !self.is_muted {
            let game = &*self.sim.game;
            self.events.pitch(|| game.mood().chain);
            self.conductor.follow(game, self.origin.mode_ref.game);
        }
        let mut marks = self.events.fresh().iter().map(|event| event.kind.mark);
        self.cheated |= marks.any(|mark| mark == Some(Mark::Cheat));
    }

    /// Adds this tick's points to the last ones, if those were recent.
    fn note_points(&mut self, points: u32) {
        if self.tick() - self.scored_at > Gain::PAUSE {
            self.gain = Gain::default();
        }
        self.gain.points = self.gain.points.saturating_add(points);
        self.gain.times += 1;
        self.scored_at = self.tick();
    }

    /// What its music and its alarm are playing.
    pub fn conductor(&self) -> &Conductor {
        &self.conductor
    }

    /// The game's state.
    pub fn game(&self) -> &dyn DynGame {
        &*self.sim.game
    }

    /// The bare simulation.
    pub fn sim(&self) -> &DynSim {
        &self.sim
    }

    /// A new bot of its mode. Without a skill it is flawless.
    pub fn bot(&self, skill: Option<Skill>) -> DynBot {
        self.bot_with_luck(skill, 0)
    }

    /// The same, with other slips for each `luck`.
    pub fn bot_with_luck(&self, skill: Option<Skill>, luck: u32) -> DynBot {
        let slips = Seed(self.origin.start.seed.0 ^ u64::from(luck) << 32);
        match self.mode_ref().mode.bot {
            Some(bot) => bot(skill, slips),
            None => {
                let scout = self.scout(Scout::USUAL_TRIES, luck);
                DynBot::scouting(scout, skill, slips)
            }
        }
    }

    /// A player who presses its buttons at random, otherwise for each `luck`.
    pub fn monkey(&self, luck: u32) -> Monkey {
        let whims = Rng::layout(self.start().seed, u32::MAX - 1, luck);
        Monkey::new(self.game(), self.edition().controls, whims)
    }

    /// The bot that can play any game, with so many `tries` for each choice.
    pub fn scout(&self, tries: u32, luck: u32) -> Scout {
        let rng = Rng::layout(self.start().seed, u32::MAX - 2, luck);
        Scout::new(self.monkey(luck), rng, tries)
    }

    /// The edition of the rules that it is played by.
    pub fn edition(&self) -> &'static Edition {
        self.origin.edition
    }

    /// What it was started from.
    pub fn start(&self) -> &Start {
        &self.origin.start
    }

    /// Its game and mode.
    pub fn mode_ref(&self) -> ModeRef {
        self.origin.mode_ref
    }

    /// The games that it was looked up among.
    pub fn games(&self) -> Registry {
        self.origin.games
    }

    /// What was left out of its level file.
    pub fn warnings(&self) -> &[String] {
        &self.origin.warnings
    }

    /// The buttons of its game's own that it has.
    pub fn extra_buttons(&self) -> impl Iterator<Item = &'static ExtraButton> {
        let has_levels = self.start().levels.is_some();
        let all = self.mode_ref().game.extra_buttons.iter();
        all.filter(move |extra| has_levels || !extra.needs_levels)
    }

    /// What its buttons are called.
    pub fn button_names(&self) -> ButtonNames {
        self.games().button_names(&self.start().game)
    }

    /// Tick 0 of the level that it has got to, as its level `file` has it now.
    pub fn on_edited_levels(&self, file: &[u8]) -> Result<Self, String> {
        let (Some(format), Some(old)) =
            (self.mode_ref().game.level_format, &self.start().levels)
        else {
            return Err("the run has no level file".into());
        };
        let level = (format.number_in_file)(old, self.status().level);
        let levels = Some((format.from_level)(file, level)?.into());
        let start = Start { levels, ..self.start().clone() };
        Self::new(self.games(), start).map_err(|why| why.to_string())
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.sim.tick()
    }

    /// The input of the last tick, as the game got it.
    pub fn input(&self) -> Input {
        self.sim.input()
    }

    /// What has happened lately.
    pub fn events(&self) -> &EventLog {
        &self.events
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// The tick on which it reached its present score.
    pub fn scored_at(&self) -> u32 {
        self.scored_at
    }

    /// Whether the game has ended, or the run is as long as one can be.
    pub fn is_over(&self) -> bool {
        self.sim.is_over()
    }

    /// The result, if it were to end now.
    pub fn summary(&self) -> Summary {
        let Status { score, level, outcome } = self.status();
        Summary {
            ticks: self.tick(),
            score,
            level,
            outcome,
            cheated: self.cheated,
        }
    }

    /// A hash of all that decides how the run goes on.
    pub fn fingerprint(&self) -> Fingerprint {
        self.sim.fingerprint()
    }

    /// The promised state. In full, `internal` has all that is fingerprinted
    /// besides the tick and the buttons.
    pub fn state(&self, detail: Detail) -> Value {
        serde_json::from_str(self.game().state(detail).get())
            .expect("a state is JSON")
    }

    /// Paints the whole screen.
    pub fn draw(&self, canvas: &mut Canvas, motion: Motion) {
        self.draw_in(&self.scene(motion), canvas);
    }

    /// The same, in a [scene](Self::scene) that has been added to.
    pub fn draw_in(&self, scene: &Scene, canvas: &mut Canvas) {
        if !self.mode_ref().game.fills_the_screen {
            canvas.clear(BLACK);
        }
        self.game().draw(scene, canvas);
        if !self.mode_ref().game.draws_its_end {
            self.draw_end(scene, canvas);
        }
    }

    /// The end screen of a game that has none of its own.
    fn draw_end(&self, scene: &Scene, canvas: &mut Canvas) {
        let Status { score, level, outcome } = self.status();
        let (verdict, ramp) = match outcome {
            Outcome::Playing => return,
            Outcome::Won => ("You win!", GOLD),
            Outcome::Lost => ("Game over", RED),
        };
        let time = format!("Time {}", Time(self.tick()));
        let score = match self.edition().ranking {
            Ranking::Level => format!("Level {level}"),
            Ranking::Score | Ranking::Time => format!("Score {score}"),
        };
        let lines = match self.edition().ranking {
            Ranking::Time => [&*time, &score],
            Ranking::Score | Ranking::Level => [&*score, &time],
        };
        hud::end_screen(canvas, scene, verdict, ramp, &lines);
    }

    /// Paints the player alone, see-through, in three shades from the darkest.
    pub fn draw_ghost(&self, canvas: &mut Canvas, shades: [Color; 3]) {
        let scene = self.scene(Motion::Calm);
        self.game().draw_ghost(&scene, &mut canvas.tinted(shades));
    }

    /// What its picture is made from, with the usual keys and no time since its end.
    pub fn scene(&self, motion: Motion) -> Scene<'_> {
        Scene {
            gain: self.gain,
            ..Scene::new(self.tick(), self.events.recent(), motion)
        }
    }
}
