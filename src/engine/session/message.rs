//! The message that carries a run to a chat: a line for people, and then a code
//! or a link.

use super::{Checking, Making, ReplaySource, Rivals, Stop, day_or_seed};
use crate::engine::game::{GameInfo, ModeRef, Outcome, Ranking, Registry};
use crate::engine::replay::{Fault, Header, Start, Summary, code};
use crate::engine::text::counted;

/// The most characters that Discord takes in one message.
pub const CHAT_ROOM: usize = 2_000;

/// No such line is longer, up to the end of its result.
const LONGEST_CLAIM: usize = 120;
/// The most characters of a player's name in a file's name.
const LONGEST_NAME: usize = 24;

/// A run, ready to be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The game, the day or the seed, the result and the medal.
    pub line: String,
    /// The code or the link, unless the run is too long to have one.
    pub code: Option<String>,
    /// A name for a file of it, without an extension.
    pub stem: String,
    /// The run as a file, if it is too long for a chat.
    pub file: Option<NamedFile>,
}

/// A file to be saved or sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Message {
    /// The message for a run. With the `address` of a hosted page, its code is
    /// a link to that.
    pub async fn of(
        games: Registry,
        source: ReplaySource,
        address: Option<String>,
    ) -> Result<Self, Fault> {
        let refusal = |stop: Stop| Fault::Unreadable(stop.to_string());
        let mut playback = source.play(games, Checking::On)?;
        let first = playback.run().clone();
        let run = playback.make_whole().await;
        if let stop @ Stop::Desync(_) = playback.finish() {
            return Err(refusal(stop));
        }
        let mut line = claim_of(games, &run.header.start, run.result);
        let making = Making::of(&run.header, run.result.cheated);
        if making.is_fair() && !making.is_empty() {
            line += &format!(" At {making}.");
        }
        if !making.is_fair() {
            line += &format!(" Does not rank: {making}.");
        } else if let Some(targets) = Rivals::find_targets(&first).await
            && let Some(medal) = targets.worth(run.result)
        {
            line += &format!(" {} medal.", medal.title());
        }
        let code = code::print(&run).ok().map(|code| match &address {
            Some(page) => {
                format!("{}#{code}", page.split('#').next().unwrap_or(page))
            }
            None => code,
        });
        let stem = file_stem(&run.header);
        let mut message = Self { line, code, stem: stem.clone(), file: None };
        let text = message.text();
        if message.code.is_none() {
            let mut again = source.play(games, Checking::On)?;
            let bytes = again.make_shared_replay().await.map_err(refusal)?;
            message.file = Some(NamedFile { name: stem + ".replay", bytes });
        } else if text.chars().count() > CHAT_ROOM {
            // As text it is smaller than the replay, and share sheets take it.
            let bytes = (text + "\n").into();
            message.file = Some(NamedFile { name: stem + ".txt", bytes });
        }
        Ok(message)
    }

    /// The line, and under it the code.
    pub fn text(&self) -> String {
        match &self.code {
            Some(code) => format!("{}\n{code}", self.line),
            None => self.line.clone(),
        }
    }
}

/// The first sentence of a run's message.
pub fn claim_of(games: Registry, start: &Start, result: Summary) -> String {
    let mode_ref = ModeRef::find(games, &start.game, &start.mode).ok();
    let title = mode_ref.map_or(&*start.game, |it| it.game.title);
    let edition = mode_ref.and_then(|it| it.edition(start.rules));
    let result = match edition.map_or(Ranking::Score, |it| it.ranking) {
        Ranking::Time if result.outcome != Outcome::Won => {
            "not finished".into()
        }
        Ranking::Score => counted(result.score, "point"),
        ranking => result.achievement(ranking),
    };
    let (mode, day) = (&start.mode, day_or_seed(start.seed));
    format!("{}{mode}, {day}, {result}.", opening(games, title))
}

/// How the line for people starts, up to the mode.
fn opening(games: Registry, game_title: &str) -> String {
    match games.title == game_title {
        true => format!("{game_title}: "),
        false => format!("{}: {game_title} ", games.title),
    }
}

/// Such a sentence in a line of a chat, if it has one.
pub fn claim_in(games: Registry, line: &str) -> Option<String> {
    // Most lines of a chat are passed over here.
    let line = &line[line.find(games.title)?..];
    let find = |game: &&GameInfo| {
        let opening = opening(games, game.title);
        Some((line.find(&opening)?, opening))
    };
    let (at, opening) = games.list.iter().filter_map(find).min()?;
    let rest = line[at + opening.len()..].chars().take(LONGEST_CLAIM);
    let rest = String::from_iter(rest);
    let is_in_number =
        |at: usize| rest[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let end = rest
        .match_indices('.')
        .map(|(at, _)| at)
        .find(|&at| !is_in_number(at))?;
    let claim = &rest[..=end];
    (claim.matches(", ").count() == 2).then(|| format!("{opening}{claim}"))
}

/// A name for a run's file, without its extension, such as
/// `GAME-MODE-2026-12-25-Ada`.
pub fn file_stem(header: &Header) -> String {
    let Start { game, mode, seed, .. } = &header.start;
    let player = header.player().unwrap_or_default().chars().take(LONGEST_NAME);
    let player = String::from_iter(player);
    safe_name(&format!("{game} {mode} {} {player}", day_or_seed(*seed)))
}

/// Anyone's text as Latin letters, digits and hyphens, which serve in a file's
/// name on any system.
pub fn safe_name(text: &str) -> String {
    let latin = deunicode::deunicode(text);
    let words = latin.split(|it: char| !it.is_ascii_alphanumeric());
    let mut name = Vec::from_iter(words.filter(|it| !it.is_empty())).join("-");
    name.truncate(100);
    name
}
