//! A greedy bot: it always goes for the nearest stone, so a planned route beats
//! it.
//!
//! Decides released medals: in the timed races, its times on a seed are that
//! seed's marks. So its play there never changes.

use super::board::{self, Board};
use super::mover::split;
use super::rules::{Eater, Sort, Stone};
use crate::games::kit::Cells;
use crate::make::Button;
use crate::make::bots::{Bot, Input, Skill};
use crate::make::geometry::{Cell, Fx, Point, Vec2};

/// The bot of every mode but `chase`.
#[derive(Clone, Default)]
pub struct Glutton {
    /// The last view of a maze, and the way that it found there.
    known: Option<((Board, Cell, Cells), Input)>,
}

impl Glutton {
    /// The first step to the nearest stone of a maze.
    fn thread(&mut self, game: &Eater) -> Input {
        let stones = game.stones.iter().map(|it| board::cell_at(it.at));
        let view =
            (game.board, board::cell_at(game.eater.at), stones.collect());
        if let Some((_, input)) = self.known.filter(|it| it.0 == view) {
            return input;
        }
        let (board, cell, stones) = view;
        let nearest = board.explore(cell).find(|it| stones.has(it.0));
        let input =
            nearest.map_or(Input::IDLE, |(_, way)| Button::toward(way).into());
        self.known.insert((view, input)).1
    }
}

impl Bot for Glutton {
    type Game = Eater;

    fn new(_: Option<Skill>) -> Self {
        Self::default()
    }

    fn play(&mut self, game: &Eater) -> Input {
        let at = game.eater.at;
        if game.params.maze {
            return self.thread(game);
        }
        let gap = nearest(&game.stones, at) - at;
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

/// Where the first of the nearest stones is. Gold counts as a third as far.
fn nearest(stones: &[Stone], at: Vec2) -> Vec2 {
    let mut best = (Fx(i32::MAX), at);
    for stone in stones {
        let (gap, lure) =
            (stone.at - at, if stone.sort == Sort::Gold { 3 } else { 1 });
        // A search asks millions of times, and most stones need no square root.
        if lure > 1 || gap.x.abs().max(gap.y.abs()) < best.0 {
            let cost = gap.length() / lure;
            if cost < best.0 {
                best = (cost, stone.at);
            }
        }
    }
    best.1
}
