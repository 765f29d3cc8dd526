//! How the viewer looks.

use super::{HELP_BOTTOM, Viewer};
use crate::cabinet::screens::Context;
use crate::cabinet::ui::transport;
use crate::cabinet::ui::widgets::{self, QUIET};
use crate::engine::art::palette::RED;
use crate::engine::overlay::{draw_hit_boxes, draw_race, draw_speed};
use crate::engine::raster::Canvas;
use crate::engine::sim::{Mark, Point};

impl Viewer {
    /// Paints the whole screen.
    pub(super) fn paint(&self, cx: &Context, canvas: &mut Canvas) {
        let watched = self.watched.borrow();
        let (run, timeline) = (watched.run(), &watched.timeline);
        cx.draw(run, self.since_end, canvas);
        draw_race(run, &watched.racers(), cx.preferences.motion(), canvas);
        draw_speed(run, timeline.header().speed(), canvas);
        if self.shows_hit_boxes {
            draw_hit_boxes(run, canvas);
        }
        if let Some(task) = &self.task {
            task.draw(canvas, 100, cx.feedback.ticks);
        }
        if self.is_hidden {
            return;
        }
        if self.shows_strip() {
            transport::draw_strip(
                canvas,
                run,
                self.real_flow(),
                &self.speed.to_string(),
            );
            transport::draw_track(canvas, timeline);
        } else if !timeline.is_at_end() {
            transport::draw_corners(canvas, timeline);
        }
        transport::draw_making(canvas, &timeline.making());
        if let Some(name) = self.friend(cx) {
            transport::draw_owner(canvas, &name);
        }
        if self.shows_help(cx.hands.platform) {
            draw_marks_key(canvas);
        }
        if let Some(trouble) =
            timeline.trouble().filter(|_| timeline.is_at_end())
        {
            widgets::notice(
                canvas,
                &format!("It stops here: {trouble}"),
                36,
                RED,
            );
        }
    }
}

/// What each of the timeline's marks means.
fn draw_marks_key(canvas: &mut Canvas) {
    widgets::strip(canvas, HELP_BOTTOM - 1, 17);
    let named = Mark::ALL.into_iter().zip(["level", "death", "cheat"]);
    for (n, (mark, name)) in (0..).zip(named) {
        let at = Point::new(95 + 48 * n, HELP_BOTTOM + 7);
        transport::draw_mark(canvas, mark, at);
        canvas.text(name, at.by(7, -3), QUIET);
    }
}
