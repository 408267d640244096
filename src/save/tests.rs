use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use tempfile::tempdir;

use super::*;
use crate::{
    Size,
    chance::Chance,
    day::Day,
    link::{self, levels},
    opening::Opening,
    picture::{Framing, Picture},
    slide::{self, Lesson},
};

const DAY: Day = Day(20_812);

fn keeper(folder: &Path) -> Keeper {
    Keeper::new(Box::new(Folder(Some(folder.to_owned()))))
}

fn link_on(round: &mut link::round::Round, links: usize) {
    for _ in 0..links {
        round.pass(Duration::from_millis(1500));
        round.link(round.best_link().unwrap().ends()).unwrap();
    }
}

fn level_won(number: usize) -> Change {
    let mut round = levels::get(number).unwrap().round(false);
    let pairs = round.pairs_left();
    link_on(&mut round, pairs);
    Change::Win(Box::new(Win::of_link(&round, DAY).unwrap()))
}

fn slide_won(mut round: slide::round::Round, seconds: u64) -> Change {
    round.clock.set_running(true);
    round.clock.pass(Duration::from_secs(seconds));
    while let Some(lesson) = Lesson::next(round.board()) {
        lesson.moves.iter().for_each(|&way| _ = round.slide(round.board().gap().step(way, -1)));
    }
    Change::Win(Box::new(Win::of_slide(&round, Picture::Scene(2), DAY).unwrap()))
}

fn shuffled() -> slide::round::Round {
    slide::round::Round::new(slide::round::Start::Shuffled {
        size: Size::of::<3, 3>(),
        seed: 1,
        moves: None,
    })
    .unwrap()
}

/// Something in every part of the format.
fn rich_changes() -> Vec<Change> {
    let mut link = levels::get(8).unwrap().round(false);
    link_on(&mut link, 3);
    link.shuffle().unwrap();
    link_on(&mut link, 2);
    link.undo().unwrap();
    let mut slide = shuffled();
    for cell in Size::of::<3, 3>().cells() {
        slide.slide(cell);
    }
    slide.undo().unwrap();
    let mut daily = DAY.link();
    link_on(&mut daily, 56);
    let view = SlideView { numbers: true, photo: Some(7), framing: Framing::Whole };
    vec![
        Change::Settings(Settings {
            volume: 3,
            language: Some(Language::Chinese),
            animation: Speed::Fast,
            ..Settings::default()
        }),
        level_won(1),
        slide_won(shuffled(), 40),
        slide_won(DAY.slide().0, 90),
        Change::Win(Box::new(Win::of_link(&daily, DAY).unwrap())),
        Change::Round(Box::new(SavedRound::of_link(1, &link))),
        Change::Photo(7, Arc::from(*b"jpeg")),
        Change::Round(Box::new(SavedRound::of_slide(2, &slide, Picture::Photo, view))),
    ]
}

#[test]
fn a_version_1_save_opens_whole() {
    let bytes = include_bytes!("../../tests/saves/version-1.json");
    let save = Save::read(bytes).unwrap();
    assert_eq!(
        serde_json::to_value(&save).unwrap(),
        serde_json::from_slice::<serde_json::Value>(bytes).unwrap()
    );
    assert_eq!(
        (save.settings.volume, save.records.levels[&1].stars, save.records.streak(DAY)),
        (3, 3, 1)
    );
    assert_eq!(save.records.picture(2, [3, 3]).unwrap().best.unwrap().millis, 40_000);

    let Some(Opening::Link(mut link)) = save.rounds[0].resume() else { panic!() };
    assert_eq!(
        (link.pairs_left(), link.shuffles_left(), link.clock.to_string().as_str()),
        (15, Some(1), "0:07")
    );
    link.redo().unwrap();
    link_on(&mut link, 14);
    assert!(link.is_won() && link.shuffles() == 1);
}

#[test]
fn rounds_resume_exactly_and_a_photo_lasts_as_long_as_its_round() {
    let folder = tempdir().unwrap();
    keeper(folder.path()).commit(rich_changes());

    let mut later = keeper(folder.path());
    let rounds = later.load().rounds;
    let (Some(Opening::Link(link)), Some(Opening::Slide { round, .. })) =
        (rounds[0].resume(), rounds[1].resume())
    else {
        panic!()
    };
    assert_eq!(SavedRound::of_link(1, &link), rounds[0]);
    assert_eq!(
        SavedRound::of_slide(2, &round, Picture::Photo, rounds[1].slide_view().unwrap()),
        rounds[1]
    );
    assert!(link.history().can_redo() && round.history().can_redo());
    assert_eq!(later.photo(7).unwrap(), b"jpeg");
    later.commit([Change::Close(2)]);
    assert_eq!((later.photo(7), later.news()), (None, vec![]));
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut keeper = keeper(folder.path());
            scope.spawn(move || {
                keeper.load();
                (1..=6).for_each(|level| keeper.commit([level_won(2 * level - window)]));
                keeper.commit([Change::Round(Box::new(SavedRound::of_link(
                    window as u64,
                    &DAY.link(),
                )))]);
            });
        }
    });
    let save = keeper(folder.path()).load();
    assert_eq!((save.records.next_level(), save.rounds.len()), (13, 2));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_copy_is_used() {
    for damage in [
        |_: String| String::new(),
        |text: String| text[..200].to_owned(),
        |text: String| text.replace("\"pair\":[[", "\"pair\":[[1"),
    ] {
        let (folder, mut whole) = (tempdir().unwrap(), Save::default());
        rich_changes().iter().for_each(|change| whole.apply(change));
        keeper(folder.path()).commit(rich_changes());
        let file = folder.path().join("save.json");
        let damaged = damage(fs::read_to_string(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        let mut later = keeper(folder.path());
        assert_eq!(
            (later.load(), later.news()),
            (whole, vec![Trouble::Damaged { restored: true }])
        );
        later.commit([level_won(2)]);
        assert_eq!(
            (later.news(), Save::read(&fs::read(&file).unwrap()).unwrap().records.next_level()),
            (vec![], 3)
        );
        let mut files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let aside = files.find(|file| file.to_str().unwrap().contains("damaged")).unwrap();
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let (folder, newer) = (tempdir().unwrap(), r#"{"version":2,"anything":[]}"#);
    fs::write(folder.path().join("save.json"), newer).unwrap();
    let mut keeper = keeper(folder.path());
    assert_eq!(keeper.load(), Save::default());
    keeper.commit(rich_changes());
    assert_eq!(keeper.news(), [Trouble::Newer]);
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_told_once_harms_nothing_and_is_caught_up_with() {
    let folder = tempdir().unwrap();
    let mut window = keeper(folder.path());
    window.commit([level_won(1)]);
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.draft")).unwrap();
    window.commit([level_won(2)]);
    window.commit([level_won(3)]);
    assert!(
        matches!(&window.news()[..], [Trouble::CannotSave(cause)] if cause.contains("No space"))
    );
    assert_eq!(keeper(folder.path()).load().records.next_level(), 2);
    fs::remove_file(folder.path().join("save.draft")).unwrap();
    window.commit([]);
    assert_eq!((keeper(folder.path()).load().records.next_level(), window.news()), (4, vec![]));
}

/// Permissions do not stop root, so these are folders that nobody can write to.
#[test]
fn a_folder_that_cannot_be_written_is_told_once() {
    for folder in [Some(Path::new("Cargo.toml/saves").to_owned()), Some("/proc".into()), None] {
        let mut keeper = Keeper::new(Box::new(Folder(folder)));
        assert_eq!(keeper.load(), Save::default());
        (1..3).for_each(|level| keeper.commit([level_won(level)]));
        assert!(matches!(keeper.news()[..], [Trouble::CannotSave(_)]));
    }
}

/// This test starts itself as the process to kill. That one slides and saves for ever, and names
/// each move before it saves it.
#[test]
fn two_hundred_kills_lose_at_most_the_last_move() {
    const FOLDER: &str = "LINKSLIDE_VICTIM";
    let resume = |keeper: &mut Keeper| match keeper.load().rounds.first().map(SavedRound::resume) {
        Some(Some(Opening::Slide { round, .. })) => *round,
        _ => shuffled(),
    };
    if let Some(folder) = env::var_os(FOLDER) {
        let mut keeper = keeper(folder.as_ref());
        let mut round = resume(&mut keeper);
        loop {
            let beside = |cell: &crate::Cell| cell.distance(round.board().gap()) == 1;
            let cell = Size::of::<3, 3>().cells().find(beside).unwrap();
            round.undo().or_else(|| round.slide(cell));
            eprintln!("{}", round.moves());
            let saved = SavedRound::of_slide(1, &round, Picture::Numbers, SlideView::default());
            keeper.commit([Change::Round(Box::new(saved))]);
        }
    }
    let (folder, mut chance) = (tempdir().unwrap(), Chance::new(1));
    for _ in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["two_hundred_kills", "--nocapture"]).env(FOLDER, folder.path());
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut moves = BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = moves.nth(1).unwrap();
        std::thread::sleep(Duration::from_micros(chance.below(3000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let made: u32 = moves.last().unwrap_or(first).parse().unwrap();

        let mut keeper = keeper(folder.path());
        let kept = resume(&mut keeper).moves();
        assert!(kept <= made && made - kept <= 1, "{kept} of {made}");
        assert_eq!(keeper.news(), []);
    }
}

#[test]
fn records_keep_the_best_unhelped_the_average_of_five_and_the_streak() {
    let mut save = Save::default();
    for seconds in [10, 50, 20, 90, 30, 40] {
        save.apply(&slide_won(shuffled(), seconds));
    }
    let mut helped = shuffled();
    helped.help.hints = 1;
    save.apply(&slide_won(helped, 1));
    let record = save.records.board(Kind::Slide { size: [3, 3] }).unwrap();
    assert_eq!(
        (record.best.unwrap().millis, record.average_of_five()),
        (10_000, Some(Duration::from_secs(40)))
    );
    assert!(record.recent[6].helped);

    [1, 3, 4, 5].iter().for_each(|&day| save.apply(&slide_won(Day(day).slide().0, 9)));
    assert_eq!([4, 5, 6, 7].map(|day| save.records.streak(Day(day))), [2, 3, 3, 0]);
    let mut autoplayed = shuffled();
    autoplayed.help.autoplay = true;
    assert_eq!(Win::of_slide(&autoplayed, Picture::Numbers, DAY), None);
}
