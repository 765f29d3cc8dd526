//! The shape of the source: four folders, layers that import only from those
//! before them, no I/O outside the hosts, no circle of imports, and games that
//! nobody else names.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use encore::internal::GAMES;
use source::{SourceFile, home_of};

/// Each may import from those before it.
const LAYERS: &[&str] = &[
    "engine/sorting",
    "engine/text",
    "engine/sim",
    "engine/raster",
    "engine/game",
    "engine/art",
    "engine/replay",
    "engine/session",
    "engine/overlay",
    "engine/search",
    "engine/audio",
    "engine",
    "cabinet/host",
    "cabinet/input",
    "cabinet/settings",
    "cabinet/feedback",
    "cabinet/runs",
    "cabinet/ui",
    "cabinet/screens",
    "cabinet/machine",
    "cabinet",
    "hosts/system",
    "hosts/export",
    "hosts/store",
    "hosts/check",
    "hosts/python",
    "hosts/desktop",
    "hosts/cli",
    "hosts/web",
    "hosts",
    "make",
    "games",
    "api",
    "internal",
    "lib",
    "main",
];
/// The files outside `games/` that may know which games there are.
const NAMING_GAMES: &[&str] = &["api.rs", "internal.rs", "lib.rs", "tour.rs"];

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
    ("bincode", "engine/replay/codec.rs"),
    ("rand_xoshiro", "engine/sim/rng.rs"),
    ("winit", "hosts/desktop/"),
    ("pixels", "hosts/desktop/"),
    ("softbuffer", "hosts/desktop/"),
    ("wasm_bindgen", "hosts/web/"),
];

/// Whether a file must serve any game.
fn is_shared(file: &SourceFile) -> bool {
    file.folder() != "games"
        && !NAMING_GAMES.contains(&&*file.name)
        && !file.is_test()
}

/// The place among the layers of a path that starts with `crate`.
fn layer_of(path: &[String]) -> Option<usize> {
    let spelt = format!("{}/", path[1..].join("/"));
    let is_in = |layer: &&str| spelt.starts_with(&format!("{layer}/"));
    LAYERS.iter().position(is_in)
}

/// `facts!` must work in other crates, which know only public paths.
fn serves_the_macro(file: &SourceFile, path: &[String]) -> bool {
    let is_own = path.get(1).is_some_and(|it| it == "__facts");
    is_own
        || (file.name == "engine/sim/facts.rs"
            && path.get(1).is_some_and(|it| it == "make" || it == "Value"))
}

/// Why `file` may not name `path`, if it may not.
fn objection(file: &SourceFile, path: &[String]) -> Option<&'static str> {
    let own = layer_of(&file.module).unwrap_or(LAYERS.len());
    let spelt = format!("::{}::", path.join("::"));
    let outside = OUTSIDE.iter().any(|it| spelt.contains(&format!("::{it}::")));
    let is_host = matches!(file.folder(), "hosts" | "main");
    // To ask this starts no thread.
    let outside = outside && spelt != "::std::thread::panicking::";
    let astray = HOMES.iter().any(|(name, home)| {
        path.len() > 1 && path[0] == *name && !file.name.starts_with(home)
    });
    // A page borrows the browser's decoder of text.
    let astray =
        astray && !(file.name == "engine/text.rs" && path[0] == "wasm_bindgen");
    match &Vec::from_iter(path.iter().map(String::as_str))[..] {
        _ if outside && !is_host && !file.is_test() => {
            Some("only hosts have I/O")
        }
        _ if astray => Some("that crate has another home"),
        [.., from, "*"] if *from != "prelude" && !file.is_test() => {
            Some("import by name")
        }
        ["crate", "games", ..] if is_shared(file) => {
            Some("shared code is handed its games")
        }
        ["crate", "games", ..]
            if file.is_test() && file.folder() != "games" =>
        {
            None
        }
        _ if serves_the_macro(file, path) => None,
        ["crate", first, ..]
            if file.folder() == "games"
                && !file.is_test()
                && !["make", "games"].contains(first) =>
        {
            Some("a game has only what is public")
        }
        ["crate", _, ..] if layer_of(path).is_none_or(|it| it > own) => {
            Some("that is a later layer")
        }
        ["crate", "games", game, ..]
            if file.folder() == "games"
                && *game != "kit"
                && file.module.get(2).is_some_and(|own| own != game) =>
        {
            Some("no game knows another")
        }
        _ => None,
    }
}

/// The games and modes that a shared file names.
fn games_named(file: &SourceFile) -> Vec<String> {
    // The command line's help gives examples.
    let is_help = |line: &&str| {
        let line = line.trim_start();
        file.name.starts_with("hosts/cli/")
            && (line.starts_with("///")
                || line.contains("encore ")
                || line.contains("--game"))
    };
    let lines = Vec::from_iter(file.text.lines().filter(|it| !is_help(it)));
    let text = lines.join("\n").to_lowercase();
    let games = GAMES.list.iter().map(|game| game.id.into());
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
        let paths = file.paths.iter().filter(|it| !serves_the_macro(file, it));
        let homes = paths.filter_map(|it| home_of(it, files));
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
        ("engine/text.rs", "use super::sim::Fx;", "later layer"),
        (
            "engine/sim/rng.rs",
            "use crate::{engine::text, hosts::cli};",
            "later layer",
        ),
        (
            "engine/session/run.rs",
            "use crate::games::GAMES;",
            "handed its games",
        ),
        ("engine/art/hud.rs", "/// For Breakout.\nfn f() {}", "names breakout"),
        (
            "engine/replay/mod.rs",
            "const A: &str = \"arcade\";",
            "names \"arcade\"",
        ),
        (
            "games/eater/bot.rs",
            "use crate::engine::sim::Fx;",
            "only what is public",
        ),
        ("games/eater/bot.rs", "use super::super::halls;", "knows another"),
        (
            "cabinet/ui/cursor.rs",
            "use crate::games::kit::Cells;",
            "handed its games",
        ),
        (
            "cabinet/ui/cursor.rs",
            "use super::super::screens::Route;",
            "later layer",
        ),
        ("cabinet/ui/cursor.rs", "use std::{fmt, fs::File};", "have I/O"),
        (
            "cabinet/ui/cursor.rs",
            "fn f() { m!(std::thread::park()) }",
            "have I/O",
        ),
        (
            "engine/audio/mod.rs",
            "use std::time::{Duration, Instant};",
            "have I/O",
        ),
        ("cabinet/ui/cursor.rs", "use winit::window;", "another home"),
        (
            "hosts/store/folder.rs",
            "use crate::games::GAMES;",
            "handed its games",
        ),
        ("lib.rs", "pub use crate::engine::sim::*;", "by name"),
    ] {
        let faults = faults(&SourceFile::new(name, text));
        assert!(faults.len() == 1 && faults[0].contains(words), "{faults:?}");
    }
    let mut files = source::all();
    let angle =
        files.iter_mut().find(|it| it.name == "engine/sim/angle.rs").unwrap();
    *angle = SourceFile::new("engine/sim/angle.rs", "use super::Vec2;");
    assert!(
        circling(&files)
            .contains(&"engine/sim/angle.rs -> engine/sim/fixed.rs".into())
    );
}
