//! Link checking: a picked pair goes to the round, which joins it by a path or says why not.
//!
//! The rule itself is `Board::link` in the core. This file asks it, and shows the answer.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use linkslide_core::{
    link::{Face, Path, Refusal},
    round::{
        Command, Denied, Link,
        link::{Feature, Move},
    },
    sound::{Heat, Sound},
};

use super::{
    LinkSet,
    blockers::BlockedPair,
    controls::PlayerMoved,
    faces::FacePictures,
    selection::{Deselect, LIFTED_SCALE, PairPicked, Refused, Select},
    tiles::Tile,
};
use crate::{
    board::{BoardRoot, Layout},
    i18n::Locale,
    language::msg,
    platform::HostRequest,
    play::{Current, RoundCommands},
    theme::{Art, DespawnAfterTween, Motion, Part, PlaySound, millis, motion, palette},
    ui::{Notices, Tone},
};

const BEAM_WIDTH: f32 = 0.1;
/// How long the path and the pair stay whole.
pub(super) const SHOW: Duration = millis(130);
const DEPTH: f32 = 20.0;
/// A link is felt as one short tick.
const VIBRATION: Duration = millis(15);

/// Two tiles have been linked, and are off the board.
#[derive(Message)]
pub(super) struct PairLinked {
    pub path: Path,
    pub face: Face,
    pub points: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PairLinked>();
    app.add_observer(check_link);
    app.add_systems(Update, announce.in_set(LinkSet::Announce));
    app.add_systems(Update, (flash_path, pop_tiles).in_set(LinkSet::Effects));
}

fn check_link(
    pair: On<PairPicked>,
    mut commands: Commands,
    mut play: RoundCommands<Link>,
    mut blocked: ResMut<BlockedPair>,
    layout: Res<Layout>,
    tiles: Query<&Tile>,
) {
    let cell_of = |entity| play.round().position().cell_of(tiles.get(entity).ok()?.id);
    let (Some(first), Some(second)) = (cell_of(pair.first), cell_of(pair.second)) else { return };
    play.note_view(layout.turned);
    match play.apply(Command::Move(Move::Link([first, second]))) {
        Ok(()) => {
            commands.trigger(PlayerMoved);
            if play.prefs.vibration {
                commands.write_message(HostRequest::Vibrate(VIBRATION));
            }
        }
        Err(Denied::NothingToDo | Denied::Unlinked(Refusal::NotTwoTiles)) => {
            commands.trigger(Deselect);
        }
        // The player has been told why. The second tile is likely the start of their next try.
        Err(denied) => {
            if denied == Denied::Unlinked(Refusal::NoPath) {
                blocked.0 = Some([first, second]);
            }
            commands.entity(pair.first).insert(Refused);
            commands.entity(pair.second).insert(Refused);
            commands.trigger(Select { entity: pair.second });
        }
    }
}

/// Sounds each link, and tells of what it has won.
pub(super) fn announce(
    mut links: MessageReader<PairLinked>,
    round: Res<Current<Link>>,
    locale: Res<Locale>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for link in links.read() {
        sounds.write(PlaySound(Sound::Link(round.score().combo())));
        if link.face == Face::KEY && round.features().contains(&Feature::Keys) {
            notices.show(locale.get(msg!("unlocked")), Tone::News);
        } else if round.policy().combos_earn_hints && round.score().has_just_peaked() {
            notices.show(locale.get(msg!("hint-earned")), Tone::News);
        }
    }
}

fn flash_path(
    mut commands: Commands,
    mut links: MessageReader<PairLinked>,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
) {
    let heat = Heat::of(round.score().combo());
    let boldness = match heat {
        Heat::Cool => 1.0,
        Heat::Warm => 1.35,
        Heat::Hot => 1.7,
    };
    for link in links.read() {
        for (sprite, place) in beam(&link.path, *layout, &art, palette::heat(heat), boldness, DEPTH)
        {
            let fade =
                Motion::new().wait(SHOW + millis(90)).fade(millis(170), sprite.color.alpha(), 0.0);
            commands.spawn((sprite, place, fade.start(), DespawnAfterTween, ChildOf(*root)));
        }
    }
}

/// The tiles' own entities are gone already, so copies of them pop.
fn pop_tiles(
    mut commands: Commands,
    mut links: MessageReader<PairLinked>,
    round: Res<Current<Link>>,
    pictures: Res<FacePictures>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
) {
    let heat = Heat::of(round.score().combo());
    let sparks = match heat {
        Heat::Cool => 7,
        Heat::Warm => 10,
        Heat::Hot => 14,
    };
    for link in links.read() {
        for spot in link.path.ends().map(|cell| layout.spot(cell)) {
            let mut place = Transform::from_translation(spot.extend(DEPTH + 1.0));
            motion::resize(&mut place, LIFTED_SCALE);
            let pop =
                Motion::new().wait(SHOW).grow(millis(200), EaseFunction::BackIn, LIFTED_SCALE, 0.0);
            let tile = art.tile(Part::ChosenTile, Color::WHITE, layout.aspect);
            let face = art.face(pictures.of(link.face), layout.aspect, 0.1);
            commands.spawn((
                tile,
                place,
                pop.start(),
                DespawnAfterTween,
                ChildOf(*root),
                children![face],
            ));
            for index in 0..sparks {
                let heading =
                    Vec2::from_angle(index as f32 * TAU / sparks as f32 + spot.x + spot.y);
                let (reach, color) =
                    if index % 2 == 0 { (0.85, palette::heat(heat)) } else { (0.6, palette::TEXT) };
                commands.spawn((spark(&art, spot, heading * reach, color), ChildOf(*root)));
            }
        }
    }
}

fn spark(art: &Art, from: Vec2, flight: Vec2, color: Color) -> impl Bundle {
    let fly = move |transform: &mut Transform, progress: f32| {
        motion::place(transform, from + flight * 0.2_f32.lerp(1.0, progress));
        motion::resize(transform, 1.0 - progress * progress);
    };
    let burst =
        Motion::new().wait(SHOW + millis(110)).then(millis(340), EaseFunction::QuadraticOut, fly);
    let hidden = Transform::from_translation(from.extend(DEPTH + 2.0)).with_scale(Vec3::Z);
    (art.part(Part::Spark, 0.3, color), hidden, burst.start(), DespawnAfterTween)
}

/// The sprites of a glowing line along `path`. At its usual width, `boldness` is 1.
pub(super) fn beam(
    path: &Path,
    layout: Layout,
    art: &Art,
    color: Color,
    boldness: f32,
    depth: f32,
) -> Vec<(Sprite, Transform)> {
    let spots: Vec<_> = path.points().iter().map(|&cell| layout.spot(cell)).collect();
    let width = BEAM_WIDTH * boldness;
    let mut parts = Vec::new();
    for leg in spots.windows(2) {
        let length = leg[0].distance(leg[1]);
        let rotation = Quat::from_rotation_z((leg[1] - leg[0]).to_angle());
        let place = |depth: f32| {
            Transform::from_translation(leg[0].midpoint(leg[1]).extend(depth))
                .with_rotation(rotation)
        };
        let glow = Vec2::new(length + width, 4.5 * width);
        parts.push((
            art.bare_part(Part::Glow, glow, color.with_alpha(0.3 * boldness)),
            place(depth),
        ));
        parts.push((Sprite::from_color(color, Vec2::new(length, width)), place(depth + 0.1)));
    }
    for corner in &spots[1..spots.len() - 1] {
        let place = Transform::from_translation(corner.extend(depth + 0.1));
        parts.push((art.part(Part::Disc, width, color), place));
    }
    parts
}
