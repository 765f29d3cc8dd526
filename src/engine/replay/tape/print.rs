//! Writes a run as a tape.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::engine::game::{ButtonNames, Registry};
use crate::engine::replay::{
    Fault, Header, HeldInput, Notes, Source, Start, TickReader,
};
use crate::engine::sim::Input;
use crate::engine::text::printable;

/// Prints every input that can be read, and gives any fault that ended them.
pub fn print(
    games: Registry,
    reader: &mut TickReader,
    out: &mut impl Write,
) -> io::Result<Option<Fault>> {
    print_header(reader.header(), out)?;
    let names = games.button_names(&reader.header().start.game);
    let mut fault = None;
    let next = || reader.next_tick().map_err(|it| fault = Some(it)).ok()?;
    print_inputs(std::iter::from_fn(next).map(|it| it.input), names, out)?;
    Ok(fault)
}

/// The tape of a start and some inputs.
pub fn of_inputs(
    games: Registry,
    start: &Start,
    inputs: impl Iterator<Item = Input>,
) -> String {
    let (source, notes) = (Source::Tape, Notes::new());
    let header = Header { start: start.clone(), source, notes };
    let (names, mut tape) = (games.button_names(&start.game), Vec::new());
    print_header(&header, &mut tape)
        .and_then(|()| print_inputs(inputs, names, &mut tape))
        .expect("memory takes any bytes");
    String::from_utf8_lossy(&tape).into_owned()
}

fn print_inputs(
    inputs: impl Iterator<Item = Input>,
    names: ButtonNames,
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut inputs, mut tick) = (inputs.fuse().peekable(), 0);
    while let Some(input) = inputs.next() {
        let mut ticks = 1;
        while inputs.next_if_eq(&input).is_some() {
            ticks += 1;
        }
        tick += ticks;
        let words = words(HeldInput { ticks, input }, names);
        writeln!(out, "{words:<23} # tick {tick}")?;
    }
    Ok(())
}

fn print_header(header: &Header, out: &mut impl Write) -> io::Result<()> {
    let start = &header.start;
    writeln!(out, "game: {}", printable(&start.game))?;
    writeln!(out, "mode: {}", printable(&start.mode))?;
    writeln!(out, "rules: {}\nseed: {}", start.rules, start.seed)?;
    for (key, note) in &header.notes {
        let named = matches!(key.as_str(), "player" | "comment");
        let lead = if named { "" } else { "note " };
        // Only another program can have written a key that a tape cannot hold.
        let key = printable(key).replace(':', "_");
        let key = if key.trim().is_empty() { "_" } else { &key };
        for line in note.split('\n') {
            let pieces: Vec<_> = line.split('\t').map(printable).collect();
            writeln!(out, "{lead}{key}: {}", pieces.join("\t"))?;
        }
    }
    for piece in start.levels.iter().flat_map(|set| set.chunks(54)) {
        writeln!(out, "levels: {}", STANDARD.encode(piece))?;
    }
    writeln!(out)
}

fn words(HeldInput { ticks, input }: HeldInput, names: ButtonNames) -> String {
    let mut words = vec![ticks.to_string()];
    words.extend(names.of(input.buttons).into_iter().map(String::from));
    if let Some((x, y)) = input.pointer() {
        words.push(format!("x={x}"));
        words.extend((y != 0).then(|| format!("y={y}")));
    }
    words.join(" ")
}
