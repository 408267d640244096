//! Free play: a preset, or any size, faces, gravity and border.

use bevy::prelude::*;

use super::link_picture::LinkPicture;
use crate::{
    Size,
    game::{
        art::Icon,
        link::{LinkChoice, gravity_icon, is_turned},
        navigation::{Menu, Screen},
        profile::Prefs,
        rounds::Begin,
        schedule::Step,
        ui::{Button, Kit, Look, PageApp, Stale, Type, Ui, column, row},
        viewport::Viewport,
    },
    link::{
        Board, Border, Deal, Difficulty, Gravity, Options, Outline, Preset,
        round::{MAX_FACES, fits_the_game},
    },
};

const MIN_FACES: usize = 2;

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    Preset(Preset),
    /// Adds to the width and the height.
    Size(IVec2),
    Faces(i32),
    Gravity(Gravity),
    Border(Border),
    Difficulty(Difficulty),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_page(Menu::LinkSetup, spawn);
    app.add_systems(OnEnter(Menu::LinkSetup), |mut choice: ResMut<LinkChoice>| choice.given = None);

    app.add_systems(PreUpdate, edit.in_set(Step::Choose));
}

fn edit(
    mut edits: MessageReader<Edit>,
    viewport: Res<Viewport>,
    mut choice: ResMut<LinkChoice>,
    mut stale: ResMut<Stale>,
) {
    for &edit in edits.read() {
        choice.options = edited(choice.options, edit, *viewport);
        stale.mark();
    }
}

/// The options after an edit. They can always be played.
fn edited(mut options: Options, edit: Edit, viewport: Viewport) -> Options {
    match edit {
        Edit::Preset(preset) => {
            let kept = (options.rules.gravity, options.difficulty);
            options = preset.options();
            (options.rules.gravity, options.difficulty) = kept;
        }
        Edit::Size(by) => {
            // An odd number of cells is stepped over.
            let sides = IVec2::new(options.size.width(), options.size.height());
            let sides = [sides + by, sides + 2 * by]
                .into_iter()
                .find(|sides| sides.element_product() % 2 == 0);
            let size = sides.and_then(|sides| Size::new(sides.x as usize, sides.y as usize).ok());
            // On a tall screen that would turn the board, and columns would become rows.
            let flips =
                |size: Size| viewport.is_tall() && is_upright(size) != is_upright(options.size);
            if let Some(size) = size.filter(|&size| fits_the_game(size) && !flips(size)) {
                (options.size, options.outline) = (size, Outline::Full);
            }
        }
        Edit::Faces(by) => {
            options.faces = options.faces.saturating_add_signed(by as isize).max(MIN_FACES)
        }
        Edit::Gravity(gravity) => options.rules.gravity = gravity,
        Edit::Border(border) => options.rules.border = border,
        Edit::Difficulty(difficulty) => options.difficulty = difficulty,
    }
    options.faces = options.faces.min(options.pairs()).min(MAX_FACES);
    options
}

fn is_upright(size: Size) -> bool {
    size.height() > size.width()
}

/// Whether the board's width is shown as its rows.
fn swaps_sides(size: Size, viewport: Viewport) -> bool {
    viewport.is_tall() && !is_upright(size)
}

fn spawn(mut kit: Kit, choice: Res<LinkChoice>, prefs: Res<Prefs>) {
    let (options, viewport) = (choice.options, *kit.viewport);
    let has_preview = viewport.size.x >= 900.0 && !viewport.is_short();
    kit.menu(if has_preview { 1000.0 } else { 560.0 }, |ui| {
        ui.header("link-setup", play);
        presets(ui, options);
        ui.columns(if has_preview { 2 } else { 1 }, |ui| {
            ui.card(column(8.0), |ui| {
                amounts(ui, options);
                rules(ui, options);
                if !has_preview {
                    challenges(ui, options, &prefs);
                }
            });
            if let Some(deal) = Deal::new(&options, 1).ok().filter(|_| has_preview) {
                ui.card(
                    Node { justify_content: JustifyContent::SpaceBetween, ..column(8.0) },
                    |ui| {
                        preview(
                            ui,
                            deal.board,
                            options,
                            Vec2::new((viewport.size.x - 40.0).min(1000.0) / 2.0 - 56.0, 200.0),
                        );
                        challenges(ui, options, &prefs);
                    },
                );
            }
        });
    });
}

/// In the header, where it stays in sight however long the page is.
pub(super) fn play(ui: &mut Ui) {
    ui.button(Button::new("play", Begin::Free(Screen::Link)).icon(Icon::Play).primary());
}

pub(super) fn preview(ui: &mut Ui, board: Board, options: Options, room: Vec2) {
    let (turned, rules) = (is_turned(options.size, ui.viewport), options.rules);
    LinkPicture { board, rules, turned, pairs: vec![], detour: vec![] }.draw(ui, room);
}

fn challenges(ui: &mut Ui, options: Options, prefs: &Prefs) {
    let option = |&level: &Difficulty| {
        (
            format!("difficulty-{}", level.name()),
            level == options.difficulty,
            Edit::Difficulty(level),
        )
    };
    ui.choice("difficulty", Difficulty::ALL.iter().map(option));
    ui.switch("timed", prefs.0, |settings| &mut settings.timed);
    ui.switch("strict", prefs.0, |settings| &mut settings.strict);
}

fn presets(ui: &mut Ui, options: Options) {
    ui.grid(Preset::ALL.len() as u16, 6.0, |ui| {
        for &preset in Preset::ALL {
            let (edit, size) = (Edit::Preset(preset), preset.options().size);
            let chosen = edited(options, edit, ui.viewport) == options;
            let button = Button::new(format!("preset-{}", preset.name()), edit).stacked();
            ui.button_with(button.look_if(chosen, Look::Chosen), |ui| {
                let (width, height) = (size.width(), size.height());
                let (columns, rows) =
                    if swaps_sides(size, ui.viewport) { (height, width) } else { (width, height) };
                ui.button_text(&ui.size_text(columns, rows), Type::CAPTION);
            });
        }
    });
}

fn amounts(ui: &mut Ui, options: Options) {
    let viewport = ui.viewport;
    let offer = |edit: Edit| (edit, edited(options, edit, viewport) != options);
    let sides = IVec2::new(options.size.width(), options.size.height());
    let across = if swaps_sides(options.size, viewport) { IVec2::Y } else { IVec2::X };
    for (id, axis) in [("columns", across), ("rows", across.yx())] {
        ui.stepper(id, sides.dot(axis), |by| offer(Edit::Size(axis * by)));
    }
    ui.stepper("faces", options.faces as i32, |by| offer(Edit::Faces(by)));
}

pub(super) fn rules(ui: &mut Ui, options: Options) {
    ui.setting("border", |ui| {
        for border in Border::ALL {
            let button = Button::new(format!("border-{}", border.name()), Edit::Border(border));
            ui.button(button.wide().look_if(border == options.rules.border, Look::Chosen));
        }
    });
    // Gravities are offered as they will be seen.
    let turned = is_turned(options.size, ui.viewport);
    let seen = options.rules.gravity.seen(turned);
    ui.nest(
        Node {
            margin: UiRect::top(px(4)),
            justify_content: JustifyContent::SpaceBetween,
            ..row(8.0)
        },
        |ui| {
            ui.say("gravity", Type::LABEL);
            ui.say(&format!("gravity-{}.about", seen.name()), Type::BODY.sized(13.0));
        },
    );
    ui.grid(5, 6.0, |ui| {
        for &gravity in Gravity::ALL {
            let button = Button::new(
                format!("gravity-{}", gravity.name()),
                Edit::Gravity(gravity.seen(turned)),
            );
            let button = button.look_if(gravity == seen, Look::Chosen);
            if gravity == Gravity::None {
                ui.button(button.two_rows_high());
            } else {
                ui.button(button.icon(gravity_icon(gravity)).unlabelled());
            }
        }
    });
}
