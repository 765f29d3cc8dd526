//! The tests that use Encore from outside, in one binary so that it links once.

mod cabinet;
mod cli;
mod damage;
mod determinism;
mod drive;
mod export;
mod goldens;
mod layers;
mod menus;
mod scores;
mod settings;
mod sound;
mod support;
mod viewer;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod window;
