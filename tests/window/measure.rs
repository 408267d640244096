//! A benchmark of the real window, which `scripts/bench` runs.

use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::desktop::{Desktop, Game};

const WATCHED: Duration = Duration::from_secs(10);

/// Seconds of processor time, which Linux counts in hundredths.
fn cpu(game: &Game) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", game.process.0.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

fn watch(what: &str, game: &mut Game) {
    sleep(Duration::from_secs(5));
    game.wait_until(|_| true);
    let before = cpu(game);
    sleep(WATCHED);
    let (frames, used) = (game.descriptions.try_iter().count() as f64, cpu(game) - before);
    let seconds = WATCHED.as_secs_f64();
    println!(
        "{what}: {:.1} frames a second, {:.1}% of a core",
        frames / seconds,
        100.0 * used / seconds
    );
}

#[test]
#[ignore = "a benchmark"]
fn start_rest_and_memory() {
    let desktop = Desktop::start();
    for launch in 1..=3 {
        let start = Instant::now();
        desktop.play(&[]).wait_for_menu("Home");
        println!("Launch {launch}: the title is drawn and at rest after {:.2?}", start.elapsed());
    }
    let mut game = desktop.play(&["play", "link", "--seed", "1"]);
    game.wait_for_menu("Closed");
    desktop.click(game.button("shuffle"));
    watch("Classic, clock running", &mut game);
    desktop.click(game.button("menu"));
    watch("Paused", &mut game);
    assert_eq!(game.latest["menu"], "Pause");
    desktop.click(game.button("title-screen"));
    game.wait_for_menu("Home");
    desktop.click(game.button("slide-play"));
    game.wait_for_menu("Closed");
    let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
    println!(
        "Peak memory, after both puzzles: {}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap()
    );
}
