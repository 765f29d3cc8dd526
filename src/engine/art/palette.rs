//! The one palette: black, white and twelve ramps of four shades.
//!
//! A [`Ramp`] is not a colour: paint with one of its shades, such as `RED.base`.
//! Any other colour is a [`Color::hex`].

use crate::engine::raster::Color;
#[doc(no_inline)]
pub use crate::engine::raster::Ramp;

const fn ramp(light: u32, base: u32, dark: u32, deep: u32) -> Ramp {
    Ramp {
        light: Color::hex(light),
        base: Color::hex(base),
        dark: Color::hex(dark),
        deep: Color::hex(deep),
    }
}

/// Pure black.
pub const BLACK: Color = Color::hex(0x000000);
/// Pure white.
pub const WHITE: Color = Color::hex(0xffffff);

/// Scarlet.
pub const RED: Ramp = ramp(0xff8a7a, 0xe8302e, 0xa01828, 0x50101e);
/// Orange.
pub const ORANGE: Ramp = ramp(0xffc890, 0xff8a24, 0xc2521a, 0x5e2610);
/// Yellow.
pub const GOLD: Ramp = ramp(0xfff4a8, 0xffd02c, 0xc68e14, 0x62440e);
/// Grass green.
pub const GREEN: Ramp = ramp(0xb4f890, 0x48cc48, 0x208640, 0x103e26);
/// Blue-green.
pub const TEAL: Ramp = ramp(0xa4fff0, 0x28d0c0, 0x148488, 0x0c3a48);
/// Pale blue.
pub const ICE: Ramp = ramp(0xe0f6ff, 0x9cdcff, 0x58a4e0, 0x2c5c94);
/// Royal blue.
pub const BLUE: Ramp = ramp(0x8cb4ff, 0x3c6cf4, 0x2440ac, 0x141e58);
/// Purple.
pub const VIOLET: Ramp = ramp(0xd4a4ff, 0x9850e8, 0x5c2ca0, 0x2c1652);
/// Bright pink.
pub const PINK: Ramp = ramp(0xffbce0, 0xff62b0, 0xb42c7c, 0x561444);
/// Earth brown.
pub const BROWN: Ramp = ramp(0xbc8850, 0x92602f, 0x66401e, 0x3a2412);
/// Neutral grey.
pub const GREY: Ramp = ramp(0xc8c8d0, 0x92929a, 0x72727c, 0x50505c);
/// A very dark blue, for backgrounds.
pub const NIGHT: Ramp = ramp(0x3c3c5c, 0x26263e, 0x18182a, 0x0c0c18);
