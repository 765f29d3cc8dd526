//! What an agent sees of a run.

use std::cell::RefCell;
use std::collections::VecDeque;

use bytemuck::cast_slice_mut;
use numpy::{Element, PyArrayDyn, PyArrayMethods, dtype};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use super::errors::bad_value;
use super::{grey, objects};
use crate::engine::game::Motion;
use crate::engine::raster::Frame;
use crate::engine::session::Run;
use crate::engine::sim::{HEIGHT, WIDTH};

thread_local! {
    /// One picture serves every game of a thread, and so stays in its cache.
    static PICTURE: RefCell<Frame> = RefCell::default();
}

/// A kind of observation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Objects,
    Grayscale,
    Rgb,
}

impl View {
    /// The one that an `obs_type` names.
    pub fn named(name: &str) -> PyResult<Self> {
        match name {
            "objects" => Ok(Self::Objects),
            "grayscale" => Ok(Self::Grayscale),
            "rgb" => Ok(Self::Rgb),
            _ => Err(bad_value(format!(
                "obs_type must be 'objects', 'grayscale' or 'rgb', not {name:?}"
            ))),
        }
    }

    fn shape(self) -> &'static [usize] {
        match self {
            Self::Objects => &[objects::LENGTH],
            Self::Grayscale => &[grey::SIDE, grey::SIDE],
            Self::Rgb => &[HEIGHT as usize, WIDTH as usize, 3],
        }
    }

    fn bytes(self) -> usize {
        let item = if self == Self::Objects { size_of::<f32>() } else { 1 };
        item * self.shape().iter().product::<usize>()
    }

    /// Writes what is seen of a run's present tick.
    pub fn write(self, run: &Run, out: &mut [u8]) {
        if self == Self::Objects {
            out.fill(0);
            return objects::encode(run, cast_slice_mut(out));
        }
        PICTURE.with_borrow_mut(|picture| {
            run.draw(&mut picture.canvas(), Motion::Lively);
            if self == Self::Grayscale {
                return grey::shrink(picture, out);
            }
            for (rgb, &[r, g, b, _]) in
                out.as_chunks_mut().0.iter_mut().zip(picture.pixels())
            {
                *rgb = [r, g, b];
            }
        });
    }
}

/// A kind of observation, and how many of the last are shown together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sight {
    pub view: View,
    pub stack: Option<usize>,
}

/// The bytes of a stack of observations, the oldest first.
#[derive(Clone, Default)]
pub struct Memory(VecDeque<u8>);

impl Sight {
    /// What `render` gives.
    pub const PICTURE: Self = Self { view: View::Rgb, stack: None };

    /// The shape of one observation.
    pub fn shape(self) -> Vec<usize> {
        self.stack.iter().chain(self.view.shape()).copied().collect()
    }

    /// The size of one.
    pub fn bytes(self) -> usize {
        self.view.bytes() * self.stack.unwrap_or(1)
    }

    /// Writes the observation after a step. An empty `memory` is that of a new
    /// episode, whose first tick fills the whole stack.
    pub fn look(self, run: &Run, memory: &mut Memory, out: &mut [u8]) {
        let Some(stack) = self.stack else { return self.view.write(run, out) };
        let newest = &mut out[(stack - 1) * self.view.bytes()..];
        self.view.write(run, newest);
        if memory.0.is_empty() {
            memory.0 = newest.repeat(stack).into();
        } else {
            memory.0.drain(..newest.len());
            memory.0.extend(&*newest);
        }
        self.recall(run, memory, out);
    }

    /// Writes the last observation again.
    pub fn recall(self, run: &Run, memory: &Memory, out: &mut [u8]) {
        if self.stack.is_none() {
            return self.view.write(run, out);
        }
        let (older, newer) = memory.0.as_slices();
        out[..older.len()].copy_from_slice(older);
        out[older.len()..].copy_from_slice(newer);
    }

    /// A new numpy array for one observation, or for `count` of them, and what
    /// came of having `fill` write every one of its bytes.
    pub fn array<'py, T>(
        self,
        py: Python<'py>,
        count: Option<usize>,
        fill: impl FnOnce(&mut [u8]) -> T,
    ) -> PyResult<(Bound<'py, PyAny>, T)> {
        let shape = Vec::from_iter(count.into_iter().chain(self.shape()));
        if self.view == View::Objects {
            let array = empty::<f32>(py, shape)?;
            let filled =
                fill(cast_slice_mut(array.readwrite().as_slice_mut()?));
            Ok((array.into_any(), filled))
        } else {
            let array = empty::<u8>(py, shape)?;
            let filled = fill(array.readwrite().as_slice_mut()?);
            Ok((array.into_any(), filled))
        }
    }
}

/// An array that is not cleared, since other threads would have to wait for that.
fn empty<T: Element>(
    py: Python<'_>,
    shape: Vec<usize>,
) -> PyResult<Bound<'_, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let empty = EMPTY.import(py, "numpy", "empty")?;
    Ok(empty.call1((shape, dtype::<T>(py)))?.cast_into()?)
}
