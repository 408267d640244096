//! The `linkslide` program.

#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    linkslide::run()
}

/// In a browser the page starts the game, through the functions that the library exports.
#[cfg(target_family = "wasm")]
fn main() {
    use linkslide as _;
}
