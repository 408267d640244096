//! The game's own rivals. Each plays the real board before the race begins, much as a person would.
//!
//! Their runs are promises, like seeds. Only whole numbers are used, so all platforms agree.

use super::{Course, RaceRun, Raceable, Racer, expert};
use crate::{
    Cell, Direction, Size,
    link::Path,
    rng::Rng,
    round::{AnyRound, Command, Link, Mode, PuzzleKind, RaceMode, Round, Slide, link::Move},
    slide::{Board, Lesson},
};

/// The mean number of moves on a race board: by the hints' method, and by an expert's.
const METHOD_MOVES: u64 = 109;
const EXPERT_MOVES: u64 = 79;

pub struct Rival {
    pub animal: &'static str,
    /// The rival's mean time for a pair of Link, and for a race board of Slide, in milliseconds.
    marks: [u64; 2],
}

/// The slowest first.
pub const LADDER: [Rival; 13] = [
    Rival { animal: "snail", marks: [7000, 240_000] },
    Rival { animal: "tortoise", marks: [5600, 170_000] },
    Rival { animal: "hedgehog", marks: [4500, 125_000] },
    Rival { animal: "duck", marks: [3700, 90_000] },
    Rival { animal: "goat", marks: [3000, 65_000] },
    Rival { animal: "chipmunk", marks: [2400, 45_000] },
    Rival { animal: "hare", marks: [1900, 33_000] },
    Rival { animal: "horse", marks: [1550, 23_000] },
    Rival { animal: "eagle", marks: [1250, 17_000] },
    Rival { animal: "cheetah", marks: [1000, 12_000] },
    Rival { animal: "shark", marks: [800, 8000] },
    Rival { animal: "bat", marks: [650, 5000] },
    Rival { animal: "dragon", marks: [500, 3500] },
];

impl Rival {
    /// Ranks count from 1.
    pub fn of(rank: u8) -> Option<&'static Self> {
        LADDER.get(usize::from(rank).checked_sub(1)?)
    }

    /// The rival's mean time on a race board, in milliseconds.
    pub fn usual_millis(&self, puzzle: PuzzleKind) -> u64 {
        match puzzle {
            PuzzleKind::Link => 30 * self.marks[0],
            PuzzleKind::Slide => self.marks[1],
        }
    }
}

pub(super) fn run(course: &Course, rank: u8, seed: u64) -> Option<RaceRun> {
    let [a_pair, a_board] = Rival::of(rank)?.marks;
    let round = course.round(Mode::default())?;
    let mut rng =
        Rng::new((u64::from(round.board_key()) << 8 | u64::from(rank)) ^ seed.rotate_right(24));
    // Everybody has better and worse days.
    let form = 88 + rng.below(25) as u64;
    match round {
        AnyRound::Link(round) => {
            let millis = a_pair * round.pairs_left() as u64 * form / 100;
            timed::<Link>(course, rank, play_link(*round, rank, &mut rng)?, millis)
        }
        // Their method would move pinned pieces, and miss the count.
        AnyRound::Slide(round) if round.riddle().is_some() => None,
        AnyRound::Slide(round) => {
            let board = round.board();
            let is_expert = RaceMode(rank).has_experts() && board.size() == Size::of::<4, 4>();
            let (parts, usual_moves) = if is_expert {
                (expert::solve(board)?, EXPERT_MOVES)
            } else {
                (lessons(board), METHOD_MOVES)
            };
            let needed = parts.iter().map(Vec::len).sum::<usize>() as u64;
            let moves = play_slide(*round, parts, rank, &mut rng)?;
            timed::<Slide>(course, rank, moves, a_board * needed * form / (100 * usual_moves))
        }
    }
}

/// Shares the time among the moves, by the effort that each took.
fn timed<P: Raceable>(
    course: &Course,
    rank: u8,
    mut moves: Vec<(P::Move, u64)>,
    millis: u64,
) -> Option<RaceRun> {
    let all = moves.iter().map(|&(_, effort)| effort).sum::<u64>();
    let mut spent = 0;
    for (_, effort) in &mut moves {
        spent += *effort;
        *effort = millis * spent / all;
    }
    let round = course.round(Mode::default())?.into_puzzle::<P>()?;
    RaceRun::pack(Racer::Computer(rank), round, &moves, millis)
}

/// A random time from a half to one and a half times `effort`.
fn about(effort: u64, rng: &mut Rng) -> u64 {
    effort * (50 + rng.below(101) as u64) / 100
}

/// A beginner slips about once in 12 moves, and an expert once in 60.
fn slips(rank: u8, rng: &mut Rng) -> bool {
    rng.below(8 + 4 * usize::from(rank)) == 0
}

/// Each move with the effort of finding it.
fn play_link(mut round: Round<Link>, rank: u8, rng: &mut Rng) -> Option<Vec<(Move, u64)>> {
    let mut moves = Vec::new();
    let mut eye = Cell::new(0, 0);
    while !round.is_won() {
        let path = |choice| match choice {
            Move::Link(pair) => round.board().link(pair, round.puzzle().rules.border).ok(),
            Move::Shuffle => None,
        };
        let open: Vec<Path> = Link::choices(&round).into_iter().filter_map(path).collect();
        // A short, straight link near the last one catches the eye first.
        let obscurity = |path: &Path| {
            (4 * path.length() + eye.distance(path.ends()[0])) as u64 + 8 * path.turns() as u64
        };
        let noticed = open.iter().map(|path| (about(obscurity(path), rng), path));
        let (obscurity, path) = noticed.min_by_key(|&(obscurity, _)| obscurity)?;
        let hunt = 16 * round.pairs_left() as u64 / open.len() as u64;
        let effort = match rng.below(3) {
            // It was seen while the last pair was being linked.
            0 if open.len() >= 3 && !moves.is_empty() => 35,
            _ => 40 + obscurity + hunt,
        };
        let slip = if slips(rank, rng) { 130 } else { 0 };
        let play = Move::Link(path.ends());
        moves.push((play, about(effort, rng) + slip));
        eye = path.ends()[1];
        round.apply(Command::Move(play)).ok()?;
    }
    Some(moves)
}

/// The moves of each aim that the hints would give.
fn lessons(board: &Board) -> Vec<Vec<Direction>> {
    let mut board = board.clone();
    let mut parts = Vec::new();
    while let Some(lesson) = Lesson::next(&board) {
        for &way in &lesson.moves {
            board.slide(way);
        }
        parts.push(lesson.moves);
    }
    parts
}

/// Each move with its effort. There is a pause before each of the `parts`.
fn play_slide(
    mut round: Round<Slide>,
    parts: Vec<Vec<Direction>>,
    rank: u8,
    rng: &mut Rng,
) -> Option<Vec<(Cell, u64)>> {
    let mut moves = Vec::new();
    for part in parts {
        let mut pause = about(160 - 10 * u64::from(rank), rng);
        for way in part {
            let gap = round.board().gap();
            let right = round.board().gap().step(way, -1);
            let wrong = rng.pick(&Slide::choices(&round)).filter(|&cell| cell != right);
            let clicks = match wrong {
                Some(wrong) if slips(rank, rng) => vec![(wrong, 20), (gap, 70), (right, 20)],
                _ => vec![(right, 20)],
            };
            for (cell, effort) in clicks {
                // A slip may happen to solve the board.
                if round.apply(Command::Move(cell)).is_ok() {
                    moves.push((cell, about(effort, rng) + std::mem::take(&mut pause)));
                }
            }
        }
    }
    round.is_won().then_some(moves)
}
