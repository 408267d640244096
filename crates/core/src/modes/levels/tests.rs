use super::*;
use crate::{
    link::Difficulty,
    modes::daily,
    records::weekdays::{Character, FIRST_DAY, PLAIN_GOLD_SECONDS},
    round::{Command, Day, link::Move},
};

#[test]
fn every_level_fits_a_phone_and_on_100_seeds_is_settled_and_cleared_by_its_solution() {
    for level in with_bonus() {
        let Options { size, rules, faces, stones, ice, .. } = level.options;
        let shape = level.shape;
        assert!(size.width().min(size.height()) <= 9 && size.width().max(size.height()) <= 14);
        for seed in 0..100 {
            let Deal { mut board, solution } = level.deal(seed);
            let counts = [
                board.tiles().count() + stones,
                board.census().len() - usize::from(!shape.locks.is_empty()),
                board.stones().len() - shape.stones.len() - shape.locks.len(),
                board.ice().len() - shape.ice.len(),
            ];
            assert_eq!(counts, [shape.tiles.len(), faces, stones, ice], "{}", level.number);
            assert_eq!(board.locks(), shape.locks);
            assert!(board.is_settled(rules.gravity), "{}", level.number);
            for pair in solution {
                board.play(pair, rules).unwrap();
            }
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

#[test]
fn the_bonus_boards_follow_the_worlds_and_their_clocks_make_up_their_time() {
    for (world, level) in bonus().iter().enumerate() {
        assert_eq!((level.number, level.world(), level.is_bonus()), (73 + world, world, true));
        let round = level.round(1);
        let time = round.limits().time().unwrap() + round.clocks_on(round.board()) * CLOCK_BONUS;
        assert_eq!(time.as_secs(), u64::from(level.seconds(TIME_A_PAIR)), "{}", level.number);
        assert_eq!(round.features(), level.features());
    }
    assert_eq!(bonus().len(), WORLDS);
}

/// These are the claims of the captions, `world-1` to `world-12`.
#[test]
fn each_worlds_caption_is_true_of_all_its_levels() {
    let moves = |level: &Level, names: &[&str]| {
        names.iter().any(|name| level.options.rules.gravity.name().starts_with(name))
    };
    let has = |level: &Level, feature| level.features().contains(&feature);
    for level in all() {
        let is_true = match level.world() + 1 {
            1 => level.features().is_empty(),
            2 => moves(level, &["down", "up"]),
            3 => has(level, Feature::Stones),
            4 => moves(level, &["left", "right"]),
            5 => has(level, Feature::Ice),
            6 => moves(level, &["split"]),
            7 => moves(level, &["gather"]),
            8 => has(level, Feature::Wall),
            9 | 11 => !moves(level, &["none"]) && level.pairs() >= 25,
            10 => level.options.faces > 20,
            _ => level.options.difficulty == Difficulty::Hard,
        };
        assert!(is_true, "{}", level.number);
    }
}

#[test]
fn endless_levels_follow_the_journey_and_each_is_settled_and_cleared_by_its_solution() {
    let mut level = *all().last().unwrap();
    let mut designs = Vec::new();
    for place in all().len()..all().len() + 1500 {
        level = level.next().unwrap();
        assert_eq!((level.place, level.track), (place, Track::Endless));
        let rules = level.options.rules;
        let Deal { mut board, solution } = level.deal(level.first_seed());
        assert!(board.is_settled(rules.gravity), "{}", level.number);
        assert_eq!(board.pairs(), level.pairs());
        designs.push(format!("{:?}", (level.options, &level.shape.tiles)));
        for pair in solution {
            board.play(pair, rules).unwrap();
        }
        assert!(board.is_clear());
    }
    assert!(designs.windows(2).all(|pair| pair[0] != pair[1]));
    designs.sort();
    designs.dedup();
    assert!(designs.len() > 200, "{}", designs.len());
    assert!(get(0).is_none() && get(usize::MAX).unwrap().next().is_none());
}

#[test]
fn the_first_endless_levels_are_pinned_and_a_middling_player_clears_them() {
    let levels: Vec<_> = (FIRST_ENDLESS..FIRST_ENDLESS + 48).filter_map(get).collect();
    let codes: String = levels.iter().map(|level| level.round(1).code()).collect();
    for level in &levels {
        assert!(results(level)[1][0] >= 80, "{}: {:?}", level.number, results(level));
    }
    assert_eq!(crc32fast::hash(codes.as_bytes()), 485_134_199);
}

struct Game {
    /// The time of each link, and the pairs of clocks that came before it.
    links: Vec<(f64, u32)>,
    has_deadlock: bool,
}

/// Takes any link, after a search that is longer the fewer links there are among the tiles. Clocks
/// catch the eye, and are taken first.
fn play_at_random(mut round: Round<Link>, seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    let mut seconds = 0.0;
    let mut links = Vec::new();
    while !round.is_over() {
        let mut moves = round.board().moves(round.puzzle().rules.border);
        moves.sort();
        seconds += 1.5 + 0.8 * round.pairs_left() as f64 / (moves.len() + 1) as f64;
        links.push((seconds, round.tally().clocks));
        let clock = moves.iter().find(|pair| round.board().face(pair[0]) == round.clock_face());
        let pair = clock.copied().or_else(|| rng.pick(&moves));
        round.apply(Command::Move(Move::Link(pair.unwrap()))).unwrap();
    }
    // A player's form varies from game to game, by up to a third.
    let form = (67 + rng.below(67)) as f64;
    for (seconds, _) in &mut links {
        *seconds = *seconds * form / 100.0;
    }
    Game { links, has_deadlock: round.shuffles() > 0 }
}

/// For a slow, a middling and a quick player: the per cent of games cleared, and with three stars.
fn results(level: &Level) -> [[usize; 2]; 3] {
    let games: Vec<_> = (0..100).map(|seed| play_at_random(level.round(seed), seed)).collect();
    [1.4, 0.9, 0.6].map(|slowness| {
        let time = |seconds: f64| Duration::from_secs_f64(seconds * slowness);
        let is_in_time = |&(seconds, clocks): &(f64, u32)| {
            level.limits().time().is_none_or(|limit| time(seconds) < limit + clocks * CLOCK_BONUS)
        };
        let cleared = games.iter().filter(|game| game.links.iter().all(is_in_time));
        let stars =
            |game: &Game| level.stars_for(time(game.links.last().unwrap().0), game.has_deadlock);
        let stars: Vec<_> = cleared.map(stars).collect();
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
    let mut measured: Vec<_> = with_bonus().iter().zip(data_lines(LEVELS)).map(describe).collect();
    for world in measured[..all().len()].chunks_mut(PER_WORLD) {
        world.sort_by_key(|&(ease, _)| std::cmp::Reverse(ease));
    }
    let (eases, wanted): (Vec<_>, Vec<_>) = measured.into_iter().unzip();
    assert!(data_lines(LEVELS).eq(&wanted), "\n{}", wanted.join("\n"));
    let thirds: Vec<usize> =
        eases[..all().len()].chunks(all().len() / 3).map(|third| third.iter().sum()).collect();
    assert!(thirds.is_sorted_by(|earlier, later| earlier > later), "{thirds:?}");
}

#[test]
fn gold_is_as_hard_on_each_daily_as_on_a_plain_one() {
    let mean = |round: &dyn Fn(u64) -> Round<Link>| {
        let seconds =
            (0..140).map(|seed| play_at_random(round(seed), seed).links.last().unwrap().0);
        seconds.sum::<f64>() / 140.0
    };
    let plain = mean(&|seed| daily::link(Day(FIRST_DAY.0 - 1 - seed as i32)));
    let mut recorded = BTreeMap::new();
    for day in FIRST_DAY.0..FIRST_DAY.0 + 35 {
        let Character { level, gold_seconds, .. } = Character::of(Day(day)).unwrap();
        recorded.insert(level, gold_seconds);
    }
    let mut measured = recorded.clone();
    for (&level, gold) in &mut measured {
        let seconds =
            PLAIN_GOLD_SECONDS as f64 * mean(&|seed| get(level).unwrap().round(seed)) / plain;
        // To ten seconds, so that silver is a round time too.
        *gold = (seconds / 10.0).ceil() as u64 * 10;
    }
    assert_eq!(recorded, measured);
}
