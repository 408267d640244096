//! `linkslide slide`.

use serde_json::json;

use crate::{answer, json_answer, run};

#[test]
fn a_shuffle_is_four_by_four_unless_told_otherwise() {
    let state = answer("slide shuffle --seed 1", "");
    assert_eq!(state, answer("slide shuffle --seed 1 --size 4x4 --moves 200", ""));
    let one_move = answer("slide shuffle --size 3x2 --moves 1", "");
    assert!(["1 2 3/4 0 5\n", "1 2 0/4 5 3\n"].contains(&one_move.as_str()));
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
fn a_goal_with_the_gap_first_is_solved_and_is_named_when_it_would_help() {
    let state = "1 2 0 3/4 5 6 7/8 9 10 11/12 13 14 15";
    assert_eq!(answer("slide solve --goal blank-first", state), "2\toptimal\tR2\n");
    let (_, out, hint) = run("slide solve", state);
    assert!(out == "unsolvable\n" && hint.contains("--goal blank-first"), "{hint}");
}

#[test]
fn moves_are_checked_against_the_fewest_and_solve_points_there() {
    let stage = |moves: u32, par: u32| json!({"moves": moves, "par": par, "proved": true});
    let check =
        |moves: &str| json_answer(&format!("slide check 1_2_3/0_4_5/7_8_6 {moves} --json"), "");
    assert_eq!(
        check("L2U"),
        json!({"solved": true, "length": 3, "shortest": 3, "mistakes": [], "stages": [stage(0, 0), stage(3, 3)]})
    );
    assert_eq!(check("LDULU --method fringes")["stages"], json!([stage(1, 1), stage(4, 2)]));
    assert_eq!(
        check("l,_d,_u"),
        json!({"solved": false, "length": 3, "shortest": 3, "mistakes": [2], "stages": [stage(0, 0)]})
    );
    assert_eq!(
        answer("slide check 1_2_3/0_4_5/7_8_6 LDULU", ""),
        "solved in 5 moves\nshortest: 3\nmoves that made the way longer: 2\n\
         stage 1: 0 moves, par 0\nstage 2: 5 moves, par 3\n"
    );
    let large = (1..24).chain([0, 24]).map(|piece| piece.to_string()).collect::<Vec<_>>().join("_");
    assert_eq!(
        json_answer(&format!("slide check {large} L --json"), ""),
        json!({"solved": true, "length": 1, "shortest": null, "mistakes": null,
            "stages": [stage(0, 0), stage(0, 0), stage(0, 0), stage(1, 1)]})
    );
    for (line, input, cause) in [
        ("slide check 1_2_3/0_4_5/7_8_6 L3", "", "move 3 has no piece"),
        ("slide check 1_2_3/0_4_5/7_8_6 R2D", "", "where the gap goes"),
        ("slide check 1_2_3/0_4_5/7_8_6 LX", "", "\"X\" is no move"),
        ("slide solve 1_2_3/0_4_5/7_8_6 L2U", "", "slide check"),
        ("slide solve 1_2_3/0_4_5/7_8_6_L2U", "", "slide check"),
        ("slide solve", "1 2 3/0 4 5/7 8 6 L2U\n", "slide check"),
        ("slide solve", "1 2 3/0 4 5/7 8 6\nL2U\n", "slide check"),
        ("link deal --daily-riddle 2027-02-30", "", "no such day"),
    ] {
        let (status, _, errors) = run(line, input);
        assert!(status == 2 && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn a_riddle_comes_with_its_pins_and_its_count() {
    let riddle = json_answer("slide shuffle --riddle 14 --json", "");
    let state = "1 2 7 8/5 6 0 4/9 10 3 11";
    assert_eq!(riddle, serde_json::json!({ "state": state, "pinned": [6], "length": 12 }));
    assert_eq!(answer("slide shuffle --riddle 14", "").trim(), state.replace('6', "6*"));
    assert_eq!(run("slide shuffle --riddle 14 --size 3x3", "").0, 2);
}

#[test]
fn every_riddle_is_solved_and_checked_round_its_pins() {
    for number in 1..=36 {
        let json = answer(&format!("slide shuffle --riddle {number} --json"), "");
        let text = answer(&format!("slide shuffle --riddle {number}"), "");
        let riddle: serde_json::Value = serde_json::from_str(&json).unwrap();
        if riddle["pinned"].as_array().unwrap().is_empty() {
            continue;
        }
        let solution = json_answer("slide solve --json", &text);
        assert_eq!(solution["length"], riddle["length"], "{number}");
        for other_form in [json, text.replace('/', "\r\n")] {
            assert_eq!(json_answer("slide solve --json", &other_form), solution, "{other_form}");
        }
        let state = text.trim().replace(' ', "_");
        let moves = solution["moves"].as_str().unwrap();
        let check = json_answer(&format!("slide check {state} {moves} --json"), "");
        assert!(check["solved"] == true && check["shortest"] == riddle["length"], "{check}");
    }
}

#[test]
fn a_pin_is_never_moved() {
    let (status, _, errors) = run("slide check 1_2_7_8/5_6*_0_4/9_10_3_11 R", "");
    assert!(status == 2 && errors.contains("move 1 slides 6, which is pinned"), "{errors}");
    for walled_in in ["1_2*_3/4*_0_5/7_8*_6*", "1_2_3/0_4*_5/7_8_6", "2_3_1/4*_5*_6*/7_0_8"] {
        assert_eq!(answer(&format!("slide solve {walled_in}"), ""), "unsolvable\n");
    }
    let (status, _, errors) = run("slide solve 2_3_1/4_5*_6/7_8_0", "");
    assert!(status == 2 && errors.contains("pinned pieces"), "{errors}");
}

#[test]
fn moves_that_name_the_gaps_way_are_told_so() {
    let (status, out, errors) = run("slide check 1_2_3/4_0_5/7_8_6 RD", "");
    assert!(status == 0 && out.starts_with("not solved") && errors.contains("opposite letters"));
}
