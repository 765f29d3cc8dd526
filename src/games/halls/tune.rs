//! The music of the halls: on tiptoe, in D Dorian.

use crate::make::sound::Drum::{Kick, Rest, Snare};
use crate::make::sound::Tone::{Fifth, Octave, Root, Third};
use crate::make::sound::notes::{
    __, A2, A4, A5, B4, B5, C3, C5, C6, D3, D5, D6, E2, E5, E6, F2, F5, G2, G5,
    OO,
};
use crate::make::sound::{Bar, Tune, Wave};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    eighth: 18,
    voice: Wave::Triangle,
    bass: [Root, Fifth, Octave, Fifth, Root, Fifth, Third, Fifth],
    drums: [Kick, Rest, Rest, Rest, Snare, Rest, Rest, Kick],
    bars: &[
        Bar(D3, [D5, OO, F5, OO, A5, __, G5, F5]),
        Bar(D3, [E5, F5, D5, __, __, OO, A4, OO]),
        Bar(G2, [B4, OO, D5, OO, G5, __, F5, E5]),
        Bar(D3, [F5, E5, D5, __, __, __, OO, OO]),
        Bar(D3, [D5, OO, F5, OO, A5, __, B5, C6]),
        Bar(G2, [B5, __, G5, __, D5, OO, G5, OO]),
        Bar(A2, [A5, G5, E5, OO, C5, D5, E5, C5]),
        Bar(D3, [D5, __, __, __, OO, OO, A4, C5]),

        Bar(F2, [F5, __, A5, __, C6, __, A5, F5]),
        Bar(C3, [G5, __, E5, __, C5, __, OO, E5]),
        Bar(G2, [D5, G5, B5, __, A5, G5, D5, OO]),
        Bar(A2, [E5, __, __, __, A4, C5, E5, G5]),
        Bar(F2, [A5, __, C6, A5, F5, OO, A5, OO]),
        Bar(G2, [B5, __, D6, B5, G5, OO, B5, OO]),
        Bar(A2, [C6, B5, A5, G5, E5, __, C5, E5]),
        Bar(D3, [D5, __, __, __, __, __, OO, OO]),
    ],
};

/// For the deep halls: a pursuit, in A minor.
#[rustfmt::skip]
pub static LATE_TUNE: Tune = Tune {
    eighth: 14,
    voice: Wave::Triangle,
    bass: [Root, Root, Fifth, Root, Octave, Root, Fifth, Third],
    drums: [Kick, Rest, Rest, Kick, Snare, Rest, Kick, Rest],
    bars: &[
        Bar(A2, [A4, C5, E5, OO, F5, E5, OO, C5]),
        Bar(A2, [B4, C5, A4, __, OO, OO, E5, OO]),
        Bar(F2, [F5, A5, C6, OO, B5, A5, OO, F5]),
        Bar(E2, [G5, E5, B4, __, __, OO, OO, OO]),
        Bar(A2, [A5, OO, E5, OO, C6, B5, A5, E5]),
        Bar(D3, [F5, OO, D5, OO, A5, G5, F5, D5]),
        Bar(E2, [E5, F5, E5, B4, G5, __, E5, __]),
        Bar(A2, [A4, __, __, __, OO, OO, C5, D5]),
        Bar(C3, [E5, __, __, G5, C6, __, B5, __]),
        Bar(G2, [B5, __, __, G5, D5, __, OO, D5]),
        Bar(D3, [F5, __, __, A5, D6, __, C6, __]),
        Bar(A2, [C6, __, __, A5, E5, __, OO, OO]),
        Bar(F2, [A5, OO, A5, C6, OO, A5, F5, OO]),
        Bar(D3, [F5, OO, F5, A5, OO, F5, D5, OO]),
        Bar(E2, [B4, E5, G5, B5, OO, G5, E5, OO]),
        Bar(E2, [B5, __, __, __, E5, __, __, OO]),
        Bar(A2, [E6, OO, C6, OO, A5, OO, E5, C5]),
        Bar(A2, [A4, __, __, __, __, __, OO, OO]),
    ],
};
