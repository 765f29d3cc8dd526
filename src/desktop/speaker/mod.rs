//! Gets samples to the sound device. Without one, they go nowhere.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;
mod queue;

use std::thread;

#[cfg(not(target_os = "linux"))]
use native::play;
#[cfg(target_os = "linux")]
use pulse::play;
pub use queue::Speaker;

impl Speaker {
    /// Connects on a thread of its own, so that a device that hangs stops
    /// nothing.
    pub fn open() -> Self {
        let speaker = Self::default();
        let feed = speaker.clone();
        thread::spawn(move || play(feed));
        speaker
    }
}
