//! Goes from one screen or menu to another, and keeps the way back.

use bevy::prelude::*;

use crate::{
    schedule::FrameSet,
    states::{Menu, Screen},
};

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Go {
    /// Opens a menu over the present one.
    Open(Menu),
    /// Returns to the menu underneath, or to the round.
    Back,
    /// Closes every menu over a round.
    Close,
    /// Shows the title, or the round that a puzzle already has.
    To(Screen),
    /// Shows a screen under these menus.
    Restore(Screen, Vec<Menu>),
    /// A browser's Back. It pauses a round, and from the pause menu leads to the title.
    #[cfg(any(target_family = "wasm", test))]
    Out,
    Quit,
}

/// The open menus, the visible one last.
#[derive(Resource, Deref)]
pub struct MenuStack(pub Vec<Menu>);

/// Whether the setup pages show their rarer choices.
#[derive(Resource, Default, Deref)]
pub struct Unfolded(pub bool);

#[derive(Message, Clone, Copy)]
pub(super) struct Unfold;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Go>();
    app.insert_resource(MenuStack(vec![Menu::Home]));
    app.init_resource::<Unfolded>().add_message::<Unfold>();
    let unfold = |mut unfolded: ResMut<Unfolded>| unfolded.0 = !unfolded.0;
    app.add_systems(PreUpdate, unfold.run_if(on_message::<Unfold>).in_set(FrameSet::HandleMenus));
    app.add_systems(PreUpdate, navigate.in_set(FrameSet::Navigate));
}

fn navigate(
    mut requests: MessageReader<Go>,
    mut stack: ResMut<MenuStack>,
    shown: Res<State<Screen>>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in requests.read() {
        let top = stack.last().copied();
        let request = match request {
            #[cfg(any(target_family = "wasm", test))]
            Go::Out => match top {
                None => Go::Open(Menu::Pause),
                Some(Menu::Pause) => Go::To(Screen::Title),
                Some(_) => Go::Back,
            },
            request => request.clone(),
        };
        let beneath = if let NextState::Pending(next) = *screen { next } else { **shown };
        match request {
            // Of two buttons pressed in one frame, the first may have left the second's screen.
            Go::Open(next) if !next.can_cover(beneath) => continue,
            Go::Close if !Menu::Closed.can_cover(beneath) => continue,
            Go::Open(Menu::Result) => stack.0 = vec![Menu::Result],
            // A menu is never on the stack twice, so going round in circles does not lengthen the way back.
            Go::Open(next) => match stack.iter().position(|&menu| menu == next) {
                Some(index) => stack.0.truncate(index + 1),
                None => stack.0.push(next),
            },
            Go::Back if top == Some(Menu::Result) => {
                screen.set(Screen::Title);
                stack.0 = vec![Menu::Home];
            }
            // The race must not start any sooner for it.
            Go::Back if top == Some(Menu::Countdown) => stack.0.push(Menu::Pause),
            // A replay that was opened from the title's menus has brought its own screen.
            Go::Back if top == Some(Menu::Replay) && stack.first() == Some(&Menu::Home) => {
                screen.set(Screen::Title);
                stack.0.pop();
            }
            Go::Back if top != Some(Menu::Home) => {
                stack.0.pop();
            }
            Go::Close => stack.0.clear(),
            Go::To(next) => {
                // Entering the same screen again rebuilds it for its new round.
                screen.set(next);
                stack.0 = if next == Screen::Title { vec![Menu::Home] } else { Vec::new() };
            }
            Go::Restore(next, menus) => {
                screen.set(next);
                stack.0 = menus;
            }
            Go::Quit => {
                exit.write(AppExit::Success);
            }
            _ => continue,
        }
        (*menu).set_if_neq(stack.last().copied().unwrap_or(Menu::Closed));
    }
}
