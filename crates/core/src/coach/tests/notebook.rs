//! What the coach keeps of both puzzles.

use super::{
    DAY,
    link::{dealt, play},
    slide::solve,
};
use crate::{
    coach::*,
    link::{Gravity, PairClass, Preset},
    rng::Rng,
    round::{Day, Discipline, Moment},
    save::Save,
};

#[test]
fn the_notebook_is_bounded_survives_its_file_and_merges_in_any_order() {
    let mut rng = Rng::new(1);
    let mut changes = Vec::new();
    let mut save = Save::default();
    for turn in 0..90 {
        let now = Moment { day: Day(DAY.0 + turn as i32 / 10), stamp: turn };
        let change = if turn % 3 == 0 {
            let mut round = Discipline::single(4).round(turn).unwrap();
            solve(&mut round, [rng.below(9000) as u64; 3]);
            save.change_of_round(&round, now)
        } else {
            let drill = || Exercise::SpotIt(None).round(None, &save.coach, turn)?.into_puzzle();
            let mut round = if turn % 10 == 1 {
                drill().unwrap()
            } else {
                dealt(Preset::Small, Gravity::None, turn)
            };
            play(&mut round, Some(PairClass::Corner), &mut rng);
            save.change_of_round(&round, now)
        };
        save.merge(&change);
        changes.push(change);
    }
    assert_eq!(
        [save.coach.link.len(), save.coach.slide.len(), save.coach.practised.len()],
        [20, 24, 1]
    );
    assert!(serde_json::to_string(&save.coach).unwrap().len() < 14_000);
    let (read, loss) = Save::read(&serde_json::to_vec(&save).unwrap()).unwrap();
    assert!(!loss.is_any() && read.coach == save.coach && read.replays == save.replays);
    let tops = &save.records.boards[0].top;
    assert!(tops.len() == 5 && tops.iter().all(|top| save.replays.of_outcome(top).is_some()));
    for _ in 0..5 {
        rng.shuffle(&mut changes);
        let mut other = Save::default();
        for change in changes.iter().chain(&changes[..30]) {
            other.merge(change);
        }
        assert!(other.coach == save.coach && other.replays == save.replays);
    }
}
