//! The floor plans, and what stands where in a new hall.

use crate::games::halls::hall::SIDE;
use crate::games::kit::Cells;
use crate::make::geometry::Cell;
use crate::make::{Rng, Seed};

/// Five plans to a sheet. In each, every cell can be reached, and has two ways
/// out or more. New ones go at the end.
const SHEETS: &[[&str; SIDE as usize]] = &[
    [
        "......... ......... ......... ...###... .........",
        ".#.#.#.#. .##.#.##. .###.###. .#.....#. .#.###.#.",
        "......... .#.....#. ......... ...#.#... .#.....#.",
        ".#.#.#.#. ...#.#... .#.###.#. #.##.##.# .#.#.#.#.",
        "......... .#.....#. .#.....#. #.......# .........",
        ".#.#.#.#. ...#.#... .#.###.#. #.##.##.# .#.#.#.#.",
        "......... .#.....#. ......... ...#.#... .#.....#.",
        ".#.#.#.#. .##.#.##. .###.###. .#.....#. .#.###.#.",
        "......... ......... ......... ...###... .........",
    ],
    [
        "......... #.......# ......... ....#.... .........",
        ".###.#.#. ..##.##.. .##.##.#. .##...##. .#.#.#.#.",
        ".....#.#. .#.....#. ......... .#..#..#. .#...#.#.",
        ".#.#...#. .#.#.#.#. .#.##.##. ...###... ...#.....",
        ".#..#..#. ......... ......... #.......# .#.#.#.#.",
        ".#...#.#. .#.#.#.#. .##.##.#. ...###... .....#...",
        ".#.#..... .#.....#. ......... .#..#..#. .#.#...#.",
        ".#.#.###. ..##.##.. .#.##.##. .##...##. .#.#.#.#.",
        "......... #.......# ......... ....#.... .........",
    ],
];

/// No spider starts nearer to Carlin than so many steps.
const HEAD_START: i32 = 7;

/// The open cells of the nth plan.
pub fn floor(n: u32) -> Cells {
    let (sheet, left) = (SHEETS[n as usize / 5], n as i32 % 5 * (SIDE + 1));
    let open = |it: &Cell| {
        sheet[it.row as usize].as_bytes()[(left + it.col) as usize] == b'.'
    };
    Cell::grid(SIDE, SIDE).filter(open).collect()
}

/// Which of the first `plans` plans a level has. All come in turn, from a start
/// that the seed decides.
pub fn number(seed: Seed, level: u32, plans: u32) -> u32 {
    (Rng::layout(seed, 0, 0).below(plans) + level % plans) % plans
}

/// A hall before anything has moved.
pub struct Layout {
    pub floor: Cells,
    pub entrance: Cell,
    /// The cell under the door.
    pub door: Cell,
    pub sparks: Vec<Cell>,
    /// Where spiders start, the first one's first.
    pub lairs: Vec<Cell>,
}

impl Layout {
    /// The hall of a level, with one of the first `plans` plans.
    pub fn of(seed: Seed, level: u32, plans: u32, spiders: usize) -> Self {
        let floor = floor(number(seed, level, plans));
        let mut rng = Rng::layout(seed, level, 0);
        let mut pick = |fits: &dyn Fn(Cell) -> bool| {
            let cells = floor.iter().filter(|&it| fits(it));
            rng.pick(cells).expect("every plan has room for everything")
        };
        let entrance = pick(&|it| it.row == SIDE - 1);
        // Between far corners, every cell would be on a shortest way.
        let door =
            pick(&|it| it.row == 0 && (it.col - entrance.col).abs() <= 3);
        let [from_start, from_door] =
            [entrance, door].map(|it| floor.distances([it]));
        let (mut sparks, mut lairs) = (Vec::<Cell>::new(), Vec::new());
        for _ in 0..3 {
            let aside = |it| from_start[it] + from_door[it] > from_start[door];
            let apart =
                |it: Cell| sparks.iter().all(|&other| it.steps_to(other) >= 3);
            sparks.push(pick(&|it| aside(it) && apart(it)));
        }
        for _ in 0..spiders {
            let free = |it| {
                it != door && !sparks.contains(&it) && !lairs.contains(&it)
            };
            lairs.push(pick(&|it| from_start[it] >= HEAD_START && free(it)));
        }
        Self { floor, entrance, door, sparks, lairs }
    }
}
