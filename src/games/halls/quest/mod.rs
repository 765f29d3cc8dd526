//! The `quest`: sparks to gather, ice to fight with, and halls and spiders that
//! differ. It is a game of its own, made of the same parts.

mod bot;
mod draw;
mod panels;
mod plans;
mod realms;
mod rules;
mod spiders;
#[cfg(test)]
mod tests;
mod view;

pub use bot::Seeker;
pub use rules::Quest;
