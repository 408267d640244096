//! Daily puzzles around midnight, and links to them.

use linkslide_core::{
    begin::Request,
    link::{Deal, Preset},
    modes::daily,
    records::weekdays::FIRST_DAY,
    round::{DailyMode, Link, Mode, Opening, PuzzleKind, link::Start},
    save::Memory,
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::{Game, Requests, TODAY},
};
use crate::{
    platform::{Contents, HostEvent, HostRequest},
    play::{Begin, open_address},
    profile::{Prefs, Profile},
    states::Menu,
};

impl Game {
    fn follow_link(self, code: &str) -> Self {
        drop(self.app);
        let mut game = Self::start(self.store, |world| open_address(world, code));
        game.rest();
        game
    }
}

#[test]
fn the_page_turns_at_midnight_and_yesterdays_begun_puzzle_can_be_finished() {
    CLOCK.set(CLOCK.get() + DAY_MILLIS / 2 - 200_000);
    let mut game = Game::open(Opening::Title);
    let board = game.tour("daily daily-link").link_on(2).link_board().clone();
    assert!(game.tour("menu title-screen daily").shows("Today, 25 Dec") && game.shows("Continue"));
    game.wait(DAY_MILLIS - CLOCK.get() % DAY_MILLIS + 200);
    assert!(
        game.shows("Today, 26 Dec")
            && !game.shows("Continue")
            && !game.has_button("yesterday-slide")
    );
    for (width, height) in [(360.0, 640.0), (640.0, 340.0), (1280.0, 720.0)] {
        game.resize(width, height).assert_tidy(bevy::math::Rect::new(0.0, 0.0, width, height));
    }

    assert_eq!(game.tour("daily-link").mode(), Mode::Daily(DailyMode(TODAY.tomorrow())));
    assert_eq!(game.tour("menu daily yesterday-link").link_board(), &board);
    assert!(game.clear_board().records().dailies[&TODAY].first_win(PuzzleKind::Link).is_some());
    assert_eq!(game.tour("next-daily").mode(), Mode::Daily(DailyMode(TODAY.tomorrow())));
    assert!(!game.tour("menu daily").has_button("yesterday-link") && game.shows("Streak begun"));
}

#[test]
fn a_past_day_says_whether_its_begun_puzzle_still_counts_for_the_streak() {
    let counts = "keep your streak";
    let does_not = "does not mend a streak";
    let mut game = Game::open(Opening::Title);
    game.tour("daily daily-link").link_on(2);
    // This one is begun too late.
    game.tour("menu daily day-2026-12-24 daily-link").link_on(2);
    assert!(game.tour("menu title-screen daily day-2026-12-24").shows(does_not));

    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    assert!(game.wait(60_000).tour("day-2026-12-25").shows(counts));
    for (width, height) in [(360.0, 640.0), (640.0, 340.0), (1280.0, 720.0)] {
        game.resize(width, height).assert_tidy(bevy::math::Rect::new(0.0, 0.0, width, height));
    }
    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    assert!(game.wait(60_000).shows(does_not));
}

#[test]
fn a_link_that_comes_a_day_early_is_that_days_daily_then_and_on_its_day() {
    let day = TODAY.tomorrow();
    let game = Game::open_in(Memory::new(), Opening::Title);
    let code = daily::link(day).code();
    let mut game = game.follow_link(&code);
    let board = game.link_on(1).link_board().clone();
    assert_eq!(game.mode(), Mode::Daily(DailyMode(day)));
    for _ in 0..2 {
        CLOCK.set(CLOCK.get() + DAY_MILLIS);
        game = game.follow_link(&code);
        assert_eq!((game.mode(), game.link_board()), (Mode::Daily(DailyMode(day)), &board));
    }
}

#[test]
fn a_link_that_was_played_days_early_is_still_the_daily_on_its_day() {
    let day = TODAY.tomorrow().tomorrow();
    let mut game = Game::open(Opening::Title).follow_link(&daily::link(day).code());
    assert_eq!(game.link_on(1).mode(), Mode::Free);
    CLOCK.set(CLOCK.get() + 2 * DAY_MILLIS);
    assert_eq!(game.follow_link(&daily::link(day).code()).mode(), Mode::Daily(DailyMode(day)));
}

#[test]
fn no_link_code_or_pasted_board_changes_the_choices_of_free_play() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-setup preset-small play menu title-screen slide-setup size-5x5 play");
    let chosen = game.get::<Prefs>().0.clone();
    let options = Preset::Shisen.options();
    let link = Link::round(Start::Dealt(options, 1)).unwrap().code();
    for code in [&link, "S1-04401-20"] {
        game = game.follow_link(code);
        game.tour("menu new-board").write(Begin::New(Request::Code(code.to_owned()))).rest();
        assert_eq!((game.mode(), &game.get::<Prefs>().0), (Mode::Free, &chosen));
    }
    game.write(Begin::New(Request::Slide(chosen.slide, "1 2/0 3".parse().ok()))).rest();
    game.write(Begin::New(Request::Link(
        Default::default(),
        Some(Deal::new(&options, 1).unwrap().board.into()),
    )));
    assert_eq!(game.rest().get::<Prefs>().0, chosen);
}

#[test]
fn a_day_leads_through_its_three_puzzles_to_one_share() {
    let mut game = Game::open(Opening::Title);
    game.tour("daily daily-slide")
        .solve_slide()
        .tour("next-daily")
        .clear_board()
        .tour("next-daily");
    assert!(game.link_on(1).tour("undo undo").clear_board().shows("Silver · Streak begun"));
    assert!(!game.has_button("next-daily"));
    let Some(HostRequest::Share(text)) = game.tour("share-day").get::<Requests>().0.last() else {
        panic!()
    };
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        [lines[0], lines[2], lines[5]],
        ["Linkslide, 25 Dec", "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩", "🥈 Riddle"]
    );
    assert!(lines[1].starts_with("🥇 Link 0:") && lines[3].ends_with(" moves"), "{text}");
    assert_eq!(lines[4].chars().count(), 3);
    assert!(lines[6].contains("daily-2026-12-25_R1-") && lines[6].len() < 500, "{text}");
    assert!(!game.has_button("challenge") && !game.tour("daily").has_button("challenge-link"));
}

#[test]
fn a_past_day_earns_its_medal_through_a_reload_and_mends_no_streak() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("daily month-back month-on day-2026-12-26").shows("Today, 25 Dec"));
    game.tour("day-2026-12-24");
    let mut game = game.reload();
    game.rest().tour("daily-riddle").link_on(1);
    let mut game = game.reload();
    assert!(game.rest().clear_board().shows("Gold · A past day does not mend a streak"));
    assert!(game.tour("daily").shows("Start a streak") && game.shows("Solved at the first try"));
    assert!(game.tour("back title-screen daily").shows("Today, 25 Dec"));
}

#[test]
fn a_restart_pushes_no_other_riddle_out_of_a_full_list_of_unfinished_rounds() {
    let mut game = Game::open(Opening::Title);
    for number in 1..=16 {
        game.write(Begin::New(Request::Riddle(number))).rest().link_on(1);
    }
    let rounds = |game: &Game| -> Vec<_> {
        game.get::<Profile>().rounds.unfinished(PuzzleKind::Link).map(|round| round.id).collect()
    };
    let before = rounds(game.rest());
    let after = rounds(game.write(Begin::Restart).rest().link_on(1));
    assert!(before.len() == 16 && before[0] != after[0]);
    assert_eq!(before[1..], after[1..]);
}

#[test]
fn an_import_puts_the_played_daily_in_place_of_the_untouched_one_on_the_screen() {
    let mut desk = Game::open(Opening::Title);
    let board = desk.tour("daily daily-link").link_on(4).link_board().clone();
    let backup = desk.app.world_mut().resource_mut::<Profile>().export();
    let mut phone = Game::open(Opening::Title);
    phone.tour("daily daily-link").wait(3000).tour("menu settings");
    phone.write(HostEvent::Read("backup.json".into(), Contents::of_backup(&backup))).rest();
    assert_eq!(phone.tour("back resume").link_board(), &board);
}

#[test]
fn a_shared_day_opens_that_day_and_starts_no_clock() {
    let mut sender = Game::open(Opening::Title);
    sender.tour("daily daily-riddle").clear_board().tour("share-day");
    let Some(HostRequest::Share(text)) = sender.get::<Requests>().0.last() else { panic!() };
    let mut friend = Game::open(Opening::Title).follow_link(text);
    assert!(friend.wait(20_000).shows("Today, 25 Dec") && friend.has_button("daily-riddle"));
    assert_eq!(friend.get::<Profile>().rounds.latest_first().count(), 0);

    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    friend.tour("back open").write(HostEvent::Pasted(Some(text.clone()))).rest();
    let mut friend = friend.reload();
    assert!(friend.rest().shows("25 Dec") && !friend.shows("Today"));
    assert!(friend.follow_link("daily-2030-01-01").shows("Today, 26 Dec"));
}

fn shared_day(game: &mut Game) -> String {
    match game.tour("share-day").get::<Requests>().0.last() {
        Some(HostRequest::Share(text)) => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_shared_day_shows_where_the_time_went_and_its_sender_can_be_raced() {
    // A Thursday, whose board has ice, 35 pairs and 1:50 for gold.
    CLOCK.set(CLOCK.get() + (FIRST_DAY.0 + 3 - TODAY.0) as u64 * DAY_MILLIS);
    let mut sender = Game::open(Opening::Title);
    assert!(sender.tour("daily").shows("Ice") && sender.shows("Gold is 1:50"));
    sender.tour("daily-link").link_on(8).wait(40_000).clear_board();
    assert!(!sender.shows("SCORE") && !sender.has_button("challenge"));
    let text = shared_day(&mut sender);
    assert!(text.contains("🥇 Link 1:") && text.contains("\n🟩🟩🟥🟩🟩🟩🟩🟩🟩🟩\n"), "{text}");
    assert!(text.len() < 330, "{text}");

    let mut friend = Game::open(Opening::Title).follow_link(&text).reload();
    assert_eq!(friend.wait(20_000).menu(), Menu::Daily);
    assert!(friend.button("daily-link").wait(3000).shows("1:50"));
    assert!(friend.clear_board().shows("You win by") && friend.shows("Gold · Streak begun"));
    assert!(friend.shows("Next: Riddle") && !friend.has_button("send-on"));

    let mut sender = sender.follow_link(&shared_day(&mut friend));
    assert!(sender.tour("race-link").shows("2nd of 2"));
    let cut_off = Game::open(Opening::Title).follow_link(&text[..text.len() - 20]).shows("cut off");
    assert!(cut_off);
}

#[test]
fn the_medal_at_stake_shows_in_play_until_the_daily_is_won() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("daily daily-link").shows("Gold") && game.shows("2:48"));
    assert!(game.wait(170_000).shows("Silver") && game.shows("4:12"));
    assert!(game.tour("hint hint").shows("Bronze") && !game.shows("4:12"));
    assert!(game.clear_board().shows("Next: Riddle"), "a newcomer to Slide is not sent there");
    assert!(game.tour("next-daily").shows("no undo"));
    assert!(game.link_on(1).tour("undo undo").shows("no hint"));
    assert!(!game.clear_board().has_button("next-daily"));
    assert!(!game.tour("daily daily-link").shows("Bronze"));
    let gold = game.tour("menu daily daily-slide").records().daily(TODAY).slide_marks().unwrap()[0];
    assert!(game.shows(&format!("{gold} moves")));
}
