//! Starting in the middle of a level set. A replay has no field for a first
//! level, so it embeds the set from that level on.

use super::editions::NEWEST;
use super::levels::{self, BadLevels, CUT, Ending};
use crate::make::levels::{decode, lines};

/// Why a set cannot be started on some level.
#[derive(Debug, thiserror::Error)]
pub enum NoSuchLevel {
    #[error(transparent)]
    Unreadable(BadLevels),
    #[error(
        "there is no level {wanted} to play; the set has {first} to {last}"
    )]
    Outside { wanted: u32, first: u32, last: u32 },
}

/// The set from a level on. Those that are passed over are not counted. Every
/// line keeps its number, so that a warning still points into the file.
pub fn from_level(set: &[u8], wanted: u32) -> Result<Vec<u8>, NoSuchLevel> {
    let text = decode(set);
    let listing = levels::list(&text, NEWEST);
    let playable = listing.entries.iter().filter(|it| it.is_playable());
    let first = listing.before + 1;
    let last = listing.before + playable.clone().count() as u32;
    let found = (first..).zip(playable).find(|it| it.0 == wanted);
    let line = match (found, listing.ending) {
        (Some(_), _) if wanted == first => return Ok(set.into()),
        (Some((_, entry)), _) => entry.line,
        (None, Ending::Unplayable(why)) => {
            return Err(NoSuchLevel::Unreadable(why));
        }
        (None, Ending::CutShort(why)) if wanted > last => {
            return Err(NoSuchLevel::Unreadable(why));
        }
        (None, _) => return Err(NoSuchLevel::Outside { wanted, first, last }),
    };
    let mut rest = format!("{CUT}{}", wanted - 1);
    for (number, kept) in lines(&text).skip(1) {
        rest.extend(["\n", if number < line { "" } else { kept }]);
    }
    Ok(rest.into())
}

/// The number in its file of a level of `set`, which may be such an excerpt.
pub fn number_in_file(set: &[u8], level: u32) -> u32 {
    levels::list(&decode(set), NEWEST).before + level
}
