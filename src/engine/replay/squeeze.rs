//! Packs a code's inputs: a binary arithmetic coder, and a model of how people
//! hold buttons. `fire` is told apart from all else, since another finger works
//! it.
//!
//! Decides released codes, to the bit. `docs/reference/code-format.md` describes it.

use super::{HeldInput, append};
use crate::engine::sim::{Button, Buttons, Input, Point, Pointer};

/// How often a decision has gone each way, no and yes. Each starts at 1, and a
/// time counts 2.
type Counts = [u32; 2];
const FRESH: Counts = [1, 1];

/// One end of the coder. The model below is written once for both: a packer is
/// given each decision, and an unpacker ignores what it is given and finds it.
trait Coder {
    fn range(&mut self) -> &mut [u32; 2];
    /// The decision, if all up to `middle` means yes.
    fn decide(&self, middle: u32, given: bool) -> bool;
    /// The range's first byte is settled.
    fn shift(&mut self, settled: u8);

    fn bit(&mut self, counts: &mut Counts, given: bool) -> bool {
        let [low, high] = *self.range();
        let [no, yes] = counts.map(u64::from);
        let middle = low + (u64::from(high - low) * yes / (no + yes)) as u32;
        let bit = self.decide(middle, given);
        counts[usize::from(bit)] += 2;
        let [mut low, mut high] =
            if bit { [low, middle] } else { [middle + 1, high] };
        while low >> 24 == high >> 24 {
            self.shift((low >> 24) as u8);
            (low, high) = (low << 8, high << 8 | 255);
        }
        *self.range() = [low, high];
        bit
    }
}

struct Packer {
    range: [u32; 2],
    bytes: Vec<u8>,
}

struct Unpacker<'a> {
    range: [u32; 2],
    value: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl Coder for Packer {
    fn range(&mut self) -> &mut [u32; 2] {
        &mut self.range
    }

    fn decide(&self, _: u32, given: bool) -> bool {
        given
    }

    fn shift(&mut self, settled: u8) {
        self.bytes.push(settled);
    }
}

impl Coder for Unpacker<'_> {
    fn range(&mut self) -> &mut [u32; 2] {
        &mut self.range
    }

    fn decide(&self, middle: u32, _: bool) -> bool {
        self.value <= middle
    }

    fn shift(&mut self, _: u8) {
        self.value =
            self.value << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
    }
}

/// The most binary digits in a number.
const DIGITS: usize = 24;

/// A number from 1: how many binary digits it has, and then those after the first.
#[derive(Clone, Copy)]
struct Number {
    ends: [Counts; DIGITS],
    /// By its length, and the one or two digits before.
    digits: [[Counts; 4]; DIGITS + 1],
}

impl Number {
    const FRESH: Self =
        Self { ends: [FRESH; DIGITS], digits: [[FRESH; 4]; DIGITS + 1] };

    fn code(&mut self, coder: &mut impl Coder, given: u32) -> u32 {
        let is_length =
            |n: &usize| coder.bit(&mut self.ends[*n], given >> n == 0);
        let length = (1..DIGITS).find(is_length).unwrap_or(DIGITS);
        (0..length - 1).rev().fold(1, |above: u32, place| {
            let mut even = FRESH;
            let counts = self.digits[length]
                .get_mut(above as usize)
                .unwrap_or(&mut even);
            above << 1 | u32::from(coder.bit(counts, given >> place & 1 == 1))
        })
    }

    /// The same for any whole number, in the order 0, -1, 1, -2 and so on.
    fn code_signed(&mut self, coder: &mut impl Coder, given: i32) -> i32 {
        let folded =
            self.code(coder, ((given << 1) ^ (given >> 31)) as u32 + 1) - 1;
        (folded >> 1) as i32 ^ -((folded & 1) as i32)
    }
}

/// A hold as plain numbers, which may not make sense.
#[derive(Clone, Copy, Default)]
struct Raw {
    ticks: u32,
    buttons: u32,
    pointer: Option<Point>,
}

/// What is expected of the pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    /// Format 1: any move is as likely after any other.
    Erratic,
    /// A move is like the one before.
    Smooth,
}

/// What has been seen of a run's holds.
struct Model {
    mouse: Mouse,
    /// The buttons of the last hold, and of the one before.
    last: [u32; 2],
    pointed: bool,
    place: Point,
    goes_back: [Counts; 256],
    changes: [[Counts; 4]; 20],
    ticks: [Number; 5],
    points: [Counts; 2],
    /// For x and for y, by how large the last move was.
    moves: [[Number; 4]; 2],
    last_move: [i32; 2],
}

impl Model {
    const FRESH: Self = Self {
        mouse: Mouse::Smooth,
        last: [0; 2],
        pointed: false,
        place: Point::new(0, 0),
        goes_back: [FRESH; 256],
        changes: [[FRESH; 4]; 20],
        ticks: [Number::FRESH; 5],
        points: [FRESH; 2],
        moves: [[Number::FRESH; 4]; 2],
        last_move: [0; 2],
    };

    fn code(&mut self, coder: &mut impl Coder, given: Raw) -> Raw {
        let buttons = self.buttons(coder, given.buttons);
        let arrows = (buttons & 15).count_ones();
        let ticks = self.ticks[arrows as usize].code(coder, given.ticks);
        let points = &mut self.points[usize::from(self.pointed)];
        self.pointed = coder.bit(points, given.pointer.is_some());
        if self.pointed {
            let by = given.pointer.unwrap_or(self.place) - self.place;
            let [dx, dy] = [(0, by.x), (1, by.y)]
                .map(|(n, by)| self.pointer_move(coder, n, by));
            self.place = self.place.by(dx, dy);
        }
        Raw { ticks, buttons, pointer: self.pointed.then_some(self.place) }
    }

    /// How far the pointer goes along an axis. A hand goes on much as it
    /// was, so only the change is told, unless the last move was a leap.
    fn pointer_move(
        &mut self,
        coder: &mut impl Coder,
        axis: usize,
        given: i32,
    ) -> i32 {
        let last = self.last_move[axis];
        let (size, expected) = match last.unsigned_abs() {
            0 => (0, 0),
            1..=3 => (1, last),
            4..=15 => (2, last),
            _ => (3, 0),
        };
        let change =
            self.moves[axis][size].code_signed(coder, given - expected);
        if self.mouse == Mouse::Smooth {
            self.last_move[axis] = expected + change;
        }
        expected + change
    }

    /// Most often a button that has just gone down or up goes back.
    fn buttons(&mut self, coder: &mut impl Coder, given: u32) -> u32 {
        let [last, before] = self.last;
        let mut buttons = before;
        if !coder.bit(&mut self.goes_back[last as usize], given == before) {
            buttons = last;
            for n in (0..8).filter(|&n| n != Button::Fire as u32) {
                // A cheat is too rare to learn anything about.
                let (node, pair) = match n {
                    ..4 => ((1 << n) | (buttons ^ last), last >> (n & 6) & 3),
                    _ => (12 + n, 0),
                };
                let counts = &mut self.changes[node as usize][pair as usize];
                buttons ^=
                    u32::from(coder.bit(counts, (given ^ last) >> n & 1 == 1))
                        << n;
            }
        }
        self.last = [buttons, last];
        buttons
    }
}

/// How many holds there are if `fire` is left out, and the bytes of them all.
pub fn pack(holds: &[HeldInput]) -> (u32, Vec<u8>) {
    // The first spell without `fire` is told a tick longer, so that it can be empty.
    let (mut others, mut spells) = (Vec::new(), vec![1]);
    for &HeldInput { ticks, input } in holds {
        let buttons = input.buttons.without(Button::Fire);
        append(
            &mut others,
            HeldInput { ticks, input: Input { buttons, ..input } },
        );
        let last = spells.len() - 1;
        match input.holds(Button::Fire) == (last % 2 == 1) {
            true => spells[last] += ticks,
            false => spells.push(ticks),
        }
    }
    let (mut model, mut packer) =
        (Model::FRESH, Packer { range: [0, u32::MAX], bytes: Vec::new() });
    for &HeldInput { ticks, input } in &others {
        let pointer = input.pointer.map(Pointer::point);
        model.code(
            &mut packer,
            Raw { ticks, buttons: input.buttons.bits(), pointer },
        );
    }
    let mut lengths = [Number::FRESH; 2];
    for (n, ticks) in spells.into_iter().enumerate() {
        lengths[n % 2].code(&mut packer, ticks);
    }
    packer.bytes.push((packer.range[1] >> 24) as u8);
    (others.len() as u32, packer.bytes)
}

/// The holds that were packed, unless a pointer among them is off the screen, or
/// they are more than `most`.
pub fn unpack(
    bytes: &[u8],
    count: u32,
    most: usize,
    mouse: Mouse,
) -> Option<Vec<HeldInput>> {
    let mut unpacker =
        Unpacker { range: [0, u32::MAX], value: 0, bytes: bytes.iter() };
    (0..4).for_each(|_| unpacker.shift(0));
    let mut model = Model { mouse, ..Model::FRESH };
    let hold = |_| {
        let raw = model.code(&mut unpacker, Raw::default());
        let input = Input {
            buttons: Buttons::from_bits(raw.buttons)?,
            pointer: raw.pointer.map(Pointer::nearest),
        };
        let is_on_screen = input.pointer.map(Pointer::point) == raw.pointer;
        is_on_screen.then_some(HeldInput { ticks: raw.ticks, input })
    };
    let others: Vec<_> = (0..count).map(hold).collect::<Option<_>>()?;
    let (mut lengths, mut holds) = ([Number::FRESH; 2], Vec::new());
    let (mut fires, mut spell) = (false, lengths[0].code(&mut unpacker, 0) - 1);
    for HeldInput { ticks: mut left, input } in others {
        while left > 0 && holds.len() <= most {
            if spell == 0 {
                fires ^= true;
                spell = lengths[usize::from(fires)].code(&mut unpacker, 0);
            }
            let ticks = left.min(spell);
            let input = if fires { input.with(Button::Fire) } else { input };
            holds.push(HeldInput { ticks, input });
            (left, spell) = (left - ticks, spell - ticks);
        }
    }
    (holds.len() <= most).then_some(holds)
}
