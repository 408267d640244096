use serde_json::{Value, json};

use super::*;
use crate::{
    records::{DailyPuzzle, Kind},
    rng::Rng,
    round::{AnyRound, Help, PuzzleKind},
    with_round,
};

/// The first was written for the format; the second by playing the first release.
const VERSION_1: [&str; 2] = [
    include_str!("../../../tests/saves/version-1.json"),
    include_str!("../../../tests/saves/version-1-played.json"),
];

/// Whether everything in `old` stands in `new` too.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        // A crop used to be one number.
        (Value::Number(_), Value::Object(_)) => *new == json!({ "at": [old, old], "zoom": 0 }),
        (Value::Object(old), _) => old.iter().all(|(key, value)| is_within(value, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old.iter().all(|old| new.iter().any(|new| is_within(old, new)))
        }
        _ => old == new,
    }
}

#[test]
fn version_1_saves_open_whole() {
    for text in VERSION_1 {
        let old = text.parse::<Value>().unwrap();
        let (save, loss) = Save::read(text.as_bytes()).unwrap();
        assert_eq!(loss, Loss::default());
        assert!(is_within(&old["records"], &json!(save.records)));
        let mut settings = json!(save.settings());
        settings["timed"] = settings["link"]["timed"].take();
        settings["strict"] = settings["link"]["strict"].take();
        settings["photo"] = json!(save.album.photos().first());
        assert!(is_within(&old["settings"], &settings));

        let old_rounds = old["rounds"].as_array().unwrap();
        assert_eq!(save.rounds.latest_first().count(), old_rounds.len());
        for (old, saved) in old_rounds.iter().rev().zip(save.rounds.latest_first()) {
            let new = json!(saved);
            assert!(
                ["id", "code", "millis", "running", "help"]
                    .iter()
                    .all(|key| is_within(&old[key], &new[key]))
            );
            let AnyRound::Link(round) = saved.resume().unwrap() else { continue };
            let old_steps = old["play"]["link"]["steps"].as_array().unwrap();
            let shuffles = round
                .history()
                .steps()
                .iter()
                .map(|step| json!(step.shuffled.as_ref().map(ToString::to_string)));
            assert!(shuffles.eq(old_steps.iter().map(|step| step["reshuffle"]["board"].clone())));
        }
        assert_eq!(Save::read(&serde_json::to_vec(&save).unwrap()), Ok((save, loss)));
    }
}

#[test]
fn the_rounds_of_a_version_1_save_play_on() {
    let (save, _) = Save::read(VERSION_1[0].as_bytes()).unwrap();
    let resume = |puzzle| save.rounds.unfinished(puzzle).next().unwrap().resume().unwrap();
    let (AnyRound::Link(mut link), AnyRound::Slide(slide)) =
        (resume(PuzzleKind::Link), resume(PuzzleKind::Slide))
    else {
        panic!()
    };
    assert_eq!(
        (link.pairs_left(), link.shuffles_left(), link.clock().millis()),
        (15, Some(1), 7500)
    );
    link.apply(Command::Redo).unwrap();
    link_on(&mut link, 14);
    assert!(link.is_won());
    let look = slide::Look {
        picture: Picture::Photo(7),
        framing: Framing::Whole,
        turns: 0,
        numbers: Some(true),
    };
    assert_eq!((slide.puzzle().look, slide.tally().moves, slide.history().cursor()), (look, 5, 3));
}

/// From playing the second release.
const VERSION_2: [(&str, &str); 2] = [
    ("save.json", include_str!("../../../tests/saves/version-2-save.json")),
    ("solves.json", include_str!("../../../tests/saves/version-2-solves.json")),
];
const VERSION_2_EXPORT: &str = include_str!("../../../tests/saves/version-2-export.json");

#[test]
fn a_version_2_save_and_its_export_open_whole() {
    let store = Memory::new();
    for (name, text) in &VERSION_2 {
        store.write(name, text.as_bytes()).unwrap();
    }
    let synced = SaveSync::new(store).look();
    let (exported, photos) = Save::import(VERSION_2_EXPORT.as_bytes()).unwrap();
    assert_eq!((synced.damage, synced.save.as_ref()), (vec![], Some(&exported)));

    let mut old: Value = VERSION_2_EXPORT.parse().unwrap();
    let new: Value = serde_json::from_slice(&exported.export(&photos)).unwrap();
    assert!(is_within(&old["abandoned"].take(), &new["ended"]));
    // Rounds that are untouched or over are kept only for a reload.
    let rounds = old["rounds"].take();
    let unfinished = rounds.as_array().unwrap().iter().filter(|old| old["status"] == "unfinished");
    let is_kept =
        |old: &&Value| new["rounds"].as_array().unwrap().iter().any(|new| is_within(old, new));
    assert_eq!(unfinished.filter(is_kept).count(), 5);
    old["version"] = json!(VERSION);
    old["rounds"] = new["rounds"].clone();
    assert!(is_within(&old, &new) && photos.len() == 1);
}

#[test]
fn a_version_2_round_that_was_played_on_after_it_was_abandoned_is_kept() {
    let mut old: Value = VERSION_2[0].1.parse().unwrap();
    let id = old["rounds"].as_array().unwrap().last().unwrap()["id"].as_u64().unwrap();
    old["abandoned"][id.to_string()] = json!(1);
    let (save, _) = Save::read(old.to_string().as_bytes()).unwrap();
    assert!(save.rounds.get(id).unwrap().is_unfinished());
}

#[test]
fn version_2_keys_get_the_names_of_their_bindings() {
    let mut old: Value = VERSION_2[0].1.parse().unwrap();
    let mut keys = [None; 16];
    keys[0] = Some('h');
    keys[2] = Some('z');
    keys[11] = Some('q');
    old["settings"]["keys"] = json!({ "value": keys, "at": 5 });
    let (save, loss) = Save::read(old.to_string().as_bytes()).unwrap();
    assert_eq!(json!(save.settings().keys), json!({ "undo": "h", "hint": "z", "zoom-out": "q" }));
    assert!(!loss.is_any());
}

/// From playing every mode of the third release.
const VERSION_3: [(&str, &str); 2] = [
    ("save.json", include_str!("../../../tests/saves/version-3-save.json")),
    ("solves.json", include_str!("../../../tests/saves/version-3-solves.json")),
];

#[test]
fn a_version_3_save_opens_whole_and_its_rounds_and_runs_play() {
    let store = Memory::new();
    for (name, text) in &VERSION_3 {
        store.write(name, text.as_bytes()).unwrap();
    }
    let synced = SaveSync::new(store).look();
    assert_eq!(synced.damage, []);
    let save = synced.save.unwrap();
    let [mut old, solves] = VERSION_3.map(|(_, text)| text.parse::<Value>().unwrap());
    old["version"] = json!(VERSION);
    old["solves"] = solves;
    // A riddle's code now holds its pins, and opens the same board.
    let mut rounds = old["rounds"].as_array_mut().unwrap().iter_mut();
    let riddle = rounds.find(|round| round["mode"]["slide_riddle"].is_u64()).unwrap();
    let saved = save.rounds.get(riddle["id"].as_u64().unwrap()).unwrap();
    let open = |code: &str| crate::code::open(code).unwrap().into_puzzle::<Slide>().unwrap();
    let before = open(riddle["code"].as_str().unwrap());
    let after = open(&saved.code);
    assert!(before.board() == after.board() && after.riddle().is_some());
    riddle["code"] = json!(saved.code);

    assert!(is_within(&old, &serde_json::from_slice(&save.export(&Photos::new())).unwrap()));
    assert!(save.rounds.latest_first().all(|saved| saved.resume().is_some()));
    let races = save.races.with_others();
    let runs = races.iter().flat_map(|(_, race)| race.runs.iter().map(|run| (run, &race.course)));
    assert_eq!(runs.filter_map(|(run, course)| run.play(course, Default::default())).count(), 3);
}

#[test]
fn practice_from_version_3_goes_on_as_practice() {
    let mut old: Value = VERSION_3[0].1.parse().unwrap();
    old["rounds"][0]["mode"] = json!("practice");
    let (save, loss) = Save::read(old.to_string().as_bytes()).unwrap();
    let saved = save.rounds.get(old["rounds"][0]["id"].as_u64().unwrap()).unwrap();
    assert!(!loss.is_any() && matches!(saved.mode, crate::round::Mode::Practice(_)));
}

#[test]
fn rounds_resume_exactly() {
    let (save, _) = Save::read(&serde_json::to_vec(&rich_save()).unwrap()).unwrap();
    assert_eq!(save.rounds.latest_first().count(), 6);
    for saved in save.rounds.latest_first() {
        let again =
            with_round!(saved.resume().unwrap(), round => SavedRound::of(&round, saved.changed_at));
        assert_eq!(again, *saved);
    }
}

#[test]
fn merging_in_any_order_or_twice_gives_the_same_save() {
    let louder =
        |volume, at| Save::default().change_to(&Settings { volume, ..Settings::default() }, at);
    let mut changes =
        vec![rich_save(), level_won(2), level_won(3), louder(1, 9), louder(2, 9), louder(4, 8)];
    changes.extend((10..30).map(|stamp| slide_won(shuffled(), 100 - stamp, stamp)));
    let abandoned = changes[0].change_of_abandoning_latest();
    changes.push(abandoned);
    let merged = |changes: &[Save]| {
        let mut save = Save::default();
        for change in changes {
            save.merge(change);
        }
        save
    };
    let expected = merged(&changes);
    let mut rng = Rng::new(1);
    for _ in 0..20 {
        changes.push(changes[rng.below(changes.len())].clone());
        rng.shuffle(&mut changes);
        assert_eq!(merged(&changes), expected);
    }
}

#[test]
fn many_rounds_of_one_mode_never_push_out_another_modes() {
    let mut save = change(&daily::slide(DAY), 1);
    for stamp in 2..60 {
        let mut round = shuffled();
        for cell in Size::of::<3, 3>().cells() {
            let _ = round.apply(Command::Move(cell));
        }
        save.merge(&change(&round, stamp));
    }
    let modes: Vec<_> = save.rounds.unfinished(PuzzleKind::Slide).map(|round| round.mode).collect();
    assert_eq!((modes.len(), modes[16].day()), (17, Some(DAY)));
}

#[test]
fn no_unfinished_daily_is_ever_dropped() {
    let mut oldest = daily::link(Day(0));
    link_on(&mut oldest, 4);
    oldest.apply(Command::Hint).unwrap();
    let mut save = change(&oldest, 1);
    for day in 1..100 {
        save.merge(&change(&daily::link(Day(day)), 1 + day as u64));
    }
    let (save, _) = Save::read(&serde_json::to_vec(&save).unwrap()).unwrap();
    assert_eq!(save.rounds.of_daily(DailyPuzzle::Link, Day(0)), Some(&SavedRound::of(&oldest, 1)));
}

#[test]
fn records_keep_the_best_first_unhelped_try_and_the_average_of_five() {
    let mut save = Save::default();
    for (stamp, seconds) in (1..).zip([10, 50, 20, 90, 30, 40]) {
        save.merge(&slide_won(shuffled(), seconds, stamp));
    }
    let helped = shuffled().with_help(Help { hints: 1, ..Help::default() });
    let repeated = shuffled().repeat(true);
    let autoplayed = shuffled().with_help(Help { autoplay: true, ..Help::default() });
    for (stamp, round) in (7..).zip([helped, repeated, autoplayed]) {
        save.merge(&slide_won(round, 1, stamp));
    }
    let record = save.records.board(Kind::Slide { size: [3, 3] }).unwrap();
    assert_eq!(
        (record.best.unwrap().millis, record.average_of_five()),
        (10_000, Some(Duration::from_secs(40)))
    );
    assert!(record.recent.len() == 8 && record.recent[6].helped && record.recent[7].repeat);
}

#[test]
fn the_results_of_earlier_releases_have_their_medals_streaks_and_trends() {
    for text in [VERSION_1[0], VERSION_2[0].1] {
        let (mut save, _) = Save::read(text.as_bytes()).unwrap();
        let days: Vec<_> = save.records.dailies.keys().copied().collect();
        assert!(!days.is_empty());
        for day in days {
            save.merge(&save.change_of_proof(Unproved::Daily(day), 48));
            let record = save.records.daily(day);
            let medals =
                DailyPuzzle::ALL.into_iter().filter_map(|puzzle| record.medal(puzzle, day));
            assert_eq!(medals.count() + record.waiting().count(), 3);
            assert!(save.records.streaks.current(day) > 0);
        }
        let days = [Trend::Link, Trend::Slide].map(|trend| save.records.trends.recent(trend));
        assert!(!days.concat().is_empty());
    }
}

#[test]
fn the_coachs_notes_are_added_to_a_version_3_save_and_take_nothing_from_it() {
    let store = Memory::new();
    for (name, text) in &VERSION_3 {
        store.write(name, text.as_bytes()).unwrap();
    }
    let mut sync = SaveSync::new(store.clone());
    let mut expected = sync.load();
    assert_eq!(expected.coach.habits().rounds, 0);
    let change = level_won(9);
    expected.merge(&change);
    assert_eq!(sync.send(&change).unsaved, None);
    let reopened = SaveSync::new(store).load();
    assert!(
        reopened == expected
            && reopened.coach.habits().rounds == 1
            && reopened.replays.of_level(9).is_some()
    );
}
