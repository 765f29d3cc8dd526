//! The music of Swarm: a driving march, in A minor.

use crate::make::sound::Drum::{Kick, Rest, Snare};
use crate::make::sound::Tone::{Fifth, Octave, Root};
use crate::make::sound::notes::{
    __, A2, A4, A5, B4, B5, C3, C5, C6, D3, D5, D6, E2, E5, E6, F2, F5, F6, G2,
    G4, G5, OO,
};
use crate::make::sound::{Bar, Tune, Wave};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    eighth: 12,
    voice: Wave::Square,
    bass: [Root, Root, Octave, Root, Root, Octave, Root, Fifth],
    drums: [Kick, Rest, Snare, Rest, Kick, Kick, Snare, Rest],
    bars: &[
        Bar(A2, [A4, __, __, E5, __, __, A5, __]),
        Bar(A2, [G5, E5, OO, E5, D5, E5, __, OO]),
        Bar(F2, [F5, __, __, C5, __, __, A4, __]),
        Bar(G2, [B4, D5, OO, G5, F5, D5, B4, OO]),
        Bar(A2, [A4, __, __, E5, __, __, A5, __]),
        Bar(A2, [B5, C6, OO, B5, A5, E5, __, OO]),
        Bar(D3, [F5, __, A5, __, D5, __, F5, __]),
        Bar(E2, [E5, __, __, __, B4, __, G4, __]),

        Bar(F2, [A4, C5, F5, __, OO, F5, G5, A5]),
        Bar(G2, [G5, __, D5, __, B4, __, D5, __]),
        Bar(A2, [C5, E5, A5, __, OO, A5, B5, C6]),
        Bar(E2, [B5, __, G5, __, E5, __, G5, __]),
        Bar(F2, [A5, __, __, F5, C6, __, __, A5]),
        Bar(G2, [B5, __, __, G5, D6, __, __, B5]),
        Bar(A2, [C6, B5, A5, E5, C6, B5, A5, E5]),
        Bar(A2, [A5, __, __, __, __, __, OO, OO]),

        Bar(D3, [D5, OO, D5, F5, OO, D5, A5, __]),
        Bar(A2, [C5, OO, C5, E5, OO, C5, A4, __]),
        Bar(D3, [D5, OO, D5, F5, OO, A5, D6, __]),
        Bar(E2, [B5, __, G5, __, E5, __, OO, OO]),
        Bar(F2, [F5, E5, F5, A5, C6, __, A5, __]),
        Bar(G2, [G5, F5, G5, B5, D6, __, B5, __]),
        Bar(E2, [G5, __, E5, __, B4, __, D5, B4]),
        Bar(A2, [A4, __, __, __, __, __, OO, OO]),
    ],
};

/// For the queen and the last stages: a siege, in E Phrygian.
#[rustfmt::skip]
pub static LATE_TUNE: Tune = Tune {
    eighth: 10,
    voice: Wave::Square,
    bass: [Root, Root, Root, Octave, Root, Root, Fifth, Root],
    drums: [Kick, Kick, Snare, Rest, Kick, Kick, Snare, Snare],
    bars: &[
        Bar(E2, [E5, __, __, F5, E5, __, B4, __]),
        Bar(F2, [F5, __, __, A5, F5, __, C5, __]),
        Bar(E2, [E5, __, G5, __, B5, __, A5, G5]),
        Bar(F2, [F5, E5, F5, __, __, __, OO, OO]),
        Bar(E2, [E5, __, __, F5, E5, __, B5, __]),
        Bar(F2, [C6, __, __, B5, A5, __, F5, __]),
        Bar(D3, [D5, F5, A5, F5, D6, __, A5, __]),
        Bar(E2, [B5, __, __, __, E5, __, OO, OO]),
        Bar(A2, [A5, OO, A5, OO, C6, B5, A5, OO]),
        Bar(G2, [G5, OO, G5, OO, B5, A5, G5, OO]),
        Bar(F2, [F5, OO, F5, OO, A5, G5, F5, OO]),
        Bar(E2, [E5, F5, E5, F5, E5, __, B4, __]),
        Bar(A2, [E6, __, C6, __, A5, __, C6, E6]),
        Bar(G2, [D6, __, B5, __, G5, __, B5, D6]),
        Bar(F2, [C6, A5, F5, A5, C6, __, F6, __]),
        Bar(E2, [E6, __, __, __, __, __, OO, OO]),
        Bar(E2, [B4, OO, E5, OO, B4, OO, F5, E5]),
        Bar(E2, [B4, OO, E5, OO, B4, OO, G5, F5]),
        Bar(D3, [A4, OO, D5, OO, A4, OO, F5, D5]),
        Bar(F2, [C5, F5, A5, C6, A5, F5, C5, OO]),
        Bar(C3, [G5, __, E5, G5, C6, __, B5, __]),
        Bar(D3, [A5, __, F5, A5, D6, __, C6, __]),
        Bar(F2, [C6, B5, A5, G5, F5, __, F5, __]),
        Bar(E2, [E5, __, __, __, OO, OO, B4, D5]),
    ],
};
