//! An animated GIF, in exact colours and true to time.

use std::io::{BufWriter, Write};
use std::iter::repeat_n;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::ExportCursor;
use super::cursor::FrameState;
use super::palette::Palette;
use crate::engine::raster::{Frame, Scale};
use crate::engine::sim::{HEIGHT, Rect, SCREEN, SECOND, WIDTH};
use crate::hosts::system::output::Destination;

const ROW: usize = WIDTH as usize;
/// Viewers slow down any frame that is shown for fewer centiseconds than this.
const SHORTEST: u32 = 2;
/// Frames that one core encodes in a row. It draws the one before them too.
const STRETCH: usize = 32;

/// Writes the clip, and tells how many frames it has.
pub fn write_gif(
    cursor: &mut ExportCursor,
    scale: Scale,
    to: &Destination,
) -> Result<u32> {
    let staged = to.stage()?;
    let [width, height] = scale.size().map(|side| side as u16);
    let mut gif =
        gif::Encoder::new(BufWriter::new(staged.file()), width, height, &[])?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    let (mut timing, mut before) = (Timing::default(), None);
    let pick = |cursor: &ExportCursor, batch: &mut _| {
        timing.pick(cursor, batch);
        Ok(())
    };
    let count = cursor.in_batches(4 * STRETCH, pick, |batch| {
        let stretches =
            batch.par_chunks(STRETCH).enumerate().map(|(n, stretch)| {
                let earlier = batch[..n * STRETCH].last().map(|it| &it.0);
                encode(earlier.or(before.as_ref()), stretch, scale)
            });
        for frame in stretches.collect::<Result<Vec<_>>>()?.iter().flatten() {
            gif.write_lzw_pre_encoded_frame(frame)
                .with_context(|| to.failure())?;
        }
        before = batch.last().map(|it| it.0.clone());
        Ok(())
    })?;
    let finish = || anyhow::Ok(gif.into_inner()?.flush()?);
    finish().with_context(|| to.failure())?;
    staged.commit().map(|()| count)
}

/// Chooses the frames, and how long each is shown.
#[derive(Default)]
struct Timing {
    /// The frame whose length is not known yet.
    pending: Option<FrameState>,
    /// The centiseconds of the frames before it.
    spent: u32,
}

impl Timing {
    fn pick(
        &mut self,
        cursor: &ExportCursor,
        frames: &mut Vec<(FrameState, u32)>,
    ) {
        let (clip, shown, hold) = (cursor.clip, cursor.frames(), cursor.hold());
        let centiseconds = |ticks: u32| (ticks * 100 + SECOND / 2) / SECOND;

        if clip.every.get() == 1 {
            // Sixty frames a second would need 1.67 cs. Five in six at 2 cs
            // keep time.
            let kept = shown.filter(|frame| frame % 6 != 5).count() as u32;
            if kept > 0 || cursor.is_at_end() {
                let delay = SHORTEST * kept.max(1) + centiseconds(hold);
                frames.push((cursor.state(), delay));
            }
            return;
        }
        let mut close = |timing: &mut Self, at: u32| {
            if let Some(state) = timing.pending.take() {
                let delay =
                    centiseconds(at).saturating_sub(timing.spent).max(SHORTEST);
                timing.spent += delay;
                frames.push((state, delay));
            }
        };
        let kept = shown.clone().find(|&frame| frame % clip.every == 0);
        if let Some(frame) = kept.or((hold > 0).then_some(shown.start)) {
            close(self, frame);
            self.pending = Some(cursor.state());
        }
        if cursor.is_at_end() {
            close(self, shown.end + hold);
        }
    }
}

/// Encodes frames that follow the picture of `before`.
fn encode(
    before: Option<&FrameState>,
    states: &[(FrameState, u32)],
    scale: Scale,
) -> Result<Vec<gif::Frame<'static>>> {
    let (mut old, mut new) = (Frame::default(), Frame::default());
    let mut known = before.inspect(|state| state.draw(&mut old)).is_some();
    let mut frames = Vec::new();
    for (state, delay) in states {
        state.draw(&mut new);
        // A delay has 16 bits, so a longer one is made up with empty frames.
        let mut left = *delay;
        while left > 0 {
            let part = if left > u16::MAX.into() { 60_000 } else { left };
            let shown =
                if left == *delay { known.then_some(&old) } else { Some(&new) };
            let frame = change(shown, &new, scale)
                .or_else(|| change(None, &in_few_colours(&new), scale))
                .context("a frame has too many colours")?;
            frames.push(gif::Frame { delay: part as u16, ..frame });
            left -= part;
        }
        (old, new, known) = (new, old, true);
    }
    Ok(frames)
}

/// A picture that has more colours than a GIF can, in the nearest of 216.
fn in_few_colours(frame: &Frame) -> Frame {
    let mut rounded = frame.clone();
    for channel in rounded.pixels_mut().as_flattened_mut() {
        *channel = channel.saturating_add(25) / 51 * 51;
    }
    rounded
}

/// The frame that turns `old` into `new`: the rectangle that changed, in a
/// palette of its own, see-through wherever nothing did.
fn change(
    old: Option<&Frame>,
    new: &Frame,
    scale: Scale,
) -> Option<gif::Frame<'static>> {
    let area = old.map_or(SCREEN, |old| changed_area(old, new));
    let times = scale.get() as usize;
    let mut palette = Palette::default();
    // Number 0 is see-through. No real pixel is this one, since all are opaque.
    palette.number([0, 0, 0, 1]);
    let mut numbers =
        Vec::with_capacity((area.w * area.h) as usize * times * times);
    for y in area.y..area.bottom() {
        let span =
            (y * WIDTH + area.x) as usize..(y * WIDTH + area.right()) as usize;
        let (row, was) =
            (&new.pixels()[span.clone()], old.map(|it| &it.pixels()[span]));
        let start = numbers.len();
        numbers.resize(start + row.len() * times, 0);
        for x in changes(was, row) {
            numbers[start + x * times..][..times].fill(palette.number(row[x])?);
        }
        repeat_n(start..numbers.len(), times - 1)
            .for_each(|it| numbers.extend_from_within(it));
    }
    let [left, top, width, height] =
        [area.x, area.y, area.w, area.h].map(|it| (it as usize * times) as u16);
    let mut frame = gif::Frame {
        left,
        top,
        width,
        height,
        dispose: gif::DisposalMethod::Keep,
        transparent: old.map(|_| 0),
        palette: Some(palette.rgb),
        buffer: numbers.into(),
        ..Default::default()
    };
    frame.make_lzw_pre_encoded();
    Some(frame)
}

/// The places where `new` differs from `old`, if there is one, or else all.
fn changes(
    old: Option<&[[u8; 4]]>,
    new: &[[u8; 4]],
) -> impl DoubleEndedIterator<Item = usize> {
    /// Changes are few, so this many pixels are passed over at once.
    const STRIDE: usize = 8;
    let is_kept = move |x: usize| {
        let part = |row: &[[u8; 4]]| row[x..].first_chunk::<STRIDE>().copied();
        old.and_then(part).is_some_and(|old| Some(old) == part(new))
    };
    (0..new.len().div_ceil(STRIDE))
        .map(|n| n * STRIDE)
        .filter(move |&x| !is_kept(x))
        .flat_map(|x| x..new.len().min(x + STRIDE))
        .filter(move |&x| old.is_none_or(|old| old[x] != new[x]))
}

/// The rectangle around all that differs; if nothing does, one pixel.
fn changed_area(old: &Frame, new: &Frame) -> Rect {
    let (mut left, mut right, mut top, mut bottom) = (ROW, 0, HEIGHT, 0);
    let rows = old.pixels().chunks(ROW).zip(new.pixels().chunks(ROW));
    for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new)
    {
        (top, bottom) = (top.min(y), y + 1);
        left = changes(Some(old), &new[..left]).next().unwrap_or(left);
        let beyond = changes(Some(&old[right..]), &new[right..]).next_back();
        right += beyond.map_or(0, |x| x + 1);
    }
    match bottom {
        0 => Rect::new(0, 0, 1, 1),
        _ => Rect::new(left as i32, top, (right - left) as i32, bottom - top),
    }
}
