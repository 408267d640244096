//! What the title, the calendar and the records show of a month of play, and of none.

use std::time::Instant;

use bevy::{input::keyboard::Key, prelude::*};
use linkslide_core::{
    records::DailyPuzzle,
    round::{Day, Opening},
    save::{AnimationSpeed, Memory, Store},
};

use super::{
    harness::{Game, TODAY},
    history::store_after,
};
use crate::profile::ChangeSetting;

const TABS: [&str; 8] = ["levels", "daily", "link", "slide", "speed", "arcade", "riddles", "races"];

#[test]
fn a_new_player_sees_invitations_and_no_zeros() {
    let mut game = Game::open(Opening::Title);
    let is_zero = |text: &String| text.split(' ').any(|word| word == "0" || word == "–");
    for page in ["", "speed", "solves", "back menu title-screen daily", "back records"] {
        assert_eq!(game.tour(page).texts().into_iter().find(is_zero), None, "{page}");
    }
    for tab in TABS {
        assert!(game.tour(&format!("tab-{tab}")).has_button("play"), "{tab}");
        assert_eq!(game.texts().into_iter().find(is_zero), None, "{tab}");
    }
}

#[test]
fn a_month_of_play_shows_on_the_title_and_begins_every_tab() {
    let mut game = Game::open_in(store_after(30), Opening::Title);
    for words in ["12 days in a row · 2\u{a0}waiting", "14 solved", "12 of 12", "avg ", "best "] {
        assert!(game.shows(words), "{words}: {:?}", game.texts());
    }
    game.tour("records");
    for tab in TABS {
        let words = if ["daily", "link", "slide", "speed"].contains(&tab) {
            "quicker than around"
        } else {
            if tab == "arcade" { "more than on" } else { "all since" }
        };
        assert!(game.tour(&format!("tab-{tab}")).shows(words), "{tab}: {:?}", game.texts());
    }
    assert!(game.tour("tab-speed").shows("Last two rows") && game.shows("× the fewest moves"));
    let texts = game.tour("discipline-relay-4").texts();
    assert!(game.shows("2 × 2"));
    let mut game = game.reload();
    assert_eq!(game.rest().texts(), texts);

    // Slide's medals wait for proofs, which the calendar has made and saved.
    assert!(game.tour("back daily").shows("longest: 17"));
    let game = game.relaunch();
    let medals = (1..25).filter_map(|ago| {
        game.records().daily(Day(TODAY.0 - ago)).medal(DailyPuzzle::Slide, Day(TODAY.0 - ago))
    });
    assert_eq!(medals.count(), 23);
}

#[test]
fn every_page_is_tidy_with_no_play_and_with_a_month_of_it() {
    let month = store_after(30).blobs.lock().unwrap().clone();
    for (width, height, language, text_size) in [
        (1280.0, 720.0, "english", 100),
        (360.0, 640.0, "spanish", 100),
        (360.0, 640.0, "japanese", 150),
        (360.0, 640.0, "russian", 150),
        (640.0, 340.0, "vietnamese", 100),
        (640.0, 340.0, "spanish", 150),
    ] {
        for blobs in [default(), month.clone()] {
            let store = Memory::new();
            *store.blobs.lock().unwrap() = blobs;
            let mut game = Game::open_in(store, Opening::Title);
            game.write(ChangeSetting::new(move |settings| {
                settings.language = Some(language.to_owned());
                settings.text_size = text_size;
                settings.animation = AnimationSpeed::Instant;
            }));
            let window = Rect::new(0.0, 0.0, width, height);
            game.resize(width, height).assert_tidy(window);
            let tabs = TABS.map(|tab| format!("tab-{tab}")).join(" ");
            for button in
                format!("records {tabs} back daily month-back back speed solves").split(' ')
            {
                game.reach(button).assert_tidy(window);
            }
            game.tour("back").solve_slide().assert_tidy(window);
            game.tour("menu title-screen daily")
                .reach("daily-slide")
                .rest()
                .solve_slide()
                .assert_tidy(window);
        }
    }
}

#[test]
fn a_running_daily_and_its_moves_leave_a_large_save_unwritten_and_lose_nothing() {
    let mut game = Game::open_in(store_after(30), Opening::Title);
    let before = game.tour("daily day-2026-12-13 daily-link").store.read("save.json").unwrap();
    let board = game.link_on(3).wait(9000).link_board().clone();
    let clock = game.tour("menu").clock();
    assert_eq!(game.store.read("save.json").unwrap(), before);
    let game = game.reload();
    assert_eq!((game.link_board(), game.clock()), (&board, clock));
}

#[test]
#[ignore = "a benchmark"]
fn page_times_with_five_years_of_play() {
    let store = store_after(1826);
    println!("The save has {} kB.", store.read("save.json").unwrap().unwrap().len() / 1000);
    let mut game = Game::open_in(store, Opening::Title);
    let tabs = TABS.map(|tab| format!("tab-{tab}")).join(" ");
    // The tests' searches hold up a frame, as no real one does, so the first round has them done.
    for is_timed in [false, true] {
        let tour = format!(
            "records {tabs} back daily month-back back speed solves back menu title-screen"
        );
        for button in tour.split(' ') {
            game.button(button);
            let start = Instant::now();
            game.frame(16).frame(16);
            if is_timed {
                println!("{button} opens {:?} in {:.1?}", game.menu(), start.elapsed());
            }
            game.rest();
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn save_times_with_five_years_of_play() {
    use linkslide_core::{
        modes::slide_riddles,
        round::{Command, Moment},
        save::{Folder, Photos, Save, SaveSync},
    };

    let (save, _) = Save::read(&store_after(1826).read("save.json").unwrap().unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut sync = SaveSync::new(std::sync::Arc::new(Folder(Some(folder.path().to_owned()))));
    sync.sync(&save, Photos::new());
    let mut time = |round: &_, stamp| {
        let change = save.change_of_round(round, Moment { day: TODAY, stamp });
        let start = Instant::now();
        sync.sync(&change, Photos::new());
        start.elapsed()
    };
    let mut whole = Vec::new();
    let mut moves = Vec::new();
    for (index, riddle) in (0..).zip(slide_riddles::all()) {
        let mut round = riddle.round();
        whole.push(time(&round, 2 * index));
        round.apply(Command::Hint).unwrap();
        round.apply(Command::Move(round.plan().unwrap().next_piece().unwrap())).unwrap();
        moves.push(time(&round, 2 * index + 1));
    }
    for (what, mut times) in [("the whole save", whole), ("a move", moves)] {
        times.sort();
        println!("Saving {what} takes {:.1?}.", times[times.len() / 2]);
    }
}

#[test]
fn the_calendars_arrows_stay_put_from_month_to_month() {
    for (width, height) in [(1280.0, 720.0), (390.0, 760.0)] {
        let mut game = Game::open(Opening::Title);
        let place = game.resize(width, height).rest().tour("daily").find_button("month-back").0;
        for _ in 0..11 {
            assert_eq!(game.tour("month-back").find_button("month-back").0, place);
        }
        assert!(game.shows("January 2026"));
    }
}

#[test]
fn a_first_day_compares_nothing_and_shows_its_medals() {
    let mut game = Game::open(Opening::Title);
    game.tour("daily daily-riddle")
        .clear_board()
        .tour("daily daily-slide")
        .wait(62_000)
        .solve_slide();
    game.tour("title-screen link-play").clear_board().tour("title-screen speed");
    game.solve_slide()
        .tour("scramble")
        .key(Key::ArrowUp)
        .key(Key::ArrowDown)
        .wait(5000)
        .solve_slide();
    game.tour("menu title-screen records");
    for tab in TABS {
        game.tour(&format!("tab-{tab}"));
        assert!(!game.shows(" since ") && !game.shows(" than "), "{tab}: {:?}", game.texts());
    }
    assert!(
        game.tour("tab-daily").shows("GOLD") && game.shows("Riddle") && !game.has_button("play")
    );
}

#[test]
fn a_pace_is_rounded_and_called_a_best_and_no_two_labels_of_an_axis_are_the_same() {
    let save = r#"{"version":4,"records":{"trends":{"link":{"20812":787},
        "slide":{"20810":63250,"20811":63250,"20812":63250}}}}"#;
    let store = Memory::new();
    store.write("save.json", save.as_bytes()).unwrap();
    let mut game = Game::open_in(store, Opening::Title);
    assert!(game.tour("records tab-link").shows("At your best, a pair takes you 0.8\u{a0}s."));
    assert!(game.tour("tab-slide").shows("1:03.2") && game.shows("1:03.3"));
}
