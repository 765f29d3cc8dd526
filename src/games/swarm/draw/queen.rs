//! What joins the queen's parts, and the fan that she announces.

use crate::games::swarm::body::Species;
use crate::games::swarm::court::{Court, NOTICE};
use crate::games::swarm::rules::Swarm;
use crate::make::art::hud;
use crate::make::art::palette::{ORANGE, RED, VIOLET};
use crate::make::geometry::Rect;
use crate::make::{Canvas, Scene};

impl Swarm {
    /// All of her stage that lies behind the bodies.
    pub(super) fn draw_court(
        &self,
        court: Court,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let middle = court.throne().point();
        for part in self.parts() {
            let at = part.body.at.point();
            if part.species() == Species::Gun {
                let elbow = at.by((middle.x - at.x) / 3, -14);
                for (dy, ink) in
                    [(0, VIOLET.base), (1, VIOLET.dark), (2, VIOLET.deep)]
                {
                    canvas.line(middle.by(0, dy - 4), elbow.by(0, dy), ink);
                    canvas.line(elbow.by(0, dy), at.by(0, dy - 4), ink);
                }
                for n in 0..i32::from(part.health) {
                    canvas.rect(
                        Rect::around(at.by(4 * n - 4, -9), 3, 2),
                        RED.light,
                    );
                }
            } else {
                let (left, whole) =
                    (part.health.into(), self.queens_health().into());
                hud::gauge(
                    canvas,
                    Rect::around(at.by(0, -17), 30, 3),
                    left,
                    whole,
                    RED,
                );
            }
        }
        let Some(fan) = court.fan else { return };
        let (from, shown) =
            (fan.from.point(), (NOTICE - fan.timer.left()) as i32);
        for way in fan.ways() {
            let first = 12 + scene.tick as i32 / 2 % 8;
            for far in (first..24 * shown.min(10)).step_by(8) {
                let ink =
                    if fan.timer.left() < 20 { RED.base } else { RED.dark };
                canvas.line(
                    from.toward(way, far),
                    from.toward(way, far + 2),
                    ink,
                );
            }
        }
        canvas.ring(from, 22 - shown * 14 / NOTICE as i32, 1, ORANGE.light);
    }
}
