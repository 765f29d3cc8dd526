//! The samples between the game and the device.
//!
//! The game adds a tick's worth at a time, and the device takes as many as it
//! likes, when it likes: 8 ms of them, or 43. So the queue learns the size of
//! the device's gulps, and keeps one gulp and one tick in hand.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::audio::SLICE;

/// Requests that come this close together are one gulp.
const ONE_GULP: Duration = Duration::from_millis(2);
/// No gulp is allowed for beyond a fifth of a second.
const LARGEST_GULP: usize = 12 * SLICE;
/// After this long with no new samples, a sound has ended.
const ENDED: Duration = Duration::from_millis(50);
/// After this long, the device may rest.
const IDLE: Duration = Duration::from_secs(1);

struct Queue {
    samples: VecDeque<i16>,
    /// Whether it has filled up since it last ran dry.
    flowing: bool,
    added_at: Instant,
    taken_at: Instant,
    /// The size of the present gulp, and of the largest lately.
    gulp: usize,
    usual_gulp: usize,
}

impl Queue {
    fn new(now: Instant) -> Self {
        let (samples, flowing, gulp, usual_gulp) = Default::default();
        Self {
            samples,
            flowing,
            added_at: now,
            taken_at: now,
            gulp,
            usual_gulp,
        }
    }

    /// The device's clock is not ours, so with too many samples waiting the
    /// oldest are dropped, which keeps the sound from falling behind the game.
    fn add(&mut self, samples: &[i16], now: Instant) {
        self.added_at = now;
        self.samples.extend(samples);
        // A device that is waking up gets time, so that no sound is cut short.
        let waking = now - self.taken_at > 2 * ENDED;
        let gulp = if waking { LARGEST_GULP / 4 } else { self.usual_gulp };
        if self.samples.len() > 2 * gulp + 3 * SLICE {
            self.samples.drain(..self.samples.len() - gulp - 2 * SLICE);
        }
    }

    fn take(&mut self, count: usize, now: Instant) -> Vec<i16> {
        if now - self.taken_at > ONE_GULP {
            // One large gulp, as after a hiccup, is forgotten in some seconds.
            self.usual_gulp -= self.usual_gulp.min(self.gulp / 100);
            self.gulp = 0;
        }
        (self.taken_at, self.gulp) = (now, self.gulp + count);
        self.usual_gulp = self.gulp.max(self.usual_gulp).min(LARGEST_GULP);
        self.flowing |= self.samples.len() >= self.usual_gulp + SLICE
            || now - self.added_at > ENDED;
        let ready =
            if self.flowing { count.min(self.samples.len()) } else { 0 };
        let mut taken = Vec::from_iter(self.samples.drain(..ready));
        self.flowing &= ready == count;
        taken.resize(count, 0);
        taken
    }

    fn is_idle(&self) -> bool {
        self.samples.is_empty() && self.added_at.elapsed() > IDLE
    }
}

/// The samples on their way. The game adds to them and the device takes.
#[derive(Clone)]
pub struct Speaker(Arc<(Mutex<Queue>, Condvar)>);

impl Speaker {
    /// A speaker with no device yet.
    pub(super) fn new() -> Self {
        Self(Arc::new((Queue::new(Instant::now()).into(), Condvar::new())))
    }

    /// Queues samples.
    pub fn add(&self, samples: &[i16]) {
        if !samples.is_empty() {
            self.lock().add(samples, Instant::now());
            self.0.1.notify_one();
        }
    }

    /// The next samples, with silence for any that are missing.
    pub(super) fn take(&self, count: usize) -> Vec<i16> {
        self.lock().take(count, Instant::now())
    }

    /// Whether there has been nothing to play for a while.
    pub(super) fn is_idle(&self) -> bool {
        self.lock().is_idle()
    }

    /// Sleeps until there is something new to play.
    pub(super) fn wait_for_sound(&self) {
        let stale = |queue: &mut Queue| {
            if queue.added_at.elapsed() > IDLE {
                queue.samples.clear();
            }
            queue.samples.is_empty()
        };
        drop(self.0.1.wait_while(self.lock(), stale));
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sim::{Rng, Seed};

    /// Plays a minute whose samples are the numbers of their ticks, with frames
    /// up to 8 ms late, to a device that takes `gulp` at a time, in two
    /// requests, at `percent` of the right rate. Gives each sample that it got
    /// after the first second, with the tick that the game was on.
    fn heard(gulp: usize, percent: u64) -> Vec<(i16, i16)> {
        let (start, mut rng) = (Instant::now(), Rng::new(Seed(1)));
        let at = |micros| start + Duration::from_micros(micros);
        let period = gulp as u64 * 100_000_000 / 48_000 / percent;
        let (mut queue, mut heard, mut due) =
            (Queue::new(start), Vec::new(), 0);
        for tick in 1..=3600 {
            let now = tick as u64 * 1_000_000 / 60 + u64::from(rng.below(8000));
            while due < now {
                let taken =
                    [(); 2].map(|()| queue.take(gulp / 2, at(due))).concat();
                heard.extend(taken.into_iter().map(|it| (it, tick - 1)));
                due += period;
            }
            queue.add(&[tick; SLICE], at(now));
        }
        heard.split_off(48_000)
    }

    #[test]
    fn gulps_of_any_size_get_every_sample_and_no_gap() {
        for gulp in [192, 384, 1024, 2048, 4096] {
            let heard = heard(gulp, 100);
            let runs = heard.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len);
            assert!(runs.filter(|&it| it != SLICE).count() <= 2, "{gulp}");
        }
    }

    #[test]
    fn a_slow_device_with_small_gulps_never_falls_70_ms_behind() {
        let heard = heard(384, 99).into_iter();
        assert_eq!(
            heard.filter(|&(it, now)| it == 0 || now - it > 4).count(),
            0
        );
    }

    #[test]
    fn a_sound_shorter_than_a_gulp_is_played() {
        let start = Instant::now();
        let mut queue = Queue::new(start);
        queue.add(&[7; SLICE], start);
        let heard = (1..4).flat_map(|n| {
            queue.take(2048, start + n * Duration::from_millis(43))
        });
        assert_eq!(heard.filter(|&it| it == 7).count(), SLICE);
    }
}
