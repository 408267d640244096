//! Where the player is: which puzzle is on the table, and which menu covers it.

use bevy::prelude::*;

use super::schedule::Step;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    Link,
    Slide,
}

/// Any menu hides the board and stops the clock.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    /// The round is being played.
    Closed,
    #[default]
    Home,
    Levels,
    LinkSetup,
    GivenBoard,
    SlideSetup,
    Crop,
    Daily,
    Records,
    Settings,
    Credits,
    Confirm,
    CodeEntry,
    Help,
    Pause,
    Result,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Go {
    /// Opens a menu over the present one.
    Open(Menu),
    /// Returns to the menu underneath, or to the round.
    Back,
    /// Shows the title, or the round that a puzzle already has.
    To(Screen),

    Quit,
}

/// The open menus, the visible one last.
#[derive(Resource)]
struct Trail(Vec<Menu>);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().add_message::<Go>();
    app.insert_resource(Trail(vec![Menu::Home]));
    // After the rounds act, because beginning or winning one also navigates.
    app.add_systems(PreUpdate, navigate.after(Step::Act));
}

fn navigate(
    mut requests: MessageReader<Go>,
    mut trail: ResMut<Trail>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut exit: MessageWriter<AppExit>,
) {
    for &request in requests.read() {
        let top = trail.0.last().copied();
        match request {
            Go::Open(Menu::Result) => trail.0 = vec![Menu::Result],
            Go::Open(next) if top != Some(next) => trail.0.push(next),
            Go::Back if top == Some(Menu::Result) => {
                screen.set(Screen::Title);
                trail.0 = vec![Menu::Home];
            }
            Go::Back if top != Some(Menu::Home) => _ = trail.0.pop(),
            Go::To(next) => {
                // Entering the same screen again rebuilds it for its new round.
                screen.set(next);
                trail.0 = if next == Screen::Title { vec![Menu::Home] } else { Vec::new() };
            }
            Go::Quit => _ = exit.write(AppExit::Success),
            Go::Open(_) | Go::Back => continue,
        }
        (*menu).set_if_neq(trail.0.last().copied().unwrap_or(Menu::Closed));
    }
}
