//! Runs from friends: keeping them, seeing who leads, and replying.

use encore::internal::{
    Health, Input, LONGEST_RUN, Medal, Message, ReplaySource, Request, Route,
    Skill, Source,
};

use crate::support::cabinet::TestCabinet;
use crate::support::chat::{TODAY, chase, code_of, score_of};
use crate::support::memory::{Memory, named};
use crate::support::program::Scratch;
use crate::support::racing::{earning, race};
use crate::support::{
    bot_replay, desynced, inputs_of, played_by, recording, start, timeline,
    until_it_scores, verdict,
};
use encore::internal::Goldens;

fn menu(storage: Memory) -> TestCabinet {
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.wait(1);
    arcade
}

/// The message that a cabinet has asked its host to send.
fn sent(arcade: &mut TestCabinet) -> Message {
    arcade.wait(1);
    let message =
        arcade.cabinet.requests().into_iter().find_map(|it| match it {
            Request::Share(message) => Some(message),
            _ => None,
        });
    message.expect("no message")
}

#[test]
fn an_opened_run_is_kept_once_and_says_who_leads_in_the_modes_unit() {
    let [short, long] = [400, 900].map(|ticks| chase("Bo", TODAY, ticks));
    let storage = named("Ada");
    let mut arcade = menu(storage.clone());
    let score = score_of(&short);
    assert_eq!(
        arcade.receive(code_of(&short)),
        format!("Bo got {score} points. You have no result yet.")
    );
    assert_eq!(arcade.title(), "Replay");
    let own = chase("Ada", TODAY, 650);
    storage.put("own", own.clone());
    let (ahead, behind) =
        (score_of(&own) - score, score_of(&long) - score_of(&own));
    assert_eq!(
        arcade.receive(short.clone()),
        format!("You lead Bo by {ahead} points.")
    );
    assert_eq!(
        arcade.receive(code_of(&long)),
        format!("Bo leads you by {behind} points.")
    );
    assert_eq!(arcade.receive(code_of(&own)), "", "my own run is no news");
    let name = "received/eater-chase-2026-12-25-Bo";
    assert_eq!(
        storage.names(),
        ["own".into(), format!("{name}+.replay"), format!("{name}.replay")]
    );
    assert!(storage.replays()[0] == short);

    let [slow, quick] = [Medal::Bronze, Medal::Silver].map(earning);
    storage.put("race", played_by("Ada", race(), &slow));
    let gap = (slow.len() - quick.len()) as f64 / 60.0;
    let said = arcade.receive(played_by("Bo", race(), &quick));
    let by = said
        .strip_prefix("Bo leads you by ")
        .and_then(|it| it.strip_suffix(" s."));
    assert!(
        (by.unwrap().parse::<f64>().unwrap() - gap).abs() < 0.011,
        "{said}"
    );
}

#[test]
fn a_chat_is_kept_but_for_what_does_not_verify_and_a_run_can_be_deleted() {
    let runs = [("Bo", 400), ("Cy", 700), ("Di", 500)]
        .map(|(name, ticks)| chase(name, TODAY, ticks));
    let [bo, cy, di] = runs.each_ref().map(code_of);
    let chat = format!("Bo: {bo}\nCy: ha! {cy}\n> {bo}\nDi: {}.", &di[..40]);
    let mut arcade = menu(named("Ada"));
    let said = arcade.receive(chat.clone());
    assert!(
        said.starts_with("Kept 2 runs. 1 problem: chat:4: the code is cut"),
        "{said}"
    );
    assert_eq!(arcade.title(), "Friends, The last seven days");
    assert_eq!(arcade.labels()[..2], ["1. Cy, 2 points", "2. Bo, 1 point"]);
    assert!(
        arcade.receive(chat).starts_with("Kept 0 runs; 2 were here already.")
    );
    arcade.receive(desynced(&runs[2], 100));
    arcade.choose(&["Back"]);
    assert_eq!(arcade.storage.names().len(), 2);
    arcade.choose(&["Cy", "Cy"]);
    Goldens::committed().check("cabinet/card-of-a-friend", &{
        arcade.wait(400);
        arcade.picture()
    });
    arcade.choose(&["Delete...", "Yes, delete"]);
    assert_eq!(
        arcade.storage.names(),
        ["received/eater-chase-2026-12-25-Bo.replay"]
    );
    assert!(arcade.labels()[0].starts_with("1. Bo"));
}

#[test]
fn a_received_run_with_no_name_is_not_mine() {
    let mut arcade = menu(Memory::default());
    let said = arcade.receive(code_of(&chase("", TODAY, LONGEST_RUN)));
    assert!(said.starts_with("(no name) got"), "{said}");
    arcade.choose(&["Back", "Today"]);
    assert!(
        arcade.labels().contains(&"Eater chase".into()),
        "{:?}",
        arcade.labels()
    );
}

#[test]
fn of_two_equal_scores_the_one_that_came_sooner_leads() {
    let first = || start("eater", "countdown", TODAY);
    let (inputs, _) = until_it_scores(first());
    let after = |name, wait| {
        let inputs = [vec![Input::IDLE; wait], inputs.clone()].concat();
        played_by(name, first(), &inputs)
    };
    let storage = named("Ada");
    storage.put("own", after("Ada", 30));
    let mut arcade = menu(storage);
    for (wait, words) in [
        (0, "Bo leads you by scoring sooner."),
        (30, "You and Bo have the same result."),
        (60, "You lead Bo by scoring sooner."),
    ] {
        assert_eq!(arcade.receive(after("Bo", wait)), words);
    }
}

#[test]
fn a_run_from_before_i_had_a_name_is_shared_under_it_and_kept_once() {
    let storage = named("Ada");
    storage.put("early", chase("", TODAY, 650));
    let mut arcade = menu(storage);
    arcade.choose(&["Today"]);
    arcade.select("Eater");
    arcade.choose(&["Share"]);
    let mine = sent(&mut arcade);
    assert_eq!(mine.code, Some(code_of(&chase("Ada", TODAY, 650))));
    arcade.receive(mine.text());
    assert_eq!(arcade.storage.names(), ["early"]);

    // A stranger's stays nameless.
    let theirs = code_of(&chase("", TODAY, 400));
    arcade.receive(theirs.clone());
    arcade.choose(&["Back", "Back", "Back", "Your runs", "(no name)", "Share"]);
    assert_eq!(sent(&mut arcade).code, Some(theirs));
}

#[test]
fn a_race_offers_a_rematch_and_a_reply_and_keeps_one_ghost_of_mine() {
    let mut arcade = menu(named("Ada"));
    arcade.receive(played_by("Bo", race(), &earning(Medal::Silver)));
    let inputs = earning(Medal::Bronze);
    for again in ["Race this run", "Rematch", "Rematch"] {
        arcade.choose(&[again, "Start"]);
        arcade.play(&inputs);
        arcade.wait(300);
        let ghosts = arcade.cabinet.shown().unwrap().ghosts;
        let is_mine = |it: &&_| {
            timeline(&ReplaySource::bytes(it).unwrap()).header().player()
                == Some("Ada")
        };
        assert!(
            ghosts.iter().filter(is_mine).count() <= 1 && ghosts.len() <= 2
        );
    }
    assert_eq!(arcade.labels()[0], "Rematch");
    Goldens::committed().check("cabinet/reply", &arcade.picture());
    arcade.choose(&["Reply"]);
    let message = sent(&mut arcade);
    let seconds = inputs.len() as f64 / 60.0;
    assert!(message.line.starts_with(&format!(
        "Encore: Eater classic, seed 7, {}.",
        seconds.floor()
    )));
    assert!(message.line.ends_with(" s. Bronze medal."), "{}", message.line);
    assert_eq!(inputs_of(&message.text().into_bytes()), inputs);
    assert_eq!(message.file, None);
}

#[test]
fn a_message_links_to_a_hosted_page_and_a_long_one_comes_with_a_file() {
    let storage = Memory::default();
    storage.contents().settings =
        "player = \"Zoë/..\"\npage_url = \"https://example.org/p.html\"".into();
    let notes = [("player".into(), "Zoë/..".into())].into();
    let long = recording(
        start("breakout", "arcade", TODAY),
        Source::Live,
        notes,
        |it| it.let_bot_play(Some(Skill::Expert), LONGEST_RUN),
    );
    storage.put("long", long.clone());
    let mut arcade = menu(storage);
    arcade.choose(&["Today"]);
    arcade.select("Breakout");
    arcade.choose(&["Share"]);
    let message = sent(&mut arcade);
    let claim = format!(
        "Encore: Breakout arcade, 2026-12-25, {} points.",
        score_of(&long)
    );
    assert!(message.line.starts_with(&claim), "{}", message.line);
    assert_eq!(
        message.code,
        Some(format!("https://example.org/p.html#{}", code_of(&long)))
    );
    assert!(message.text().len() > 2_000);
    let file = message.file.unwrap();
    assert_eq!(file.name, "breakout-arcade-2026-12-25-Zoe.txt");
    assert_eq!(verdict(&file.bytes).status, Health::Ok);
}

#[test]
fn the_commands_share_a_message_and_import_it_once() {
    let scratch = Scratch::new();
    let run = chase("Bo", TODAY, 500);
    scratch.write("a.replay", &run);
    let message = scratch.run("share a.replay --message").ok().out;
    let line =
        format!("Encore: Eater chase, 2026-12-25, {} points.", score_of(&run));
    assert_eq!(message, format!("{line}\n{}\n", code_of(&run)));
    assert_eq!(scratch.feed("import -", &message).ok().out, "Kept 1 run.\n");
    assert_eq!(
        scratch.run("import a.replay").ok().out,
        "Kept 0 runs; 1 was here already.\n"
    );
    assert_eq!(
        scratch.list("home/runs/received"),
        ["eater-chase-2026-12-25-Bo.replay"]
    );
    assert_eq!(scratch.run("scores --json").ok().json()[0]["player"], "Bo");
    scratch.write("chatter.txt", "Hello!");
    scratch.run("import chatter.txt").says(1, "chatter.txt: ");
    scratch.run("import missing").says(1, "missing: ");
    scratch.write("b.replay", bot_replay(race(), 50));
    let marked = scratch.run("share b.replay --message").ok().out;
    assert!(marked.starts_with(
        "Encore: Eater classic, seed 7, not finished. Does not rank: bot.\n"
    ));
}
