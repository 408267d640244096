//! The coach on the screen: what it says, where that leads, and what it keeps.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use linkslide_core::{
    begin::Request,
    coach::Hunts,
    link::{Border, Gravity},
    modes::{LinkChoice, SlideChoice},
    round::{Discipline, Link, Opening, PuzzleKind, Slide},
    save::AnimationSpeed,
    slide::Reconstruction,
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::{Game, Requests, TODAY},
    link,
};
use crate::{
    board::Layout,
    platform::{Environment, HostEvent, HostRequest, Narration},
    play::{Begin, Current, Progress, Replay},
    profile::{ChangeSetting, Profile},
    states::{Menu, Screen},
};

fn open(request: Request) -> Game {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant));
    game.write(Begin::New(request)).rest();
    game
}

fn starter() -> Request {
    Request::Link(LinkChoice::default(), None)
}

impl Game {
    /// Clears the board, with looks of 9 and 6 seconds in it.
    pub fn clear_with_stalls(&mut self) -> &mut Self {
        self.link_on(3).wait(9000).link_on(2).wait(6000).clear_board()
    }

    /// Makes the one link of a position of Spot it.
    pub fn spot(&mut self) -> &mut Self {
        assert_eq!(self.link_board().moves(Border::Open).len(), 1);
        self.link_on(1)
    }

    /// Solves by rows, and waits once the first row is home.
    fn solve_with_pause(&mut self, millis: u64) -> &mut Self {
        while let Some(lesson) =
            linkslide_core::slide::Lesson::next(self.get::<Current<Slide>>().board())
            && !self.get::<Progress>().over
        {
            let was_home =
                |game: &Self| game.get::<Current<Slide>>().board().numbers()[..3] == [1, 2, 3];
            let before = was_home(self);
            for way in lesson.moves {
                self.key(
                    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][way as usize]
                        .clone(),
                );
            }
            self.frame(100);
            if was_home(self) && !before {
                self.wait(millis);
            }
        }
        self.rest()
    }
}

#[test]
fn a_daily_names_its_stalls_and_the_missed_medal_and_its_replay_shows_them() {
    let mut game = open(Request::Daily(PuzzleKind::Link, TODAY));
    game.app.world_mut().resource_mut::<Narration>().is_wanted = true;
    game.link_on(3).wait(9000).link_on(2).wait(170_000).clear_board();
    let over = game.get::<Progress>().clock.elapsed().as_secs() - 168;
    assert!(game.shows(&format!("Gold was {over}\u{a0}s away")), "{:?}", game.texts());
    assert!(
        game.shows("cost you 179\u{a0}s") && game.shows("while you looked for 2:50"),
        "{:?}",
        game.texts()
    );
    assert!(game.get::<Narration>().items.iter().any(|item| item.name.contains("cost you 179")));

    let mut game = game.reload();
    assert!(game.rest().shows("cost you 179\u{a0}s"));
    assert!(game.tour("replay next-mistake").shows("This look took 9."));
    assert_eq!(game.get::<Replay<Link>>().cursor(), 3);
    game.app.world_mut().resource_mut::<Narration>().is_wanted = true;
    let narration = game.tour("step-back step-on").get::<Narration>();
    assert!(narration.news.1.contains("This look took 9."));
    assert!(narration.items.iter().any(|item| item.name.contains("; column ")));
    assert_eq!(game.tour("next-mistake").get::<Replay<Link>>().cursor(), 5);
    // The analysis lies over the replay, which keeps its place.
    assert!(game.resize(390.0, 760.0).rest().tour("analysis").shows("How long a pair takes you"));
    assert_eq!(game.tour("back").get::<Replay<Link>>().cursor(), 5);
    assert_eq!(game.tour("analysis").menu(), game.reload().rest().menu());
}

#[test]
fn a_half_of_the_board_is_named_truly_after_the_phone_is_turned() {
    let mut game = open(Request::Daily(PuzzleKind::Link, TODAY));
    game.app.world_mut().resource_mut::<Narration>().is_wanted = true;
    // The long look gives the drill a tall position.
    game.resize(390.0, 760.0).rest().link_on(3).wait(9000);
    // Always taking the first pair in reading order leaves the other half unseen.
    while game.menu() == Menu::Closed {
        let [first, second] = game.link_board().moves(Border::Open)[0];
        game.click(first.col, first.row).click(second.col, second.row).rest();
    }
    assert!(game.shows(" half "), "{:?}", game.texts());
    let places = |game: &mut Game| {
        let items = &game.get::<Narration>().items;
        items.iter().find(|item| item.name.contains("; column ")).unwrap().name.clone()
    };
    let upright = places(&mut game);
    assert_eq!(places(game.resize(760.0, 360.0).rest()), upright);

    // A drill's board does turn with the phone, and its clue follows.
    game.tour("practise-pairs");
    let mut clues = Vec::new();
    for (width, height) in [(760.0, 360.0), (390.0, 760.0)] {
        let middle = game.resize(width, height).rest().get::<Layout>().area().center();
        let tile = game.point(game.link_board().moves(Border::Open)[0][0]);
        let clue = game.notice().to_owned();
        let is_true = (clue.contains("Right") && tile.x > middle.x)
            || (clue.contains("Bottom") && tile.y > middle.y);
        assert!(is_true, "{clue}");
        clues.push(clue);
    }
    assert_ne!(clues[0], clues[1]);
}

#[test]
fn a_pause_a_hidden_window_another_window_a_freeze_and_a_reload_are_no_hunts() {
    let mut game = open(starter());
    game.write(ChangeSetting::new(|settings| settings.pause_when_away = false));
    game.link_on(2).wait(4000).tour("menu").wait(20_000).tour("resume").link_on(1);
    game.wait(4000).write(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    game.frame(60_000).rest().tour("resume").link_on(1);
    game.write(WindowFocused { window: Entity::PLACEHOLDER, focused: false })
        .wait(20_000)
        .link_on(1);
    game.wait(4000).frame(9000).link_on(1).wait(6000);
    let mut game = game.reload();
    game.rest().wait(4000).clear_board();
    let hunts = Hunts::of(game.get::<Current<Link>>());
    assert_eq!((hunts.all.len(), hunts.long().len()), (20 - 1 - 5, 0));
    assert!(game.menu() == Menu::Result && !game.shows("cost you") && !game.shows("steady"));
}

#[test]
fn spot_it_goes_through_ten_positions_and_back_and_records_show_what_changed() {
    let mut game = open(starter());
    let records = game.clear_with_stalls().records().clone();
    let result = game.texts();
    game.tour("practise-pairs").spot().spot();
    let board = game.link_board().clone();
    let mut game = game.reload();
    assert!(game.rest().link_board() == &board && game.get::<Progress>().count == 3);
    assert_eq!(game.letter("h").rest().notice(), "No other pair links.");
    for _ in 2..10 {
        assert_eq!(game.menu(), Menu::Closed);
        game.spot();
    }
    assert!(game.shows("10 of 10") && *game.records() == records);

    // Doing nothing runs the minute out, and shows the pair.
    assert!(game.tour("play-again").spot().wait(61_000).rest().shows("1 of 10"));
    assert!(game.shows("This was the pair"));
    assert_eq!(game.tour("end-practice").texts(), result);
    assert!(game.tour("title-screen records tab-link").shows("Play a few rounds to see"));
    game.write(Begin::New(starter())).rest().clear_board();
    assert!(game.tour("title-screen records").shows("Better: "), "{:?}", game.texts());
    assert_eq!(game.tour("practise-1").link_board().moves(Border::Open).len(), 1);
    assert_eq!(game.tour("menu end-practice").menu(), Menu::Home);
}

#[test]
fn a_losing_link_that_was_undone_comes_back_as_a_riddle_that_judges_its_first_link() {
    let mut game = link::given("AB.ADD/BA.ACC", Gravity::None);
    game.click(4, 0).click(5, 0).rest().click(3, 0).click(3, 1).rest().tour("undo").clear_board();
    assert!(game.shows("After link 2 the board could not be cleared"));
    game.tour("find-the-link").assert_link_board("AB.A../BA.ACC");
    assert_eq!(game.notice(), "Find the link that wins.");
    assert!(game.click(3, 0).click(3, 1).rest().shows("cannot be cleared"));
    assert!(
        game.tour("go-back").click(0, 0).click(3, 0).rest().notice().contains("That link wins")
    );
    assert!(
        game.clear_board().shows("Riddle solved!")
            && game.tour("end-practice").shows("After link 2")
    );
}

#[test]
fn the_result_does_not_wait_for_a_search_that_never_ends() {
    let mut game = open(Request::Daily(PuzzleKind::Slide, TODAY));
    game.app.world_mut().resource_mut::<Environment>().start_task =
        |_, _, outbox| std::mem::forget(outbox);
    assert!(game.solve_slide().menu() == Menu::Result && !game.has_button("try-stage"));
    assert!(game.tour("replay").shows("Row 2") && !game.shows("Par: "));
}

#[test]
fn a_slide_daily_names_a_stage_which_is_tried_again_and_comes_back_on_a_later_day() {
    let mut game = open(Request::Daily(PuzzleKind::Slide, TODAY));
    assert!(game.solve_slide().shows("more than par"), "{:?}", game.texts());
    let starts: Vec<_> = game.get::<Current<Slide>>().stages(linkslide_core::slide::Method::Rows);
    let first = game.tour("try-stage").state();
    assert!(
        starts.iter().any(|stage| stage.start.to_string() == first)
            && game.notice().contains("bring these pieces")
    );
    assert!(game.solve_with_pause(0).shows("Well practised") && !game.has_button("challenge"));
    assert_eq!(game.tour("same-board").state(), first);
    assert_ne!(game.solve_with_pause(0).tour("next-position").state(), first);
    assert!(game.tour("menu end-practice").shows("more than par"));

    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    game.write(Begin::New(Request::Daily(PuzzleKind::Slide, TODAY.tomorrow()))).rest();
    assert!(game.solve_slide().shows("time to practise again") && game.has_button("try-stage"));
}

#[test]
fn pictures_are_silent_but_their_replay_has_stages_and_moves_that_can_be_pasted_back() {
    let mut game = open(Request::Slide(SlideChoice::default(), None));
    assert!(!game.solve_slide().has_button("try-stage"));
    let moves = game.get::<Current<Slide>>().tally().moves as usize;
    assert!(game.tour("replay").shows("Last two rows") && game.shows("Par: "));
    assert!(
        game.tour("fringes").shows("Fringe 1")
            && game.tour("rows").button("stage-2").frame(0).shows("Row 2: ")
    );
    game.tour("copy-moves");
    let copied = game.get::<Requests>().0.iter().rev().find_map(|request| match request {
        HostRequest::Copy(text) => Some(text.clone()),
        _ => None,
    });
    let solve = Reconstruction::find(copied.as_ref().unwrap()).unwrap().unwrap();
    assert!(solve.positions().len() == moves + 1 && solve.positions()[moves].is_solved());
    game.tour("back title-screen open").write(HostEvent::Pasted(copied)).rest();
    assert!(game.menu() == Menu::Replay && game.has_button("try-stage") && game.shows("Par: "));
}

#[test]
fn a_replay_that_has_ended_offers_the_stage_that_it_names() {
    // The first stage takes four needless moves, and the rest is at par.
    let start = "1 2 0/4 5 3/7 8 6/10 11 9";
    let mut game = Game::open(Opening::Title);
    let text = format!("{start} R L R L U U U");
    game.tour("open").write(HostEvent::Pasted(Some(text))).wait(9000);
    assert!(game.shows("1 took 4 moves more"), "{:?}", game.texts());
    assert!(game.get::<Replay<Slide>>().round().is_won());
    assert_eq!(game.tour("try-stage").state(), start);
}

#[test]
fn a_par_that_is_not_proved_is_only_the_best_found() {
    let choice = SlideChoice { size: linkslide_core::Size::of::<6, 6>(), ..default() };
    let mut game = open(Request::Slide(choice, None));
    game.solve_slide().tour("replay stage-1 playback");
    assert!(
        game.shows("Best found: ") && !game.shows("Par: ") && !game.shows("than par"),
        "{:?}",
        game.texts()
    );
}

#[test]
fn a_replay_runs_slower_and_faster_and_shows_tenths() {
    let mut game = open(starter());
    game.link_on(1).wait(4000).clear_board().tour("replay playback");
    let cursor_after = |game: &mut Game, millis| {
        game.write(crate::play::Playback::PlayFrom(1))
            .frame(0)
            .wait(millis)
            .get::<Replay<Link>>()
            .cursor()
    };
    assert_eq!([cursor_after(&mut game, 3900), cursor_after(&mut game, 4400)], [1, 2]);
    assert!(game.shows("0:04."));
    assert!(cursor_after(game.tour("faster"), 2200) == 2 && game.shows("2×"));
    assert!(cursor_after(game.tour("slower slower"), 7800) == 1 && game.shows("0.5×"));
}

#[test]
fn each_best_time_has_its_replay_which_leads_back_to_where_it_was_opened() {
    let mut game = open(Request::Level(2));
    let best = game.clear_board().get::<Current<Link>>().id();
    game.tour("retry").link_on(1).wait(5000).clear_board().tour("replay-best");
    assert_eq!(game.get::<Replay<Link>>().whole.id(), best);

    let best = game.write(Begin::New(starter())).rest().clear_board().get::<Current<Link>>().id();
    let mut game = game.relaunch();
    let buttons = game.tour("records tab-link").buttons();
    let (replay, _) = buttons.iter().find(|(name, _)| name.starts_with("replay-")).unwrap();
    assert_eq!(game.tour(replay).get::<Replay<Link>>().whole.id(), best);
    let mut game = game.reload();
    assert_eq!(game.rest().tour("back").menu(), Menu::Records);
    assert_eq!(
        (**game.get::<State<Screen>>(), game.tour("back").menu()),
        (Screen::Title, Menu::Home)
    );
}

#[test]
fn speed_reviews_repeats_and_drills_by_keys_and_sums_up_a_dozen_solves() {
    let mut game = open(Request::Speed);
    let start = game.tour("speed-setup size-3x3").state();
    assert!(game.solve_with_pause(0).shows("moves · ") && game.has_button("review"));
    assert!(game.letter("r").rest().menu() == Menu::Replay && game.shows("Par: "));
    assert_eq!(game.key(Key::Escape).rest().letter("b").rest().state(), start);
    assert!(game.shows("does not count") && game.solve_with_pause(0).times().len() == 1);
    for solve in 2..=12 {
        assert!(!game.has_button("try-stage"));
        game.key(Key::Space).rest().solve_with_pause(if solve % 4 == 0 { 3000 } else { 0 });
    }
    assert!(game.shows("Last two rows lost most in these twelve solves"), "{:?}", game.texts());

    // The drill has Speed's controls, and adds no time.
    let first = game.tour("try-stage").state();
    assert!(first.starts_with("1 2 3/") && **game.get::<State<Screen>>() == Screen::Speed);
    let second = game.solve_with_pause(0).key(Key::Space).rest().state();
    assert!(second.starts_with("1 2 3/") && second != first);
    assert!(game.tour("end-practice").has_button("solves") && game.times().len() == 12);
}

#[test]
fn a_solve_that_was_begun_by_accident_is_deleted_for_good() {
    let mut game = open(Request::Speed);
    game.tour("speed-setup size-3x3").letter("w").letter("s").rest().tour("menu delete-solve back");
    assert!(game.menu() == Menu::Pause && game.get::<Progress>().count > 0);
    // A press that came at once would be taken for the second half of a double click.
    game.tour("delete-solve").wait(1000).tour("delete");
    assert_eq!((game.times(), game.get::<Progress>().count), (vec![], 0));
    game.solve_with_pause(0)
        .key(Key::Space)
        .rest()
        .letter("w")
        .letter("s")
        .rest()
        .key(Key::Space)
        .rest();
    assert!(game.tour("solves").times().len() == 2 && !game.has_button("delete-2"));
    game.tour("delete-1").wait(1000).tour("delete");
    assert!(matches!(game.relaunch().times()[..], [Some(_)]));
}

#[test]
fn a_relay_shows_its_splits_as_it_goes_and_keeps_a_replay_of_each_board() {
    let mut game = open(Request::Speed);
    game.tour("speed-setup size-3x3 relay");
    while game.get::<Current<Slide>>().board().size().width() == 3 {
        game.solve_with_pause(0);
    }
    let event = game.get::<Progress>().mode.event().unwrap();
    assert!(game.shows(&format!("{} moves · ", event.moves)), "{:?}", game.texts());
    game.solve_with_pause(0).tour("solves replay-1-1");
    assert_eq!(game.get::<Replay<Slide>>().whole.tally().moves, event.moves);
    let relay = Discipline { side: 3, ..event.discipline };
    assert_eq!(game.get::<Profile>().solves.series(relay).unwrap().solves[0].board_rounds.len(), 2);
}

#[test]
fn a_race_gives_the_players_pace_and_where_it_was_lost_and_the_ladder_has_their_time() {
    let mut game = open(Request::Race(PuzzleKind::Link, 10));
    game.wait(4000).link_on(10).wait(40_000).clear_board();
    assert!(game.shows("Your pace: ") && game.shows("You lost "), "{:?}", game.texts());
    let time = game.clock();
    assert!(
        game.tour("title-screen races").shows(&format!("Your best is {time}. The next mark, by "))
    );
}

#[test]
fn a_key_that_was_chosen_before_review_had_it_keeps_its_meaning() {
    let mut game = open(Request::Speed);
    game.write(ChangeSetting::new(|settings| settings.keys = [("undo".to_owned(), 'r')].into()));
    game.rest().tour("speed-setup size-3x3").solve_slide();
    assert_eq!(game.letter("r").rest().menu(), Menu::Closed);
    assert_eq!(game.letter("z").rest().menu(), Menu::Replay);
}
