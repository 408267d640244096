use std::collections::BTreeMap;

use super::*;
use crate::{
    Cell,
    chance::Chance,
    link::{Border, Gravity, Preset},
};

fn given(text: &str, border: Border) -> Result<Round, Unplayable> {
    Round::new(Start::Given(Box::new(text.parse().unwrap()), Rules::new(Gravity::None, border)))
}

#[test]
fn a_link_and_its_reshuffle_are_one_step() {
    let mut round = given("ABCC/BA..", Border::Open).unwrap();
    let start = round.position().clone();
    let report = round.link([Cell::new(2, 0), Cell::new(3, 0)]).unwrap();
    let Report::Linked { deadlock: Some(stuck), .. } = report else { panic!("{report:?}") };
    assert_eq!(*stuck.board(), "AB../BA..".parse().unwrap());
    assert!(round.best_link().is_some());
    assert_eq!(round.shuffles(), 1);
    let reshuffled = round.position().clone();

    round.undo().unwrap();
    assert_eq!(*round.position(), start);
    assert!(round.undo().is_none());
    assert!(matches!(round.redo(), Some(Report::Linked { deadlock: Some(_), .. })));
    assert_eq!(*round.position(), reshuffled);
}

#[test]
fn a_board_that_starts_deadlocked_is_reshuffled() {
    let round = given("AB/BA", Border::Open).unwrap();
    assert!(round.began_reshuffled() && round.best_link().is_some());
    assert!(!given("AA/BB", Border::Open).unwrap().began_reshuffled());
}

#[test]
fn unplayable_boards_are_refused() {
    let odd = Unplayable::OddFace(Face::new(1).unwrap());
    assert_eq!(given("AB/B.", Border::Open).err(), Some(odd));
    assert_eq!(given("../..", Border::Open).err(), Some(Unplayable::NoTiles));
    let mut options = Preset::Classic.options();
    for (size, fits) in [("30x16", true), ("16x30", true), ("32x16", false), ("18x18", false)] {
        options.size = size.parse().unwrap();
        assert_eq!(Round::new(Start::Dealt(options, 1)).is_ok(), fits, "{size}");
    }
}

#[test]
fn random_play_undoes_and_redoes_exactly_and_tiles_keep_their_faces() {
    for (seed, &gravity) in (0..).zip(Gravity::ALL) {
        let mut options = Preset::Small.options();
        (options.faces, options.rules) = (40, Rules::new(gravity, Border::Closed));
        let mut round = Round::new(Start::Dealt(options, seed)).unwrap();
        let faces: BTreeMap<_, _> = round.position().tiles().map(|(id, _, f)| (id, f)).collect();
        let mut chance = Chance::new(seed);
        let mut seen = vec![round.position().clone()];
        while round.pairs_left() > 1 {
            if chance.below(12) == 0 {
                round.shuffle().unwrap();
            } else {
                round.link(chance.pick(&round.board().moves(Border::Closed)).unwrap()).unwrap();
            }
            assert!(round.position().tiles().all(|(id, _, face)| faces[&id] == face));
            seen.push(round.position().clone());
        }
        for earlier in seen.iter().rev().skip(1) {
            round.undo().unwrap();
            assert_eq!(round.position(), earlier);
        }
        for later in &seen[1..] {
            round.redo().unwrap();
            assert_eq!(round.position(), later);
        }
        round.restart();
        assert_eq!(*round.position(), seen[0]);
        assert!(round.redo().is_none());
    }
}

fn follow_hints(round: &mut Round) {
    let shuffles = round.shuffles();
    while !round.is_won() {
        assert!(matches!(round.outlook(), Outlook::Clearable(_)));
        round.link(round.best_link().unwrap().ends()).unwrap();
    }
    assert_eq!(round.shuffles(), shuffles);
}

#[test]
fn hints_win_from_a_deal_from_a_shuffle_and_from_wherever_going_back_leads() {
    for (seed, &gravity) in (0..).zip(Gravity::ALL) {
        for wander in [0, 1, 2] {
            let mut options = Preset::Shisen.options();
            options.rules = Rules::new(gravity, Border::ALL[seed as usize % 2]);
            let (mut round, mut chance) =
                (Round::new(Start::Dealt(options, seed)).unwrap(), Chance::new(seed));
            for _ in 0..20 * wander {
                round
                    .link(chance.pick(&round.board().moves(options.rules.border)).unwrap())
                    .unwrap();
            }
            match wander {
                1 => _ = round.shuffle().unwrap(),
                2 => _ = round.go_back_to_clearable().unwrap(),
                _ => {}
            }
            follow_hints(&mut round);
        }
    }
}

#[test]
fn a_search_finds_a_position_lost_and_going_back_leads_to_the_last_good_one() {
    let think = |round: &mut Round| {
        let mut search = round.search().unwrap();
        crate::job::Job::run_for(&mut search, Duration::MAX);
        round.learn(&search);
    };
    // Linking the two As on the right leaves the other two crossed with the Bs.
    let mut round = given("AB.ADD/BA.ACC", Border::Open).unwrap();
    round.link([Cell::new(4, 0), Cell::new(5, 0)]).unwrap();
    think(&mut round);
    round.link([Cell::new(3, 0), Cell::new(3, 1)]).unwrap();
    assert_eq!(round.outlook(), Outlook::Unknown);
    think(&mut round);
    assert_eq!((round.outlook(), round.steps_back_to_clearable()), (Outlook::Lost, Some(1)));
    round.go_back_to_clearable().unwrap();
    follow_hints(&mut round);
}

#[test]
fn a_strict_round_waits_at_a_deadlock() {
    let mut round = given("ABCC/BA..", Border::Open).unwrap();
    round.terms.strict = true;
    round.link([Cell::new(2, 0), Cell::new(3, 0)]).unwrap();
    assert!(round.is_deadlocked() && round.shuffles() == 0);
    round.shuffle().unwrap();
    follow_hints(&mut round);
}

#[test]
fn links_refill_the_bar_once_and_build_a_combo_until_time_runs_out() {
    let mut round = given("AABBCC/DDEEFF", Border::Open).unwrap();
    round.terms = Terms { seconds: Some(10), shuffles: Some(0), ..Terms::default() };
    let link_after = |round: &mut Round, seconds| {
        round.pass(Duration::from_secs(seconds));
        round.link(round.best_link().unwrap().ends()).unwrap();
        (round.time_left().unwrap().as_secs(), round.score().points)
    };
    assert_eq!(
        [9, 1, 4, 5].map(|seconds| link_after(&mut round, seconds)),
        [(10, 10), (10, 30), (8, 60), (5, 70)]
    );
    round.undo().unwrap();
    assert_eq!(link_after(&mut round, 1), (4, 70));
    assert!(round.shuffle().is_none());
    round.pass(Duration::from_secs(60));
    assert!(round.is_out_of_time() && round.clock.to_string() == "0:15");
    assert!(round.link(round.best_link().unwrap().ends()).is_err() && round.undo().is_none());
}
