//! Opens the game's window, and tells of a failure even where no terminal is watched.

use linkslide_core::round::Opening;

use super::Failure;

#[cfg(feature = "game")]
pub(super) fn open_window(opening: Opening) -> Result<(), Failure> {
    use std::io::IsTerminal;

    let saves = linkslide_core::save::Folder(super::folders::data_folder());
    crate::game::run(opening, saves).map_err(|cause| {
        // A click on an icon passes no arguments. A script, which no dialog may hold up, does.
        let is_clicked = std::env::args_os().len() == 1 && !std::io::stderr().is_terminal();
        if cause.allows_dialog() && (is_clicked || cfg!(feature = "no-console")) {
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Linkslide")
                .set_description(format!("Sorry, {cause}."))
                .show();
        }
        Failure::System(cause.to_string())
    })
}

#[cfg(not(feature = "game"))]
pub(super) fn open_window(_: Opening) -> Result<(), Failure> {
    Err(Failure::System("this build has no window; build it with the `game` feature".to_owned()))
}

/// Windows gets two programs. `linkslide.exe` has the window and no console. `linkslide.com`, which
/// a terminal prefers, has only the commands, and leaves `play` to the other.
#[cfg(all(windows, not(feature = "game")))]
pub(super) fn hand_over() -> Result<(), Failure> {
    use std::{
        env, io,
        process::{self, Command, Stdio},
    };

    let own = env::current_exe()?;
    if !own.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("com")) {
        return Ok(());
    }
    let program = own.with_extension("exe");
    let game = Command::new(&program).args(env::args_os().skip(1)).stderr(Stdio::piped()).spawn();
    let mut game =
        game.map_err(|cause| Failure::System(format!("cannot start {program:?}: {cause}")))?;
    // A program without a console can write to a pipe, but not to ours.
    if let Some(errors) = &mut game.stderr {
        io::copy(errors, &mut io::stderr())?;
    }
    process::exit(game.wait()?.code().unwrap_or(1))
}
