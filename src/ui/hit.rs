//! Finds, activates and colours the page's buttons.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{ButtonStyle, Control, button::ButtonContent};
use crate::{platform::Viewport, schedule::FrameSet, theme::palette};

/// The buttons under the mouse and under a press.
#[derive(Resource, Default)]
pub struct Pointed {
    pub hovered: Option<Name>,
    pub pressed: Option<Name>,
}

/// A node that keeps pointers from the board beneath it.
#[derive(Component)]
pub struct BlocksPointer;

/// Where a node is.
#[derive(QueryData)]
pub struct Shape {
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
}

impl ShapeItem<'_, '_> {
    /// The node's area, in physical pixels.
    pub fn whole(&self) -> Rect {
        Rect::from_center_size(self.transform.translation, self.node.size)
    }

    /// The node's area, in design pixels.
    pub fn area(&self, viewport: Viewport) -> Rect {
        Rect { min: self.whole().min / viewport.density, max: self.whole().max / viewport.density }
    }

    /// The part of the window that it scrolls in, if it does.
    pub fn view(&self) -> Option<Rect> {
        self.clip.map(|clip| clip.clip)
    }

    /// Less what has been scrolled out of sight.
    pub fn visible(&self) -> Rect {
        self.view().map_or(self.whole(), |view| view.intersect(self.whole()))
    }
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    buttons: Query<'w, 's, (&'static Name, &'static Control, Shape)>,
    blockers: Query<'w, 's, Shape, With<BlocksPointer>>,
    viewport: Res<'w, Viewport>,
}

impl Controls<'_, '_> {
    fn covers(&self, shape: &ShapeItem, point: Vec2) -> bool {
        !shape.visible().is_empty() && shape.visible().contains(point * self.viewport.density)
    }

    /// Whether any button shows in this area, which is in physical pixels.
    pub(super) fn meet(&self, area: Rect) -> bool {
        self.buttons.iter().any(|(.., shape)| !shape.visible().intersect(area).is_empty())
    }

    pub fn at(&self, point: Vec2) -> Option<Name> {
        self.buttons
            .iter()
            .find(|(.., shape)| self.covers(shape, point))
            .map(|(name, ..)| name.clone())
    }

    pub fn is_blocked(&self, point: Vec2) -> bool {
        self.blockers.iter().any(|shape| self.covers(&shape, point))
    }

    pub fn activate(&self, name: &Name, commands: &mut Commands) {
        if let Some((_, control, _)) = self.buttons.iter().find(|(other, ..)| *other == name) {
            control.activate(commands);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>();
    app.add_systems(Update, (color_buttons, color_contents).after(FrameSet::UpdateUi));
}

fn color_buttons(
    pointed: Res<Pointed>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut buttons: Query<(Entity, &Name, &Control, &mut BackgroundColor, &mut Outline)>,
) {
    for (entity, name, control, mut background, mut outline) in &mut buttons {
        let [resting, hovered, pressed] = match control.style {
            ButtonStyle::Plain => palette::BUTTON,
            ButtonStyle::Primary => palette::PRIMARY_BUTTON,
            ButtonStyle::Chosen => palette::CHOSEN_BUTTON,
            ButtonStyle::Disabled => [palette::DISABLED_BUTTON; 3],
            ButtonStyle::Floating => [palette::PANEL, palette::BUTTON[0], palette::BUTTON[2]],
            ButtonStyle::Bare => [Color::NONE; 3],
        };
        background.set_if_neq(BackgroundColor(match Some(name) {
            name if name == pointed.pressed.as_ref() => pressed,
            name if name == pointed.hovered.as_ref() => hovered,
            _ => resting,
        }));
        let focused = focus_visible.0 && focus.get() == Some(entity);
        outline.set_if_neq(Outline {
            color: if focused { palette::HINT } else { Color::NONE },
            ..*outline
        });
    }
}

fn color_contents(
    buttons: Query<(&Control, &Children), Changed<Control>>,
    mut contents: Query<AnyOf<(&mut TextColor, &mut ImageNode)>, With<ButtonContent>>,
) {
    for (control, children) in &buttons {
        let color = match control.style {
            ButtonStyle::Plain | ButtonStyle::Floating | ButtonStyle::Bare => palette::TEXT,
            ButtonStyle::Primary | ButtonStyle::Chosen => palette::INK,
            ButtonStyle::Disabled => palette::DISABLED_TEXT,
        };
        for &child in children {
            match contents.get_mut(child) {
                Ok((Some(mut text), _)) => text.0 = color,
                Ok((_, Some(mut icon))) => icon.color = color,
                _ => {}
            }
        }
    }
}
