//! Playing many runs through on all cores, to see which of them rank.

use std::collections::HashMap;
use std::fmt::Display;

use rayon::prelude::*;

use super::jobs;
use crate::engine::game::Registry;
use crate::engine::replay::{Fault, Start};
use crate::engine::session::job::at_once;
use crate::engine::session::{
    Checking, Contest, Playback, Proven, ReplaySource, Rivals, Run, Targets,
    Unranked, prove,
};
use crate::engine::sim::Seed;
use crate::engine::text::quoted;
use crate::hosts::system::console;

/// The wanted runs that rank, each with its place in `sources`. It warns of
/// those that do not.
pub fn judge_all(
    games: Registry,
    sources: &[ReplaySource],
    wants: impl Fn(&Start) -> bool + Sync,
) -> Vec<(usize, Proven)> {
    let judge = |source: &ReplaySource| -> Result<Option<Proven>, Unranked> {
        let reader = source.read_replay()?;
        if !wants(&reader.header().start) {
            return Ok(None);
        }
        let playback = Playback::new(games, reader, Checking::On);
        at_once(prove(playback.map_err(Fault::from)?)).map(Some)
    };
    let bar = jobs::progress_bar(sources.len() as u64);
    let judged: Vec<_> =
        sources.par_iter().map(judge).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    let mut proven = Vec::new();
    for (place, judged) in judged.into_iter().enumerate() {
        match judged {
            Ok(run) => proven.extend(run.map(|run| (place, run))),
            Err(why) => leave_out(&sources[place], why),
        }
    }
    proven
}

/// Warns that a run is in no table, and says whose it is if that can be read.
pub fn leave_out(source: &ReplaySource, why: impl Display) {
    let reader = source.read_replay().ok();
    let player = reader.as_ref().and_then(|reader| reader.header().player());
    let whose = player.map(|name| format!(" (player {})", quoted(name)));
    let whose = whose.unwrap_or_default();
    console::warn(format!("{source}: left out: {why}{whose}"));
}

/// What the medals take from each start that the runs have.
pub fn targets_of(
    games: Registry,
    runs: &[&Proven],
) -> HashMap<(Contest, Seed), Option<Targets>> {
    let starts: HashMap<_, _> = runs
        .iter()
        .map(|it| ((it.contest, it.start.seed), &it.start))
        .collect();
    let targets = |start: &Start| {
        Rivals::targets_of(&Run::new(games, start.clone()).ok()?)
    };
    let bar = jobs::progress_bar(starts.len() as u64);
    let found =
        starts.into_par_iter().map(|(key, start)| (key, targets(start)));
    let found = found.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    found
}
