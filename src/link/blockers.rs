//! A pair that no path joins shows why: the line that comes nearest, and a cross on what blocks it.

use bevy::prelude::*;
use linkslide_core::{
    link::{Pair, near_miss::NearMiss},
    round::Link,
};

use super::{LinkSet, controls::PlayerMoved, linking, selection::Pick};
use crate::{
    board::{BoardRoot, Layout},
    play::Current,
    theme::{Art, Icon, Part, palette},
    ui::Notices,
};

/// The line is drawn in front of the resting tiles, and behind the selected one.
const DEPTH: f32 = 8.0;

/// The pair that was last refused for want of a path, for as long as the notice says so.
#[derive(Resource, Default, PartialEq)]
pub(super) struct BlockedPair(pub Option<Pair>);

#[derive(Component)]
pub struct BlockerMark;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BlockedPair>();
    app.add_observer(|_: On<PlayerMoved>, blocked: ResMut<BlockedPair>| forget(blocked));
    app.add_observer(|_: On<Pick>, blocked: ResMut<BlockedPair>| forget(blocked));
    let is_unsaid = |notices: Res<Notices>| !notices.is_warning();
    let is_stale = resource_changed::<BlockedPair>.or_eager(resource_changed::<Layout>);
    let systems = (forget.run_if(is_unsaid), draw.run_if(is_stale)).chain();
    app.add_systems(Update, systems.in_set(LinkSet::Effects));
}

fn forget(mut blocked: ResMut<BlockedPair>) {
    blocked.set_if_neq(BlockedPair(None));
}

fn draw(
    mut commands: Commands,
    blocked: Res<BlockedPair>,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<BlockerMark>>,
) {
    for mark in &old {
        commands.entity(mark).despawn();
    }
    let Some(pair) = blocked.0 else { return };
    let Some(miss) = NearMiss::of(round.board(), pair, round.puzzle().rules.border) else { return };
    let mut parts = linking::beam(&miss.path, *layout, &art, palette::PIN, 0.7, DEPTH);
    for cell in miss.blockers {
        let place = |depth| Transform::from_translation(layout.spot(cell).extend(DEPTH + depth));
        parts.push((art.tile(Part::Ring, palette::PIN, layout.aspect), place(0.2)));
        parts.push((art.part(Part::Disc, 0.44, palette::PIN), place(0.3)));
        parts.push((art.icon(Icon::Cross, 0.34, Color::WHITE), place(0.4)));
    }
    for part in parts {
        commands.spawn((BlockerMark, part, ChildOf(*root)));
    }
}
