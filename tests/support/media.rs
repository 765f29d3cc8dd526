//! Reads back what was exported.

use serde_json::Value;

use super::program::{Ran, Scratch};

/// The pixels of a PNG.
pub fn image(scratch: &Scratch, name: &str) -> image::RgbImage {
    image::open(scratch.path(name)).unwrap().to_rgb8()
}

/// The frames of a GIF as a viewer shows them, each with its milliseconds.
pub fn shown(scratch: &Scratch, name: &str) -> Vec<(image::RgbImage, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif =
        options.read_info(std::io::Cursor::new(scratch.read(name))).unwrap();
    let mut screen =
        image::RgbImage::new(gif.width().into(), gif.height().into());
    let frames = std::iter::from_fn(|| {
        let frame = gif.read_next_frame().unwrap()?;
        let [left, top, width] =
            [frame.left, frame.top, frame.width].map(u32::from);
        for (n, it) in
            (0..).zip(frame.buffer.chunks(4)).filter(|it| it.1[3] != 0)
        {
            screen.put_pixel(
                left + n % width,
                top + n / width,
                image::Rgb([it[0], it[1], it[2]]),
            );
        }
        Some((screen.clone(), 10 * u32::from(frame.delay)))
    });
    frames.collect()
}

/// The samples of a WAV file, which must be in mono at 48 kHz.
pub fn samples(scratch: &Scratch, name: &str) -> Vec<i16> {
    let wav = hound::WavReader::open(scratch.path(name)).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().channels), (48_000, 1));
    wav.into_samples().map(Result::unwrap).collect()
}

/// What ffprobe finds of a video's `streams` and `frames`.
pub fn probed(scratch: &Scratch, name: &str) -> Value {
    let options = "-v error -count_frames -show_streams -show_frames -of json";
    let mut probe = scratch.tool("ffprobe");
    probe.args(options.split(' ')).arg(format!("file:{name}"));
    serde_json::from_str(&Ran::of(probe.spawn().unwrap()).ok().out).unwrap()
}
