//! What real windows, keyboards and phones do to the game.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use linkslide_core::{Cell, begin::Request, round::Opening};

use super::{
    harness::{Game, Requests},
    slide::given,
};
use crate::{
    board::{Layout, Zoom},
    link::LinkDraft,
    platform::{HostEvent, HostRequest, Viewport},
    play::Begin,
    profile::{ChangeSetting, Prefs},
    states::Menu,
};

#[test]
fn a_window_that_is_minimised_to_no_size_pauses_and_keeps_its_layout() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    let viewport = *game.click(1, 0).rest().get::<Viewport>();
    assert_eq!(game.resize(0.0, 0.0).rest().menu(), Menu::Pause);
    assert_eq!(*game.get::<Viewport>(), viewport);
}

#[derive(Resource, Default)]
struct IsPlaying(bool);

fn listen(mut requests: MessageReader<HostRequest>, mut is_playing: ResMut<IsPlaying>) {
    for request in requests.read() {
        if let HostRequest::Music(music) = request {
            is_playing.0 = music.is_some();
        }
    }
}

#[test]
fn a_tune_stays_silent_while_the_window_is_uncovered_but_not_in_front() {
    let mut game = Game::open(Opening::Title);
    game.app.init_resource::<IsPlaying>().add_systems(Last, listen);
    let is_playing = |game: &mut Game| game.rest().get::<IsPlaying>().0;
    let window = Entity::PLACEHOLDER;
    game.write(WindowFocused { window, focused: false }).rest();
    assert!(is_playing(game.write(WindowFocused { window, focused: true })));
    assert!(!is_playing(game.write(WindowFocused { window, focused: false })));
    assert!(!is_playing(game.write(WindowOccluded { window, occluded: true })));
    assert!(!is_playing(game.write(WindowOccluded { window, occluded: false })));
    assert!(is_playing(game.write(WindowFocused { window, focused: true })));
}

#[test]
fn a_name_takes_a_paste_and_shows_what_an_input_method_is_composing() {
    let mut game = Game::open(Opening::Title);
    game.tour("races racer name").key(Key::Control).letter("v").rest();
    assert!(game.get::<Requests>().0.contains(&HostRequest::Paste));
    game.write(HostEvent::Pasted(Some("Ana\r\n".to_owned()))).rest();

    let window = Entity::PLACEHOLDER;
    assert!(
        game.write(Ime::Preedit { window, value: "qi".into(), cursor: None }).rest().shows("qi")
    );
    assert!(!game.write(Ime::Commit { window, value: "七".into() }).rest().shows("qi"));
    assert_eq!(game.get::<Prefs>().name.as_str(), "Ana七");
}

#[test]
fn custom_opens_in_sight_on_an_upright_phone_and_every_step_of_its_size_works() {
    let mut game = Game::open(Opening::Title);
    game.resize(390.0, 760.0).rest().tour("link-setup preset-starter").reach("custom").rest();
    let (whole, visible) = game.find_button("columns-more");
    assert_eq!(whole, visible);
    let cells = |game: &Game| game.get::<LinkDraft>().options.size.area();
    let first = cells(&game);
    for step in 1..=6 {
        assert_eq!(cells(game.tour("columns-more")), first + 8 * step);
    }
    for _ in 0..6 {
        game.tour("columns-fewer");
    }
    assert_eq!(cells(&game), first);
}

#[test]
fn turning_a_phone_keeps_the_zoom_and_the_place_on_the_board() {
    let mut game = Game::open(Opening::Title);
    game.resize(390.0, 760.0).write(Begin::New(Request::Arcade)).rest().tour("zoom");
    let middle = |game: &Game| -> Option<Cell> {
        game.get::<Layout>().cell_at(game.get::<Viewport>().stage().center() + 2.0)
    };
    game.write(crate::input::Gesture::Pan(Vec2::new(0.0, 100.0))).rest();
    let before = middle(&game).unwrap();
    assert!(game.resize(760.0, 390.0).rest().get::<Zoom>().is_zoomed());
    assert!(middle(&game).unwrap().distance(before) <= 1 && before.distance(Cell::new(9, 5)) > 1);
}

#[test]
fn the_pairs_of_buttons_in_a_header_stay_together_with_large_text() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.text_size = 150)).resize(360.0, 640.0).rest();
    for (page, pair) in [("open", ["paste", "open-file"]), ("settings", ["keys", "credits"])] {
        game.reach(page).rest();
        let [first, second] = pair.map(|name| game.find_button(name).0.center().y);
        assert_eq!(first, second, "{page}");
        game.tour("back");
    }
}
