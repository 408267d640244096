use std::process::{Output, Stdio};

use crate::desktop::{Desktop, Game, Process};

/// A desktop with a window manager, which the bot needs, and the game on it.
fn start(options: &str) -> (Game, Process, Desktop) {
    let desktop = Desktop::start();
    let manager = desktop.start_window_manager();
    let mut game = desktop.play(&format!("play link {options}").split(' ').collect::<Vec<_>>());
    game.wait_for_menu("Closed");
    (game, manager, desktop)
}

fn bot(desktop: &Desktop, options: &str) -> std::process::Command {
    let program = std::env::var("LINKSLIDE_BOT").expect("run this through scripts/test");
    let mut command = desktop.command(&program);
    command.arg("bot").args(options.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[track_caller]
fn assert_ends(output: Output, status: i32, words: &str) -> usize {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(status) && errors.contains(words), "{errors}");
    String::from_utf8(output.stdout).unwrap().lines().count()
}

#[test]
#[ignore = "needs the bot that scripts/test-bot builds"]
fn the_bot_clears_our_game_under_gravity() {
    let (mut game, _manager, desktop) = start("--size 6x4 --faces 8 --gravity left --seed 3");
    let run = |options: &str| bot(&desktop, options).output().unwrap();
    let board = game.latest["board"].clone();
    desktop.xdotool("mousemove 7 9");

    assert_ends(run("--window Chess"), 2, "candidates are [\"Linkslide\"]");
    std::fs::write(desktop.folder.path().join("profile"), "delay = 0.15 # calm\ngrid = 6x4")
        .unwrap();
    let dry_run = run("--window linkSLIDE --gravity left --dry-run --profile profile");
    let clicks = String::from_utf8_lossy(&dry_run.stdout).replace(',', " ");
    assert_eq!(assert_ends(dry_run, 0, ""), 12);
    game.wait_until(|game| game["board"] == board);

    // With this tile chosen already, the bot's first click only lets go of it.
    let first = clicks.split(' ').take(2).collect::<Vec<_>>().join(" ");
    desktop
        .xdotool(&format!("getactivewindow mousemove --window %1 {first} click 1 mousemove 7 9"));
    assert_eq!(assert_ends(run("--window Linkslide --gravity left --one"), 0, ""), 1);
    assert_eq!(assert_ends(run("--window Linkslide --gravity left"), 0, ""), 11);
    game.wait_for_menu("Result");
    assert!(desktop.xdotool("getmouselocation").starts_with("x:7 y:9 "));
}

#[test]
#[ignore = "needs the bot that scripts/test-bot builds"]
fn the_bot_reads_again_after_a_surprise_and_stops_for_the_mouse_and_for_a_closed_window() {
    let (mut game, _manager, desktop) = start("--size 8x6 --gravity down --seed 1");
    // Told of no gravity, it is surprised by every fall, and still gets on.
    let mut play_until = |pairs: usize| {
        let playing = bot(&desktop, "--window Linkslide").spawn().unwrap();
        let holes = |game: &serde_json::Value| {
            game["board"].as_str().unwrap().split_whitespace().filter(|&face| face == "0").count()
        };
        while holes(&game.latest) < 2 * pairs {
            game.latest =
                game.descriptions.recv_timeout(std::time::Duration::from_secs(120)).unwrap();
        }
        playing
    };
    let mut playing = play_until(3);
    for x in (0..).map_while(|step| playing.try_wait().unwrap().is_none().then_some(step % 2 * 50))
    {
        desktop.xdotool(&format!("mousemove {x} 5"));
    }
    assert_ends(playing.wait_with_output().unwrap(), 1, "the mouse was moved");
    let playing = play_until(5);
    drop(game);
    assert_ends(playing.wait_with_output().unwrap(), 1, "stopped: the window");
}
