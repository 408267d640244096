//! Which round is begun, resumed or replaced. None that the player has put work into is given up
//! without asking.

mod shared;
#[cfg(test)]
mod tests;

pub use shared::{Shared, SharedError};

use crate::{
    coach::{Exercise, next_drill},
    code, link,
    modes::{
        ChildMode, Choice, LinkChoice, PastedMode, SlideChoice, arcade, daily, levels, riddles,
        slide_levels, slide_riddles,
    },
    records::DailyPuzzle,
    rng::short_seed,
    round::{AnyRound, Day, Mode, PuzzleKind, RaceMode, Slide},
    save::{Save, SavedRound, Settings},
    slide, with_round,
};

/// A board is known as a daily's for this many days after its date. Finding a riddle takes a search,
/// so not every past day can be tried.
const DAYS_KNOWN: i32 = 14;

/// A round that the player asks for.
#[derive(Clone, Debug)]
pub enum Request {
    /// What the title's Play gives: the puzzle's next level. After Slide's last, it is a picture.
    Next(PuzzleKind),
    /// Free play: a fresh deal, or the player's own board.
    Link(LinkChoice, Option<Box<link::Board>>),
    Slide(SlideChoice, Option<slide::Board>),
    /// This picture at this size, for a child.
    ForChild(SlideChoice),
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
    /// A drill of the coach's, after the round on the screen.
    Drill(Exercise),
    /// The position that follows in the drill on the screen.
    NextDrill,
    /// The board of Speed that is on the screen, from its start.
    SameBoard,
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
    /// The id of the round on the screen.
    pub shown_id: Option<u64>,
    /// The random bits that choose a new board.
    pub entropy: u64,
}

impl Situation<'_> {
    /// What becomes of a request; none if there is no such round to play.
    pub fn decide(&self, request: Request) -> Option<Decision> {
        let is_chosen = matches!(request, Request::Link(_, None) | Request::Slide(_, None));
        let is_forced = matches!(
            request,
            Request::Scramble | Request::SameBoard | Request::Drill(_) | Request::NextDrill
        );
        if let Request::Challenge(key) = request {
            return match self.save.rounds.of_challenge(key) {
                Some(saved) => Some(Decision::Resume(saved.id)),
                None => self.challenge(key).map(Decision::Start),
            };
        }
        if matches!(request, Request::Speed) {
            let mut rounds = self.save.rounds.unfinished(PuzzleKind::Slide);
            if let Some(saved) = rounds.find(|saved| saved.mode.is_speed_solve()) {
                return Some(Decision::Resume(saved.id));
            }
        }
        let round = self.deal(request)?;
        if let Some(saved) = self.begun_daily(&round) {
            return Some(Decision::Resume(saved.id));
        }
        let mode = round.mode();
        let old = self.in_the_way_of(&round);
        let new = NewRound { round, replaces: old.map(|old| old.id), is_chosen };
        Some(match old {
            _ if is_forced => Decision::Start(new),
            Some(old) if old.mode == mode && resumes(mode) => Decision::Resume(old.id),
            Some(old) => Decision::Ask(new, old.id),
            None => Decision::Start(new),
        })
    }

    /// What becomes of a round that the game is started with. It asks nothing: an unfinished round
    /// stays saved, and Continue offers it again later.
    pub fn open(&self, round: AnyRound) -> Decision {
        let round = self.as_daily(round);
        match self.begun_daily(&round) {
            Some(old) => Decision::Resume(old.id),
            None => Decision::Start(NewRound { round, replaces: None, is_chosen: false }),
        }
    }

    /// What becomes of the code in a web page's address, which a reload must not begin again.
    pub fn open_address(&self, text: &str) -> Result<Decision, code::CodeError> {
        let round = self.as_daily(code::open(text)?);
        let is_it = |saved: &&SavedRound| saved.code == text && round.mode().day().is_none();
        let saved = self.save.rounds.unfinished(round.puzzle()).find(is_it);
        Ok(saved.map_or_else(|| self.open(round), |saved| Decision::Resume(saved.id)))
    }

    fn deal(&self, request: Request) -> Option<AnyRound> {
        let save = self.save;
        let seed = short_seed(self.entropy);
        let settings = || save.settings_over(&Settings::default());
        Some(match request {
            Request::Link(choice, board) => {
                self.as_daily(choice.round(board.map(|board| *board), seed).ok()?.into())
            }
            Request::Slide(choice, board) => self.as_daily(choice.round(board, seed).ok()?.into()),
            Request::Next(PuzzleKind::Link) => {
                self.deal(Request::Level(save.records.level_to_play().number))?
            }
            Request::Next(PuzzleKind::Slide) => {
                self.deal(match save.records.next_slide_level() {
                    Some(level) => Request::SlideLevel(level.number),
                    None => Request::Slide(save.playable(settings().slide), None),
                })?
            }
            Request::ForChild(choice) => ChildMode::round(save.playable(choice), seed)?.into(),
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
            Request::Daily(puzzle, day) => self.dated(daily::round(puzzle.into(), day)),
            Request::DailyRiddle(day) => self.dated(daily::round(DailyPuzzle::Riddle, day)),
            Request::Arcade => arcade::first_board(seed as u32).into(),
            Request::Riddle(number) => riddles::get(number)?.round().into(),
            Request::SlideLevel(number) => slide_levels::get(number)?.round().into(),
            Request::SlideRiddle(number) => slide_riddles::get(number)?.round().into(),
            Request::Speed | Request::Scramble => {
                settings().speed.discipline().round(self.entropy)?.into()
            }
            Request::Drill(exercise) => {
                exercise.round(self.shown_round().as_ref(), &save.coach, seed)?
            }
            Request::NextDrill => next_drill(&self.shown_round()?, &save.coach, seed)?,
            Request::SameBoard => {
                let shown = self.shown_round()?.into_puzzle::<Slide>()?;
                match shown.mode().drilled_stage() {
                    Some(stage) => self.deal(Request::Drill(Exercise::Stage(
                        stage,
                        Some(shown.history().start().clone()),
                    )))?,
                    None => shown.same_scramble()?.into(),
                }
            }
            Request::Pasted(solve) => PastedMode::round(&solve).ok()?.into(),
            Request::Prepared(saved) => saved.resume()?,
            Request::Code(text) => self.as_daily(code::open(&text).ok()?),
            Request::Race(puzzle, rank) => RaceMode(rank).round(puzzle, seed),
            Request::Challenge(key) => self.challenge(key)?.round,
            Request::WarmUp(key) => save.races.get(key)?.course.warm_up(seed)?,
        })
    }

    fn shown_round(&self) -> Option<AnyRound> {
        self.save.rounds.get(self.shown_id?)?.resume()
    }

    /// A new try at a race. On the board of a daily that is still to be won it is that daily, and so
    /// goes on from wherever that was left.
    fn challenge(&self, key: u32) -> Option<NewRound> {
        let course = self.save.races.get(key)?.course;
        let board = self.as_daily(course.round(Mode::default())?);
        let is_to_win = |&(puzzle, day): &(DailyPuzzle, Day)| {
            self.save.records.daily(day).first_win(puzzle).is_none()
        };
        // A daily Link or Slide is timed from its deal, so a race with a free look is not one.
        let is_timed_alike = |&(puzzle, _): &(DailyPuzzle, Day)| {
            puzzle == DailyPuzzle::Riddle || !course.clock_waits()
        };
        let daily = board.daily().filter(is_to_win).filter(is_timed_alike);
        let mode = course.mode(daily);
        let Some(begun) = daily.and_then(|(puzzle, day)| self.save.rounds.of_daily(puzzle, day))
        else {
            let round = self.dated(course.round(mode)?);
            return Some(NewRound { round, replaces: None, is_chosen: false });
        };
        let round = with_round!(begun.resume()?, round => round.go_on_as(mode).into());
        Some(NewRound { round, replaces: Some(begun.id), is_chosen: false })
    }

    /// A round on a daily's board is that daily, however it was opened. Tomorrow's counts, because
    /// it is today's for a friend further east.
    fn as_daily(&self, round: AnyRound) -> AnyRound {
        let mut days = (-1..=DAYS_KNOWN).map(|ago| Day(self.today.0 - ago));
        days.find_map(|day| daily::with_board_of(&round, day))
            .map_or(round, |daily| self.dated(daily))
    }

    /// Marks a new round as late if it is the daily of a day that is past.
    fn dated(&self, round: AnyRound) -> AnyRound {
        let is_late = round.mode().day().is_some_and(|day| day < self.today);
        with_round!(round, round => round.late(is_late).into())
    }

    /// The unfinished round of the same daily as this one.
    fn begun_daily(&self, round: &AnyRound) -> Option<&SavedRound> {
        let (puzzle, day) = round.daily()?;
        self.save.rounds.of_daily(puzzle, day)
    }

    /// The unfinished round whose place a new one would take.
    fn in_the_way_of(&self, round: &AnyRound) -> Option<&SavedRound> {
        self.save.rounds.unfinished(round.puzzle()).find(|saved| replaces(round.mode(), saved.mode))
    }
}

/// Whether asking for the same round again goes on with an unfinished one.
fn resumes(mode: Mode) -> bool {
    !matches!(mode, Mode::Free | Mode::Child | Mode::Pasted | Mode::Practice(_))
}

/// Whether a round of the `new` mode takes the place of an unfinished one of the `old`.
fn replaces(new: Mode, old: Mode) -> bool {
    match (new, old) {
        // All the levels or runs of each of these share one place.
        (Mode::Level(_), Mode::Level(_))
        | (Mode::SlideLevel(_), Mode::SlideLevel(_))
        | (Mode::Arcade(_), Mode::Arcade(_))
        | (Mode::Practice(_), Mode::Practice(_))
        | (Mode::Drill(_), Mode::Drill(_))
        | (Mode::Race(_), Mode::Race(_)) => true,
        _ => new == old || (new.is_speed_solve() && old.is_speed_solve()),
    }
}
