//! One scene, drawn by our rasterizers, tiny-skia and embedded-graphics: a
//! clear, 150 small rectangles, 40 discs, 10 pie slices and 20 stroked arcs,
//! opaque and without anti-aliasing.

use std::convert::Infallible;
use std::hint::black_box;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{self as eg, *};
use embedded_graphics::primitives::{self as shapes, PrimitiveStyle};
use encore::internal::{self as ours, Color, Frame, Rng, Seed};
use tiny_skia as skia;

use crate::{medians, time};

const FRAMES: u32 = 3000;
const STROKE: i32 = 2;

#[derive(Clone, Copy)]
enum Shape {
    Rect { w: i32, h: i32 },
    Disc,
    Pie { start: i32, sweep: i32 },
    Arc { start: i32, sweep: i32 },
}

#[derive(Clone, Copy)]
struct Item {
    shape: Shape,
    x: i32,
    y: i32,
    radius: i32,
    color: Color,
}

fn scene() -> Vec<Item> {
    let mut rng = Rng::new(Seed(1));
    let item = |n| {
        let (start, sweep) = (rng.within(0..=359), rng.within(60..=300));
        let (shape, radius) = match n {
            0..150 => (
                Shape::Rect { w: rng.within(4..=20), h: rng.within(4..=12) },
                0,
            ),
            150..190 => (Shape::Disc, rng.within(2..=10)),
            190..200 => (Shape::Pie { start, sweep }, rng.within(6..=14)),
            _ => (Shape::Arc { start, sweep }, rng.within(6..=20)),
        };
        let (x, y) = (rng.within(0..=319), rng.within(0..=239));
        Item { shape, x, y, radius, color: Color::hex(rng.below(1 << 24) | 1) }
    };
    (0..220).map(item).collect()
}

fn draw_ours(scene: &[Item], frame: &mut Frame) {
    let mut canvas = frame.canvas();
    canvas.clear(Color::hex(0));
    for &Item { shape, x, y, radius, color } in scene {
        let at = ours::Point::new(x, y);
        match shape {
            Shape::Rect { w, h } => {
                canvas.rect(ours::Rect::new(x, y, w, h), color)
            }
            Shape::Disc => canvas.disc(at, radius, color),
            Shape::Pie { start, sweep } => {
                canvas.pie(at, radius, ours::Sector::new(start, sweep), color)
            }
            Shape::Arc { start, sweep } => canvas.arc(
                at,
                radius,
                STROKE,
                ours::Sector::new(start, sweep),
                color,
            ),
        }
    }
}

/// An arc as Bézier curves of at most a quarter turn, as a path library needs
/// it.
fn add_arc(
    path: &mut skia::PathBuilder,
    (x, y): (f32, f32),
    radius: f32,
    start: i32,
    sweep: i32,
) {
    let pieces = (sweep + 89) / 90;
    let step = (sweep as f32).to_radians() / pieces as f32;
    let handle = 4.0 / 3.0 * (step / 4.0).tan();
    let point = |angle: f32, along: f32| {
        let (sin, cos) = angle.sin_cos();
        (x + radius * (cos - along * sin), y + radius * (sin + along * cos))
    };
    let start = (start as f32).to_radians();
    path.move_to(point(start, 0.0).0, point(start, 0.0).1);
    for from in (0..pieces).map(|n| start + step * n as f32) {
        let [a, b, c] = [
            point(from, handle),
            point(from + step, -handle),
            point(from + step, 0.0),
        ];
        path.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
    }
}

fn draw_skia(scene: &[Item], pixmap: &mut skia::Pixmap) {
    pixmap.fill(skia::Color::BLACK);
    let (mut paint, plain) = (
        skia::Paint { anti_alias: false, ..Default::default() },
        skia::Transform::identity(),
    );
    for item in scene {
        let ([r, g, b], mut path) =
            (item.color.rgb(), skia::PathBuilder::new());
        paint.set_color_rgba8(r, g, b, 255);
        let (centre, radius) = (
            (item.x as f32 + 0.5, item.y as f32 + 0.5),
            item.radius as f32 + 0.5,
        );
        match item.shape {
            Shape::Rect { w, h } => {
                let rect = skia::Rect::from_xywh(
                    item.x as f32,
                    item.y as f32,
                    w as f32,
                    h as f32,
                );
                pixmap.fill_rect(rect.unwrap(), &paint, plain, None);
                continue;
            }
            Shape::Arc { start, sweep } => {
                add_arc(&mut path, centre, radius - 1.0, start, sweep);
                let stroke =
                    skia::Stroke { width: STROKE as f32, ..Default::default() };
                pixmap.stroke_path(
                    &path.finish().unwrap(),
                    &paint,
                    &stroke,
                    plain,
                    None,
                );
                continue;
            }
            Shape::Disc => path.push_circle(centre.0, centre.1, radius),
            Shape::Pie { start, sweep } => {
                add_arc(&mut path, centre, radius, start, sweep);
                path.line_to(centre.0, centre.1);
            }
        }
        pixmap.fill_path(
            &path.finish().unwrap(),
            &paint,
            skia::FillRule::Winding,
            plain,
            None,
        );
    }
}

/// A frame for embedded-graphics, with the quick fill that it asks targets for.
struct Target(Vec<[u8; 4]>);

impl OriginDimensions for Target {
    fn size(&self) -> Size {
        Size::new(320, 240)
    }
}

impl DrawTarget for Target {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, it) in pixels {
            if (0..320).contains(&at.x) && (0..240).contains(&at.y) {
                self.0[(at.y * 320 + at.x) as usize] =
                    [it.r(), it.g(), it.b(), 255];
            }
        }
        Ok(())
    }

    fn fill_solid(
        &mut self,
        area: &shapes::Rectangle,
        it: Rgb888,
    ) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            let row = &mut self.0[(y * 320 + area.top_left.x) as usize..];
            row[..area.size.width as usize].fill([it.r(), it.g(), it.b(), 255]);
        }
        Ok(())
    }
}

fn draw_embedded(
    scene: &[Item],
    target: &mut Target,
) -> Result<(), Infallible> {
    target.clear(Rgb888::BLACK)?;
    for item in scene {
        let ([r, g, b], at) =
            (item.color.rgb(), eg::Point::new(item.x, item.y));
        let (color, across) =
            (Rgb888::new(r, g, b), 2 * item.radius as u32 + 1);
        let (fill, degrees) =
            (PrimitiveStyle::with_fill(color), |it: i32| (it as f32).deg());
        match item.shape {
            Shape::Rect { w, h } => {
                shapes::Rectangle::new(at, Size::new(w as u32, h as u32))
                    .into_styled(fill)
                    .draw(target)
            }
            Shape::Disc => shapes::Circle::with_center(at, across)
                .into_styled(fill)
                .draw(target),
            Shape::Pie { start, sweep } => shapes::Sector::with_center(
                at,
                across,
                degrees(start),
                degrees(sweep),
            )
            .into_styled(fill)
            .draw(target),
            Shape::Arc { start, sweep } => shapes::Arc::with_center(
                at,
                across - 2,
                degrees(start),
                degrees(sweep),
            )
            .into_styled(PrimitiveStyle::with_stroke(color, STROKE as u32))
            .draw(target),
        }?;
    }
    Ok(())
}

pub fn measure() {
    let (scene, mut frame) = (scene(), Frame::default());
    let (mut pixmap, mut target) =
        (skia::Pixmap::new(320, 240).unwrap(), Target(vec![[0; 4]; 320 * 240]));
    let each = |draw: &mut dyn FnMut(&[Item])| {
        time(|| (0..FRAMES).for_each(|_| draw(black_box(&scene)))) / FRAMES
    };
    let [own, skia, embedded] = medians([
        &mut || each(&mut |scene| draw_ours(scene, &mut frame)),
        &mut || each(&mut |scene| draw_skia(scene, &mut pixmap)),
        &mut || each(&mut |scene| _ = draw_embedded(scene, &mut target)),
    ]);
    println!("encore {own:.1?} a frame");
    for (name, took, pixels) in [
        ("tiny-skia", skia, pixmap.data().as_chunks().0),
        ("embedded-graphics", embedded, &target.0[..]),
    ] {
        let alike =
            pixels.iter().zip(frame.pixels()).filter(|it| it.0 == it.1).count()
                / 768;
        assert!(alike >= 97, "{name} drew another scene");
        println!(
            "{name} {took:.1?}: {:.1} times, {alike}% of pixels alike",
            took.div_duration_f64(own)
        );
    }
}
