//! The commands, as a shell runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use linkslide::{
    Cell,
    link::{Board, Border, Gravity, Rules},
};
use serde_json::{Value, json};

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
fn a_deal_is_classic_unless_told_otherwise() {
    let text = answer("link deal --seed 5", "");
    assert_eq!(text, answer("link deal --seed 5 --preset classic --size 18x14 --faces 20", ""));
    assert_ne!(answer("link deal", ""), answer("link deal", ""));
    let tiny: Board = answer("link deal --size 4x2", "").parse().unwrap();
    assert_eq!(tiny.tiles().map(|(_, face)| face.number()).max(), Some(4));
}

#[test]
fn a_json_deal_holds_the_same_board_and_its_solution() {
    let line = "link deal --size 8x6 --gravity left --border closed --seed 2";
    let deal = json_answer(&format!("{line} --json"), "");
    let mut board: Board = deal["board"].to_string().parse().unwrap();
    assert_eq!(board, answer(line, "").parse().unwrap());
    for pair in serde_json::from_value::<Vec<[[i32; 2]; 2]>>(deal["solution"].clone()).unwrap() {
        let pair = pair.map(|[col, row]| Cell::new(col, row));
        board.play(pair, Rules::new(Gravity::Left, Border::Closed)).unwrap();
    }
    assert!(board.is_clear());
}

#[test]
fn moves_are_listed_with_their_paths() {
    let moves = json!({"moves": [
        {"path": [[0, 0], [0, -1], [2, -1], [2, 0]]},
        {"path": [[0, 1], [1, 1]]},
    ]});
    assert_eq!(json_answer("link moves - --json", "ABA/CCD"), moves);
    assert_eq!(json_answer("link moves - --json --padded", "...../.ABA./.CCD./....."), moves);
    assert_eq!(answer("link moves - --border closed", "ABA/CCD"), "[0,1] [1,1]\n");
    assert_eq!(json_answer("link moves - --json", "AB/BA"), json!({"moves": []}));
}

#[test]
fn a_skipped_title_is_a_notice_and_utf16_is_read() {
    let text: Vec<u8> =
        "\u{feff}My board\r\nAA\r\nBC".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (status, out, errors) = run("link moves -", text);
    assert_eq!((status, out.as_str()), (0, "[0,0] [1,0]\n"));
    assert!(errors.contains("skipped the title \"My board\""), "{errors}");
}

#[test]
fn a_shuffle_is_four_by_four_unless_told_otherwise() {
    let state = answer("slide shuffle --seed 1", "");
    assert_eq!(state, answer("slide shuffle --seed 1 --size 4x4 --moves 200", ""));
    let one_move = answer("slide shuffle --size 3x2 --moves 1", "");
    assert!(["1 2 3/4 0 5\n", "1 2 0/4 5 3\n"].contains(&one_move.as_str()));
}

#[test]
fn bad_input_gets_one_sentence_and_status_2() {
    let too_long = "1 ".repeat(500_001);
    let cases = [
        ("link deal --size 5x5", "", "odd number of cells"),
        ("link deal --size 4x2 --faces 5", "", "5 faces need 5 pairs, but this board has only 4"),
        ("link deal --faces 0", "", "1 to 255 faces"),
        ("link deal --gravity sideways", "", "no such gravity; choose from none, down"),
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

#[test]
fn link_solve_gives_each_verdict() {
    let verdict =
        |options: &str, board: &str| json_answer(&format!("link solve - --json {options}"), board);
    assert_eq!(
        verdict("", "AA/.."),
        json!({"verdict": "clearable", "solution": [[[0, 0], [1, 0]]]})
    );
    assert_eq!(verdict("--gravity down", "AB/CC/BA"), json!({"verdict": "impossible"}));
    let (status, out, why) = run("link solve -", "AA/AB");
    assert!(status == 0 && out == "impossible\n" && why.contains("\"A\" occurs an odd"), "{why}");
    assert_eq!(verdict("--time-limit 0", "AB/CC/BA"), json!({"verdict": "unknown"}));
    assert_eq!(answer("link solve -", "AA/.."), "clearable\n[0,0] [1,0]\n");
}

#[test]
fn slide_solve_answers_line_for_line_in_order_even_past_a_bad_line() {
    let solved = json_answer("slide solve 1_2/0_3 --json", "");
    assert_eq!(solved, json!({"solvable": true, "moves": "L", "length": 1, "optimal": true}));
    let states = "8 2 0/4 6 1/3 7 5\r\n\n2 1/3 0\nnonsense\n1 2/3 0\n".repeat(20);
    let (status, out, errors) = run("slide solve --threads 3", states);
    let starts: Vec<_> = out.lines().map(|line| line.split('\t').next().unwrap()).collect();
    assert_eq!((status, starts), (2, ["24", "unsolvable", "error", "0"].repeat(20)));
    assert!(errors.contains("line 4: \"n\""), "{errors}");
}

#[test]
fn stones_ice_levels_and_riddles_are_dealt_with_their_rules_and_can_be_solved() {
    for options in [
        "--size 8x6 --stones 4 --ice 6 --gravity down --seed 1",
        "--level 30 --seed 2",
        "--riddle 24",
    ] {
        let deal = json_answer(&format!("link deal --json {options}"), "");
        let mut rows: Vec<Vec<Value>> = serde_json::from_value(deal["board"].clone()).unwrap();
        for [col, row] in serde_json::from_value::<Vec<[usize; 2]>>(deal["ice"].clone()).unwrap() {
            rows[row][col] = format!("{}*", rows[row][col]).into();
        }
        let rules = format!(
            "--gravity {} --border {}",
            deal["gravity"].as_str().unwrap(),
            deal["border"].as_str().unwrap()
        );
        let text = json!(rows).to_string();
        assert!(run(&format!("link solve - {rules}"), text.as_str()).1.starts_with("clearable"));
        assert!(options.contains("level") || (text.contains("-1") && text.contains('*')));
    }
}

#[test]
fn minus_one_is_a_stone_unless_it_is_said_to_be_empty() {
    let text = "1 -1 1/-1 -1 -1";
    let (_, verdict, notice) = run("link solve - --border closed", text);
    assert!(verdict == "impossible\n" && notice.contains("--empty=-1"), "{verdict} {notice}");
    assert!(answer("link solve - --border closed --empty=-1", text).starts_with("clearable"));
    assert_eq!(answer("link solve - --border closed", "1 -1 1/0 -1 0"), "impossible\n");
}

#[test]
fn our_own_json_is_read_with_its_ice_and_its_rules() {
    let deal = "link deal --size 8x6 --stones 4 --ice 6 --gravity down --border closed --seed 1";
    let by_text = run("link solve - --gravity down --border closed", answer(deal, "")).1;
    assert_eq!(run("link solve -", answer(&format!("{deal} --json"), "")).1, by_text);
}

#[test]
fn states_come_on_standard_input_by_the_line_or_by_the_block() {
    let input = "12\n1\n1 2 3\n4 0 5\n7 8 6\n1 2 3\n4 5 6\n7 0 8\n\n123405786\n3 2\n1 2\n3 4\n0 5\n\n[[1, 2],\n [0, 3]]\n```\n1 2 3\n4 5 0\n```\n1 2/3 0";
    let lengths: Vec<_> = answer("slide solve --threads 256", input)
        .lines()
        .map(|line| line[..1].to_owned())
        .collect();
    assert_eq!(lengths, ["2", "1", "2", "1", "1", "0", "0"]);
}

#[test]
fn slide_solve_skips_a_title_above_rows_and_takes_a_last_row_without_its_gap() {
    let input = "Start position\n\n1 2 3\n4 0 6\n7 5 8\nSecond one,,\n1,2,\n4,5,3\n7,8,6\n1 2 3\n4 5 6\n7 8\n4 4\n[\n 1, 2, 3,\n 4, 0, 5\n]\n";
    let (status, out, notices) = run("slide solve", input);
    let lengths: Vec<_> = out.lines().map(|line| &line[..1]).collect();
    assert_eq!((status, lengths), (0, vec!["2", "2", "0", "1"]), "{notices}");
    assert!(
        notices.contains("line 1: skipped the title \"Start position\"")
            && notices.lines().count() == 2
    );
}

#[test]
fn each_bad_state_gets_one_error_however_it_is_written() {
    let nested = format!("{}1{}", "(".repeat(20_000), ")".repeat(20_000));
    let input = format!(
        "nonsense\nmore nonsense\n1 2/0 3\n1o 2 3\n4 5 6\n7 8 0\n1 2/0 3\n1 2 3\n4 5\n6 7 0\n1 2/0 3\n{nested}\n1 2/0 3"
    );
    let (status, out, _) = run("slide solve", input);
    let starts: Vec<_> = out.lines().map(|line| &line[..1]).collect();
    assert_eq!((status, starts.concat().as_str()), (2, "ee1e1e1e1"));
}

#[test]
fn a_quarter_of_a_million_lines_are_refused() {
    for (line, text) in [
        ("slide solve", "1 1\n"),
        ("link moves -", "1 1\n"),
        ("link moves -", "1\n"),
        ("link moves -", "abc\n"),
    ] {
        assert_eq!(run(line, text.repeat(249_000)).0, 2, "{line}");
    }
}

#[test]
fn a_dash_or_a_zero_that_could_be_a_face_is_read_as_empty_and_said_to_be() {
    for sign in ["-", "_", "0"] {
        let (status, out, notice) =
            run("link moves - --border closed", "A?A\nB?B".replace('?', sign));
        assert_eq!((status, out.as_str()), (0, "[0,0] [2,0]\n[0,1] [2,1]\n"));
        assert!(notice.contains(&format!("each {sign} was read as an empty cell")), "{notice}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_screenshot_is_scanned_within_a_gigabyte() {
    let file = tempfile::NamedTempFile::new().unwrap();
    image::GrayImage::new(8192, 8192).save_with_format(&file, image::ImageFormat::Png).unwrap();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -v 1048576 && exec "$0" scan "$1" --grid 4x4 --area 0,0,8000,8000"#,
    ]);
    let output = shell.arg(env!("CARGO_BIN_EXE_linkslide")).arg(file.path()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.contains("no board was found"), "{errors}");
}

#[test]
fn a_goal_with_the_gap_first_is_solved_and_is_named_when_it_would_help() {
    let state = "1 2 0 3/4 5 6 7/8 9 10 11/12 13 14 15";
    assert_eq!(answer("slide solve --goal blank-first", state), "2\toptimal\tR2\n");
    let (_, out, hint) = run("slide solve", state);
    assert!(out == "unsolvable\n" && hint.contains("--goal blank-first"), "{hint}");
}

#[test]
fn large_boards_of_few_faces_are_cleared() {
    for deal in ["--size 40x40 --faces 1", "--size 60x60 --faces 2 --seed 1"] {
        assert!(
            answer("link solve - --time-limit 60", &answer(&format!("link deal {deal}"), ""))
                .starts_with("clearable")
        );
    }
}

#[test]
fn scan_reads_standard_input_spares_its_input_and_refuses_a_huge_picture_by_its_header() {
    let (folder, mut png) = (tempfile::tempdir().unwrap(), Vec::new());
    image::RgbImage::new(40, 40)
        .write_to(&mut std::io::Cursor::new(&mut png), image::ImageFormat::Png)
        .unwrap();
    assert!(run("scan -", png.clone()).2.contains("no board was found"));
    let file = folder.path().join("a.png");
    std::fs::write(&file, &png).unwrap();
    cargo_bin_cmd!("linkslide")
        .arg("scan")
        .arg(&file)
        .arg("--annotate")
        .arg(folder.path().join("./a.png"))
        .assert()
        .code(2);
    assert_eq!(std::fs::read(file).unwrap(), png);

    // Only the header says 9000, so decoding would find the file damaged.
    png[16..20].copy_from_slice(&9000_u32.to_be_bytes());
    let check = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&check.to_be_bytes());
    assert!(run("scan -", png).2.contains("too large for a screenshot"));
}

#[test]
fn a_new_race_shows_runs_that_the_public_rules_accept() {
    let code = "L2-58530-G0406-248";
    let (mut shuffles, line) = (0, "race new link --rivals 1,4,10 --seed 3");
    assert_eq!(answer(line, ""), answer(line, ""));
    for line in [line.to_owned(), format!("race new link --rivals 1,2,3,4,5,6 --code {code}")] {
        let race = json_answer("race show - --json", &format!("Beat this! {}", answer(&line, "")));
        let start = json!({ "board": race["board"], "ice": race["ice"] }).to_string();
        let [gravity, border] = ["gravity", "border"].map(|field| race[field].as_str().unwrap());
        let rules = Rules::new(gravity.parse().unwrap(), border.parse().unwrap());
        for run in race["runs"].as_array().unwrap() {
            let (mut board, steps) =
                (start.parse::<Board>().unwrap(), run["steps"].as_array().unwrap());
            for step in steps {
                match serde_json::from_value::<[Cell; 2]>(step["pair"].clone()) {
                    Ok(pair) => _ = board.play(pair, rules).unwrap(),
                    Err(_) => {
                        (board, shuffles) =
                            (step["board"].to_string().parse().unwrap(), shuffles + 1)
                    }
                }
            }
            assert!(board.is_clear() && steps.is_sorted_by_key(|step| step["millis"].as_u64()));
            assert_eq!(
                (&steps[steps.len() - 1]["millis"], &run["helped"]),
                (&run["millis"], &json!(false))
            );
        }
    }
    assert!(shuffles > 0);

    let challenge = answer("race new slide --rivals 10,2 --seed 3", "");
    let race = json_answer(&format!("race show {challenge} --json"), "");
    let mut board: linkslide::slide::Board = race["state"].as_str().unwrap().parse().unwrap();
    for step in race["runs"][1]["steps"].as_array().unwrap() {
        let linkslide::slide::Moves(moves) = step["move"].as_str().unwrap().parse().unwrap();
        assert!(moves.len() == 1 && board.slide(moves[0]));
    }
    assert!(
        board.is_solved() && answer("race show -", &challenge).ends_with("Tortoise (computer)\n")
    );
}

#[test]
fn a_bad_race_is_refused_with_its_cause() {
    let challenge = answer("race new link --rivals 1", "");
    for (line, cause) in [
        ("race new link --rivals 11".to_owned(), "no rival 11"),
        ("race new link --rivals 2,2".to_owned(), "only once"),
        ("race new link --rivals 1,2,3,4,5,6,7".to_owned(), "at most 6"),
        ("race new link --rivals 1 --code S1-04401-20".to_owned(), "race new slide"),
        ("race show hello".to_owned(), "no challenge"),
        (format!("race show {}", &challenge[..40]), "cut off"),
        (format!("play {}", challenge.replacen("R1", "R2", 1)), "newer"),
    ] {
        let (status, out, errors) = run(&line, "");
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn moves_are_checked_against_the_fewest_and_solve_points_there() {
    let check =
        |moves: &str| json_answer(&format!("slide check 1_2_3/0_4_5/7_8_6 {moves} --json"), "");
    assert_eq!(check("L2U"), json!({"solved": true, "length": 3, "shortest": 3, "mistakes": []}));
    assert_eq!(
        check("l,_d,_u"),
        json!({"solved": false, "length": 3, "shortest": 3, "mistakes": [2]})
    );
    assert_eq!(
        answer("slide check 1_2_3/0_4_5/7_8_6 LDULU", ""),
        "solved in 5 moves\nshortest: 3\nmoves that made the way longer: 2\n"
    );
    let large = (1..24).chain([0, 24]).map(|piece| piece.to_string()).collect::<Vec<_>>().join("_");
    assert_eq!(
        json_answer(&format!("slide check {large} L --json"), ""),
        json!({"solved": true, "length": 1, "shortest": null, "mistakes": null})
    );
    for (line, input, cause) in [
        ("slide check 1_2_3/0_4_5/7_8_6 L3", "", "move 3 has no piece"),
        ("slide check 1_2_3/0_4_5/7_8_6 R2D", "", "where the gap goes"),
        ("slide check 1_2_3/0_4_5/7_8_6 LX", "", "\"X\" is no move"),
        ("slide solve 1_2_3/0_4_5/7_8_6 L2U", "", "slide check"),
        ("slide solve 1_2_3/0_4_5/7_8_6_L2U", "", "slide check"),
        ("slide solve", "1 2 3/0 4 5/7 8 6 L2U\n", "slide check"),
        ("slide solve", "1 2 3/0 4 5/7 8 6\nL2U\n", "slide check"),
        ("link deal --daily-riddle 2027-02-30", "", "give a date"),
    ] {
        let (status, _, errors) = run(line, input);
        assert!(status == 2 && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn a_daily_riddle_is_the_pinned_one_and_its_solution_clears_it() {
    let mut pinned = include_str!("../core/tests/daily-riddles.txt").lines();
    let (_, board) =
        pinned.find(|line| line.starts_with("2027-01-31")).unwrap().split_once(':').unwrap();
    let mut board: Board = board.parse().unwrap();
    assert_eq!(answer("link deal --daily-riddle 2027-01-31", "").parse(), Ok(board.clone()));
    let deal = json_answer("link deal --daily-riddle 2027-01-31 --json", "");
    let rules = Rules::new(deal["gravity"].as_str().unwrap().parse().unwrap(), Border::Open);
    for pair in serde_json::from_value::<Vec<[Cell; 2]>>(deal["solution"].clone()).unwrap() {
        board.play(pair, rules).unwrap();
    }
    assert!(board.is_clear());
}
