//! The stage that cost most, and when a practised one comes back.

use std::time::Duration;

use super::{DAY, keep};
use crate::{
    Size,
    coach::*,
    job::Job,
    picture::Picture,
    round::{
        Command, Day, Discipline, Round, Slide,
        slide::{self, Par},
    },
    save::Save,
    slide::{Lesson, Method},
};

/// Solves by the hints' method, and spends so many milliseconds on each stage of the rows.
pub(super) fn solve(round: &mut Round<Slide>, millis: [u64; 3]) {
    let mut paid = 0;
    while let Some(lesson) = Lesson::next(round.board()) {
        for way in lesson.moves {
            if round.apply(Command::Move(round.board().gap().step(way, -1))).is_err() {
                return;
            }
            if paid < 3 && paid == Method::Rows.stages_done(round.board()) {
                round.pass(Duration::from_millis(millis[paid]));
                paid += 1;
            }
        }
    }
}

fn speed_solve(save: &mut Save, seed: u64, day: Day, millis: [u64; 3]) -> Round<Slide> {
    let mut round = Discipline::single(4).round(seed).unwrap();
    solve(&mut round, millis);
    keep(save, &round, day);
    round
}

fn pars(round: &Round<Slide>) -> Vec<Par> {
    let mut search = round.par_request(Method::Rows).begin();
    search.run_for(Duration::MAX);
    serde_json::from_str(&crate::job::Reporter::report(&search).unwrap()).unwrap()
}

fn finding(round: &Round<Slide>, save: &Save) -> Option<(usize, SlideFinding)> {
    let advice = SlideAdvice::of(round, Method::Rows, &pars(round), &save.coach)?;
    Some((advice.stage.index, advice.finding))
}

#[test]
fn a_first_solve_is_judged_by_par_and_later_ones_by_the_players_own_median() {
    let mut save = Save::default();
    let first = speed_solve(&mut save, 1, DAY, [4000, 5000, 9000]);
    let Some((index, SlideFinding::OverPar { moves })) = finding(&first, &save) else { panic!() };
    assert_eq!(
        moves,
        first.stages(Method::Rows)[index].moves.len() - pars(&first)[index].moves.0.len()
    );
    speed_solve(&mut save, 2, DAY, [4000, 6000, 9000]);
    speed_solve(&mut save, 3, DAY, [4000, 7000, 9000]);
    // The last stage takes longest, but no longer than it usually does.
    let slow = speed_solve(&mut save, 4, DAY, [4500, 8500, 9000]);
    assert_eq!(finding(&slow, &save), Some((1, SlideFinding::Slow { millis: 2500 })));
    let quick = speed_solve(&mut save, 5, DAY, [3000, 6000, 9000]);
    assert_eq!(finding(&quick, &save).unwrap().1, SlideFinding::Quick);
    for seed in 6..12 {
        assert_eq!(
            SlideAdvice::of_dozen(
                &speed_solve(&mut save, seed, DAY, [4000, 6000, 9000]),
                &save.coach
            ),
            None
        );
    }
    let twelfth = speed_solve(&mut save, 12, DAY, [4000, 6000, 9000]);
    let dozen = SlideAdvice::of_dozen(&twelfth, &save.coach).unwrap();
    assert_eq!((dozen.stage.index, dozen.finding), (1, SlideFinding::Dozen { millis: 3500 }));

    // A picture's times are not compared with those of Speed.
    let start = slide::Start::Shuffled { size: Size::of::<4, 4>(), seed: 1, moves: None };
    let mut picture = Slide::round(start, Picture::Scene(0)).unwrap();
    solve(&mut picture, [60_000; 3]);
    assert!(matches!(finding(&picture, &save), Some((_, SlideFinding::OverPar { .. }))));
}

#[test]
fn a_practised_stage_comes_back_on_later_days_until_its_median_has_improved() {
    let mut save = Save::default();
    let round = speed_solve(&mut save, 1, DAY, [4000, 8000, 9000]);
    let stage = round.stage_id(Method::Rows, 1);
    let began = round.stages(Method::Rows)[1].start.clone();
    let mut drill =
        Exercise::Stage(stage, Some(began.clone())).round(Some(&round.into()), &save.coach, 1);
    for number in 0..20 {
        let mut round = drill.unwrap().into_puzzle::<Slide>().unwrap();
        assert_eq!(*round.board() == began, number == 0);
        assert_eq!(Method::Rows.stages_done(round.board()), 1);
        solve(&mut round, [0; 3]);
        assert!(round.is_won() && round.stages(Method::Rows).len() >= 2);
        keep(&mut save, &round, DAY);
        drill = next_drill(&round.into(), &save.coach, number);
    }
    assert_eq!(save.solves.series(Discipline::single(4)).unwrap().solves.len(), 1);
    assert_eq!(save.coach.due_stages(DAY).count(), 0);

    let later = Day(DAY.0 + 3);
    let first = speed_solve(&mut save, 2, later, [4000, 7000, 9000]);
    assert_eq!(
        SlideAdvice::due(&first, &save.coach, later).unwrap().finding,
        SlideFinding::Due { millis: 8000 }
    );
    let second = speed_solve(&mut save, 3, later, [4000, 9000, 9000]);
    assert_eq!(SlideAdvice::due(&second, &save.coach, later), None);
    assert_eq!(save.coach.due_stages(later).collect::<Vec<_>>(), [(stage, 8000)]);
    speed_solve(&mut save, 4, later, [4000, 6000, 9000]);
    assert_eq!(save.coach.due_stages(later).count(), 0);
    let improvement =
        Improvement { topic: Topic::Stage(stage), day: DAY, before: 8000, since: Some(7000) };
    assert_eq!(save.coach.improvements().collect::<Vec<_>>(), [improvement]);
}

#[test]
fn a_solve_that_the_player_left_for_a_while_has_no_slow_stage() {
    let mut save = Save::default();
    for seed in 0..4 {
        speed_solve(&mut save, seed, DAY, [4000, 5000, 9000]);
    }
    for is_away in [false, true] {
        let mut round = Discipline::single(4).round(9).unwrap();
        let way = Lesson::next(round.board()).unwrap().moves[0];
        round.apply(Command::Move(round.board().gap().step(way, -1))).unwrap();
        round.pass(Duration::from_secs(60));
        if is_away {
            round.note_interruption();
        }
        solve(&mut round, [4000, 5000, 9000]);
        assert_eq!(
            matches!(finding(&round, &save), Some((0, SlideFinding::Slow { .. }))),
            !is_away
        );
    }
}
