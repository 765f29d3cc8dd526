//! Text that people saved, on its way in, and on its way to a terminal.

use std::borrow::Cow;
use std::fmt::Write;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a text file: UTF-8, UTF-16 or, failing those, Windows-1252.
///
/// Decides released runs, through the level sets that they embed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        // Our formats all start with ASCII, which in UTF-16 has a zero half.
        (None, [0, 1..=255, ..]) => UTF_16BE,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, _) => match str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            Err(_) => WINDOWS_1252,
        },
    };
    encoding.decode(bytes).0
}

/// The lines of `text`, numbered from 1, whichever way they end.
///
/// Decides released runs, as [`decode`] does.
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
