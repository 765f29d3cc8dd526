//! What a page knows of its program, apart from the cabinet.

use std::process::ExitCode;
use std::sync::OnceLock;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::game::Registry;
use crate::engine::session::{BlackBox, edition_labels};

static GAMES: OnceLock<Registry> = OnceLock::new();

/// Notes the games. The program's `main` runs as the module is loaded, and the
/// page's script does the rest.
pub fn main(games: Registry) -> ExitCode {
    GAMES.get_or_init(|| games);
    ExitCode::SUCCESS
}

/// The games that `main` gave.
pub fn games() -> Registry {
    *GAMES.get().expect("`main` calls `encore::make::run`")
}

/// The label of every edition, for `.ci/page` to write into the page.
#[wasm_bindgen]
pub fn editions() -> Result<String, String> {
    edition_labels(games()).map_err(|why| why.to_string())
}

/// After a panic, the tape of the run that was being played, if one was.
#[wasm_bindgen(js_name = tapeOfPanic)]
pub fn tape_of_panic() -> Option<String> {
    BlackBox::recover().map(|run| run.tape())
}
