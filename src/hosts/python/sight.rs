//! What an agent sees of a run.

use std::cell::RefCell;

use bytemuck::{cast_slice, cast_slice_mut};
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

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

    /// Writes what is seen of a run's present tick, over zeros.
    pub fn write(self, run: &Run, out: &mut [u8]) {
        if self == Self::Objects {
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

/// The observations of a stack, the oldest first. They are kept as words, so
/// that floats among them are aligned.
#[derive(Clone, Default)]
pub struct Memory(Vec<u32>);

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
        let (older, newest) = out.split_at_mut((stack - 1) * self.view.bytes());
        self.view.write(run, newest);
        if memory.0.is_empty() {
            older
                .chunks_mut(newest.len())
                .for_each(|it| it.copy_from_slice(newest));
            memory.0.resize(self.bytes() / size_of::<u32>(), 0);
        } else {
            older.copy_from_slice(&cast_slice(&memory.0)[newest.len()..]);
        }
        cast_slice_mut(&mut memory.0).copy_from_slice(out);
    }

    /// Writes the last observation again.
    pub fn recall(self, run: &Run, memory: &Memory, out: &mut [u8]) {
        match self.stack {
            Some(_) => out.copy_from_slice(cast_slice(&memory.0)),
            None => self.view.write(run, out),
        }
    }

    /// A new numpy array for one observation, or for `count` of them, and what
    /// came of having `fill` write its bytes.
    pub fn array<'py, T>(
        self,
        py: Python<'py>,
        count: Option<usize>,
        fill: impl FnOnce(&mut [u8]) -> T,
    ) -> PyResult<(Bound<'py, PyAny>, T)> {
        let shape = Vec::from_iter(count.into_iter().chain(self.shape()));
        if self.view == View::Objects {
            let array = PyArrayDyn::<f32>::zeros(py, shape, false);
            let filled =
                fill(cast_slice_mut(array.readwrite().as_slice_mut()?));
            Ok((array.into_any(), filled))
        } else {
            let array = PyArrayDyn::<u8>::zeros(py, shape, false);
            let filled = fill(array.readwrite().as_slice_mut()?);
            Ok((array.into_any(), filled))
        }
    }
}
