//! The facts that decide play, listed once and used twice: hashed into the
//! tick's fingerprint, and shown by `trace`. Since both come from one list,
//! a diff of two traces explains any difference between two fingerprints.
//!
//! Decides released runs: the bytes that each type feeds, and the hash.

use std::cell::RefCell;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde_json::{Value, json};
use twox_hash::XxHash3_64;

use super::{Angle, Buttons, Cell, Direction, Fx, Timer, Vec2, facts};

/// A piece of game state whose bytes are listed by hand, or by `facts!`.
pub trait Fact {
    /// Appends bytes that are the same on every processor. A tick feeds
    /// hundreds of small facts, so theirs are always inlined.
    fn feed(&self, out: &mut Feed);
    /// The same information, for a person to read.
    fn to_json(&self) -> Value
    where
        Self: Sized;
}

/// Where facts put their bytes. It never grows, which keeps calls out of a
/// tick's busiest loop: what does not fit is only counted.
pub struct Feed<'a> {
    room: &'a mut [u8],
    /// It is narrower than an index, so that no place can overflow.
    length: u32,
}

impl Feed<'_> {
    /// Appends bytes.
    #[inline(always)]
    pub fn put<const N: usize>(&mut self, bytes: [u8; N]) {
        if let Some(place) = self.next(N) {
            place.copy_from_slice(&bytes);
        }
        self.length += N as u32;
    }

    /// The place of the next `count` bytes, if they fit.
    #[inline(always)]
    fn next(&mut self, count: usize) -> Option<&mut [u8]> {
        let start = self.length as usize;
        self.room.get_mut(start..start + count)
    }

    /// Appends one item of a list. Most are small, and in a room whose size is a
    /// constant, the compiler needs no check for each of their fields.
    #[inline(always)]
    fn put_item(&mut self, item: &impl Fact) {
        const SMALL: u32 = 64;
        self.length += match self.next(SMALL as usize) {
            Some(room) => {
                let mut out = Feed { room, length: 0 };
                item.feed(&mut out);
                if out.length > SMALL {
                    return self.put_large_item(item);
                }
                out.length
            }
            None => SMALL,
        };
    }

    #[cold]
    fn put_large_item(&mut self, item: &impl Fact) {
        item.feed(self);
    }
}

/// A hash of everything that decides how a run goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// The fingerprint of some bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(XxHash3_64::oneshot(bytes))
    }

    /// The fingerprint of all that `facts` feeds. It is called again if there
    /// was too little room.
    pub fn of_facts(facts: impl Fn(&mut Feed)) -> Self {
        thread_local! {
            // One hash of a reused buffer is five times as fast as feeding a
            // hasher field by field.
            static ROOM: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
        }
        ROOM.with_borrow_mut(|room| {
            loop {
                let mut out = Feed { room, length: 0 };
                facts(&mut out);
                let length = out.length as usize;
                match room.get(..length) {
                    Some(bytes) => return Self::of(bytes),
                    None => room.resize(2 * length, 0),
                }
            }
        })
    }

    /// The one byte that a replay keeps for every tick.
    pub const fn short(self) -> u8 {
        self.0 as u8
    }

    /// Extends a digest, which is the fingerprint of all ticks so far, by the next
    /// tick's.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self(super::mix(self.0 ^ next.0))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Implements [`Fact`] from a list of fields, or of numbered variants.
///
/// The list, not the declaration, sets the order, so rearranging a type
/// changes no replay. Every field must be listed, so a new one cannot be
/// forgotten: as a fact, after `except` if it decides nothing, or after `added`
/// if a later edition brought it. An added field is an `Option`, and while that
/// is `None` it leaves no trace, so older editions keep their fingerprints.
///
/// A game's own type is written `facts!(state Name { … })`, and then needs no
/// `Serialize`.
///
/// ```
/// use encore::make::facts::facts;
///
/// enum Sort { Plain, Gold { worth: u32 } }
/// struct Coin { sort: Sort, x: i32, glint: u8 }
/// struct Purse { coins: Vec<Coin>, bonus: Option<u32> }
///
/// facts!(enum Sort { 0 => Plain, 1 => Gold { worth } });
/// facts!(Coin { sort, x } except { glint });
/// facts!(state Purse { coins } added { bonus });
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __facts {
    (enum $type:ty {
        $($tag:literal => $variant:ident $({ $($field:ident),+ })?),+ $(,)?
    }) => {
        impl $crate::make::facts::Fact for $type {
            #[inline(always)]
            fn feed(&self, out: &mut $crate::make::facts::Feed) {
                out.put([match self { $(Self::$variant { .. } => $tag,)+ }]);
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $($($crate::make::facts::Fact::feed($field, out);)+)?
                    })+
                }
            }

            fn to_json(&self) -> $crate::Value {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        let shown = $crate::Value::from(stringify!($variant).to_lowercase());
                        $(let shown = $crate::Value::from_iter([
                            ("is", shown),
                            $((stringify!($field),
                                $crate::make::facts::Fact::to_json($field))),+
                        ]);)?
                        shown
                    })+
                }
            }
        }
    };
    (state $type:ident $($lists:tt)+) => {
        $crate::__facts!($type $($lists)+);

        impl $crate::make::facts::State for $type {
            fn feed_facts(&self, out: &mut $crate::make::facts::Feed) {
                $crate::make::facts::Fact::feed(self, out);
            }

            fn facts_as_json(&self) -> $crate::Value {
                $crate::make::facts::Fact::to_json(self)
            }
        }
    };
    (
        $type:ty { $($field:ident),+ $(,)? }
        $(added { $($new:ident),+ })?
        $(except { $($skip:ident),+ })?
    ) => {
        impl $crate::make::facts::Fact for $type {
            #[inline(always)]
            fn feed(&self, out: &mut $crate::make::facts::Feed) {
                let Self {
                    $($field,)+ $($($new,)+)? $($($skip: _,)+)?
                } = self;
                $($crate::make::facts::Fact::feed($field, out);)+
                $($(if $new.is_some() {
                    $crate::make::facts::Fact::feed($new, out);
                })+)?
            }

            fn to_json(&self) -> $crate::Value {
                let fields = [
                    $(Some((stringify!($field), $crate::make::facts::Fact::to_json(&self.$field))),)+
                    $($(self.$new.as_ref()
                        .map(|new| (stringify!($new), $crate::make::facts::Fact::to_json(new))),)+)?
                ];
                fields.into_iter().flatten().collect()
            }
        }
    };
}

/// Implements [`Fact`] for a type that is one integer inside.
macro_rules! number_facts {
    ($($type:ty: |$it:ident| $number:expr, $shown:expr;)+) => {$(
        impl Fact for $type {
            #[inline(always)]
            fn feed(&self, out: &mut Feed) {
                let $it = *self;
                out.put($number.to_le_bytes());
            }

            fn to_json(&self) -> Value {
                let $it = *self;
                json!($shown)
            }
        }
    )+};
}

// There is no `usize` here on purpose: its width depends on the processor.
number_facts! {
    bool: |it| u8::from(it), it;
    u8: |it| it, it;
    i32: |it| it, it;
    u32: |it| it, it;
    u64: |it| it, format!("{it:016x}");
    Fx: |it| it.0, it.0;
    Angle: |it| it.0, it.0;
    Timer: |it| it.left(), it.left();
    Buttons: |it| it.bits(), Vec::from_iter(it.iter().map(|b| b.name()));
}

facts!(Vec2 { x, y });
facts!(Cell { col, row });
facts!(enum Direction { 0 => Up, 1 => Down, 2 => Left, 3 => Right });

impl<T: Fact> Fact for Option<T> {
    #[inline(always)]
    fn feed(&self, out: &mut Feed) {
        self.is_some().feed(out);
        if let Some(fact) = self {
            fact.feed(out);
        }
    }

    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, Fact::to_json)
    }
}

impl<T: Fact, const N: usize> Fact for [T; N] {
    #[inline(always)]
    fn feed(&self, out: &mut Feed) {
        for fact in self {
            fact.feed(out);
        }
    }

    fn to_json(&self) -> Value {
        self.iter().map(Fact::to_json).collect()
    }
}

impl<T: Fact> Fact for Vec<T> {
    #[inline(always)]
    fn feed(&self, out: &mut Feed) {
        (self.len() as u32).feed(out);
        for fact in self {
            out.put_item(fact);
        }
    }

    fn to_json(&self) -> Value {
        self.iter().map(Fact::to_json).collect()
    }
}

/// A large fact that seldom changes. It is hashed when it is edited, not on
/// every tick, and clones share it until then.
#[derive(Clone)]
pub struct Hashed<T> {
    fact: Arc<T>,
    hash: Fingerprint,
}

impl<T: Fact + Clone> Hashed<T> {
    /// Hashes a fact.
    pub fn new(fact: T) -> Self {
        let mut hashed = Self { fact: fact.into(), hash: Fingerprint(0) };
        hashed.edit(|_| ());
        hashed
    }

    /// Changes the fact.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(Arc::make_mut(&mut self.fact));
        self.hash = Fingerprint::of_facts(|out| self.fact.feed(out));
        result
    }
}

impl<T> Deref for Hashed<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.fact
    }
}

impl<T: Fact> Fact for Hashed<T> {
    fn feed(&self, out: &mut Feed) {
        self.hash.0.feed(out);
    }

    fn to_json(&self) -> Value {
        self.fact.to_json()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Sample {
        second: Option<Direction>,
        first: Vec<i32>,
    }
    facts!(Sample { first, second });

    #[test]
    fn facts_are_fed_and_shown_in_the_listed_order() {
        let sample = Sample { second: Some(Direction::Left), first: vec![-2] };
        let fed = Fingerprint::of_facts(|out| sample.feed(out));
        assert_eq!(
            fed,
            Fingerprint::of(&[1, 0, 0, 0, 254, 255, 255, 255, 1, 2])
        );
        assert_eq!(sample.to_json(), json!({"first": [-2], "second": "left"}));
    }

    #[test]
    fn facts_of_any_length_are_hashed_whole_and_alone() {
        for length in [1, 100_000, 3] {
            let bytes = Vec::from_iter((0..length).map(|n| n as u8));
            let each =
                |out: &mut Feed| bytes.iter().for_each(|it| it.feed(out));
            assert_eq!(Fingerprint::of_facts(each), Fingerprint::of(&bytes));
        }
    }

    #[test]
    fn a_list_that_outgrows_the_room_is_hashed_whole() {
        for length in (0..200_u32).chain([100_000]) {
            let list = Vec::from_iter(0..length);
            let numbers = [length].into_iter().chain(0..length);
            let bytes = Vec::from_iter(numbers.flat_map(u32::to_le_bytes));
            let fed = Fingerprint::of_facts(|out| list.feed(out));
            assert_eq!(fed, Fingerprint::of(&bytes));
        }
    }

    #[test]
    fn a_list_of_large_items_is_hashed_whole() {
        let rows = Vec::from_iter((0..9).map(|n| vec![n; 30 * n as usize]));
        let mut bytes = Vec::from(9_u32.to_le_bytes());
        for row in &rows {
            bytes.extend((row.len() as u32).to_le_bytes());
            bytes.extend(row);
        }
        let fed = Fingerprint::of_facts(|out| Vec::<Vec<u8>>::feed(&rows, out));
        assert_eq!(fed, Fingerprint::of(&bytes));
    }

    #[test]
    fn the_hash_is_xxh3() {
        assert_eq!(Fingerprint::of(b"").to_string(), "2d06800538d394c2");
    }
}
