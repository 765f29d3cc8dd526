//! The fingerprint of a state that derives `Serialize`, and its JSON.
//!
//! Decides released runs of other people's games: how each value is hashed.

use serde::Serialize;
use serde_json::{Map, Number, Value, json};

use super::walk::{Leaf, Place, Reading, read};
use super::{Feed, Fingerprint, mix};

/// A game's state, which can be fingerprinted. Every type that derives serde's
/// `Serialize` is one.
///
/// The fingerprint has the values of the fields, in their order. It leaves out
/// their names, the width of a number, the order within a map or a `HashSet`,
/// and any field that is marked `#[serde(skip)]`.
pub trait State {
    /// Appends bytes that are the same on every processor.
    #[doc(hidden)]
    fn feed_facts(&self, out: &mut Feed);

    /// The same information, for a person to read.
    #[doc(hidden)]
    fn facts_as_json(&self) -> Value
    where
        Self: Sized;
}

impl<T: Serialize> State for T {
    fn feed_facts(&self, out: &mut Feed) {
        out.put(read::<Hash>(self).0.to_le_bytes());
    }

    fn facts_as_json(&self) -> Value {
        json_of(self)
    }
}

/// Any value as JSON, the same each time, even where serde_json would refuse it.
pub fn json_of(value: &impl Serialize) -> Value {
    read(value)
}

#[derive(Default)]
struct Hash(u64);

impl Reading for Hash {
    type Parts = Self;

    #[inline]
    fn leaf(leaf: Leaf) -> Self {
        Self(match leaf {
            Leaf::Nothing => 0,
            Leaf::Bool(it) => it.into(),
            Leaf::Whole(it) => it as u64 ^ mix((it >> 64) as u64),
            // Processors differ in which NaN they make.
            Leaf::Float(it) if it.is_nan() => u64::MAX,
            Leaf::Float(it) => it.to_bits(),
            Leaf::Text(it) => Fingerprint::of(it.as_bytes()).0,
        })
    }

    #[inline]
    fn some(self) -> Self {
        Self(mix(self.0))
    }

    #[inline]
    fn variant(number: u32, _: &'static str, held: Option<Self>) -> Self {
        Self(mix(number.into()) ^ held.map_or(0, |it| mix(it.0).rotate_left(1)))
    }

    #[inline]
    fn add(parts: &mut Self, place: Place<Self>, part: Self) {
        // A sum is the same in any order.
        parts.0 = match place {
            Place::Next | Place::Field(_) => mix(parts.0 ^ part.0),
            Place::Anywhere => parts.0.wrapping_add(mix(part.0)),
            Place::Key(key) => parts.0.wrapping_add(mix(mix(key.0) ^ part.0)),
        };
    }

    #[inline]
    fn whole(parts: Self) -> Self {
        Self(parts.0.rotate_left(32))
    }
}

impl Reading for Value {
    type Parts = Vec<(Place<Self>, Self)>;

    fn leaf(leaf: Leaf) -> Self {
        match leaf {
            Leaf::Nothing => Self::Null,
            Leaf::Bool(it) => it.into(),
            Leaf::Whole(it) => Number::from_i128(it)
                .map_or_else(|| it.to_string().into(), Self::Number),
            Leaf::Float(it) => it.into(),
            Leaf::Text(it) => it.into(),
        }
    }

    fn some(self) -> Self {
        self
    }

    fn variant(_: u32, name: &'static str, held: Option<Self>) -> Self {
        held.map_or(name.into(), |held| json!({ name: held }))
    }

    fn add(parts: &mut Self::Parts, place: Place<Self>, part: Self) {
        parts.push((place, part));
    }

    fn whole(mut parts: Self::Parts) -> Self {
        parts.sort_by_cached_key(|(place, part)| match place {
            Place::Next | Place::Field(_) => String::new(),
            Place::Anywhere => part.to_string(),
            Place::Key(key) => key.to_string(),
        });
        let (mut items, mut fields) = (Vec::new(), Map::new());
        for (place, part) in parts {
            match place {
                Place::Next | Place::Anywhere => items.push(part),
                Place::Field(name) => _ = fields.insert(name.into(), part),
                Place::Key(Self::String(key)) => _ = fields.insert(key, part),
                Place::Key(key) => _ = fields.insert(key.to_string(), part),
            }
        }
        if fields.is_empty() { items.into() } else { fields.into() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

    use super::*;

    fn print(state: impl State) -> Fingerprint {
        Fingerprint::of_facts(|out| state.feed_facts(out))
    }

    #[derive(Serialize)]
    enum Kind {
        Bare,
        One(u8),
        Pair(u8, u8),
        Named { x: u8 },
    }

    #[test]
    fn the_order_within_a_hashed_collection_does_not_count() {
        let set = || HashSet::<_>::from_iter(0..50);
        let map =
            || HashMap::<_, _>::from_iter((0..50).map(|n| ((n, n), set())));
        assert_eq!(print(map()), print(map()));
        assert_eq!(json_of(&map()).to_string(), json_of(&map()).to_string());
        // A list of sets is still a list.
        let [a, b] = [1, 2].map(|n| HashSet::from([n]));
        assert_ne!(print(vec![&a, &b]), print(vec![&b, &a]));
    }

    #[test]
    fn values_that_differ_have_other_fingerprints() {
        fn all_differ<T: State>(values: Vec<T>) {
            let count = values.len();
            let prints = values.into_iter().map(|it| print(it).0);
            assert_eq!(BTreeSet::from_iter(prints).len(), count);
        }
        all_differ(vec![vec![], vec![0], vec![0, 0], vec![1, 2], vec![2, 1]]);
        all_differ(vec![(vec![1], vec![]), (vec![], vec![1])]);
        all_differ(vec![None, Some(None), Some(Some(0)), Some(Some(-1))]);
        all_differ(vec![0.0, 0.1, -0.1, f32::NAN]);
        all_differ(vec![0, 1, 1 << 64, u128::MAX]);
        all_differ(vec![
            Kind::Bare,
            Kind::One(0),
            Kind::One(1),
            Kind::Pair(0, 0),
            Kind::Named { x: 0 },
        ]);
        all_differ(
            [[(1, 2), (3, 4)], [(1, 4), (3, 2)]].map(HashMap::from).into(),
        );
    }

    #[test]
    fn names_widths_and_skipped_fields_do_not_count() {
        #[derive(Serialize)]
        struct Old {
            x: u8,
        }
        #[derive(Serialize)]
        struct New {
            column: i64,
            #[serde(skip)]
            _glow: u8,
        }
        assert_eq!(print(Old { x: 7 }), print(New { column: 7, _glow: 1 }));
    }

    #[test]
    fn json_takes_any_keys() {
        let state =
            (BTreeMap::from([((1, 2), Kind::Named { x: 3 })]), Kind::Bare);
        assert_eq!(
            json_of(&state),
            json!([{"[1,2]": {"Named": {"x": 3}}}, "Bare"])
        );
    }
}
