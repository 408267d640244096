//! What the targets in `fuzz/` run. Besides not panicking, what is read must print and read back.

use crate::{code, import, link, opening::Opening, save::Save, slide, text};

/// Board text of either puzzle.
pub fn board(bytes: &[u8]) {
    let Ok(text) = text::read(bytes) else { return };
    let _ = (import::board(&text), link::read(&text, true));
    if let Ok(board) = text.parse::<link::Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(board) = text.parse::<slide::Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

/// Slide's moves.
pub fn moves(text: &str) {
    if let Ok(moves) = text.parse::<slide::Moves>() {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
}

/// A puzzle code. It is also tried with good check digits, which a fuzzer would seldom find.
pub fn code(text: &str) {
    let written = |text: &str| match code::open(text).ok()? {
        Opening::Link(round) => Some(code::of_link(&round)),
        Opening::Slide { round, picture, .. } => Some(code::of_slide(&round, picture)),
        _ => None,
    };
    for code in [text, &code::with_check(text.as_bytes())].into_iter().filter_map(written) {
        assert_eq!(written(&code), Some(code));
    }
}

/// A save, and what the game first does with one.
pub fn save(bytes: &[u8]) {
    let Ok(save) = Save::read(bytes) else { return };
    assert_eq!(
        Save::read(&serde_json::to_vec(&save).expect("it is plain data")).as_ref(),
        Ok(&save)
    );
    let records = &save.records;
    records.boards.iter().for_each(|record| _ = record.average_of_five());
    records.dailies.keys().for_each(|&day| _ = (records.streak(day), day.to_string()));
    for round in &save.rounds {
        if let Some(Opening::Link(mut round)) = round.resume() {
            round.pass(std::time::Duration::from_secs(1));
            let _ = round.best_link().map(|path| round.link(path.ends()));
            let _ = (
                round.score(),
                round.shuffle(),
                round.undo(),
                round.redo(),
                round.go_back_to_clearable(),
            );
        }
    }
}
