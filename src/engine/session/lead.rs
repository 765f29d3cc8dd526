//! Who is ahead, and by how much.

/// How a run stands against its ghost. Positive is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// So many points ahead.
    Points(i64),
    /// How much sooner it got as far.
    Ticks(i64),
    /// So far ahead that the ghost is not about to get there.
    Clear,
}

impl Lead {
    /// A number that orders leads, and has their sign.
    pub fn size(self) -> i64 {
        match self {
            Self::Points(by) => by << 30,
            Self::Ticks(by) => by,
            Self::Clear => i64::MAX,
        }
    }
}
