//! Keeps hints coming, and draws them: the aim, the next slide, and the rows that are done.

use bevy::prelude::*;

use crate::{
    Cell,
    game::{
        board::{BoardRoot, Layout},
        i18n::Words,
        input::{Action, Gesture},
        play::{Advise, Current, Player, ReadGestures},
        schedule::FrameSet,
        theme::{Art, Icon, Part, palette},
        ui::{Menu, Notices, Screen, Tone},
    },
    round::{Slide, slide::Purpose},
    slide::Aim,
};

#[derive(Component)]
struct Guide;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        keep_hinting
            .run_if(in_state(Screen::Slide).and_then(in_state(Menu::Closed)))
            .after(ReadGestures)
            .before(Advise)
            .in_set(FrameSet::ApplyCommands),
    );
    let changed = resource_changed::<Current<Slide>>.or_eager(state_changed::<Menu>);
    let systems = (draw, name_aim).run_if(in_state(Screen::Slide).and_then(changed));
    app.add_systems(Update, systems.in_set(FrameSet::SyncEntities));
}

fn keep_hinting(mut player: Player<Slide>) {
    if player.round().puzzle.is_guided() && player.round().plan().is_none() && !player.is_waiting()
    {
        player.handle(Gesture::Act(Action::Hint));
    }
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
    let board = round.board();
    let mut outline = |spot: Vec2, color: Color| {
        for side in [1.0, 0.96, 0.92] {
            add(art.bare_part(Part::Sheen, Vec2::splat(side), color), spot, 3.0, 0.0);
        }
    };
    plan.goals
        .iter()
        .for_each(|&(piece, _)| outline(layout.spot(board.cell_of(piece)), palette::ACCENT));

    // A trail of dots leads from each piece of the aim to a target on its cell.
    for &(piece, cell) in plan.goals.iter().filter(|&&(piece, cell)| board.cell_of(piece) != cell) {
        let (from, to) = (layout.spot(board.cell_of(piece)), layout.spot(cell));
        let dots = (from.distance(to) / 0.17) as usize;
        let trail = (1..dots).map(|dot| (from.lerp(to, dot as f32 / dots as f32), 0.07));
        for (spot, size) in trail.chain([(to, 0.24)]) {
            add(art.part(Part::Disc, size + 0.035, palette::INK), spot, 3.2, 0.0);
            add(art.part(Part::Disc, size, palette::ACCENT), spot, 3.3, 0.0);
        }
        add(art.part(Part::Disc, 0.1, palette::INK), to, 3.4, 0.0);
    }

    let heading = layout.heading(direction);
    let edge = layout.spot(board.gap()) - heading / 2.0;
    add(art.part(Part::Disc, 0.42, palette::INK), edge, 3.9, 0.0);
    add(art.part(Part::Disc, 0.37, palette::HINT), edge, 4.0, 0.0);
    add(art.part(Part::Chevron, 0.22, palette::INK), edge, 5.0, heading.to_angle());

    let home = board.numbers().iter().zip(1..).take_while(|&(&piece, home)| piece == home).count();
    for row in 0..home as i32 / board.size().width() {
        let spot = layout.spot(Cell::new(board.size().width() - 1, row)) + Vec2::X * 0.4;
        add(art.part(Part::Disc, 0.28, palette::HINT), spot, 4.0, 0.0);
        add(art.icon(Icon::Tick, 0.22, palette::INK), spot, 5.0, 0.0);
    }
}
