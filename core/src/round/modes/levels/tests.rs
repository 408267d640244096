use super::*;
use crate::round::{Command, link::Move};

#[test]
fn every_level_fits_a_phone_and_on_100_seeds_is_settled_and_cleared_by_its_solution() {
    for level in all() {
        let Options { size, rules, faces, stones, ice, .. } = level.options;
        assert!(size.width().min(size.height()) <= 9 && size.width().max(size.height()) <= 14);
        for seed in 0..100 {
            let Deal { mut board, solution } = level.deal(seed);
            let counts = [
                board.tiles().count() + stones,
                board.census().len(),
                board.stones().len(),
                board.ice().len(),
            ];
            assert_eq!(counts, [level.cells.len(), faces, stones, ice], "{}", level.number);
            assert!(board.is_settled(rules.gravity), "{}", level.number);
            solution.into_iter().for_each(|pair| _ = board.play(pair, rules).unwrap());
            assert!(board.is_clear());
        }
    }
}

#[test]
fn the_journey_has_every_number_once_and_brings_its_obstacles_in_time() {
    let mut numbers: Vec<_> = all().iter().map(|level| level.number).collect();
    numbers.sort();
    assert_eq!(numbers, (1..=WORLDS * PER_WORLD).collect::<Vec<_>>());
    assert!(of_world(2)[0].options.stones > 0 && of_world(4)[0].options.ice > 0);
    assert!(
        all().iter().filter(|level| level.options.stones + level.options.ice > 0).count() >= 24
    );
}

/// Takes any link, after a search that is longer the fewer links there are among the tiles. Gives
/// the seconds taken, and whether a deadlock was met.
fn play_at_random(level: &Level, seed: u64) -> (f64, bool) {
    let (mut round, mut rng, mut seconds) = (level.round(seed), Rng::new(seed), 0.0);
    while !round.is_over() {
        let mut moves = round.board().moves(level.options.rules.border);
        moves.sort();
        seconds += 1.5 + 0.8 * round.pairs_left() as f64 / (moves.len() + 1) as f64;
        round.apply(Command::Move(Move::Link(rng.pick(&moves).unwrap()))).unwrap();
    }
    // A player's form varies from game to game, by up to a third.
    (seconds * (67 + rng.below(67)) as f64 / 100.0, round.shuffles() > 0)
}

/// For a slow, a middling and a quick player: the per cent of games cleared, and with three stars.
fn results(level: &Level) -> [[usize; 2]; 3] {
    let games: Vec<_> = (0..100).map(|seed| play_at_random(level, seed)).collect();
    [1.4, 0.9, 0.6].map(|slowness| {
        let games = games
            .iter()
            .map(|&(seconds, deadlock)| (Duration::from_secs_f64(seconds * slowness), deadlock));
        let cleared =
            games.filter(|&(time, _)| level.limits().time().is_none_or(|limit| time < limit));
        let stars: Vec<_> =
            cleared.map(|(time, deadlock)| level.stars_for(time, deadlock)).collect();
        [stars.len(), stars.iter().filter(|&&stars| stars == 3).count()]
    })
}

/// On failure it prints the lines that `levels.txt` should have.
#[test]
fn the_recorded_results_are_true_and_each_world_is_in_order_of_them() {
    let describe = |(level, line): (&Level, &str)| {
        let results = results(level);
        let figures =
            results.map(|[cleared, starred]| format!("{cleared:3}/{starred:<3}")).join(" ");
        let design = line.split('|').next().unwrap().trim_end();
        (
            results.as_flattened().iter().sum::<usize>(),
            format!("{design:62} | {figures}").trim_end().to_owned(),
        )
    };
    let mut measured: Vec<_> = all().iter().zip(data_lines(LEVELS)).map(describe).collect();
    measured
        .chunks_mut(PER_WORLD)
        .for_each(|world| world.sort_by_key(|&(ease, _)| std::cmp::Reverse(ease)));
    let (eases, wanted): (Vec<_>, Vec<_>) = measured.into_iter().unzip();
    assert!(data_lines(LEVELS).eq(&wanted), "\n{}", wanted.join("\n"));
    let thirds: Vec<usize> =
        eases.chunks(eases.len() / 3).map(|third| third.iter().sum()).collect();
    assert!(thirds.is_sorted_by(|earlier, later| earlier > later), "{thirds:?}");
}
