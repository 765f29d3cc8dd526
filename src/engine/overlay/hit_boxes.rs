//! The outlines that the rules collide.

use crate::engine::art::palette::{GOLD, RED, TEAL};
use crate::engine::game::{HitShape, Object, Role};
use crate::engine::raster::Canvas;
use crate::engine::session::Run;

/// Dims the picture, and draws the outlines over it. What harms is filled too.
pub fn draw_hit_boxes(run: &Run, canvas: &mut Canvas) {
    canvas.darken();
    let mut objects = Vec::new();
    run.game().observe(&mut objects);
    for Object { role, shape, .. } in objects {
        let ramp = match role {
            Role::Own => TEAL,
            Role::Threat => RED,
            Role::Prize => GOLD,
            // The picture shows those as they are.
            Role::Wall | Role::Sign => continue,
        };
        let harms = role == Role::Threat;
        match shape {
            HitShape::Box(_) => {
                let rect = shape.bounds();
                if harms {
                    canvas.dithered().rect(rect, ramp.base);
                }
                canvas.outline(rect, ramp.light);
            }
            HitShape::Disc(centre, radius) => {
                if harms {
                    canvas.dithered().disc(centre.point(), radius, ramp.base);
                }
                canvas.ring(centre.point(), radius, 1, ramp.light);
            }
        }
    }
}
