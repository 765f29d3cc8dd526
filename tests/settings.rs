//! The settings, on screen and in their file.

use encore::internal::Key::{Escape, Left, Right};
use encore::internal::{
    BadSettings, Button, Key, Medal, Motion, Point, Request, Route, Scale,
    Settings, Signal,
};

use crate::support::cabinet::TestCabinet;
use crate::support::memory::Memory;
use crate::support::playback;
use crate::support::racing::{after_playing, earning};
use encore::internal::Goldens;

const SAMPLE: &str = "# mine\nplayer = \"Zoë\"\nvolume = 40 # quiet\n\
    scale = 2\nfullscreen = true\ncalm = true\n\n[keys]\n\
    left = [\"J\", \"keypad4\"]\nfire = \"D\"\n";

fn load(file: &[u8]) -> Result<Settings, BadSettings> {
    let storage = Memory::default();
    storage.contents().settings = file.into();
    Settings::load(&storage)
}

fn with_file(text: &str) -> TestCabinet {
    let mut arcade = TestCabinet::set_up(text, Route::Menu);
    arcade.choose(&["Settings"]);
    arcade
}

#[test]
fn every_setting_is_read() {
    let read = load(SAMPLE.as_bytes()).unwrap();
    assert_eq!(
        (read.name(), read.volume.percent(), read.scale),
        ("Zoë", 40, Scale::new(2))
    );
    assert_eq!((read.fullscreen, read.motion), (true, Some(Motion::Calm)));
    assert_eq!(
        read.keymap.keys(Button::Left),
        [Key::Char('j'), Key::Keypad(4)]
    );
    assert_eq!(read.keymap.keys(Button::Fire), [Key::Char('d')]);
    assert_eq!(read.keymap.keys(Button::Right), [Right], "D has been taken");
}

#[test]
fn how_it_was_saved_makes_no_difference() {
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for file in [
        windows.clone().into_bytes(),
        SAMPLE.replace(' ', "\u{a0}").into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        SAMPLE.chars().map(|c| c as u8).collect(),
        SAMPLE
            .replace('\n', "\r")
            .replace(" = ", "\t=")
            .replace('"', "'")
            .into_bytes(),
    ] {
        assert_eq!(load(&file).unwrap(), load(SAMPLE.as_bytes()).unwrap());
    }
}

#[test]
fn every_way_to_write_a_table_or_a_list_means_the_same() {
    let plain = "former_names = ['Al']\nvolume = 16\n[keys]\nup = ['I']";
    for file in [
        "former_names = 'Al'\nvolume = 0x10\nkeys = { up = ' i ' }",
        "keys.up = 'I'\n'volume' = +1_6\nformer_names = [\n'Al',\n]",
    ] {
        let read = load(file.as_bytes()).unwrap();
        assert_eq!(read, load(plain.as_bytes()).unwrap(), "{file}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (from, to, message) in [
        ("volume", "volumen", "line 3: unknown field `volumen`, expected"),
        ("40", "400", "line 3: volume takes 0 to 100"),
        ("40", "0.5", "line 3: volume takes 0 to 100"),
        ("40", "\"40\"", "line 3: volume takes 0 to 100, without quotes"),
        ("volume", "volume.of.it", "line 3: volume takes 0 to 100"),
        ("volume", "\"\\u001b\"", "line 3: unknown field `\\u001b`"),
        ("= 2", "= 13", "line 4: scale takes 1 to 12"),
        ("\"Zoë\"", "Zoë", "line 2: "),
        ("calm = true", "calm = yes", "line 6: "),
        ("keypad4", "Joystick", "line 9: \"Joystick\" is not a key"),
        ("keypad4", "Escape", "line 9: \"Escape\" is not a key"),
        ("keypad4", "d", "line 10: D is used twice"),
        ("\"D\"", "[]", "line 10: fire needs a key"),
        ("keypad4", "Right", "line 10: right is left with no key"),
        (
            "fire = \"D\"",
            "volume = 20",
            "line 10: volume is not a button; move",
        ),
        ("fire", "jump", "line 10: \"jump\" is not"),
    ] {
        let error =
            load(SAMPLE.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn changes_on_screen_are_saved_beside_the_comments_and_take_effect() {
    let mut arcade = with_file("# mine\nvolume = 40 # quiet\n");
    arcade.choose(&["Your name"]);
    arcade.type_in("max");
    arcade.choose(&["Done", "Volume"]);
    arcade.select("Music");
    arcade.choose(&["Less", "Window size", "More", "Less flashing", "Left"]);
    arcade.type_in("j");
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/settings", &arcade.picture());
    let text =
        String::from_utf8(arcade.storage.contents().settings.clone()).unwrap();
    let kept = "# mine\nvolume = 50 # quiet\n";
    let added = "player = \"MAX\"\nmusic = 90\nscale = 2\ncalm = true";
    assert!(text.starts_with(&format!("{kept}{added}")), "{text}");
    assert_eq!(&load(text.as_bytes()).unwrap(), arcade.cabinet.settings());
    assert!(
        arcade.cabinet.requests().contains(&Request::Resize(Scale::new(2)))
    );
    arcade.choose(&["Back", "Infinite Halls"]);
    arcade.walk(&[Left, Key::Char('j')]);
    assert_eq!(arcade.inputs(), [Button::Left.into()]);
    assert_eq!(playback(&arcade.runs()[0]).header().notes["player"], "MAX");
}

#[test]
fn a_line_that_is_taken_out_leaves_its_comments() {
    let mut arcade = with_file("# mine\nscale = 1 # small\ncalm = true\n# end");
    arcade.select("Window size");
    arcade.choose(&["Less"]);
    let text = arcade.storage.contents().settings.clone();
    assert_eq!(text, b"calm = true\n# end\n# mine\n# small\n");
}

#[test]
fn choosing_the_size_goes_round_and_a_held_key_turns_a_switch_once() {
    let mut arcade = with_file("scale = 12");
    arcade.choose(&["Window size"]);
    arcade.select("Full screen");
    (0..4).for_each(|_| arcade.press(Right));
    let settings = arcade.cabinet.settings();
    assert_eq!((settings.scale, settings.fullscreen), (None, true));
}

#[test]
fn a_click_on_a_volume_bar_sets_it_to_that_place() {
    let mut arcade = with_file("");
    let y = arcade.find("Volume").1.place.unwrap().centre().y;
    // The bar is 70 pixels wide, from 171. The last is on the row's label.
    let volumes = [171, 241, 192, 60].map(|x| {
        arcade.cabinet.signal(Signal::Mouse(Point::new(x, y)));
        arcade.tap(Key::Click);
        arcade.cabinet.settings().volume.percent()
    });
    assert_eq!(volumes, [0, 100, 30, 30]);
}

#[test]
fn a_broken_file_gives_a_message_and_the_defaults_and_is_not_overwritten() {
    let broken = "player = \"Ada\"\nvolume = loud\n";
    let mut arcade = with_file(broken);
    assert_eq!(arcade.cabinet.settings(), &Settings::default());
    assert!(
        format!("{:?}", arcade.cabinet.requests())
            .contains("settings.toml: line 2")
    );
    arcade.select("Volume");
    arcade.choose(&["Less"]);
    assert_eq!(arcade.cabinet.settings().volume.percent(), 60);
    assert_eq!(arcade.storage.contents().settings.clone(), broken.as_bytes());
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/settings-broken", &arcade.picture());
}

#[test]
fn no_name_is_asked_for_over_the_one_in_a_broken_file() {
    let storage = Memory::default();
    storage.contents().settings = "player = 'Ada'\nvolume = loud\n".into();
    let mut arcade = after_playing(storage, &earning(Medal::Bronze));
    arcade.tap(Escape);
    arcade.storage.contents().settings = "player = 'Ada'\n".into();
    arcade.cabinet.close();
    assert_eq!(Settings::load(&arcade.storage).unwrap().name(), "Ada");
}
