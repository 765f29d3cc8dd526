//! The arcade as one page of HTML, perhaps with a run inside.
//!
//! Encore's own page is built by `.ci/page`, and is inside every program. Another
//! program makes its page from that, by putting in its own name and WebAssembly.

use std::borrow::Cow;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::png_of;
use crate::engine::game::Registry;
use crate::engine::raster::{Frame, Scale};
use crate::engine::replay::page::escaped;
use crate::engine::session::{
    Checking, ReplaySource, Shown, edition_label, edition_labels,
};
use crate::engine::sim::Fingerprint;

/// Encore's page.
pub const PAGE: &str = include_str!("../../../docs/play.html");

/// A part of a page: what comes before it, and what it ends at.
type Slot = [&'static str; 2];

/// The labels of the editions that it was built with, with spaces between.
const EDITIONS: Slot = [r#"<meta name="editions" content=""#, "\""];
/// A digest of what it was built from.
const SOURCES: Slot = [r#"<meta name="sources" content=""#, "\""];
const STORAGE: Slot = [r#"<meta name="storage" id="storage" content=""#, "\""];
const TITLE: Slot = ["<title>", "<"];
const HEADING: Slot = [r#"<section id="still"><h1>"#, "<"];
const WASM: Slot = [r#"<script id="wasm" type="text/plain">"#, "<"];
const GLUE: Slot = [r#"<script id="glue" type="text/plain">"#, "<"];

/// A program's WebAssembly, and the script that wasm-bindgen wrote for it.
pub struct Module {
    pub wasm: Vec<u8>,
    pub glue: Vec<u8>,
}

/// The page of the running program, whose games are in `module`.
pub fn page_with(games: Registry, module: &Module) -> Result<String> {
    let parts = [
        (EDITIONS, edition_labels(games)?),
        (SOURCES, build_digest()?),
        (STORAGE, games.storage_name()),
        (TITLE, escaped(games.title)),
        (HEADING, escaped(games.title)),
        (WASM, packed(&module.wasm)?),
        (GLUE, packed(&module.glue)?),
    ];
    parts.iter().try_fold(PAGE.to_owned(), |page, (slot, part)| {
        let [before, _, after] =
            split(&page, *slot).context("the page lacks one of its parts")?;
        Ok([before, part, after].concat())
    })
}

/// The page that opens on these runs. A program other than Encore must have built
/// its own, which is `kept`. It fails if the page cannot play one of the runs.
pub fn page_of(games: Registry, shown: &Shown, kept: &Path) -> Result<String> {
    let page = own_page(games, kept)?;
    for source in [&shown.run].into_iter().chain(&shown.ghosts) {
        ensure_playable(games, &page, source)?;
    }
    Ok(shown.put_in(games, &page, as_address)?)
}

/// A page that was built before the last change may play by other rules, so only
/// this very build's will do.
fn own_page(games: Registry, kept: &Path) -> Result<Cow<'static, str>> {
    if games.is_encore() {
        return Ok(PAGE.into());
    }
    let page = fs::read_to_string(kept).unwrap_or_default();
    ensure!(
        part(&page, SOURCES) == build_digest()?,
        "this build of {} has no page yet; make it with `cargo run -- page`",
        games.title
    );
    Ok(page.into())
}

/// A digest of the running program's file.
fn build_digest() -> Result<String> {
    let program = env::current_exe().and_then(fs::read);
    let program = program.context("the program cannot read its own file")?;
    Ok(Fingerprint::of(&program).to_string())
}

/// Bytes as the page unpacks them: gzip, in base64.
fn packed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(STANDARD.encode(gzip.finish()?))
}

fn as_address(frame: &Frame) -> String {
    let png = png_of(frame, Scale::ONE);
    format!("data:image/png;base64,{}", STANDARD.encode(png))
}

/// Fails unless the page was built with this run's edition.
fn ensure_playable(
    games: Registry,
    page: &str,
    source: &ReplaySource,
) -> Result<()> {
    let playback = source.play(games, Checking::Off)?;
    let (mode_ref, rules) =
        (playback.run().mode_ref(), playback.run().start().rules);
    let label = edition_label(games, mode_ref, rules)?;
    ensure!(
        part(page, EDITIONS).split(' ').any(|listed| listed == label),
        "the page was built without {} {}, rules {rules}, so it cannot play \
         this run",
        mode_ref.game.id,
        mode_ref.mode.id
    );
    Ok(())
}

/// What a page has in a slot.
fn part(page: &str, slot: Slot) -> &str {
    split(page, slot).map_or("", |[_, part, _]| part)
}

/// A page in three pieces, of which the middle one is a slot's.
fn split(page: &str, [opening, end]: Slot) -> Option<[&str; 3]> {
    let (before, rest) = page.split_at(page.find(opening)? + opening.len());
    let (part, after) = rest.split_at(rest.find(end)?);
    Some([before, part, after])
}
