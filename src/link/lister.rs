//! Lists every link of a board at once.
//!
//! Two tiles link if the places that both see along their rows include one that is empty in every
//! row between them, or the same by columns. With those masks worked out once, for each tile and
//! each two lines, a pair costs four ANDs. A tile with no empty side links only to a neighbour.

use super::{
    Axis, Board, Border, Face, Pair,
    occupancy::{Occupancy, places},
};
use crate::Cell;

const END: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Tile {
    along_row: u64,
    along_column: u64,
    cell: Cell,
    face: Option<Face>,
    /// The last tile before it whose face has the same low byte, or [`END`].
    earlier: u16,
}

/// Holds only working memory, which a search uses again and again.
#[derive(Default)]
pub(super) struct Lister {
    tiles: Vec<Tile>,
    between_rows: Vec<u64>,
    between_columns: Vec<u64>,
}

impl Lister {
    /// Adds every pair that links to `found`, once each, its tiles in reading order.
    pub fn list(&mut self, board: &Board, border: Border, found: &mut Vec<Pair>) {
        let (cells, size) = (board.occupancy(), board.size());
        let (width, height) = (size.width() as usize, size.height() as usize);
        list_neighbours(board, found);
        empty_between(cells, Axis::Rows, &mut self.between_rows);
        empty_between(cells, Axis::Columns, &mut self.between_columns);
        self.tiles.clear();
        self.tiles.reserve(size.area());

        let mut latest = [END; 256];
        for (row, faces) in (0..).zip(board.faces().chunks_exact(width)) {
            let rows = &self.between_rows[row as usize * height..][..height];
            for col in places(cells.exposed(row, border)) {
                let (cell, face) = (Cell::new(col, row), faces[col as usize]);
                let along_row = cells.span(Axis::Rows, cell, border);
                let along_column = cells.span(Axis::Columns, cell, border);
                let latest = &mut latest[usize::from(face.map_or(0, Face::number) as u8)];
                let earlier = std::mem::replace(latest, self.tiles.len() as u16);

                let columns = &self.between_columns[col as usize * width..][..width];
                let mut index = earlier;
                while let Some(other) = self.tiles.get(usize::from(index)) {
                    let by_rows = along_row & other.along_row & rows[other.cell.row as usize];
                    let by_columns =
                        along_column & other.along_column & columns[other.cell.col as usize];
                    if by_rows | by_columns != 0
                        && face == other.face
                        && cell.distance(other.cell) > 1
                    {
                        found.push([other.cell, cell]);
                    }
                    index = other.earlier;
                }
                self.tiles.push(Tile { along_row, along_column, cell, face, earlier });
            }
        }
    }
}

fn list_neighbours(board: &Board, found: &mut Vec<Pair>) {
    const BLOCK: usize = 16;
    let (faces, size) = (board.faces(), board.size());
    let is_pair = |(a, b): (&Option<Face>, &Option<Face>)| (a == b) & a.is_some();
    for offset in [1, size.width() as usize] {
        let blocks = faces.chunks(BLOCK).zip(faces[offset..].chunks(BLOCK));
        for (start, (firsts, seconds)) in (0..).step_by(BLOCK).zip(blocks) {
            // A test of the whole block without branches compiles to a few vector instructions.
            let pairs = || firsts.iter().zip(seconds);
            if !pairs().fold(false, |any, pair| any | is_pair(pair)) {
                continue;
            }
            for (index, _) in (start..).zip(pairs()).filter(|&(_, pair)| is_pair(pair)) {
                let pair = [size.cell(index), size.cell(index + offset)];
                if pair[0].distance(pair[1]) == 1 {
                    found.push(pair);
                }
            }
        }
    }
}

/// For each two lines, the places that are empty in all lines between them.
fn empty_between(cells: &Occupancy, axis: Axis, table: &mut Vec<u64>) {
    let lines = axis.extent(cells.size()).0 as usize;
    table.resize(lines * lines, 0);
    for first in 0..lines {
        let mut empty = u64::MAX;
        table[first * lines + first] = empty;
        for second in first + 1..lines {
            table[first * lines + second] = empty;
            table[second * lines + first] = empty;
            empty &= !cells.line(axis, second as i32);
        }
    }
}
