//! `encore levels`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::options::{self, Force, Misuse};
use super::{level_file, table};
use crate::engine::game::{LevelFormat, LevelReport, LevelReview, Registry};
use crate::hosts::export::{self, LARGEST_SHEET};
use crate::hosts::system::console;

/// List a file of levels with its warnings, or draw it as one sheet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore levels my.levels
  encore levels my.levels --out sheet.png
  encore --game breakout --levels my.levels --level 3")]
pub struct Args {
    /// A file of levels
    file: PathBuf,
    /// Print a JSON object for each level
    #[arg(long)]
    json: bool,
    /// Draw all its levels into this PNG
    #[arg(long, value_name = "SHEET.png")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

/// The most characters of a name in the table.
const WIDEST: usize = 40;

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        self.force.warn_without("--out", self.out.as_deref());
        let out = self.out.as_ref().map(|path| {
            let is_png = path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("png"));
            ensure!(is_png, Misuse("--out takes a .png".into()));
            self.force.destination(path, [&self.file])
        });
        let out = out.transpose()?;
        out.iter().try_for_each(|it| it.probe())?;
        let file = level_file::read(&self.file)
            .with_context(|| self.file.display().to_string())?;
        let mut formats =
            games.list.iter().filter_map(|game| game.level_format);
        let format = formats.clone().find(|format| (format.recognises)(&file));
        let format =
            format.or(formats.next()).context("no game has level files")?;
        let LevelReview { levels, trouble } = (format.review)(&file);
        let (name, count) = (self.file.display(), levels.len());
        ensure!(
            out.is_none() || count <= LARGEST_SHEET,
            "{name}: it has {count} levels, and a sheet holds {LARGEST_SHEET}"
        );
        let is_playable = levels.iter().any(|level| level.number.is_some());
        let out = out.filter(|_| is_playable);
        if let Some(out) = &out {
            export::write_sheet(
                &levels,
                |level, canvas| (level.draw)(canvas),
                out,
            )?;
        }
        if self.json {
            levels
                .iter()
                .try_for_each(|it| console::say(as_json(it, format)))?;
        } else if count > 0 {
            print_table(&levels, format)?;
        }
        match trouble {
            Some(why) if is_playable => console::warn(format!("{name}: {why}")),
            Some(why) => bail!("{name}: {why}"),
            None => {}
        }
        if let Some(out) = out.filter(|_| !self.json) {
            console::say(format!("Saved {}", out.path.display()))?;
        }
        Ok(())
    }
}

fn as_json(level: &LevelReport, format: &LevelFormat) -> serde_json::Value {
    json!({
        "level": level.number,
        "title": level.title,
        "author": level.author,
        format.counted: level.size,
        "warnings": level.warnings,
    })
}

/// A row for each level, and one more for each further warning.
fn print_table(
    levels: &[LevelReport],
    format: &LevelFormat,
) -> std::io::Result<()> {
    let heads = ["level", "title", "author", format.counted, "warnings"];
    let mut rows = vec![Vec::from(heads.map(String::from))];
    for level in levels {
        let short = |name: &str| name.chars().take(WIDEST).collect();
        let mut warnings = level.warnings.iter().cloned();
        rows.push(vec![
            level.number.map_or("-".into(), |it| it.to_string()),
            short(&level.title),
            short(&level.author),
            level.size.to_string(),
            warnings.next().unwrap_or_default(),
        ]);
        rows.extend(
            warnings.map(|it| [vec![String::new(); 4], vec![it]].concat()),
        );
    }
    table::print(&rows)
}
