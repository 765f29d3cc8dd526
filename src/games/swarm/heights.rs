//! A quick way to tell that a body hits no enemy.

use super::body::{Body, LONGEST_SIDE};
use super::enemy::Enemy;
use crate::make::geometry::Fx;

/// The height of a band. The field and its surroundings have fewer than 64.
const BAND: Fx = Fx::px(8);

/// The bands across the field that have the middle of an enemy in them. For most
/// of its way, a shot has none near it.
#[derive(Clone, Copy)]
pub struct Heights {
    /// A bit for each band.
    bands: u64,
}

impl Heights {
    /// Where some enemies are. It holds until one moves, or comes from elsewhere.
    pub fn of(enemies: &[Enemy]) -> Self {
        let bit = |enemy: &Enemy| 1_u64.rotate_left(band_of(enemy.body.at.y));
        Self { bands: enemies.iter().map(bit).fold(0, |all, bit| all | bit) }
    }

    /// The first of those enemies that `body` collides with.
    #[inline(always)]
    pub fn first_hit(self, body: &Body, enemies: &[Enemy]) -> Option<usize> {
        let reach = body.hitbox().half.y + Fx::px(LONGEST_SIDE / 2);
        let top = band_of(body.at.y - reach);
        let count = band_of(body.at.y + reach).wrapping_sub(top) + 1;
        if self.bands.rotate_right(top).trailing_zeros() >= count {
            return None;
        }
        body.first_hit(enemies.iter().map(|enemy| &enemy.body))
    }
}

/// The number of a band. Those above the screen wrap round to the last bits.
fn band_of(y: Fx) -> u32 {
    y.0.div_euclid(BAND.0) as u32
}

#[cfg(test)]
mod tests {
    use super::super::body::{Shape, Species};
    use super::super::enemy::Flight;
    use super::*;
    use crate::make::geometry::Vec2;

    /// Checks one body against every kind of enemy, `gap` away from it.
    fn check(body: Body, gap: Vec2) {
        for &species in Species::ALL {
            let enemy = Enemy::new(species, body.at + gap, Flight::Dropping);
            assert_eq!(
                Heights::of(&[enemy]).first_hit(&body, &[enemy]).is_some(),
                body.hitbox().overlaps(enemy.body.hitbox()),
                "{body:?} and {enemy:?}"
            );
        }
    }

    #[test]
    fn it_finds_a_hit_exactly_where_the_boxes_overlap() {
        let shots = (-20..20).map(|y| Body::new(Shape::Shot, Vec2::px(99, y)));
        for body in shots.chain([Body::new(Shape::Ship, Vec2::px(99, 222))]) {
            // Every half of a pixel, and the smallest step to either side of it.
            for half in -40..=40 {
                for gap in [-1, 0, 1].map(|step| Fx(half * 128 + step)) {
                    check(body, Vec2::new(gap, Fx::ZERO));
                    check(body, Vec2::new(Fx::ZERO, gap));
                }
            }
        }
    }
}
