//! The run on the screen, on its way to a friend.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::game::ModeRef;
use crate::replay::{Fault, Form, Header, code};
use crate::session::{Ghost, ReplaySource, Run};
use crate::text::quoted;

/// In the page, what follows this up to the next tag is its runs, in base64.
const SLOT: &str = r#"<script id="runs" type="text/plain">"#;

/// A run, and the ghosts that are beside it.
#[derive(Clone)]
pub struct Shown {
    pub run: ReplaySource,
    pub ghosts: Vec<ReplaySource>,
}

impl Shown {
    /// A run beside these.
    pub fn new(run: ReplaySource, ghosts: &[Ghost]) -> Self {
        let ghosts = ghosts.iter().map(|it| it.timeline().source().clone());
        Self { run, ghosts: ghosts.collect() }
    }

    /// The arcade's `page` with these runs inside, in place of any that it had. No
    /// text of theirs can be taken for markup, since none is left as text.
    pub fn put_in(&self, page: &str) -> Result<String, Fault> {
        let no_slot =
            || Fault::Unreadable("the page has no place for a run".into());
        let (before, rest) = page.split_once(SLOT).ok_or_else(no_slot)?;
        let after = &rest[rest.find('<').ok_or_else(no_slot)?..];
        let runs = [&self.run].into_iter().chain(&self.ghosts);
        let runs = runs.map(|it| Ok(STANDARD.encode(run_alone(it)?)));
        let runs = runs.collect::<Result<Vec<_>, Fault>>()?.join(" ");
        Ok([before, SLOT, &runs, after].concat())
    }
}

/// A file's bytes, but for any words around a code, which may be private.
fn run_alone(file: &ReplaySource) -> Result<Vec<u8>, Fault> {
    let bytes = file.bytes()?;
    if !file.read_replay().is_ok_and(|it| it.form() == Form::Code) {
        return Ok(bytes);
    }
    let alone = code::read(&bytes).and_then(|it| code::print(&it.ok()?).ok());
    Ok(alone.map_or(bytes, String::into_bytes))
}

/// A run's game, mode, seed and player, in words.
pub fn describe(run: &Run, header: &Header) -> String {
    let (ModeRef { game, mode }, seed) = (run.mode_ref(), run.start().seed);
    let player = header.player().map(|it| format!(", by {}", quoted(it)));
    format!(
        "{}: {}, seed {seed}{}.",
        game.title,
        mode.id,
        player.unwrap_or_default()
    )
}
