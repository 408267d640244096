use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use linkslide_core::{
    begin::Request,
    link::{Border, Gravity},
    modes::levels,
    picture::Picture,
    rng::Rng,
    round::{Link, Opening, Slide},
};

use super::{harness::Game, slide::given};
use crate::{
    board::{BoardRoot, Layout},
    link::LinkDraft,
    platform::HostEvent,
    play::{Begin, Current, OnScreen, Progress},
    profile::ChangeSetting,
    states::{Menu, Screen},
    ui::Go,
};

impl Game {
    fn board_is_hidden(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query_filtered::<&Visibility, With<BoardRoot>>().single(world).unwrap()
            == Visibility::Hidden
    }
}

#[test]
fn pausing_hides_the_board_and_stops_the_clock() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    assert_eq!(game.frame(7000).click(1, 0).frame(7000).clock(), "0:00");
    assert_eq!(game.wait(3100).clock(), "0:03");
    game.key(Key::Escape).frame(0);
    assert!(game.board_is_hidden());
    game.key(Key::ArrowRight).frame(60_000).key(Key::Escape).frame(60_000);
    assert!(!game.board_is_hidden());
    assert_eq!((game.clock().as_str(), game.state().as_str()), ("0:03", "8 0 2/4 6 1/3 7 5"));

    game.write(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    assert_eq!(game.frame(600_000).rest().menu(), Menu::Pause);
    assert_eq!(game.clock(), "0:04");
    assert_eq!(game.tour("restart keep-playing").state(), "8 0 2/4 6 1/3 7 5");
    game.tour("menu restart replace");
    assert_eq!((game.clock().as_str(), game.state().as_str()), ("0:00", "8 2 0/4 6 1/3 7 5"));
}

#[test]
fn a_round_left_for_the_title_can_be_continued() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    game.click(1, 0).button("menu").rest().button("title-screen").rest();
    game.tour("link-play menu title-screen");
    game.button("slide-continue").rest();
    assert_eq!((game.menu(), game.state().as_str()), (Menu::Closed, "8 0 2/4 6 1/3 7 5"));
}

#[test]
fn menus_work_by_keyboard_and_keep_the_focus_when_rebuilt() {
    let mut game = Game::open(Opening::Title);
    game.key(Key::ArrowRight).key(Key::ArrowDown).key(Key::Enter).rest();
    assert_eq!(game.menu(), Menu::Ways);
    game.write(HostEvent::Focused("speed".into())).rest();
    game.key(Key::ArrowRight).key(Key::ArrowDown).key(Key::Enter).rest();
    assert_eq!(game.menu(), Menu::SlideSetup);
    // The focus starts on Play, and the pictures come next.
    game.key(Key::Tab).key(Key::Tab).key(Key::Space).rest();
    game.key(Key::Tab).key(Key::Space).rest().button("play").rest();
    assert_eq!(game.get::<Current<Slide>>().puzzle().look.picture, Picture::Scene(2));
}

#[test]
fn free_play_deals_what_was_chosen_and_nothing_unplayable() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-setup custom");
    game.button("columns-more")
        .button("gravity-left")
        .button("border-closed")
        .button("play")
        .rest();
    let round = game.get::<Current<Link>>();
    assert_eq!(round.board().size().to_string(), "10x5");
    assert_eq!(
        (round.puzzle().rules.gravity, round.puzzle().rules.border),
        (Gravity::Left, Border::Closed)
    );

    let mut rng = Rng::new(1);
    for _ in 0..12 {
        game.tour("menu more link-setup");
        let mut edits = game.buttons();
        edits.retain(|(name, _)| !["back", "play", "custom"].contains(&name.as_str()));
        for _ in 0..4 {
            let (_, rect) = edits[rng.below(edits.len())];
            for _ in 0..rng.below(30) {
                game.click_at(rect.center());
            }
        }
        assert_eq!(game.button("play").rest().menu(), Menu::Closed);
    }
}

#[test]
fn the_first_boards_have_tiles_of_36_pixels_on_a_phone() {
    let mut game = Game::open(Opening::Title);
    game.resize(390.0, 760.0);
    for level in levels::all().iter().chain(levels::bonus()) {
        game.write(Begin::New(Request::Level(level.number))).frame(0).frame(0);
        // The rocket stays upright, since its tiles would gain only a tenth on its side.
        let layout = game.get::<Layout>();
        let least = if level.number == 50 { 32.0 } else { 36.0 };
        assert!(
            layout.size == level.options.size && layout.cell * 0.94 >= least,
            "{}",
            level.number
        );
    }
    game.rest();
    game.tour("menu more link-setup preset-small play");
    assert!(game.get::<Layout>().cell * 0.94 >= 36.0);
}

#[test]
fn a_code_typed_or_tapped_opens_its_board_and_a_slip_is_named() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    let code = game.get::<OnScreen>().as_ref().unwrap().code.clone();
    game.click(1, 0).button("menu").rest().button("title-screen").rest().button("open").rest();
    let (typed, last) = code.split_at(code.len() - 1);
    for character in typed.to_lowercase().chars() {
        game.letter(&character.to_string());
    }
    assert!(game.key(Key::Enter).rest().shows("mistyped"));
    game.letter("x").key(Key::Backspace).button(&format!("key-{last}")).tour("play replace");
    assert_eq!((game.menu(), game.state().as_str()), (Menu::Closed, "8 2 0/4 6 1/3 7 5"));
}

#[test]
fn a_bad_code_gets_the_title_and_a_message() {
    let mut game = Game::open(Opening::Code("L1-0000".to_owned()));
    game.resize(360.0, 640.0).assert_tidy(Rect::new(0.0, 0.0, 360.0, 640.0));
    assert!(game.menu() == Menu::Home && game.shows("mistyped"));
    assert!(!game.button("rules").rest().button("back").rest().shows("mistyped"));
}

#[test]
fn losing_the_focus_pauses_a_running_clock_but_not_autoplay_and_a_long_gap_is_not_charged() {
    let away = || WindowFocused { window: Entity::PLACEHOLDER, focused: false };
    let mut game = given("8 2 0/4 6 1/3 7 5");
    assert_eq!(game.write(away()).rest().menu(), Menu::Closed);
    assert_eq!(game.click(1, 0).frame(0).write(away()).frame(0).menu(), Menu::Pause);
    game.button("resume").frame(0);
    assert_eq!((game.frame(9000).clock().as_str(), game.menu()), ("0:01", Menu::Closed));
    assert_eq!((game.frame(900_000).clock().as_str(), game.menu()), ("0:02", Menu::Pause));
    game.rest().tour("resume").letter("a").frame(0).frame(0).write(away());
    assert_eq!(game.rest().menu(), Menu::Result);
}

#[test]
fn thinking_for_a_while_pauses_no_mode() {
    let link = [
        Begin::New(Request::Riddle(24)),
        Begin::New(Request::Level(2)),
        Begin::New(Request::Link(default(), None)),
        Begin::New(Request::Arcade),
    ];
    for begin in link {
        let mut game = Game::open(Opening::Title);
        let left = game.write(begin.clone()).rest().link_on(1).get::<Progress>().count;
        game.wait(16_000).link_on(1);
        assert_eq!(
            (game.menu(), game.get::<Progress>().count),
            (Menu::Closed, left - 1),
            "{begin:?}"
        );
    }
    for begin in [
        Begin::New(Request::SlideLevel(9)),
        Begin::New(Request::Slide(default(), None)),
        Begin::New(Request::Speed),
    ] {
        let mut game = Game::open(Opening::Title);
        game.write(ChangeSetting::new(|settings| settings.hide_clock = true))
            .write(begin.clone())
            .rest();
        let gap = game.get::<Current<Slide>>().board().gap();
        game.click(if gap.col == 0 { 1 } else { gap.col - 1 }, gap.row).wait(16_000);
        game.click(gap.col, gap.row).rest();
        assert_eq!((game.menu(), game.get::<Progress>().count), (Menu::Closed, 2), "{begin:?}");
    }
}

#[test]
fn a_double_click_answers_no_question_whatever_lies_under_it() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    game.click(1, 0).rest().tour("menu restart");
    let answer = game.find_button("replace").0.center();
    game.tour("back").wait(1000).click_at(answer).write(Begin::Restart).frame(0).frame(50);
    assert_eq!(game.click_at(answer).rest().menu(), Menu::Confirm);
    assert_eq!(game.wait(500).click_at(answer).rest().state(), "8 2 0/4 6 1/3 7 5");
}

#[test]
fn choosing_the_preset_that_is_chosen_changes_nothing() {
    let mut game = Game::open(Opening::Title);
    let choice = game.tour("link-setup preset-shisen strict tiles-on").get::<LinkDraft>().0;
    assert_eq!(game.tour("preset-shisen").get::<LinkDraft>().0, choice);
}

#[test]
fn a_browsers_back_pauses_a_round_and_then_leads_out_a_screen_at_a_time() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    assert_eq!(game.write(Go::Out).rest().menu(), Menu::Pause);
    game.tour("settings credits");
    let menus = [(); 4].map(|()| game.write(Go::Out).rest().menu());
    assert_eq!(menus, [Menu::Settings, Menu::Pause, Menu::Home, Menu::Home]);
}

#[test]
fn a_button_pressed_together_with_the_way_out_opens_no_page_of_the_round_on_the_title() {
    for second in ["speed-setup", "solves"] {
        let mut game = Game::open(Opening::Title);
        game.tour("speed").write(Go::Open(Menu::Pause)).rest();
        game.button("title-screen").button(second).rest();
        assert_eq!(game.reload().menu(), Menu::Home, "{second}");
    }
    for second in [Go::Close, Go::Open(Menu::More), Go::Open(Menu::Result), Go::Open(Menu::Replay)]
    {
        let mut game = given("8 2 0/4 6 1/3 7 5");
        game.write(Go::To(Screen::Title)).write(second.clone()).rest();
        assert_eq!(game.menu(), Menu::Home, "{second:?}");
    }
}

#[test]
fn a_code_is_found_in_a_pasted_message() {
    let mut game = Game::open(Opening::Title);
    let message = "Try this one!\n“S1-0444K-AAB9H-N”, it took me ages.";
    game.tour("open").write(HostEvent::Pasted(Some(message.to_owned()))).rest().tour("play");
    assert_eq!(game.get::<Current<Slide>>().code(), "S1-0444K-AAB9H-N");
}
