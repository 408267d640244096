//! Draws each tile as its markers say: selected, hinted, frozen, hovered, or lit up.

use bevy::prelude::*;

use super::{
    LinkSet,
    equals::Lit,
    hints::Hinted,
    ice::Frozen,
    pointer::Hovered,
    selection::Selected,
    tiles::{Body, FACE_DEPTH, Ring, Tile},
};
use crate::{
    board::Layout,
    theme::{Art, Part, palette},
};

/// How far in front of the resting tiles a ringed and a selected one are drawn.
const RINGED_DEPTH: f32 = 6.0;
const LIFTED_DEPTH: f32 = 12.0;

/// All that a tile's sprites depend on, besides its face. It changes only when they must.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Look {
    is_selected: bool,
    is_hinted: bool,
    is_frozen: bool,
    is_hovered: bool,
    is_lit: bool,
    is_dimmed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Tile, Look>();
    app.add_systems(Update, (choose_looks, paint).chain().in_set(LinkSet::Paint));
}

fn choose_looks(
    lit: Query<(), With<Lit>>,
    mut tiles: Query<(&mut Look, Has<Selected>, Has<Hinted>, Has<Frozen>, Has<Hovered>, Has<Lit>)>,
) {
    let is_any_lit = !lit.is_empty();
    for (mut look, is_selected, is_hinted, is_frozen, is_hovered, is_lit) in &mut tiles {
        let is_dimmed = is_any_lit && !is_lit && !is_selected;
        look.set_if_neq(Look { is_selected, is_hinted, is_frozen, is_hovered, is_lit, is_dimmed });
    }
}

impl Look {
    fn ring(self) -> Option<Color> {
        if self.is_selected {
            None
        } else if self.is_hinted {
            Some(palette::HINT)
        } else {
            self.is_lit.then_some(palette::ACCENT)
        }
    }

    fn shade(self) -> Color {
        if self.is_dimmed {
            palette::DIMMED_TILE
        } else if self.is_hinted {
            palette::HINTED_TILE
        } else if self.is_hovered && !self.is_frozen {
            palette::HOVERED_TILE
        } else {
            Color::WHITE
        }
    }

    fn depth(self) -> f32 {
        if self.is_selected {
            LIFTED_DEPTH
        } else if self.ring().is_some() {
            RINGED_DEPTH
        } else {
            0.0
        }
    }

    fn sprite(self, tint: Color, art: &Art, aspect: f32) -> Sprite {
        if self.is_selected {
            art.tile(Part::ChosenTile, Color::WHITE, aspect)
        } else if self.is_frozen {
            art.tile(Part::FrozenTile, self.shade(), aspect)
        } else {
            let product = tint.to_linear().to_vec4() * self.shade().to_linear().to_vec4();
            art.tile(Part::Tile, LinearRgba::from_vec4(product).into(), aspect)
        }
    }
}

fn paint(
    art: Res<Art>,
    layout: Res<Layout>,
    tiles: Query<(Ref<Look>, &Children)>,
    mut bodies: Query<(&Body, &mut Sprite, &mut Transform, &Children)>,
    mut layers: Query<(&mut Sprite, &mut Transform, &mut Visibility, Has<Ring>), Without<Body>>,
) {
    for (look, children) in &tiles {
        if !look.is_changed() && !art.is_changed() && !layout.is_changed() {
            continue;
        }
        let Ok((&Body(face), mut sprite, mut transform, parts)) = bodies.get_mut(children[0])
        else {
            continue;
        };
        *sprite = look.sprite(face.tint(), &art, layout.aspect);
        transform.translation.z = look.depth();
        let mut layers = layers.iter_many_mut(parts);
        while let Some((mut layer, mut place, mut visibility, is_ring)) = layers.fetch_next() {
            if is_ring {
                *layer = art.tile(Part::Ring, look.ring().unwrap_or_default(), layout.aspect);
                *visibility =
                    if look.ring().is_some() { Visibility::Inherited } else { Visibility::Hidden };
            } else {
                (*layer, *place) = art.face(face, layout.aspect, FACE_DEPTH);
                layer.color = if look.is_dimmed { palette::DIMMED_TILE } else { Color::WHITE };
            }
        }
    }
}
