use std::time::Duration;

use super::{bits::Writer, *};
use crate::{
    Size,
    link::{Border, Gravity, Preset, Rules},
    modes::{daily, levels},
    picture::Picture,
    rng::Rng,
    round::{
        AnyRound, Command, Day, Limits, Link, Mode, PuzzleKind, RaceMode, Round, Slide, link,
        link::Move, slide,
    },
    slide::Lesson,
};

const PINS: &str = include_str!("../../tests/challenges.txt");

fn person(id: u32, name: &str) -> Person {
    Person { id, animal: (id % 12) as u8, name: name.to_owned().into() }
}

fn by(person: Person, run: RaceRun) -> RaceRun {
    RaceRun { racer: Racer::Person(person), ..run }
}

fn read(text: &str) -> Result<Challenge, ChallengeError> {
    Challenge::find(text).expect("it has a mark")
}

fn race_course(puzzle: PuzzleKind, seed: u64) -> Course {
    Course::of_any(&RaceMode(1).round(puzzle, seed))
}

/// Any link, picked in either order, and now and then a shuffle or an undo.
fn play_link(mut round: Round<Link>, rng: &mut Rng) -> Round<Link> {
    while !round.is_won() {
        round.pass(Duration::from_millis(rng.below(4000) as u64));
        let pair = rng.pick(&round.board().moves(round.puzzle().rules.border));
        let _ = round.apply(match (rng.below(40), pair) {
            (0, _) | (_, None) => Command::Move(Move::Shuffle),
            (1, _) => Command::Undo(1),
            (2..20, Some([a, b])) => Command::Move(Move::Link([b, a])),
            (_, Some(pair)) => Command::Move(Move::Link(pair)),
        });
    }
    round
}

/// Clicks about until `wasted` pieces have moved, and then follows the method.
fn play_slide(mut round: Round<Slide>, wasted: u32, rng: &mut Rng) -> Round<Slide> {
    let size = round.board().size();
    while let Some(lesson) = Lesson::next(round.board()) {
        for way in lesson.moves {
            let is_wasted = round.tally().moves < wasted;
            let cell = if is_wasted {
                size.cell(rng.below(size.area()))
            } else {
                round.board().gap().step(way, -1)
            };
            round.pass(Duration::from_millis(rng.below(2500) as u64));
            let _ = round.apply(Command::Move(cell));
            if is_wasted {
                break;
            }
        }
    }
    round
}

/// Compares what a friend sees with the round that was played.
fn assert_arrives<P: Raceable>(round: &Round<P>) -> Round<P> {
    let run = by(person(7, "Ana"), RaceRun::of(round).unwrap());
    let sent = Challenge::new(Course::of(round), vec![run]);
    let got = read(&sent.to_string()).unwrap();
    assert_eq!(got, sent);
    let seen = got.runs[0].play(&got.course, Mode::Free).unwrap().into_puzzle::<P>().unwrap();
    assert_eq!(
        (seen.board_key(), seen.clock().millis()),
        (round.board_key(), round.clock().millis())
    );
    assert_eq!(
        (got.runs[0].helped, P::moves(&seen).len()),
        (round.help().is_any(), P::moves(round).len())
    );
    let steps = P::moves(round).len();
    let mut on_time = 0;
    // The first step's time only tells whether the clock waited for it.
    assert_eq!(P::moves(&seen)[0].1 == 0, !round.policy().timing.starts_at_once());
    for (index, ((play, time), (real_play, real_time))) in
        P::moves(&seen).into_iter().zip(P::moves(round)).enumerate()
    {
        assert_eq!(play, real_play);
        on_time += usize::from(time.abs_diff(real_time) < 100 || index == 0);
    }
    assert!(on_time == steps || (steps > 150 && on_time >= 45), "{on_time} of {steps}");
    seen
}

#[test]
fn thousands_of_link_runs_arrive_whole_with_stones_ice_shuffles_and_every_gravity() {
    let mut shuffles = 0;
    let mut deadlocks = 0;
    for seed in 0..2700 {
        let mut rng = Rng::new(seed);
        let mut options = Preset::Starter.options();
        options.rules =
            Rules::new(Gravity::ALL[seed as usize % Gravity::ALL.len()], Border::ALL[rng.below(2)]);
        options.stones = 2 * rng.below(3);
        options.ice = rng.below(5);
        let mut round = Link::round(link::Start::Dealt(options, seed)).unwrap();
        if rng.below(3) == 0 {
            let given = link::Start::Given(round.board().clone().into(), options.rules);
            round = Link::round(given).unwrap();
        }
        let round = round.with_limits(Limits { strict: rng.below(3) == 0, ..Limits::default() });
        let round = play_link(round, &mut rng);
        let boards = |round: &Round<Link>| {
            round.history().done().iter().map(|step| step.shuffled.clone()).collect::<Vec<_>>()
        };
        assert_eq!(boards(&assert_arrives(&round)), boards(&round));
        shuffles += round.tally().shuffles;
        deadlocks += round.tally().deadlocks;
    }
    assert!(shuffles > 500 && deadlocks > 200, "{shuffles} {deadlocks}");
}

#[test]
fn every_level_arrives_by_its_number_and_seed_in_its_own_world() {
    for level in levels::all().iter().chain(levels::bonus()) {
        let mut round = level.round(level.number as u64 * 1_000_003);
        round.apply(Command::Relax(true)).unwrap();
        let limits = Limits { shuffles: None, ..round.limits() };
        let round = play_link(round.with_limits(limits), &mut Rng::new(1));
        assert_eq!(assert_arrives(&round).world(), level.world());
        let challenge = Challenge::new(Course::of(&round), vec![RaceRun::of(&round).unwrap()]);
        assert!(challenge.to_string().len() < 200);
    }
}

#[test]
fn a_thousand_slide_runs_arrive_whole_and_a_photo_stays_behind() {
    for seed in 0..1000 {
        let mut rng = Rng::new(seed);
        let size = Size::new(2 + rng.below(4), 3 + rng.below(3)).unwrap();
        let round =
            Slide::round(slide::Start::Shuffled { size, seed, moves: None }, Picture::Photo(5));
        let round = play_slide(round.unwrap(), rng.below(40) as u32, &mut rng);
        assert_eq!(assert_arrives(&round).puzzle().look.picture, Picture::Numbers);
    }
}

#[test]
fn the_stated_lengths_hold_even_with_long_names_and_slow_wasteful_runs() {
    let mut longest = [0; 3];
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut length = |course: Course, count: u32| {
            let run = |id| {
                let run = match course.round(Mode::Free).unwrap() {
                    AnyRound::Link(round) => RaceRun::of(&play_link(*round, &mut rng)),
                    AnyRound::Slide(round) => {
                        RaceRun::of(&play_slide(*round, 3 * seed as u32, &mut rng))
                    }
                };
                by(person(id, &"龍".repeat(16)), run.unwrap())
            };
            Challenge::new(course.clone(), (0..count).map(run).collect()).to_string().len()
        };
        let lengths = [
            length(race_course(PuzzleKind::Link, seed), 6),
            length(race_course(PuzzleKind::Slide, seed), 6),
            length(Course::of(&daily::link(Day(20_812 + seed as i32))), 1),
        ];
        longest = [0, 1, 2].map(|index| lengths[index].max(longest[index]));
    }
    println!("{longest:?}");
    assert!(longest[0] <= 1500 && longest[1] <= 1500 && longest[2] <= 300, "{longest:?}");
}

#[test]
fn each_rivals_mean_time_over_200_boards_is_within_a_tenth_of_its_mark() {
    let seconds = [
        (
            PuzzleKind::Link,
            [210.0, 168.0, 135.0, 111.0, 90.0, 72.0, 57.0, 46.5, 37.5, 30.0, 24.0, 19.5, 15.0],
        ),
        (
            PuzzleKind::Slide,
            [240.0, 170.0, 125.0, 90.0, 65.0, 45.0, 33.0, 23.0, 17.0, 12.0, 8.0, 5.0, 3.5],
        ),
    ];
    for (puzzle, marks) in seconds {
        let race = |seed| Challenge::of_rivals(race_course(puzzle, seed), 1..=13, 0).unwrap();
        let races: Vec<_> = (0..200).map(race).collect();
        let mean = |index: usize| {
            races.iter().map(|race| race.runs[index].millis).sum::<u64>() as f64 / 200e3
        };
        let shares: Vec<_> = (0..13).map(|index| mean(index) / marks[index]).collect();
        let longest = races.iter().map(|race| race.to_string().len()).max().unwrap();
        println!("{puzzle:?}: {shares:.3?}, and the six slowest take {longest} characters");
        assert!(shares.iter().all(|share| (0.9..1.1).contains(share)) && longest <= 1500);
    }
}

#[test]
fn a_link_rival_takes_obvious_pairs_first_and_hunts_when_few_are_open() {
    // The lengths of the paths that were taken and that were open; the gaps with few and many open.
    let mut lengths = [Vec::new(), Vec::new()];
    let mut gaps = [Vec::new(), Vec::new()];
    for seed in 0..40 {
        let race = Challenge::of_rivals(race_course(PuzzleKind::Link, seed), [3], 0).unwrap();
        let round = race.runs[0].play(&race.course, Mode::Free).unwrap();
        let round = round.into_puzzle::<Link>().unwrap();
        let positions = round.history().positions();
        let mut last = 0;
        for (step, (_, time)) in Link::moves(&round).into_iter().enumerate().take(20) {
            let board = positions[step].board();
            let open = board.moves(Border::Open);
            let length = |&pair| board.link(pair, Border::Open).unwrap().length() as u64;
            lengths[0].push(round.history().steps()[step].path.unwrap().length() as u64);
            lengths[1].extend(open.iter().map(length));
            gaps[usize::from(open.len() > 3)].push(time - std::mem::replace(&mut last, time));
        }
    }
    let mean = |values: Vec<u64>| values.iter().sum::<u64>() as f64 / values.len() as f64;
    let [taken, open] = lengths.map(mean);
    let [few, many] = gaps.map(mean);
    assert!(taken < 0.7 * open && few > 1.5 * many, "{taken} {open} {few} {many}");
}

#[test]
fn pinned_challenges_are_read_and_written_as_they_were() {
    let pins: Vec<_> = crate::notation::data_lines(PINS).collect();
    let start = slide::Start::Given("1 2 3/4 0 5/7 8 6".parse().unwrap());
    let mut round = Slide::round(start, Picture::Scene(3)).unwrap();
    for (millis, col, row) in [(0, 2, 1), (1234, 2, 2)] {
        round.pass(Duration::from_millis(millis));
        round.apply(Command::Move(crate::Cell::new(col, row))).unwrap();
    }
    let runs = vec![by(person(1, "Ana"), RaceRun::of(&round).unwrap())];
    let level = Course::of(&levels::get(40).unwrap().round(2));
    let challenges = [
        Challenge::new(Course::of(&round), runs),
        Challenge::of_rivals(race_course(PuzzleKind::Link, 1), [1, 10], 0).unwrap(),
        Challenge::of_rivals(race_course(PuzzleKind::Slide, 1), [4], 0).unwrap(),
        Challenge::of_rivals(level, [5], 0).unwrap(),
    ];
    assert_eq!(challenges.iter().map(Challenge::to_string).collect::<Vec<_>>(), pins);
    assert_eq!(pins.iter().map(|pin| read(pin).unwrap()).collect::<Vec<_>>(), challenges);
}

fn sample() -> Challenge {
    Challenge::of_rivals(race_course(PuzzleKind::Link, 5), [2, 7], 0).unwrap()
}

#[test]
fn a_challenge_is_found_however_a_message_wraps_it() {
    let text = sample().to_string();
    assert!(text[3..].bytes().all(|character| character.is_ascii_alphanumeric()));
    let wrapped = |width: usize, between: &str| {
        let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
        lines.collect::<Vec<_>>().join(between)
    };
    for message in [
        format!("R2-D2isTheGreatest says: beat 1:14.2! https://example.com/#{text}. See you"),
        format!("<https://example.com/?to=%23{text}>"),
        format!("\u{feff}**{}**", text.replace('-', "\u{2011}")),
        wrapped(72, "\r\n> "),
        wrapped(7, " "),
    ] {
        assert_eq!(read(&message), Ok(sample()), "{message}");
    }
    assert!(Challenge::find("R2-D2 sent L1-06420-61W5").is_none());
}

#[test]
fn a_long_challenge_has_a_hyphen_every_250_characters_and_is_read_with_or_without_them() {
    let long = Challenge::of_rivals(race_course(PuzzleKind::Slide, 1), 1..=6, 0).unwrap();
    let text = long.to_string();
    assert!(text.len() > 500 && text.split('-').all(|group| group.len() <= 250), "{text}");
    let unbroken = format!("R1-{}", text[3..].replace('-', ""));
    assert!(read(&text) == Ok(long.clone()) && read(&unbroken) == Ok(long));
}

#[test]
fn a_changed_cut_off_newer_huge_or_illegal_challenge_is_refused_with_its_cause() {
    let text = sample().to_string();
    for index in 3..text.len() {
        let other = if &text[index..=index] == "x" { "y" } else { "x" };
        let changed = [&text[..index], other, &text[index + 1..]].concat();
        assert_eq!(read(&changed), Err(ChallengeError::Damaged));
        assert!(index < 17 || read(&text[..index]) == Err(ChallengeError::Damaged));
    }
    assert_eq!(read(&text.replacen("R1", "R2", 1)), Err(ChallengeError::Newer));
    assert_eq!(
        read(&text.repeat(9000).replace("-", "").replacen("R1", "R1-", 1)),
        Err(ChallengeError::TooLong)
    );

    let with = |edit: fn(&mut Vec<RaceRun>)| {
        let mut challenge = sample();
        edit(&mut challenge.runs);
        read(&challenge.to_string()).err()
    };
    let early_end = with(|runs| runs[1].millis /= 2);
    let unfinished = with(|runs| {
        let round = RaceMode::board(PuzzleKind::Link, 5).into_puzzle::<Link>().unwrap();
        let first = [(Link::choices(&round)[0], 900)];
        runs[0] = RaceRun::pack(Racer::Computer(2), round, &first, 900).unwrap();
    });
    let other_board = with(|runs| {
        runs[0] =
            Challenge::of_rivals(race_course(PuzzleKind::Link, 6), [2], 0).unwrap().runs.remove(0);
    });
    assert_eq!([early_end, unfinished, other_board], [Some(ChallengeError::Illegal); 3]);
    let endless = with(|runs| {
        let mut steps = Writer::default();
        steps.number(10_001, 6);
        runs[0].steps = steps.into_digits();
    });
    assert_eq!(
        [endless, with(|runs| runs[0].millis = 360_000_001)],
        [Some(ChallengeError::LongRun); 2]
    );
    let twice = with(|runs| runs[1] = runs[0].clone());
    let nobody = with(Vec::clear);
    assert_eq!([twice, nobody], [Some(ChallengeError::Damaged); 2]);
}

#[test]
fn no_change_of_its_bits_under_a_good_check_panics_and_what_is_read_reads_back() {
    let mut rng = Rng::new(1);
    let mut accepted = 0;
    for pin in crate::notation::data_lines(PINS) {
        for _ in 0..2500 {
            let mut bits = Writer::from_digits(&pin[9..]).unwrap().0;
            for _ in 0..=rng.below(3) {
                let index = rng.below(bits.len());
                bits[index] ^= true;
            }
            bits.push(true);
            let byte = |bits: &[bool]| {
                (0..8).fold(0, |byte, bit| byte << 1 | u8::from(bits.get(bit) == Some(&true)))
            };
            if let Ok(challenge) = read(&of_bytes(&bits.chunks(8).map(byte).collect::<Vec<_>>())) {
                assert_eq!(read(&challenge.to_string()), Ok(challenge));
                accepted += 1;
            }
        }
    }
    assert!((200..8000).contains(&accepted), "{accepted}");
}

#[test]
fn a_name_loses_its_controls_and_marks_of_direction_and_nothing_else() {
    for (typed, kept) in [
        ("  A\u{202e}n\u{0}a\u{2066}\u{200f}\n   Luz ", "Ana Luz"),
        ("<b>{ $time }</b>", "<b>{ $time }</b>"),
        ("一二三四五六七八九十一二三四五 七", "一二三四五六七八九十一二三四五"),
        ("\u{1b}[31m🦊", "[31m🦊"),
    ] {
        let mut challenge = sample();
        challenge.runs[0].racer = Racer::Person(person(3, typed));
        let Racer::Person(got) = read(&challenge.to_string()).unwrap().runs.remove(0).racer else {
            panic!()
        };
        assert_eq!(got.name.as_str(), kept);
    }
}

#[test]
fn every_board_has_a_small_warm_up_with_its_rules_and_its_scene() {
    for level in levels::all().iter().chain(levels::bonus()) {
        let race = level.round(1).in_mode(Mode::Free, Limits::default());
        let race = race.with_tiles(link::TileSet::Classic);
        let warm_up = Course::of(&race).warm_up(7).unwrap().into_puzzle().unwrap();
        let traits = |round: &Round<Link>| (round.world(), round.features());
        assert!(traits(&warm_up) == traits(&race) && warm_up.pairs_left() <= 6);
    }
}

#[test]
fn the_experts_take_about_eighty_moves() {
    let mut moves = 0;
    for seed in 0..100 {
        let race = Challenge::of_rivals(race_course(PuzzleKind::Slide, seed), [13], 0).unwrap();
        let round = race.runs[0].play(&race.course, Mode::Free).unwrap();
        moves += round.into_puzzle::<Slide>().unwrap().tally().moves;
    }
    println!("{moves} moves in 100 solves");
    assert!((7600..8400).contains(&moves), "{moves}");
}
