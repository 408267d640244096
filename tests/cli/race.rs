//! `linkslide race`.

use linkslide::{
    Cell,
    link::{Board, Rules},
};
use serde_json::json;

use crate::{answer, json_answer, run};

#[test]
fn a_new_race_shows_runs_that_the_public_rules_accept() {
    let code = "L2-58530-G0406-248";
    let mut shuffles = 0;
    let line = "race new link --rivals 1,4,10 --seed 3";
    assert_eq!(answer(line, ""), answer(line, ""));
    for line in [line.to_owned(), format!("race new link --rivals 1,2,3,4,5,6 --code {code}")] {
        let race = json_answer("race show - --json", &format!("Beat this! {}", answer(&line, "")));
        let start = json!({ "board": race["board"], "ice": race["ice"] }).to_string();
        let [gravity, border] = ["gravity", "border"].map(|field| race[field].as_str().unwrap());
        let rules = Rules::new(gravity.parse().unwrap(), border.parse().unwrap());
        for run in race["runs"].as_array().unwrap() {
            let mut board = start.parse::<Board>().unwrap();
            let steps = run["steps"].as_array().unwrap();
            for step in steps {
                match serde_json::from_value::<[Cell; 2]>(step["pair"].clone()) {
                    Ok(pair) => {
                        board.play(pair, rules).unwrap();
                    }
                    Err(_) => {
                        board = step["board"].to_string().parse().unwrap();
                        shuffles += 1;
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
        ("race new link --rivals 14".to_owned(), "no rival 14"),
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
