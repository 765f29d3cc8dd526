//! What must hold for any bytes. The property tests and `.ci/fuzz` share these.

use encore::internal::*;

/// Plays a little of a run, and draws it.
fn exercise(mut run: Run) {
    let mut bot = run.bot(Player::default());
    for _ in 0..90 {
        run.step(bot.play(run.sim()));
    }
    run.draw(&mut Frame::default().canvas(), Motion::Lively);
}

/// A replay with good lengths and checksums, which chance would never get
/// right, around parts that are each a length byte and that many bytes of
/// `raw`.
pub fn framed(mut raw: &[u8]) -> Vec<u8> {
    let (mut file, mut crc) =
        (b"\x89ENCORE\x1a\x01\x00".to_vec(), crc32fast::Hasher::new());
    while let Some((&length, rest)) = raw.split_first() {
        let part;
        (part, raw) = rest.split_at(rest.len().min(length.into()));
        crc.update(part);
        let length = part.len() as u32;
        file.extend([length, !length].map(u32::to_le_bytes).as_flattened());
        file.extend(part);
        file.extend(crc.clone().finalize().to_le_bytes());
    }
    file
}

/// The inputs of a run, taped and read back, are the same, and safe to print.
fn tapes_faithfully(bytes: &[u8]) {
    let (Ok(mut original), Ok(mut again)) =
        (TickReader::read(GAMES, bytes), TickReader::read(GAMES, bytes))
    else {
        return;
    };
    let mut text = Vec::new();
    tape::print(&mut original, &mut text).unwrap();
    let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
    assert!(!String::from_utf8(text.clone()).unwrap().contains(steers));
    if Run::new(GAMES, original.header().start.clone()).is_ok() {
        let mut taped = TickReader::read(GAMES, &text[..]).unwrap();
        assert_eq!(taped.header().start, original.header().start);
        while let Ok(tick) = again.next_tick() {
            assert_eq!(taped.next_tick().unwrap().input, tick.input);
        }
        assert!(taped.next_tick().is_err());
    }
}

pub fn replay(bytes: &[u8]) {
    for file in [bytes, &framed(bytes)] {
        let verdict = verify(GAMES, TickReader::read_replay(file));
        assert!(
            verdict.ticks as usize <= file.len() || code::read(file).is_some(),
            "each tick has a byte of check"
        );
        assert_eq!(
            verdict.first_bad_tick.is_some(),
            verdict.status == Health::Desync
        );
        if verdict.status != Health::Unreadable {
            tapes_faithfully(file);
        }
    }
}

pub fn tape(bytes: &[u8]) {
    match tape::parse(GAMES, bytes) {
        Ok((header, holds)) => {
            let ticks: u64 = holds.iter().map(|it| u64::from(it.ticks)).sum();
            assert!(ticks <= LONGEST_RUN.into());
            if ticks < 10_000 {
                tapes_faithfully(bytes);
            }
            Run::new(GAMES, header.start).into_iter().for_each(exercise);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

pub fn levels(bytes: &[u8]) {
    let mode_ref = ModeRef::find(GAMES, "breakout", "arcade").unwrap();
    match Run::new(GAMES, mode_ref.start(Seed(1), Some(bytes.into()))) {
        Ok(run) => exercise(run),
        Err(error) => {
            let message = error.to_string();
            assert!(
                message.contains("line ")
                    && !message.contains(char::is_control)
            );
        }
    }
}
