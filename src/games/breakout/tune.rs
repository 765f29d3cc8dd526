//! The music of Breakout: bouncing, in G Mixolydian.

use crate::make::sound::Drum::{Kick, Rest, Snare};
use crate::make::sound::Tone::{Fifth, Octave, Root};
use crate::make::sound::notes::{
    __, A2, A4, A5, B4, B5, C3, C5, C6, D3, D5, D6, E2, E5, E6, F2, F5, F6, G2,
    G4, G5, OO,
};
use crate::make::sound::{Bar, Tune, Wave};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    eighth: 14,
    voice: Wave::Square,
    bass: [Root, Octave, Root, Octave, Root, Octave, Fifth, Octave],
    drums: [Kick, Rest, Snare, Rest, Kick, Rest, Snare, Kick],
    bars: &[
        Bar(G2, [G4, OO, B4, D5, OO, G5, OO, D5]),
        Bar(F2, [F5, __, OO, C5, OO, A4, C5, OO]),
        Bar(C3, [E5, OO, G5, E5, OO, C5, OO, E5]),
        Bar(G2, [D5, __, __, B4, G4, __, OO, OO]),
        Bar(G2, [G4, OO, B4, D5, OO, G5, OO, B5]),
        Bar(F2, [A5, __, OO, F5, OO, C5, F5, OO]),
        Bar(C3, [G5, OO, E5, C5, OO, E5, F5, E5]),
        Bar(G2, [G5, __, __, __, OO, OO, D5, E5]),

        Bar(D3, [F5, __, A5, __, OO, F5, D5, OO]),
        Bar(A2, [E5, __, A5, __, OO, E5, C5, OO]),
        Bar(F2, [C5, F5, A5, C6, OO, A5, OO, F5]),
        Bar(C3, [G5, __, __, __, E5, __, C5, __]),
        Bar(D3, [D5, __, F5, __, OO, A5, D6, OO]),
        Bar(A2, [C6, __, A5, __, OO, E5, A5, OO]),
        Bar(F2, [A5, G5, F5, OO, C5, OO, F5, A5]),
        Bar(G2, [G5, __, __, __, __, __, OO, OO]),

        Bar(E2, [B4, OO, E5, OO, G5, OO, E5, G5]),
        Bar(F2, [A5, OO, F5, OO, C5, OO, F5, A5]),
        Bar(G2, [B5, OO, G5, OO, D5, OO, G5, B5]),
        Bar(C3, [C6, __, __, G5, E5, __, OO, OO]),
        Bar(E2, [B5, __, G5, E5, OO, B4, E5, OO]),
        Bar(F2, [A5, __, F5, C5, OO, A4, C5, OO]),
        Bar(D3, [D5, F5, A5, F5, D5, OO, A4, OO]),
        Bar(G2, [G4, __, __, __, OO, OO, OO, OO]),
    ],
};

/// For the last world: a night drive, in D Dorian.
#[rustfmt::skip]
pub static LATE_TUNE: Tune = Tune {
    eighth: 12,
    voice: Wave::Square,
    bass: [Root, Root, Octave, Root, Fifth, Root, Octave, Fifth],
    drums: [Kick, Rest, Snare, Kick, Rest, Kick, Snare, Rest],
    bars: &[
        Bar(D3, [D5, __, OO, A5, OO, G5, F5, OO]),
        Bar(D3, [E5, F5, OO, D5, __, __, OO, OO]),
        Bar(C3, [C5, __, OO, G5, OO, F5, E5, OO]),
        Bar(G2, [D5, E5, OO, B4, __, __, OO, OO]),
        Bar(D3, [D5, __, OO, A5, OO, C6, D6, OO]),
        Bar(F2, [C6, A5, OO, F5, __, A5, OO, C6]),
        Bar(G2, [B5, __, OO, G5, OO, D5, G5, B5]),
        Bar(A2, [A5, __, __, __, OO, OO, E5, G5]),
        Bar(F2, [A5, OO, A5, OO, C6, __, A5, G5]),
        Bar(G2, [B5, OO, B5, OO, D6, __, B5, A5]),
        Bar(A2, [C6, OO, C6, OO, E6, __, D6, C6]),
        Bar(D3, [D6, __, A5, __, F5, __, OO, OO]),
        Bar(F2, [F5, A5, C6, F6, OO, C6, A5, OO]),
        Bar(C3, [E5, G5, C6, E6, OO, C6, G5, OO]),
        Bar(G2, [D5, G5, B5, D6, OO, B5, G5, E5]),
        Bar(A2, [E5, __, __, __, A4, __, C5, __]),
        Bar(D3, [D5, OO, D5, F5, OO, A5, OO, F5]),
        Bar(G2, [G5, OO, G5, B5, OO, D6, OO, B5]),
        Bar(C3, [C6, B5, G5, E5, OO, C5, E5, OO]),
        Bar(D3, [D5, __, __, __, __, __, OO, OO]),
    ],
};
