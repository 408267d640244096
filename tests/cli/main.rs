//! The commands, as a shell runs them.

mod link;
mod race;
mod scan;
mod slide;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// The exit status, standard output and standard error of a run with no display.
fn run(line: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("linkslide");
    // `_` stands for a space inside an argument.
    command.args(line.split_whitespace().map(|word| word.replace('_', " ")));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(line: &str, input: &str) -> String {
    let (status, out, errors) = run(line, input);
    assert_eq!((status, errors.as_str()), (0, ""), "{line}");
    out
}

fn json_answer(line: &str, input: &str) -> Value {
    let out = answer(line, input);
    assert_eq!(out.lines().count(), 1);
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_huge_argument_is_not_echoed_whole() {
    let huge = "x".repeat(100_000);
    for command in ["", "--", "link deal --size ", "link moves ", "link deal --", "race show "] {
        let (status, _, errors) = run(&format!("{command}{huge}"), "");
        assert!(status == 2 && errors.len() < 1000, "{command}: {}", errors.len());
    }
}

#[test]
fn bad_input_gets_one_sentence_and_status_2() {
    let too_long = "1 ".repeat(500_001);
    let cases = [
        ("link deal --size 5x5", "", "odd number of cells"),
        ("link deal --size 4x2 --faces 5", "", "5 faces need 5 pairs, but this board has only 4"),
        ("link deal --daily-riddle 2027-02-29", "", "no such day"),
        ("link deal --daily-riddle 1969-12-31", "", "from 1970"),
        ("link deal --daily-riddle soon", "", "give a date"),
        ("link deal --faces 0", "", "1 to 255 faces"),
        ("link deal --gravity sideways", "", "no such gravity; choose from none, down"),
        ("link deal --size 6x4 --locks 3", "", "locks"),
        ("link deal --level 0", "", "the first is 1"),
        ("link moves -", "1 -2/1 0", "needs two keys"),
        ("slide shuffle --riddle 37", "", "they go from 1 to 36"),
        ("link deal --border ajar", "", "no such border"),
        ("link deal --preset huge", "", "no such preset"),
        ("link deal --preset arcade --size 8x8", "", "shapes are 19x11"),
        ("link deal --size 61x2", "", "2 to 60"),
        ("link deal --size big", "", "such as 8x6"),
        ("link moves no-such-file", "", "cannot read \"no-such-file\""),
        ("link moves -", "AB\nABC", "line 2"),
        ("link moves -", &too_long, "over 1 MB"),
        ("link moves - --padded", "..../.AAB/....", "line 1: a padded board"),
        ("link moves - --padded", "''", "no board in the text"),
        ("link solve - --time-limit -1", "", "number of seconds"),
        ("slide solve 1_1/2_0", "", "1 occurs more than once and 3 is missing"),
        ("slide shuffle --size 11x3", "", "2 to 10"),
        ("slide shuffle --moves 0", "", "1 to 1000000 moves"),
        ("slide shuffle --size 2x2 --moves 24", "", "back to solved"),
        ("play link --size 40x20", "", "up to 30x16"),
        ("play L1-0085A-12345", "", "mistyped"),
        ("play link --faces 43", "", "42 faces"),
        ("play link --board -", "AB/BB", "face \"A\" occurs an odd number"),
        ("play slide --board 2_1/3_0", "", "no moves can solve"),
        ("play slide --picture Cargo.toml", "", "\"Cargo.toml\": it is not a JPEG"),
        ("play slide --picture no-such.png", "", "no-such.png"),
    ];
    for (line, input, message) in cases {
        let (status, out, errors) = run(line, input);
        assert_eq!((status, out.as_str(), errors.lines().count()), (2, "", 1), "{line}: {errors}");
        assert!(errors.contains(message), "{line}: {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_window_play_says_what_is_missing() {
    let missing = if cfg!(feature = "game") { "no display" } else { "`game` feature" };
    for line in ["", "play", "play link", "play slide"] {
        let (status, _, errors) = run(line, "");
        assert_eq!((status, errors.lines().count()), (1, 1), "{errors}");
        assert!(errors.contains(missing), "{errors}");
    }
}
