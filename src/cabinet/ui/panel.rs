//! A screen's description with its own type of deed taken out, and what the
//! player's doings mean on it.

use super::field::digit;
use super::{
    Action, Control, ControlKind, Description, Field, FieldKind, Group, List,
    Manner, TextField, Track,
};
use crate::cabinet::input::{Device, Key, KeyPress, Shortcut};
use crate::engine::sim::{Button, Direction, Point};

/// What the player did on a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// They worked the control with this place in the panel's list.
    Control(usize),
    /// They selected the row that is that control.
    Select(usize),
    /// The field's text has become this, or a digit has begun one.
    Text(String),
    /// They accepted the field's text as it stands.
    Accept,
    Key(Key),
    Slide(i32),
    LetGo,
    /// They did nothing for a moment.
    Idle,
    /// They asked for the list of all actions.
    More,
}

/// All that can be done on any screen.
pub struct Panel {
    pub title: String,
    pub controls: Vec<Control>,
    pub field: Option<TextField>,
    pub slider: Option<Track>,
    pub takes_digit: bool,
    pub takes_key: bool,
    pub has_idle_work: bool,
    pub manner: Manner,
}

impl<A: Clone> Description<A> {
    /// The panel that it makes.
    pub fn panel(mut self) -> Panel {
        let controls =
            self.take_controls().into_iter().map(|action| action.control);
        let is_free = self.field.is_none();
        Panel {
            controls: controls.collect(),
            title: self.title,
            field: self.field.map(|field| field.state),
            slider: self.slider.map(|slider| slider.track).filter(|_| is_free),
            takes_digit: self.on_digit.is_some() && is_free,
            takes_key: self.on_key.is_some(),
            has_idle_work: self.on_idle.is_some(),
            manner: self.manner,
        }
    }

    /// The deed that an answer on its panel stands for.
    pub fn deed(mut self, answer: Answer) -> Option<A> {
        match answer {
            Answer::Control(place) => {
                Some(self.take_controls().into_iter().nth(place)?.deed)
            }
            Answer::Select(place) => {
                self.take_controls().into_iter().nth(place)?.select
            }
            Answer::Text(text) => {
                Some(self.field.map(|it| it.edit).or(self.on_digit)?(text))
            }
            Answer::Accept => self.field?.done,
            Answer::Key(key) => Some(self.on_key?(key)),
            Answer::Slide(x) => Some((self.slider?.slide)(x)),
            Answer::LetGo => Some(self.slider?.let_go),
            Answer::Idle => self.on_idle,
            Answer::More => None,
        }
    }

    /// Everything that can be worked, in the order of the legend.
    fn take_controls(&mut self) -> Vec<Action<A>> {
        if let Some(field) = &self.field {
            return field.actions();
        }
        let mut controls =
            Vec::from_iter(self.lists.iter().flat_map(List::controls));
        controls.append(&mut self.actions);
        controls
    }
}

impl<A: Clone> Field<A> {
    /// What can be done in it besides typing.
    fn actions(&self) -> Vec<Action<A>> {
        let state = &self.state;
        let unit =
            if state.kind == FieldKind::Name { "letter" } else { "digit" };
        let longer = state.followed_by(state.wheel().chars().take(1));
        let mut offers = Description::new("");
        let mut edit = |label: String, text, way, word| {
            offers
                .offer(label, (self.edit)(text))
                .key(Shortcut::Way(way))
                .legend(word)
                .group(Group::ForKeys)
                .repeating();
        };
        edit(format!("Previous {unit}"), state.turned(-1), Direction::Up, unit);
        edit(format!("Next {unit}"), state.turned(1), Direction::Down, unit);
        edit(
            format!("Remove a {unit}"),
            state.shorter(),
            Direction::Left,
            "erase, add",
        );
        edit(format!("Add a {unit}"), longer, Direction::Right, "erase, add");
        if let Some(done) = &self.done {
            offers
                .offer("Done", done.clone())
                .key(Shortcut::Key(Key::Enter))
                .legend("done")
                .group(Group::Main);
        }
        offers
            .offer("Cancel", self.cancel.clone())
            .key(Shortcut::ESCAPE)
            .legend("cancel");
        offers.actions
    }
}

impl<A> List<A> {
    /// Two steps for the keys, and for each row a hover and a choice.
    fn controls(&self) -> Vec<Action<A>> {
        let Self { onward, count, selected, has_focus, .. } = *self;
        let mut controls = Vec::new();
        // A list without the focus takes it before it moves.
        let stride = usize::from(has_focus);
        for (label, way, to) in [
            (
                "Previous",
                onward.opposite(),
                selected + count.saturating_sub(stride),
            ),
            ("Next", onward, selected + stride),
        ] {
            let Some(to) = to.checked_rem(count) else { return controls };
            let mut step = Action::new(label, (self.select)(to));
            step.key(Shortcut::Way(way)).repeating();
            step.control.kind = ControlKind::Step;
            step.control.word = self.move_word.map(String::from);
            controls.push(step);
        }
        let is_column = onward == Direction::Down;
        for row in &self.rows {
            let is_selected = has_focus && row.number == selected;
            let kind = ControlKind::Row { onward, is_selected };
            let mut choice = Action {
                deed: (self.choose)(row.number),
                select: Some((self.select)(row.number)),
                control: Control {
                    place: row.place,
                    group: if is_column { Group::Row } else { Group::Choice },
                    detail: row.detail.clone(),
                    is_chosen: is_selected,
                    more: row.more,
                    text: row.text.clone(),
                    ..Control::new(&row.label, kind)
                },
            };
            if is_selected {
                choice.key(Shortcut::Confirm);
                choice.control.word = self.choose_word.map(String::from);
            } else if let Some(place) = row.place {
                let mut hover =
                    Action::new(&row.label, (self.select)(row.number));
                hover.on_mouse_move().at(place);
                controls.push(hover);
            }
            controls.push(choice);
        }
        controls
    }
}

impl Panel {
    /// Whether every letter is wanted as text, or as a key to bind.
    pub fn is_typing(&self) -> bool {
        self.field.is_some() || self.takes_key
    }

    /// The game's button that a press works, if a game has the buttons. A key's
    /// position beats its letter.
    pub fn button(&self, press: KeyPress) -> Option<Button> {
        let steering = self.manner.steering.as_ref()?;
        let is_fire = press.key == Key::Click && steering.reads_pointer;
        let mut letters = steering.letters.iter();
        let lettered =
            letters.find(|(letter, _)| press.mnemonic() == Some(*letter));
        press
            .button
            .or(is_fire.then_some(Button::Fire))
            .or(lettered.map(|(_, button)| *button))
    }

    /// What a key means.
    pub fn answer_key(&self, mut press: KeyPress) -> Option<Answer> {
        if self.manner.ignores_bindings || self.field.is_some() {
            press.button = None;
        }
        let is_bindable =
            press.key.can_be_bound() && press.device == Device::Keyboard;
        if self.takes_key && is_bindable {
            return (!press.repeat).then_some(Answer::Key(press.key));
        } else if let Some(text) =
            self.field.as_ref().and_then(|it| it.typed(press))
        {
            return Some(Answer::Text(text));
        } else if let Some(digit) =
            digit(press).filter(|_| self.takes_digit && press.button.is_none())
        {
            return Some(Answer::Text(digit.into()));
        } else if Shortcut::MORE.matches(press) && !press.repeat {
            return Some(Answer::More);
        }
        let has_key = |control: &Control| {
            control.keys.iter().any(|key| key.matches(press))
        };
        let place = self.controls.iter().position(has_key)?;
        (self.controls[place].repeats || !press.repeat)
            .then_some(Answer::Control(place))
    }

    /// What a click means, besides those on the legend.
    pub fn answer_click(&self, at: Point) -> Option<Answer> {
        let is_hit = |control: &Control| {
            control.kind != ControlKind::Hover
                && control.place.is_some_and(|it| it.contains(at))
        };
        let slide = self
            .slider
            .as_ref()
            .filter(|it| it.place.contains(at))
            .map(|_| Answer::Slide(at.x));
        self.controls.iter().position(is_hit).map(Answer::Control).or(slide)
    }

    /// What a movement of the mouse means.
    pub fn answer_hover(&self, at: Point) -> Option<Answer> {
        let is_hit = |control: &Control| {
            control.kind == ControlKind::Hover
                && control.place.is_none_or(|it| it.contains(at))
        };
        self.controls.iter().position(is_hit).map(Answer::Control)
    }
}
