//! Tunes that more than one game plays.

use crate::make::sound::{Note, square, triangle};

/// The game is won.
pub const VICTORY: &[Note] = &[
    square(67, 7),
    square(72, 7),
    square(76, 7),
    square(74, 14),
    square(77, 7),
    square(81, 7),
    square(79, 14),
    square(84, 36),
];

/// The game is lost.
pub const DEFEAT: &[Note] = &[
    triangle(69, 16),
    triangle(65, 16),
    triangle(64, 16),
    triangle(62, 16),
    triangle(57, 44),
];
