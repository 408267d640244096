//! Two windows on one store.

use super::*;
use crate::{rng::Rng, round::AnyRound};

#[test]
fn two_windows_that_write_at_once_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut save_sync = save_sync(folder.path());
            scope.spawn(move || {
                for level in 1..=6 {
                    save_sync.send(&level_won(2 * level - window));
                }
            });
        }
    });
    assert_eq!(save_sync(folder.path()).load().records.levels.len(), 12);
}

#[test]
fn a_win_that_another_tab_writes_over_in_the_same_instant_is_stored_again() {
    let store = Memory::new();
    let mut first = SaveSync::new(store.clone());
    let mut second = SaveSync::new(store.clone());
    first.send(&level_won(1));
    // With no lock, the second tab reads what was there before the first wrote.
    store.blobs.lock().unwrap().clear();
    second.send(&level_won(2));

    // The browser tells each tab of the other's write, until neither has more to say.
    assert!(first.look().save.is_some() && second.look().save.is_some());
    assert!(first.look().save.is_none());
    assert_eq!(SaveSync::new(store).load().records.levels.len(), 2);
}

/// A window as the game runs one: its own view of the save, and the round that both are playing.
struct Window {
    save_sync: SaveSync,
    save: Save,
    round: Box<Round<Slide>>,
    changed_at: Stamp,
    /// What it has done since it was last told that all is stored.
    unconfirmed: Vec<Fact>,
}

#[derive(Clone, Debug)]
enum Fact {
    Moved(Stamp, String),
    Volume(Stamp, u8),
    Symbols(Stamp, bool),
    Won(usize),
}

impl Window {
    fn open(store: &Arc<Memory>, id: u64) -> Self {
        let mut save_sync = SaveSync::new(store.clone());
        let save = save_sync.load();
        let saved = save.rounds.get(id).unwrap();
        let Some(AnyRound::Slide(round)) = saved.resume() else { panic!() };
        Self { save_sync, changed_at: saved.changed_at, save, round, unconfirmed: Vec::new() }
    }

    fn send(&mut self, change: &Save, confirmed: &mut Vec<Fact>) {
        self.save.merge(change);
        let synced = self.save_sync.send(change);
        if let Some(stored) = &synced.save {
            self.save.merge(stored);
        }
        assert_eq!(synced.damage, []);
        if synced.unsaved.is_none() {
            confirmed.append(&mut self.unconfirmed);
        }
    }
}

#[test]
fn no_win_setting_or_later_move_is_lost_among_kills_and_full_disks() {
    let wins: Vec<_> = (1..=8).map(level_won).collect();
    for seed in 0..40 {
        let store = Memory::new();
        let mut rng = Rng::new(seed);
        let mut facts = Vec::new();
        let round = daily::slide(DAY);
        SaveSync::new(store.clone()).send(&change(&round, 1));
        let mut windows = [Window::open(&store, round.id()), Window::open(&store, round.id())];
        for now in 100..220 {
            let window = &mut windows[rng.below(2)];
            let mut settings = window.save.settings();
            let change = match rng.below(12) {
                0 => {
                    *window = Window::open(&store, round.id());
                    continue;
                }
                1 => {
                    store.set_capacity([0, 9000, usize::MAX, usize::MAX][rng.below(4)]);
                    continue;
                }
                2 => {
                    let level = rng.below(wins.len());
                    window.unconfirmed.push(Fact::Won(level + 1));
                    wins[level].clone()
                }
                3 => {
                    settings.volume = (settings.volume + 1) % 10;
                    window.unconfirmed.push(Fact::Volume(now, settings.volume));
                    window.save.change_to(&settings, now)
                }
                4 => {
                    settings.symbols ^= true;
                    window.unconfirmed.push(Fact::Symbols(now, settings.symbols));
                    window.save.change_to(&settings, now)
                }
                5..8 => {
                    window.round.pass(Duration::from_secs(5));
                    Save::of_round(&window.round, window.changed_at)
                }
                _ => {
                    while window
                        .round
                        .apply(Command::Move(Size::of::<4, 4>().cell(rng.below(16))))
                        .is_err()
                    {}
                    window.changed_at = now;
                    window.unconfirmed.push(Fact::Moved(now, window.round.board().to_string()));
                    window.save.change_of_round(&window.round, Moment { day: DAY, stamp: now })
                }
            };
            window.send(&change, &mut facts);
        }
        store.set_capacity(usize::MAX);
        for window in &mut windows {
            window.send(&Save::default(), &mut facts);
        }

        let Window { save, round, .. } = Window::open(&store, round.id());
        let mut board = (0, String::new());
        let mut volume = (0, 6);
        let mut symbols = (0, false);
        for fact in facts {
            match fact {
                Fact::Moved(at, text) => board = board.max((at, text)),
                Fact::Volume(at, value) => volume = volume.max((at, value)),
                Fact::Symbols(at, value) => symbols = symbols.max((at, value)),
                Fact::Won(level) => assert_eq!(save.records.levels[&level].stars, 3, "{seed}"),
            }
        }
        let found = (round.board().to_string(), save.settings().volume, save.settings().symbols);
        assert_eq!(found, (board.1, volume.1, symbols.1), "{seed}");
    }
}
