//! Failures, as Python's ordinary exceptions.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

/// The error for a bad argument.
pub fn bad_value(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}
