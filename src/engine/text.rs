//! Text that people saved, on its way in, and on its way to a terminal.

use std::borrow::Cow;
use std::fmt::Write;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a text file: UTF-8, UTF-16 or, failing those, Windows-1252.
// Decides released runs, through the level sets that they embed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let guess = match bytes {
        // Our formats all start with ASCII, which in UTF-16 has a zero half.
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrules the guess, and is left out of the text.
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    decode_as(marked.unwrap_or(guess), bytes)
}

#[cfg(not(page))]
fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_with_bom_removal(bytes).0
}

/// A browser has a decoder of the same standard. That of `encoding_rs` comes
/// with the tables of every other encoding, which would be a sixth of the page.
#[cfg(page)]
fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }
    TextDecoder::new(encoding.name()).decode(bytes).into()
}

/// Text with each accent as a character of its own: Unicode's NFD.
#[cfg(not(page))]
pub fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

/// A browser has the tables for this too.
#[cfg(page)]
pub fn decomposed(text: &str) -> String {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"])]
        fn call(text: &str, form: &str) -> String;
    }
    call(text, "NFD")
}

/// The lines of `text`, numbered from 1, whichever way they end.
// Decides released runs, as `decode` does.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // DOS editors end a file with Ctrl-Z, and joining two files leaves a
    // byte-order mark at the start of a line.
    let lines = text
        .trim_end_matches('\x1a')
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .map(|line| line.trim_start_matches('\u{feff}'));
    (1..).zip(lines)
}

/// Whether `word` is `meant`, but for letter case and one slip of a finger.
pub fn is_nearly(word: &str, meant: &str) -> bool {
    word.len() <= 2 * meant.len()
        && strsim::osa_distance(&word.to_lowercase(), meant) <= 1
}

/// Spells out the characters that would steer a terminal, the way JSON does.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        let reorders =
            matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        c.is_control() || reorders
    };
    if !text.contains(steers) {
        return text.into();
    }
    let mut out = String::new();
    for c in text.chars() {
        if steers(c) {
            let _ = write!(out, "\\u{:04x}", u32::from(c));
        } else {
            out.push(c);
        }
    }
    out.into()
}

/// A number and what it counts: `1 run`, `2 runs`.
pub fn counted(number: u32, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A place from 1, such as `2nd`.
pub fn ordinal(rank: u32) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
}

/// A short, printable piece of someone's text, in quotes, for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let files: [&[u8]; 7] = [
            b"a\xc3\xa9",
            b"\xef\xbb\xbfa\xc3\xa9",
            b"a\xe9",
            b"\xff\xfea\0\xe9\0",
            b"\xfe\xff\0a\0\xe9",
            b"a\0\xe9\0",
            b"\0a\0\xe9",
        ];
        for file in files {
            assert_eq!(decode(file), "aé", "{file:?}");
        }
    }

    #[test]
    fn the_encoding_is_chosen_as_released() {
        let cases: [(&[u8], &str); 9] = [
            (b"", ""),
            (b"\0\0a", "\0\0a"),
            // One byte that is not UTF-8 makes all of it Windows-1252.
            (b"\xc3\xa9\x80\x81", "Ã©€\u{81}"),
            // A byte-order mark holds even then. Only the first is left out.
            (b"\xef\xbb\xbf\xc3\xa9\x80", "é\u{fffd}"),
            (b"\xff\xfe\xff\xfea\0", "\u{feff}a"),
            // Without a mark, only the first two bytes tell UTF-16.
            (b"a\0bc", "a\u{6362}"),
            (b"ab\0c", "ab\0c"),
            // A character that is cut short is one mistake.
            (b"a\0b", "a\u{fffd}"),
            (b"a\0\0\xd8\0", "a\u{fffd}"),
        ];
        for (file, text) in cases {
            assert_eq!(decode(file), text, "{file:?}");
        }
    }

    /// The checksum must never change: stored runs embed level sets.
    #[test]
    fn any_bytes_decode_as_released() {
        let starts: [&[u8]; 7] = [
            b"",
            b"a",
            b"\xef\xbb\xbf",
            b"\xfe\xff",
            b"\xff\xfe",
            b"\0a",
            b"a\0",
        ];
        let odd = [0, b'a', 0xc3, 0xa9, 0xd8, 0xdc, 0xfe];
        let mut rests = vec![Vec::from_iter(0..=255)];
        // Every string of up to five of those bytes, as a number in base 8.
        for number in 0..8_usize.pow(5) {
            let rest = (0..5).filter_map(|n| odd.get(number >> (3 * n) & 7));
            rests.push(rest.copied().collect());
        }
        let mut checksum = crc32fast::Hasher::new();
        for start in starts {
            for rest in &rests {
                checksum.update(decode(&[start, rest].concat()).as_bytes());
                checksum.update(&[0xff]);
            }
        }
        assert_eq!(checksum.finalize(), 0x4114_4d44);
    }

    #[test]
    fn every_line_end_gives_the_same_lines() {
        for end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = format!("a{end}{end}b{end}\x1a");
            let found: Vec<_> = lines(&text).collect();
            assert_eq!(found, [(1, "a"), (2, ""), (3, "b")], "{end:?}");
        }
    }

    #[test]
    fn escapes_are_spelled_out_and_letters_kept() {
        assert_eq!(printable("\x1b[2J\u{9b}é漢"), "\\u001b[2J\\u009bé漢");
    }
}
