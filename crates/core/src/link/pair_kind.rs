//! What a pair looks like to the eye: how its path runs, how far apart its tiles are, and where.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Board, Border, Pair, Path};
use crate::{Cell, Size};

/// The plainest way in which two tiles link. The kinds sort from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PairKind {
    Touching,
    Straight,
    Corner,
    /// The path turns twice, and stays inside the board.
    TwoTurns,
    /// Every path goes round the outside.
    Outside,
}

/// A sort of pair that a player may walk past. A pair is of one kind, and may be in other classes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PairClass {
    Touching,
    Straight,
    Corner,
    TwoTurns,
    Outside,
    /// The steps between the tiles are at least a third of the board's width and height together.
    Far,
    /// Both tiles lie in this half of the board.
    Top,
    Bottom,
    Left,
    Right,
}

impl PairKind {
    pub const ALL: [Self; 5] =
        [Self::Touching, Self::Straight, Self::Corner, Self::TwoTurns, Self::Outside];

    pub fn name(self) -> &'static str {
        self.class().name()
    }

    pub fn class(self) -> PairClass {
        match self {
            Self::Touching => PairClass::Touching,
            Self::Straight => PairClass::Straight,
            Self::Corner => PairClass::Corner,
            Self::TwoTurns => PairClass::TwoTurns,
            Self::Outside => PairClass::Outside,
        }
    }
}

impl PairClass {
    pub const ALL: [Self; 10] = [
        Self::Touching,
        Self::Straight,
        Self::Corner,
        Self::TwoTurns,
        Self::Outside,
        Self::Far,
        Self::Top,
        Self::Bottom,
        Self::Left,
        Self::Right,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The same class on a board that is shown with its rows as columns, if it `is_turned`.
    pub fn seen(self, is_turned: bool) -> Self {
        match self {
            _ if !is_turned => self,
            Self::Top => Self::Left,
            Self::Left => Self::Top,
            Self::Bottom => Self::Right,
            Self::Right => Self::Bottom,
            _ => self,
        }
    }

    /// Whether a pair of this kind, on a board of this size, is in the class.
    pub fn has(self, pair: Pair, kind: PairKind, size: Size) -> bool {
        let both = |is_there: &dyn Fn(Cell) -> bool| pair.into_iter().all(is_there);
        match self {
            Self::Far => 3 * pair[0].distance(pair[1]) >= size.width() + size.height(),
            Self::Top => both(&|cell| 2 * cell.row + 1 < size.height()),
            Self::Bottom => both(&|cell| 2 * cell.row >= size.height()),
            Self::Left => both(&|cell| 2 * cell.col + 1 < size.width()),
            Self::Right => both(&|cell| 2 * cell.col >= size.width()),
            _ => self == kind.class(),
        }
    }
}

impl Board {
    /// The pair's kind, and a path that shows it; none if the pair does not link.
    #[doc(hidden)]
    pub fn plainest_link(&self, pair: Pair, border: Border) -> Option<(PairKind, Path)> {
        // A path with fewer than two turns is as short as any can be, so it is the one that is found.
        let Ok(inside) = self.link(pair, Border::Closed) else {
            return Some((PairKind::Outside, self.link(pair, border).ok()?));
        };
        let kind = match inside.turns() {
            0 if inside.length() == 1 => PairKind::Touching,
            0 => PairKind::Straight,
            1 => PairKind::Corner,
            _ => PairKind::TwoTurns,
        };
        Some((kind, inside))
    }
}
