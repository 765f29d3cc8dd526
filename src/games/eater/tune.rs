//! The music of Eater: a scamper, in C major.

use crate::make::sound::Drum::{Kick, Rest, Snare};
use crate::make::sound::Tone::{Fifth, Octave, Root, Third};
use crate::make::sound::notes::{
    __, A2, A4, A5, B4, B5, C3, C5, C6, D3, D5, D6, E2, E5, E6, F2, F5, F6, G2,
    G4, G5, OO,
};
use crate::make::sound::{Bar, Tune, Wave};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    eighth: 12,
    voice: Wave::Triangle,
    bass: [Root, Fifth, Root, Fifth, Root, Fifth, Third, Fifth],
    drums: [Kick, Rest, Snare, Rest, Kick, Rest, Snare, Rest],
    bars: &[
        Bar(C3, [E5, G5, C6, OO, G5, OO, E5, OO]),
        Bar(F2, [F5, A5, C6, OO, A5, __, OO, OO]),
        Bar(G2, [D5, G5, B5, OO, G5, OO, F5, OO]),
        Bar(C3, [E5, D5, C5, OO, G4, __, OO, OO]),
        Bar(C3, [E5, G5, C6, OO, E6, OO, C6, OO]),
        Bar(F2, [A5, C6, F6, OO, C6, __, A5, OO]),
        Bar(G2, [B5, A5, G5, OO, D5, E5, F5, D5]),
        Bar(C3, [C5, __, C6, OO, OO, OO, OO, OO]),

        Bar(A2, [A5, OO, A5, G5, E5, OO, C5, OO]),
        Bar(E2, [G5, OO, G5, E5, B4, __, OO, OO]),
        Bar(F2, [A4, C5, F5, A5, OO, F5, A5, OO]),
        Bar(C3, [G5, __, E5, __, C5, __, OO, OO]),
        Bar(A2, [A5, OO, A5, B5, C6, OO, E6, OO]),
        Bar(D3, [D6, OO, A5, F5, D5, __, OO, OO]),
        Bar(G2, [G5, A5, B5, D6, OO, B5, G5, OO]),
        Bar(G2, [D6, __, __, __, B5, __, G5, __]),

        Bar(F2, [C6, OO, A5, OO, F5, G5, A5, OO]),
        Bar(C3, [G5, OO, E5, OO, C5, D5, E5, OO]),
        Bar(D3, [F5, OO, D5, OO, A4, D5, F5, A5]),
        Bar(G2, [G5, __, OO, G5, OO, B5, D6, OO]),
        Bar(C3, [E6, OO, C6, OO, G5, OO, E5, G5]),
        Bar(F2, [A5, OO, C6, OO, F5, OO, A5, OO]),
        Bar(G2, [G5, F5, D5, B4, G4, B4, D5, B4]),
        Bar(C3, [C5, __, __, __, OO, OO, OO, OO]),
    ],
};

/// For the end of the chase: a gallop, in A minor.
#[rustfmt::skip]
pub static LATE_TUNE: Tune = Tune {
    eighth: 10,
    voice: Wave::Triangle,
    bass: [Root, Octave, Fifth, Octave, Root, Octave, Fifth, Third],
    drums: [Kick, Snare, Kick, Snare, Kick, Rest, Snare, Snare],
    bars: &[
        Bar(A2, [A5, OO, A5, E5, A5, OO, C6, OO]),
        Bar(G2, [B5, OO, B5, G5, B5, OO, D6, OO]),
        Bar(F2, [C6, A5, F5, A5, C6, OO, A5, OO]),
        Bar(E2, [B5, __, G5, __, E5, __, OO, OO]),
        Bar(A2, [E5, A5, C6, E6, OO, C6, E6, OO]),
        Bar(D3, [F6, OO, D6, OO, A5, OO, F5, A5]),
        Bar(E2, [G5, B5, E6, OO, B5, G5, E5, OO]),
        Bar(A2, [A5, __, __, OO, A4, OO, OO, OO]),
        Bar(F2, [F5, F5, OO, A5, OO, C6, __, A5]),
        Bar(C3, [E5, E5, OO, G5, OO, C6, __, G5]),
        Bar(D3, [D5, D5, OO, F5, OO, A5, __, F5]),
        Bar(E2, [E5, G5, B5, G5, E5, OO, B4, OO]),
        Bar(F2, [A5, A5, OO, C6, OO, F6, __, C6]),
        Bar(G2, [B5, B5, OO, D6, OO, B5, __, G5]),
        Bar(A2, [C6, B5, A5, B5, C6, D6, E6, OO]),
        Bar(E2, [E6, __, B5, __, G5, __, E5, __]),
        Bar(D3, [F5, OO, A5, OO, D6, C6, A5, OO]),
        Bar(A2, [E5, OO, A5, OO, C6, B5, A5, OO]),
        Bar(F2, [C5, F5, A5, OO, C6, A5, F5, OO]),
        Bar(G2, [D5, G5, B5, OO, D6, B5, G5, OO]),
        Bar(A2, [A5, C6, E6, C6, A5, E5, C5, E5]),
        Bar(D3, [D5, F5, A5, D6, A5, F5, D5, OO]),
        Bar(E2, [E5, OO, G5, OO, B5, OO, E6, OO]),
        Bar(A2, [A5, __, __, __, OO, OO, OO, OO]),
    ],
};
