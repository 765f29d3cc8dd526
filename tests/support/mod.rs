//! What the tests share.

pub mod cabinet;
pub mod chat;
pub mod choosing;
pub mod media;
pub mod memory;
pub mod program;
pub mod racing;
pub mod survey;
pub mod toys;
pub mod vision;
#[cfg(all(target_os = "linux", feature = "desktop"))]
pub mod x11;

use std::io;
use std::path::{Path, PathBuf};

use encore::internal::{
    Checking, Draft, EditionNumber, Fingerprint, Frame, GAMES, Input,
    LevelFormat, ModeRef, Motion, Notes, Playback, Recorder, ReplaySource, Run,
    Seed, Skill, Source, Start, Summary, TickReader, Timeline, Verdict, Writer,
    replay_file, verify,
};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// A path within the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Tick 0 of a mode.
pub fn start(game: &str, mode: &str, seed: u64) -> Run {
    let mode_ref = ModeRef::find(GAMES, game, mode).unwrap();
    Run::new(GAMES, mode_ref.start(Seed(seed), None)).unwrap()
}

/// Tick 0 of one of a mode's editions.
pub fn start_under(rules: u32, game: &str, mode: &str, seed: u64) -> Run {
    let newest = start(game, mode, seed).start().clone();
    Run::new(GAMES, Start { rules: EditionNumber(rules), ..newest }).unwrap()
}

/// Tick 0 of the same start on another seed.
pub fn on_seed(start: &Start, seed: u64) -> Run {
    Run::new(GAMES, Start { seed: Seed(seed), ..start.clone() }).unwrap()
}

/// A level set with one of each brick and capsule.
pub const SAMPLER: &[u8] = include_bytes!("../sampler.levels");

/// Tick 0 of Breakout's `arcade` on a level set.
pub fn on_levels(set: &[u8], seed: u64) -> Run {
    let mode_ref = ModeRef::find(GAMES, "breakout", "arcade").unwrap();
    Run::new(GAMES, mode_ref.start(Seed(seed), Some(set.into()))).unwrap()
}

/// A committed replay, by a name such as `eater/maze`.
pub fn committed(name: &str) -> PathBuf {
    repo(&format!("replays/{name}.replay"))
}

/// The name of the committed run that every edition must have.
pub fn demo_name(start: &Start) -> String {
    match start.rules.0 {
        1 => format!("{}/{}", start.game, start.mode),
        number => format!("{}/{}-{number}", start.game, start.mode),
    }
}

/// That run.
pub fn demo(start: &Start) -> PathBuf {
    committed(&demo_name(start))
}

/// A replay or a tape: a path, or the bytes themselves.
pub trait Recorded {
    fn source(&self) -> ReplaySource;
}

impl Recorded for PathBuf {
    fn source(&self) -> ReplaySource {
        replay_file(self)
    }
}

impl Recorded for Vec<u8> {
    fn source(&self) -> ReplaySource {
        ReplaySource::memory(self.clone())
    }
}

/// A checked playback of a run.
pub fn playback(run: &impl Recorded) -> Playback<'static> {
    let playback = run.source().play(GAMES, Checking::On);
    playback.unwrap_or_else(|fault| panic!("{}: {fault}", run.source()))
}

/// A run, opened for seeking.
pub fn timeline(run: &impl Recorded) -> Timeline {
    Timeline::open(GAMES, run.source(), Checking::On).unwrap()
}

/// Every tick of a file, from tick 0.
pub fn ticks_of(run: &impl Recorded) -> Vec<Run> {
    let mut playback = playback(run);
    let first = playback.run().clone();
    let rest = std::iter::from_fn(|| playback.advance().cloned());
    std::iter::once(first).chain(rest).collect()
}

/// The input of each tick of a run.
pub fn inputs_of(run: &impl Recorded) -> Vec<Input> {
    ticks_of(run)[1..].iter().map(Run::input).collect()
}

/// The replay of a bot that plays for at most `ticks`.
pub fn bot_replay(run: Run, ticks: u32) -> Vec<u8> {
    replay_as(Source::Bot, &[], run, ticks)
}

/// The same, with any source and notes in its header.
pub fn replay_as(
    source: Source,
    notes: &[(&str, &str)],
    run: Run,
    ticks: u32,
) -> Vec<u8> {
    let notes =
        notes.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    recording(run, source, notes, |it| it.let_bot_play(None, ticks))
}

/// The replay of a bot of this skill that plays for at most `ticks`.
pub fn replay_by(skill: Option<Skill>, run: Run, ticks: u32) -> Vec<u8> {
    recording(run, Source::Bot, Notes::new(), |it| {
        it.let_bot_play(skill, ticks)
    })
}

/// The finished replay of whatever `play` does with a recorder.
pub fn recording(
    run: Run,
    source: Source,
    notes: Notes,
    play: impl FnOnce(&mut Recorder<Vec<u8>>) -> io::Result<()>,
) -> Vec<u8> {
    let mut recorder = Recorder::new(run, source, notes, Vec::new()).unwrap();
    play(&mut recorder).unwrap();
    recorder.finish().unwrap();
    std::mem::take(recorder.out())
}

/// The bot's inputs up to the first score, and the run as it then stands.
pub fn until_it_scores(mut run: Run) -> (Vec<Input>, Run) {
    let (mut bot, mut inputs) = (run.bot(None), Vec::new());
    while run.status().score == 0 {
        let input = bot.play(run.sim());
        inputs.push(input);
        run.step(input);
    }
    (inputs, run)
}

/// The replay of these inputs, as a person of this name would have made it.
pub fn played_by(name: &str, run: Run, inputs: &[Input]) -> Vec<u8> {
    let notes = Notes::from_iter(
        (!name.is_empty()).then(|| ("player".into(), name.into())),
    );
    let mut draft = Draft::new(run, Source::Live, notes);
    inputs.iter().for_each(|&it| draft.step(it));
    draft.finish();
    draft.bytes().to_vec()
}

/// Every edition of every mode, as its start on seed 0.
pub fn editions() -> impl Iterator<Item = (String, Start)> {
    GAMES.modes().flat_map(|mode_ref| {
        (1..=mode_ref.newest().0).map(move |number| {
            let rules = EditionNumber(number);
            let start = Start { rules, ..mode_ref.start(Seed(0), None) };
            (format!("{} {} {rules}", start.game, start.mode), start)
        })
    })
}

/// Those of a slow sweep: each game's `classic`, or all if [`is_full`].
pub fn sampled_editions() -> impl Iterator<Item = (String, Start)> {
    editions().filter(|(_, start)| is_full() || start.mode == "classic")
}

/// A replay written again with lies: about
/// each tick's fingerprint, and about the result. Its checksums are good.
pub fn forged(
    original: &[u8],
    fingerprint: impl Fn(&Run) -> Fingerprint,
    result: impl Fn(Summary) -> Summary,
) -> Vec<u8> {
    let reader = TickReader::read(GAMES, original).unwrap();
    let mut playback = Playback::new(GAMES, reader, Checking::On).unwrap();
    let (header, first) =
        (playback.header().clone(), playback.run().fingerprint());
    let mut writer = Writer::new(Vec::new(), header, first).unwrap();
    while let Some(run) = playback.advance() {
        writer.push(run.input(), fingerprint(run)).unwrap();
    }
    writer.finish(result(playback.run().summary())).unwrap();
    std::mem::take(writer.out())
}

/// A replay whose checks are wrong from `tick` on.
pub fn desynced(original: &[u8], tick: u32) -> Vec<u8> {
    let lie = |run: &Run| {
        Fingerprint(run.fingerprint().0 ^ u64::from(run.tick() >= tick))
    };
    forged(original, lie, |result| result)
}

/// The verdict on a replay's bytes.
pub fn verdict(bytes: &[u8]) -> Verdict {
    verify(GAMES, TickReader::read_replay(bytes))
}

/// A run's picture.
pub fn picture(run: &Run) -> Frame {
    let mut frame = Frame::default();
    run.draw(&mut frame.canvas(), Motion::Lively);
    frame
}

/// A frame as an image, enlarged.
pub fn image_of(frame: &Frame, scale: u32) -> image::RgbImage {
    image::RgbImage::from_fn(320 * scale, 240 * scale, |x, y| {
        let [r, g, b, _] =
            frame.pixels()[(y / scale * 320 + x / scale) as usize];
        image::Rgb([r, g, b])
    })
}

/// The files in a folder, sorted. A missing folder has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// Whether `ENCORE_FULL=1` asks for the long surveys and sweeps, as `.ci/run`
/// does.
pub fn is_full() -> bool {
    std::env::var_os("ENCORE_FULL").is_some_and(|it| it == "1")
}

/// The size of a survey or a sweep: a `quick` sample, unless [`is_full`].
pub fn quick_or_full<T>(quick: T, full: T) -> T {
    if is_full() { full } else { quick }
}

/// So many cases of a property, the same on every run.
pub fn fixed_cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Breakout's kind of level file.
pub fn level_format() -> &'static LevelFormat {
    GAMES.game("breakout").unwrap().level_format.unwrap()
}
