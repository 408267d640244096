use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use bevy_tweening::TweenAnim;
use linkslide_core::{
    Cell, Direction,
    picture::Picture,
    rng::Rng,
    round::{Opening, Slide, slide::Start},
    slide::Lesson,
};

use super::harness::Game;
use crate::{
    board::Layout,
    play::{Current, Progress},
    slide::{Cover, Cuts, Piece, Sheen},
    states::Menu,
};

const STATE: &str = "8 2 0/4 6 1/3 7 5";

pub fn given(state: &str) -> Game {
    let round = Slide::round(Start::Given(state.parse().unwrap()), Picture::Scene(0));
    Game::open(Opening::Round(round.unwrap().into(), None))
}

impl Game {
    pub fn state(&self) -> String {
        self.get::<Current<Slide>>().board().to_string()
    }

    /// Solves the board row by row with the arrow keys, and with no help from the game.
    pub fn solve_slide(&mut self) -> &mut Self {
        while !self.get::<Current<Slide>>().is_over()
            && let Some(lesson) = Lesson::next(self.get::<Current<Slide>>().board())
        {
            for direction in lesson.moves {
                self.key(match direction {
                    Direction::Up => Key::ArrowUp,
                    Direction::Down => Key::ArrowDown,
                    Direction::Left => Key::ArrowLeft,
                    Direction::Right => Key::ArrowRight,
                });
            }
            self.frame(100);
        }
        self.rest()
    }

    fn piece_spot(&mut self, piece: u8) -> Vec2 {
        self.spots(|piece: &Piece| piece.0)[usize::from(piece) - 1].1
    }

    #[track_caller]
    pub fn assert_pieces_rest_on_their_cells(&mut self) {
        self.rest();
        let layout = self.get::<Layout>();
        let board = self.get::<Current<Slide>>().board();
        let mut expected: Vec<_> =
            board.pieces().map(|(piece, cell)| (piece, layout.spot(cell))).collect();
        expected.sort_by_key(|&(piece, _)| piece);
        assert_eq!(self.spots(|piece: &Piece| piece.0), expected);
    }
}

#[test]
fn a_slide_is_half_over_at_125_ms_and_home_at_250_even_after_a_rest() {
    let mut game = given(STATE);
    game.click(1, 0).frame(60_000);
    assert_eq!(
        (game.state().as_str(), game.piece_spot(2)),
        ("8 0 2/4 6 1/3 7 5", Vec2::new(0.0, 1.0))
    );
    let half_way = EaseFunction::CubicOut.sample_clamped(0.5);
    assert!((game.frame(125).piece_spot(2).x - half_way).abs() < 1e-4);
    assert_eq!(game.frame(124).count::<TweenAnim>(), 1);
    assert_eq!(game.frame(1).piece_spot(2), Vec2::new(1.0, 1.0));
    assert_eq!((game.count::<TweenAnim>(), game.clock().as_str()), (0, "0:00"));
}

#[test]
fn a_move_during_a_slide_snaps_the_earlier_run_home() {
    let mut game = given(STATE);
    game.click(0, 0).frame(16).frame(50).click(0, 1).frame(16);
    assert_eq!((game.state().as_str(), game.get::<Progress>().count), ("4 8 2/0 6 1/3 7 5", 3));
    assert_eq!([8, 2, 4].map(|piece| game.piece_spot(piece)), [Vec2::Y, Vec2::ONE, Vec2::NEG_X]);
}

#[test]
fn a_piece_follows_the_finger_and_goes_on_or_springs_back() {
    let mut game = given(STATE);
    let from = game.point(Cell::new(0, 0));
    let cell = game.get::<Layout>().cell;
    game.touch(1, TouchPhase::Started, from)
        .touch(1, TouchPhase::Moved, from + Vec2::X * cell / 2.0)
        .frame(16);
    assert!(game.piece_spot(2).abs_diff_eq(Vec2::new(0.5, 1.0), 1e-4));
    game.touch(1, TouchPhase::Moved, from)
        .touch(1, TouchPhase::Ended, from)
        .assert_pieces_rest_on_their_cells();
    assert_eq!(game.state(), STATE);

    game.touch(2, TouchPhase::Started, from)
        .touch(2, TouchPhase::Ended, from + Vec2::X * 40.0)
        .frame(16);
    assert_eq!(game.state(), "0 8 2/4 6 1/3 7 5");
}

#[test]
fn hovering_marks_the_run_and_a_stuck_piece_shakes() {
    let mut game = given(STATE);
    let world = game.hover(game.point(Cell::new(2, 2))).frame(16).app.world_mut();
    let mut sheens = world.query::<(&Sheen, &Visibility)>();
    let mut marked: Vec<_> =
        sheens.iter(world).filter(|s| s.1 != Visibility::Hidden).map(|s| s.0.0).collect();
    marked.sort();
    assert_eq!(marked, [1, 5]);
    game.click(1, 1).frame(16);
    assert_eq!((game.count::<TweenAnim>(), game.state().as_str()), (1, STATE));
}

#[test]
fn arrow_keys_move_pieces_that_way_and_win() {
    let mut game = given(STATE);
    for letter in "RRUULDLDRURDLULDRULURDLU".chars() {
        game.key(
            [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
                ["UDLR".find(letter).unwrap()]
            .clone(),
        );
    }
    assert_eq!((game.rest().menu(), game.get::<Progress>().count), (Menu::Result, 24));
}

#[test]
fn after_any_burst_of_input_every_piece_rests_on_its_cell() {
    let mut game = given("10 3 2 7/8 4 13 9/12 15 0 11/1 14 6 5");
    let mut rng = Rng::new(1);
    for step in 1..=600 {
        let point = game.point(Cell::new(rng.below(4) as i32, rng.below(4) as i32));
        let phases =
            [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
        match rng.below(8) {
            0 => game.letter(["z", "y", "n"][rng.below(3)]),
            1 => game.key([Key::ArrowUp, Key::ArrowLeft][rng.below(2)].clone()),
            2..5 => game.touch(rng.below(2) as u64, phases[rng.below(4)], point),
            _ => game.click_at(point),
        };
        if rng.below(3) > 0 {
            game.frame(rng.below(150) as u64);
        }
        if step % 20 == 0 {
            game.touch(0, TouchPhase::Ended, point).touch(1, TouchPhase::Ended, point);
            game.assert_pieces_rest_on_their_cells();
        }
    }
    assert!(game.get::<Progress>().count > 200);
}

#[test]
fn pieces_are_cut_again_when_the_window_outgrows_them() {
    let mut game = given(STATE);
    let mut side_in = |width, height| {
        game.resize(width, height).rest();
        game.get::<Assets<Image>>().get(&game.get::<Cuts>().pieces[0]).unwrap().width()
    };
    assert_eq!([side_in(1280.0, 720.0), side_in(1920.0, 1080.0)], [240, 480]);
}

#[test]
fn a_drag_at_right_angles_to_the_gap_slides_nothing() {
    let mut game = given(STATE);
    let from = game.point(Cell::new(1, 0));
    let to = from + Vec2::Y * 90.0;
    game.touch(1, TouchPhase::Started, from).touch(1, TouchPhase::Moved, to).frame(16);
    game.touch(1, TouchPhase::Ended, to).assert_pieces_rest_on_their_cells();
    assert_eq!(game.state(), STATE);
}

#[test]
fn a_picture_is_whole_and_then_shuffled_and_a_press_skips_that_without_a_move() {
    let mut game = Game::open(Opening::Title);
    game.tour("slide-setup").button("play").wait(300);
    let home = game.get::<Layout>().spot(Cell::new(0, 0));
    assert_eq!((game.count::<Cover>(), game.piece_spot(1)), (1, home));
    game.assert_pieces_rest_on_their_cells();
    assert_eq!((game.count::<Cover>(), game.clock().as_str()), (0, "0:00"));

    game.tour("menu").button("new-board").wait(300);
    let board = game.get::<Current<Slide>>().board().clone();
    let beside_gap = Cell::new(board.gap().col ^ 1, board.gap().row);
    game.click(beside_gap.col, beside_gap.row).frame(16);
    assert_eq!((game.count::<Cover>(), game.state()), (0, board.to_string()));
    assert_eq!(game.piece_spot(1), game.get::<Layout>().spot(board.cell_of(1)));

    game.set_motion(linkslide_core::save::AnimationSpeed::Instant);
    assert_eq!(game.tour("menu").button("new-board").frame(0).frame(0).count::<Cover>(), 0);
}
