//! Link and Slide on an upright phone.

use bevy::prelude::*;
use linkslide_core::{
    Cell,
    begin::Request,
    link::{Gravity, Preset},
    modes::{LinkChoice, slide_levels},
    round::Opening,
    save::AnimationSpeed,
};

use super::{
    harness::{Game, Requests},
    link::given,
};
use crate::{
    board::Layout,
    link::BlockerMark,
    platform::{HostRequest, Viewport},
    play::Begin,
};

fn phone() -> Game {
    let mut game = Game::open(Opening::Title);
    game.set_motion(AnimationSpeed::Instant);
    game.resize(390.0, 760.0).rest();
    game
}

impl Game {
    /// The shares of the free width and height that the cells of this board take.
    fn filling(&mut self, request: Request) -> Vec2 {
        self.write(Begin::New(request)).frame(0).frame(0).frame(0);
        self.get::<Layout>().area().size() / self.get::<Viewport>().stage().size()
    }
}

#[test]
fn every_levels_board_fills_nine_tenths_of_the_free_width_or_height() {
    let mut game = phone();
    let links = (1..=84 + 48).map(Request::Level);
    let mut least = 1.0_f32;
    for request in links.chain((1..=slide_levels::all().len()).map(Request::SlideLevel)) {
        let filling = game.filling(request.clone());
        assert!((0.9..=1.0).contains(&filling.max_element()), "{request:?}: {filling}");
        least = least.min(filling.max_element());
    }
    println!("the least is {least}");
    assert!(game.filling(Request::Level(37)).y > 0.7);
    let shisen = LinkChoice::default().with_preset(Preset::Shisen);
    let filling = game.filling(Request::Link(shisen, None));
    assert!(filling.min_element() >= 0.9, "{filling}");
    assert_eq!(game.clear_board().menu(), crate::states::Menu::Result);
}

#[test]
fn a_refused_pair_shows_its_blockers_until_the_notice_goes_or_another_tile_is_picked() {
    let mut game = given("1 2 3/2 1 3", Gravity::None);
    game.set_motion(AnimationSpeed::Instant);
    game.click(0, 0).click(1, 1).wait(1500);
    let blocker = game.get::<Layout>().spot(Cell::new(0, 1));
    let other = game.get::<Layout>().spot(Cell::new(1, 0));
    let marks = game.spots::<BlockerMark, _>(|_| ());
    assert!(marks.iter().any(|&((), spot)| spot == blocker || spot == other));
    assert_eq!(game.wait(4000).count::<BlockerMark>(), 0);

    assert!(game.click(0, 0).wait(100).count::<BlockerMark>() > 0);
    assert_eq!(game.click(2, 0).wait(100).count::<BlockerMark>(), 0, "other faces need no line");
}

#[test]
fn a_link_is_felt_unless_vibration_is_off() {
    let ticks = |game: &mut Game| {
        let requests = &game.get::<Requests>().0;
        requests.iter().filter(|request| matches!(request, HostRequest::Vibrate(_))).count()
    };
    let mut game = phone();
    assert_eq!(ticks(game.tour("link-play").link_on(2)), 2);
    assert_eq!(ticks(game.tour("menu settings vibration back resume").link_on(2)), 2);
}
