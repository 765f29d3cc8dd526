//! The data folder, on a real disk.

use std::fs;

use encore::internal::{
    DataFolder, Destination, Existing, GAMES, Health, Key, Request, Route,
    RunFile, Storage, verify,
};

use crate::support::cabinet::TestCabinet;
use crate::support::program::Scratch;
use crate::support::{bot_replay, files_in, image_of, picture, start, verdict};
use encore::internal::Goldens;

fn folder(scratch: &Scratch) -> DataFolder {
    DataFolder::at(scratch.path("home"))
}

fn eater(scratch: &Scratch) -> TestCabinet {
    TestCabinet::on(folder(scratch), Route::play(start("eater", "classic", 1)))
}

/// The verdict on each file in `runs`.
fn verdicts(scratch: &Scratch) -> Vec<(Health, u32)> {
    let files = files_in(&scratch.path("home/runs")).into_iter();
    files
        .map(|it| verdict(&fs::read(it).unwrap()))
        .map(|it| (it.status, it.ticks))
        .collect()
}

#[test]
fn it_lists_opens_and_deletes_replays_alone() {
    let scratch = Scratch::new();
    let replay = bot_replay(start("eater", "classic", 1), 9);
    scratch.write("home/runs/a.REPLAY", &replay);
    for name in ["notes.txt", "b.replay/inside"] {
        scratch.write(&format!("home/runs/{name}"), "no run");
    }
    let folder = folder(&scratch);
    let [run] = &Vec::from_iter(folder.runs())[..] else { panic!() };
    assert_eq!(
        (&*run.id.to_string(), run.length),
        ("a.REPLAY", replay.len() as u64)
    );
    assert_eq!(verify(GAMES, folder.source(&run.id).read_replay()).ticks, 9);
    folder.delete(&run.id).unwrap();
    assert_eq!(scratch.list("home/runs"), ["b.replay", "notes.txt"]);
}

#[test]
fn settings_are_absent_until_they_are_saved() {
    let scratch = Scratch::new();
    assert_eq!(folder(&scratch).settings(9).unwrap(), b"");
    folder(&scratch).save_settings("volume = 10").unwrap();
    assert_eq!(scratch.read("home/settings.toml"), b"volume = 10");
    assert_eq!(folder(&scratch).settings(6).unwrap(), b"volume");
}

#[test]
fn two_cabinets_in_one_folder_in_one_second_keep_both_runs() {
    let scratch = Scratch::new();
    let mut both = [eater(&scratch), eater(&scratch)];
    both.iter_mut().for_each(|it| it.walk(&[Key::Left; 50]));
    both.iter_mut().rev().for_each(|it| it.cabinet.close());
    assert_eq!(verdicts(&scratch), [(Health::Ok, 50); 2]);
}

#[test]
fn a_folder_that_can_be_made_only_later_gets_the_whole_run() {
    let scratch = Scratch::new();
    scratch.write("home", "a file, where the folder should be");
    let mut arcade = eater(&scratch);
    arcade.walk(&[Key::Left; 100]);
    fs::remove_file(scratch.path("home")).unwrap();
    arcade.cabinet.close();
    assert_eq!(verdicts(&scratch), [(Health::Ok, 100)]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_whose_chosen_disk_is_full_is_rescued_into_the_data_folder() {
    let halls = Route::play(start("halls", "classic", 7));
    let full =
        Destination { path: "/dev/full".into(), existing: Existing::Replace };
    let mut arcade =
        TestCabinet::recording(Box::new(RunFile::chosen(full)), halls);
    arcade.tap(Key::Up);
    arcade.wait(60);
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/disk-full", &arcade.picture());
    arcade.tap(Key::Escape);
    goldens.check("cabinet/disk-full-paused", &arcade.picture());
    assert_eq!(arcade.inputs().len(), 60);
}

#[test]
fn a_screenshot_is_the_screen_at_three_times_its_size() {
    let (scratch, shown) =
        (Scratch::new(), picture(&start("halls", "hunt", 1)));
    let path = folder(&scratch).save_screenshot("a", &shown).unwrap();
    assert_eq!(path, scratch.path("home/screenshots/a.png"));
    assert!(image::open(path).unwrap().to_rgb8() == image_of(&shown, 3));
}

#[test]
fn a_run_whose_folder_is_deleted_during_play_is_written_again() {
    for ticks_after in [0, 100] {
        let scratch = Scratch::new();
        let mut arcade = eater(&scratch);
        arcade.walk(&[Key::Left; 100]);
        fs::remove_dir_all(scratch.path("home/runs")).unwrap();
        arcade.wait(ticks_after);
        arcade.cabinet.close();
        assert_eq!(
            verdicts(&scratch),
            [(Health::Ok, 100 + ticks_after as u32)]
        );
        let path = files_in(&scratch.path("home/runs")).remove(0);
        assert_eq!(
            arcade.cabinet.requests(),
            [Request::Say(format!("Saved {}", path.display()))]
        );
    }
}
