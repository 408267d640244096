//! The stages of a solve by rows or by fringes.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Cell, Direction, Size};

/// The order in which a solver brings the pieces home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// The rows are solved one by one, from the top.
    Rows,
    /// A fringe is a row and a column together.
    Fringes,
}

/// One stage of a solve, as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The position at which the stage before it ended.
    pub start: Board,
    /// The moves from there until it ended.
    pub moves: Vec<Direction>,
}

impl Method {
    /// The last two rows or fringes are solved together, so a square has one stage less than its side.
    pub fn stages(self, size: Size) -> usize {
        match self {
            Self::Rows => size.height() as usize - 1,
            Self::Fringes => size.width().min(size.height()) as usize - 1,
        }
    }

    /// The stage that fills this cell.
    pub fn stage_of(self, Cell { row, col }: Cell, size: Size) -> usize {
        let line = match self {
            Self::Rows => row,
            Self::Fringes => row.min(col),
        };
        (line as usize).min(self.stages(size) - 1)
    }

    /// The top left cell of what is left to solve when this stage begins.
    pub fn corner(self, stage: usize) -> Cell {
        match self {
            Self::Rows => Cell::new(0, stage as i32),
            Self::Fringes => Cell::new(stage as i32, stage as i32),
        }
    }

    /// The stages that are done, up to the first that is not.
    pub fn stages_done(self, board: &Board) -> usize {
        let size = board.size();
        let away = board.pieces().filter(|&(piece, cell)| board.home(piece) != cell);
        let undone = away.map(|(piece, _)| self.stage_of(board.home(piece), size));
        undone.min().unwrap_or(self.stages(size))
    }

    /// The stages that these moves complete. A stage ends when its pieces, and those of the stages
    /// before it, are first all home at once.
    pub fn split(self, start: &Board, moves: &[Direction]) -> Vec<Stage> {
        let mut board = start.clone();
        let mut stages = Vec::new();
        let mut stage = Stage { start: board.clone(), moves: Vec::new() };
        let mut moves = moves.iter();
        loop {
            for _ in stages.len()..self.stages_done(&board) {
                let next = Stage { start: board.clone(), moves: Vec::new() };
                stages.push(std::mem::replace(&mut stage, next));
            }
            let Some(&way) = moves.next() else { return stages };
            board.slide(way);
            stage.moves.push(way);
        }
    }

    /// The method that these moves seem to follow: fringes, if the first column comes home before the
    /// second row does and is still there then. With only three rows the two methods begin alike.
    pub fn of_solve(start: &Board, moves: &[Direction]) -> Self {
        let mut board = start.clone();
        let mut moves_with_fringe = 0;
        for &way in moves {
            if Self::Rows.stages_done(&board) >= 2 {
                break;
            }
            board.slide(way);
            moves_with_fringe =
                if Self::Fringes.stages_done(&board) > 0 { moves_with_fringe + 1 } else { 0 };
        }
        let has_room = start.size().height() > 3 && start.size().width() > 2;
        if has_room && moves_with_fringe > 1 { Self::Fringes } else { Self::Rows }
    }
}
