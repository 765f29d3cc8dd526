//! How the menu looks.

use super::marquee::draw_marquee;
use super::{Extra, LIST, Menu};
use crate::cabinet::screens::Context;
use crate::cabinet::ui::{medal_art, widgets};
use crate::engine::art::hud;
use crate::engine::art::palette::{
    GOLD, GREEN, GREY, NIGHT, ORANGE, RED, TEAL, WHITE,
};
use crate::engine::game::{Medal, Mode, ModeRef};
use crate::engine::raster::{Canvas, Pen};

use crate::engine::sim::{Point, Rect};

const PREVIEW: Point = Point::new(148, 53);
/// The strip that has the modes, between two arrows for those that do not fit.
const TABS: Rect = Rect::new(10, 181, 300, 12);

impl Menu {
    /// Paints the whole screen.
    pub(super) fn draw_page(&self, cx: &Context, canvas: &mut Canvas) {
        widgets::page(canvas, "");
        draw_marquee(canvas, cx.host.games.title, self.ticks);
        self.draw_list(cx, canvas);
        self.draw_tabs(cx, canvas);
        if let Some(demo) = &self.demo {
            let caps = cx.caps().for_panels();
            widgets::preview(canvas, demo.run(), PREVIEW, &caps);
        }
        if self.typing.is_none() {
            self.draw_details(cx, canvas);
        }
        if let Some(task) = &self.continuing {
            task.draw(canvas, 104, self.ticks);
        }
    }

    /// Each mode's tab. They are under the preview if they fit there, and if
    /// they do not even fit the strip, they slide to show the chosen one.
    pub(super) fn tabs(&self, cx: &Context) -> Vec<Rect> {
        let modes = self.mode_ref(cx).game.offered().into_iter();
        let width = |(mode, medal): (&Mode, Option<Medal>)| {
            widgets::QUIET.width(mode.id) + 8 + medal.map_or(0, |_| 13)
        };
        let widths = Vec::from_iter(modes.zip(self.medals(cx)).map(width));
        let all: i32 = widths.iter().sum();
        let chosen: i32 = widths[..self.modes[self.game]].iter().sum();
        let last_start = TABS.right() - all;
        let mut x = match all <= TABS.w {
            true => last_start.min(PREVIEW.x + 80 - all / 2),
            false => (TABS.centre().x - 24 - chosen).clamp(last_start, TABS.x),
        };
        let tab = |w| {
            x += w;
            Rect { x: x - w, w: w - 1, ..TABS }
        };
        widths.into_iter().map(tab).collect()
    }

    fn draw_tabs(&self, cx: &Context, canvas: &mut Canvas) {
        let ModeRef { game, mode } = self.mode_ref(cx);
        let modes = game.offered().into_iter().zip(self.medals(cx));
        for (tab, (it, medal)) in self.tabs(cx).into_iter().zip(modes) {
            let (strip, chosen) = (&mut canvas.clipped(TABS), it.id == mode.id);
            hud::bevel(strip, tab, if chosen { GOLD } else { NIGHT });
            let ink = if chosen { NIGHT.deep } else { GREY.light };
            strip.text(it.id, tab.corner().by(3, 2), Pen::new(ink));
            if let Some(medal) = medal {
                let at = Point::new(tab.right() - 13, tab.y + 2);
                strip.disc(at.by(5, 3), 6, NIGHT.deep);
                medal_art::draw_small(strip, medal, at);
            }
            if tab.x < TABS.x {
                canvas.text("←", TABS.corner().by(-8, 2), Pen::new(GOLD.base));
            } else if tab.right() > TABS.right() {
                let at = TABS.corner().by(TABS.w + 2, 2);
                canvas.text("→", at, Pen::new(GOLD.base));
            }
        }
    }

    fn draw_list(&self, cx: &Context, canvas: &mut Canvas) {
        let labels = self.labels(cx);
        for n in self.cursor.visible(self.lines(cx)) {
            let (at, pen) = self.cursor.plate(canvas, n);
            let (label, ink) = match self.extra_on(n) {
                None => (labels[n].to_uppercase(), GOLD.light),
                Some(Extra::Today) => (labels[n].to_uppercase(), TEAL.light),
                Some(Extra::Continue) => {
                    (labels[n].to_uppercase(), GREEN.light)
                }
                Some(_) => (labels[n].clone(), pen.color),
            };
            canvas.text(&hud::fit(&label, LIST.w - 13), at, pen.inked(ink));
        }
        self.cursor.draw_scroll_bar(canvas, self.lines(cx));
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let blurb = self.mode_ref(cx).mode.blurb;
        widgets::line(
            canvas,
            self.extra().map_or(blurb, Extra::about),
            198,
            WHITE,
        );
        let (line, ink) = match (Self::unsaved(cx), self.extra()) {
            (Some(trouble), _) => (Some(trouble), RED.light),
            (None, None | Some(Extra::Seed)) => {
                (Some(self.best(cx)), GOLD.base)
            }
            (None, Some(Extra::Continue)) => {
                (self.interrupted_run(), GOLD.base)
            }
            (None, _) => (Self::risk(cx), ORANGE.base),
        };
        widgets::line(
            canvas,
            &hud::fit(&line.unwrap_or_default(), 312),
            210,
            ink,
        );
    }
}
