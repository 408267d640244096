//! Speed's relay and marathon: board follows board, on one clock.

use super::{GameMode, SpeedMode, Split};
use crate::{
    records::{Ending, Records},
    round::{Clock, Day, Discipline, EventMode, Mode, Policy, Round, Slide},
};

impl GameMode for EventMode {
    fn policy(&self) -> Policy {
        SpeedMode.policy()
    }

    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }

    fn is_continued(&self, _: Day) -> bool {
        false
    }
}

impl EventMode {
    pub(super) fn new(discipline: Discipline, seed: u64) -> Self {
        // The low bits are left for the board's number, and JavaScript can hold the whole.
        let id = seed >> 15 << 4;
        Self {
            discipline,
            id,
            done: 0,
            ends: Default::default(),
            moves: 0,
            board_moves: Default::default(),
        }
    }

    /// The id of the round of the board with this index.
    pub fn board_id(self, index: u8) -> u64 {
        self.id | u64::from(index)
    }

    /// Deals the event's next board; none after the last.
    pub(super) fn round(self) -> Option<Round<Slide>> {
        let side = *self.discipline.sides().get(usize::from(self.done))?;
        let id = self.board_id(self.done);
        Some(SpeedMode::scramble(side, id, Mode::SpeedEvent(self))?.with_id(id))
    }

    /// The board after a won one. The clock and any help go on with it.
    pub(super) fn next_board(self, round: &Round<Slide>) -> Option<Round<Slide>> {
        if !round.is_won() {
            return None;
        }
        let clock = Clock::resumed(round.clock().elapsed(), true);
        Some(self.after(round).round()?.with_clock(clock).with_help(round.help()))
    }

    /// With the round's own board among those that are done, if it is won.
    pub fn after(mut self, round: &Round<Slide>) -> Self {
        if round.is_won()
            && let Some(end) = self.ends.get_mut(usize::from(self.done))
        {
            *end = round.clock().millis().try_into().unwrap_or(u32::MAX);
            self.board_moves[usize::from(self.done)] = round.tally().moves;
            self.done += 1;
        }
        Self { moves: self.moves.saturating_add(round.tally().moves), ..self }
    }

    /// What each finished board has taken.
    pub fn splits(self) -> Vec<Split> {
        let mut splits = Vec::new();
        let mut start = 0;
        for (end, moves) in self.ends.into_iter().zip(self.board_moves).take(self.done.into()) {
            splits.push(Split { millis: end.saturating_sub(start).into(), moves });
            start = end;
        }
        splits
    }
}

impl Mode {
    pub fn event(self) -> Option<EventMode> {
        if let Self::SpeedEvent(event) = self { Some(event) } else { None }
    }
}
