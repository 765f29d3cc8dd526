//! Players who know nothing of a game's rules or its bot. They go by the outlines
//! of its objects, which they see late, and take all to fly straight on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use encore::internal::{
    Button, Handicap, HitShape, Human, Input, Object, Point, Rect, Rng, Role,
    Run, Skill,
};

use super::{ARROWS, Cell, Hands, objects};

/// By how many ticks a first-timer sees the game late, and how often they look.
const SLOW_EYES: i32 = 30;
const GLANCE: u32 = 10;
/// The same lag for a practised player.
const QUICK_EYES: i32 = 12;

/// A first-timer, who plans one move, fires only where there is no other way, and
/// has a novice's hand.
pub fn first_timer(run: &Run) -> Hands {
    let mut plan = match &*run.start().game {
        "breakout" => chasing_the_ball(run),
        "swarm" => flying(SLOW_EYES, Flier::Eager),
        "halls" => walking(HALL, SLOW_EYES, Walker::Wary),
        _ => walking(MAZE, SLOW_EYES, Walker::Wary),
    };
    // The plan has its own eyes.
    let handicap = Handicap { lag: 0, ..Skill::Novice.handicap() };
    let mut hand = Human::new(handicap, run.start().seed);
    Box::new(move |run| {
        let wish = plan(run);
        hand.play(run.sim(), |_| wish)
    })
}

/// The players who have quick eyes, and only one rule.
pub fn one_rule(game: &str) -> Vec<fn() -> Hands> {
    match game {
        "breakout" => {
            vec![|| following_the_ball(false), || following_the_ball(true)]
        }
        "swarm" => vec![|| flying(QUICK_EYES, Flier::Dodging)],
        "halls" => vec![|| walking(HALL, QUICK_EYES, Walker::Greedy), || {
            walking(HALL, QUICK_EYES, Walker::Wary)
        }],
        _ => vec![|| walking(MAZE, QUICK_EYES, Walker::Greedy), || {
            walking(MAZE, QUICK_EYES, Walker::Wary)
        }],
    }
}

/// Where a thing will be in so many ticks.
pub fn ahead(object: &Object, ticks: i32) -> Point {
    let centre = match object.shape {
        HitShape::Box(hitbox) => hitbox.centre,
        HitShape::Disc(centre, _) => centre,
    };
    (centre + object.velocity * ticks).point()
}

/// What has been on the screen lately.
struct Eyes {
    lag: i32,
    frames: VecDeque<Vec<Object>>,
}

impl Eyes {
    fn late_by(lag: i32) -> Self {
        Self { lag, frames: VecDeque::new() }
    }

    /// The objects as they were. It must be called on every tick.
    fn look(&mut self, run: &Run) -> &[Object] {
        self.frames.push_back(objects(run.game()));
        if self.frames.len() > self.lag as usize + 1 {
            self.frames.pop_front();
        }
        &self.frames[0]
    }
}

/// The arrow that goes towards `goal`, unless that is `near` enough.
fn towards(goal: i32, run: &Run, near: i32) -> Input {
    match goal - run.game().head().unwrap().x {
        gap if gap > near => Button::Right.into(),
        gap if gap < -near => Button::Left.into(),
        _ => Input::IDLE,
    }
}

/// The lowest ball of Breakout.
pub fn lowest_ball(objects: &[Object]) -> Option<&Object> {
    let balls = objects
        .iter()
        .filter(|it| it.role == Role::Own && it.shape.bounds().w == 5);
    balls.max_by_key(|ball| (ball.velocity.y.0 > 0, ahead(ball, 0).y))
}

/// An `x` in Breakout's field, after any bounce off its sides.
pub fn within_the_sides(x: i32) -> i32 {
    const SIDES: [i32; 2] = [22, 298];
    let width = SIDES[1] - SIDES[0];
    SIDES[1] - ((x - SIDES[0]).rem_euclid(2 * width) - width).abs()
}

/// With the keys, goes to where the ball will be by the next look.
fn chasing_the_ball(run: &Run) -> Hands {
    let (mut eyes, mut goal) = (Eyes::late_by(SLOW_EYES), 160);
    let mut luck = Rng::layout(run.start().seed, 0, 99);
    Box::new(move |run| {
        let ball = lowest_ball(eyes.look(run));
        if let Some(ball) = ball.filter(|_| run.tick().is_multiple_of(GLANCE)) {
            let x = ahead(ball, SLOW_EYES + GLANCE as i32).x;
            goal = within_the_sides(x) + luck.within(-8..=8);
        }
        towards(goal, run, 4)
    })
}

/// Keeps the mouse under the ball, and may tap `fire` five times a second.
fn following_the_ball(mashes: bool) -> Hands {
    let mut eyes = Eyes::late_by(QUICK_EYES);
    Box::new(move |run| {
        let ball = lowest_ball(eyes.look(run));
        let x = ball
            .map_or(160, |ball| within_the_sides(ahead(ball, QUICK_EYES).x));
        let input = Input::IDLE.pointing_at(x, 200);
        if mashes && run.tick() % 12 < 3 {
            input.with(Button::Fire)
        } else {
            input
        }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Flier {
    /// Holds `fire`, and makes for the nearest enemy.
    Eager,
    /// Moves only to dodge, and fires at what passes overhead.
    Dodging,
}

/// A player of Swarm.
fn flying(lag: i32, flier: Flier) -> Hands {
    let (mut eyes, mut goal, mut last_shot) = (Eyes::late_by(lag), 160, 0);
    let glance = if flier == Flier::Eager { GLANCE } else { 4 };
    Box::new(move |run| {
        let ship = run.game().head().unwrap().by(0, 8);
        let threats = Vec::from_iter(
            eyes.look(run).iter().filter(|it| it.role == Role::Threat),
        );
        // Where a shot that is fired now meets each enemy.
        let meetings = threats
            .iter()
            .filter(|it| it.shape.bounds().w > 4)
            .filter_map(|enemy| {
                let closing = (6 * 256 + enemy.velocity.y.0).max(256);
                let flight = (ship.y - ahead(enemy, lag).y) * 256 / closing;
                // A first-timer aims at where it is.
                let lead = if flier == Flier::Eager { 0 } else { flight };
                (0..40).contains(&flight).then(|| ahead(enemy, lag + lead).x)
            });
        let nearest = meetings.min_by_key(|x| (x - ship.x).abs());
        if run.tick().is_multiple_of(glance) {
            let wanted =
                nearest.filter(|_| flier == Flier::Eager).unwrap_or(ship.x);
            let is_hit = |goal: i32, tick: i32| {
                let x = goal.clamp(ship.x - 2 * tick, ship.x + 2 * tick);
                let mut gaps = threats
                    .iter()
                    .map(|it| ahead(it, lag + tick) - Point::new(x, ship.y));
                gaps.any(|gap| gap.x.abs() < 12 && gap.y.abs() < 10)
            };
            let danger = |goal| {
                (0..36).step_by(3).filter(|&tick| is_hit(goal, tick)).count()
            };
            let goals = [0, -16, 16, -36, 36]
                .map(|by| ship.x + by)
                .into_iter()
                .chain([wanted]);
            let goals = goals.filter(|x| (56..264).contains(x));
            goal = goals
                .min_by_key(|&x| (danger(x), (x - wanted).abs()))
                .unwrap_or(160);
        }
        let is_overhead = nearest.is_some_and(|x| (x - ship.x).abs() < 5);
        let taps = is_overhead && run.tick() >= last_shot + 20;
        if taps {
            last_shot = run.tick();
        }
        let input = towards(goal, run, 2);
        if taps || flier == Flier::Eager {
            input.with(Button::Fire)
        } else {
            input
        }
    })
}

/// The floor of a game that is played on cells.
#[derive(Clone, Copy)]
struct Grid {
    place: Rect,
    tile: i32,
    /// Whether the last prize is a door, which is left until last.
    has_door: bool,
    /// Ticks from one choice of a way to the next.
    thought: u32,
}

const HALL: Grid = Grid {
    place: Rect::new(52, 12, 216, 216),
    tile: 24,
    has_door: true,
    thought: 15,
};
const MAZE: Grid = Grid {
    place: Rect::new(8, 16, 304, 208),
    tile: 16,
    has_door: false,
    thought: 3,
};

impl Grid {
    fn cell(self, at: Point) -> Cell {
        let off = at - self.place.corner();
        (off.x.div_euclid(self.tile), off.y.div_euclid(self.tile))
    }

    /// The steps from each open cell to the nearest of the `goals`.
    fn steps_to(
        self,
        goals: &[Cell],
        walls: &BTreeSet<Cell>,
    ) -> BTreeMap<Cell, i32> {
        let mut steps =
            BTreeMap::from_iter(goals.iter().map(|&goal| (goal, 0)));
        let mut queue = VecDeque::from_iter(goals.iter().copied());
        while let Some(cell) = queue.pop_front() {
            for (_, (x, y)) in ARROWS {
                let next = (cell.0 + x, cell.1 + y);
                let is_inside = self.place.contains(
                    self.place
                        .corner()
                        .by(next.0 * self.tile, next.1 * self.tile),
                );
                if is_inside
                    && !walls.contains(&next)
                    && !steps.contains_key(&next)
                {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Walker {
    /// Makes for the nearest prize.
    Greedy,
    /// The same, but for a step towards a threat.
    Wary,
}

/// A player of Halls or Eater. They know where they are, and what lies still.
fn walking(grid: Grid, lag: i32, walker: Walker) -> Hands {
    let (mut eyes, mut held) = (Eyes::late_by(lag), Input::IDLE);
    Box::new(move |run| {
        let seen = eyes.look(run);
        if !run.tick().is_multiple_of(grid.thought) {
            // A hop is a tap.
            return if grid.has_door && run.tick() % grid.thought > 4 {
                Input::IDLE
            } else {
                held
            };
        }
        let now = objects(run.game());
        let cells_of = |role| {
            let all = now.iter().filter(move |it| it.role == role);
            all.map(|it| grid.cell(ahead(it, 0)))
        };
        let cells_along = |wall: &Object| {
            let Rect { x, y, w, h } = wall.shape.bounds();
            let (col, row) = grid.cell(Point::new(x, y));
            (0..w / grid.tile).flat_map(move |dx| {
                (0..h / grid.tile).map(move |dy| (col + dx, row + dy))
            })
        };
        let walls = now.iter().filter(|it| it.role == Role::Wall);
        let mut walls = BTreeSet::from_iter(walls.flat_map(cells_along));
        let mut prizes = Vec::from_iter(cells_of(Role::Prize));
        if grid.has_door && prizes.len() > 1 {
            walls.extend(prizes.pop());
        }
        let own = now.iter().find(|it| it.role == Role::Own).unwrap();
        let here = grid.cell(ahead(own, 0));
        let threats = seen
            .iter()
            .filter(|it| it.role == Role::Threat && walker == Walker::Wary);
        // A hall's webs do no harm by themselves.
        const WEB: u8 = 5;
        let threats = threats.filter(|it| !grid.has_door || it.kind != WEB);
        let threats = threats.flat_map(|it| {
            [0, lag / 2, lag, lag + 12].map(|ticks| grid.cell(ahead(it, ticks)))
        });
        let threats = Vec::from_iter(threats);
        // They go round a threat, if they see a way.
        let direct = grid.steps_to(&prizes, &walls);
        walls.extend(threats.iter().filter(|&&cell| cell != here));
        let round = grid.steps_to(&prizes, &walls);
        let cost = |(x, y): Cell| {
            let next = (here.0 + x, here.1 + y);
            let gaps = threats
                .iter()
                .map(|it| (it.0 - next.0).abs() + (it.1 - next.1).abs());
            let dread = 12 * (2 - gaps.min().unwrap_or(2)).max(0);
            // Whatever follows them is behind.
            let turns_round = x * own.velocity.x.0 + y * own.velocity.y.0 < 0;
            let steps =
                round.get(&next).copied().or(Some(direct.get(&next)? + 8))?;
            Some(steps + dread + 12 * i32::from(turns_round))
        };
        let moves = ARROWS.map(|(arrow, step)| (Input::from(arrow), step));
        // Someone who hops can also stand still.
        let wait = grid.has_door.then_some((Input::IDLE, (0, 0)));
        let ways = moves
            .into_iter()
            .chain(wait)
            .filter_map(|(input, step)| Some((cost(step)?, input)));
        held = ways.min_by_key(|way| way.0).map_or(Input::IDLE, |way| way.1);
        held
    })
}
