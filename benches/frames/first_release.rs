//! A program for the first release's source, not for this one. It prints the
//! slowest frame of one action, in nanoseconds.

mod script;

use std::path::Path;
use std::time::Instant;

use encore::internal::*;
use script::{ACTIONS, First, Version, slowest_frame};

struct FirstRelease;

impl Version for FirstRelease {
    fn switch_on(home: &Path, first: &First) -> Cabinet {
        let eater = Choice::find(GAMES, "eater", "classic").unwrap();
        let opening = match first {
            First::Menu => Opening::Menu,
            First::Eater => {
                let run = Run::new(GAMES, eater.start(Seed(1), None));
                Opening::Play(run.unwrap(), None)
            }
            First::Viewer => {
                let file = Footage::File(home.join("runs/0.replay"));
                let timeline = Timeline::open(GAMES, file, Checking::On);
                Opening::Watch(timeline.unwrap().into(), None)
            }
        };
        let (home, now) = (Home::at(home), jiff::Timestamp::now);
        let world = World { games: GAMES, home, now, fresh_seed };
        Cabinet::new(world, opening, None)
    }

    fn advance(cabinet: &mut Cabinet, epoch: Instant) {
        cabinet.advance(epoch.elapsed());
    }

    fn has_work(_: &mut Cabinet) -> bool {
        false
    }
}

fn main() {
    let args = Vec::from_iter(std::env::args());
    let action = ACTIONS.iter().find(|it| it.0 == args[2]).unwrap();
    let slowest = slowest_frame::<FirstRelease>(args[1].as_ref(), action);
    print!("{}", slowest.as_nanos());
}
