//! LBreakout's level sets, as Breakout's kind of level file.

use super::course::Course;
use super::editions::Params;
use super::excerpt;
use super::levels::{self, Ending};
use super::review::{self, Review};
use super::rules::Breakout;
use crate::make::Seed;
use crate::make::levels::{
    LevelFormat, LevelReport, LevelReview, OnLevels, decode, lines,
};

pub static FORMAT: LevelFormat = LevelFormat {
    recognises: has_bricks,
    from_level: |set, level| {
        excerpt::from_level(set, level).map_err(|why| why.to_string())
    },
    number_in_file: excerpt::number_in_file,
    counted: "bricks",
    review: review_of,
};

/// Starts a game on an imported set.
pub fn start(
    params: &'static Params,
    seed: Seed,
    file: &[u8],
) -> Result<OnLevels, String> {
    let set = levels::parse(file, params).map_err(|why| why.to_string())?;
    let warnings = set.warnings.iter().map(ToString::to_string).collect();
    let game = Breakout::new(params, seed, Course::Imported(set.into()));
    Ok(OnLevels {
        game: Box::new(game),
        levels: levels::tidy(file, params),
        warnings,
    })
}

fn has_bricks(file: &[u8]) -> bool {
    let text = decode(file);
    let mut lines = lines(&text);
    lines.any(|(_, line)| line.trim().eq_ignore_ascii_case("Bricks:"))
}

fn review_of(file: &[u8]) -> LevelReview {
    let report = |level: Review| LevelReport {
        number: level.number,
        title: level.title.clone(),
        author: level.author.clone(),
        size: level.bricks,
        warnings: level.warnings.clone(),
        draw: Box::new(move |canvas| level.draw(canvas)),
    };
    let (levels, ending) = review::review(file);
    let trouble = match ending {
        Ending::Whole => None,
        Ending::CutShort(why) | Ending::Unplayable(why) => {
            Some(why.to_string())
        }
    };
    LevelReview { levels: levels.into_iter().map(report).collect(), trouble }
}
