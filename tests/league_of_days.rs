//! `encore league`: a group chat's daily tables and standings.

use std::collections::{BTreeMap, BTreeSet};

use encore::internal::{Frame, Goldens, Input, Rng, Seed, Time};
use serde_json::{Value, json};

use crate::support::chat::{
    DEEP, TODAY, chase, code_of, daily, score_of, zip_of,
};
use crate::support::program::Scratch;
use crate::support::{played_by, start, until_it_scores};

/// One run in a made-up chat.
struct Posted {
    day: u64,
    mode: usize,
    player: String,
    score: u32,
    ticks: u32,
}

/// A week of 20 players in 4 modes, with chatter, second tries, quotes and one
/// damaged code. The runs are the bot's, quit at different ticks.
fn week() -> (String, Vec<Posted>) {
    let (mut chat, mut posted) = (String::new(), Vec::new());
    let mut dice = Rng::new(Seed(7));
    for (day, mode) in
        (21..=27).flat_map(|day| (0..4).map(move |mode| (day, mode)))
    {
        for n in (0..20).chain([3, 11]) {
            if dice.below(6) == 0 {
                continue;
            }
            let (player, ticks) = (format!("P{n}"), 500 + 60 * dice.below(12));
            let run = daily(&player, DEEP[mode], 20_261_200 + day, ticks);
            let code = code_of(&run);
            chat += &format!(
                "[{day}.12.26, 09:{n:02}] {player}: Encore! 2. try\n{code} beat that\n"
            );
            if n == 5 {
                chat += &format!("> {code}\nP6: no way, 1.5 times mine\n");
            }
            posted.push(Posted {
                day,
                mode,
                player,
                score: score_of(&run),
                ticks,
            });
        }
    }
    let mut damaged = code_of(&chase("P0", 20_261_221, 5_000));
    damaged.remove(50);
    (
        chat + &format!(
            "P0: Encore: Eater chase, 2026-12-21, 99990 points.\n{damaged}\n"
        ),
        posted,
    )
}

#[test]
fn a_weeks_chat_gives_the_standings_of_the_rules_and_one_warning() {
    let ((chat, posted), scratch) = (week(), Scratch::new());
    let mut tables = BTreeMap::<_, BTreeMap<_, _>>::new();
    for run in posted.iter().filter(|it| it.score > 0) {
        // The same bot plays all, so of equal scores the shorter run is no later.
        let merit = (run.score, u32::MAX - run.ticks);
        let best = tables
            .entry((run.day, run.mode))
            .or_default()
            .entry(&run.player)
            .or_insert(merit);
        *best = merit.max(*best);
    }
    let mut totals = BTreeMap::<_, (usize, BTreeSet<_>)>::new();
    for ((day, _), table) in &tables {
        for (player, merit) in table {
            let total = totals.entry(player).or_default();
            total.0 +=
                1 + table.values().filter(|other| *other < merit).count();
            total.1.insert(day);
        }
    }
    let standing = |(player, (points, days)): (_, &(usize, BTreeSet<_>))| {
        let rank =
            1 + totals.values().filter(|other| other.0 > *points).count();
        json!({"rank": rank, "player": player, "points": points, "days": days.len()})
    };
    let mut expected = Vec::from_iter(totals.iter().map(standing));
    expected.sort_by_key(|it| it["rank"].as_u64());

    scratch.write("chat.txt", chat);
    let ran =
        scratch.run("league chat.txt --json --out card.png").says(0, "damaged");
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    let league = &ran.json()[0];
    assert_eq!(
        (league["standings"].clone(), expected.len()),
        (Value::from(expected), 20)
    );
    let days = league["days"].as_array().unwrap();
    assert_eq!(
        (days.len(), &days[0]["date"]),
        (tables.len(), &json!("2026-12-21"))
    );

    Goldens::committed().check("daily/card", &card_in(&scratch));
}

/// `card.png`, which is four times the screen.
fn card_in(scratch: &Scratch) -> Frame {
    let card = image::open(scratch.path("card.png")).unwrap().to_rgba8();
    assert_eq!(card.dimensions(), (1280, 960));
    let mut frame = Frame::default();
    for (n, pixel) in (0..).zip(frame.pixels_mut()) {
        *pixel = card.get_pixel(n % 320 * 4, n / 320 * 4).0;
    }
    frame
}

#[test]
fn the_card_of_a_small_league_has_no_empty_half() {
    let names = ["Ada", "Bo", "Wilhelmina M", "Cy", "Dee", "Eli"];
    let mut goldens = Goldens::committed();
    for (players, days) in [(1, 1), (4, 5), (6, 2)] {
        let (scratch, mut chat) = (Scratch::new(), String::new());
        for day in 0..days {
            for (n, name) in (0..players).zip(names) {
                let ticks = 500 + 400 * ((n + day) % players);
                let mode = DEEP[day as usize % 4];
                let run = daily(name, mode, 20_261_221 + u64::from(day), ticks);
                chat += &(code_of(&run) + "\n");
            }
        }
        scratch.write("chat.txt", chat);
        scratch.run("league chat.txt --out card.png").ok();
        goldens.check(&format!("daily/card-{players}"), &card_in(&scratch));
    }
}

#[test]
fn rows_with_one_score_say_what_ranks_them() {
    let first = || start("eater", "countdown", TODAY);
    let (inputs, run) = until_it_scores(first());
    let idle = |ticks| vec![Input::IDLE; ticks];
    let ada = played_by("Ada", first(), &inputs);
    let bo = played_by("Bo", first(), &[idle(60), inputs.clone()].concat());
    let cy = played_by("Cy", first(), &[inputs, idle(1)].concat());
    let (score, scratch) = (run.status().score, Scratch::new());
    let [soon, next, late] = [0, 1, 60].map(|more| Time(run.tick() + more));
    let table_of = |runs: [_; 2]| {
        scratch.write("chat.txt", runs.map(code_of).join("\n"));
        let text = scratch.run("league chat.txt").ok().out;
        text.split_once("Eater countdown\n").unwrap().1.to_owned()
    };
    assert_eq!(
        table_of([&bo, &ada]),
        format!(
            "1st Ada: {score}, reached at {soon} (+2)
2nd Bo: {score}, reached at {late} (+1)
"
        )
    );
    assert_eq!(
        table_of([&cy, &ada]),
        format!(
            "1st Ada: {score}, reached at {soon}, ended at {soon} (+2)
2nd Cy: {score}, reached at {soon}, ended at {next} (+1)
"
        )
    );
}

#[test]
fn warnings_name_the_player_and_keep_to_the_days_asked_for() {
    let scratch = Scratch::new();
    let chat = format!(
        "Encore: Swarm arcade, 2026-12-21, 900 points.\n\n\n\n{}\n{}\n",
        code_of(&chase("Bo", 20_261_222, 1)),
        code_of(&chase("Cy", 20_261_223, 500)),
    );
    scratch.write("chat.txt", chat);
    let ran = scratch.run("league chat.txt").says(0, "no run came with");
    ran.says(0, "chat.txt:5: left out: it scored nothing (player \"Bo\")");
    assert_eq!(scratch.run("league chat.txt --from 2026-12-23").ok().err, "");
}

#[test]
fn its_text_and_json_have_shared_ranks_and_only_the_days_asked_for() {
    let scratch = Scratch::new();
    let runs = [
        chase("Cy", 20_261_228, 900),
        chase("\u{1b}Ada", 20_261_228, 500),
        chase("Bo", 20_261_228, 500),
        chase("bo", 20_261_229, 500),
        chase("Bo", 7, 500),
        chase("Bo", 20_261_232, 500),
    ];
    scratch.write("chat.txt", runs.each_ref().map(code_of).join("\n"));
    let [cy, ada, _, bo, ..] = runs.each_ref().map(score_of);
    let ran =
        scratch.run("league chat.txt").says(0, "2 runs not on a daily seed");
    assert_eq!(
        ran.out,
        format!(
            "Encore league, 2026-12-28 to 2026-12-29
1st Cy: 3 points, 1 day
2nd Bo: 2 points, 2 days
3rd \\u001bAda: 1 point, 1 day

Mon Dec 28, Eater chase
1st Cy: {cy} (+3)
2nd \\u001bAda: {ada} (+1)
2nd Bo: {ada} (+1)

Tue Dec 29, Eater chase
1st Bo: {bo} (+1)
"
        )
    );
    let row = json!({"rank": 1, "player": "bo", "score": bo, "ticks": 500, "speed": 100, "medal": null, "points": 1});
    assert_eq!(
        scratch
            .run("league chat.txt --json --from 2026-12-29 --game eater")
            .ok()
            .json(),
        [json!({
            "days": [{"date": "2026-12-29", "game": "eater", "mode": "chase", "rules": 2, "rows": [row]}],
            "standings": [{"rank": 1, "player": "bo", "points": 1, "days": 1}],
        })]
    );
    let none = scratch
        .run("league chat.txt --json --to 2026-12-27")
        .says(0, "no run ranks on the days that --from and --to choose");
    assert_eq!(none.json(), [json!({"days": [], "standings": []})]);
    scratch
        .run("league chat.txt --from 2026-12-29 --to 2026-12-28")
        .says(2, "comes after");
    scratch
        .run("league chat.txt --from 12/28/2026")
        .says(2, "such as 2026-12-28");
    scratch.run("league missing.txt").says(1, "missing.txt");
}

#[test]
fn attachments_count_zipped_or_not_and_a_result_with_no_run_is_warned_of() {
    let (scratch, run) = (Scratch::new(), chase("Bo", TODAY, 500));
    let chat = format!(
        "Bo: Encore: Eater chase, 2026-12-25, {} points.\n<attached: a.replay>\n\n\n\
         Cy: Encore: Swarm arcade, 2026-12-25, 99999 points. Gold medal.\n",
        score_of(&run)
    );
    let files = [
        ("_chat.txt", chat.as_bytes()),
        ("media/a.replay", &run),
        ("cat.jpg", &[255, 216, 0, 0, 0, 0]),
    ];
    scratch.write("chat.zip", zip_of(&files));
    files.iter().for_each(|(name, bytes)| {
        scratch.write(&format!("chat/{name}"), bytes)
    });
    for command in
        ["league chat.zip", "league chat", "import chat.zip", "import chat"]
    {
        let said = "_chat.txt:5: no run came with \"Encore: Swarm arcade, 2026-12-25, 99999 points.\"";
        let ran = scratch.run(command).says(0, said);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
        assert!(
            ran.out.contains("1st Bo") || ran.out.contains(" 1 "),
            "{}",
            ran.out
        );
    }
}
