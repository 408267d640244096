//! Play under far kinder rules. A tile that stays even then is *captive*, and the board is lost.
//!
//! Under those rules a tile that has once been able to link is *free*. From then on it blocks no
//! path, yet it may still be there whenever that helps: as a partner, to hold up the tiles that
//! would fall past it, or to thaw a neighbour by going. The order of play then no longer matters,
//! so one sweep after another frees all that can be freed. Whatever real play removes becomes free.

use crate::{
    Cell,
    link::{
        Axis, Board, Face, Gravity, Pair, Rules,
        occupancy::{Occupancy, bit, places},
    },
};

/// Whether some tiles stay, if two equal tiles are partners only where `may_pair` says so of their
/// cells on the given board. The gravity must keep its direction.
pub(super) fn has_captives(board: &Board, rules: Rules, may_pair: &dyn Fn(Pair) -> bool) -> bool {
    let mut play = RelaxedPlay::new(board, rules, may_pair);
    while play.tiles.iter().any(|tile| !tile.is_free) {
        if !play.sweep() {
            return true;
        }
    }
    false
}

struct Tile {
    face: Face,
    /// Where it is on the given board.
    cell: Cell,
    is_free: bool,
    is_frozen: bool,
    /// Everywhere that it can come to be.
    stands: Vec<Stand>,
}

#[derive(Clone, Copy)]
struct Stand {
    cell: Cell,
    /// The places of its line that must be full while the tile is there.
    full: u64,
}

/// A row or column along which gravity acts, as masks of places on the given board.
struct Line {
    tiles: u64,
    free: u64,
    stones: u64,
    locks: u64,
}

struct RelaxedPlay<'a> {
    may_pair: &'a dyn Fn(Pair) -> bool,
    rules: Rules,
    axis: Axis,
    length: i32,
    /// In the order of their faces.
    tiles: Vec<Tile>,
    lines: Vec<Line>,
    /// A mask of the lines whose tiles have yet to be given their new stands.
    changed_lines: u64,
    locks_can_open: bool,
    /// The cells that are full whatever has been played.
    blocked: Occupancy,
}

impl<'a> RelaxedPlay<'a> {
    fn new(board: &Board, rules: Rules, may_pair: &'a dyn Fn(Pair) -> bool) -> Self {
        let axis = rules.gravity.pull().map_or(Axis::Rows, |(axis, _)| axis);
        let (line_count, length) = axis.extent(board.size());
        let mut tiles = Vec::new();
        for (cell, face) in board.tiles() {
            let is_frozen = board.is_frozen(cell);
            tiles.push(Tile { face, cell, is_free: false, is_frozen, stands: Vec::new() });
        }
        tiles.sort_by_key(|tile| tile.face);
        let mut lines = Vec::new();
        for line in 0..line_count {
            let stones = axis.mask(line, board.stones());
            let locks = axis.mask(line, board.locks());
            let tiles = board.occupancy().line(axis, line) & !stones;
            lines.push(Line { tiles, free: 0, stones, locks });
        }
        let blocked = board.occupancy().clone();
        let mut play = Self {
            may_pair,
            rules,
            axis,
            length,
            tiles,
            lines,
            changed_lines: 0,
            locks_can_open: false,
            blocked,
        };
        for number in 0..line_count {
            play.unblock(number);
        }
        play
    }

    /// Frees and thaws what it can, and says whether that was anything.
    fn sweep(&mut self) -> bool {
        let changed_lines = std::mem::take(&mut self.changed_lines);
        for index in 0..self.tiles.len() {
            let cell = self.tiles[index].cell;
            if changed_lines & bit(self.axis.split(cell).0) != 0 {
                self.tiles[index].stands = self.stands_of(cell);
            }
        }
        let mut has_changed = false;
        for index in 0..self.tiles.len() {
            let tile = &self.tiles[index];
            if tile.is_frozen && self.can_thaw(tile) {
                self.tiles[index].is_frozen = false;
                has_changed = true;
            }
            let tile = &self.tiles[index];
            if !tile.is_free && tile.stands.iter().any(|&stand| self.can_link(tile, stand)) {
                self.set_free(index);
                has_changed = true;
            }
        }
        has_changed
    }

    fn set_free(&mut self, index: usize) {
        let tile = &mut self.tiles[index];
        tile.is_free = true;
        let (number, place) = self.axis.split(tile.cell);
        self.lines[number as usize].free |= bit(place);
        if tile.face == Face::KEY {
            self.locks_can_open = true;
            for number in 0..self.lines.len() {
                self.unblock(number as i32);
            }
        }
        self.unblock(number);
    }

    /// Leaves blocked only what stays full when all the line's free tiles are gone.
    fn unblock(&mut self, number: i32) {
        let line = &self.lines[number as usize];
        let held = line.tiles & !line.free;
        // Gravity acts only after a link, so the given board may have tiles in the air.
        let mut full = line.tiles | line.stones;
        for stones in self.stone_masks(line) {
            full &= self.rules.gravity.settled(held, stones, self.length) | stones;
        }
        self.blocked.set_line(self.axis, number, full);
        self.changed_lines |= bit(number);
    }

    /// A line's stones before the keys are linked, and after that if they can be.
    fn stone_masks(&self, line: &Line) -> [u64; 2] {
        [line.stones, if self.locks_can_open { line.stones & !line.locks } else { line.stones }]
    }

    fn stands_of(&self, cell: Cell) -> Vec<Stand> {
        let (number, place) = self.axis.split(cell);
        let line = &self.lines[number as usize];
        if self.rules.gravity == Gravity::None {
            return vec![Stand { cell, full: 0 }];
        }
        let mut stands = vec![Stand { cell, full: line.tiles | line.stones }];
        // The free tiles come back one by one on either side of it, the nearest first.
        let mut before: Vec<_> = places(line.free & (bit(place) - 1)).chain([place]).collect();
        before.reverse();
        let after: Vec<_> = places(line.free & !(bit(place) - 1) | bit(place)).collect();
        for stones in self.stone_masks(line) {
            for returning in [&before, &after] {
                let mut present = line.tiles & !line.free;
                for &returned in returning {
                    present |= bit(returned);
                    let settled = self.rules.gravity.settled(present, stones, self.length);
                    let rank = (present & (bit(place) - 1)).count_ones() as usize;
                    let landing = places(settled).nth(rank).expect("gravity loses no tile");
                    let cell = self.axis.cell(number, landing);
                    match stands.iter_mut().find(|stand| stand.cell == cell) {
                        Some(stand) => stand.full &= settled | stones,
                        None => stands.push(Stand { cell, full: settled | stones }),
                    }
                }
            }
        }
        stands
    }

    /// Whether some tile can be linked while it stands beside this one.
    fn can_thaw(&self, frozen: &Tile) -> bool {
        for other in self.tiles.iter().filter(|tile| tile.is_free) {
            for &stand in &other.stands {
                let is_beside = |own: &Stand| {
                    own.cell.distance(stand.cell) == 1
                        && self.keep_their_order([frozen, other], [own.cell, stand.cell])
                };
                if frozen.stands.iter().any(is_beside) && self.can_link(other, stand) {
                    return true;
                }
            }
        }
        false
    }

    fn can_link(&self, tile: &Tile, stand: Stand) -> bool {
        let first = self.tiles.partition_point(|other| other.face < tile.face);
        for other in self.tiles[first..].iter().take_while(|other| other.face == tile.face) {
            let is_ready = other.cell != tile.cell && !tile.is_frozen && !other.is_frozen;
            if !is_ready || !(self.may_pair)([tile.cell, other.cell]) {
                continue;
            }
            for &other_stand in &other.stands {
                if self.keep_their_order([tile, other], [stand.cell, other_stand.cell])
                    && self.joins(stand, other_stand)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Whether two tiles can be on these cells at once. In a line no tile passes another.
    fn keep_their_order(&self, tiles: [&Tile; 2], cells: [Cell; 2]) -> bool {
        let [(number, first), (other_number, second)] =
            tiles.map(|tile| self.axis.split(tile.cell));
        if number != other_number {
            return true;
        }
        let line = &self.lines[number as usize];
        let between = bit(first.max(second)) - 2 * bit(first.min(second));
        let held_between = (between & line.tiles & !line.free).count_ones() as i32;
        let [from, to] = cells.map(|cell| self.axis.split(cell).1);
        (to - from) * (second - first).signum() > held_between
    }

    fn joins(&self, a: Stand, b: Stand) -> bool {
        // Most fail this test, which needs no copy.
        if !self.blocked.joins(a.cell, b.cell, self.rules.border) {
            return false;
        }
        let mut cells = self.blocked.clone();
        for stand in [a, b] {
            let number = self.axis.split(stand.cell).0;
            cells.set_line(self.axis, number, cells.line(self.axis, number) | stand.full);
        }
        cells.joins(a.cell, b.cell, self.rules.border)
    }
}
