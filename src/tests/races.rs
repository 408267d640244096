//! Races: a friend's challenge, the ladder, and the player's own best.

use bevy::{
    diagnostic::FrameCount,
    input::keyboard::Key,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use linkslide_core::{
    begin::Request,
    modes::LinkChoice,
    picture::Picture,
    race::{Challenge, Course, Person, Racer},
    round::{AnyRound, Link, Opening, PuzzleKind, RaceMode, Slide, link::TileSet, slide},
    save::Save,
    sound::Sound,
    with_round,
};

use super::harness::{Game, Requests};
use crate::{
    board::{BoardRoot, Layout},
    platform::{HostEvent, HostRequest, Narration},
    play::{Begin, Current, Progress, Replay, open_address},
    profile::{ChangeSetting, Profile},
    states::Menu,
    theme::{Art, Backdrop, PlaySound, Scenery},
    ui::Go,
};

/// The runs of these rivals, passed off as those of friends with these names.
pub fn challenge_on(round: AnyRound, friends: &[(u8, &str)]) -> String {
    let course = with_round!(round, round => Course::of(&round));
    let mut race = Challenge::of_rivals(course, friends.iter().map(|&(rank, _)| rank), 0).unwrap();
    for (run, &(rank, name)) in race.runs.iter_mut().zip(friends) {
        let name = name.to_owned().into();
        run.racer = Racer::Person(Person { id: rank.into(), animal: rank, name });
    }
    race.to_string()
}

/// In the Koi pond, which is the fourth world.
fn challenge(friends: &[(u8, &str)]) -> String {
    challenge_on(RaceMode::board(PuzzleKind::Link, 3), friends)
}

fn landed(friends: &[(u8, &str)]) -> Game {
    Game::open(Opening::Code(format!("Beat this! https://example.com/#{}", challenge(friends))))
}

impl Game {
    pub fn go_to_address(&mut self, text: &str) -> &mut Self {
        open_address(self.app.world_mut(), text);
        self.frame(0).rest()
    }

    fn shared(&self) -> String {
        let Some(HostRequest::Share(text)) = self.get::<Requests>().0.last() else { panic!() };
        text.clone()
    }

    fn shared_runs(&self) -> Vec<(String, u16, bool)> {
        let race = Challenge::find(&self.shared()).unwrap().unwrap();
        let name = |racer: Racer| match racer {
            Racer::Person(ref person) => format!("{} {}", racer.animal(), person.name.as_str()),
            _ => "no person".to_owned(),
        };
        race.runs.into_iter().map(|run| (name(run.racer), run.tries, run.helped)).collect()
    }

    fn shows_board(&mut self) -> bool {
        let world = self.app.world_mut();
        let mut roots = world.query_filtered::<&Visibility, With<BoardRoot>>();
        roots.iter(world).any(|visibility| visibility != Visibility::Hidden)
    }

    fn millis(&self) -> u64 {
        self.get::<Progress>().clock.millis()
    }

    fn main_window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }
}

#[test]
fn a_challenge_of_the_games_own_rivals_names_the_one_whose_time_is_to_be_beaten() {
    let course = with_round!(RaceMode::board(PuzzleKind::Link, 3), round => Course::of(&round));
    let race = Challenge::of_rivals(course, [1, 10, 4], 0).unwrap();
    assert!(Game::open(Opening::Code(race.to_string())).shows("Race Cheetah,"));
}

#[test]
fn a_warm_up_is_turned_like_its_race_so_that_tiles_fall_the_same_way() {
    for (width, height) in [(360.0, 740.0), (1280.0, 720.0)] {
        let mut game = landed(&[(7, "Marta")]);
        game.resize(width, height);
        assert_eq!(game.tour("warm-up").get::<Layout>().turned, width < height);
        assert_eq!(game.tour("menu to-challenge start").get::<Layout>().turned, width < height);
    }
}

#[test]
fn a_challenge_waits_in_the_senders_scene_through_a_reload_and_a_warm_up() {
    let mut game = landed(&[(7, "Marta"), (10, "")]);
    game.wait(20_000);
    let mut game = game.reload();
    assert!(
        game.rest().shows("Marta challenges you") && game.shows("Tiger") && game.shows("two turns")
    );
    let look = (game.get::<Backdrop>().scenery, game.get::<Art>().set);
    assert_eq!((look, game.shows_board()), ((Scenery::Scene(3), Some(TileSet::World(3))), false));

    assert_eq!(game.tour("warm-up").get::<Progress>().count, 6);
    assert_eq!(game.clear_board().tour("to-challenge").menu(), Menu::Challenge);
    assert_eq!(game.tour("warm-up menu to-challenge").menu(), Menu::Challenge);
    assert!(game.records().boards.is_empty());
    assert!(
        game.key(Key::Escape).rest().has_button("link-play")
            && game.tour("races").shows("Your turn")
    );
}

#[test]
fn nothing_runs_or_shows_until_the_countdown_ends_however_that_is_interrupted() {
    let mut game = landed(&[(7, "")]);
    game.button("start").wait(1500);
    assert_eq!((game.menu(), game.shows_board(), game.millis()), (Menu::Countdown, false, 0));
    game.write(Go::Out).wait(20_000);
    assert_eq!(game.menu(), Menu::Pause);
    game.button("resume").wait(1500);
    let mut game = game.reload();
    let window = game.wait(1500).main_window();
    for interrupt in [true, false] {
        assert_eq!((game.menu(), game.millis()), (Menu::Countdown, 0));
        if interrupt {
            game.write(WindowOccluded { window, occluded: true })
        } else {
            game.write(WindowFocused { window, focused: false })
        };
        assert_eq!(game.wait(20_000).menu(), Menu::Pause);
        game.button("resume").wait(100);
    }
    let key = game.get::<Progress>().mode.challenge().unwrap().key;
    game.key(Key::Escape).rest().tour(&format!("title-screen races race-{key}"));
    game.button("start").wait(2000);
    assert_eq!((game.menu(), game.shows_board()), (Menu::Countdown, false));
    assert!(game.wait(1200).shows_board() && (900..1200).contains(&game.millis()));
}

#[test]
fn a_race_survives_a_reload_costs_no_other_round_and_can_be_finished_last() {
    let mut game = Game::open(Opening::Title);
    let board = game
        .write(Begin::New(Request::Link(default(), None)))
        .rest()
        .link_on(1)
        .link_board()
        .clone();
    game.go_to_address(&challenge(&[(10, "Marta")])).tour("start").link_on(2).wait(60_000);
    assert!(game.letter("a").rest().notice().contains("no autoplay"));
    let before = game.tour("menu").button("resume").frame(0).texts();
    let mut game = game.reload();
    assert_eq!(game.texts(), before);
    assert!(game.shows("2nd") && game.shows("s ahead"));

    assert!(game.tour("hint").clear_board().shows("2nd of 2") && game.shows("with help"));
    assert_eq!(*game.tour("title-screen link-continue").link_board(), board);
}

#[test]
fn a_run_is_sent_on_in_the_players_name_and_a_slower_second_try_stands_beside_it() {
    let mut game = landed(&[(1, "Marta")]);
    assert!(game.tour("start").clear_board().shows("You win by"));
    game.tour("send-on choose-animal animal-cat name");
    for character in "Ana Luz".chars() {
        game.key(if character == ' ' {
            Key::Space
        } else {
            Key::Character(character.to_string().into())
        });
    }
    game.key(Key::Backspace).key(Key::Enter).rest();
    let mut game = game.reload();
    game.rest().tour("send");
    let me = "cat Ana Lu".to_owned();
    let marta = ("penguin Marta".to_owned(), 1, false);
    assert_eq!(game.shared_runs(), [(me.clone(), 1, false), marta.clone()]);
    assert!(game.shared().starts_with("I finished this Linkslide board in 0:"));

    game.tour("back retry").link_on(1).tour("undo").wait(300_000).clear_board();
    for words in ["You win by", "Your first run stands", "with help, second try"] {
        assert!(game.shows(words), "{words}");
    }
    game.resize(360.0, 640.0).assert_tidy(Rect::new(0.0, 0.0, 360.0, 640.0));
    assert!(
        game.reach("replay-try-2").rest().get::<Replay<Link>>().round().clock().millis() > 300_000
    );
    assert_eq!(game.tour("back send-on").shared_runs(), [(me, 1, false), marta]);
    assert!(game.tour("title-screen races").shows("You won 1, and lost 0"));
}

#[test]
fn a_challenge_that_comes_back_updates_the_table_and_any_run_replays() {
    let mut sender = Game::open(Opening::Title);
    sender.write(Begin::New(Request::Level(2))).rest().wait(9000).clear_board();
    sender.tour("challenge animal-owl send");
    let mut friend = Game::open(Opening::Code(sender.shared()));
    friend.tour("start").clear_board().tour("send-on animal-frog send");

    let records = sender.records().clone();
    let mut sender = sender.relaunch();
    sender.tour("open").write(HostEvent::Pasted(Some(friend.shared()))).rest();
    let mut sender = sender.reload();
    assert!(
        sender.rest().shows("2nd of 2") && sender.shows("Frog was") && !sender.has_button("start")
    );
    assert_eq!(*sender.records(), records);

    assert!(sender.tour("replay-1").shows("Frog"));
    let mut sender = sender.reload();
    let replayed = sender.rest().get::<Replay<Link>>().round();
    assert_eq!(replayed.clock().millis(), friend.millis());
    assert_eq!(sender.tour("back").menu(), Menu::Result);
}

#[test]
fn a_second_window_takes_up_the_result_and_a_restart_is_a_second_try() {
    let mut first = landed(&[(1, "")]);
    first.tour("start").link_on(1).tour("menu restart").button("replace").wait(500);
    assert_eq!((first.menu(), first.millis()), (Menu::Countdown, 0));
    let mut second = Game::open_in(first.store.clone(), Opening::Code(challenge(&[(1, "")])));
    assert!(second.shows("Continue") && second.tour("start").clear_board().shows("second try"));
    let window = first.main_window();
    assert!(first.write(WindowFocused { window, focused: true }).rest().shows("You win by"));
}

#[test]
fn every_kind_of_win_offers_a_challenge_that_a_friend_can_open_but_autoplay_does_not() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.speed.side = 3))
        .tour("races racer animal-pig done back");
    for request in [
        Request::Riddle(1),
        Request::Link(
            LinkChoice { timed: true, strict: true, tiles: TileSet::Mahjong, ..default() },
            None,
        ),
        Request::Race(PuzzleKind::Link, 1),
        Request::SlideLevel(1),
        Request::Speed,
    ] {
        game.write(Begin::New(request.clone())).rest();
        let is_link = matches!(request, Request::Riddle(_) | Request::Link(..) | Request::Race(..));
        if is_link { game.clear_board() } else { game.solve_slide() }.tour("challenge");
        assert_eq!(game.shared_runs(), [("pig ".to_owned(), 1, false)], "{request:?}");
        let mut friend = Game::open(Opening::Code(game.shared()));
        assert_eq!(friend.tour("start").get::<Backdrop>().scenery, game.get::<Backdrop>().scenery);
        assert!(
            !is_link
                || friend.link_board() == game.get::<Current<Link>>().history().start().board()
        );
    }
    game.write(Begin::New(Request::Link(default(), None))).rest().letter("a").rest();
    assert!(game.menu() == Menu::Result && !game.has_button("challenge"));
}

#[test]
fn a_bad_challenge_is_refused_with_its_cause_and_changes_nothing() {
    let mut game = Game::open(Opening::Title);
    let text = challenge(&[(1, "")]);
    for (bad, cause) in [
        (text[..text.len() - 1].to_owned(), "cut off or changed"),
        (text[..8].to_owned(), "cut off or changed"),
        (text.replacen("R1", "R7", 1), "newer Linkslide"),
        (format!("R1-{}", "x".repeat(900_000)), "far too long"),
    ] {
        assert!(game.go_to_address(&bad).shows(cause) && game.menu() == Menu::Home, "{cause}");
        assert_eq!(**game.get::<Profile>(), Save::default());
    }
    game.tour("open").write(HostEvent::Pasted(Some(text.to_ascii_uppercase()))).rest();
    assert!(game.shows("cut off or changed"));
}

#[test]
fn a_name_stays_text() {
    let mut game = landed(&[(1, "{ $name }\u{202e}<b>")]);
    assert!(game.shows("{ $name }<b> challenges you"));
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn listen(
    mut sounds: MessageReader<PlaySound>,
    narration: Res<Narration>,
    mut heard: ResMut<Heard>,
    mut told: Local<u32>,
) {
    let leads = sounds.read().filter(|sound| matches!(sound.0, Sound::LeadTaken | Sound::LeadLost));
    heard.0.extend(leads.map(|sound| format!("{:?}", sound.0)));
    if std::mem::replace(&mut *told, narration.news.0) != narration.news.0 {
        heard.0.push(narration.news.1.clone());
    }
}

#[test]
fn while_the_player_thinks_few_frames_are_drawn_and_only_changes_of_the_lead_are_heard() {
    let mut game = landed(&[(6, "Marta"), (1, "Omar"), (2, "Li")]);
    game.app.init_resource::<Heard>().add_systems(Last, listen);
    game.app.world_mut().resource_mut::<Narration>().is_wanted = true;
    game.tour("start").link_on(3);
    let heard = std::mem::take(&mut game.app.world_mut().resource_mut::<Heard>().0);
    assert!(
        heard.contains(&"LeadTaken".to_owned())
            && heard.iter().any(|news| news.contains("You take the lead"))
    );
    let mut was_overtaken = false;
    for _ in 0..40 {
        let frames = game.get::<FrameCount>().0;
        assert!((1..=4).contains(&(game.wait(1000).get::<FrameCount>().0 - frames)));
        was_overtaken |= game.shows("Overtaken");
    }
    assert!(was_overtaken && game.shows("4th"));
    assert_eq!(game.get::<Heard>().0, ["LeadLost", "Marta takes the lead."]);
}

#[test]
fn on_a_phone_the_lanes_cost_the_tiles_nothing() {
    for (width, height) in [(390.0, 760.0), (640.0, 340.0)] {
        let mut game = landed(&[1, 2, 3, 4, 5, 6].map(|rank| (rank, "")));
        let racing = *game.resize(width, height).rest().tour("start").get::<Layout>();
        let code = game.get::<Current<Link>>().code();
        assert_eq!(*game.go_to_address(&code).get::<Layout>(), racing);
    }
}

#[test]
fn beating_a_rival_opens_the_next_and_the_games_own_are_marked_as_such() {
    let mut game = Game::open(Opening::Title);
    assert_eq!(game.tour("races slide-rival-2").menu(), Menu::Races);
    assert!(
        game.tour("slide-rival-1")
            .wait(172_000)
            .solve_slide()
            .shows("Next on the ladder: Tortoise")
    );
    game.tour("next-rival").wait(400_000);
    assert!(game.shows("Snail") && game.solve_slide().shows("3rd of 3") && game.shows("computer"));
    assert!(!game.has_button("next-rival") && game.tour("new-board").shows("Tortoise"));
    assert_eq!(game.tour("menu races slide-rival-3").menu(), Menu::Races);
}

#[test]
fn a_best_is_a_rival_in_levels_and_free_play_until_that_is_turned_off() {
    for request in [Request::Level(2), Request::Link(default(), None)] {
        let mut game = Game::open(Opening::Title);
        assert!(!game.write(Begin::New(request.clone())).rest().shows("Your best"));
        game.clear_board().write(Begin::New(request)).rest().link_on(1).wait(8000);
        assert!(game.shows("Your best") && game.shows("s ahead"));
        assert!(!game.tour("menu settings race-best back resume").shows("Your best"));
    }
}

#[test]
fn the_page_for_a_name_says_what_friends_will_not_see() {
    let mut game = Game::open(Opening::Title);
    game.tour("races racer");
    for (name, warning) in [("Zoë 🎉", "see “Zoë”"), ("שרה", "your animal"), ("علي", "your animal")]
    {
        assert!(game.write(HostEvent::Named(name.to_owned())).rest().shows(warning), "{name}");
    }
    for name in ["Zoë", "Дмитрий", "李さん", "Nguyễn", "민준", "สมชาย"] {
        assert!(!game.write(HostEvent::Named(name.to_owned())).rest().shows("cannot"), "{name}");
    }
}

#[test]
fn a_photos_result_says_that_a_friend_gets_numbers_before_anything_is_sent() {
    let start = slide::Start::Given("1 2 3/4 5 6/7 0 8".parse().unwrap());
    for (picture, says_so) in [(Picture::Photo(7), true), (Picture::Scene(1), false)] {
        let mut game =
            Game::open(Opening::Round(Slide::round(start.clone(), picture).unwrap().into(), None));
        assert_eq!(game.tour("menu more").shows("A friend gets numbers"), says_so);
        game.tour("back resume")
            .click(2, 2)
            .rest()
            .resize(360.0, 640.0)
            .assert_tidy(Rect::new(0.0, 0.0, 360.0, 640.0));
        assert_eq!(
            (game.has_button("challenge"), game.shows("A friend gets numbers")),
            (true, says_so)
        );
    }
}
