//! Chance. Only the raw output of xoshiro256++ comes from the crate: seeding
//! and ranges are ours, so that no dependency update can change a run.
//!
//! Decides released runs: every value, and how many draws each call takes. So
//! does the length of any table that the rules draw from.

use std::fmt;
use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Fact, Feed, mix};

/// The number that decides all chance in a run.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct Seed(pub u64);

impl Fact for Seed {
    #[inline]
    fn feed(&self, out: &mut Feed) {
        self.0.feed(out);
    }

    fn to_json(&self) -> Value {
        self.0.to_json()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One draw of a generator.
#[derive(Clone, Copy)]
pub struct Roll(u64);

impl Roll {
    /// It as a number below `bound`. A higher bound never gives a lower number.
    pub fn below(self, bound: u32) -> u32 {
        // Scaling 64 bits to 32 is uneven by less than one part in 2^32.
        ((u128::from(self.0) * u128::from(bound)) >> 64) as u32
    }
}

/// A random number generator. One seed gives the same numbers on every
/// computer, and in every version of Encore.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A game's generator. Keep it in the state, and draw on it in `tick`.
    pub fn new(seed: Seed) -> Self {
        Self::keyed([0, seed.0, 0, 0])
    }

    /// A fresh generator for the `n`th thing laid out in a level. It does not
    /// depend on play, so two people on one seed meet the same levels.
    pub fn layout(seed: Seed, level: u32, n: u32) -> Self {
        Self::keyed([1, seed.0, level.into(), n.into()])
    }

    /// Hashes the words together: added, today's level 2 would be tomorrow's
    /// level 1 on the daily seed.
    fn keyed(words: [u64; 4]) -> Self {
        let mut hash = words.into_iter().fold(0, |hash, word| mix(hash ^ word));
        let mut state = [0; 32];
        for bytes in state.as_chunks_mut().0 {
            hash = mix(hash);
            *bytes = hash.to_le_bytes();
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// One draw, which can be read against more than one bound.
    pub fn roll(&mut self) -> Roll {
        Roll(self.0.next_u64())
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.roll().below(bound)
    }

    /// A number within `range`, both ends included: `rng.within(-3..=3)`.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = range.end().abs_diff(*range.start()).saturating_add(1);
        range.start().wrapping_add_unsigned(self.below(count))
    }

    /// True one time in `n`.
    pub fn one_in(&mut self, n: u32) -> bool {
        self.below(n) == 0
    }

    /// One of `items`, or `None`, without a draw, if there are none.
    pub fn pick<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: Clone>,
    {
        let mut items = items.into_iter();
        match items.clone().count() {
            0 => None,
            count => items.nth(self.below(count as u32) as usize),
        }
    }

    /// One of a fixed list of `choices`.
    pub fn choose<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N as u32) as usize]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    fn words(&self) -> [u64; 4] {
        let state = self.0.state();
        let words = state.as_chunks().0;
        std::array::from_fn(|i| u64::from_le_bytes(words[i]))
    }
}

impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.words().serialize(out)
    }
}

impl Fact for Rng {
    fn feed(&self, out: &mut Feed) {
        out.put(self.0.state());
    }

    fn to_json(&self) -> Value {
        json!(self.words().map(|word| word.to_json()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected values come from a separate implementation of the published
    // SplitMix64 and xoshiro256++ algorithms.

    #[test]
    fn mixing_is_pinned() {
        assert_eq!(mix(0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(
            Rng::layout(Seed(7), 2, 3).words()[0],
            0x1853_29a8_e285_84b1
        );
    }

    #[test]
    fn the_raw_output_is_pinned() {
        let mut rng = Rng::new(Seed(7));
        let raw = [rng.0.next_u64(), rng.0.next_u64()];
        assert_eq!(raw, [0x3912_3d2a_1c7c_278b, 0x8802_f969_0728_9431]);
    }

    #[test]
    fn ranges_are_pinned() {
        let mut rng = Rng::new(Seed(7));
        assert_eq!(
            [(); 6].map(|()| rng.within(-50..=49)),
            [-28, 3, -45, -13, 32, -12]
        );
    }

    #[test]
    fn a_shuffle_makes_every_order_about_as_often() {
        let mut rng = Rng::new(Seed(7));
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6_000 {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|it| (900..1_100).contains(it)));
    }

    #[test]
    fn neighbouring_seeds_and_levels_share_no_layout() {
        let mut seen = std::collections::BTreeSet::new();
        for (seed, level) in (0..40).flat_map(|s| (0..40).map(move |l| (s, l)))
        {
            assert!(seen.insert(Rng::layout(Seed(seed), level, 0).words()));
        }
    }
}
