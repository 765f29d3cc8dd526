//! The games that a program knows, and the name that it goes by.

use super::{GameInfo, Mode, ModeRef};
use crate::engine::sim::{Button, Buttons};

/// An arcade: several games in one program, under one name. A program with a
/// single game needs none, since that is named after its game.
#[derive(Clone, Copy)]
pub struct Registry {
    /// The name of its command and its data folder, spelt as a
    /// [game's id](GameInfo::id) is.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its games, in the order of the menu.
    pub list: &'static [&'static GameInfo],
}

impl From<&'static GameInfo> for Registry {
    fn from(game: &'static GameInfo) -> Self {
        Self { id: game.id, title: game.title, list: vec![game].leak() }
    }
}

#[doc(hidden)]
impl Registry {
    /// Whether this is Encore itself, and not someone's own program.
    pub fn is_encore(self) -> bool {
        self.id == "encore"
    }

    /// The name under which it stores things, in a folder or in a browser. The
    /// prefix keeps it clear of other programs.
    pub fn storage_name(self) -> String {
        match self.is_encore() {
            true => self.id.into(),
            false => format!("encore-{}", self.id),
        }
    }
    /// The game with this id.
    pub fn game(self, id: &str) -> Option<&'static GameInfo> {
        self.list.iter().copied().find(|game| game.id == id)
    }

    /// Every mode of every game.
    pub fn modes(self) -> impl Iterator<Item = ModeRef> {
        let modes = |&game: &&'static GameInfo| {
            game.modes.iter().map(move |mode| ModeRef { game, mode })
        };
        self.list.iter().flat_map(modes)
    }

    /// The mode that is meant when none is named: the game's first, or with a
    /// level file the first that takes one. Stored tapes rely on it.
    pub fn default_mode(
        self,
        game: &str,
        levels: Option<&[u8]>,
    ) -> &'static str {
        let modes = self.game(game).map_or(&[][..], |game| game.modes);
        let takes_levels =
            |mode: &&Mode| mode.editions[0].start_on_levels.is_some();
        let for_levels = levels.and(modes.iter().find(takes_levels));
        for_levels.or(modes.first()).map_or("classic", |mode| mode.id)
    }

    /// What a game's buttons are called. Any tape may hold any button, so a
    /// spare one goes by the name that another game has for it. Stored tapes
    /// rely on that.
    pub fn button_names(self, game: &str) -> ButtonNames {
        let games =
            self.game(game).into_iter().chain(self.list.iter().copied());
        let extras = games.flat_map(|game| game.extra_buttons);
        ButtonNames(Button::ALL.map(|button| {
            let extra = extras.clone().find(|extra| extra.button == button);
            extra.map_or(button.name(), |extra| extra.name)
        }))
    }
}

/// The name of each button in one game's tapes and traces.
#[derive(Clone, Copy)]
pub struct ButtonNames(pub [&'static str; Button::ALL.len()]);

impl ButtonNames {
    /// The names of some buttons.
    pub fn of(self, buttons: Buttons) -> Vec<&'static str> {
        buttons.iter().map(|button| self.0[button as usize]).collect()
    }

    /// The button with this name, in any letter case.
    pub fn button(self, name: &str) -> Option<Button> {
        let place =
            self.0.iter().position(|it| it.eq_ignore_ascii_case(name))?;
        Some(Button::ALL[place])
    }
}
