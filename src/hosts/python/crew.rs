//! The threads that step a batch.

use std::iter::from_fn;
use std::process;
use std::sync::Mutex;

use pyo3::PyResult;
use pyo3::exceptions::PyOSError;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The caller's thread, and any helpers. A step is so short that it pays for the
/// caller to work too, and not to sleep and be woken.
pub struct Crew {
    threads: usize,
    /// With the id of the process that has their threads.
    helpers: Option<(u32, ThreadPool)>,
}

impl Crew {
    /// A crew of so many threads, of which none is started yet.
    pub fn new(threads: usize) -> Self {
        Self { threads, helpers: None }
    }

    /// How many threads it has, the caller's included.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Starts the helpers, unless they are there. A process that Python has
    /// forked has none of its parent's threads.
    pub fn start(&mut self) -> PyResult<()> {
        std::mem::forget(
            self.helpers.take_if(|(owner, _)| *owner != process::id()),
        );
        if self.threads > 1 && self.helpers.is_none() {
            let pool = ThreadPoolBuilder::new()
                .num_threads(self.threads - 1)
                .build()
                .map_err(|why| PyOSError::new_err(why.to_string()))?;
            self.helpers = Some((process::id(), pool));
        }
        Ok(())
    }

    /// Has `work` done for each of the `tasks`. The caller starts at one end and
    /// the helpers at the other, so that on two threads most games are stepped by
    /// the core that still has them in its cache.
    pub fn share<T>(
        &self,
        tasks: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) {
        let Some((_, pool)) = &self.helpers else {
            return tasks.for_each(work);
        };
        let tasks = Mutex::new(tasks);
        let rest = || tasks.lock().expect("no work is done under the lock");
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| {
                from_fn(|| rest().next_back()).for_each(&work);
            });
            from_fn(|| rest().next()).for_each(&work);
        });
    }
}
