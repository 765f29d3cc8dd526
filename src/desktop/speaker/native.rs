//! Sound on Windows and macOS, through cpal.

use anyhow::Context;
use cpal::Sample;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Speaker;
use crate::audio::RATE;

/// Plays for as long as the program runs.
pub fn play(speaker: Speaker) -> anyhow::Result<()> {
    let device =
        cpal::default_host().default_output_device().context("no device")?;
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate.0);
    let (mut owed, mut sample) = (0, 0);
    // At another rate than ours, samples are repeated or passed over.
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut samples = speaker.take();
        for frame in frames.chunks_mut(channels) {
            owed += RATE;
            sample = samples
                .by_ref()
                .take((owed / rate) as usize)
                .last()
                .unwrap_or(sample);
            owed %= rate;
            frame.fill(f32::from_sample(sample));
        }
    };
    let stream = device.build_output_stream(&config, fill, |_| {}, None)?;
    stream.play()?;
    loop {
        std::thread::park();
    }
}
