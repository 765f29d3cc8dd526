//! A newcomer's first `cargo build`, beside that of the first release.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::{first_release, run};

/// How long the package in `tree` takes to build from nothing, downloads aside.
fn cold_build(tree: &Path) -> Duration {
    let target = tempfile::tempdir().unwrap();
    let cargo = |args: &str| {
        run(Command::new(env!("CARGO"))
            .args(args.split(' '))
            .env("CARGO_TARGET_DIR", target.path())
            .current_dir(tree))
    };
    cargo("fetch -q --locked");
    cargo("build -q --locked --bin encore")
}

pub fn measure() {
    let theirs = cold_build(&first_release());
    let ours = cold_build(Path::new(env!("CARGO_MANIFEST_DIR")));
    let share = 100.0 * ours.div_duration_f64(theirs);
    println!(
        "{ours:.0?}, which is {share:.0}% of the first release's {theirs:.0?}"
    );
}
