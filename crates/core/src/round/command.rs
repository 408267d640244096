//! Everything that a player can do to a round.

use super::{
    Clock, Help, HintCost, Jump, Puzzle, PuzzleKind, Round, Step, Tally, Timing, Turn, UndoRule,
};
use crate::{link::Refusal, rng::fresh_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<Move> {
    Move(Move),
    /// Takes back this many steps.
    Undo(usize),
    Redo,
    Restart,
    /// Restarts with only this help, where the rest was taken so long ago that it is forgotten.
    RestartWith(Help),
    /// Ends the round with the score that it has.
    GiveUp,
    /// Goes on without the countdown, once it has run out.
    Overtime,
    Hint,
    /// The game makes one move for the player.
    Autoplay,
    /// Turns the Relaxed setting on or off.
    Relax(bool),
    View(ViewChange),
}

/// A change to how a Slide board is shown, which is saved with its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewChange {
    ShowNumbers(bool),
    DismissHints,
}

/// What a command did.
pub enum Event<P: Puzzle> {
    /// The position has changed.
    Changed(P::Report),
    /// The position has gone back by several steps, or to the start.
    Rewound,
    Hinted(P::Hint),
    /// The position is as it was.
    Adjusted,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// The round is over, or there is nothing for the command to act on.
    NothingToDo,
    NoUndo,
    NoAutoplay,
    NoHints,
    NoShuffles,
    /// Autoplay has no move that could solve the board.
    DeadEnd,
    /// A hint was asked for in a riddle in which nothing links.
    Deadlocked,
    Unlinked(Refusal),
    /// In a Slide riddle: a piece is pinned, or the count is used up.
    Pinned,
    NoMoves,
}

impl<P: Puzzle> Round<P> {
    pub fn apply(&mut self, command: Command<P::Move>) -> Result<Event<P>, Denied> {
        match command {
            Command::Restart => self.restart(),
            Command::RestartWith(help) => {
                let event = self.restart()?;
                self.help = help;
                Ok(event)
            }
            Command::Relax(is_relaxed) => {
                self.relaxed = is_relaxed;
                Ok(Event::Adjusted)
            }
            Command::Overtime if self.can_go_on_late() => {
                // As after a restart, the round that was lost stays ended.
                self.id = fresh_id();
                self.is_late = true;
                self.clock.set_running(true);
                Ok(Event::Rewound)
            }
            Command::Overtime => Err(Denied::NothingToDo),
            _ if self.is_over() => Err(Denied::NothingToDo),
            Command::GiveUp => {
                self.is_given_up = true;
                self.clock.set_running(false);
                Ok(Event::Adjusted)
            }
            Command::View(change) => {
                self.puzzle.change_view(change);
                Ok(Event::Adjusted)
            }
            Command::Move(play) => {
                let step = P::step(self, play)?;
                Ok(self.push(step))
            }
            Command::Undo(steps) => self.undo(steps),
            Command::Redo => {
                let step = self.history.next_step().ok_or(Denied::NothingToDo)?;
                let report = self.puzzle.report(self.position(), step);
                self.jump(Jump::Redo);
                Ok(self.changed(report))
            }
            Command::Hint => {
                self.pay_for_hint()?;
                Ok(Event::Hinted(P::hint(self)))
            }
            Command::Autoplay if !self.policy().has_autoplay => Err(Denied::NoAutoplay),
            Command::Autoplay => {
                let play = P::best_move(self).ok_or(Denied::DeadEnd)?;
                let step = P::step(self, play)?;
                self.help.autoplay = true;
                Ok(self.push(step))
            }
        }
    }

    /// Whether a hint would be given if it were asked for.
    pub fn can_hint(&self) -> bool {
        match P::hint_cost(self) {
            HintCost::Charged | HintCost::Free => self.hints_left() != Some(0),
            HintCost::Repeated => true,
            HintCost::Withheld => false,
        }
    }

    fn pay_for_hint(&mut self) -> Result<(), Denied> {
        match P::hint_cost(self) {
            HintCost::Withheld => return Err(Denied::Deadlocked),
            _ if !self.can_hint() => return Err(Denied::NoHints),
            HintCost::Charged => self.help.hints = self.help.hints.saturating_add(1),
            HintCost::Free => self.help.free_hints = self.help.free_hints.saturating_add(1),
            HintCost::Repeated => {}
        }
        Ok(())
    }

    fn push(&mut self, step: Step<P>) -> Event<P> {
        let report = self.puzzle.report(self.position(), &step);
        self.take_turn(Turn::Step(step));
        self.changed(report)
    }

    fn changed(&mut self, report: P::Report) -> Event<P> {
        P::after_change(self, &report);
        let is_waiting = match self.policy.timing {
            Timing::AfterSteps(steps) => self.history.steps().len() < steps,
            Timing::FromDeal | Timing::Continuous => false,
        };
        self.clock.set_running(!self.is_over() && (self.clock.is_running() || !is_waiting));
        Event::Changed(report)
    }

    pub(crate) fn is_undo_help(&self) -> bool {
        match self.policy.undo {
            UndoRule::Help => true,
            UndoRule::HelpInLink => P::KIND == PuzzleKind::Link,
            UndoRule::Forbidden | UndoRule::Free | UndoRule::EndsFirstTry => false,
        }
    }

    fn undo(&mut self, steps: usize) -> Result<Event<P>, Denied> {
        if !self.policy.undo.is_allowed() {
            return Err(Denied::NoUndo);
        }
        if steps == 0 || steps > self.history.cursor() {
            return Err(Denied::NothingToDo);
        }
        let cursor = self.history.cursor() - steps;
        let report = P::report_undo(&self.history.steps()[cursor]);
        for _ in 0..steps {
            self.jump(Jump::Undo);
        }
        if self.is_undo_help() {
            self.help.undos = self.help.undos.saturating_add(1);
        }
        self.is_repeat |= self.policy.undo == UndoRule::EndsFirstTry;
        Ok(if steps == 1 { self.changed(report) } else { Event::Rewound })
    }

    /// Help stays with the board, and a board that was played is no longer on its first try. The
    /// new try has an id of its own, so that the old one can stay ended.
    fn restart(&mut self) -> Result<Event<P>, Denied> {
        if !self.policy.undo.is_allowed() {
            return Err(Denied::NoUndo);
        }
        let timing = self.policy.timing;
        self.is_repeat |= self.is_under_way();
        self.id = fresh_id();
        self.is_given_up = false;
        // A countdown begins again, but a daily stays as late as it was.
        self.is_late &= self.limits.seconds.is_none();
        self.jump(Jump::Restart);
        if timing != Timing::Continuous {
            self.log.clear();
            self.asides = super::Asides::default();
            self.clock = Clock::default();
            self.tally = Tally::default();
        }
        self.clock.set_running(timing.starts_at_once());
        Ok(Event::Rewound)
    }
}
