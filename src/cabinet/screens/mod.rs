//! The screens, a file each.

mod after;
mod attract;
mod card;
mod menu;
mod options;
mod pause;
mod play;
mod rival;
mod runs;
mod scores;
mod viewer;

pub use menu::Menu;
pub use play::Play;
pub use rival::Rival;
pub use viewer::Viewer;
