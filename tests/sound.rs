//! What the cabinet sounds like, without a device.

use encore::internal::*;

use crate::support::cabinet::TestCabinet;
use crate::support::*;

fn watching(replay: &str) -> TestCabinet {
    let source = replay_file(repo(&format!("replays/{replay}.replay")));
    let timeline = Timeline::open(GAMES, source, Checking::On).unwrap();
    TestCabinet::new(Route::watch(timeline))
}

fn heard(arcade: &mut TestCabinet, frames: u64) -> Vec<i16> {
    arcade.wait(frames);
    arcade.cabinet.sound()
}

fn is_silent(samples: &[i16]) -> bool {
    samples.iter().all(|&sample| sample == 0)
}

#[test]
fn eater_is_silent_until_the_tick_of_its_first_stone() {
    let ticks = ticks_of(&repo("replays/eater/classic.replay"));
    let first = ticks.iter().position(|run| run.status().score == 1).unwrap();
    let samples = heard(&mut watching("eater/classic"), first as u64);
    let (before, during) = samples.split_at((first - 1) * 800);
    assert!(is_silent(before) && during.len() == 800 && !is_silent(during));
}

#[test]
fn sound_follows_pausing_seeking_and_muting() {
    let straight = heard(&mut watching("eater/countdown"), 360);
    let mut arcade = watching("eater/countdown");
    assert_eq!(heard(&mut arcade, 30), straight[..30 * 800]);
    arcade.tap(Key::Space);
    assert!(is_silent(&heard(&mut arcade, 30)));
    arcade.tap(Key::Right);
    arcade.tap(Key::Space);
    assert_eq!(heard(&mut arcade, 30), straight[330 * 800..]);
    assert!(!is_silent(&straight[330 * 800..]));
    arcade.type_in("m");
    assert!(is_silent(&heard(&mut arcade, 60)));
}

#[test]
fn every_mode_makes_sound_that_never_clips_and_fits_the_memory_of_events() {
    for mode_ref in GAMES.modes() {
        let (mut peak, mut playback) = (0, playback(&demo(mode_ref)));
        while let Some(run) = playback.advance() {
            for event in run.events().fresh() {
                assert!(
                    !Sounding {
                        age: EventLog::MEMORY,
                        ..Sounding::new(event.kind)
                    }
                    .is_audible()
                );
            }
            let samples = synthesize(&Sounding::in_run(run), None);
            peak =
                samples.into_iter().map(i16::unsigned_abs).fold(peak, u16::max);
        }
        assert!((3_000..=30_000).contains(&peak), "{peak}");
    }
}

#[test]
fn an_idle_or_muted_cabinet_makes_no_samples_so_that_the_device_can_rest() {
    assert!(heard(&mut TestCabinet::new(Route::Menu), 60).is_empty());
    for key in [Key::Space, Key::Char('m')] {
        let mut arcade = watching("eater/countdown");
        arcade.tap(key);
        assert!(heard(&mut arcade, 60).is_empty());
    }
    let first = Route::watch(timeline(&repo("replays/eater/maze.replay")));
    assert!(
        heard(&mut TestCabinet::set_up("volume = 0", first), 60).is_empty()
    );
}
