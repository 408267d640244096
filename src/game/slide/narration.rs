//! Tells screen readers where Slide's pieces are, and which has moved or should.

use bevy::prelude::*;

use crate::{
    Cell,
    game::{
        board::Layout,
        i18n::Words,
        platform::Narration,
        play::{Current, RoundEvent},
        schedule::FrameSet,
        ui::{Announce, Menu, Screen},
    },
    round::{Event, Slide},
};

pub(super) fn plugin(app: &mut App) {
    let is_heard = in_state(Screen::Slide)
        .and_then(in_state(Menu::Closed))
        .and_then(|narration: Res<Narration>| narration.is_wanted);
    app.add_systems(Update, describe.run_if(is_heard).in_set(FrameSet::SyncEntities));
}

fn describe(
    (round, layout, words): (Res<Current<Slide>>, Res<Layout>, Res<Words>),
    (mut events, mut news): (MessageReader<RoundEvent<Slide>>, MessageWriter<Announce>),
    mut narration: ResMut<Narration>,
) {
    if !round.is_changed() && !words.is_changed() && narration.board.is_some() {
        return;
    }
    let (board, hinted) = (round.board(), round.plan().and_then(|plan| plan.next_piece()));
    let piece_at = |cell: Cell| board.numbers()[board.size().index(cell)];
    let about = |id: &str, cell: Cell| {
        words.with(
            id,
            &[
                ("piece", piece_at(cell).into()),
                ("place", layout.place_in_words(cell, &words).into()),
            ],
        )
    };
    narration.board = Some(layout.grid(&words, None, |cell| {
        if cell == board.gap() {
            return (vec![words.get("said-gap")], None);
        }
        let mut parts = vec![about("said-piece", cell)];
        parts.extend((board.home(piece_at(cell)) == cell).then(|| words.get("said-home")));
        parts.extend((hinted == Some(cell)).then(|| words.get("said-hinted")));
        (parts, None)
    }));
    if let Some(run) = events
        .read()
        .filter_map(|event| if let Event::Changed(run) = **event { Some(run) } else { None })
        .last()
    {
        let moved =
            Some(board.gap().step(run.direction, 1)).filter(|&cell| board.size().contains(cell));
        news.write_batch(moved.map(|cell| Announce(about("said-slid", cell))));
    }
    news.write_batch(hinted.map(|cell| Announce(about("said-slide-next", cell))));
}
