//! Free play: a preset, or any size, faces, gravity and border.

use bevy::prelude::*;
use linkslide_core::{
    Size,
    begin::Request,
    link::{Board, Border, Deal, Difficulty, Gravity, Options, Outline, Preset},
    modes::LinkChoice,
    round::link::{MAX_FACES, TileSet, fits_the_game},
};

use crate::{
    language::{format_msg, msg},
    link::{GivenBoard, LinkDiagram, gravity_icon, is_turned},
    platform::Viewport,
    play::Begin,
    profile::Prefs,
    schedule::FrameSet,
    states::Menu,
    theme::{Icon, Space, TextRole, scene_id},
    ui::{Button, Column, MenuStack, PageApp, PageBuilder, Ui, Unfolded},
};

const MIN_FACES: usize = 2;

/// The choices on the page. They are forgotten unless they are played.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct LinkDraft(pub LinkChoice);

/// Whether the page calls the board's width its rows, once the player has begun to change them. On
/// an upright phone a wider board is turned, and its columns must not become rows under the finger.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct SwapsSides(Option<bool>);

#[derive(Message, Clone, Copy)]
enum Edit {
    Preset(Preset),
    /// Adds to the columns and the rows, as the page names them.
    Size(IVec2),
    Faces(i32),
    Stones(i32),
    Ice(i32),
    Locks(i32),
    Gravity(Gravity),
    Border(Border),
    Difficulty(Difficulty),
    /// Goes this many places along the tile sets.
    Tiles(isize),
    Timed,
    Clocks,
    Strict,
    Play,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SwapsSides>();
    app.init_resource::<LinkDraft>().add_message::<Edit>().add_page(Menu::LinkSetup, spawn);
    app.add_systems(PreUpdate, (forget_draft, edit).chain().in_set(FrameSet::HandleMenus));
}

fn forget_draft(menus: Res<MenuStack>, prefs: Res<Prefs>, mut draft: ResMut<LinkDraft>) {
    if !menus.iter().any(|menu| matches!(menu, Menu::LinkSetup | Menu::GivenBoard)) {
        draft.0 = prefs.link;
    }
}

fn edit(
    mut edits: MessageReader<Edit>,
    viewport: Res<Viewport>,
    menu: Res<State<Menu>>,
    given: Option<Res<GivenBoard>>,
    mut draft: ResMut<LinkDraft>,
    mut swaps: ResMut<SwapsSides>,
    mut begin: MessageWriter<Begin>,
) {
    if viewport.is_changed() || menu.is_changed() {
        swaps.set_if_neq(SwapsSides::default());
    }
    for &edit in edits.read() {
        draft.0 = edited(draft.0, edit, *viewport, &mut swaps);
        if let Edit::Play = edit {
            let board = match &given {
                Some(given) if **menu == Menu::GivenBoard => Some(Box::new(given.board.clone())),
                _ => None,
            };
            begin.write(Begin::New(Request::Link(draft.0, board)));
        }
    }
}

/// The choice after an edit. It can always be played.
fn edited(
    mut choice: LinkChoice,
    edit: Edit,
    viewport: Viewport,
    swaps: &mut SwapsSides,
) -> LinkChoice {
    let is_chosen = matches!(edit, Edit::Preset(preset) if has_preset(choice, preset));
    let options = &mut choice.options;
    match edit {
        Edit::Preset(_) if is_chosen => {}
        Edit::Preset(preset) => {
            swaps.0 = None;
            return choice.with_preset(preset);
        }
        Edit::Tiles(by) => {
            let sets: Vec<_> = TileSet::all().collect();
            let index = sets.iter().position(|&set| set == choice.tiles).unwrap_or(0);
            choice.tiles = sets[(index + sets.len()).saturating_add_signed(by) % sets.len()];
        }
        Edit::Timed => {
            choice.timed = !choice.timed;
            choice.clocks = false;
        }
        Edit::Clocks => {
            choice.clocks = !choice.clocks;
            choice.timed |= choice.clocks;
        }
        Edit::Strict => choice.strict = !choice.strict,
        Edit::Play => {}
        Edit::Size(by) => {
            if let Some((size, is_swapped)) = resized(options.size, by, viewport, *swaps) {
                swaps.0 = Some(is_swapped);
                let flips = swaps_sides(size, viewport) != swaps_sides(options.size, viewport);
                options.rules.gravity = options.rules.gravity.seen(flips);
                options.size = size;
                options.outline = Outline::Full;
            }
        }
        Edit::Faces(by) => {
            options.faces = options.faces.saturating_add_signed(by as isize).max(MIN_FACES);
        }
        Edit::Stones(by) => options.stones = options.stones.saturating_add_signed(2 * by as isize),
        Edit::Ice(by) => options.ice = options.ice.saturating_add_signed(2 * by as isize),
        Edit::Locks(by) => options.locks = options.locks.saturating_add_signed(2 * by as isize),
        Edit::Gravity(gravity) => options.rules.gravity = gravity,
        Edit::Border(border) => options.rules.border = border,
        Edit::Difficulty(difficulty) => options.difficulty = difficulty,
    }
    // With more than these, a deal would often get stuck.
    let pairs = Options { stones: 0, locks: 0, ..*options }.pairs();
    options.stones = options.stones.min(pairs / 12 * 2);
    options.ice = options.ice.min(pairs / 6 * 2);
    options.locks = options.locks.min(pairs / 8 * 2);
    options.faces = options.faces.min(options.pairs()).min(MAX_FACES);
    choice
}

/// The size with more columns or rows, and whether its width is then called its rows.
fn resized(size: Size, by: IVec2, viewport: Viewport, swaps: SwapsSides) -> Option<(Size, bool)> {
    let mut sides = named_sides(size, viewport, swaps) + by;
    if sides.element_product() % 2 == 1 {
        sides += by;
    }
    // The board may have to be dealt on its side, to be shown with those columns and rows.
    let mut sizes = Vec::new();
    for (own, is_swapped) in [(sides, false), (sides.yx(), true)] {
        let size = Size::new(own.x as usize, own.y as usize).ok();
        sizes.extend(size.filter(|&size| fits_the_game(size)).map(|size| (size, is_swapped)));
    }
    let as_named =
        sizes.iter().find(|&&(size, is_swapped)| swaps_sides(size, viewport) == is_swapped);
    if viewport.is_tall() { as_named.or(sizes.first()).copied() } else { as_named.copied() }
}

fn has_preset(choice: LinkChoice, preset: Preset) -> bool {
    choice.with_preset(preset).options == choice.options
}

/// Whether the board's width is shown as its rows.
fn swaps_sides(size: Size, viewport: Viewport) -> bool {
    viewport.is_tall() && is_turned(size, viewport)
}

/// The columns and the rows.
fn named_sides(size: Size, viewport: Viewport, swaps: SwapsSides) -> IVec2 {
    let sides = IVec2::new(size.width(), size.height());
    if swaps.0.unwrap_or_else(|| swaps_sides(size, viewport)) { sides.yx() } else { sides }
}

fn spawn(
    mut builder: PageBuilder,
    draft: Res<LinkDraft>,
    unfolded: Res<Unfolded>,
    swaps: Res<SwapsSides>,
) {
    let choice = draft.0;
    let options = draft.options;
    let viewport = *builder.viewport;
    let is_split = viewport.is_wide();
    let room = if is_split {
        Vec2::new(viewport.size.x.min(1000.0) / 2.0 - 72.0, 230.0)
    } else {
        Vec2::new(280.0, 130.0)
    };
    builder.menu(if is_split { 960.0 } else { 520.0 }, |ui| {
        ui.header(msg!("link-setup")).button(play_button());
        presets(ui, choice);
        ui.columns(if is_split { 2 } else { 1 }, |ui| {
            ui.card(Column(Space::Small), |ui| {
                if let Ok(deal) = Deal::new(&options, 1) {
                    preview(ui, deal.board, choice, room);
                }
                tile_set(ui, choice.tiles);
            })
            .justify(JustifyContent::SpaceAround);
            ui.card(Column(Space::Small), |ui| {
                gravities(ui, options);
                ui.toggle(msg!("timed"), choice.timed, Edit::Timed);
                ui.toggle(msg!("strict"), choice.strict, Edit::Strict);
            });
        });
        ui.custom(**unfolded);
        if **unfolded {
            ui.columns(if is_split { 2 } else { 1 }, |ui| {
                ui.card(Column(Space::Small), |ui| amounts(ui, choice, *swaps));
                ui.card(Column(Space::Small), |ui| {
                    borders(ui, options);
                    difficulties(ui, options);
                    ui.toggle(msg!("clock-tiles"), choice.clocks, Edit::Clocks);
                });
            });
        }
    });
}

fn tile_set(ui: &mut Ui, set: TileSet) {
    let name = match set {
        TileSet::Classic => msg!("tiles-classic"),
        TileSet::Mahjong => msg!("tiles-mahjong"),
        TileSet::Symbols => msg!("symbols"),
        TileSet::World(world) => scene_id(world),
    };
    ui.row(Space::Small, |ui| {
        ui.button(Button::new(msg!("tiles-back"), Edit::Tiles(-1)).icon(Icon::Back).unlabelled());
        ui.readout(msg!("tile-set"), TextRole::Label, &ui.locale.get(name));
        ui.button(Button::new(msg!("tiles-on"), Edit::Tiles(1)).icon(Icon::Forward).unlabelled());
    })
    .justify(JustifyContent::SpaceBetween);
}

/// In the header, where it stays in sight however long the page is.
pub fn play_button() -> Button {
    Button::new(msg!("play"), Edit::Play).icon(Icon::Play).primary()
}

pub fn preview(ui: &mut Ui, board: Board, choice: LinkChoice, room: Vec2) {
    let turned = is_turned(board.size(), ui.viewport);
    let rules = choice.options.rules;
    let clock = choice.clock_on(&board);
    LinkDiagram { rules, turned, clock, ..LinkDiagram::new(board) }.draw(ui, room);
}

fn difficulties(ui: &mut Ui, options: Options) {
    let option = |&level: &Difficulty| {
        (
            format_msg!("difficulty-{}", level.name()),
            level == options.difficulty,
            Edit::Difficulty(level),
        )
    };
    ui.choice(msg!("difficulty"), Difficulty::ALL.iter().map(option));
}

fn presets(ui: &mut Ui, choice: LinkChoice) {
    ui.grid(
        if ui.viewport.text > 1.0 { 3 } else { Preset::ALL.len() as u16 },
        Space::Small,
        |ui| {
            for &preset in Preset::ALL {
                let edit = Edit::Preset(preset);
                let size = preset.options().size;
                let button = Button::new(format_msg!("preset-{}", preset.name()), edit).stacked();
                ui.button_with(button.option(has_preset(choice, preset)), |ui| {
                    let [columns, rows] = named_sides(size, ui.viewport, default()).to_array();
                    ui.button_text(TextRole::Caption, &ui.locale.size(columns, rows));
                });
            }
        },
    );
}

fn amounts(ui: &mut Ui, choice: LinkChoice, swaps: SwapsSides) {
    let viewport = ui.viewport;
    let options = choice.options;
    let offer = |edit: Edit| (edit, edited(choice, edit, viewport, &mut swaps.clone()) != choice);
    let sides = named_sides(options.size, viewport, swaps);
    for (id, axis) in [(msg!("columns"), IVec2::X), (msg!("rows"), IVec2::Y)] {
        ui.stepper(id, sides.dot(axis), |by| offer(Edit::Size(axis * by)));
    }
    ui.stepper(msg!("faces"), options.faces as i32, |by| offer(Edit::Faces(by)));
    ui.stepper(msg!("stones"), options.stones as i32, |by| offer(Edit::Stones(by)));
    ui.stepper(msg!("ice"), options.ice as i32, |by| offer(Edit::Ice(by)));
    ui.stepper(msg!("locks"), options.locks as i32, |by| offer(Edit::Locks(by)));
}

pub fn borders(ui: &mut Ui, options: Options) {
    ui.setting(msg!("border"), |ui| {
        for border in Border::ALL {
            let button = Button::new(format_msg!("border-{}", border.name()), Edit::Border(border));
            ui.button(button.wide().option(border == options.rules.border));
        }
    });
}

/// Offers each gravity as it will be seen.
pub fn gravities(ui: &mut Ui, options: Options) {
    let turned = is_turned(options.size, ui.viewport);
    let seen = options.rules.gravity.seen(turned);
    ui.wrapping_row(Space::Small, |ui| {
        ui.label(msg!("gravity")).grow();
        ui.message(TextRole::SmallBody, format_msg!("gravity-{}.about", seen.name()));
    });
    ui.grid(5, Space::Small, |ui| {
        // The last stands under the first, so that the others keep to their rows of four.
        let (straight, rest) = Gravity::ALL.split_at(5);
        for &gravity in straight.iter().chain(rest.iter().cycle().skip(4).take(5)) {
            let button = Button::new(
                format_msg!("gravity-{}", gravity.name()),
                Edit::Gravity(gravity.seen(turned)),
            );
            let button = button.option(gravity == seen);
            if gravity == Gravity::None {
                ui.button(button.wide());
            } else {
                ui.button(
                    button
                        .icon(gravity_icon(gravity))
                        .unlabelled()
                        .spoken(ui.locale.get(format_msg!("gravity-{}.about", gravity.name()))),
                );
            }
        }
    });
}
