//! Builds the running program again, for a browser, with cargo and wasm-bindgen.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::page::Module;

const TARGET: &str = "wasm32-unknown-unknown";
/// How a page is compiled. Its size counts, but so does the game's speed.
const PROFILE: [&str; 5] = [
    "inherits='release'",
    "opt-level='s'",
    "lto=true",
    "codegen-units=1",
    "strip=true",
];

/// What `cargo metadata` tells of a project.
#[derive(Deserialize)]
struct Project {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    manifest_path: PathBuf,
}

/// Compiles the program, whose project must be the one that `cargo run` ran, or
/// else the present folder's.
pub fn build_module() -> Result<Module> {
    let metadata =
        ["metadata", "--format-version=1", "--filter-platform", TARGET];
    let project = output_of(cargo().args(metadata)).context(
        "a page is built from the game's source, so run this in its folder",
    )?;
    let project: Project = serde_json::from_slice(&project)?;
    let wasm = compile(&project).with_context(|| {
        format!(
            "the game did not build for a browser, for which Rust needs \
             `rustup target add {TARGET}` once"
        )
    })?;
    let folder = tempfile::tempdir()?;
    output_of(
        Command::new(wasm_bindgen(&project)?)
            .args(["--target", "no-modules", "--out-name", "game"])
            .args(["--omit-default-module-path", "--remove-name-section"])
            .arg("--out-dir")
            .args([folder.path(), &wasm]),
    )?;
    Ok(Module {
        wasm: fs::read(folder.path().join("game_bg.wasm"))?,
        glue: fs::read(folder.path().join("game.js"))?,
    })
}

/// Builds the binary or the example that is running, and gives its file.
fn compile(project: &Project) -> Result<PathBuf> {
    let running = env::current_exe()?;
    let name = running.file_stem().unwrap_or_default();
    let is_example =
        running.parent().is_some_and(|it| it.ends_with("examples"));
    let mut build = cargo();
    build.args(["build", "--profile=encore-page", "--target", TARGET]);
    build.arg(if is_example { "--example" } else { "--bin" }).arg(name);
    for setting in PROFILE {
        build.arg(format!("--config=profile.encore-page.{setting}"));
    }
    output_of(build.env("CARGO_ENCODED_RUSTFLAGS", hiding_folders(project)))?;
    let mut file = project.target_directory.join(TARGET).join("encore-page");
    file.extend(is_example.then_some("examples"));
    Ok(file.join(name).with_added_extension("wasm"))
}

/// Flags that keep this computer's folders, and so its user's name, out of the
/// page. They would be there for the sake of panics.
fn hiding_folders(project: &Project) -> String {
    let home = env::home_dir().map(|home| (home, "~"));
    let packages = project.packages.iter().filter_map(|package| {
        Some((package.manifest_path.parent()?.into(), &*package.name))
    });
    let flags = home.into_iter().chain(packages).map(|(folder, name)| {
        format!("--remap-path-prefix={}={name}", folder.display())
    });
    Vec::from_iter(flags).join("\x1f")
}

/// The tool, which must be of just the version that the game was built with. It
/// is installed in the project's `target` folder if it is not there yet.
fn wasm_bindgen(project: &Project) -> Result<PathBuf> {
    let package = project.packages.iter().find(|it| it.name == "wasm-bindgen");
    let version = &package.context("the project does not use Encore")?.version;
    let root = project.target_directory.join(format!("wasm-bindgen-{version}"));
    let tool = root.join(format!("bin/wasm-bindgen{EXE_SUFFIX}"));
    if !tool.exists() {
        output_of(
            cargo()
                .args(["install", "wasm-bindgen-cli", "--debug"])
                .args(["--bin", "wasm-bindgen", "--version", version])
                .arg("--root")
                .arg(root),
        )?;
    }
    Ok(tool)
}

fn cargo() -> Command {
    let mut cargo =
        Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    if let Some(folder) = env::var_os("CARGO_MANIFEST_DIR") {
        cargo.current_dir(folder);
    }
    cargo
}

/// Runs a tool, which tells of its progress and its troubles itself.
fn output_of(tool: &mut Command) -> Result<Vec<u8>> {
    let name = Path::new(tool.get_program()).file_stem().unwrap_or_default();
    let name = name.display().to_string();
    let ran = tool.stderr(Stdio::inherit()).output();
    let ran = ran.with_context(|| format!("{name} cannot be run"))?;
    ensure!(ran.status.success(), "{name} failed");
    Ok(ran.stdout)
}
