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

fn memory(game: &Game) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
    let mebibytes = |field: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_end_matches("kB").trim().parse::<u32>().unwrap() / 1024
    };
    format!("{} MiB resident, {} MiB at the peak", mebibytes("VmRSS:"), mebibytes("VmHWM:"))
}

fn watch(what: &str, game: &mut Game) {
    sleep(Duration::from_secs(5));
    game.wait_until(|_| true);
    let before = cpu(game);
    sleep(WATCHED);
    let frames = game.descriptions.try_iter().count() as f64;
    let used = cpu(game) - before;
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
    println!("After both puzzles: {}", memory(&game));
}

/// Each round has another scene or other tiles, and is played out by autoplay.
#[test]
#[ignore = "a benchmark"]
fn memory_over_many_rounds() {
    let desktop = Desktop::start();
    let mut game = desktop.play(&[]);
    let play_out = |game: &mut Game| {
        game.wait_for_menu("Closed");
        desktop.xdotool("search --name Linkslide windowfocus");
        desktop.xdotool("key a");
        game.wait_for_menu("Result");
    };
    desktop.press(&mut game, &["settings", "animation/off", "autoplay/instant", "back"]);
    for rounds in (2..=100).step_by(2) {
        desktop
            .press(&mut game, &["more-ways", "link-setup", "preset-starter", "tiles-on", "play"]);
        play_out(&mut game);
        let picture = ["picture-koi", "picture-reef", "picture-orbit"][rounds % 3];
        desktop.press(
            &mut game,
            &["title-screen", "more-ways", "slide-setup", "size-3x3", picture, "play"],
        );
        play_out(&mut game);
        desktop.press(&mut game, &["title-screen"]);
        if rounds % 20 == 0 {
            println!("After {rounds} rounds: {}", memory(&game));
        }
    }
}
