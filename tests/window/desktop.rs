//! A private X server, a mouse on it, and the game's account of what it shows.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use linkslide::Cell;
use serde_json::Value;
use tempfile::TempDir;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

type Point = [usize; 2];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM, so that the server removes its socket.
        let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nocursor",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-fbdir",
        ]);
        let mut server =
            Process(command.arg(folder.path()).stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), folder }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("LINKSLIDE_HOME", self.folder.path());
        command.current_dir(self.folder.path());
        command
    }

    pub fn play(&self, args: &[&str]) -> Game {
        let mut command = self.command(env!("CARGO_BIN_EXE_linkslide"));
        command.args(args).env("RUST_LOG", "linkslide=debug").env("NO_COLOR", "1");
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let log = BufReader::new(process.0.stderr.take().unwrap());
        let (sender, descriptions) = mpsc::channel();
        std::thread::spawn(move || {
            for line in log.lines().map_while(Result::ok) {
                match line.split_once("probe: ") {
                    Some((_, json)) => _ = sender.send(serde_json::from_str(json).unwrap()),
                    None => eprintln!("{line}"),
                }
            }
        });
        Game { _process: process, descriptions, latest: Value::Null }
    }

    pub fn click(&self, [x, y]: Point) {
        let args = ["mousemove", &x.to_string(), &y.to_string(), "click", "1"];
        assert!(self.command("xdotool").args(args).status().expect("xdotool").success());
    }

    /// The server's screen file ends with its pixels, four bytes each, blue first.
    fn pixel(&self, [x, y]: Point) -> [u8; 3] {
        let screen = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let start = screen.len() - 4 * WIDTH * HEIGHT + 4 * (y * WIDTH + x);
        [screen[start + 2], screen[start + 1], screen[start]]
    }

    pub fn wait_for_pixel(&self, point: Point, wanted: impl Fn([u8; 3]) -> bool) {
        let start = Instant::now();
        while !wanted(self.pixel(point)) {
            assert!(start.elapsed() < PATIENCE, "{point:?} stays {:?}", self.pixel(point));
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

pub struct Game {
    _process: Process,
    descriptions: Receiver<Value>,
    latest: Value,
}

impl Game {
    fn wait_for(&mut self, field: &str, value: &str) {
        let deadline = Instant::now() + PATIENCE;
        while self.latest[field] != value || self.latest["resting"] != true {
            let next =
                self.descriptions.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.latest =
                next.unwrap_or_else(|_| panic!("no {field} {value:?} after {}", self.latest));
        }
    }

    pub fn wait_for_board(&mut self, board: &str) {
        self.wait_for("board", board);
    }

    pub fn wait_for_menu(&mut self, menu: &str) {
        self.wait_for("menu", menu);
    }

    /// A point in a cell, `aside` cells right of its centre. The window fills the screen.
    pub fn point(&self, cell: Cell, aside: f64) -> Point {
        let (origin, side) = (&self.latest["origin"], self.latest["cell"].as_f64().unwrap());
        let place = [f64::from(cell.col) + aside, f64::from(cell.row)];
        [0, 1].map(|axis| (origin[axis].as_f64().unwrap() + (place[axis] + 0.5) * side) as usize)
    }

    pub fn button(&self, name: &str) -> Point {
        [0, 1].map(|axis| self.latest["buttons"][name][axis].as_f64().unwrap() as usize)
    }
}
