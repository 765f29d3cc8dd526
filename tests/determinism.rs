//! A run is its seed and its inputs, in every mode.

use encore::internal::*;

use crate::support::*;

fn first_run(mode_ref: ModeRef, seed: u64) -> Run {
    start(mode_ref.game.id, mode_ref.mode.id, seed)
}

#[test]
fn a_bot_writes_the_same_bytes_in_any_order_of_runs() {
    let record = |mode_ref| bot_replay(first_run(mode_ref, 3), 1500);
    let forwards: Vec<_> = GAMES.modes().map(record).collect();
    let modes: Vec<_> = GAMES.modes().collect();
    for (mode_ref, first) in modes.into_iter().zip(forwards).rev() {
        assert!(first == record(mode_ref));
        assert_eq!(verdict(&first).status, Health::Ok);
    }
}

#[test]
fn drawing_changes_nothing() {
    for mode_ref in GAMES.modes() {
        let mut runs = [(); 3].map(|()| first_run(mode_ref, 5));
        let canvas = &mut Frame::default();
        let mut bot = runs[0].bot(Player::default());
        for _ in 0..300 {
            let input = bot.play(runs[0].sim());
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
    for mode_ref in GAMES.modes() {
        let after = |seed, input| {
            let mut run = first_run(mode_ref, seed);
            run.step(input);
            run.fingerprint()
        };
        assert_ne!(after(1, Input::IDLE), after(2, Input::IDLE));
        assert_ne!(after(1, Input::IDLE), after(1, Button::Skip.into()));
    }
}

#[test]
fn a_tape_of_a_run_plays_the_same_states() {
    for mode_ref in GAMES.modes() {
        let mut text = Vec::new();
        tape::print(
            &mut replay_file(demo(mode_ref)).read(GAMES).unwrap(),
            &mut text,
        )
        .unwrap();
        let reader = TickReader::read(GAMES, &text[..]).unwrap();
        let mut taped = Playback::new(GAMES, reader, Checking::On).unwrap();
        for run in &ticks_of(&demo(mode_ref))[1..] {
            assert_eq!(
                taped.advance().map(Run::fingerprint),
                Some(run.fingerprint())
            );
        }
        assert_eq!(taped.finish(), Stop::Finished);
    }
}
