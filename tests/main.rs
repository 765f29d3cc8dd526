//! The tests that use Encore from outside, in one binary so that it links once.

mod api;
mod balance;
mod cabinet;
mod cli;
mod damage;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod desktops;
mod determinism;
mod drive;
mod editions;
mod export;
mod frozen;
mod goldens;
mod hands;
mod hostile;
mod keyboards;
mod layers;
mod menus;
mod pinned;
mod saving;
mod scores;
mod settings;
mod skills;
mod sound;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod speaker;
mod state;
mod store;
mod support;
mod toy;
#[cfg(unix)]
mod video;
mod viewer;
mod waiting;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod window;
