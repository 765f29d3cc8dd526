//! Taking in runs from outside: links, chats, files and backups. The cabinet and
//! `encore import` both do it here.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::rc::Rc;
use std::task::Poll;

use twox_hash::XxHash3_128;

use super::Entry;
use super::backup::Backup;
use crate::cabinet::host::{Host, RECEIVED};
use crate::cabinet::settings::{Settings, bytes_in};
use crate::engine::replay::{Document, PLAYER, Summary, with_header};
use crate::engine::session::job::pause;
use crate::engine::session::message::{claim_of, file_stem};
use crate::engine::session::parcel::{BareClaim, unfounded};
use crate::engine::session::{
    Checking, Playback, ReplaySource, Signature, Stop,
};
use crate::engine::sim::{Fingerprint, Seed};
use crate::engine::text::{self, counted};

/// What came of taking some files in.
#[derive(Default)]
pub struct Intake {
    pub kept: u32,
    /// How many runs were there already.
    pub known: u32,
    pub has_settings: bool,
    /// Whether the storage has refused a run.
    pub has_unsaved: bool,
    /// What could not be read or kept, each with its place and the reason.
    pub failures: Vec<String>,
    /// The results that came with no run.
    pub warnings: Vec<String>,
}

impl Intake {
    /// What was done, in a sentence.
    pub fn in_words(&self) -> String {
        let settings =
            if self.has_settings { ", and the settings" } else { "" };
        let known = match self.known {
            0 => String::new(),
            1 => "; 1 was here already".into(),
            several => format!("; {several} were here already"),
        };
        format!("Kept {}{settings}{known}.", counted(self.kept, "run"))
    }
}

/// What a run shares with its copies that can be told without playing it.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    seed: Seed,
    player: Signature,
    ticks: u32,
    score: u32,
}

impl Likeness {
    fn of(
        seed: Seed,
        player: Option<&str>,
        Summary { ticks, score, .. }: Summary,
    ) -> Self {
        Self {
            seed,
            player: Signature::of(player.unwrap_or_default()),
            ticks,
            score,
        }
    }
}

/// The runs that are alike. The stored ones are played only if they must be.
#[derive(Default)]
struct Alike {
    unplayed: Vec<ReplaySource>,
    digests: HashSet<Fingerprint>,
}

struct Taker {
    host: Host,
    seen: HashMap<Likeness, Alike>,
    claims: Vec<BareClaim>,
    borne_out: HashSet<String>,
    intake: Intake,
}

/// Verifies and stores every run of some files that is not `stored` already.
pub async fn take_in(
    host: Host,
    stored: &[Rc<Entry>],
    files: Vec<ReplaySource>,
) -> Intake {
    let mut taker = Taker {
        host,
        seen: HashMap::new(),
        claims: Vec::new(),
        borne_out: HashSet::new(),
        intake: Intake::default(),
    };
    let settings = Settings::load(&*taker.host.storage).unwrap_or_default();
    for entry in stored {
        taker.note_stored(entry, entry.signed_as.as_deref());
        if entry.player.is_empty() && entry.signed_as != settings.player {
            // It is shared under the first player's name, and may come back.
            taker.note_stored(entry, settings.player.as_deref());
        }
        pause().await;
    }
    for file in files {
        match file.is_zip() {
            true => taker.take_zip(&file).await,
            false => taker.take_file(&file).await,
        }
    }
    taker.intake.warnings = unfounded(taker.claims, taker.borne_out);
    taker.intake
}

impl Taker {
    fn note_stored(&mut self, entry: &Entry, player: Option<&str>) {
        let Some((start, &result)) = entry
            .table
            .as_ref()
            .and_then(|it| it.start())
            .zip(entry.result.as_ref().ok())
        else {
            return;
        };
        let alike = self.seen.entry(Likeness::of(start.seed, player, result));
        alike.or_default().unplayed.push(entry.source.clone());
        self.borne_out.insert(claim_of(self.host.games, &start, result));
    }

    fn fail(&mut self, place: impl Display, why: impl Display) {
        self.intake.failures.push(format!("{place}: {why}"));
    }

    async fn take_zip(&mut self, zip: &ReplaySource) {
        let files = match zip.unzip().await {
            Ok(files) => files,
            Err(why) => return self.fail(zip, why),
        };
        if let Some(backup) = Backup::among(&files) {
            return self.restore(backup).await;
        }
        let mut has_runs = false;
        for file in files.iter().map(|it| &it.source) {
            if file.has_runs() || file.is_zip() {
                has_runs = true;
                self.take_file(file).await;
            } else {
                self.claims.extend(file.bare_claims(self.host.games));
            }
        }
        if !has_runs {
            self.fail(zip, "it holds no run");
        }
    }

    async fn take_file(&mut self, file: &ReplaySource) {
        let claims = file.bare_claims(self.host.games);
        // Its runs may be in the files that came with it.
        if claims.is_empty() || file.has_runs() {
            for run in file.runs() {
                if let Err(why) = self.take_run(&run.source).await {
                    self.fail(&run.source, why);
                }
            }
        }
        self.claims.extend(claims);
    }

    async fn take_run(&mut self, source: &ReplaySource) -> Result<(), String> {
        let games = self.host.games;
        let reader = source.read_replay().map_err(|why| why.to_string())?;
        let playback = Playback::new(games, reader, Checking::On);
        let mut playback = playback.map_err(|why| why.to_string())?;
        let replay = playback
            .make_shared_replay()
            .await
            .map_err(|why| why.to_string())?;
        if let stop @ Stop::Broken(_) = playback.finish() {
            return Err(stop.to_string());
        }
        let (header, result) = (playback.header(), playback.run().summary());
        self.borne_out.insert(claim_of(games, &header.start, result));
        let likeness = Likeness::of(header.start.seed, header.player(), result);
        let alike = self.seen.entry(likeness).or_default();
        while let Some(other) = alike.unplayed.pop() {
            if let Ok(mut other) = other.play(games, Checking::On)
                && other.play_out().await == Stop::Finished
            {
                alike.digests.insert(other.digest());
            }
        }
        if !alike.digests.insert(playback.digest()) {
            self.intake.known += 1;
            return Ok(());
        }
        self.keep(&format!("{RECEIVED}/{}", file_stem(header)), &replay).await
    }

    async fn keep(&mut self, name: &str, replay: &[u8]) -> Result<(), String> {
        let mut writer = self.host.storage.new_run(name);
        loop {
            pause().await;
            if let Poll::Ready(saved) = writer.finish(replay) {
                self.intake.has_unsaved |= saved.is_err();
                saved.map_err(|why| format!("not saved: {why}"))?;
                self.intake.kept += 1;
                return Ok(());
            }
        }
    }

    /// Adds a backup to what is here. Its own runs are kept as they are, even
    /// those that are cut short, or that this version cannot play.
    async fn restore(&mut self, backup: Backup) {
        let owner = match self.restore_settings(&backup.settings) {
            Ok(owner) => owner,
            // Without them there is no telling whose the runs are.
            Err(why) => return self.fail(&backup.settings, why),
        };
        let (storage, mut contents) =
            (self.host.storage.clone(), HashSet::new());
        for run in storage.runs() {
            contents.extend(
                storage
                    .source(&run.id)
                    .bytes()
                    .map(|it| XxHash3_128::oneshot(&it)),
            );
            pause().await;
        }
        for (name, file) in &backup.own {
            let bytes = file.bytes().unwrap_or_default();
            let is_known = contents.contains(&XxHash3_128::oneshot(&bytes));
            let signed =
                owner.as_deref().and_then(|name| signed(file, &bytes, name));
            let bytes = signed.unwrap_or(bytes);
            if is_known || !contents.insert(XxHash3_128::oneshot(&bytes)) {
                self.intake.known += 1;
            } else if let Err(why) = self.keep(name, &bytes).await {
                self.fail(file, why);
            }
            pause().await;
        }
        for file in &backup.received {
            self.take_file(file).await;
        }
    }

    /// Takes in a backup's settings. If its first player is not the first here,
    /// this gives their name, which their nameless runs will need.
    fn restore_settings(
        &mut self,
        file: &ReplaySource,
    ) -> Result<Option<String>, String> {
        let storage = &*self.host.storage;
        let bytes = file.bytes().map_err(|why| why.to_string())?;
        let theirs =
            Settings::of_file(&bytes).map_err(|why| why.to_string())?;
        let here = |why| format!("{}: {why}", storage.settings_place());
        let before = Settings::load(storage).map_err(here)?;
        let mut merged = before.clone();
        merged.restore(&theirs);
        if merged != before {
            if bytes_in(storage).map_err(here)?.is_empty() {
                // So that its comments come too.
                storage
                    .save_settings(&text::decode(&bytes))
                    .map_err(|why| why.to_string())?;
            } else {
                merged.save(&before, storage).map_err(here)?;
            }
            self.intake.has_settings = true;
        }
        let is_first = merged.place_of(theirs.name()) == Some(0);
        Ok((!is_first).then(|| theirs.name().into()))
    }
}

/// A replay with a name in it, unless it has one, or is no replay.
pub(super) fn signed(
    file: &ReplaySource,
    bytes: &[u8],
    name: &str,
) -> Option<Vec<u8>> {
    let Ok(Document::Replay) = file.document() else { return None };
    let mut header = file.read_replay().ok()?.header().clone();
    if header.player().is_some() {
        return None;
    }
    header.notes.insert(PLAYER.into(), name.into());
    with_header(bytes, header)
}
