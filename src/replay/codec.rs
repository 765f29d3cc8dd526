//! The bytes of format 1 and of a code, and the only use of bincode.
//!
//! The `Wire` types are the file, field by field. They are apart from the types
//! that the program works with, so that those can change and these never do.

use std::sync::Arc;

use bincode::config::{Configuration, Limit, LittleEndian, Varint, standard};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{BLOCK_TICKS, LARGEST_LEVELS, LARGEST_NOTES, MOST_HOLDS};
use super::{Block, Header, HeldInput, Source, Start, Summary, WholeRun};
use crate::game::{Outcome, RulesNumber};
use crate::sim::{
    Buttons, Fingerprint, Input, LONGEST_RUN, Point, Pointer, Seed,
};

/// The first bytes of every replay. The first is not ASCII, so that no text
/// file starts this way.
pub const MAGIC: [u8; 8] = *b"\x89ENCORE\x1a";
/// The most bytes in a part: a header with all that it may hold.
pub const LARGEST_PART: usize = LARGEST_LEVELS + 2 * LARGEST_NOTES;

/// Without a limit, a false length would make bincode allocate until it aborts.
/// It counts bytes in memory, of which a part of short notes takes many.
const CONFIG: Configuration<LittleEndian, Varint, Limit<{ 2 * LARGEST_PART }>> =
    standard().with_limit();

/// A file is a header, any number of blocks, and an end.
#[derive(Debug)]
pub(super) enum Part {
    Header(Header),
    Block(Block),
    End(Summary),
}

/// Why bytes with a good checksum are no part.
pub enum DecodeError {
    Malformed(&'static str),
    UnknownButton,
    TooLarge(&'static str),
}

#[derive(Serialize, Deserialize)]
enum WirePart {
    Header {
        game: String,
        mode: String,
        rules: u32,
        seed: u64,
        source: u8,
        levels: Option<Vec<u8>>,
        notes: super::Notes,
    },
    Block {
        holds: Vec<WireHold>,
        checks: Vec<u8>,
        chain: [u8; 8],
    },
    End {
        ticks: u32,
        score: u32,
        level: u32,
        outcome: u8,
        cheated: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct WireHold {
    ticks: u8,
    buttons: u32,
    pointer: Option<(u16, u16)>,
}

/// What a code packs. Its holds are in columns, since like things pack better
/// together.
#[derive(Serialize, Deserialize)]
struct WireCode {
    game: String,
    mode: String,
    rules: u32,
    seed: u64,
    source: u8,
    levels: Option<Vec<u8>>,
    player: String,
    score: u32,
    level: u32,
    outcome: u8,
    cheated: bool,
    chain: [u8; 8],
    buttons: Vec<u32>,
    ticks: Vec<u32>,
    /// The change of x + 1 and of y, where both are 0 without a pointer. It is
    /// empty if no hold has one.
    moves: Vec<(i16, i16)>,
}

/// Sources and outcomes, in the order of their numbers in a file.
const SOURCES: [Source; 4] =
    [Source::Live, Source::Takeover, Source::Tape, Source::Bot];
const OUTCOMES: [Outcome; 3] = [Outcome::Playing, Outcome::Won, Outcome::Lost];

fn number_of<T: PartialEq>(item: T, list: &[T]) -> u8 {
    list.iter().take_while(|other| **other != item).count() as u8
}

fn numbered<T: Copy>(number: u8, list: &[T]) -> Result<T, DecodeError> {
    let item = list.get(usize::from(number)).copied();
    item.ok_or(DecodeError::Malformed("a source or an outcome is out of range"))
}

/// A part's contents.
pub(super) fn encode(part: Part) -> Vec<u8> {
    let wire = match part {
        Part::Header(Header { start, source, notes }) => WirePart::Header {
            game: start.game,
            mode: start.mode,
            rules: start.rules.0,
            seed: start.seed.0,
            source: number_of(source, &SOURCES),
            levels: start.levels.map(|levels| levels.to_vec()),
            notes,
        },
        Part::Block(Block { holds, checks, chain }) => WirePart::Block {
            holds: holds.into_iter().map(encode_hold).collect(),
            checks,
            chain: chain.0.to_le_bytes(),
        },
        Part::End(Summary { ticks, score, level, outcome, cheated }) => {
            let outcome = number_of(outcome, &OUTCOMES);
            WirePart::End { ticks, score, level, outcome, cheated }
        }
    };
    bincode::serde::encode_to_vec(wire, CONFIG).expect("plain data encodes")
}

fn encode_hold(HeldInput { ticks, input }: HeldInput) -> WireHold {
    WireHold {
        ticks: ticks as u8,
        buttons: input.buttons.bits(),
        pointer: input.pointer().map(|(x, y)| (x as u16, y as u16)),
    }
}

/// The part with these contents.
pub(super) fn decode(bytes: &[u8]) -> Result<Part, DecodeError> {
    Ok(match decode_exactly(bytes)? {
        WirePart::Header { game, mode, rules, seed, source, levels, notes } => {
            let (rules, seed) = (RulesNumber(rules), Seed(seed));
            let levels = level_set(levels)?;
            let start = Start { game, mode, rules, seed, levels };
            let source = numbered(source, &SOURCES)?;
            Part::Header(Header { start, source, notes })
        }
        WirePart::Block { holds, checks, chain } => {
            let ticks: usize = holds.iter().map(|h| usize::from(h.ticks)).sum();
            if ticks != checks.len()
                || !(1..=BLOCK_TICKS as usize).contains(&ticks)
            {
                return Err(DecodeError::Malformed(
                    "a block's ticks do not add up",
                ));
            }
            let holds =
                holds.iter().map(decode_hold).collect::<Result<_, _>>()?;
            let chain = Fingerprint(u64::from_le_bytes(chain));
            Part::Block(Block { holds, checks, chain })
        }
        WirePart::End { ticks, score, level, outcome, cheated } => {
            let outcome = numbered(outcome, &OUTCOMES)?;
            Part::End(Summary { ticks, score, level, outcome, cheated })
        }
    })
}

fn decode_hold(wire: &WireHold) -> Result<HeldInput, DecodeError> {
    let point = wire.pointer.map(|(x, y)| Point::new(x.into(), y.into()));
    hold_of(wire.ticks.into(), wire.buttons, point)
}

fn hold_of(
    ticks: u32,
    buttons: u32,
    point: Option<Point>,
) -> Result<HeldInput, DecodeError> {
    let buttons =
        Buttons::from_bits(buttons).ok_or(DecodeError::UnknownButton)?;
    let pointer = point.map(Pointer::nearest);
    if ticks == 0 || pointer.map(Pointer::point) != point {
        return Err(DecodeError::Malformed("an input is out of range"));
    }
    Ok(HeldInput { ticks, input: Input { buttons, pointer } })
}

/// What a code packs of a run.
pub(super) fn encode_whole(run: &WholeRun) -> Vec<u8> {
    let WholeRun { header, holds, result, chain } = run;
    let places = holds.iter().map(|it| {
        it.input.pointer().map_or((0, 0), |(x, y)| (x as i16 + 1, y as i16))
    });
    let before = [(0, 0)].into_iter().chain(places.clone());
    let has_pointer = holds.iter().any(|it| it.input.pointer().is_some());
    let moves =
        places.zip(before).map(|(to, from)| (to.0 - from.0, to.1 - from.1));
    let Start { game, mode, rules, seed, levels } = header.start.clone();
    let wire = WireCode {
        game,
        mode,
        rules: rules.0,
        seed: seed.0,
        source: number_of(header.source, &SOURCES),
        levels: levels.map(|levels| levels.to_vec()),
        player: header.player().unwrap_or_default().into(),
        score: result.score,
        level: result.level,
        outcome: number_of(result.outcome, &OUTCOMES),
        cheated: result.cheated,
        chain: chain.0.to_le_bytes(),
        buttons: holds.iter().map(|it| it.input.buttons.bits()).collect(),
        ticks: holds.iter().map(|it| it.ticks).collect(),
        moves: moves.filter(|_| has_pointer).collect(),
    };
    bincode::serde::encode_to_vec(wire, CONFIG).expect("plain data encodes")
}

/// The run that a code has packed.
pub(super) fn decode_whole(bytes: &[u8]) -> Result<WholeRun, DecodeError> {
    let wire: WireCode = decode_exactly(bytes)?;
    let count = wire.ticks.len();
    let ticks: u64 = wire.ticks.iter().map(|&it| u64::from(it)).sum();
    if wire.buttons.len() != count || ![0, count].contains(&wire.moves.len()) {
        return Err(DecodeError::Malformed("its inputs do not add up"));
    } else if count > MOST_HOLDS || wire.player.len() > LARGEST_NOTES {
        return Err(DecodeError::TooLarge("it holds more than a code may"));
    } else if ticks > LONGEST_RUN.into() {
        return Err(DecodeError::TooLarge("it is longer than 24 hours"));
    }
    let (mut x, mut y) = (0_i16, 0_i16);
    let hold = |n: usize| {
        let (dx, dy) = wire.moves.get(n).copied().unwrap_or_default();
        (x, y) = (x.wrapping_add(dx), y.wrapping_add(dy));
        let point =
            ((x, y) != (0, 0)).then(|| Point::new(i32::from(x) - 1, y.into()));
        hold_of(wire.ticks[n], wire.buttons[n], point)
    };
    let holds = (0..count).map(hold).collect::<Result<_, _>>()?;
    let WireCode {
        game, mode, rules, seed, player, score, level, cheated, ..
    } = wire;
    let (rules, seed) = (RulesNumber(rules), Seed(seed));
    let start =
        Start { game, mode, rules, seed, levels: level_set(wire.levels)? };
    let mut header = Header::new(start, numbered(wire.source, &SOURCES)?);
    header
        .notes
        .extend((!player.is_empty()).then(|| ("player".into(), player)));
    let outcome = numbered(wire.outcome, &OUTCOMES)?;
    let result =
        Summary { ticks: ticks as u32, score, level, outcome, cheated };
    Ok(WholeRun {
        header,
        holds,
        result,
        chain: Fingerprint(u64::from_le_bytes(wire.chain)),
    })
}

fn decode_exactly<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    match bincode::serde::decode_from_slice(bytes, CONFIG) {
        Ok((wire, used)) if used == bytes.len() => Ok(wire),
        _ => Err(DecodeError::Malformed("a part cannot be decoded")),
    }
}

fn level_set(bytes: Option<Vec<u8>>) -> Result<Option<Arc<[u8]>>, DecodeError> {
    match bytes {
        Some(set) if set.len() > LARGEST_LEVELS => {
            Err(DecodeError::TooLarge("its level set is over 4 MiB"))
        }
        set => Ok(set.map(Into::into)),
    }
}

/// The CRC-32 of all parts' contents so far, given that of those before. Since
/// it runs on, a part that is missing or out of place fails it too.
pub fn checksum(before: u32, contents: &[u8]) -> u32 {
    let mut crc = crc32fast::Hasher::new_with_initial(before);
    crc.update(contents);
    crc.finalize()
}
