use super::*;
use crate::{chance::Chance, link::Preset};

/// The code that the opened round gives back, and its board on one line.
fn reopen(code: &str) -> Result<(String, String), CodeError> {
    Ok(match open(code)? {
        Opening::Link(round) => (of_link(&round), round.board().to_string().replace('\n', "/")),
        Opening::Slide { round, picture, .. } => {
            (of_slide(&round, picture), round.board().to_string())
        }
        _ => unreachable!(),
    })
}

/// The browser tests open the same list.
#[test]
fn pinned_codes_keep_their_boards() {
    let lines = include_str!("../../tests/codes.tsv").lines().filter(|line| !line.starts_with('#'));
    let pins: Vec<_> = lines.map(|line| line.split_once('\t').unwrap()).collect();
    assert!(pins.len() >= 12);
    for (code, board) in pins {
        assert_eq!(reopen(code), Ok((code.to_owned(), board.to_owned())));
    }
}

#[test]
fn a_link_code_holds_its_rounds_start() {
    use link::round::{Round, Start};
    for (index, &gravity) in Gravity::ALL.iter().enumerate() {
        for border in Border::ALL {
            let mut options = Preset::ALL[index % Preset::ALL.len()].options();
            options.rules = Rules::new(gravity, border);
            options.difficulty = Difficulty::ALL[(index + border as usize) % 3];
            let given = |text: &str| Start::Given(Box::new(text.parse().unwrap()), options.rules);
            let seed = u64::MAX >> (index * 7);
            for start in [
                Start::Dealt(options, seed),
                Start::Dealt(options, 0),
                given("AB/BA"),
                given("65535 0/7 7/65535 0"),
            ] {
                let Ok(Opening::Link(round)) = open(&of_link(&Round::new(start.clone()).unwrap()))
                else {
                    panic!()
                };
                assert_eq!(*round.start(), start);
            }
        }
    }
}

#[test]
fn a_slide_code_holds_its_rounds_start_and_picture() {
    use slide::round::{Round, Start};
    let size = Size::of::<10, 7>();
    let starts = [
        (Start::Shuffled { size, seed: u64::MAX, moves: None }, Picture::Scene(6)),
        (Start::Shuffled { size, seed: 0, moves: Some(1_000_000) }, Picture::Numbers),
        (Start::Given(slide::Board::shuffled(size, 1, None).unwrap()), Picture::Scene(0)),
    ];
    for (start, shown) in starts {
        let code = of_slide(&Round::new(start.clone()).unwrap(), shown);
        let Ok(Opening::Slide { round, picture, .. }) = open(&code) else { panic!() };
        assert_eq!((round.start(), picture), (&start, shown));
    }
}

fn sample() -> String {
    let start = link::round::Start::Dealt(Preset::Classic.options(), 123_456_789);
    of_link(&link::round::Round::new(start).unwrap())
}

#[test]
fn case_dashes_lookalikes_and_links_do_not_matter() {
    let code = sample();
    let sloppy = code.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "I");
    for form in [sloppy, format!("https://example.org/games/index.html#{code}\n")] {
        assert_eq!(reopen(&form).unwrap().0, code);
    }
}

#[test]
fn every_single_slip_is_noticed() {
    let code: Vec<char> = sample().replace('-', "").chars().collect();
    let assert_refused = |slip: Vec<char>| {
        let text = String::from_iter(&slip);
        assert!(slip == code || reopen(&text) == Err(CodeError::Mistyped), "{text}");
    };
    for place in 0..code.len() {
        for sign in ALPHABET.chars() {
            assert_refused([&code[..place], &[sign], &code[place + 1..]].concat());
        }
        assert_refused([&code[..place], &code[place + 1..]].concat());
        assert_refused(code[..place].to_vec());
        let mut swapped = code.clone();
        swapped.swap(place, place.saturating_sub(1));
        assert_refused(swapped);
    }
}

#[test]
fn a_later_version_is_told_from_a_slip() {
    let mut code = Writer::new('L');
    code.put(VERSION + 1, 1);
    code.put(12345, 7);
    assert_eq!(reopen(&code.finish()), Err(CodeError::Newer));
}

#[test]
fn random_digits_with_a_good_check_open_a_round_or_are_refused() {
    let (mut chance, mut opened) = (Chance::new(1), 0);
    for _ in 0..3000 {
        let mut code = header(
            ['L', 'S'][chance.below(2)],
            chance.below(4) as u64,
            Size::new(2 + chance.below(3), 2).unwrap(),
        );
        (0..chance.below(20)).for_each(|_| code.put(chance.below(4) as u64, 1));
        if let Ok((again, board)) = reopen(&code.finish()) {
            assert_eq!(reopen(&again).unwrap().1, board);
            opened += 1;
        }
    }
    assert!((100..2000).contains(&opened), "{opened}");
}
