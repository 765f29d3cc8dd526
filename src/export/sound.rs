//! The sound of a clip.

use std::io::BufWriter;

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::ExportCursor;
use crate::audio::{RATE, SLICE, Sounding, synthesize};
use crate::output::Destination;

/// The most ticks in a WAV file, whose length must fit in 32 bits.
pub const LONGEST_WAV: u32 = (u32::MAX - 44) / (2 * SLICE as u32);

/// Writes the sound of every tick of the clip, and tells how many there were.
pub fn write_wav(cursor: &mut ExportCursor, to: &Destination) -> Result<u32> {
    let staged = to.stage()?;
    let format = SampleFormat::Int;
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: format,
    };
    let file = BufWriter::with_capacity(64 << 10, staged.file());
    let mut wav = WavWriter::new(file, spec)?;
    let mut ticks = 0;
    cursor.each(|cursor| {
        let mut slice = wav.get_i16_writer(SLICE as u32);
        let cues = Sounding::in_run(cursor.run());
        synthesize(&cues, cursor.music())
            .into_iter()
            .for_each(|sample| slice.write_sample(sample));
        ticks += 1;
        slice.flush().with_context(|| to.failure())
    })?;
    wav.finalize().with_context(|| to.failure())?;
    staged.commit().map(|_| ticks)
}
