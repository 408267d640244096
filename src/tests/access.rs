//! The gamepad, changed keys, the jumps of Link's cursor, and what screen readers get.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use linkslide_core::{
    Cell, Direction,
    begin::Request,
    link::Gravity,
    round::{Link, Opening, Slide},
    save::AnimationSpeed,
    slide::Lesson,
};

use super::{harness::Game, link, slide};
use crate::{
    board::Zoom,
    link::Cursor,
    platform::{Environment, HostEvent, HostSender, Item, Narration, PadButton, Role},
    play::{Begin, Current},
    profile::{ChangeSetting, Prefs},
    states::Menu,
};

impl Game {
    fn pad(&mut self, button: PadButton) -> &mut Self {
        self.write(HostEvent::Pad(button, true)).write(HostEvent::Pad(button, false)).rest()
    }

    fn listen(&mut self) -> &mut Self {
        self.app.world_mut().resource_mut::<Narration>().is_wanted = true;
        // The desktop sets that in a frame, and asks for the next.
        self.get::<HostSender>().wake();
        self.rest()
    }

    #[track_caller]
    fn item(&self, start_of_name: &str) -> Item {
        let narration = self.get::<Narration>();
        let mut items = narration
            .items
            .iter()
            .chain(narration.board.iter().flat_map(|grid| grid.rows.iter().flatten()));
        items
            .find(|item| item.role != Role::Text && item.name.starts_with(start_of_name))
            .unwrap()
            .clone()
    }

    fn activate(&mut self, start_of_name: &str) -> &mut Self {
        self.write(HostEvent::Activated(self.item(start_of_name).id)).rest()
    }

    /// Goes round the page's buttons with a bumper, and presses this one.
    fn pad_to(&mut self, name: &str) -> &mut Self {
        let is_there = |game: &Self| {
            game.get::<Narration>().items.iter().any(|item| item.focused && item.id == name)
        };
        assert!((0..60).any(|_| is_there(self) || is_there(self.pad(PadButton::RightBumper))));
        self.pad(PadButton::South)
    }

    /// Makes the link that takes the fewest presses, by arrows, Next equal and Choose, and counts them.
    fn link_by_presses(&mut self, press: fn(&mut Self, PadButton)) -> usize {
        let board = self.link_board().clone();
        let cursor = self.get::<Cursor>().0.unwrap();
        let jumps = |[first, second]: [Cell; 2]| {
            let equals = board
                .tiles()
                .filter(|&(cell, face)| cell != first && Some(face) == board.face(first));
            equals
                .filter(|&(cell, _)| {
                    (cell.distance(first), cell) <= (second.distance(first), second)
                })
                .count()
        };
        let pairs = board
            .moves(self.get::<Current<Link>>().puzzle().rules.border)
            .into_iter()
            .flat_map(|[a, b]| [[a, b], [b, a]]);
        let pair = pairs
            .min_by_key(|&pair| (cursor.distance(pair[0]) as usize + jumps(pair), pair))
            .unwrap();
        let across = pair[0].col - cursor.col;
        let down = pair[0].row - cursor.row;
        let steps = [
            (Direction::Right, across),
            (Direction::Left, -across),
            (Direction::Down, down),
            (Direction::Up, -down),
        ];
        let mut presses: Vec<_> = steps
            .into_iter()
            .flat_map(|(way, count)| (0..count).map(move |_| PadButton::Arrow(way)))
            .collect();
        presses.extend(vec![PadButton::North; jumps(pair)].into_iter().chain([PadButton::South]));
        for &button in &presses {
            press(self, button);
        }
        assert_eq!(self.frame(16).link_board().tiles().count(), board.tiles().count() - 2);
        presses.len()
    }
}

#[test]
fn a_level_of_each_puzzle_is_won_from_the_title_by_gamepad_alone() {
    let mut game = Game::open(Opening::Title);
    assert!(game.listen().pad(PadButton::South).pad(PadButton::South).shows("LB"));
    for _ in 0..6 {
        game.link_by_presses(|game, button| {
            game.pad(button);
        });
    }
    assert_eq!((game.rest().menu(), game.records().levels.len()), (Menu::Result, 1));

    game.pad(PadButton::East)
        .pad(PadButton::Arrow(Direction::Down))
        .pad_to("levels")
        .pad_to("slide-level-1");
    assert_eq!(
        [game.pad(PadButton::Start).menu(), game.pad(PadButton::Start).menu()],
        [Menu::Pause, Menu::Closed]
    );
    while let Some(lesson) = Lesson::next(game.get::<Current<Slide>>().board()) {
        for way in lesson.moves {
            game.pad(PadButton::Arrow(way));
        }
    }
    assert_eq!((game.menu(), game.records().slide_levels.len()), (Menu::Result, 1));
}

#[test]
fn a_held_button_repeats_until_its_pad_is_unplugged_and_a_leap_crosses_gaps() {
    let mut game = link::given("1....1.2/2.......", Gravity::None);
    let column = |game: &mut Game| game.get::<Cursor>().0.unwrap().col;
    game.pad(PadButton::South).write(HostEvent::Pad(PadButton::Arrow(Direction::Left), true));
    assert_eq!([0, 300, 100, 120].map(|millis| column(game.frame(millis))), [2, 2, 1, 0]);
    assert_eq!(column(game.write(HostEvent::PadGone).wait(3000)), 0);
    assert_eq!(column(game.pad(PadButton::RightStick(Direction::Right))), 5);
}

#[test]
fn a_held_direction_goes_on_repeating_after_another_button() {
    let mut game = link::given("1....1.2/2.......", Gravity::None);
    let column = |game: &mut Game| game.get::<Cursor>().0.unwrap().col;
    game.pad(PadButton::South).write(HostEvent::Pad(PadButton::Arrow(Direction::Left), true));
    assert_eq!(column(game.frame(0)), 2);
    game.write(HostEvent::Pad(PadButton::South, true)).frame(0);
    assert_eq!([400, 120].map(|millis| column(game.frame(millis))), [1, 0]);
}

#[test]
fn undo_on_a_character_that_needs_shift_undoes() {
    let mut game = link::given("1122/3344", Gravity::None);
    game.click(0, 0).click(1, 0).tour("menu settings keys key/undo").letter("?").rest();
    game.tour("back back resume").key(Key::Shift).letter("?").rest();
    game.assert_link_board("1122/3344");
}

#[test]
fn level_34_takes_under_240_key_presses() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant))
        .write(Begin::New(Request::Level(34)))
        .rest()
        .key(Key::Space)
        .frame(0);
    let type_it = |game: &mut Game, button| {
        game.key(match button {
            PadButton::Arrow(Direction::Up) => Key::ArrowUp,
            PadButton::Arrow(Direction::Down) => Key::ArrowDown,
            PadButton::Arrow(Direction::Left) => Key::ArrowLeft,
            PadButton::Arrow(Direction::Right) => Key::ArrowRight,
            PadButton::North => Key::Character("f".into()),
            _ => Key::Space,
        });
    };
    let presses: usize = (0..56).map(|_| game.link_by_presses(type_it)).sum();
    println!("{presses} presses");
    assert!(presses < 240 && game.link_board().is_clear(), "{presses}");
}

#[test]
fn a_changed_key_swaps_with_its_old_owner_and_shows_in_the_prompts_and_the_help() {
    let mut game = link::given("1122/3344", Gravity::None);
    game.click(0, 0).click(1, 0).tour("menu settings keys key/undo").letter("h").rest();
    game.tour("key/redo")
        .key(Key::Escape)
        .rest()
        .tour("key/shuffle")
        .letter("Q")
        .rest()
        .tour("back back resume");
    assert!(
        game.texts().contains(&"Q".to_owned())
            && game.letter("z").rest().notice().contains("clearable")
    );
    game.letter("h").rest().assert_link_board("1122/3344");
    assert!(
        game.tour("menu more help").texts().contains(&"Q".to_owned()) && game.shows("Right-click")
    );
    game.touch(1, TouchPhase::Started, Vec2::ONE).touch(1, TouchPhase::Ended, Vec2::ONE);
    assert!(game.rest().shows("Pinch") && !game.shows("Right-click"));
}

#[test]
fn cells_controls_and_news_are_told_to_screen_readers() {
    let mut game = link::given("2* 1 1/-1 3 3/2 . .", Gravity::Up);
    assert_eq!(
        game.listen().item("spouting whale").name,
        "spouting whale, frozen, column 1, row 1"
    );
    assert!(
        game.item("Undo").disabled
            && game.activate("stone").get::<Narration>().news.1.contains("Stones stay")
    );
    assert_eq!(game.activate("red apple, column 2").item("red apple, column 2").on, Some(true));
    assert_eq!(
        game.activate("red apple, column 3").get::<Narration>().news.1,
        "Linked red apple. Pairs left: 2. Tiles rise after each link."
    );
    let relaxed = game.activate("Pause").activate("Settings").activate("Relaxed").item("Relaxed");
    assert_eq!(
        (relaxed.role, relaxed.on, game.get::<Narration>().board.is_none()),
        (Role::Switch, Some(true), true)
    );

    let mut game = slide::given("1 2 3/4 5 6/7 0 8");
    assert_eq!(game.listen().item("piece 7").name, "piece 7, home, column 1, row 3");
    assert!(game.activate("piece 8").get::<Narration>().news.1.starts_with("Perfect"));
}

#[test]
fn a_worlds_slide_levels_of_one_size_are_told_apart() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("levels").shows("Slide 1") && game.shows("Slide 2"));
    game.listen().activate("Harbour lights Slide 2");
    assert_eq!(game.get::<Current<Slide>>().level().unwrap().number, 2);
}

#[test]
fn motion_follows_the_system_until_the_player_chooses_and_slide_zooms() {
    let mut game = slide::given("1 2 3/4 5 6/7 0 8");
    game.app.world_mut().resource_mut::<Environment>().prefers_stillness = || true;
    assert!(
        game.letter("+").rest().get::<Zoom>().is_zoomed()
            && game.get::<Prefs>().animation == AnimationSpeed::Instant
    );
    assert_eq!(
        game.tour("menu settings animation/normal").get::<Prefs>().animation,
        AnimationSpeed::Normal
    );
}

#[test]
fn a_file_name_in_another_script_gets_a_font() {
    let mut game = Game::open(Opening::Title);
    assert!(game.write(HostEvent::Reading("照片.jpg".to_owned())).rest().notice().contains("照片"));
    assert!(game.get::<crate::i18n::Fonts>().can_show(game.notice()));
}
