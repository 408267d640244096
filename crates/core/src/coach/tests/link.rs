//! Hunts, blind spots, losing links and their drills.

use std::time::Duration;

use super::{DAY, keep};
use crate::{
    Size,
    coach::*,
    job::Job,
    link::{Border, Gravity, Pair, PairClass, PairKind, Preset},
    modes::{LinkChoice, SPOT_IT_POSITIONS, daily},
    rng::Rng,
    round::{
        AnyRound, Command, Findings, Link, Mode, Puzzle, Round,
        link::{self, LinkReview, Move},
    },
    save::{Save, SavedRound},
};

pub(super) fn dealt(preset: Preset, gravity: Gravity, seed: u64) -> Round<Link> {
    let mut choice = LinkChoice::default().with_preset(preset);
    choice.options.rules.gravity = gravity;
    choice.round(None, seed).unwrap()
}

fn given(board: &str) -> Round<Link> {
    let round =
        Link::round(link::Start::Given(Box::new(board.parse().unwrap()), Default::default()));
    round.unwrap()
}

fn link_after(round: &mut Round<Link>, millis: u64, pair: Pair) {
    round.pass(Duration::from_millis(millis));
    round.link(pair).unwrap();
}

/// Links by the known solution, after each of these times in turn, and then one a second.
fn clear(round: &mut Round<Link>, times: &[u64]) {
    for &millis in times.iter().chain(std::iter::repeat(&1000)) {
        let Some(path) = round.best_link() else { return };
        link_after(round, millis, path.ends());
    }
}

fn advice(round: &Round<Link>, save: &Save) -> Option<LinkAdvice> {
    let mut findings = Findings::new(0);
    if LinkAdvice::needs_review(round) {
        let mut review = LinkReview::of(SavedRound::of(round, 0).resume()?.into_puzzle()?);
        review.run_for(Duration::MAX);
        findings = serde_json::from_str(&crate::job::Reporter::report(&review)?).unwrap();
    }
    LinkAdvice::of(round, &findings, &save.coach)
}

/// Looks at one open pair after another, at random, and takes the first that it notices. It notices
/// one of the `blind` class only once in ten looks, and the time that a look takes varies widely.
pub(super) fn play(round: &mut Round<Link>, blind: Option<PairClass>, rng: &mut Rng) {
    while !round.is_over() {
        let board = round.board().clone();
        let open = board.moves(Border::Open);
        let mut millis = 0;
        let pair = loop {
            millis += 300 + (rng.below(60) * rng.below(60)) as u64;
            let pair = rng.pick(&open).unwrap();
            let (kind, _) = board.plainest_link(pair, Border::Open).unwrap();
            if !blind.is_some_and(|class| class.has(pair, kind, board.size())) || rng.below(10) == 0
            {
                break pair;
            }
        };
        link_after(round, millis, pair);
    }
}

/// What a player is told of after five rounds.
fn told(blind: Option<PairClass>, trial: u64) -> (Option<PairClass>, Save) {
    let mut save = Save::default();
    let mut rng = Rng::new(trial);
    let mut last = None;
    for _ in 0..5 {
        let gravity = [Gravity::None, Gravity::Down][rng.below(2)];
        let mut round = dealt(Preset::Small, gravity, rng.bits());
        play(&mut round, blind, &mut rng);
        keep(&mut save, &round, DAY);
        last = Some(round);
    }
    match advice(&last.unwrap(), &save).map(|advice| advice.finding) {
        Some(LinkFinding::BlindSpot { class, .. }) => (Some(class), save),
        _ => (None, save),
    }
}

#[test]
fn a_player_who_is_blind_to_one_class_is_told_of_it_nine_times_in_ten() {
    let mut shares = Vec::new();
    for class in PairClass::ALL {
        let right = (0..100).filter(|&trial| told(Some(class), trial).0 == Some(class)).count();
        shares.push((class, right));
    }
    println!("told of their blind spot, in per cent: {shares:?}");
    assert!(shares.iter().all(|&(_, share)| share >= 90), "{shares:?}");
}

#[test]
fn a_player_with_no_blind_spot_is_told_of_one_at_most_once_in_ten() {
    let wrong = (0..200).filter(|&trial| told(None, trial).1.coach.blind_spot().is_some()).count();
    println!("told of a blind spot that is not there: {wrong} of 200");
    assert!(wrong <= 20, "{wrong}");
}

#[test]
fn long_hunts_cost_what_they_took_beyond_the_usual_one() {
    let mut round = daily::link(DAY);
    clear(&mut round, &[1000, 9000, 1000, 2900, 6000]);
    let advice = advice(&round, &Save::default()).unwrap();
    assert_eq!(advice.finding, LinkFinding::LongHunts { count: 2, cost: 13_000, millis: 9000 });
    let (board, pair) = advice.example.unwrap();
    assert_eq!(board, *round.history().position_after(1).unwrap().board());
    assert!(board.link(pair, Border::Open).is_ok());
}

#[test]
fn a_wait_over_the_last_pair_is_no_long_hunt() {
    let long_hunts = |pairs_left: usize| {
        let mut round = daily::link(DAY);
        let mut times = vec![1000; round.pairs_left() - pairs_left];
        times.push(9000);
        clear(&mut round, &times);
        Hunts::of(&round).long().len()
    };
    assert_eq!([long_hunts(2), long_hunts(1)], [1, 0]);
}

#[test]
fn the_look_in_which_the_time_runs_out_is_a_hunt() {
    let mut round = crate::modes::levels::get(4).unwrap().round(1);
    for _ in 0..7 {
        let pair = round.best_link().unwrap().ends();
        link_after(&mut round, 1000, pair);
    }
    let millis = round.time_left().unwrap().as_millis() as u64;
    round.pass(Duration::from_secs(9999));
    let advice = advice(&round, &Save::default()).unwrap();
    assert_eq!(advice.finding, LinkFinding::LongHunts { count: 1, cost: millis - 1000, millis });
    assert_eq!(advice.example.unwrap().0, *round.board());
}

#[test]
fn an_interrupted_hunt_is_none_even_after_a_reload_and_then_nothing_is_praised() {
    let mut round = daily::link(DAY);
    link_after(&mut round, 1000, daily::link(DAY).best_link().unwrap().ends());
    round.note_interruption();
    let mut round = SavedRound::of(&round, 0).resume().unwrap().into_puzzle().unwrap();
    clear(&mut round, &[30_000]);
    let hunts = Hunts::of(&round);
    assert_eq!((hunts.all.len(), hunts.long().len()), (55, 0));
    assert_eq!(advice(&round, &Save::default()), None);

    let mut steady = daily::link(DAY);
    clear(&mut steady, &[2000]);
    assert_eq!(
        advice(&steady, &Save::default()).unwrap().finding,
        LinkFinding::Steady { millis: 2000 }
    );
}

#[test]
fn a_pair_is_followed_as_it_falls_and_a_half_is_the_one_that_was_seen() {
    let board = Box::new("AA../BBCC/DDEE".parse().unwrap());
    let rules = crate::link::Rules::new(Gravity::Down, Border::Closed);
    let round = Link::round(link::Start::Given(board, rules)).unwrap();
    let mut round = round.in_mode(Mode::Daily(crate::round::DailyMode(DAY)), Default::default());
    for col in [0, 0, 2] {
        round.note_view(col == 2);
        link_after(&mut round, 1000, [crate::Cell::new(col, 2), crate::Cell::new(col + 1, 2)]);
    }
    let hunts = Hunts::of(&round);
    let last = &hunts.all[2];
    assert!(last.open.iter().all(|pair| pair.links_open == 2 && pair.kind == PairKind::Touching));
    assert!(
        last.is_in(PairClass::Bottom, &last.found.unwrap())
            && last.is_in(PairClass::Right, &last.found.unwrap())
    );
    assert!(!last.is_in(PairClass::Left, &last.found.unwrap()));
    let first = &hunts.all[0];
    assert!(
        first.is_in(PairClass::Bottom, &first.found.unwrap())
            && first.is_in(PairClass::Left, &first.found.unwrap())
    );
}

#[test]
fn a_losing_link_that_was_undone_becomes_a_riddle() {
    let mut round = given("AB.ADD/BA.ACC");
    let cell = crate::Cell::new;
    link_after(&mut round, 1000, [cell(4, 0), cell(5, 0)]);
    let before = round.board().clone();
    link_after(&mut round, 1000, [cell(3, 0), cell(3, 1)]);
    round.pass(Duration::from_secs(4));
    round.apply(Command::Undo(1)).unwrap();
    link_after(&mut round, 1000, [cell(0, 0), cell(3, 0)]);
    clear(&mut round, &[]);
    let advice = advice(&round, &Save::default()).unwrap();
    assert_eq!(advice.finding, LinkFinding::LosingLink { number: 2 });
    let riddle =
        advice.exercise.unwrap().round(Some(&round.into()), &Notebook::default(), 1).unwrap();
    let riddle = riddle.into_puzzle::<Link>().unwrap();
    assert_eq!((riddle.board(), riddle.shuffles_left()), (&before, Some(0)));
}

#[test]
fn only_equal_tiles_with_no_path_are_wrong_picks() {
    let mut round = dealt(Preset::Small, Gravity::None, 3);
    let tiles: Vec<_> = round.board().tiles().collect();
    let mut equal = 0;
    for &(cell, face) in &tiles[1..] {
        let pair = [tiles[0].0, cell];
        if round.board().link(pair, Border::Open).is_err() {
            assert!(round.apply(Command::Move(Move::Link(pair))).is_err());
            equal += usize::from(face == tiles[0].1);
        }
    }
    assert!(equal > 0);
    assert_eq!(round.asides().wrong_picks.len(), equal);
}

#[test]
fn every_position_of_spot_it_has_one_pair_of_its_class_and_none_is_a_copy() {
    for (seed, class) in (0..).zip(PairClass::ALL.map(Some).into_iter().chain([None])) {
        let mut save = Save::default();
        let mut rng = Rng::new(seed);
        let mut seen = Vec::new();
        for preset in [Preset::Small, Preset::Classic, Preset::Small] {
            let mut choice = LinkChoice::default().with_preset(preset);
            choice.options.ice = 4;
            choice.options.locks = 2;
            let mut round = choice.round(None, rng.bits()).unwrap();
            play(&mut round, class, &mut rng);
            keep(&mut save, &round, DAY);
            seen.extend(round.positions_seen().iter().map(|position| position.board().clone()));
        }
        let mut drill = Exercise::SpotIt(class).round(None, &save.coach, seed);
        let mut sizes = Vec::new();
        while let Some(AnyRound::Link(mut round)) = drill {
            let board = round.board().clone();
            let [pair] = board.moves(Border::Open)[..] else { panic!("{board}") };
            let (kind, _) = board.plainest_link(pair, Border::Open).unwrap();
            assert!(class.is_none_or(|class| class.has(pair, kind, board.size())));
            assert!(!seen.contains(&board) && board.size().area() <= 70);
            sizes.push(board.size());
            link_after(&mut round, 2000, pair);
            assert!(
                round.is_won()
                    && round.time_left().unwrap().as_secs() == 60 - 2 * sizes.len() as u64
            );
            drill = next_drill(&AnyRound::Link(round), &save.coach, rng.bits());
        }
        assert_eq!(sizes.len(), usize::from(SPOT_IT_POSITIONS));
        let made = sizes.iter().filter(|&&size| size == Size::of::<7, 8>()).count();
        assert!(made >= 3 && (class.is_some() || made < 10), "{class:?} {sizes:?}");
    }
}

#[test]
fn a_hints_reason_is_true() {
    let mut reasons = Vec::new();
    for seed in 0..400 {
        let mut choice = LinkChoice::default();
        choice.options.size = Size::of::<6, 4>();
        choice.options.faces = 6;
        choice.options.locks = 2 * (seed as usize % 2);
        choice.options.rules.gravity = Gravity::ALL[seed as usize % 10];
        let mut round = choice.round(None, seed).unwrap();
        let rules = round.puzzle().rules;
        while !round.is_won() {
            let hint = Link::hint(&mut round);
            let board = round.board().clone();
            let pair = hint.link.unwrap().ends();
            round.link(pair).unwrap();
            let can_clear = |pair| {
                let mut board = board.clone();
                board.play(pair, rules).unwrap();
                board.solve(rules, Duration::MAX) != crate::link::Verdict::Impossible
            };
            let open = board.moves(rules.border);
            let left: Vec<_> =
                round.board().tiles().filter(|tile| Some(tile.1) == board.face(pair[0])).collect();
            let links = |board: &crate::link::Board, pair| board.link(pair, rules.border).is_ok();
            assert!(match hint.reason {
                Some(link::Reason::OnlyLink) => open.len() == 1,
                Some(link::Reason::OnlyWinningLink) =>
                    open.into_iter().filter(|&pair| can_clear(pair)).count() == 1,
                Some(link::Reason::FreesKeys) => {
                    !links(&board, board.keys().unwrap())
                        && links(round.board(), round.board().keys().unwrap())
                }
                Some(link::Reason::LastTwo) => left.is_empty(),
                Some(link::Reason::AllFour) =>
                    left.len() == 2 && links(round.board(), [left[0].0, left[1].0]),
                None => true,
            });
            if !reasons.contains(&hint.reason) {
                reasons.push(hint.reason);
            }
        }
    }
    assert_eq!(reasons.len(), 6, "{reasons:?}");
}
