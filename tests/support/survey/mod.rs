//! How a mode is balanced, by the play of bots. The tests hold the deep modes to
//! it, and the benchmarks print it for any.

mod careful;
mod mouse;
mod naive;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use encore::internal::{
    Button, DynSim, EventLog, GAMES, Game, Input, Mark, Medal, Medals, ModeRef,
    Object, Outcome, Ranking, Rng, Run, SECOND, Seed, Skill, Summary,
};
use rayon::prelude::*;

/// What holds the buttons during a run's next tick.
type Hands = Box<dyn FnMut(&Run) -> Input>;

/// A column and a row.
type Cell = (i32, i32);

/// Each arrow, and the step that it makes.
const ARROWS: [(Button, Cell); 4] = [
    (Button::Left, (-1, 0)),
    (Button::Right, (1, 0)),
    (Button::Up, (0, -1)),
    (Button::Down, (0, 1)),
];

/// A run that lasts this long could be farmed for ever.
const FOR_EVER: u32 = 30 * 60 * SECOND;
/// A hit must have been plain this many ticks before.
const NOTICE: usize = 18;

/// The kinds of event, by their names in a trace, that show something new the
/// first time that they come with each value.
fn novelties(game: &str) -> Vec<&'static str> {
    let names = match game {
        "breakout" => "bonus chain exit_opens malus smash wall",
        "eater" => "gold roamer rush",
        "halls" => "company lit plan realm rear webbed",
        "swarm" => "beam bonus_wave chain fan queen recruit rout split trick",
        _ => panic!("list the kinds of event that are something new in {game}"),
    };
    names.split(' ').collect()
}

/// Every object of a game.
pub fn objects(game: &(impl Game + ?Sized)) -> Vec<Object> {
    let mut objects = Vec::new();
    game.observe(&mut objects);
    objects
}

/// How one run went.
struct Played {
    score: u32,
    ticks: u32,
    level: u32,
    outcome: Outcome,
    /// Greater ranks higher.
    merit: u32,
    hits: u32,
    /// Hits that what the screen showed did not foretell.
    ambushes: u32,
    /// The longest time with nothing new, in the first three minutes.
    dullest: u32,
}

/// Whether the same inputs lead to a hit whatever the screen was hiding. A threat
/// that a lucky shot might have met was still plain, so the moves alone serve too.
fn is_foretold(past: &VecDeque<(DynSim, Input)>) -> bool {
    let moves_alone = |input: Input| {
        let arrows =
            [Button::Left, Button::Right, Button::Up, Button::Down].into_iter();
        arrows.filter(|&it| input.holds(it)).fold(Input::IDLE, Input::with)
    };
    leads_to_a_hit(past, |it| it) || leads_to_a_hit(past, moves_alone)
}

fn leads_to_a_hit(
    past: &VecDeque<(DynSim, Input)>,
    hand: impl Fn(Input) -> Input,
) -> bool {
    (0..4).all(|guess| {
        let (mut sim, mut log) = (past[0].0.clone(), EventLog::default());
        sim.game.forget(Seed(guess));
        past.iter().for_each(|it| sim.step(hand(it.1), Some(&mut log)));
        log.recent().iter().any(|it| it.kind.mark == Some(Mark::Death))
    })
}

fn play(mut run: Run, mut player: impl FnMut(&Run) -> Input) -> Played {
    let (mut hits, mut ambushes, mut past) = (0, 0, VecDeque::new());
    let (mut seen, mut news) = (BTreeSet::new(), vec![0]);
    let novelties = novelties(&run.start().game);
    while !run.is_over() && run.tick() < FOR_EVER {
        let input = player(&run);
        past.drain(..past.len().saturating_sub(NOTICE - 1));
        past.push_back((run.sim().clone(), input));
        run.step(input);
        for event in run.events().fresh() {
            if event.kind.mark == Some(Mark::Death) {
                hits += 1;
                ambushes += u32::from(!is_foretold(&past));
            }
            let name = event.kind.name;
            if novelties.contains(&name) && seen.insert((name, event.value)) {
                news.push(event.tick);
            }
        }
    }
    let Summary { ticks, score, level, outcome, .. } = run.summary();
    news.push(ticks);
    let gaps =
        news.windows(2).map(|it| it[1].min(180 * SECOND).saturating_sub(it[0]));
    let merit = match run.edition().ranking {
        Ranking::Time if outcome == Outcome::Won => !ticks,
        _ => score,
    };
    Played {
        score,
        ticks,
        level,
        outcome,
        merit,
        hits,
        ambushes,
        dullest: gaps.max().unwrap(),
    }
}

/// Ways to play with no thought.
const TRICKS: [fn(u32) -> Input; 4] = [
    |_| Input::IDLE,
    |tick| {
        use Button::{Down, Fire, Left, Right, Up};
        let mut rng = Rng::new(Seed(u64::from(tick / 5)));
        let some =
            [Left, Right, Up, Down, Fire].into_iter().filter(|_| rng.one_in(3));
        some.fold(Input::IDLE, Input::with)
    },
    |tick| {
        let side = [Button::Left, Button::Right][tick as usize / 100 % 2];
        Input::from(side).with(Button::Up).with(Button::Fire)
    },
    |_| Button::Fire.into(),
];

/// The figures of a mode's newest edition. Shares are in percent.
pub struct Survey {
    /// The median score and seconds of each skill.
    pub scores: [u32; 3],
    pub seconds: [u32; 3],
    /// Of all pairs of seeds, where the expert outranks the novice and the
    /// average player.
    pub outranks: [u32; 2],
    /// The median score of an expert who only survives.
    pub careful_score: u32,
    /// Hits in a hundred minutes: of the expert, and of that careful one.
    pub hit_rates: [u32; 2],
    /// The best median score of a cheap trick.
    pub trick_score: u32,
    /// Runs, of any player, that had not ended after half an hour.
    pub endless: usize,
    /// The level on which the most average runs are lost, and how many.
    pub worst_level: (u32, u32),
    pub hits: u32,
    pub ambushes: u32,
    /// The longest wait for something new, in any average run, in seconds.
    pub dullest: u32,
    /// What each medal takes, and the runs in which its skill wins it: with the
    /// keys, and with the mouse where that plays.
    pub marks: [u32; 3],
    pub medal_shares: [u32; 3],
    pub mouse_shares: Option<[u32; 3]>,
    /// The runs in which the flawless bot wins gold.
    pub flawless_share: u32,
    /// A first-timer's median seconds, and the runs in which they win bronze.
    pub first_seconds: u32,
    pub first_share: u32,
    /// The best median score of a player with one rule.
    pub one_rule_score: u32,
}

fn median(runs: &[Played], of: fn(&Played) -> u32) -> u32 {
    let mut values = Vec::from_iter(runs.iter().map(of));
    values.sort_unstable();
    values[values.len() / 2]
}

impl Survey {
    pub fn of(mode_ref: ModeRef, seeds: u64) -> Self {
        let each = |play: &(dyn Fn(Run) -> Played + Sync)| -> Vec<Played> {
            let start =
                |seed| Run::new(GAMES, mode_ref.start(Seed(seed), None));
            (0..seeds)
                .into_par_iter()
                .map(|it| play(start(it).unwrap()))
                .collect()
        };
        let by = |skill: Option<Skill>| {
            each(&|run| {
                let mut bot = run.bot(skill);
                play(run, |run| bot.play(run.sim()))
            })
        };
        let skilled = Skill::ALL.map(Some).map(by);
        let [novice, average, expert] = &skilled;
        let with = |player: &(dyn Fn(&Run) -> Hands + Sync)| {
            each(&|run| {
                let hands = player(&run);
                play(run, hands)
            })
        };
        let (careful, first) =
            (with(&careful::expert), with(&naive::first_timer));
        let one_rule = naive::one_rule(mode_ref.game.id)
            .into_iter()
            .map(|player| with(&|_| player()));
        let one_rule = Vec::from_iter(one_rule);
        let marks = match mode_ref.edition(mode_ref.newest()).unwrap().medals {
            Medals::Scores(marks) => marks,
            Medals::Without | Medals::BySeed => [u32::MAX; 3],
        };
        let share = |runs: &[Played], medal: Medal| {
            let won =
                runs.iter().filter(|it| it.score >= marks[medal as usize]);
            (100 * won.count() / runs.len()) as u32
        };
        let by_mouse = |medal: Medal| {
            share(&with(&|run| mouse::player(run, medal.skill())), medal)
        };
        let tricks =
            TRICKS.map(|trick| each(&|run| play(run, |it| trick(it.tick()))));
        let all = || {
            skilled
                .iter()
                .chain([&careful, &first])
                .chain(&one_rule)
                .chain(&tricks)
                .flatten()
        };
        let outranks = |others: &Vec<Played>| {
            let beaten = |it: &Played| {
                others.iter().filter(|other| it.merit > other.merit).count()
            };
            (100 * expert.iter().map(beaten).sum::<usize>() as u64
                / seeds
                / seeds) as u32
        };
        let hit_rate = |runs: &Vec<Played>| {
            let total = |of: fn(&Played) -> u32| {
                runs.iter().map(of).map(u64::from).sum::<u64>()
            };
            (total(|it| it.hits) * 360_000 / total(|it| it.ticks)) as u32
        };
        let mut ends = BTreeMap::new();
        for lost in average.iter().filter(|it| it.outcome == Outcome::Lost) {
            *ends.entry(lost.level).or_insert(0_u64) += 1;
        }
        let (level, ended) =
            ends.into_iter().max_by_key(|it| it.1).unwrap_or_default();
        Self {
            scores: skilled.each_ref().map(|runs| median(runs, |it| it.score)),
            seconds: skilled
                .each_ref()
                .map(|runs| median(runs, |it| it.ticks) / SECOND),
            outranks: [novice, average].map(outranks),
            careful_score: median(&careful, |it| it.score),
            hit_rates: [expert, &careful].map(hit_rate),
            trick_score: tricks
                .iter()
                .map(|runs| median(runs, |it| it.score))
                .max()
                .unwrap(),
            endless: all().filter(|it| it.ticks >= FOR_EVER).count(),
            worst_level: (level, (100 * ended).div_ceil(seeds) as u32),
            hits: all().map(|it| it.hits).sum(),
            ambushes: all().map(|it| it.ambushes).sum(),
            dullest: average
                .iter()
                .map(|it| it.dullest)
                .max()
                .unwrap()
                .div_ceil(SECOND),
            marks,
            medal_shares: Medal::ALL
                .map(|medal| share(&skilled[medal as usize], medal)),
            mouse_shares: (mode_ref.game.id == "breakout")
                .then(|| Medal::ALL.map(by_mouse)),
            flawless_share: share(&by(None), Medal::Gold),
            first_seconds: median(&first, |it| it.ticks) / SECOND,
            first_share: share(&first, Medal::Bronze),
            one_rule_score: one_rule
                .iter()
                .map(|runs| median(runs, |it| it.score))
                .max()
                .unwrap(),
        }
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { scores, seconds, outranks, hit_rates, worst_level, .. } =
            self;
        writeln!(f, "median score of novice, average, expert: {scores:?}")?;
        writeln!(f, "their median seconds: {seconds:?}")?;
        writeln!(f, "expert outranks novice, average: {outranks:?}%")?;
        writeln!(f, "an expert who only survives: {}", self.careful_score)?;
        writeln!(f, "hits in 100 minutes, daring and careful: {hit_rates:?}")?;
        writeln!(f, "best cheap trick: {}", self.trick_score)?;
        writeln!(f, "best player with one rule: {}", self.one_rule_score)?;
        writeln!(
            f,
            "a first-timer lasts {} s, and wins bronze in {}%",
            self.first_seconds, self.first_share
        )?;
        writeln!(
            f,
            "medals at {:?}, won in {:?}%",
            self.marks, self.medal_shares
        )?;
        if let Some(shares) = self.mouse_shares {
            writeln!(f, "with the mouse: {shares:?}%")?;
        }
        writeln!(f, "the flawless bot wins gold in {}%", self.flawless_share)?;
        writeln!(f, "runs that never ended: {}", self.endless)?;
        writeln!(
            f,
            "level {} ends {}% of average runs",
            worst_level.0, worst_level.1
        )?;
        writeln!(f, "hits without notice: {} of {}", self.ambushes, self.hits)?;
        writeln!(f, "longest wait for something new: {} s", self.dullest)
    }
}
