//! A greedy bot: it always goes for the nearest stone, so a planned route beats
//! it.

use super::board;
use super::mover::split;
use super::rules::{Eater, Sort, Stone};
use crate::game::{Bot, Player};
use crate::sim::{Button, Fx, Input, Point};

/// The bot of all modes.
#[derive(Clone)]
pub struct Glutton;

impl Bot for Glutton {
    type Game = Eater;

    fn new(_: Player) -> Self {
        Self
    }

    fn play(&mut self, game: &Eater) -> Input {
        let at = game.eater.at;
        if game.params.maze {
            let has_stone = |cell| {
                game.stones.iter().any(|it| board::cell_at(it.at) == cell)
            };
            let nearest = game
                .board
                .explore(board::cell_at(at))
                .find(|it| has_stone(it.0));
            return nearest
                .map_or(Input::IDLE, |(_, way)| Button::toward(way).into());
        }
        let cost = |it: &&Stone| {
            (it.at - at).length() / if it.sort == Sort::Gold { 3 } else { 1 }
        };
        let gap =
            game.stones.iter().min_by_key(cost).map_or(at, |it| it.at) - at;
        // Within a few pixels is near enough, and spares it from trembling.
        let input = Input::steering(Point::new(
            gap.x.0 / Fx::px(4).0,
            gap.y.0 / Fx::px(4).0,
        ));
        let in_line = |it: &Stone| {
            let (along, across) = split(it.at - at, game.eater.facing);
            along > Fx::px(20) && across.abs() < Fx::px(4)
        };
        let fire =
            game.params.reload.is_some() && game.stones.iter().any(in_line);
        if fire { input.with(Button::Fire) } else { input }
    }
}
