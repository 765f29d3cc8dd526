//! The samples between the game and the device.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::audio::SLICE;

/// Samples that are gathered before playing starts, so that a frame that comes
/// a little late makes no gap.
const CUSHION: usize = SLICE * 3 / 2;
/// With more than this waiting the oldest are dropped. The device's clock is
/// not ours, and this is what keeps the sound from falling behind the game.
const MOST: usize = SLICE * 3;

#[derive(Default)]
struct Queue {
    samples: VecDeque<i16>,
    flowing: bool,
}

/// The samples on their way. The game adds to them and the device takes.
#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<Queue>>);

impl Speaker {
    /// Queues samples.
    pub fn add(&self, samples: &[i16]) {
        let queue = &mut *self.lock();
        queue.samples.extend(samples);
        if queue.samples.len() > MOST {
            queue.samples.drain(..queue.samples.len() - 2 * SLICE);
        }
        queue.flowing |= queue.samples.len() >= CUSHION;
    }

    /// Takes the next samples, or silence, for as long as it is asked.
    pub fn take(&self) -> impl Iterator<Item = i16> {
        let mut queue = self.lock();
        std::iter::repeat_with(move || {
            queue.flowing &= !queue.samples.is_empty();
            if queue.flowing {
                queue.samples.pop_front().unwrap_or(0)
            } else {
                0
            }
        })
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_device_never_falls_more_than_60_ms_behind() {
        let speaker = Speaker::default();
        for tick in 1..=7200 {
            speaker.add(&[tick; SLICE]);
            let heard = speaker.take().next();
            assert!(
                tick == 1 || heard.is_some_and(|it| tick - it <= 3),
                "{tick}"
            );
            speaker.take().take(SLICE * 99 / 100 - 1).for_each(drop);
        }
    }
}
