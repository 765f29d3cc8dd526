//! Compares pictures with blessed ones, pixel for pixel.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::engine::raster::Frame;
use crate::engine::sim::{HEIGHT, WIDTH};

/// A batch of comparisons, so that one run reports, or blesses, them all.
/// When it is dropped, it fails the test if any of them failed.
pub struct Goldens {
    /// Where the blessed pictures are.
    pub folder: PathBuf,
    /// Whether a picture that differs takes the place of the blessed one.
    pub bless: bool,
    /// What has failed so far.
    pub failures: Vec<String>,
}

impl Goldens {
    /// Those in `tests/golden`. `ENCORE_BLESS=1` rewrites any that differ.
    pub fn committed() -> Self {
        let bless =
            std::env::var_os("ENCORE_BLESS").is_some_and(|it| it == "1");
        Self { folder: "tests/golden".into(), bless, failures: Vec::new() }
    }

    /// Compares `frame` with `NAME.png`. If they differ it leaves
    /// `NAME.new.png` and `NAME.diff.png`.
    pub fn check(&mut self, name: &str, frame: &Frame) {
        match self.compare(name, frame) {
            Ok(None) => {}
            Ok(Some(fault)) => self.failures.push(format!("{name} {fault}")),
            Err(why) => self.failures.push(format!("{name}: {why}")),
        }
    }

    fn compare(&self, name: &str, frame: &Frame) -> Result<Option<&str>> {
        let path = |suffix| self.folder.join(format!("{name}.{suffix}"));
        let [golden, new, diff] = ["png", "new.png", "diff.png"].map(path);
        let _ = [&new, &diff].map(fs::remove_file);
        let drawn = RgbImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let [r, g, b, _] = frame.pixels()[(y * WIDTH as u32 + x) as usize];
            Rgb([r, g, b])
        });
        let known = image::open(&golden).ok().map(|image| image.to_rgb8());
        if known.as_ref() == Some(&drawn) {
            return Ok(None);
        }
        fs::create_dir_all(golden.parent().unwrap_or(&self.folder))?;
        let file = fs::File::create(if self.bless { &golden } else { &new })?;
        let (small, plain) = (CompressionType::Best, FilterType::NoFilter);
        drawn.write_with_encoder(PngEncoder::new_with_quality(
            file, small, plain,
        ))?;
        Ok(match known {
            _ if self.bless => None,
            None => Some("is missing"),
            Some(known) => {
                difference(&known, &drawn).save(diff)?;
                Some("differs")
            }
        })
    }

    /// Fails the test if any comparison has failed.
    #[track_caller]
    pub fn conclude(&mut self) {
        let failures = std::mem::take(&mut self.failures);
        assert!(
            failures.is_empty(),
            "{}.\nIn {}, look at each .new.png, and at any .diff.png, which has \
             the changes in magenta. If they are right, run again with \
             ENCORE_BLESS=1.",
            failures.join(", "),
            self.folder.display()
        );
    }
}

impl Drop for Goldens {
    fn drop(&mut self) {
        // A second panic would abort all the tests.
        if !std::thread::panicking() {
            self.conclude();
        }
    }
}

/// The new picture, darkened, with every changed pixel in magenta.
fn difference(known: &RgbImage, drawn: &RgbImage) -> RgbImage {
    RgbImage::from_fn(drawn.width(), drawn.height(), |x, y| {
        let pixel = drawn.get_pixel(x, y);
        if known.get_pixel_checked(x, y) == Some(pixel) {
            Rgb(pixel.0.map(|channel| channel / 4))
        } else {
            Rgb([255, 0, 255])
        }
    })
}
