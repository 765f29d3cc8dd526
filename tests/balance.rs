//! The deep modes reward skill and daring, and are fair, over 200 seeds.

use encore::internal::*;

use crate::support::survey::Survey;

fn assert_deep(game: &str, mode: &str) {
    let it = Survey::of(ModeRef::find(GAMES, game, mode).unwrap(), 200);
    println!("{game} {mode}\n{it}");
    let [novice, _, expert] = it.scores;
    assert!(
        it.outranks[0] >= 95 && it.outranks[1] >= 80 && expert >= 3 * novice,
        "skill decides"
    );
    assert!(
        2 * expert >= 3 * it.careful_score && it.hit_rates[0] > it.hit_rates[1],
        "daring pays"
    );
    assert!(3 * it.trick_score < novice && it.endless == 0, "no cheap trick");
    assert!(it.seconds[0] >= 45 && it.seconds[2] < 600, "the right length");
    assert!(it.worst_level.1 <= 35, "it rises evenly");
    assert!(it.hits > 0 && it.ambushes == 0, "it is fair");
    assert!(it.dullest <= 45, "it keeps surprising");
}

#[test]
fn the_quest_is_deep() {
    assert_deep("halls", "quest");
}

#[test]
fn the_chase_is_deep() {
    assert_deep("eater", "chase");
}
