//! The player's settings, and their TOML file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;
use toml_edit::{Array, DocumentMut, Item, Value};

use super::{Key, Keymap, Scale};
use crate::game::Motion;
use crate::output::{Destination, Existing, folder_of};
use crate::text::{self, quoted};

/// No settings file is anywhere near this large.
const LARGEST: u64 = 1 << 20;

/// A loudness from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    /// The volume nearest to `percent`.
    pub fn nearest(percent: i32) -> Self {
        Self(percent.clamp(0, 100) as u8)
    }

    /// The number.
    pub fn percent(self) -> i32 {
        self.0.into()
    }

    /// A sample at this volume. Squared, equal steps sound about equal.
    pub fn scale(self, sample: i16) -> i16 {
        (i32::from(sample) * self.percent().pow(2) / 10_000) as i16
    }
}

/// What the player can choose. None of it reaches a game or an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub player: String,
    pub volume: Volume,
    /// Without one, the window suits the display.
    pub scale: Option<Scale>,
    pub fullscreen: bool,
    pub motion: Motion,
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            player: String::new(),
            volume: Volume(70),
            scale: None,
            fullscreen: false,
            motion: Motion::Lively,
            keymap: Keymap::default(),
        }
    }
}

/// Why a settings file is not used.
#[derive(Debug, thiserror::Error)]
pub enum BadSettings {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// The file as it is written. A name that is not known is an error, since a
/// misspelt one would otherwise be ignored in silence.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    player: Option<String>,
    volume: Option<Spanned<i64>>,
    scale: Option<Spanned<i64>>,
    fullscreen: Option<bool>,
    calm: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<Spanned<String>, Spanned<Names>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "give a key's name in quotes, or a list of them")]
enum Names {
    One(String),
    Several(Vec<String>),
}

impl Settings {
    /// The settings in a file. Without a file they are the defaults.
    pub fn load(path: &Path) -> Result<Self, BadSettings> {
        Self::parse(&read(path)?)
    }

    fn parse(text: &str) -> Result<Self, BadSettings> {
        let error = |span: Range<usize>, problem: String| {
            let before = text.bytes().take(span.start);
            BadSettings::Line(
                1 + before.filter(|&it| it == b'\n').count(),
                problem,
            )
        };
        let written: Written = toml::from_str(text).map_err(|it| {
            error(it.span().unwrap_or(0..0), it.message().into())
        })?;
        let ranged =
            |name, value: Option<Spanned<i64>>, least, most| match value {
                Some(it) if !(least..=most).contains(it.get_ref()) => Err(
                    error(it.span(), format!("{name} takes {least} to {most}")),
                ),
                _ => Ok(value.map(|it| it.into_inner() as u8)),
            };
        let mut keymap = Keymap::default();
        let (mut taken, mut last) = (Vec::new(), 0..0);
        for (button, names) in written.keys {
            last = button.span();
            rebind(
                &mut keymap,
                button.get_ref(),
                names.into_inner(),
                &mut taken,
            )
            .map_err(|problem| error(last.clone(), problem))?;
        }
        if let Some(bare) =
            Keymap::BUTTONS.into_iter().find(|&it| keymap.keys(it).is_empty())
        {
            return Err(error(
                last,
                format!("{} is left with no key", bare.name()),
            ));
        }
        let usual = Self::default();
        Ok(Self {
            player: written.player.unwrap_or(usual.player),
            volume: ranged("volume", written.volume, 0, 100)?
                .map_or(usual.volume, Volume),
            scale: ranged("scale", written.scale, 1, 12)?.and_then(Scale::new),
            fullscreen: written.fullscreen.unwrap_or(usual.fullscreen),
            motion: if written.calm == Some(true) {
                Motion::Calm
            } else {
                usual.motion
            },
            keymap,
        })
    }

    /// Writes what differs from `before` into the file, and leaves its other
    /// values and its comments alone. A broken file is not touched.
    pub fn save(&self, before: &Self, path: &Path) -> Result<()> {
        let text = read(path)?;
        Self::parse(&text)?;
        let mut document: DocumentMut = text.parse()?;
        for ((name, new), (_, old)) in
            self.values().into_iter().zip(before.values())
        {
            let shown =
                |value: &Option<Value>| value.as_ref().map(Value::to_string);
            if shown(&new) != shown(&old) {
                put(&mut document[name], new);
            }
        }
        if self.keymap != before.keymap {
            let keys = document.entry("keys").or_insert_with(toml_edit::table);
            for button in Keymap::BUTTONS {
                let names = self.keymap.keys(button).iter().map(Key::to_string);
                put(
                    &mut keys[button.name()],
                    Some(Array::from_iter(names).into()),
                );
            }
        }
        fs::create_dir_all(folder_of(path))?;
        let file =
            Destination { path: path.into(), existing: Existing::Replace };
        file.write(document.to_string().as_bytes()).map(drop)
    }

    fn values(&self) -> [(&'static str, Option<Value>); 5] {
        [
            ("player", Some(self.player.as_str().into())),
            ("volume", Some(i64::from(self.volume.0).into())),
            ("scale", self.scale.map(|it| i64::from(it.get()).into())),
            ("fullscreen", Some(self.fullscreen.into())),
            ("calm", Some((self.motion == Motion::Calm).into())),
        ]
    }
}

/// Sets or removes a value, keeping the comment after it.
fn put(item: &mut Item, mut value: Option<Value>) {
    if let (Some(new), Some(old)) = (&mut value, item.as_value()) {
        *new.decor_mut() = old.decor().clone();
    }
    *item = value.map_or(Item::None, Item::Value);
}

/// The file's text with plain line ends, however it was saved.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => _ = file.take(LARGEST + 1).read_to_end(&mut bytes)?,
        Err(_) if !path.exists() => {}
        Err(error) => return Err(error),
    }
    if bytes.len() as u64 > LARGEST {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // Pasted from a web page, a line may have no-break spaces in it. Only
    // within the name are they text.
    let plain = |(_, line): (usize, &str)| {
        let name = line.trim_start().starts_with("player");
        let quote =
            line.find(['"', '\'']).filter(|_| name).unwrap_or(line.len());
        line[..quote].replace('\u{a0}', " ") + &line[quote..] + "\n"
    };
    Ok(text::lines(&text::decode(&bytes)).map(plain).collect())
}

/// Gives a button the named keys. `taken` has those that the file has used.
fn rebind(
    keymap: &mut Keymap,
    button: &str,
    names: Names,
    taken: &mut Vec<Key>,
) -> Result<(), String> {
    let button = Keymap::BUTTONS
        .into_iter()
        .find(|it| it.name() == button)
        .ok_or_else(|| {
            format!("{} is not left, right, up, down or fire", quoted(button))
        })?;
    let names = match names {
        Names::One(name) => vec![name],
        Names::Several(names) => names,
    };
    let first = taken.len();
    for name in names {
        let key = Key::named(&name).filter(|it| it.can_be_bound());
        match key.ok_or_else(|| {
            format!("{} is not a key that can be used", quoted(&name))
        })? {
            key if taken.contains(&key) => {
                return Err(format!("{key} is used twice"));
            }
            key => taken.push(key),
        }
    }
    if taken.len() == first {
        return Err(format!("{} needs a key", button.name()));
    }
    keymap.bind(button, taken[first..].to_vec());
    Ok(())
}
