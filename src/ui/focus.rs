//! The keyboard's place in a menu.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{AutoNavigationConfig, DirectionalNavigationPlugin},
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
};
use linkslide_core::Direction;

use super::{ButtonStyle, Control, Scroll, Shape};
use crate::{platform::Viewport, schedule::FrameSet, states::Menu};

/// Room kept between the focused button and the edge of the part that scrolls.
const CLEARANCE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).init_resource::<InputFocusVisible>();
    app.init_resource::<FocusedName>();
    // An arrow leads to a button in line with this one, not to a nearer one at a slant.
    app.insert_resource(AutoNavigationConfig { min_alignment_factor: 0.05, ..default() });
    app.add_systems(Update, focus_new_page.after(super::page::rebuild).in_set(FrameSet::BuildPage));
}

/// Carries the focus over to a rebuilt page.
#[derive(Resource, Default)]
struct FocusedName(Option<Name>);

fn focus_new_page(
    new_buttons: Query<(Entity, &Name, &Control), Added<Control>>,
    menu: Res<State<Menu>>,
    mut remembered: ResMut<FocusedName>,
    mut focus: ResMut<InputFocus>,
) {
    if menu.is_changed() {
        remembered.0 = None;
    }
    // In a round the arrows belong to the board, and every button has a key of its own.
    if *menu.get() == Menu::Closed {
        return;
    }
    let claim = |&(_, name, control): &(Entity, &Name, &Control)| {
        let is_primary = control.style == ButtonStyle::Primary;
        let is_chosen = control.style == ButtonStyle::Chosen;
        std::cmp::Reverse((
            remembered.0.as_ref() == Some(name),
            control.takes_focus,
            is_primary,
            is_chosen,
        ))
    };
    if let Some((button, ..)) = new_buttons.iter().min_by_key(claim) {
        focus.set(button, FocusCause::Navigated);
    }
}

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    arrows: AutoDirectionalNavigator<'w, 's>,
    tabs: TabNavigation<'w, 's>,
    visible: ResMut<'w, InputFocusVisible>,
    remembered: ResMut<'w, FocusedName>,
    buttons: Query<'w, 's, (&'static Name, &'static Control, Shape)>,
    names: Query<'w, 's, (Entity, &'static Name), With<Control>>,
    scroll: Scroll<'w, 's>,
    viewport: Res<'w, Viewport>,
}

impl Focus<'_, '_> {
    /// Draws the focus, which is hidden while the player uses a pointer.
    pub fn show(&mut self) {
        self.visible.0 = true;
    }

    /// Moves to the next button that way; past the last one, scrolls.
    pub fn step(&mut self, direction: Direction) {
        let (heading, down) = match direction {
            Direction::Up => (CompassOctant::North, -1.0),
            Direction::Down => (CompassOctant::South, 1.0),
            Direction::Left => (CompassOctant::West, 0.0),
            Direction::Right => (CompassOctant::East, 0.0),
        };
        self.show();
        match self.arrows.navigate(heading) {
            Ok(button) => self.arrive(button),
            Err(_) => self.scroll.by(down * CLEARANCE),
        }
    }

    pub fn tab(&mut self, backwards: bool) {
        self.show();
        let focus = &mut self.arrows.manual_directional_navigation.focus;
        let action = if backwards { NavAction::Previous } else { NavAction::Next };
        if let Ok(button) = self.tabs.navigate(focus, action) {
            focus.set(button, FocusCause::Navigated);
            self.arrive(button);
        }
    }

    pub fn activate(&mut self, commands: &mut Commands) {
        self.show();
        let focused = self.arrows.input_focus();
        if let Some((name, control, _)) = focused.and_then(|button| self.buttons.get(button).ok()) {
            self.remembered.0 = Some(name.clone());
            control.activate(commands);
        }
    }

    /// Goes to the button with this name, if there is one.
    pub fn go_to(&mut self, name: &str) {
        if let Some((button, _)) = self.names.iter().find(|(_, other)| other.as_str() == name) {
            self.show();
            self.arrows.manual_directional_navigation.focus.set(button, FocusCause::Navigated);
            self.arrive(button);
        }
    }

    fn arrive(&mut self, button: Entity) {
        let Ok((name, _, shape)) = self.buttons.get(button) else { return };
        self.remembered.0 = Some(name.clone());
        // From the header the arrows go on to what is next to it, which must be the page's start.
        let Some(view) = shape.view() else {
            self.scroll.by(f32::MIN);
            return;
        };
        let [y, top, bottom] =
            [shape.whole().center().y, view.min.y, view.max.y].map(|y| y / self.viewport.density);
        let clearance = CLEARANCE.min((bottom - top) / 2.0);
        self.scroll.by(y - y.min(bottom - clearance).max(top + clearance));
    }
}
