//! Libraries that panic where they should fail.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

/// Runs `attempt`, turning a panic into an error. winit panics over a missing
/// library, and wgpu over a surface that it cannot use.
pub fn catching<T>(attempt: impl FnOnce() -> Result<T>) -> Result<T> {
    let loud = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(loud);
    result.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("{}", text.unwrap_or("a library gave up")))
    })
}
