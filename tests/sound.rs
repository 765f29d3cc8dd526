//! What the cabinet sounds like, without a device.

use std::collections::{BTreeMap, BTreeSet};

use encore::internal::{
    Detail, EventLog, GAMES, GameInfo, Key, Passage, Route, Signal, Sounding,
    Start, Tension, synthesize,
};

use crate::support::cabinet::TestCabinet;
use crate::support::program::Scratch;
use crate::support::{committed, playback, quick_or_full, ticks_of, timeline};

const DEEP_DEMOS: [&str; 4] =
    ["halls/quest-2", "swarm/arcade-3", "breakout/arcade-3", "eater/chase-2"];

fn watching(replay: &str) -> TestCabinet {
    watching_with("", replay)
}

fn watching_with(settings: &str, replay: &str) -> TestCabinet {
    let timeline = timeline(&committed(replay));
    TestCabinet::set_up(settings, Route::watch(timeline))
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|it| it.unsigned_abs()).max().unwrap_or(0)
}

fn heard(arcade: &mut TestCabinet, frames: u64) -> Vec<i16> {
    arcade.wait(frames);
    arcade.cabinet.sound()
}

fn is_silent(samples: &[i16]) -> bool {
    samples.iter().all(|&sample| sample == 0)
}

/// Whether sound falls smoothly from the `last` sample to silence, within 2 ms.
fn dies_away(samples: &[i16], last: i16) -> bool {
    let (tail, rest) = samples.split_at(96.min(samples.len()));
    let is_smooth = tail
        .windows(2)
        .all(|it| it[0].abs_diff(it[1]) <= 1 + last.unsigned_abs() / 96);
    *tail.first().unwrap_or(&0) == last && is_smooth && is_silent(rest)
}

#[test]
fn without_music_eater_is_silent_until_the_tick_of_its_first_stone() {
    let ticks = ticks_of(&committed("eater/classic"));
    let first = ticks.iter().position(|run| run.status().score == 1).unwrap();
    let samples =
        heard(&mut watching_with("music = 0", "eater/classic"), first as u64);
    let (before, during) = samples.split_at((first - 1) * 800);
    assert!(is_silent(before) && during.len() == 800 && !is_silent(during));
}

#[test]
fn sound_follows_pausing_seeking_and_muting() {
    let straight = heard(&mut watching("eater/countdown"), 360);
    let mut arcade = watching("eater/countdown");
    assert_eq!(heard(&mut arcade, 30), straight[..30 * 800]);
    arcade.tap(Key::Space);
    assert!(dies_away(&heard(&mut arcade, 30), straight[30 * 800 - 1]));
    arcade.tap(Key::Right);
    arcade.tap(Key::Space);
    assert_eq!(heard(&mut arcade, 30), straight[330 * 800..]);
    assert!(!is_silent(&straight[330 * 800..]));
    arcade.type_in("m");
    assert!(dies_away(&heard(&mut arcade, 60), straight[360 * 800 - 1]));
}

#[test]
fn every_edition_is_seldom_silent_never_clips_and_fits_the_memory_of_events() {
    let editions = GAMES.modes().flat_map(|it| it.mode.editions);
    for edition in editions.step_by(quick_or_full(4, 1)) {
        let (mut loudest, mut silent) = (0, 0);
        let mut playback = playback(&edition.demo.unwrap().to_vec());
        while let Some(run) = playback.advance() {
            for event in run.events().fresh() {
                let age = EventLog::MEMORY;
                assert!(
                    !Sounding { age, ..Sounding::new(event.kind) }.is_audible()
                );
            }
            let music = Passage::in_run(run).map(Passage::samples);
            let height = peak(&synthesize(&Sounding::in_run(run), music));
            (loudest, silent) =
                (loudest.max(height), silent + u32::from(height < 100));
        }
        let (Start { game, mode, rules, .. }, ticks) =
            (playback.run().start(), playback.run().tick());
        println!(
            "{game} {mode} {rules}: {silent} of {ticks} silent, peak {loudest}"
        );
        assert!(
            5 * silent < ticks && (5_000..i16::MAX as u16).contains(&loudest)
        );
    }
}

#[test]
fn each_game_has_two_tunes_of_its_own_that_last_30_seconds_and_tighten() {
    let sound = |tune, tension| {
        let ticks = (0..Passage::new(tune, 0, tension).tune.length())
            .map(|tick| Passage::new(tune, tick, tension));
        Vec::from_iter(ticks.flat_map(Passage::samples))
    };
    let mut tunes = BTreeSet::new();
    let both = |game: &&GameInfo| {
        [game.tune, game.late_tune].map(|tune| (game.id, tune.unwrap()))
    };
    for (id, tune) in GAMES.list.iter().flat_map(both) {
        let levels = [Tension::Easy, Tension::Keen, Tension::Tight];
        let [easy, keen, tight] = levels.map(|it| sound(tune, it));
        let (first, second) = easy.split_at(easy.len() / 2);
        assert!(easy.len() >= 30 * 48_000 && first != second, "{id}");
        let energy =
            |it: &[i16]| it.iter().map(|&it| i64::from(it).pow(2)).sum::<i64>();
        assert!(
            energy(&easy) < energy(&keen) && energy(&keen) < energy(&tight)
        );
        assert!(tunes.insert(easy));
    }
}

#[test]
fn the_music_has_a_volume_of_its_own() {
    let [none, half, full] = [0, 50, 100].map(|music| {
        let settings = format!("volume = 100\nmusic = {music}");
        heard(&mut watching_with(&settings, "eater/maze"), 300)
    });
    let music = |mix: &[i16]| {
        peak(&Vec::from_iter(
            mix.iter().zip(&none).map(|(all, cues)| all - cues),
        ))
    };
    assert!(
        !is_silent(&none) && 0 < music(&half) && music(&half) < music(&full)
    );
}

#[test]
fn the_menu_has_a_theme_until_the_player_looks_away() {
    let mut arcade = TestCabinet::new(Route::Menu);
    assert!(peak(&heard(&mut arcade, 60)) > 1_000);
    arcade.cabinet.signal(Signal::Away);
    arcade.wait(1);
    arcade.cabinet.sound();
    assert!(heard(&mut arcade, 60).is_empty());
}

#[test]
fn a_hit_climbs_the_scale_with_the_chain() {
    for (demo, kind) in
        [("swarm/arcade-2", "kill"), ("breakout/arcade-2", "break")]
    {
        let mut cycles = BTreeMap::new();
        for run in ticks_of(&committed(demo)) {
            let mut cues = Sounding::in_run(&run);
            cues.retain(|it| it.kind.name == kind && it.age == 0);
            if !cues.is_empty() {
                let samples = synthesize(&cues, None);
                let falls =
                    samples.windows(2).filter(|it| it[0] > 0 && it[1] < 0);
                cycles.insert(
                    run.state(Detail::Lean)["chain"].as_u64(),
                    falls.count(),
                );
            }
        }
        let pitches = Vec::from_iter(cycles.into_values());
        assert!(pitches.len() >= 5 && pitches.is_sorted(), "{pitches:?}");
        assert!(3 * pitches[pitches.len() - 1] > 4 * pitches[0], "{pitches:?}");
    }
}

#[test]
fn a_spider_is_heard_from_three_cells_off() {
    let mut heard_at = BTreeSet::new();
    for run in ticks_of(&committed("halls/hunt")) {
        let feet = |it: &Sounding| {
            it.age == 0 && ["creep", "skitter"].contains(&it.kind.name)
        };
        if Sounding::in_run(&run).iter().any(feet) {
            let state = run.state(Detail::Lean);
            let at =
                |who: &str, axis: usize| state[who][axis].as_u64().unwrap();
            let gaps =
                [0, 1].map(|n| at("carlin", n).abs_diff(at("spider_cell", n)));
            heard_at.insert(gaps[0] + gaps[1]);
        }
    }
    assert!(heard_at.contains(&3) && heard_at.iter().all(|&cells| cells <= 3));
}

#[test]
fn an_idle_or_muted_cabinet_makes_no_samples_so_that_the_device_can_rest() {
    assert!(
        heard(&mut TestCabinet::set_up("music = 0", Route::Menu), 60)
            .is_empty()
    );
    for key in [Key::Space, Key::Char('m')] {
        let mut arcade = watching("eater/countdown");
        arcade.tap(key);
        assert!(heard(&mut arcade, 60).is_empty());
    }
    assert!(
        heard(&mut watching_with("volume = 0", "eater/maze"), 60).is_empty()
    );
}

#[test]
fn no_note_is_cut_off_between_two_ticks() {
    for name in DEEP_DEMOS {
        let mut last = 0_i16;
        for run in ticks_of(&committed(name)) {
            // The cues alone, since the music would hide a drop to nothing.
            let samples = synthesize(&Sounding::in_run(&run), None);
            let has_dropped =
                is_silent(&samples[..8]) && last.unsigned_abs() > 300;
            assert!(!has_dropped, "{name}, tick {}: from {last}", run.tick());
            last = samples[799];
        }
    }
}

#[test]
fn the_second_tune_comes_with_the_queen_and_with_late_stages_at_the_start_of_a_bar()
 {
    for name in DEEP_DEMOS {
        let ticks = ticks_of(&committed(name));
        let late = ticks[0].mode_ref().game.late_tune.unwrap();
        let passages = Vec::from_iter(ticks.iter().filter_map(Passage::in_run));
        let begins = passages
            .iter()
            .position(|it| std::ptr::eq(it.tune, late))
            .expect(name);
        let before = passages[begins - 1];
        assert!(begins > 1_800 && passages[begins].tick == 0, "{name}");
        assert!((before.tick + 1).is_multiple_of(before.tune.bar()), "{name}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn by_ffmpeg_the_games_are_within_one_and_a_half_units_of_loudness() {
    let scratch = Scratch::new();
    let loudness = DEEP_DEMOS.map(|name| {
        scratch.write("a.replay", std::fs::read(committed(name)).unwrap());
        scratch.run("export a.replay --out a.wav --force").ok();
        let words = "-nostats -i a.wav -af ebur128 -f null -".split(' ');
        let log = scratch.tool("ffmpeg").args(words).output().unwrap().stderr;
        let log = String::from_utf8(log).unwrap();
        let (_, integrated) = log.rsplit_once(" I:").unwrap();
        integrated.split_whitespace().next().unwrap().parse::<f32>().unwrap()
    });
    println!("{loudness:?} LUFS");
    assert!(
        loudness.iter().all(|a| loudness.iter().all(|b| a - b <= 1.5)),
        "{loudness:?}"
    );
}
