//! `linkslide link`.

use linkslide::{
    Cell,
    link::{Board, Border, Gravity, Rules},
};
use serde_json::{Value, json};

use crate::{answer, json_answer, run};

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
        {"path": [[0, 0], [0, -1], [2, -1], [2, 0]], "kind": "outside"},
        {"path": [[0, 1], [1, 1]], "kind": "touching"},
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
fn a_dash_or_a_zero_that_could_be_a_face_is_read_as_empty_and_said_to_be() {
    for character in ["-", "_", "0"] {
        let (status, out, notice) =
            run("link moves - --border closed", "A?A\nB?B".replace('?', character));
        assert_eq!((status, out.as_str()), (0, "[0,0] [2,0]\n[0,1] [2,1]\n"));
        assert!(
            notice.contains(&format!("each {character} was read as an empty cell")),
            "{notice}"
        );
    }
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
fn a_daily_riddle_is_the_pinned_one_and_its_solution_clears_it() {
    let mut pinned = include_str!("../../crates/core/tests/daily-riddles.txt").lines();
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

#[test]
fn locks_block_until_the_keys_are_linked_and_a_deal_of_them_is_solved_from_its_own_json() {
    let locked = "1 -2 1/-3 -1 -3/0 0 0";
    let moves = json_answer("link moves - --border closed --json", locked);
    assert_eq!(moves["moves"].as_array().unwrap().len(), 1);
    let solved = json_answer("link solve - --border closed --json", locked);
    assert_eq!(solved["solution"], serde_json::json!([[[0, 1], [2, 1]], [[0, 0], [2, 0]]]));

    let deal = answer("link deal --size 8x6 --locks 6 --gravity turning --seed 1 --json", "");
    assert_eq!([deal.matches("-2").count(), deal.matches("-3").count()], [6, 2]);
    assert!(answer("link solve -", &deal).starts_with("clearable"));
}

#[test]
fn each_move_is_judged_as_solve_judges_the_board_after_it() {
    let mut verdicts = Vec::new();
    for (text, gravity) in [("AB.A/BA.A", "none"), ("ABCA/CBDD", "down"), ("ABCA/CBDD", "left")] {
        let judged = json_answer(&format!("link moves - --judge --json --gravity {gravity}"), text);
        for entry in judged["moves"].as_array().unwrap() {
            let path: Vec<linkslide::Cell> = serde_json::from_value(entry["path"].clone()).unwrap();
            let mut board: linkslide::link::Board = text.parse().unwrap();
            let rules = linkslide::link::Rules::new(gravity.parse().unwrap(), Default::default());
            board.play([path[0], path[path.len() - 1]], rules).unwrap();
            let solved = json_answer(
                &format!("link solve - --json --gravity {gravity}"),
                &board.to_string(),
            );
            assert_eq!(entry["verdict"], solved["verdict"]);
            verdicts.push(solved["verdict"].clone());
        }
    }
    assert!(verdicts.contains(&json!("clearable")) && verdicts.contains(&json!("impossible")));
    assert_eq!(answer("link moves - --judge", "AA/.."), "[0,0] [1,0] clearable\n");
}
