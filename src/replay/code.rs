//! A code: a run in one line that survives a chat. `docs/replay-format.md`
//! describes it.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::codec::{self, DecodeError};
use super::{Fault, LARGEST_LEVELS, MOST_HOLDS, WholeRun};
use crate::text;

/// A code starts with this, its format's number and a dot.
const NAME: &str = "encore";
const FORMAT: &str = "1";
/// The most bytes that a code unpacks to.
const LARGEST: usize = LARGEST_LEVELS + (2 << 20);
/// Words after a code may run into its last character.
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
    let contents = codec::encode_whole(run);
    if run.holds.len() > MOST_HOLDS || contents.len() > LARGEST {
        return Err(TooLong);
    }
    let packed = compress_to_vec_zlib(&contents, 9);
    Ok(format!("{NAME}{FORMAT}.{}", BASE64.encode(packed)))
}

/// The first code in some text, such as a link or a line of chat: its format's
/// number, and its characters without any spaces and line breaks.
fn find(text: &str) -> Option<(String, Vec<u8>)> {
    let joined = text.replace(['\r', '\n'], "");
    // In a link, what is before the `#` may look like one too.
    let from = joined.find(&format!("#{NAME}")).unwrap_or(0);
    let (number, rest) =
        joined[from..].match_indices(NAME).find_map(|(at, _)| {
            let after = &joined[from + at + NAME.len()..];
            let (number, rest) = after.split_at(
                after.bytes().take(3).take_while(u8::is_ascii_digit).count(),
            );
            Some((number, rest.strip_prefix('.')?))
                .filter(|_| !number.is_empty())
        })?;
    let characters = rest.chars().filter(|it| !it.is_whitespace());
    let own = characters
        .take_while(|it| it.is_ascii_alphanumeric() || "-_".contains(*it));
    Some((number.into(), own.map(|it| it as u8).collect()))
}

/// Whether text is a code, or a link that ends in one, and not a file's name.
pub fn is_one(text: &str) -> bool {
    let end = text.rsplit('#').next().unwrap_or_default().trim_start();
    let is_long =
        |(_, characters): (_, Vec<u8>)| characters.len() > "replay".len();
    end.starts_with(NAME) && find(end).is_some_and(is_long)
}

/// The run in a text file that has a code, unless the file is a tape.
pub fn read(bytes: &[u8]) -> Option<Result<WholeRun, Fault>> {
    let text = text::decode(bytes);
    let names_a_game = |(_, line): (usize, &str)| {
        line.split_once(':')
            .is_some_and(|it| it.0.trim().eq_ignore_ascii_case("game"))
    };
    if text::lines(&text).any(names_a_game) {
        return None;
    }
    find(&text).map(|(format, characters)| match &*format {
        FORMAT => unpack(&characters),
        _ => {
            Err(Fault::Unsupported(format!("it is a code of format {format}")))
        }
    })
}

fn unpack(characters: &[u8]) -> Result<WholeRun, Fault> {
    // A character that is left over holds no whole byte.
    let whole = characters.len() - usize::from(characters.len() % 4 == 1);
    let packed = BASE64.decode(&characters[..whole]).unwrap_or_default();
    let contents = decompress_to_vec_zlib_with_limit(&packed, LARGEST)
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Fault::Unreadable(
                "the code unpacks to more than the limit of 6 MiB".into(),
            ),
            TINFLStatus::FailedCannotMakeProgress
            | TINFLStatus::NeedsMoreInput => {
                Fault::BadCode("is cut short; copy all of it")
            }
            _ => Fault::BadCode(
                "is damaged; a character of it is wrong or missing",
            ),
        })?;
    codec::decode_whole(&contents).map_err(|error| match error {
        DecodeError::Malformed(_) => {
            Fault::BadCode("is damaged; it holds no run")
        }
        DecodeError::UnknownButton => {
            Fault::Unsupported("it uses a button unknown here".into())
        }
        DecodeError::TooLarge(what) => Fault::Unreadable(what.into()),
    })
}
