//! The shape of the source: layers that import only from those before them, a
//! core with no I/O, no circle of imports, and games that nobody else names.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use encore::internal::GAMES;
use source::{SourceFile, home_of};

/// The layers that build for any host.
const CORE: &[&str] = &[
    "text", "sim", "raster", "game", "kit", "games", "replay", "session",
    "search", "audio", "cabinet", "api",
];
const HOSTS: &[&str] = &[
    "console", "output", "files", "signals", "export", "store", "desktop",
    "cli", "web", "internal", "lib", "main",
];
/// The layers that may know which games there are.
const NAMING_GAMES: &[&str] =
    &["games", "api", "cli", "web", "internal", "lib"];

/// What reaches files, threads, clocks or the terminal.
const OUTSIDE: &[&str] = &[
    "std::fs",
    "std::path",
    "std::thread",
    "std::env",
    "std::process",
    "std::net",
    "Instant",
    "SystemTime",
    "Timestamp::now",
    "RandomState",
    "stdin",
    "stdout",
    "stderr",
    "println",
    "eprintln",
];

/// Crates that reach a device or a file format, each with its one home.
const HOMES: &[(&str, &str)] = &[
    ("bincode", "replay/codec.rs"),
    ("rand_xoshiro", "sim/rng.rs"),
    ("winit", "desktop/"),
    ("pixels", "desktop/"),
    ("softbuffer", "desktop/"),
    ("wasm_bindgen", "web/"),
];

fn is_shared(file: &SourceFile) -> bool {
    !NAMING_GAMES.contains(&file.layer()) && !file.is_test()
}

/// Why `file` may not name `path`, if it may not.
fn objection(file: &SourceFile, path: &[String]) -> Option<&'static str> {
    let rank = |layer| CORE.iter().chain(HOSTS).position(|it| *it == layer);
    let own = rank(file.layer()).expect("every module is a layer");
    let spelt = format!("::{}::", path.join("::"));
    let outside = OUTSIDE.iter().any(|it| spelt.contains(&format!("::{it}::")));
    let astray = HOMES.iter().any(|(name, home)| {
        path.len() > 1 && path[0] == *name && !file.name.starts_with(home)
    });
    match &Vec::from_iter(path.iter().map(String::as_str))[..] {
        _ if outside && own < CORE.len() && !file.is_test() => {
            Some("the core has no I/O")
        }
        _ if astray => Some("that crate has another home"),
        [.., from, "*"] if *from != "prelude" && !file.is_test() => {
            Some("import by name")
        }
        ["crate", layer, ..] if rank(layer).is_none_or(|it| it > own) => {
            Some("that is a later layer")
        }
        ["crate", "games", ..] if is_shared(file) => {
            Some("a shared layer is handed its games")
        }
        ["crate", "games", game, ..]
            if file.layer() == "games"
                && file.module.get(2).is_some_and(|own| own != game) =>
        {
            Some("no game knows another")
        }
        _ => None,
    }
}

/// The games and modes that a file of a shared layer names.
fn games_named(file: &SourceFile) -> Vec<String> {
    let text = file.text.to_lowercase();
    let games = GAMES.0.iter().map(|game| game.id.into());
    // Every game has a `classic`, so that is the name of none.
    let modes = GAMES.modes().map(|it| it.mode.id);
    let modes = modes.filter(|&id| id != "classic").map(|id| format!("{id:?}"));
    let is_named = |name: &String| {
        let before = text.match_indices(name).map(|(at, _)| &text[..at]);
        before.into_iter().any(|it| !it.ends_with(char::is_alphabetic))
    };
    let names = BTreeSet::from_iter(games.chain(modes)).into_iter();
    names.filter(|it| is_shared(file) && is_named(it)).collect()
}

/// The imports that lead round in a circle.
fn circling(files: &[SourceFile]) -> Vec<String> {
    let imports = |file: &SourceFile| {
        let homes = file.paths.iter().filter_map(|it| home_of(it, files));
        let others = homes.filter(|it| it.name != file.name && !file.is_test());
        (file.name.clone(), others.map(|it| it.name.clone()).collect())
    };
    let graph: BTreeMap<_, BTreeSet<_>> = files.iter().map(imports).collect();
    let leads = |from: &String, to: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(name) = open.pop() {
            open.extend(graph[name].iter().filter(|&it| seen.insert(it)));
        }
        seen.contains(to)
    };
    let edges =
        graph.iter().flat_map(|(a, all)| all.iter().map(move |b| (a, b)));
    let back = edges.filter(|(a, b)| leads(b, a));
    back.map(|(a, b)| format!("{a} -> {b}")).collect()
}

/// All that is wrong with one file.
fn faults(file: &SourceFile) -> Vec<String> {
    let paths = file.paths.iter().filter_map(|path| {
        Some(format!("{}: {}", path.join("::"), objection(file, path)?))
    });
    let names = games_named(file).into_iter().map(|it| format!("names {it}"));
    paths.chain(names).map(|it| format!("{}: {it}", file.name)).collect()
}

#[test]
fn every_file_keeps_to_its_layer() {
    let faults = Vec::from_iter(source::all().iter().flat_map(faults));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circling = circling(&source::all());
    assert!(circling.is_empty(), "{circling:#?}");
}

#[test]
fn each_kind_of_fault_is_found_however_it_is_spelt() {
    for (name, text, words) in [
        ("text.rs", "use super::sim::Fx;", "later layer"),
        ("sim/rng.rs", "use super::super::{text, cli::main};", "later layer"),
        ("session/run.rs", "use crate::games::GAMES;", "handed its games"),
        ("games/eater/bot.rs", "use super::super::halls;", "knows another"),
        ("cabinet/mixer.rs", "use std::{fmt, fs::File};", "no I/O"),
        ("cabinet/mixer.rs", "fn f() { m!(std::thread::park()) }", "no I/O"),
        ("audio/mod.rs", "use std::time::{Duration, Instant};", "no I/O"),
        ("cabinet/mixer.rs", "use winit::window;", "another home"),
        ("lib.rs", "pub use crate::sim::*;", "by name"),
        ("replay/mod.rs", "const A: &str = \"arcade\";", "names \"arcade\""),
        ("kit/hud.rs", "/// For Breakout.\nfn f() {}", "names breakout"),
    ] {
        let faults = faults(&SourceFile::new(name, text));
        assert!(faults.len() == 1 && faults[0].contains(words), "{faults:?}");
    }
    let mut files = source::all();
    let angle = files.iter_mut().find(|it| it.name == "sim/angle.rs").unwrap();
    *angle = SourceFile::new("sim/angle.rs", "use super::Vec2;");
    assert!(circling(&files).contains(&"sim/angle.rs -> sim/fixed.rs".into()));
}
