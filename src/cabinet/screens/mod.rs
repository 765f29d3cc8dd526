//! The screens, a file each.

mod attract;
mod details;
mod end_menu;
mod menu;
mod pause;
mod play;
mod rival;
mod runs;
mod scores;
mod settings;
mod viewer;

pub use menu::Menu;
pub use play::Play;
pub use rival::Rival;
pub use viewer::Viewer;
