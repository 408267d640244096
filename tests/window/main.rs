//! The real program in a real window under Xvfb, played by real clicks.
//! `scripts/test` installs what this needs.
#![cfg(target_os = "linux")]

mod bot;
mod desktop;
mod installed;
mod measure;
mod scan;

use std::os::unix::fs::PermissionsExt;

use desktop::{Desktop, comes_true};
use linkslide::{
    Cell, Direction,
    link::{Deal, Gravity, Preset},
    slide::{Board, Moves},
};

fn is_ivory([red, green, blue]: [u8; 3]) -> bool {
    red > 235 && green > 220 && blue > 190
}

#[test]
fn link_is_won_by_clicks() {
    let mut options = Preset::Starter.options();
    options.rules.gravity = Gravity::Down;
    let Deal { mut board, solution, .. } = Deal::new(&options, 4).unwrap();

    let desktop = Desktop::start();
    let mut game =
        desktop.play(&["play", "link", "--preset", "starter", "--gravity", "down", "--seed", "4"]);
    game.wait_for_board(&board.to_string());
    let edge_of_top_left_tile = game.point(Cell::new(0, 0), -0.43);
    desktop.wait_for_pixel(edge_of_top_left_tile, is_ivory);

    for pair in solution {
        for cell in pair {
            desktop.click(game.point(cell, 0.0));
        }
        board.play(pair, options.rules).unwrap();
        game.wait_for_board(&board.to_string());
    }
    game.wait_for_menu("Result");
    desktop.wait_for_pixel(edge_of_top_left_tile, |color| !is_ivory(color));
    desktop.click(game.button("play-again"));
    game.wait_for_menu("Closed");
}

/// Tiles this small are drawn from the sheet's mipmaps alone.
#[test]
fn small_tiles_change_to_symbols_and_back() {
    let desktop = Desktop::start();
    let mut game = desktop.play(&["play", "link", "--size", "24x14", "--seed", "1"]);
    game.wait_for_menu("Closed");
    let middles: Vec<_> = (0..24).map(|col| game.point(Cell::new(col, 7), 0.0)).collect();
    let colors = || {
        let screen = desktop.screenshot(1280, 720);
        middles.iter().map(|&[x, y]| screen[(x as u32, y as u32)]).collect::<Vec<_>>()
    };
    let mut toggle_symbols = || {
        desktop.press(&mut game, &["menu", "settings", "symbols", "back", "resume"]);
        game.wait_for_menu("Closed");
    };
    let pictures = colors();
    toggle_symbols();
    let changed = || colors().iter().zip(&pictures).filter(|(new, old)| new != old).count();
    assert!(comes_true(|| changed() > 20), "{} of 24 faces changed", changed());
    toggle_symbols();
    assert!(comes_true(|| changed() == 0), "{} faces did not come back", changed());
}

#[test]
fn slide_is_won_by_clicks_with_a_picture_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let photo = folder.path().join("my photo.png");
    let colors = |x: u32, y: u32| image::Rgb([(x / 100 * 100) as u8, (y / 100 * 100) as u8, 250]);
    image::RgbImage::from_fn(300, 300, colors).save(&photo).unwrap();
    let mut board: Board = "8 2 0/4 6 1/3 7 5".parse().unwrap();

    let desktop = Desktop::start();
    let mut game = desktop.play(&[
        "play",
        "slide",
        "--board",
        &board.to_string(),
        "--picture",
        photo.to_str().unwrap(),
    ]);
    game.wait_for_board(&board.to_string());
    // Piece 8 comes from the middle of the bottom row.
    desktop.wait_for_pixel(game.point(Cell::new(0, 0), 0.0), |color| color == [100, 200, 250]);

    let moves: Moves = "R2U2LDLDRURDLULDRULURDLU".parse().unwrap();
    for run in moves.0.chunk_by(Direction::eq) {
        for &direction in run {
            assert!(board.slide(direction));
        }
        // The gap ends where the run's furthest piece began.
        desktop.click(game.point(board.gap(), 0.0));
        game.wait_for_board(&board.to_string());
    }
    game.wait_for_menu("Result");
    desktop.click(game.button("title-screen"));
    game.wait_for_menu("Home");
}

#[test]
fn without_a_graphics_adapter_play_says_so_and_after_a_click_on_the_icon_in_a_dialog() {
    let desktop = Desktop::start();
    let no_drivers = [("VK_ICD_FILENAMES", "/none"), ("VK_DRIVER_FILES", "/none")];
    // Linux's message box is this program.
    let zenity = desktop.folder.path().join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown.txt").unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    for (args, is_clicked) in [(&["play"][..], false), (&[], true)] {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_linkslide"));
        command.args(args).envs(no_drivers).env("PATH", desktop.folder.path());
        let output = command.output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(errors.contains("no graphics adapter") && !errors.contains("panicked"), "{errors}");
        let shown = std::fs::read_to_string(desktop.folder.path().join("shown.txt"));
        assert_eq!(shown.is_ok_and(|shown| shown.contains("no graphics adapter")), is_clicked);
    }
}

#[test]
fn a_killed_game_continues_and_a_searched_hint_wins() {
    let desktop = Desktop::start();
    std::fs::write(desktop.folder.path().join("board.txt"), "AB.ADD/BA.ACC").unwrap();
    let mut game = desktop.play(&["play", "link", "--board", "board.txt"]);
    game.wait_for_menu("Closed");
    for col in [4, 5] {
        desktop.click(game.point(Cell::new(col, 0), 0.0));
    }
    let board = "1 2 0 1 0 0\n2 1 0 1 3 3";
    game.wait_for_board(board);
    game.process.0.kill().unwrap();
    drop(game);

    let mut game = desktop.play(&[]);
    game.wait_for_menu("Home");
    desktop.click(game.button("link-continue"));
    game.wait_for_board(board);
    desktop.click(game.button("hint"));
    game.wait_until(|game| game["texts"].to_string().contains("clearable"));
}

#[test]
fn unmapping_the_window_pauses_its_round() {
    let desktop = Desktop::start();
    let _manager = desktop.start_window_manager();
    let mut game = desktop.play(&["play", "link", "--preset", "starter"]);
    game.wait_for_menu("Closed");
    let window = desktop.xdotool("search --name Linkslide");
    desktop.xdotool(&format!("windowactivate --sync {} key s", window.trim()));
    game.wait_until(|game| game["clock"] != "0:00");
    desktop.xdotool(&format!("windowunmap --sync {}", window.trim()));
    game.wait_for_menu("Pause");
    let [clock, frame] = ["clock", "frame"].map(|field| game.latest[field].clone());
    desktop.xdotool(&format!("windowmap --sync {}", window.trim()));
    game.wait_until(|game| game["frame"] != frame);
    assert_eq!((game.latest["menu"].as_str(), &game.latest["clock"]), (Some("Pause"), &clock));
}

#[test]
fn the_window_fits_a_1080p_screen_at_175_per_cent() {
    let desktop = Desktop::start();
    desktop.play_scaled(&[], "1.75").wait_until(|game| {
        let geometry = desktop.xdotool("search --name Linkslide getwindowgeometry");
        let (width, height) = geometry.split_whitespace().last().unwrap().split_once('x').unwrap();
        game["menu"] == "Home"
            && width.parse::<u32>().unwrap() <= 1920
            && height.parse::<u32>().unwrap() <= 1000
    });
}

#[test]
fn speed_loses_none_of_thirty_moves_a_second_by_keys_or_by_hover() {
    let desktop = Desktop::start();
    let mut game = desktop.play(&[]);
    game.wait_for_menu("Home");
    desktop.click(game.button("more-ways"));
    game.wait_for_menu("Ways");
    desktop.click(game.button("speed"));
    game.wait_for_menu("Closed");
    desktop.xdotool("search --name Linkslide windowfocus");
    let mut board: Board = game.latest["board"].as_str().unwrap().parse().unwrap();
    for by_keys in [true, false] {
        let hover =
            |board: &Board| game.point(board.gap(), 0.0).map(|length| length.to_string()).join(" ");
        let mut script =
            vec![format!("mousemove {}", if by_keys { "1 1".to_owned() } else { hover(&board) })];
        for (key, direction) in [
            ("w", Direction::Up),
            ("w", Direction::Up),
            ("a", Direction::Left),
            ("s", Direction::Down),
            ("d", Direction::Right),
            ("s", Direction::Down),
        ]
        .repeat(20)
        {
            if board.slide(direction) {
                script.push(if by_keys {
                    format!("key --delay 0 {key}")
                } else {
                    format!("mousemove {}", hover(&board))
                });
            }
        }
        assert!(script.len() > 90);
        desktop.xdotool(&script.join(" sleep 0.03 "));
        game.wait_for_board(&board.to_string());
    }
}
