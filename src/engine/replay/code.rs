//! A code: a run in one line that survives a chat. `docs/reference/code-format.md`
//! describes it.

use std::fmt;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::codec::{self, NoFields, OUTCOMES, SOURCES, WireCode};
use super::squeeze::Mouse;
use super::{
    FULL_SPEED, Fault, Header, LARGEST_LEVELS, LARGEST_NOTES, PLAYER, SPEED,
    Start, Summary, WholeRun, base62, notes_of, squeeze,
};
use crate::engine::game::{EditionNumber, is_in_ids};
use crate::engine::sim::{Fingerprint, LONGEST_RUN, Seed};

/// A code starts with this, its format's number and a dot.
pub const NAME: &str = "encore";
/// The format that is written. Every earlier one is read.
const FORMAT: u32 = 2;
/// Over an hour of a mouse that never rests. A code's few bytes could claim any number.
const MOST_HOLDS: usize = 250_000;
const CUT_SHORT: Fault =
    Fault::BadCode("is cut short, or damaged; copy all of it");
const DAMAGED: Fault =
    Fault::BadCode("is damaged: a character of it is wrong or missing");
/// Format 1's characters. Words after a code may run into the last of them.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    NO_PAD.with_decode_allow_trailing_bits(true),
);

/// A run has too many changes of input for a code.
#[derive(Debug, thiserror::Error)]
#[error(
    "it has too many changes of input for a code; share its replay or a page"
)]
pub struct TooLong;

/// The code of a run.
pub fn print(run: &WholeRun) -> Result<String, TooLong> {
    let WholeRun { header, holds, result, digest } = run;
    if holds.len() > MOST_HOLDS {
        return Err(TooLong);
    }
    let (holds, inputs) = squeeze::pack(holds);
    let Start { game, mode, rules, seed, levels } = header.start.clone();
    let mut bytes = WireCode {
        game,
        mode,
        rules: rules.0,
        seed: seed.0,
        source: codec::number_of(header.source, &SOURCES),
        levels: levels.map(|it| compress_to_vec_zlib(&it, 9)),
        player: header.player().unwrap_or_default().into(),
        score: result.score,
        level: result.level,
        outcome: codec::number_of(result.outcome, &OUTCOMES),
        cheated: result.cheated,
        digest: digest.0.to_le_bytes(),
        holds,
        inputs,
    }
    .encode();
    bytes.push(header.speed());
    bytes.extend(codec::checksum(0, &bytes).to_le_bytes());
    Ok(format!("{NAME}{FORMAT}.{}", base62::encode(&bytes)))
}

/// A code as it was found in some text. It may be cut short or damaged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub format: u32,
    /// What follows the dot, with no space in it.
    pub characters: String,
    /// Whether it is cut, and an ellipsis says that this was meant.
    pub is_shortened: bool,
}

/// All that a code says.
struct Fields {
    wire: WireCode,
    speed: u8,
    /// Their bytes, with the checksum.
    bytes: Vec<u8>,
}

impl Code {
    /// Whether a character can be part of a code of this format.
    pub fn may_have(format: u32, character: char) -> bool {
        character.is_ascii_alphanumeric()
            || (format == 1 && matches!(character, '-' | '_'))
    }

    /// The run that it holds.
    pub fn unpack(&self) -> Result<WholeRun, Fault> {
        let Fields { wire, speed, .. } = self.fields()?;
        let mut run = run_of(wire, self.format)?;
        match speed {
            FULL_SPEED => {}
            1..FULL_SPEED => {
                run.header.notes.insert(SPEED.into(), speed.to_string());
            }
            _ => return Err(DAMAGED),
        }
        Ok(run)
    }

    /// How many of the characters are its own, if it is whole. Any others are
    /// words that have run into it.
    pub fn length(&self) -> Option<usize> {
        let bytes = self.fields().ok()?.bytes;
        Some(match self.format {
            1 => (4 * bytes.len()).div_ceil(3),
            _ => base62::encode(&bytes).len(),
        })
    }

    /// Whether it starts as every code does: with the length of a game's id,
    /// and then that id.
    pub fn starts_well(&self) -> bool {
        let start = &self.characters[..self.characters.len().min(4)];
        match self.bytes_of(start).as_deref() {
            Some([1..=16, id @ ..]) => {
                id.iter().all(|&it| is_in_ids(it.into()))
            }
            _ => false,
        }
    }

    fn fields(&self) -> Result<Fields, Fault> {
        if !(1..=FORMAT).contains(&self.format) {
            let what = format!("it is a code of format {}", self.format);
            return Err(Fault::Unsupported(what));
        }
        let mut bytes = self.bytes_of(&self.characters).ok_or(DAMAGED)?;
        let (wire, mut used) =
            WireCode::decode(&bytes).map_err(|why| match why {
                NoFields::CutShort => CUT_SHORT,
                NoFields::Damaged => DAMAGED,
            })?;
        let mut speed = FULL_SPEED;
        if self.format > 1 {
            speed = *bytes.get(used).ok_or(CUT_SHORT)?;
            used += 1;
        }
        let checksum = *bytes[used..].first_chunk().ok_or(CUT_SHORT)?;
        if u32::from_le_bytes(checksum) != codec::checksum(0, &bytes[..used]) {
            return Err(DAMAGED);
        }
        bytes.truncate(used + checksum.len());
        Ok(Fields { wire, speed, bytes })
    }

    fn bytes_of(&self, characters: &str) -> Option<Vec<u8>> {
        if self.format > 1 {
            return base62::decode(characters);
        }
        // A character that is left over holds no whole byte.
        let whole = characters.len() - usize::from(characters.len() % 4 == 1);
        BASE64.decode(&characters[..whole]).ok()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{NAME}{}.{}", self.format, self.characters)
    }
}

fn run_of(wire: WireCode, format: u32) -> Result<WholeRun, Fault> {
    let too_much = |what| Fault::Unreadable(format!("the code has {what}"));
    if wire.holds as usize > MOST_HOLDS {
        return Err(too_much(
            "more than the limit of 250,000 changes of input",
        ));
    } else if wire.player.len() + PLAYER.len() > LARGEST_NOTES {
        return Err(too_much("a name of more than the limit of 1 MiB"));
    }
    let mouse = if format == 1 { Mouse::Erratic } else { Mouse::Smooth };
    let holds = squeeze::unpack(&wire.inputs, wire.holds, MOST_HOLDS, mouse);
    let holds = holds.ok_or(DAMAGED)?;
    let ticks: u64 = holds.iter().map(|it| u64::from(it.ticks)).sum();
    let ticks = u32::try_from(ticks).ok().filter(|&it| it <= LONGEST_RUN);
    let ticks =
        ticks.ok_or_else(|| too_much("more than the limit of 24 hours"))?;
    let levels = wire
        .levels
        .map(|it| decompress_to_vec_zlib_with_limit(&it, LARGEST_LEVELS));
    let levels = levels.transpose().map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            too_much("a level set of more than the limit of 4 MiB")
        }
        _ => DAMAGED,
    })?;
    let WireCode {
        game, mode, rules, seed, player, score, level, cheated, ..
    } = wire;
    let (rules, seed, levels) =
        (EditionNumber(rules), Seed(seed), levels.map(Into::into));
    let source = *SOURCES.get(usize::from(wire.source)).ok_or(DAMAGED)?;
    let outcome = *OUTCOMES.get(usize::from(wire.outcome)).ok_or(DAMAGED)?;
    let start = Start { game, mode, rules, seed, levels };
    let header = Header { start, source, notes: notes_of(&player) };
    let result = Summary { ticks, score, level, outcome, cheated };
    Ok(WholeRun {
        header,
        holds,
        result,
        digest: Fingerprint(u64::from_le_bytes(wire.digest)),
    })
}
