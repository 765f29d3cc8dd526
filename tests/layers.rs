//! A module imports only from those above it, and each outside crate that
//! reaches a device or a file format has one home.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{files_in, repo};

const LAYERS: &[&str] = &[
    "text", "console", "output", "sim", "raster", "game", "kit", "games",
    "replay", "session", "audio", "export", "store", "cabinet", "desktop",
    "cli", "api", "lib", "main",
];

/// Imports that the order allows and the design does not.
const FORBIDDEN: &[(&str, &str)] = &[
    ("replay", "games"),
    ("session", "games"),
    ("export", "games"),
    ("store", "games"),
    ("cabinet", "games"),
];

const HOMES: &[(&str, &str)] = &[
    ("bincode::", "replay/codec.rs"),
    ("rand_xoshiro::", "sim/rng.rs"),
    ("winit::", "desktop"),
    ("pixels::", "desktop"),
    ("softbuffer::", "desktop"),
];

/// Every source file, by its path from `src`, with its text.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return files_in(path).iter().flat_map(|it| sources(it)).collect();
    }
    let name = path.strip_prefix(repo("src")).unwrap().to_owned();
    let rust = path.extension().is_some_and(|it| it == "rs");
    Vec::from_iter(rust.then(|| (name, fs::read_to_string(path).unwrap())))
}

/// The names that follow `prefix` in `text`. A group in braces gives an empty
/// name, which is no layer.
fn named_after<'a>(
    text: &'a str,
    prefix: &'a str,
) -> impl Iterator<Item = &'a str> {
    let rests = text.split(prefix).skip(1);
    rests.map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap())
}

#[test]
fn modules_import_only_from_those_above_them() {
    for (path, text) in sources(&repo("src")) {
        let top = path.iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        let rank = |name| {
            let rank = LAYERS.iter().position(|layer| *layer == name);
            rank.unwrap_or_else(|| panic!("{path:?}: {name:?} is no layer"))
        };
        for used in named_after(&text, "crate::") {
            let scale = (module, used) == ("export", "cabinet");
            assert!(
                scale || rank(used) <= rank(module),
                "{path:?} uses {used}"
            );
            assert!(
                !FORBIDDEN.contains(&(module, used))
                    || path.ends_with("tests.rs"),
                "{path:?} uses {used}"
            );
        }
        for (name, home) in HOMES {
            assert!(!text.contains(name) || path.starts_with(home), "{path:?}");
        }
    }
}

#[test]
fn no_game_knows_another() {
    for (path, text) in sources(&repo("src/games")) {
        let own = |game: &str| path.starts_with(Path::new("games").join(game));
        assert!(named_after(&text, "crate::games::").all(own), "{path:?}");
        assert!(!text.contains("super::super"), "{path:?}");
    }
}
