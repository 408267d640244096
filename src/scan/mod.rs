//! Reads a Link board from a screenshot, knowing nothing of the game that drew it.
//!
//! [`lattice`] finds what repeats, [`look`] learns what the tiles have in common and so tells them
//! from holes, and [`faces`] sorts them into equals.

mod annotate;
mod faces;
mod lattice;
mod look;
mod patch;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(crate) use annotate::annotate;
use image::RgbaImage;
use lattice::Lattice;
use look::Look;
use patch::{Patch, Planes};

use crate::{
    Cell, Size,
    link::{Board, Face},
};

/// Smaller cells hold too few pixels to tell faces apart.
const MIN_CELL: f32 = 12.0;
/// In cells.
const NUDGE: f32 = 0.125;

/// A rectangle in pixels, written `X,Y,W,H`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
}

/// What the user knows better than the detection.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Known {
    pub grid: Option<Size>,
    pub area: Option<Area>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum ScanError {
    #[error("no board was found in the picture")]
    NoBoard,
    #[error("the area does not lie within the picture, or its cells are under 12 pixels")]
    BadArea,
    #[error("these tiles have no sure partner, so the board was not read: {}", Cells(.0))]
    Unpaired(Vec<Cell>),
}

/// A list for a message.
pub(crate) struct Cells<'a>(pub &'a [Cell]);

pub(crate) struct Scan {
    pub board: Board,
    pub area: Area,
    /// Tiles that look unlike their equals, as a selected one does, and were matched by outline.
    pub settled: Vec<Cell>,
    #[cfg_attr(not(any(feature = "bot", test)), allow(dead_code))]
    look: Look,
}

impl Scan {
    pub fn new(picture: &RgbaImage, known: Known) -> Result<Self, ScanError> {
        let planes = Planes::new(picture);
        let whole =
            Area { corner: [0.0; 2], size: [picture.width() as f32, picture.height() as f32] };
        if known.area.is_some_and(|area| !area.is_within(whole)) {
            return Err(ScanError::BadArea);
        }
        if let Known { area: Some(area), grid: Some(grid) } = known {
            return Self::on_grid(&planes, area, grid);
        }
        let place = |lattice: Lattice| match known.area {
            Some(area) => Some((area, lattice.grid_in(area)?)),
            None => find_board(&planes, whole, &lattice),
        };
        let places = Lattice::candidates(&planes, known.area.unwrap_or(whole)).filter_map(place);
        let mut scans = places.map(|(area, grid)| {
            let read = if known.area.is_some() { Self::on_grid } else { Self::near_grid };
            read(&planes, area, known.grid.unwrap_or(grid))
        });
        scans
            .find(|scan| !matches!(scan, Err(ScanError::NoBoard)))
            .unwrap_or(Err(ScanError::NoBoard))
    }

    /// A grid that cuts off the tiles' edges makes those beside a hole look unlike their equals. So
    /// a doubtful reading is tried again a little to each side.
    fn near_grid(planes: &Planes, area: Area, grid: Size) -> Result<Self, ScanError> {
        let doubts =
            |scan: &Result<Self, _>| scan.as_ref().map_or(usize::MAX, |scan| scan.settled.len());
        let mut best = Self::on_grid(planes, area, grid);
        for (axis, share) in [(1, NUDGE), (1, -NUDGE), (0, NUDGE), (0, -NUDGE)] {
            if doubts(&best) == 0 || matches!(best, Err(ScanError::NoBoard)) {
                break;
            }
            let mut nudged = area;
            nudged.corner[axis] += share * area.cell(grid, Cell::new(0, 0)).size[axis];
            best = std::cmp::min_by_key(best, Self::on_grid(planes, nudged, grid), doubts);
        }
        best
    }

    fn on_grid(planes: &Planes, area: Area, grid: Size) -> Result<Self, ScanError> {
        if area.cell(grid, Cell::new(0, 0)).size.iter().any(|&side| side < MIN_CELL) {
            return Err(ScanError::BadArea);
        }
        let patches = patches(planes, area, grid);
        let look = Look::learn(&patches).ok_or(ScanError::NoBoard)?;
        let (board, settled) = read(&patches, &look, grid)?;
        if board.is_clear() {
            Err(ScanError::NoBoard)
        } else {
            Ok(Self { board, area, settled, look })
        }
    }

    /// Reads a later picture of the same game, however few tiles it has left.
    #[cfg(any(feature = "bot", test))]
    pub fn again(&self, picture: &RgbaImage) -> Result<Board, ScanError> {
        let grid = self.board.size();
        Ok(read(&patches(&Planes::new(picture), self.area, grid), &self.look, grid)?.0)
    }

    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let Area { corner, size } = self.area.cell(self.board.size(), cell);
        [0, 1].map(|axis| corner[axis] + size[axis] / 2.0)
    }
}

fn patches(planes: &Planes, area: Area, grid: Size) -> Vec<Patch> {
    grid.cells().map(|cell| Patch::new(planes, area.cell(grid, cell))).collect()
}

/// The least rectangle of lattice cells that holds every tile. The second pass measures the lattice
/// again with the menus left out.
fn find_board(planes: &Planes, whole: Area, first: &Lattice) -> Option<(Area, Size)> {
    let tiles_within = |lattice: &Lattice| {
        let cells = lattice.cells(whole);
        let patches: Vec<_> = cells.iter().map(|&(_, area)| Patch::new(planes, area)).collect();
        let faces = faces::sort(&patches, &Look::learn(&patches)?, false);
        // A lone thing that passes for a tile, beside the board, must not stretch it.
        let paired = cells.iter().zip(&faces.groups).filter(|&(_, &group)| faces.count(group) > 1);
        lattice.around(paired.map(|(&(cell, _), _)| cell))
    };
    let (area, grid) = tiles_within(&first.refined(planes, tiles_within(first)?.0))?;
    is_tiled(&patches(planes, area, grid)).then(|| (snapped(planes, area, grid), grid))
}

/// Most tiles show their frame. The plain parts of two menu bars, which also repeat, do not.
fn is_tiled(patches: &[Patch]) -> bool {
    Look::learn(patches).is_some_and(|look| {
        let tiles: Vec<_> = patches.iter().filter(|patch| look.has_paper(patch)).collect();
        2 * tiles.iter().filter(|tile| look.has_frame(tile)).count() > tiles.len()
    })
}

/// Most games keep cells a whole number of pixels, which a few rows cannot be measured finely enough
/// to show. So that is tried, and kept if equal tiles then agree at least as well.
fn snapped(planes: &Planes, area: Area, grid: Size) -> Area {
    let misfit = |area: Area| {
        let patches = patches(planes, area, grid);
        Look::learn(&patches).map_or(f32::MAX, |look| faces::sort(&patches, &look, true).misfit)
    };
    let mut best = (area, misfit(area));
    for (axis, cells) in [grid.width() as f32, grid.height() as f32].into_iter().enumerate() {
        let mut whole = best.0;
        whole.size[axis] = (area.size[axis] / cells).round() * cells;
        whole.corner[axis] += (area.size[axis] - whole.size[axis]) / 2.0;
        best = Some((whole, misfit(whole))).filter(|whole| whole.1 <= best.1).unwrap_or(best);
    }
    best.0
}

fn read(patches: &[Patch], look: &Look, grid: Size) -> Result<(Board, Vec<Cell>), ScanError> {
    let faces = faces::sort(patches, look, true);
    let unpaired: Vec<_> = grid
        .cells()
        .zip(&faces.groups)
        .filter(|&(_, &group)| faces.count(group) % 2 == 1)
        .map(|(cell, _)| cell)
        .collect();
    if unpaired.len() > 4 && 2 * unpaired.len() > faces.groups.iter().flatten().count() {
        return Err(ScanError::NoBoard);
    } else if !unpaired.is_empty() {
        return Err(ScanError::Unpaired(unpaired));
    }
    let mut order = Vec::new();
    let mut number = |group: usize| {
        order.extend((!order.contains(&group)).then_some(group));
        Face::new(order.iter().position(|&other| other == group)? as u16 + 1)
    };
    let board =
        Board::new(grid, faces.groups.iter().map(|group| group.and_then(&mut number)).collect());
    Ok((
        board.map_err(|_| ScanError::NoBoard)?,
        faces.settled.into_iter().map(|index| grid.cell(index)).collect(),
    ))
}

impl Area {
    fn cell(self, grid: Size, cell: Cell) -> Self {
        let size = [self.size[0] / grid.width() as f32, self.size[1] / grid.height() as f32];
        Self {
            corner: [
                self.corner[0] + cell.col as f32 * size[0],
                self.corner[1] + cell.row as f32 * size[1],
            ],
            size,
        }
    }

    fn is_within(self, outer: Self) -> bool {
        (0..2).all(|axis| {
            self.corner[axis] >= 0.0
                && self.size[axis] >= MIN_CELL
                && self.corner[axis] + self.size[axis] <= outer.size[axis] + 1.0
        })
    }

    pub fn rounded(self) -> [i32; 4] {
        let ([left, top], [width, height]) = (self.corner, self.size);
        [left, top, width, height].map(|length| length.round() as i32)
    }
}

impl FromStr for Area {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<f32>> =
            text.split(',').map(|word| word.trim().parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[left, top, width, height]) => {
                Ok(Self { corner: [left, top], size: [width, height] })
            }
            _ => Err("an area is X,Y,W,H in pixels, such as 86,101,828,480"),
        }
    }
}

impl fmt::Display for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
    }
}
