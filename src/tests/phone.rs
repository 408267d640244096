//! Link and Slide on an upright phone.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    link::Preset,
    modes::{LinkChoice, slide_levels},
    round::Opening,
    save::AnimationSpeed,
};

use super::harness::Game;
use crate::{board::Layout, platform::Viewport, play::Begin};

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
