//! A run is its seed and its inputs, in every mode.

use encore::internal::*;

use crate::support::*;

fn first_run(choice: Choice, seed: u64) -> Run {
    start(choice.game.id, choice.mode.id, seed)
}

#[test]
fn a_bot_writes_the_same_bytes_in_any_order_of_runs() {
    let record = |choice| bot_replay(first_run(choice, 3), 1500);
    let forwards: Vec<_> = choices().map(record).collect();
    let choices: Vec<_> = choices().collect();
    for (choice, first) in choices.into_iter().zip(forwards).rev() {
        assert!(first == record(choice));
        assert_eq!(verdict(&first).status, Health::Ok);
    }
}

#[test]
fn drawing_changes_nothing() {
    for choice in choices() {
        let mut runs = [(); 3].map(|()| first_run(choice, 5));
        let canvas = &mut Frame::default();
        for _ in 0..300 {
            let input = runs[0].ask_bot();
            runs.iter_mut().for_each(|run| run.step(input));
            runs[1].draw(&mut canvas.canvas(), Motion::Calm);
            (0..3).for_each(|_| {
                runs[2].draw(&mut canvas.canvas(), Motion::Lively)
            });
            assert!(
                runs.iter().all(|it| it.fingerprint() == runs[0].fingerprint())
            );
        }
    }
}

#[test]
fn the_seed_and_the_buttons_are_in_the_fingerprint() {
    for choice in choices() {
        let after = |seed, input| {
            let mut run = first_run(choice, seed);
            run.step(input);
            run.fingerprint()
        };
        assert_ne!(after(1, Input::IDLE), after(2, Input::IDLE));
        assert_ne!(after(1, Input::IDLE), after(1, Button::Skip.into()));
    }
}

#[test]
fn a_tape_of_a_run_plays_the_same_states() {
    for choice in choices() {
        let mut text = Vec::new();
        tape::print(&mut Reel::open(&demo(choice)).unwrap(), &mut text)
            .unwrap();
        let reel = Reel::read(&text[..]).unwrap();
        let mut taped = Playback::new(GAMES, reel, Checking::On).unwrap();
        for run in &ticks_of(&demo(choice))[1..] {
            assert_eq!(
                taped.advance().map(Run::fingerprint),
                Some(run.fingerprint())
            );
        }
        assert_eq!(taped.finish(), Stop::Finished);
    }
}
