//! The tape: a run as text, to read, diff, edit and write tests in.
//!
//! ```text
//! game: NAME
//! seed: 42
//!
//! 30 left
//! 1 left fire  # a comment
//! ```

mod likeness;
mod parse;
mod print;
#[cfg(test)]
mod tests;

pub use likeness::is_meant;
pub use parse::{input_line, parse};
pub use print::{of_inputs, print};
