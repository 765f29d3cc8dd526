//! Sound on Linux, through PulseAudio's protocol, which PipeWire speaks too.
//! Unlike ALSA it needs no C library to build.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::Speaker;
use crate::audio::RATE;

/// Bytes in a millisecond.
const MILLISECOND: u32 = 2 * RATE / 1000;

/// Plays until the server goes away.
pub fn play(speaker: Speaker) -> anyhow::Result<()> {
    let stream = protocol::PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        // Left to itself, the server buffers two seconds.
        buffer_attr: BufferAttr {
            target_length: 25 * MILLISECOND,
            minimum_request_length: 8 * MILLISECOND,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let fill = move |bytes: &mut [u8]| {
        for (pair, sample) in
            bytes.as_chunks_mut().0.iter_mut().zip(speaker.take())
        {
            *pair = sample.to_le_bytes();
        }
        bytes.len()
    };
    let client = Client::from_env(c"Encore")?;
    pollster::block_on(async {
        let stream =
            client.create_playback_stream(stream, fill.as_playback_source());
        Ok(stream.await?.play_all().await?)
    })
}
