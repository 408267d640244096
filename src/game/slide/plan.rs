//! Moves that a hint or the solution has in mind, and what they are for.

use std::collections::VecDeque;

use crate::{
    Cell, Direction,
    game::words::Words,
    slide::{Aim, Board, Lesson, Search},
};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Teach(Aim),
    Shortest { proved: bool },
}

pub(super) struct Plan {
    /// Where the first of `moves` starts from.
    pub board: Board,
    pub moves: VecDeque<Direction>,
    pub goals: Vec<(u8, Cell)>,
    purpose: Purpose,
}

impl Plan {
    pub fn of_lesson(board: &Board) -> Option<Self> {
        let Lesson { aim, goals, moves } = Lesson::next(board)?;
        Some(Self {
            board: board.clone(),
            moves: moves.into(),
            goals,
            purpose: Purpose::Teach(aim),
        })
    }

    pub fn of_search(search: &Search) -> Option<Self> {
        let best = search.best()?;
        let purpose = Purpose::Shortest { proved: best.optimal };
        Some(Self {
            board: search.board().clone(),
            moves: best.moves.0.into(),
            goals: Vec::new(),
            purpose,
        })
    }

    /// What is left of the plan at `board`, if that lies along it.
    pub fn followed_to(mut self, board: &Board) -> Option<Self> {
        while self.board != *board {
            self.board.slide(self.moves.pop_front()?);
        }
        (!self.moves.is_empty()).then_some(self)
    }

    pub fn is_searched(&self) -> bool {
        matches!(self.purpose, Purpose::Shortest { .. })
    }

    pub fn in_words(&self, words: &Words) -> String {
        let (id, piece, other) = match self.purpose {
            Purpose::Shortest { proved } => {
                let id = if proved { "aim-shortest" } else { "aim-short" };
                return words.with(id, &[("moves", self.moves.len().into())]);
            }
            Purpose::Teach(Aim::Home(piece)) => ("aim-home", piece, 0),
            Purpose::Teach(Aim::Park { piece, home_of }) => ("aim-park", piece, home_of),
            Purpose::Teach(Aim::Below { piece, parked }) => ("aim-below", piece, parked),
            Purpose::Teach(Aim::Beside { piece, parked }) => ("aim-beside", piece, parked),
            Purpose::Teach(Aim::TurnIn(piece, other)) => ("aim-turn-in", piece, other),
            Purpose::Teach(Aim::Untangle(piece, other)) => ("aim-untangle", piece, other),
            Purpose::Teach(Aim::LastThree) => ("aim-last-three", 0, 0),
        };
        words.with(id, &[("piece", piece.into()), ("other", other.into())])
    }
}
