//! Draws a hint: the piece to slide, the way it goes, and the cells that the aim is about.

use bevy::prelude::*;

use crate::{
    game::{
        board::{BoardRoot, Layout},
        i18n::Words,
        play::Current,
        schedule::FrameSet,
        theme::{Art, Part, palette},
        ui::{Menu, Notices, Screen, Tone},
    },
    round::{Slide, slide::Purpose},
    slide::Aim,
};

#[derive(Component)]
struct Guide;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Current<Slide>>.or_eager(state_changed::<Menu>);
    let systems = (draw, name_aim).run_if(in_state(Screen::Slide).and_then(changed));
    app.add_systems(Update, systems.in_set(FrameSet::SyncEntities));
}

fn name_aim(
    (round, words, menu): (Res<Current<Slide>>, Res<Words>, Res<State<Menu>>),
    mut notices: ResMut<Notices>,
) {
    let Some(plan) = round.plan().filter(|_| **menu == Menu::Closed) else { return };
    let (id, piece, other) = match plan.purpose {
        Purpose::Shortest { proved: true } => ("aim-shortest", 0, 0),
        Purpose::Shortest { proved: false } => ("aim-short", 0, 0),
        Purpose::Teach(Aim::Home(piece)) => ("aim-home", piece, 0),
        Purpose::Teach(Aim::Park { piece, home_of }) => ("aim-park", piece, home_of),
        Purpose::Teach(Aim::Below { piece, parked }) => ("aim-below", piece, parked),
        Purpose::Teach(Aim::Beside { piece, parked }) => ("aim-beside", piece, parked),
        Purpose::Teach(Aim::TurnIn(piece, other)) => ("aim-turn-in", piece, other),
        Purpose::Teach(Aim::Untangle(piece, other)) => ("aim-untangle", piece, other),
        Purpose::Teach(Aim::LastThree) => ("aim-last-three", 0, 0),
    };
    let values =
        [("piece", piece.into()), ("other", other.into()), ("moves", plan.moves.len().into())];
    notices.show(words.with(id, &values), Tone::Advice);
}

fn draw(
    mut commands: Commands,
    (round, layout, art): (Res<Current<Slide>>, Res<Layout>, Res<Art>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Guide>>,
) {
    old.iter().for_each(|guide| commands.entity(guide).despawn());
    let Some((plan, &direction)) = round.plan().and_then(|plan| Some((plan, plan.moves.front()?)))
    else {
        return;
    };
    let mut add = |sprite: Sprite, spot: Vec2, depth: f32, angle: f32| {
        let place = Transform::from_translation(spot.extend(depth))
            .with_rotation(Quat::from_rotation_z(angle));
        commands.spawn((Guide, sprite, place, ChildOf(*root)));
    };
    let (spot, heading) =
        (layout.spot(plan.board.gap().step(direction, -1)), layout.heading(direction));
    for side in [1.0, 0.955] {
        add(art.bare_part(Part::Sheen, Vec2::splat(side), palette::HINT), spot, 3.0, 0.0);
    }
    add(art.part(Part::Disc, 0.3, palette::HINT), spot + heading / 2.0, 4.0, 0.0);
    add(art.part(Part::Chevron, 0.18, palette::INK), spot + heading / 2.0, 5.0, heading.to_angle());
    for &(_, cell) in &plan.goals {
        add(art.part(Part::Cursor, 0.4, Color::WHITE), layout.spot(cell), 2.0, 0.0);
    }
}
