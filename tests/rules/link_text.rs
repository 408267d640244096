use linkslide::link::Board;
use proptest::prelude::*;

use crate::reference;

fn read(text: &str) -> Result<reference::Grid, String> {
    text.parse::<Board>().map(|board| reference::grid(&board)).map_err(|error| error.to_string())
}

#[test]
fn every_way_of_writing_a_board_gives_that_board() {
    let forms = [
        "1 0 2\n2 1 0\n",
        "  1   .  2 / 2 1 .",
        "102/210",
        "A.B\nBA.",
        "1,,2\r\n2,1,\r\n",
        "1, 0, 2,\n2, 1, 0,",
        "1;;2;\n2;1;;",
        "1\t\t2\n2\t1\t\n",
        "\"1\",\"\",\"2\"\n\"2\",\"1\",\"\"",
        "[[1,0,2],[2,1,0]]",
        "board = [\n  [1, 0, 2], # top\n  [2, 1, 0],\n]",
        "{{1,0,2},{2,1,0}};",
        "[1, 0, 2],\n[2, 1, 0]",
        "# a comment\n\n1 0 2\n\n2 1 0 # another\n",
        "Level 3, hard\n1 0 2\n2 1 0",
        "Board 1/2\nA.B\nBA.",
        "My board,,\n1,0,2\n2,1,0",
        "\u{feff}１，０，２\n２，１，０",
    ];
    for form in forms {
        assert_eq!(read(form), Ok(vec![vec![1, 0, 2], vec![2, 1, 0]]), "{form:?}");
    }
}

#[test]
fn numbers_keep_their_value_and_signs_take_unused_ones() {
    assert_eq!(read("A 1 300\n* 3 A"), Ok(vec![vec![4, 1, 300], vec![2, 3, 4]]));
}

#[test]
fn an_empty_outer_ring_is_part_of_the_board() {
    assert_eq!(read("\t\t\n\t1\t\n0\t0\t0").unwrap(), [[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
}

#[test]
fn mistakes_are_named_with_their_line() {
    let wide = format!("{0}\n{0}", "1 ".repeat(61));
    let row = |row: usize| (1..=16).map(|col| format!("{} ", row * 16 + col)).collect::<String>();
    let many_faces = (0..16).map(row).collect::<Vec<_>>().join("\n");
    let cases = [
        ("# nothing", "no board"),
        ("1 2\n\n2 1 1", "line 3: this row has 3 cells, but the first has 2"),
        ("ABC\nAB\nBA", "line 2: this row has 2 cells, but the first has 3"),
        ("1 2\n2 one", "line 2: \"one\" is no cell"),
        ("1 -2\n2 1\n2 1", "line 1: \"-2\" is no cell"),
        ("1 0*\n2 1", "line 1: \"0*\" is no cell"),
        ("1 70000\n2 1", "line 1: 70000 is too large"),
        ("[[1,2],\n[2,1]", "line 2: brackets"),
        ("[[[1,2]]]", "line 1: brackets"),
        ("ABBA", "2 to 60 cells a side, not 4x1"),
        (&wide, "not 61x2"),
        (&many_faces, "at most 255 faces, not 256"),
    ];
    for (text, message) in cases {
        let error = read(text).unwrap_err();
        assert!(error.contains(message), "{text:?} gave {error:?}");
    }
}

proptest! {
    #![proptest_config(reference::seeded_cases())]

    #[test]
    fn a_printed_board_reads_back(seed: u64, width in 2..=60usize, height in 2..=20usize) {
        let grid = reference::random_grid(&mut reference::rng(seed), width, height, 255);
        prop_assert_eq!(read(&reference::board(&grid).to_string()), Ok(grid));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_board_that_prints_back(text in "[-*0-2AB连.,;/#\"\\[\\] \t\n]{0,24}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}
