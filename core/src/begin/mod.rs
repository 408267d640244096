//! Which round is begun, resumed or replaced. None that the player has put work into is given up
//! without asking.

mod shared;
#[cfg(test)]
mod tests;

pub use shared::{Shared, SharedError};

use crate::{
    link,
    rng::short_seed,
    round::{
        AnyRound, Choice, Day, LinkChoice, Mode, PuzzleKind, SlideChoice, arcade, code, daily,
        levels,
        modes::{ChallengeMode, DailyRiddleMode, PastedMode, RaceMode},
        riddles, slide_levels, slide_riddles,
    },
    save::{Save, SavedRound, Settings},
    slide, with_round,
};

/// A round that the player asks for.
#[derive(Clone, Debug)]
pub enum Request {
    /// What the title's Play gives: the Journey's next Link level, or else the usual free play.
    Next(PuzzleKind),
    /// Free play: a fresh deal, or the player's own board.
    Link(LinkChoice, Option<Box<link::Board>>),
    Slide(SlideChoice, Option<slide::Board>),
    /// A fresh deal like the round on the screen.
    Again,
    Level(usize),
    Daily(PuzzleKind, Day),
    DailyRiddle(Day),
    /// A new Arcade run.
    Arcade,
    Riddle(usize),
    SlideLevel(usize),
    SlideRiddle(usize),
    /// The unfinished solve of Speed, or else a scramble.
    Speed,
    /// The next board of Speed, at once. A solve that was begun counts as abandoned.
    Scramble,
    /// A round that has been made ready, as for practice.
    Prepared(Box<SavedRound>),
    /// A Slide state with its moves, to be watched.
    Pasted(slide::Reconstruction),
    Code(String),
    /// A fresh board against the rival of this rank, and those just below it.
    Race(PuzzleKind, u8),
    /// A try at the saved race with this key, or the warm-up for one.
    Challenge(u32),
    WarmUp(u32),
}

pub enum Decision {
    /// Show the saved round with this id.
    Resume(u64),
    Start(NewRound),
    /// Start it only if the player agrees to give up the unfinished round with this id.
    Ask(NewRound, u64),
}

pub struct NewRound {
    pub round: AnyRound,
    /// The id of the unfinished round that is given up for it.
    pub replaces: Option<u64>,
    /// Whether its choices become the player's usual ones. Those of a round that somebody has sent
    /// never do.
    pub is_chosen: bool,
}

/// All that a decision depends on.
pub struct Situation<'a> {
    pub save: &'a Save,
    pub today: Day,
    /// The choices behind the round on the screen, if there is one.
    pub shown: Option<Choice>,
    /// The random bits that choose a new board.
    pub entropy: u64,
}

impl Situation<'_> {
    /// None if there is no such round to play.
    pub fn decide(&self, request: Request) -> Option<Decision> {
        let is_chosen = matches!(request, Request::Link(_, None) | Request::Slide(_, None));
        let is_forced = matches!(request, Request::Scramble);
        if let Request::Challenge(key) = request
            && let Some(saved) = self.save.rounds.of_challenge(key)
        {
            // Its board may have been a daily's when it was begun, and be none now.
            return Some(Decision::Resume(saved.id));
        }
        if matches!(request, Request::Speed) {
            let mut rounds = self.save.rounds.unfinished(PuzzleKind::Slide);
            if let Some(saved) = rounds.find(|saved| saved.mode.policy().is_timed_solve) {
                return Some(Decision::Resume(saved.id));
            }
        }
        let mut round = self.deal(request)?;
        let is_late = round.mode().daily(round.puzzle()).is_some_and(|(_, day)| day < self.today);
        with_round!(&mut round, round => round.is_late |= is_late);
        let (mode, old) = (round.mode(), self.in_the_way_of(&round));
        let new = NewRound { round, replaces: old.map(|old| old.id), is_chosen };
        Some(match old.filter(|_| !is_forced) {
            Some(old) if old.mode == mode && mode.policy().resumes => Decision::Resume(old.id),
            Some(old) => Decision::Ask(new, old.id),
            None => Decision::Start(new),
        })
    }

    /// For a round that the game is started with. It asks nothing: an unfinished round stays saved,
    /// and Continue offers it again later.
    pub fn open(&self, round: AnyRound) -> Decision {
        let round = self.as_daily(round);
        match self.in_the_way_of(&round).filter(|old| old.mode.day().is_some()) {
            Some(old) => Decision::Resume(old.id),
            None => Decision::Start(NewRound { round, replaces: None, is_chosen: false }),
        }
    }

    /// The same for the code in a web page's address, which a reload must not begin again.
    pub fn open_address(&self, text: &str) -> Result<Decision, code::CodeError> {
        let round = self.as_daily(code::open(text)?);
        let is_it = |saved: &&SavedRound| saved.code == text && round.mode().day().is_none();
        let saved = self.save.rounds.unfinished(round.puzzle()).find(is_it);
        Ok(saved.map_or_else(|| self.open(round), |saved| Decision::Resume(saved.id)))
    }

    fn deal(&self, request: Request) -> Option<AnyRound> {
        let (save, seed) = (self.save, short_seed(self.entropy));
        let settings = || save.settings_over(&Settings::default());
        Some(match request {
            Request::Link(choice, board) => {
                self.as_daily(choice.round(board.map(|board| *board), seed).ok()?.into())
            }
            Request::Slide(choice, board) => self.as_daily(choice.round(board, seed).ok()?.into()),
            Request::Next(PuzzleKind::Link) => self.deal(match save.records.next_level() {
                Some(level) => Request::Level(level.number),
                None => Request::Link(settings().link, None),
            })?,
            Request::Next(PuzzleKind::Slide) => {
                self.deal(Request::Slide(save.playable(settings().slide), None))?
            }
            Request::Again => match self.shown? {
                Choice::Link(choice) => {
                    choice.unwrap_or_else(|| settings().link).round(None, seed).ok()?.into()
                }
                Choice::Slide(choice) => {
                    let is_deleted =
                        choice.picture.photo().is_some_and(|id| save.album.is_deleted(id));
                    let choice = if is_deleted { save.playable(choice) } else { choice };
                    choice.round(None, seed).ok()?.into()
                }
            },
            Request::Level(number) => {
                // A board that has been seen could set no best, so a later try gets a new one.
                let level = levels::get(number)?;
                let first = level.round(level.first_seed());
                let is_new = !save.tried.has(&first) && !save.records.levels.contains_key(&number);
                if is_new { first } else { level.round(seed) }.into()
            }
            Request::Daily(puzzle, day) => daily::round(puzzle, day),
            Request::DailyRiddle(day) => DailyRiddleMode(day).round().into(),
            Request::Arcade => arcade::first_board(seed as u32).into(),
            Request::Riddle(number) => riddles::get(number)?.round().into(),
            Request::SlideLevel(number) => slide_levels::get(number)?.round().into(),
            Request::SlideRiddle(number) => slide_riddles::get(number)?.round().into(),
            Request::Speed | Request::Scramble => {
                settings().speed.discipline().round(self.entropy)?.into()
            }
            Request::Pasted(solve) => PastedMode::round(&solve).ok()?.into(),
            Request::Prepared(saved) => saved.resume()?,
            Request::Code(text) => self.as_daily(code::open(&text).ok()?),
            Request::Race(puzzle, rank) => RaceMode(rank).round(puzzle, seed),
            Request::Challenge(key) => {
                let course = save.races.get(key)?.course;
                let daily = self.as_daily(course.round(Mode::default())?).mode().day();
                course.round(Mode::Challenge(ChallengeMode { key, daily }))?
            }
            Request::WarmUp(key) => save.races.get(key)?.course.warm_up(seed)?,
        })
    }

    /// A round on a daily's board is that daily, however it was opened. Tomorrow's counts, because
    /// it is today's for a friend further east, and so does yesterday's if it is begun.
    fn as_daily(&self, round: AnyRound) -> AnyRound {
        let (today, puzzle) = (self.today, round.puzzle());
        let begun =
            Some(today.yesterday()).filter(|&day| self.save.rounds.has_daily(puzzle.into(), day));
        let mut days = [today, today.tomorrow()].into_iter().chain(begun);
        days.find(|&day| daily::is_of(&round, day)).map_or(round, |day| daily::round(puzzle, day))
    }

    /// The unfinished round whose place a new one would take.
    fn in_the_way_of(&self, round: &AnyRound) -> Option<&SavedRound> {
        self.save.rounds.unfinished(round.puzzle()).find(|saved| round.mode().replaces(saved.mode))
    }
}
