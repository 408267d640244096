//! A finished round's steps, packed into a few bits each.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Course, Raceable, Racer,
    bits::{Reader, Writer},
};
use crate::{
    round::{AnyRound, Clock, Command, Goal, Mode, Puzzle, Round, RoundRef},
    with_round,
};

const MAX_STEPS: usize = 10_000;
/// A hundred hours.
const MAX_MILLIS: u64 = 360_000_000;
/// Times are kept in these many milliseconds.
const TENTH: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RaceRun {
    pub racer: Racer,
    /// 1 for a first try at the board.
    pub tries: u16,
    pub millis: u64,
    pub helped: bool,
    /// The number of steps, their times and their choices, in base 62.
    pub(super) steps: String,
}

/// One step in so many has its time kept. That is every step, unless the run is long.
fn stride(steps: usize) -> usize {
    if steps <= 150 { 1 } else { steps.div_ceil(60) }
}

impl RaceRun {
    /// The player's run; none unless they have won the round themselves, in a run that can be kept.
    pub fn of<P: Puzzle>(round: &Round<P>) -> Option<Self> {
        if !round.is_won_by_player() || round.policy().goal != Goal::WholeBoard {
            return None;
        }
        match round.concrete() {
            RoundRef::Link(round) => Self::of_win(round),
            RoundRef::Slide(round) => Self::of_win(round),
        }
    }

    /// The same run under another racer's name.
    pub fn by(racer: Racer, run: &Self) -> Self {
        Self { racer, ..run.clone() }
    }

    fn of_win<P: Raceable>(round: &Round<P>) -> Option<Self> {
        let fresh = Course::of(round).round(Mode::default())?.into_puzzle()?;
        let mut moves = P::moves(round);
        // A run tells by its first times whether its clock waited for a move.
        if round.policy().timing.starts_at_once() {
            for (_, time) in &mut moves {
                *time = TENTH.max(*time);
            }
        } else {
            let first_group = stride(moves.len());
            for (_, time) in moves.iter_mut().take(first_group) {
                *time = 0;
            }
        }
        let run = Self::pack::<P>(Racer::Me, fresh, &moves, round.clock().millis())?;
        Some(Self { helped: round.help().is_any(), tries: 1 + u16::from(round.is_repeat()), ..run })
    }

    /// `round` is new, and `moves` win it in `millis`.
    pub(super) fn pack<P: Raceable>(
        racer: Racer,
        mut round: Round<P>,
        moves: &[(P::Move, u64)],
        millis: u64,
    ) -> Option<Self> {
        if moves.len() > MAX_STEPS || millis > MAX_MILLIS {
            return None;
        }
        let mut bits = Writer::default();
        bits.number(moves.len() as u64, 6);
        write_times(&mut bits, moves.iter().map(|&(_, time)| time.min(millis)).collect());
        for &(play, _) in moves {
            let choices = P::choices(&round);
            bits.choice(choices.iter().position(|&choice| choice == play)?, choices.len());
            round.apply(Command::Move(play)).ok()?;
        }
        Some(Self { racer, tries: 1, millis, helped: false, steps: bits.into_digits() })
    }

    /// Whether its first step is made at no time at all, because the clock started with it.
    pub(super) fn had_waiting_clock(&self) -> bool {
        let Some(bits) = Writer::from_digits(&self.steps) else { return false };
        let times = read_times(&mut Reader(&bits.0), self.millis);
        times.is_some_and(|times| times[0] == 0)
    }

    /// Whether it has more steps, or takes longer, than any run may.
    pub(super) fn is_too_long(&self) -> bool {
        let steps =
            Writer::from_digits(&self.steps).and_then(|bits| Reader(&bits.0).number::<usize>(6));
        self.millis > MAX_MILLIS || steps.is_some_and(|steps| steps > MAX_STEPS)
    }

    pub(crate) fn has_steps_of(&self, other: &Self) -> bool {
        (self.millis, &self.steps) == (other.millis, &other.steps)
    }

    /// The won round; none if the run breaks a rule, does not finish, or has times that go back.
    pub fn play(&self, course: &Course, mode: Mode) -> Option<AnyRound> {
        with_round!(course.round(mode)?, round => self.play_on(*round).map(Into::into))
    }

    fn play_on<P: Raceable>(&self, mut round: Round<P>) -> Option<Round<P>> {
        let bits = Writer::from_digits(&self.steps)?;
        let mut bits = Reader(&bits.0);
        for time in read_times(&mut bits, self.millis)? {
            let choices = Some(P::choices(&round)).filter(|choices| !choices.is_empty())?;
            round = round.with_clock(Clock::resumed(Duration::from_millis(time), true));
            round.apply(Command::Move(choices[bits.choice(choices.len())?])).ok()?;
        }
        (round.is_won() && bits.0.is_empty()).then_some(round)
    }
}

/// The gaps between the times, in whichever order of code is the shortest for them. The last time
/// is the run's own, and is left out.
fn write_times(bits: &mut Writer, times: Vec<u64>) {
    let kept = times[..times.len().saturating_sub(1)].chunks_exact(stride(times.len()));
    let gaps = kept.scan(0, |last, group| {
        let tenths = (group[group.len() - 1] / TENTH).max(*last);
        Some(tenths - std::mem::replace(last, tenths))
    });
    let written = (0..8).map(|order| {
        let mut bits = Writer::default();
        bits.put(order.into(), 3);
        for gap in gaps.clone() {
            bits.number(gap, order);
        }
        bits.0
    });
    bits.0.extend(written.min_by_key(Vec::len).unwrap_or_default());
}

/// The time of each step, of which there is at least one. Steps whose times were not kept are spread
/// evenly between those that were.
fn read_times(bits: &mut Reader, millis: u64) -> Option<Vec<u64>> {
    let steps = bits.number(6).filter(|steps| (1..=MAX_STEPS).contains(steps))?;
    let order = bits.take(3)? as u32;
    let mut times = Vec::new();
    while times.len() < steps {
        let start = times.last().copied().unwrap_or(0);
        let count = stride(steps).min(steps - times.len()) as u64;
        let is_last = times.len() + count as usize == steps;
        let end =
            if is_last { millis } else { start + TENTH * u64::from(bits.number::<u32>(order)?) };
        if end < start || end > MAX_MILLIS {
            return None;
        }
        times.extend((1..=count).map(|step| start + (end - start) * step / count));
    }
    Some(times)
}
