//! The replay's page. Its controls stand where a round's bars do, so the board is as large as in play.

use bevy::prelude::*;
use linkslide_core::round::{Puzzle, as_tenths};

use super::replay::{FASTEST, Playback, Replay, SLOWEST};
use crate::{
    i18n::Locale,
    input::PageDrag,
    language::{format_msg, msg},
    platform::{TOP_BAR, Viewport},
    states::Menu,
    theme::{Icon, Space, TextRole, palette},
    ui::{Announce, Button, Column, Go, PageBuilder, Sentence, Shape, Ui, at},
};

#[derive(Component)]
pub(super) struct Timeline;

/// The line that says what is to be seen at the present position.
#[derive(Component)]
pub(super) struct Caption(String);

/// What a puzzle puts on the page.
pub struct ReplayPage<'a> {
    /// Whose run it is, in a race.
    pub racer: Option<String>,
    pub caption: Sentence,
    /// Draws the position in its room. It says whether an analysis is left out for lack of room.
    pub board: &'a dyn Fn(&mut Ui, Rect) -> bool,
    /// Fills the timeline, with nodes from [`timeline_slot`].
    pub timeline: &'a dyn Fn(&mut Ui),
}

pub(super) fn scrub(
    mut drags: MessageReader<PageDrag>,
    timeline: Query<Shape, With<Timeline>>,
    viewport: Res<Viewport>,
    mut playback: MessageWriter<Playback>,
) {
    for drag in drags.read() {
        let Ok(shape) = timeline.single() else { continue };
        let area = shape.area(*viewport);
        if area.inflate(8.0).contains(drag.from) {
            playback.write(Playback::Scrub((drag.at.x - area.min.x) / area.width()));
        }
    }
}

/// A screen reader hears the caption whenever it changes, while the focus stays on the controls.
pub(super) fn announce(
    caption: Single<&Caption, Added<Caption>>,
    mut news: MessageWriter<Announce>,
    mut last: Local<String>,
) {
    if *last != caption.0 {
        last.clone_from(&caption.0);
        news.write(Announce(caption.0.clone()));
    }
}

impl ReplayPage<'_> {
    pub fn spawn<P: Puzzle>(&self, builder: &mut PageBuilder, replay: &Replay<P>) {
        builder.full_menu(|ui| {
            if ui.viewport.is_tall() || ui.viewport.has_notice_column() {
                self.on_a_phone(ui, replay);
            } else {
                self.in_a_window(ui, replay);
            }
        });
    }

    /// The timeline is at the top, and the caption and the controls are where notices and tools are.
    fn on_a_phone<P: Puzzle>(&self, ui: &mut Ui, replay: &Replay<P>) {
        let viewport = ui.viewport;
        let has_more = (self.board)(ui, viewport.stage());
        let mut tools = transport(ui, replay);
        let mut at_the_top = Vec::from_iter(actions(replay).map(Button::unlabelled));
        if viewport.is_tall() {
            tools.append(&mut at_the_top);
        }
        at_the_top.extend(has_more.then(analysis));
        bar(ui, Rect::new(0.0, 0.0, viewport.size.x, TOP_BAR), |ui| {
            ui.button(back());
            let mut middle = ui.column(Space::Hair, |ui| {
                ui.text(TextRole::Caption, self.place(replay, ui.locale)).no_wrap();
                self.draw_timeline(ui, 30.0);
            });
            middle.fill().clipped();
            for button in at_the_top {
                ui.button(button);
            }
        });
        ui.nest(at(viewport.notice_area().inflate(-2.0)), |ui| {
            ui.follow_text_size();
            let role = if viewport.is_tight() { TextRole::SmallLabel } else { TextRole::Label };
            self.draw_caption(ui, role);
        });
        if viewport.is_tall() {
            bar(ui, viewport.tool_bar(), |ui| {
                for button in tools {
                    ui.button(button.wide());
                }
            });
        } else {
            let mut column = ui.nest(ui.node(Column(Space::Small)), |ui| {
                for button in tools {
                    ui.button(button);
                }
            });
            column
                .cover(viewport.tool_bar())
                .padding_xy(Space::Small, Space::None)
                .justify(JustifyContent::Center);
        }
    }

    /// The caption is at the top, and the timeline lies between the controls at the bottom.
    fn in_a_window<P: Puzzle>(&self, ui: &mut Ui, replay: &Replay<P>) {
        let viewport = ui.viewport;
        let bottom = viewport.notice_area();
        let has_more = (self.board)(ui, Rect::new(0.0, TOP_BAR, viewport.size.x, bottom.min.y));
        let is_roomy = viewport.size.x >= 1100.0;
        bar(ui, Rect::new(0.0, 0.0, viewport.size.x, TOP_BAR), |ui| {
            ui.button(back());
            if is_roomy {
                ui.title(msg!("replay")).padding_xy(Space::Tiny, Space::None).rigid();
            }
            let role = if is_roomy { TextRole::Value } else { TextRole::SmallLabel };
            ui.row(Space::None, |ui| {
                self.draw_caption(ui, role);
            })
            .fill()
            .justify(JustifyContent::Center);
            ui.row(Space::None, |ui| {
                ui.text(TextRole::SmallBody, self.place(replay, ui.locale)).no_wrap();
            })
            .max_width(260.0)
            .clipped();
        });
        bar(ui, bottom, |ui| {
            for button in transport(ui, replay) {
                ui.button(button);
            }
            ui.column(Space::None, |ui| self.draw_timeline(ui, 44.0))
                .fill()
                .padding_xy(Space::Small, Space::None);
            for button in actions(replay) {
                ui.button(if viewport.is_wide() { button } else { button.unlabelled() });
            }
            if has_more {
                ui.button(analysis());
            }
        });
    }

    fn draw_caption(&self, ui: &mut Ui, role: TextRole) {
        ui.sentence(role, &self.caption).centred().insert(Caption(self.caption.text.clone()));
    }

    fn draw_timeline(&self, ui: &mut Ui, height: f32) {
        ui.nest(Node::default(), self.timeline).height(height).insert(Timeline);
    }

    /// The moves so far, the time, and the rate unless it is the usual one.
    fn place<P: Puzzle>(&self, replay: &Replay<P>, locale: &Locale) -> String {
        let [made, all] = [replay.cursor(), replay.turns()].map(|turns| replay.moves_at(turns));
        let mut parts = vec![format!("{made} / {all}")];
        if !replay.time_at(replay.turns()).is_zero() {
            parts.push(
                locale.decimal(&as_tenths(replay.time_at(replay.cursor()).as_millis() as u64)),
            );
        }
        if replay.rate != 1.0 {
            parts.push(locale.decimal(&format!("{}×", replay.rate)));
        }
        parts.extend(self.racer.clone());
        parts.join(" · ")
    }
}

fn bar(ui: &mut Ui, area: Rect, build: impl FnOnce(&mut Ui)) {
    ui.row(Space::Small, build).cover(area).padding_xy(Space::Small, Space::None);
}

fn back() -> Button {
    Button::new(msg!("back"), Go::Back).icon(Icon::Back).unlabelled()
}

fn analysis() -> Button {
    Button::new(msg!("analysis"), Go::Open(Menu::Analysis)).icon(Icon::Chart).unlabelled()
}

fn transport<P: Puzzle>(ui: &Ui, replay: &Replay<P>) -> Vec<Button> {
    let (id, icon) =
        if replay.is_playing() { (msg!("menu"), Icon::Pause) } else { (msg!("play"), Icon::Play) };
    let playback = Button::named("playback", ui.locale.get(id), Playback::PlayOrPause);
    let button = |id, request, icon| Button::new(id, request).icon(icon).unlabelled();
    vec![
        button(msg!("slower"), Playback::Rate(0.5), Icon::Minus)
            .disabled_if(replay.rate <= SLOWEST),
        button(msg!("step-back"), Playback::Step(-1), Icon::Back).disabled_if(replay.cursor() == 0),
        playback.icon(icon).unlabelled().focused(),
        button(msg!("step-on"), Playback::Step(1), Icon::Forward)
            .disabled_if(replay.cursor() == replay.turns()),
        button(msg!("faster"), Playback::Rate(2.0), Icon::Plus).disabled_if(replay.rate >= FASTEST),
    ]
}

fn actions<P: Puzzle>(replay: &Replay<P>) -> [Button; 2] {
    [
        Button::new(msg!("next-mistake"), Playback::NextMark)
            .icon(Icon::Flag)
            .disabled_if(replay.next_mark().is_none()),
        Button::new(msg!("practise"), Playback::Practise)
            .icon(Icon::Joystick)
            .disabled_if(replay.round().is_won()),
    ]
}

/// What the review has found of single moves.
pub fn marks_caption<P: Puzzle>(replay: &Replay<P>, locale: &Locale) -> Sentence {
    let findings = &replay.findings;
    let id = match replay.better_move() {
        Some(_) => "mistake",
        None if findings.waiting > 0 => "reviewing",
        None if !findings.mistakes.is_empty() => "mistakes",
        None if findings.has_gaps => "unproved",
        None => "flawless",
    };
    let values = [("count", findings.mistakes.len().into()), ("waiting", findings.waiting.into())];
    locale.with(format_msg!("review-{}.{id}", P::KIND.name()), &values).into()
}

/// A node of the timeline over the positions after these many turns, with this share of its height.
pub fn timeline_slot<P: Puzzle>(
    replay: &Replay<P>,
    turns: std::ops::Range<usize>,
    height: f32,
) -> Node {
    let share = |turns: usize| percent(100.0 * turns as f32 / (replay.turns() + 1) as f32);
    Node {
        position_type: PositionType::Absolute,
        left: share(turns.start),
        bottom: px(0),
        width: share(turns.len()),
        min_width: px(2),
        height: percent(100.0 * height),
        ..default()
    }
}

/// A bar that fills as the replay plays, and a mark at each mistake.
pub fn plain_timeline<P: Puzzle>(ui: &mut Ui, replay: &Replay<P>) {
    let track = |turns| Node { bottom: percent(40), ..timeline_slot(replay, turns, 0.2) };
    ui.add(track(0..replay.turns() + 1)).round().background(palette::BUTTON[0]);
    ui.add(track(0..replay.cursor() + 1)).round().background(palette::HINT);
    for &turn in replay.findings.mistakes.keys() {
        let mark = Node { width: px(4), ..timeline_slot(replay, turn..turn + 1, 1.0) };
        ui.add(mark).round().background(palette::WARNING);
    }
}
