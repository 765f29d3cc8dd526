//! The tests that use Encore from outside, in one binary so that it links once.

mod accessibility;
mod actions;
mod api;
mod backups;
mod balance;
mod cabinet;
mod chats;
mod checks;
mod clarity;
mod cli;
mod clips;
mod codes;
mod continuing;
mod controls;
mod daily;
mod damage;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod desktops;
mod determinism;
mod drive;
mod editions;
mod endings;
mod export;
mod flashing;
mod friends;
mod frozen;
mod goldens;
mod guesses;
mod guide;
mod hands;
mod hit_boxes;
mod hostile;
mod layers;
mod league;
mod league_of_days;
mod levels;
// Elsewhere there is always a display, and its windows would wait for a player.
#[cfg(target_os = "linux")]
mod manual;
mod marks;
mod medals;
mod names;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod outside;
mod pinned;
mod players;
mod practice;
mod privacy;
mod ranking;
mod receiving;
mod saving;
mod scores;
mod screens;
mod seeds;
mod settings;
mod skills;
mod solve;
mod sound;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod speaker;
mod splits;
mod state;
mod store;
mod support;
mod thumbs;
mod toy;
mod traps;
mod two_windows;
#[cfg(unix)]
mod video;
mod viewer;
mod waiting;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod window;
