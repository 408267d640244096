//! The title, which stands in the world that the player has come to. At first it has only the two
//! puzzles and the daily. Each other mode comes onto it once it has been played.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    picture::Picture,
    round::PuzzleKind,
    save::{Save, Way},
};

use super::{
    code_entry::error_id,
    standing::Standing,
    ways::{self, Entrance, page},
};
use crate::{
    language::{format_msg, msg},
    link::{LinkDiagram, cells},
    platform::{IS_WEB, Today},
    play::{BadCode, Begin, StorageAdvice},
    profile::{Profile, SaveTrouble},
    slide::{Gallery, SlideDiagram},
    states::Menu,
    theme::{Icon, Radius, Space, TextRole},
    ui::{Button, Column, Go, PageApp, PageBuilder, Ui},
};

const WIDTH: f32 = 1060.0;
/// The side of a puzzle's picture on a phone, while no other mode needs the room.
const LARGE_PICTURE: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Home, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    gallery: Gallery,
    today: Res<Today>,
    trouble: Res<SaveTrouble>,
    storage_advice: Res<StorageAdvice>,
    bad_code: Option<Res<BadCode>>,
) {
    let warnings = [bad_code.map(|code| error_id(code.0)), trouble.message_id()];
    let has_news = warnings.iter().any(Option::is_some) || storage_advice.height() > 0.0;
    builder.open_menu(|ui| {
        let standing = Standing { save: &profile, locale: ui.locale, today: **today };
        top(ui, &profile);
        ui.spacer();
        let width = WIDTH.min(ui.page_width);
        let mut bottom = ui.column(Space::Medium, |ui| {
            for id in warnings.into_iter().flatten() {
                ui.panel(Column(Space::None), |ui| ui.warning(id)).padding(Space::Small);
            }
            storage_advice.draw(ui);
            puzzles(ui, &standing, &gallery, has_news);
            banners(ui, &standing, &gallery);
        });
        bottom.width(width).padding(Space::Margin).in_middle().rigid();
    });
}

fn top(ui: &mut Ui, save: &Save) {
    let mut buttons = Vec::new();
    if save.wins() > 0 {
        buttons.push(page(msg!("records"), Menu::Records).icon(Icon::Trophy));
    }
    buttons.push(page(msg!("settings"), Menu::Settings).icon(Icon::Sliders));
    if !IS_WEB {
        buttons.push(Button::new(msg!("quit"), Go::Quit).icon(Icon::Exit));
    }
    ui.logo_bar(buttons);
}

fn puzzles(ui: &mut Ui, standing: &Standing, gallery: &Gallery, has_news: bool) {
    let save = standing.save;
    let played = |puzzle| {
        let mut entrances = ways::entrances(puzzle, standing);
        entrances.retain(|entrance| save.played.has(puzzle, entrance.way));
        entrances
    };
    let link_modes = played(PuzzleKind::Link);
    let slide_modes = played(PuzzleKind::Slide);
    let has_modes = !link_modes.is_empty() || !slide_modes.is_empty();
    let viewport = ui.viewport;
    let has_height = !viewport.is_short() && viewport.text == 1.0 && !has_modes && !has_news;
    let shape = match (viewport.is_tight(), has_height) {
        (false, _) => Shape::Roomy,
        (true, true) => Shape::Stacked,
        (true, false) => Shape::Compact,
    };

    let picture = save.playable(standing.settings().slide).picture;
    let image = gallery.thumbnail(picture).or(gallery.thumbnail(Picture::Scene(0)));
    let link = LinkDiagram::of("5 . ./1 6 ./7 2 5", &[cells([(0, 0), (2, 2)])]);
    let slide = SlideDiagram::of("1 2 3/4 0 5/7 8 6", image, None);
    let columns = if viewport.is_narrow() || viewport.is_tall() { 1 } else { 2 };
    ui.grid(columns, Space::Medium, |ui| {
        card(ui, PuzzleKind::Link, standing, shape, link_modes, &|ui, room| link.draw(ui, room));
        card(ui, PuzzleKind::Slide, standing, shape, slide_modes, &|ui, room| slide.draw(ui, room));
    });
}

/// Where a card has its Play.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Under the words, beside a large picture.
    Roomy,
    /// Across the card, under both.
    Stacked,
    /// Beside the words.
    Compact,
}

fn play_button(puzzle: PuzzleKind, standing: &Standing) -> Button {
    let name = puzzle.name();
    let button = match standing.save.rounds.continued(puzzle, standing.today) {
        Some(saved) => Button::new(format_msg!("{name}-continue"), Begin::Continue(saved.id)),
        None => Button::new(format_msg!("{name}-play"), Begin::New(Request::Next(puzzle))),
    };
    button.primary()
}

/// A puzzle, with the modes that have been played under it.
fn card(
    ui: &mut Ui,
    puzzle: PuzzleKind,
    standing: &Standing,
    shape: Shape,
    modes: Vec<Entrance>,
    picture: &dyn Fn(&mut Ui, Vec2),
) {
    let about = standing.next(puzzle);
    let about = about.unwrap_or_else(|| ui.locale.get(format_msg!("{}-about", puzzle.name())));
    let is_compact = shape == Shape::Compact;
    let mut panel = ui.panel(Column(Space::Small), |ui| {
        let mut row = ui.row(Space::Large, |ui| {
            if shape == Shape::Stacked {
                picture(ui, Vec2::splat(LARGE_PICTURE));
            } else {
                ui.decoration(picture);
            }
            let mut words = ui.column(if is_compact { Space::None } else { Space::Small }, |ui| {
                let role = if is_compact { TextRole::Title } else { TextRole::Heading };
                ui.message(role, puzzle.into());
                ui.text(if is_compact { TextRole::Caption } else { TextRole::Body }, about);
                if shape == Shape::Roomy {
                    ui.button(play_button(puzzle, standing));
                }
            });
            words.fill();
            if is_compact {
                ui.button(play_button(puzzle, standing));
            }
        });
        row.grow();
        if shape == Shape::Stacked {
            ui.button(play_button(puzzle, standing)).min_height(50.0);
        }
        if !modes.is_empty() {
            let is_crowded = ui.viewport.text > 1.0 && modes.len() > 3;
            ways::draw_entrances(ui, if is_crowded { 2 } else { modes.len() as u16 }, modes);
        }
    });
    if is_compact {
        panel.padding(Space::Medium);
    }
}

/// The Journey once it is begun, the daily, and the way to all the rest.
fn banners(ui: &mut Ui, standing: &Standing, gallery: &Gallery) {
    let played = &standing.save.played;
    let has_journey =
        played.has(PuzzleKind::Link, Way::Journey) || played.has(PuzzleKind::Slide, Way::Journey);
    let more = |ui: &mut Ui| {
        ui.button(page(msg!("more-ways"), Menu::Ways).floating()).rounded(Radius::Large);
    };
    let has_own_row = has_journey && ui.viewport.is_narrow();
    ui.grid(if has_journey && !has_own_row { 3 } else { 2 }, Space::Medium, |ui| {
        if has_journey {
            ways::journey(ui, standing, gallery, true);
        }
        ways::daily(ui, standing, true);
        if !has_own_row {
            more(ui);
        }
    });
    if has_own_row {
        more(ui);
    }
}
