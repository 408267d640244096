//! The Journey: a card for each world, with its levels.

use std::{collections::BTreeMap, ops::Range};

use bevy::prelude::*;
use image::imageops;

use crate::{
    game::{
        input::PageDrag,
        platform::Viewport,
        play::{Begin, Progress},
        profile::Profile,
        schedule::FrameSet,
        theme::{Icon, THUMBNAIL_SIDE, Thumbnails, load_scene, palette, scene_id, texture},
        ui::{
            Button, ButtonStyle, Go, Menu, PageApp, PageBuilder, Screen, TextStyle, Ui, at, column,
            row, square,
        },
    },
    round::{
        Mode,
        ladder::{self, SlideLevel},
        levels::{self, Level, PER_WORLD, WORLDS},
    },
    save::Records,
};

const CARD_WIDTH: f32 = 400.0;
/// Six buttons need this much.
const LEAST_CARD_WIDTH: f32 = 330.0;
const POSTER_SIDE: u32 = 720;
/// A sideways drag this long turns to the next world.
const SWIPE: f32 = 140.0;

/// The world in the middle of the page.
#[derive(Resource, Default, PartialEq)]
struct Viewed(usize);

/// Sharp copies of the scenes that are in view.
#[derive(Resource, Default)]
struct Posters(BTreeMap<usize, Handle<Image>>);

/// Goes on by this many worlds.
#[derive(Message, Clone, Copy)]
struct Turn(isize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewed>().init_resource::<Posters>().add_message::<Turn>();
    app.add_page(Menu::Levels, spawn);
    app.add_systems(OnEnter(Menu::Levels), view_present_world);
    app.add_systems(OnExit(Menu::Levels), |mut posters: ResMut<Posters>| posters.0.clear());
    app.add_systems(PreUpdate, turn.in_set(FrameSet::HandleMenus));
    app.add_systems(Update, load_poster.run_if(in_state(Menu::Levels)).in_set(FrameSet::FitLayout));
}

fn view_present_world(
    (profile, progress, screen): (Res<Profile>, Res<Progress>, Res<State<Screen>>),
    mut viewed: ResMut<Viewed>,
) {
    let played = match progress.mode {
        _ if **screen == Screen::Title => None,
        Mode::Level(number) => levels::get(number).map(Level::world),
        Mode::SlideLevel(number) => ladder::get(number).map(SlideLevel::world),
        _ => None,
    };
    viewed.0 = played.unwrap_or(profile.records.world());
}

fn turn(
    (mut turns, mut drags): (MessageReader<Turn>, MessageReader<PageDrag>),
    (menu, viewport): (Res<State<Menu>>, Res<Viewport>),
    mut viewed: ResMut<Viewed>,
    mut dragged: Local<f32>,
) {
    *dragged += drags.read().filter(|_| **menu == Menu::Levels).map(|drag| drag.by.x).sum::<f32>();
    let by = turns.read().map(|turn| turn.0).sum::<isize>() - (*dragged / SWIPE) as isize;
    *dragged %= SWIPE;
    if by != 0 {
        let shown = in_view(viewed.0, *viewport);
        viewed.0 = (shown.start + (shown.len() - 1) / 2).saturating_add_signed(by).min(WORLDS - 1);
    }
}

fn in_view(viewed: usize, viewport: Viewport) -> Range<usize> {
    let count = ((viewport.size.x / (LEAST_CARD_WIDTH + 24.0)) as usize).clamp(1, 3);
    let first = viewed.saturating_sub((count - 1) / 2).min(WORLDS - count);
    first..first + count
}

/// One in each frame, and none in the frame that turns the page: thumbnails stand in until then.
fn load_poster(
    (viewed, viewport): (Res<Viewed>, Res<Viewport>),
    (mut posters, mut images): (ResMut<Posters>, ResMut<Assets<Image>>),
) {
    let worlds = in_view(viewed.0, *viewport);
    let mut missing =
        worlds.clone().filter(|world| !viewed.is_changed() && !posters.0.contains_key(world));
    if let Some((world, scene)) = missing.find_map(|world| Some((world, load_scene(world, "")?))) {
        posters.0.retain(|world, _| worlds.contains(world));
        posters.0.insert(
            world,
            images.add(texture(imageops::thumbnail(&scene, POSTER_SIDE, POSTER_SIDE), 1)),
        );
    }
}

fn spawn(
    mut builder: PageBuilder,
    (profile, viewed): (Res<Profile>, Res<Viewed>),
    (posters, thumbnails): (Res<Posters>, Res<Thumbnails>),
) {
    let (viewport, records) = (*builder.viewport, &profile.records);
    let (worlds, gap) = (in_view(viewed.0, viewport), if viewport.is_tight() { 8.0 } else { 20.0 });
    // On a short screen the way to other worlds moves up into the header.
    let bars = if viewport.is_short() { 68.0 } else { 124.0 };
    let width = ((viewport.size.x - gap) / worlds.len() as f32 - gap).min(if worlds.len() == 1 {
        520.0
    } else {
        CARD_WIDTH
    });
    let size = Vec2::new(width, (viewport.size.y - bars).clamp(1.0, 620.0));
    let centred = |node| Node { justify_content: JustifyContent::Center, ..node };
    builder.open_menu(|ui| {
        ui.nest(Node { padding: UiRect::all(px(8)), ..row(8.0) }, |ui| {
            ui.keep_text_size();
            ui.button(Button::new("back", Go::Back).icon(Icon::Back).unlabelled().floating());
            ui.pill(|ui| _ = ui.say("levels", TextStyle::VALUE));
            ui.nest(centred(Node { flex_grow: 1.0, ..row(8.0) }), |ui| {
                if viewport.is_short() {
                    pager(ui, &worlds)
                }
            });
            ui.pill(|ui| {
                let (stars, all) = records.stars();
                ui.icon(Icon::Star, 22.0, palette::ACCENT);
                ui.text(format!("{stars} / {all}"), TextStyle::LABEL);
            });
        });
        ui.nest(centred(Node { flex_grow: 1.0, ..row(gap) }), |ui| {
            for world in worlds.clone() {
                let poster = posters.0.get(&world).map(|poster| (poster.clone(), POSTER_SIDE));
                card(
                    ui,
                    world,
                    poster.or(thumbnails.get(world).map(|small| (small, THUMBNAIL_SIDE))),
                    size,
                    records,
                );
            }
        });
        if !viewport.is_short() {
            ui.nest(centred(Node { height: px(60), ..row(12.0) }), |ui| pager(ui, &worlds));
        }
    });
}

fn pager(ui: &mut Ui, shown: &Range<usize>) {
    let arrow = |id, by, icon, is_end| {
        Button::new(id, Turn(by))
            .icon(icon)
            .unlabelled()
            .floating()
            .style_if(is_end, ButtonStyle::Disabled)
    };
    ui.button(arrow("world-back", -1, Icon::Back, shown.start == 0));
    ui.nest(row(5.0), |ui| {
        for world in 0..WORLDS {
            let color =
                if shown.contains(&world) { palette::ACCENT } else { palette::DISABLED_TEXT };
            ui.add((
                Node { border_radius: BorderRadius::MAX, ..square(8.0) },
                BackgroundColor(color),
            ));
        }
    });
    ui.button(arrow("world-on", 1, Icon::Forward, shown.end == WORLDS));
}

/// `picture` comes with its side in pixels.
fn card(
    ui: &mut Ui,
    world: usize,
    picture: Option<(Handle<Image>, u32)>,
    size: Vec2,
    records: &Records,
) {
    let (levels, is_tight) = (levels::of_world(world), ui.viewport.is_tight());
    let is_open = levels.iter().any(|level| records.is_open(level))
        || ladder::of_world(world).iter().any(|level| records.is_slide_open(level));
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        justify_content: JustifyContent::End,
        border_radius: BorderRadius::all(px(20)),
        ..column(0.0)
    };
    ui.nest(node, |ui| {
        if let Some((picture, side)) = picture {
            let rect = Rect::from_center_size(
                Vec2::splat(side as f32 / 2.0),
                size / size.max_element() * side as f32,
            );
            let image = ImageNode::new(picture).with_rect(rect).with_mode(NodeImageMode::Stretch);
            let node = Node {
                border_radius: BorderRadius::all(px(20)),
                ..at(Rect::from_corners(Vec2::ZERO, size))
            };
            ui.image(
                node,
                image.with_color(if is_open { Color::WHITE } else { palette::DIMMED_TILE }),
            );
        }
        let fade = LinearGradient::to_bottom(vec![
            palette::PANEL.with_alpha(0.0).into(),
            palette::PANEL.into(),
        ]);
        ui.add((Node { height: px(56), ..default() }, BackgroundGradient::from(fade)));
        let padding = UiRect::all(px(if is_tight { 10 } else { 18 })).with_top(px(0));
        ui.nest(
            Node {
                padding,
                flex_shrink: 0.0,
                border_radius: BorderRadius::bottom(px(20)),
                ..column(10.0)
            },
            |ui| {
                ui.nest(column(0.0), |ui| {
                    ui.nest(row(8.0), |ui| {
                        ui.say(
                            &scene_id(world),
                            TextStyle::HEADING.sized(if is_tight { 21.0 } else { 26.0 }),
                        );
                        if !is_open {
                            ui.icon(Icon::Lock, 20.0, palette::QUIET_TEXT);
                        }
                    });
                    ui.say(&format!("world-{}", world + 1), TextStyle::BODY);
                });
                ui.nest(Node { justify_content: JustifyContent::SpaceBetween, ..row(0.0) }, |ui| {
                    levels.iter().for_each(|level| link_level(ui, level, records))
                });
                ui.nest(row(8.0), |ui| {
                    ladder::of_world(world).iter().for_each(|level| slide_level(ui, level, records))
                });
            },
        )
        .insert(BackgroundColor(palette::PANEL));
    })
    .insert((
        BackgroundColor(palette::CARD),
        Outline::new(
            px(3),
            px(0),
            if world == records.world() { palette::ACCENT } else { Color::NONE },
        ),
    ));
}

fn link_level(ui: &mut Ui, level: &Level, records: &Records) {
    let record = records.levels.get(&level.number);
    let button = Button::new(format!("level-{}", level.number), Begin::Level(level.number))
        .label((level.place % PER_WORLD + 1).to_string())
        .spoken(format!(
            "{} {}",
            ui.words.get(&scene_id(level.world())),
            level.place % PER_WORLD + 1
        ))
        .with_node(|node| {
            *node = Node {
                border_radius: BorderRadius::MAX,
                width: px(48),
                height: px(48),
                padding: UiRect::ZERO,
                ..node.clone()
            }
        })
        .style_if(record.is_some(), ButtonStyle::Chosen)
        .style_if(
            records.next_level().is_some_and(|next| next.number == level.number),
            ButtonStyle::Primary,
        )
        .style_if(!records.is_open(level), ButtonStyle::Disabled);
    ui.nest(Node { height: px(67), ..column(3.0) }, |ui| {
        ui.button(button);
        record.iter().for_each(|record| ui.stars(record.stars, 16.0));
    });
}

fn slide_level(ui: &mut Ui, level: &SlideLevel, records: &Records) {
    let size = level.board.size();
    let is_next = records.next_slide_level().is_some_and(|next| next.number == level.number);
    let button =
        Button::new(format!("slide-level-{}", level.number), Begin::SlideLevel(level.number))
            .label(ui.size_text(size.width(), size.height()))
            .icon(Icon::Pieces)
            .wide();
    ui.button_with(
        button
            .style_if(is_next, ButtonStyle::Chosen)
            .style_if(!records.is_slide_open(level), ButtonStyle::Disabled),
        |ui| {
            records.slide_stars(level).into_iter().for_each(|stars| ui.stars(stars, 15.0));
        },
    );
}
