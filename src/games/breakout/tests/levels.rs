//! Level sets.

use super::*;
use crate::games::breakout::capsule::Capsule;
use crate::games::breakout::levels::BadLevels;
use crate::games::breakout::levels::{self, Level, LevelSet};
use crate::games::kit::harness::find_text;

/// A level of 41 lines whose first rows are these.
fn level(author: &str, title: &str, bricks: &str, bonus: &str) -> String {
    let rest = "..............\n".repeat(17);
    format!(
        "Level:\n{author}\n{title}\nBricks:\n{bricks}\n{rest}\
         Bonus:\n{bonus}\n{rest}"
    )
}

fn parse(bytes: &[u8]) -> Result<Vec<Level>, BadLevels> {
    levels::parse(bytes, &ARCADE_1).map(|set| set.levels)
}

fn sample() -> String {
    level("Zoë", "Two: Towers", "#d..........vE", ".+.l..........")
}

#[test]
fn a_level_has_its_names_bricks_and_bonuses() {
    let [level] = &parse(sample().as_bytes()).unwrap()[..] else { panic!() };
    assert_eq!((&*level.author, &*level.title), ("Zoe", "Two: Towers"));
    assert_eq!((level.wall.bricks().count(), level.wall.left()), (4, 2));
    assert_eq!(
        level.wall.get(Cell::new(1, 0)).unwrap().bonus,
        Some(Capsule::Longer)
    );
    let course = imported(sample().as_bytes(), &ARCADE_1);
    let picture = start(Seed(1), course).picture();
    assert!(
        ["Two: Towers", "by Zoe"]
            .iter()
            .all(|it| find_text(&picture, it, 1).is_some())
    );
}

#[test]
fn how_it_was_saved_makes_no_difference() {
    let set = sample().repeat(2);
    let texts = [
        format!("\u{feff}Version: 1.00\n{set}\n\n"),
        set.replace('\n', "\r\n"),
        set.replace('\n', "\r"),
        set.replace('\n', " \t\n\n  "),
        set.replace("vE", "vE and more"),
        set.replace("Bricks:", "BRICKS :"),
        set.trim_end().into(),
        format!("{set}{}", level("", "", "#EE@..........", "..............")),
    ];
    let latin1 = set.chars().map(|c| c as u8).collect();
    let utf16 = set.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in texts.map(String::into_bytes).into_iter().chain([latin1, utf16])
    {
        assert_eq!(parse(&file), parse(set.as_bytes()));
    }
}

#[test]
fn a_blank_name_keeps_its_place() {
    for names in [("", "Title"), ("Author", ""), ("", "")] {
        let set = level(names.0, names.1, "d.............", "..............");
        let level = &parse(set.as_bytes()).unwrap()[0];
        assert_eq!((&*level.author, &*level.title), names);
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    let set = sample();
    for (text, message) in [
        (set.replace("vE", "v"), "line 5: the row has 13 characters"),
        (
            set.replacen("..............\n", "", 1),
            "line 22: Bricks: has 17 rows",
        ),
        (set.replace("Bonus:\n", ""), "line 23: \".+.l..........\" stands"),
        (String::new(), "line 1: the set has no level"),
    ] {
        let error = parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn what_lbreakouthd_loads_loads_with_a_warning_of_what_is_dropped() {
    let dots = "..............";
    let row = |bricks| level("A", "B", bricks, dots);
    let (good, blank) = (row("..dddddddddd.."), " ".repeat(14));
    let second = |text: &str| format!("{good}{text}");
    for (text, warning) in [
        (good.replace(dots, &blank).replace("..d", "  d"), ""),
        (level("Bricks:", "Level:", "..dddddddddd..", dots), ""),
        (row("..dddddddddd..:"), ""),
        (second("\nMade in one evening.\n"), ""),
        (row("..ddddddddddQ."), "line 5: \"Q\" in column 13 is no letter"),
        (row("..ddddddddddé"), "line 5: \"é\" in column 13"),
        (
            level("A", "B", "..dddddddddd..", "..\x1b..........."),
            "line 24: \"\\u001b\" in column 3",
        ),
        (second(&good[..99]), "line 51: level 2 is cut short"),
        (second(&(row("ddd") + &good)), "line 46: level 2 is cut short"),
        (second(&format!("Oops\n{good}")), "line 42: level 2 is cut short"),
        (
            second(&row("#EE@..........")),
            "line 42: this level has nothing to break",
        ),
    ] {
        let set = levels::parse(text.as_bytes(), &ARCADE_1).unwrap();
        let walls = Vec::from_iter(set.levels.into_iter().map(|it| it.wall));
        assert_eq!(
            walls,
            [parse(good.as_bytes()).unwrap().remove(0).wall],
            "{text}"
        );
        let said =
            String::from_iter(set.warnings.iter().map(ToString::to_string));
        assert!(said.starts_with(warning), "{said}");
        assert_eq!(
            set.warnings.len(),
            usize::from(!warning.is_empty()),
            "{said}"
        );
    }
}

#[test]
fn levels_256_and_65536_play() {
    let levels = vec![parse(sample().as_bytes()).unwrap().remove(0); 65_537];
    let course =
        Course::Imported(LevelSet { levels, ..LevelSet::default() }.into());
    for level in [256, 65_536] {
        let mut play = start(Seed(1), course.clone());
        play.load(level);
        assert!(find_text(&play.picture(), &format!("{level}/"), 1).is_some());
        while play.level == level {
            play.bot_step();
        }
    }
}

#[test]
fn a_level_that_is_given_up_is_not_called_clear_and_no_news_hides_the_field() {
    let set = sample().repeat(2);
    let mut play = start(Seed(1), imported(set.as_bytes(), &ARCADE_1));
    play.tap(SKIP);
    assert_eq!(find_text(&play.picture(), "CLEAR!", 1), None);
    assert!(find_text(&play.picture(), "LEVEL 1 GIVEN UP", 1).is_some());
    let mut plain = play.clone();
    plain.events = Default::default();
    let field = |it: &Play| it.picture().pixels()[320 * 10..].to_vec();
    assert!(field(&play) == field(&plain));
    play.step(SKIP);
    assert!(find_text(&play.picture(), "The end", 3).is_some());
}
