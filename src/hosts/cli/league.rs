//! `encore league`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result, ensure};

use super::filter::Filter;
use super::jobs::Jobs;
use super::judging::judge_all;
use super::league_report::Report;
use super::options::{self, Force, Misuse};
use super::runs;
use crate::engine::game::Registry;
use crate::engine::raster::Scale;
use crate::engine::replay::Start;
use crate::engine::session::job::at_once;
use crate::engine::session::message::claim_of;
use crate::engine::session::parcel::{BareClaim, unfounded};
use crate::engine::session::{Day, Proven, ReplaySource};
use crate::engine::text::counted;
use crate::hosts::export::{league_card, png_of};
use crate::hosts::system::console;

/// Rank a group chat's daily runs: a table for each day, and the standings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore league chat.txt
  encore league chat.zip --from 2026-12-21 --to 2026-12-27 --out week.png")]
pub struct Args {
    /// A chat's export, zipped or not, or replays, codes and folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    filter: Filter,
    /// The first day, such as 2026-12-21
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,
    /// The last day
    #[arg(long, value_name = "DATE")]
    to: Option<Day>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also draw the standings as a picture
    #[arg(long, value_name = "CARD.png", allow_hyphen_values = true)]
    #[arg(value_parser = options::path())]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        self.check(games)?;
        let card =
            self.out.as_ref().map(|it| self.force.destination(it, &self.paths));
        let card = card.transpose()?;
        card.iter().try_for_each(|card| card.probe())?;
        let (sources, mut claims) =
            unpack(games, runs::chat_files(games, &self.paths)?)?;
        self.jobs.start()?;
        let proven = self.judge(games, &sources);
        let stated =
            sources.iter().filter_map(|source| stated_claim(games, source));
        claims.retain(|claim| claim.day().is_none_or(|day| self.spans(day)));
        if !claims.is_empty() {
            unfounded(claims, stated.collect()).iter().for_each(console::warn);
        }
        let report = Report::of(games, proven.iter().collect());
        if report.league.tables.is_empty() {
            console::warn(match self.from.or(self.to) {
                Some(_) => {
                    "no run ranks on the days that --from and --to choose"
                }
                None => {
                    "no run ranks: only people's runs on a daily seed count"
                }
            });
        }
        if let Some(card) = card {
            ensure!(
                !report.league.tables.is_empty(),
                "there is nothing to draw"
            );
            let picture =
                league_card(games.title, &report.league, &report.winners());
            card.write(&png_of(
                &picture,
                Scale::new(4).unwrap_or(Scale::SCREEN),
            ))?;
        }
        match self.json {
            true => console::say(report.json())?,
            false => report.lines().iter().try_for_each(console::say)?,
        }
        Ok(())
    }

    fn check(&self, games: Registry) -> Result<(), Misuse> {
        self.filter.check(games)?;
        self.force.warn_without("--out", self.out.as_deref());
        let is_png = |path: &PathBuf| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"))
        };
        match self.from.zip(self.to) {
            Some((from, to)) if from > to => {
                Err(Misuse(format!("--from {from} comes after --to {to}")))
            }
            _ if self.paths.iter().any(|it| is_png(it) && !it.exists()) => {
                Err(Misuse("the card's name goes after -o".into()))
            }
            _ if !self.out.iter().all(is_png) => Err(Misuse(
                "the card is a PNG, so --out must end in .png".into(),
            )),
            _ => Ok(()),
        }
    }

    /// Whether a day is among those that were asked for.
    fn spans(&self, day: Day) -> bool {
        self.from.is_none_or(|from| from <= day)
            && self.to.is_none_or(|to| day <= to)
    }

    /// The wanted runs that rank. Those on other seeds get one warning.
    fn judge(&self, games: Registry, sources: &[ReplaySource]) -> Vec<Proven> {
        let elsewhere = AtomicU32::new(0);
        let wants = |start: &Start| match Day::of_seed(start.seed) {
            _ if !self.filter.admits(start) => false,
            Some(day) => self.spans(day),
            None => {
                elsewhere.fetch_add(1, Ordering::Relaxed);
                false
            }
        };
        let judged = judge_all(games, sources, wants);
        let elsewhere = elsewhere.into_inner();
        if elsewhere > 0 {
            console::warn(format!(
                "left out: {} not on a daily seed",
                counted(elsewhere, "run")
            ));
        }
        judged.into_iter().map(|(_, run)| run).collect()
    }
}

/// Every run in some files and in their zips, and the results that came bare.
fn unpack(
    games: Registry,
    files: Vec<ReplaySource>,
) -> Result<(Vec<ReplaySource>, Vec<BareClaim>)> {
    let (mut runs, mut claims) = (Vec::new(), Vec::new());
    for given in files {
        let (is_zip, mut files) = (given.is_zip(), vec![given.clone()]);
        if is_zip {
            let unzipped =
                at_once(given.unzip()).with_context(|| given.to_string())?;
            files = unzipped.into_iter().map(|file| file.source).collect();
        }
        for file in files {
            let bare = file.bare_claims(games);
            // A file that was named, and has nothing, is warned of when it is opened.
            if file.has_runs() || file.is_zip() || (!is_zip && bare.is_empty())
            {
                runs.extend(file.runs().into_iter().map(|run| run.source));
            }
            claims.extend(bare);
        }
    }
    Ok((runs, claims))
}

/// What a run says of itself, as its message would.
fn stated_claim(games: Registry, source: &ReplaySource) -> Option<String> {
    let mut reader = source.read_replay().ok()?;
    reader.skip(u32::MAX);
    reader.has_tick().ok()?;
    Some(claim_of(games, &reader.header().start, reader.stated_result()?))
}
