//! Challenges as they pass between players, the ladder, and best runs.

use std::{collections::BTreeMap, time::Duration};

use super::*;
use crate::{
    race::{Challenge, Person, Racer},
    records::Medal,
    round::{Link, Question, Round, link::Move},
    save::Loss,
    slide::Lesson,
};

const NOW: Moment = Moment { day: TODAY, stamp: 1000 };

struct Player(Save, Person);

impl Player {
    fn new(id: u32) -> Self {
        let save = Save::default().change_of_own_id(u64::from(id) << 40);
        Self(save, Person { id, ..Person::default() })
    }

    fn begin(&mut self, request: Request, entropy: u64) -> Round<Link> {
        let new = started(Situation { entropy, ..at(&self.0) }.decide(request));
        if let Some(id) = new.replaces {
            self.0.merge(&self.0.change_of_abandoning(id, NOW));
        }
        let mut round = new.round.into_puzzle::<Link>().unwrap();
        self.0.tried.recall(&mut round, 0, TODAY);
        round
    }

    /// Makes up to so many good links, with so long for each.
    fn play(&mut self, round: &mut Round<Link>, links: usize, millis: u64) {
        for _ in 0..links.min(round.pairs_left()) {
            if let Some(search) = Link::search(round, Question::Ahead) {
                round.learn(search.finish());
            }
            round.pass(Duration::from_millis(millis));
            round.apply(Command::Move(Move::Link(round.best_link().unwrap().ends()))).unwrap();
        }
        self.0.merge(&self.0.change_of_round(round, NOW));
    }

    fn win(&mut self, request: Request, millis: u64) -> Round<Link> {
        let mut round = self.begin(request, millis << 40);
        self.play(&mut round, usize::MAX, millis);
        round
    }

    fn send(&mut self, round: &Round<Link>) -> String {
        let race = self.0.races.joined_by(round).unwrap();
        self.0.merge(&self.0.change_of_challenge(race.clone(), NOW.stamp));
        race.sent_by(&self.1).to_string()
    }

    fn receive(&mut self, text: &str) -> u32 {
        let challenge = Challenge::find(text).unwrap().unwrap();
        let key = challenge.course.key();
        self.0.merge(&self.0.change_of_challenge(challenge, NOW.stamp));
        key
    }

    fn answer(&mut self, text: &str, millis: u64) -> String {
        let key = self.receive(text);
        let round = self.win(Request::Challenge(key), millis);
        self.send(&round)
    }

    /// By place: the id, which is 0 for the player, and the number of the try.
    fn table(&self, key: u32) -> Vec<(u32, u16)> {
        let id = |racer: &Racer| if let Racer::Person(person) = racer { person.id } else { 0 };
        self.0
            .races
            .get(key)
            .unwrap()
            .by_place()
            .iter()
            .map(|run| (id(&run.racer), run.tries))
            .collect()
    }

    fn retries(&self, key: u32) -> Vec<u16> {
        self.0.races.get(key).unwrap().retries.iter().map(|run| run.tries).collect()
    }

    fn scores(&self) -> BTreeMap<u32, (usize, usize)> {
        self.0
            .races
            .friends()
            .into_iter()
            .map(|friend| (friend.person.id, friend.wins_and_losses()))
            .collect()
    }
}

#[test]
fn a_challenge_goes_round_three_players_and_a_second_try_stands_beside_the_first() {
    let [mut first, mut second, mut third] = [1, 2, 3].map(Player::new);
    let round = first.win(Request::Level(2), 2000);
    let sent = first.send(&round);
    let passed_on = second.answer(&sent, 3000);
    let back = third.answer(&passed_on, 1000);
    let key = first.receive(&back);
    assert_eq!(first.table(key), [(3, 1), (0, 1), (2, 1)]);
    assert_eq!(first.scores(), [(2, (1, 0)), (3, (0, 1))].into());

    // An older link changes nothing, and a board's first result stands.
    let again = second.answer(&back, 500);
    for text in &[&again, &passed_on, &sent] {
        first.receive(text);
    }
    assert_eq!(first.table(key), [(3, 1), (0, 1), (2, 1)]);
    assert_eq!([first.retries(key), second.retries(key)], [[2], [2]]);
    assert_eq!(first.scores(), [(2, (1, 0)), (3, (0, 1))].into());
    assert_eq!(second.table(key), [(3, 1), (1, 1), (0, 1)]);
    for millis in [4000, 5000, 6000] {
        second.answer(&back, millis);
    }
    assert_eq!(second.retries(key), [2, 5], "the quickest and the latest");

    let (read, loss) = Save::read(&serde_json::to_vec(&first.0).unwrap()).unwrap();
    assert_eq!((&read, loss), (&first.0, Loss::default()));
    let saves = [first.0, second.0, third.0];
    let merged = |order: [usize; 4]| {
        let mut save = Save::default();
        for &index in &order {
            save.merge(&saves[index]);
        }
        save.races
    };
    assert_eq!(merged([0, 1, 2, 0]), merged([2, 2, 1, 0]));
}

#[test]
fn with_seven_runs_the_slowest_of_the_others_goes() {
    let mut first = Player::new(1);
    let round = first.win(Request::Level(2), 2000);
    let mut text = first.send(&round);
    for (id, millis) in (2..).zip([1000, 5000, 1100, 1200, 1300, 9000]) {
        text = Player::new(id).answer(&text, millis);
    }
    let key = first.receive(&text);
    assert_eq!(first.table(key), [2, 4, 5, 6, 0, 7].map(|id| (id, 1)));
}

#[test]
fn a_race_on_todays_daily_is_that_daily_and_a_daily_that_is_won_is_a_run() {
    let [mut first, mut second, mut third] = [1, 2, 3].map(Player::new);
    let daily = Request::Daily(PuzzleKind::Link, TODAY);
    let round = first.win(daily.clone(), 2000);
    let sent = first.send(&round);
    second.answer(&sent, 1000);
    assert_eq!(second.0.records.streaks.current(TODAY), 1);
    third.win(daily, 3000);
    let key = third.receive(&sent);
    assert_eq!((third.table(key), third.scores()), (vec![(1, 1), (0, 1)], [(1, (0, 1))].into()));
}

#[test]
fn a_race_on_a_daily_riddle_earns_its_medal_and_only_on_its_day_the_streak() {
    for (day, undoes, medal, streak) in [
        (TODAY, false, Medal::Gold, 1),
        (TODAY, true, Medal::Silver, 1),
        (TODAY.yesterday(), false, Medal::Gold, 0),
    ] {
        let [mut sender, mut friend] = [1, 2].map(Player::new);
        let round = sender.win(Request::DailyRiddle(day), 2000);
        let key = friend.receive(&sender.send(&round));
        let mut round = friend.begin(Request::Challenge(key), 0);
        if undoes {
            friend.play(&mut round, 1, 1000);
            round.apply(Command::Undo(1)).unwrap();
        }
        friend.play(&mut round, usize::MAX, 1000);
        let records = &friend.0.records;
        assert_eq!(
            (records.daily(day).medal(DailyPuzzle::Riddle, day), records.streaks.current(TODAY)),
            (Some(medal), streak)
        );
    }
}

#[test]
fn a_daily_and_a_race_on_its_board_are_one_round_with_one_clock() {
    let [mut sender, mut friend] = [1, 2].map(Player::new);
    let daily = Request::Daily(PuzzleKind::Link, TODAY);
    let round = sender.win(daily.clone(), 2000);
    let key = friend.receive(&sender.send(&round));
    let mut begun = friend.begin(daily.clone(), 0);
    friend.play(&mut begun, 4, 9000);

    let mut race = friend.begin(Request::Challenge(key), 0);
    assert_eq!((race.pairs_left(), race.clock().millis()), (52, 36_000));
    race.apply(Command::Restart).unwrap();
    friend.play(&mut race, 1, 1000);
    assert_eq!(race.clock().millis(), 37_000);
    assert_eq!(fate(at(&friend.0).decide(daily).unwrap(), race.id()), "resumed");
}

#[test]
fn a_friend_who_plays_just_like_the_sender_gets_the_same_time_whatever_the_mode() {
    let bonus = levels::bonus()[0].number;
    for request in [
        Request::Link(Default::default(), None),
        Request::Level(1),
        Request::Level(2),
        Request::Level(bonus),
        Request::Riddle(1),
        Request::Race(PuzzleKind::Link, 1),
    ] {
        let [mut sender, mut friend] = [1, 2].map(Player::new);
        let sent = sender.win(request.clone(), 1000);
        let key = friend.receive(&sender.send(&sent));
        let answer = friend.win(Request::Challenge(key), 1000);
        assert_eq!(answer.clock().millis(), sent.clock().millis(), "{request:?}");
        assert_eq!(sender.receive(&friend.send(&answer)), key);
    }
}

#[test]
fn a_finish_opens_the_rivals_whose_marks_it_beats_and_finishing_last_opens_none() {
    let mut player = Player::new(1);
    for (rank, millis, next) in
        [(1, 9000, 1), (1, 6000, 2), (2, 6500, 2), (2, 2500, 6), (1, 100, 13)]
    {
        player.win(Request::Race(PuzzleKind::Link, rank), millis);
        let open =
            [PuzzleKind::Link, PuzzleKind::Slide].map(|kind| player.0.races.next_rival(kind));
        assert_eq!(open, [next, 1]);
    }
}

#[test]
fn a_quicker_clear_of_a_level_scores_more_and_its_pace_is_kept() {
    let mut player = Player::new(1);
    let [slow, quick, middling] =
        [3000, 1000, 2000].map(|millis| player.win(Request::Level(2), millis));
    let pairs = slow.position().links as u32;
    assert_eq!(
        (slow.score().points, quick.points() - slow.points()),
        (quick.score().points, 20 * pairs)
    );
    let best = middling.best_pace(&player.0.records).unwrap();
    assert_eq!(best.times, (1..=u64::from(pairs)).map(|pair| 1000 * pair).collect::<Vec<_>>());
}

#[test]
fn a_best_run_outlasts_any_number_of_later_ones() {
    let mut player = Player::new(1);
    let free = Request::Link(Default::default(), None);
    let rounds: Vec<_> = (1..30).map(|slowness| player.win(free.clone(), 100 * slowness)).collect();
    let best = rounds[28].best_pace(&player.0.records);
    assert_eq!(best.unwrap().times[..2], [0, 100]);

    let mut ids = Vec::new();
    for slowness in 1..30 {
        let mut round = crate::round::Discipline::single(3).round(1).unwrap();
        while let Some(lesson) = Lesson::next(round.board()) {
            for way in lesson.moves {
                round.pass(Duration::from_millis(slowness));
                round.apply(Command::Move(round.board().gap().step(way, -1))).unwrap();
            }
        }
        player.0.merge(&player.0.change_of_round(&round, NOW));
        ids.push(round.id());
    }
    assert_eq!([0, 1].map(|index| player.0.solves.round(ids[index]).is_some()), [true, false]);
}
