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
    assert!(round.hint().is_some());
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
    assert!(round.began_reshuffled() && round.hint().is_some());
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
