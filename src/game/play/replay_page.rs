//! The replay's page: the board, the timeline with its marks, and the controls.

use bevy::prelude::*;

use super::replay::{Playback, Replay};
use crate::{
    game::{
        input::PageDrag,
        platform::Viewport,
        theme::{Icon, palette},
        ui::{Button, ButtonStyle, PageBuilder, TextStyle, Ui, column, row},
    },
    round::{Puzzle, as_clock},
};

#[derive(Component)]
pub(super) struct Timeline;

pub(super) fn scrub(
    mut drags: MessageReader<PageDrag>,
    timelines: Query<(&ComputedNode, &UiGlobalTransform), With<Timeline>>,
    viewport: Res<Viewport>,
    mut playback: MessageWriter<Playback>,
) {
    for (drag, (node, at)) in
        drags.read().flat_map(|drag| timelines.iter().map(move |timeline| (drag, timeline)))
    {
        let area =
            Rect::from_center_size(at.translation / viewport.density, node.size / viewport.density);
        if area.inflate(8.0).contains(drag.from) {
            playback.write(Playback::Scrub((drag.at.x - area.min.x) / area.width()));
        }
    }
}

impl PageBuilder<'_, '_> {
    /// `board` draws the position in the room that it is given.
    pub fn replay_page<P: Puzzle>(
        &mut self,
        replay: &Replay<P>,
        board: impl FnOnce(&mut Ui, Vec2),
    ) {
        let size = self.viewport.size.min(Vec2::new(1100.0, 900.0));
        let is_split = self.viewport.is_short() && !self.viewport.is_narrow();
        let room = size
            - if is_split {
                Vec2::new(340.0, 30.0)
            } else if self.viewport.is_narrow() {
                Vec2::new(28.0, 300.0)
            } else {
                Vec2::new(90.0, 330.0)
            };
        let room = room.max(Vec2::splat(60.0));
        let header = |ui: &mut Ui| {
            ui.header("replay", |ui| {
                let place = format!(
                    "{} / {}  ·  {}",
                    replay.cursor(),
                    replay.steps,
                    as_clock(replay.time_at(replay.cursor()))
                );
                ui.text(place, TextStyle::BODY.sized(14.0)).insert(TextLayout::no_wrap());
            })
        };
        self.menu(if is_split { size.x } else { room.x + 2.0 }, |ui| {
            if is_split {
                ui.nest(row(10.0), |ui| {
                    board(ui, room);
                    ui.nest(Node { flex_grow: 1.0, flex_basis: px(0), ..column(6.0) }, |ui| {
                        header(ui);
                        controls(ui, replay);
                    });
                });
            } else {
                header(ui);
                board(ui, room);
                ui.nest(column(6.0), |ui| controls(ui, replay));
            }
        });
    }
}

fn controls<P: Puzzle>(ui: &mut Ui, replay: &Replay<P>) {
    let (cursor, findings, is_tight) = (replay.cursor(), &replay.findings, ui.viewport.is_tight());
    let (id, color) = match replay.better_move() {
        Some(_) => ("mistake", palette::WARNING),
        None if findings.waiting > 0 => ("reviewing", palette::QUIET_TEXT),
        None if !findings.mistakes.is_empty() => ("mistakes", palette::TEXT),
        None if findings.has_gaps => ("unproved", palette::QUIET_TEXT),
        None => ("flawless", palette::HINT),
    };
    let values = [("count", findings.mistakes.len().into()), ("waiting", findings.waiting.into())];
    let verdict = ui.words.with(&format!("review-{}.{id}", P::KIND.name()), &values);
    // Its height is fixed, so that the timeline stays under the pointer.
    ui.nest(
        Node {
            height: px(ui.viewport.text.powi(2) * if is_tight { 56.0 } else { 48.0 }),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        },
        |ui| {
            ui.text(
                verdict,
                TextStyle::LABEL.sized(if is_tight { 13.0 } else { 17.0 }).colored(color),
            )
            .insert(TextLayout::justify(Justify::Center));
        },
    );
    timeline(ui, replay);

    let unless =
        |is_pointless, button: Button| button.wide().style_if(is_pointless, ButtonStyle::Disabled);
    let (id, icon) =
        if replay.wait.is_some() { ("menu", Icon::Pause) } else { ("play", Icon::Play) };
    let transport = [
        unless(
            cursor == 0,
            Button::new("step-back", Playback::Step(-1)).icon(Icon::Back).unlabelled(),
        ),
        Button::new("playback", Playback::PlayOrPause)
            .label(ui.words.get(id))
            .icon(icon)
            .unlabelled()
            .wide()
            .primary(),
        unless(
            cursor == replay.steps,
            Button::new("step-on", Playback::Step(1)).icon(Icon::Forward).unlabelled(),
        ),
    ];
    let lessons = [
        unless(findings.mistakes.is_empty(), Button::new("next-mistake", Playback::NextMistake)),
        unless(replay.round.is_won(), Button::new("practise", Playback::Practise)),
    ];
    ui.grid(if is_tight { 1 } else { 2 }, 8.0, |ui| {
        ui.button_grid(3, transport);
        ui.button_grid(2, lessons);
    });
}

fn timeline<P: Puzzle>(ui: &mut Ui, replay: &Replay<P>) {
    let share = |step: usize| percent(100.0 * step as f32 / replay.steps.max(1) as f32);
    let bar = |left, width: f32, height: f32| Node {
        position_type: PositionType::Absolute,
        left,
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.nest(Node { height: px(32), margin: UiRect::horizontal(px(12)), ..row(0.0) }, |ui| {
        for (width, color) in
            [(percent(100), palette::BUTTON[0]), (share(replay.cursor()), palette::HINT)]
        {
            ui.add((Node { width, ..bar(px(0), 0.0, 8.0) }, BackgroundColor(color)));
        }
        ui.add((bar(share(replay.cursor()), 22.0, 22.0), BackgroundColor(palette::TEXT)));
        for &step in replay.findings.mistakes.keys() {
            ui.add((bar(share(step), 4.0, 26.0), BackgroundColor(palette::WARNING)));
        }
    })
    .insert(Timeline);
}
