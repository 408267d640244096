//! Positions for Spot it, in which exactly one pair links.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Hunt, Notebook};
use crate::{
    Cell, Size, code,
    link::{Board, Border, CellKind, Deal, Face, Gravity, Pair, PairClass, Preset, Rules},
    rng::Rng,
    round::{Link, link::Start},
};

/// The swaps of faces that are tried before a position is given up.
const MOST_SWAPS: usize = 600;
/// A made position nearly always comes within a few deals.
const MOST_DEALS: usize = 500;

/// One pair on a larger board could take the whole minute. These are the longer side and the shorter.
const LARGEST: [i32; 2] = [10, 7];

/// The position of a long hunt as the player saw it, in a puzzle code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stall(String);

impl Stall {
    pub fn of(hunt: &Hunt, border: Border) -> Self {
        let size = hunt.board.size();
        let board = match Size::new(size.height() as usize, size.width() as usize) {
            Ok(turned) if hunt.is_turned => {
                let cells =
                    hunt.board.cells().map(|(cell, kind)| (Cell::new(cell.row, cell.col), kind));
                Board::of_cells(turned, cells)
            }
            _ => hunt.board.clone(),
        };
        Self(code::of_link(&Start::Given(Box::new(board), Rules::new(Gravity::None, border))))
    }

    fn position(&self) -> Option<(Board, Border)> {
        let round = code::open(&self.0).ok()?.into_puzzle::<Link>()?;
        Some((round.board().clone(), round.puzzle().rules.border))
    }
}

/// The position with this number in a series. The player's own hunts take turns with made ones.
pub(super) fn position(
    notebook: &Notebook,
    class: Option<PairClass>,
    number: usize,
    seed: u64,
) -> Option<(Board, Border)> {
    let mut rng = Rng::new(seed);
    if number % 3 != 2 {
        let own = notebook.stalls().filter_map(Stall::position);
        let mut fitting = own.filter(|(board, border)| !targets(board, *border, class).is_empty());
        if let Some((board, border)) = fitting.nth(number - number / 3)
            && let Some(pair) = rng.pick(&targets(&board, border, class))
            && let Some(board) = part_around(&board, pair)
            && let Some(board) =
                with_one_pair(&disguised(&board, class, &mut rng), border, class, &mut rng)
        {
            return Some((board, border));
        }
    }
    let board = (0..MOST_DEALS)
        .find_map(|_| with_one_pair(&played_deal(&mut rng)?, Border::Open, class, &mut rng))?;
    Some((board, Border::Open))
}

/// A fresh board that no phone has to turn, after a few links.
fn played_deal(rng: &mut Rng) -> Option<Board> {
    let mut options = Preset::Starter.options();
    options.size = Size::of::<7, 8>();
    options.faces = 20;
    let mut deal = Deal::new(&options, rng.bits()).ok()?;
    for &pair in &deal.solution[..3 + rng.below(6)] {
        deal.board.play(pair, options.rules).ok()?;
    }
    Some(deal.board)
}

/// As much of the board around the pair as a position may have.
fn part_around(board: &Board, [first, second]: Pair) -> Option<Board> {
    let whole = board.size();
    let [columns, rows] =
        if whole.width() < whole.height() { [LARGEST[1], LARGEST[0]] } else { LARGEST };
    let size =
        Size::new(whole.width().min(columns) as usize, whole.height().min(rows) as usize).ok()?;
    let left =
        ((first.col + second.col + 1 - size.width()) / 2).clamp(0, whole.width() - size.width());
    let top =
        ((first.row + second.row + 1 - size.height()) / 2).clamp(0, whole.height() - size.height());
    let kinds =
        size.cells().map(|cell| (cell, board.kind(Cell::new(left + cell.col, top + cell.row))));
    Some(Board::of_cells(size, kinds))
}

/// The board mirrored, as far as that keeps pairs in the class, and with its faces exchanged. Tiles
/// that have lost their partners are given new ones.
fn disguised(board: &Board, class: Option<PairClass>, rng: &mut Rng) -> Board {
    let size = board.size();
    let (flips_across, flips_down) = match class {
        Some(PairClass::Top | PairClass::Bottom) => (true, false),
        Some(PairClass::Left | PairClass::Right) => (false, true),
        _ => [(true, false), (false, true), (true, true)][rng.below(3)],
    };
    let old_faces = board.census();
    let mut new_faces: Vec<_> = (1..=old_faces.len() as u16).filter_map(Face::new).collect();
    rng.shuffle(&mut new_faces);
    let faces: BTreeMap<_, _> = old_faces.into_keys().zip(new_faces).collect();
    let mut cells = Vec::new();
    for (cell, kind) in paired(board) {
        let col = if flips_across { size.width() - 1 - cell.col } else { cell.col };
        let row = if flips_down { size.height() - 1 - cell.row } else { cell.row };
        let kind = match kind {
            CellKind::Tile(face) => CellKind::Tile(faces[&face]),
            CellKind::Frozen(face) => CellKind::Frozen(faces[&face]),
            CellKind::Key => CellKind::Tile(faces[&Face::KEY]),
            CellKind::Stone | CellKind::Lock => CellKind::Stone,
            CellKind::Empty => CellKind::Empty,
        };
        cells.push((Cell::new(col, row), kind));
    }
    Board::of_cells(size, cells.into_iter())
}

/// The cells, with an even number of every face. Each tile that is left over takes the face of the
/// last such tile, and if one remains it is taken away.
fn paired(board: &Board) -> Vec<(Cell, CellKind)> {
    let mut cells: Vec<_> = board.cells().collect();
    let mut waiting = None;
    for (face, _) in board.census().into_iter().filter(|(_, count)| count % 2 == 1) {
        let Some(index) = cells.iter().position(|(_, kind)| kind.face() == Some(face)) else {
            continue;
        };
        match waiting.take() {
            Some((_, other)) => cells[index].1 = CellKind::Tile(other),
            None => waiting = Some((index, face)),
        }
    }
    if let Some((index, _)) = waiting {
        cells[index].1 = CellKind::Empty;
    }
    cells
}

/// The open pairs of the class.
fn targets(board: &Board, border: Border, class: Option<PairClass>) -> Vec<Pair> {
    let mut pairs = board.moves(border);
    if let Some(class) = class {
        pairs.retain(|&pair| {
            board
                .plainest_link(pair, border)
                .is_some_and(|(kind, _)| class.has(pair, kind, board.size()))
        });
    }
    pairs
}

/// Keeps one open pair of the class, and swaps the faces of other tiles until no other pair links.
fn with_one_pair(
    board: &Board,
    border: Border,
    class: Option<PairClass>,
    rng: &mut Rng,
) -> Option<Board> {
    let target = rng.pick(&targets(board, border, class))?;
    let is_free = |cell: &Cell| !target.contains(cell) && !board.is_frozen(*cell);
    let tiles: Vec<_> = board.tiles().map(|(cell, _)| cell).filter(is_free).collect();
    let mut board = board.clone();
    let mut open = board.moves(border);
    for _ in 0..MOST_SWAPS {
        let unwanted: Vec<_> =
            open.as_flattened().iter().copied().filter(|cell| !target.contains(cell)).collect();
        let Some(first) = rng.pick(&unwanted) else { return Some(board) };
        let second = rng.pick(&tiles)?;
        let source = |cell| {
            if cell == first {
                second
            } else if cell == second {
                first
            } else {
                cell
            }
        };
        let swapped = Board::of_cells(
            board.size(),
            board.size().cells().map(|cell| (cell, board.kind(source(cell)))),
        );
        let still_open = swapped.moves(border);
        if still_open.len() <= open.len() {
            board = swapped;
            open = still_open;
        }
    }
    None
}
