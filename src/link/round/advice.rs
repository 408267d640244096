//! Hints, and going back from a lost position.

use super::{Outlook, Report, Round};
use crate::{
    link::{Path, Search, Verdict},
    round::Position as _,
};

impl Round {
    pub fn outlook(&self) -> Outlook {
        self.knowledge.of(self.board())
    }

    /// A search of this position, if there is anything to find out.
    pub fn search(&self) -> Option<Search> {
        let is_open = self.outlook() == Outlook::Unknown && !self.is_over();
        is_open.then(|| Search::new(self.board().clone(), self.rules).in_little_memory())
    }

    /// Notes what a search found, for the position that it searched, which may no longer be this.
    pub fn learn(&mut self, search: &Search) {
        match &search.verdict {
            Verdict::Clearable(way) => {
                _ = self.knowledge.note_solution(&search.board, self.rules, way)
            }
            Verdict::Impossible => self.knowledge.note_lost(&search.board),
            Verdict::Unknown => {}
        }
    }

    /// The next link of a known solution, or else the link that is easiest to see.
    pub fn best_link(&self) -> Option<Path> {
        let (board, border) = (self.board(), self.rules.border);
        let pairs = match self.outlook() {
            Outlook::Clearable(pair) => vec![pair],
            Outlook::Lost | Outlook::Unknown => board.moves(border),
        };
        let paths = pairs.into_iter().filter_map(|pair| board.link(pair, border).ok());
        paths.min_by_key(|path| (path.length(), path.turns()))
    }

    /// How many steps lead to the last position known to be clearable.
    fn last_clearable(&self) -> Option<usize> {
        let (mut position, mut last) = (self.history.start().clone(), None);
        for (steps, step) in self.history.done().iter().enumerate() {
            if let Outlook::Clearable(_) = self.knowledge.of(position.board()) {
                last = Some(steps);
            }
            position.apply(step);
        }
        last
    }

    pub fn steps_back_to_clearable(&self) -> Option<usize> {
        Some(self.history.done().len() - self.last_clearable()?)
    }

    pub fn go_back_to_clearable(&mut self) -> Option<Report> {
        self.history.seek(self.last_clearable().filter(|_| !self.is_over())?);
        self.help.undos = self.help.undos.saturating_add(1);
        Some(Report::Rearranged)
    }
}
