//! Finds, activates and colours the page's buttons.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{Control, Look, button::Inked};
use crate::game::{palette, schedule::Step, viewport::Viewport};

/// The buttons under the mouse and under a press.
#[derive(Resource, Default)]
pub(in crate::game) struct Pointed {
    pub hovered: Option<Name>,
    pub pressed: Option<Name>,
}

/// A node that keeps pointers from the board beneath it.
#[derive(Component)]
pub(in crate::game) struct Shield;

type Shape = (&'static ComputedNode, &'static UiGlobalTransform);

#[derive(SystemParam)]
pub(in crate::game) struct Controls<'w, 's> {
    buttons: Query<'w, 's, (&'static Name, &'static Control, Shape)>,
    shields: Query<'w, 's, Shape, With<Shield>>,
    viewport: Res<'w, Viewport>,
}

impl Controls<'_, '_> {
    fn covers(&self, (node, transform): (&ComputedNode, &UiGlobalTransform), point: Vec2) -> bool {
        Rect::from_center_size(transform.translation, node.size)
            .contains(point * self.viewport.density)
    }

    pub fn at(&self, point: Vec2) -> Option<Name> {
        self.buttons
            .iter()
            .find(|&(.., shape)| self.covers(shape, point))
            .map(|(name, ..)| name.clone())
    }

    pub fn is_shielded(&self, point: Vec2) -> bool {
        self.shields.iter().any(|shape| self.covers(shape, point))
    }

    /// Even a button that looks disabled sends its message: it looks as the last frame left it,
    /// and only the receiver knows whether an earlier input in this frame has changed that.
    pub fn activate(&self, name: &Name, commands: &mut Commands) {
        if let Some((_, control, _)) = self.buttons.iter().find(|(other, ..)| *other == name) {
            (control.send)(commands);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>();
    app.add_systems(Update, (fill, ink).after(Step::Dress));
}

fn fill(
    pointed: Res<Pointed>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut buttons: Query<(Entity, &Name, &Control, &mut BackgroundColor, &mut Outline)>,
) {
    for (entity, name, control, mut background, mut outline) in &mut buttons {
        let [resting, hovered, pressed] = match control.look {
            Look::Plain => palette::BUTTON,
            Look::Primary => palette::PRIMARY_BUTTON,
            Look::Chosen => palette::CHOSEN_BUTTON,
            Look::Disabled => [palette::DISABLED_BUTTON; 3],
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

fn ink(
    buttons: Query<(&Control, &Children), Changed<Control>>,
    mut contents: Query<AnyOf<(&mut TextColor, &mut ImageNode)>, With<Inked>>,
) {
    for (control, children) in &buttons {
        let color = match control.look {
            Look::Plain => palette::TEXT,
            Look::Primary | Look::Chosen => palette::INK,
            Look::Disabled => palette::DISABLED_TEXT,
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
