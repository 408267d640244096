//! Small pictures of Slide boards, for menus and the preview.

use std::cmp::Ordering;

use bevy::prelude::*;
use linkslide_core::{
    Cell, Size,
    picture::Picture,
    slide::{Board, Method},
};

use crate::{
    board::Layout,
    slide::{Gallery, paint::row_color},
    theme::{Icon, PART_SIZE, Part, Radius, THUMBNAIL_SIDE, TextStyle, palette},
    ui::{Ui, at},
};

pub struct SlideDiagram {
    pub board: Board,
    /// A thumbnail from the gallery, or none for numbered tiles.
    pub image: Option<Handle<Image>>,
    /// The piece about to be chosen.
    pub chosen: Option<Cell>,
}

/// What the diagram of a real round has besides.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// A texture for each piece.
    pub cuts: &'a [Handle<Image>],
    /// Whether those textures have numbers on them.
    pub shows_numbers: bool,
    pub pinned: &'a [u8],
    pub crossed: Option<Cell>,
    /// A stage, by its method and its index, whose pieces stand out.
    pub stage: Option<(Method, usize)>,
}

impl SlideDiagram {
    /// A state written in the source.
    pub fn of(state: &str, image: Option<Handle<Image>>, chosen: Option<Cell>) -> Self {
        Self { board: state.parse().expect("the source holds a valid state"), image, chosen }
    }

    /// Adds the picture, as large as fits in `room`.
    pub fn draw(&self, ui: &mut Ui, room: Vec2) {
        self.draw_with(ui, room, Extras::default());
    }

    pub fn draw_with(&self, ui: &mut Ui, room: Vec2, extras: Extras) {
        let frame = (room.min_element() * 0.04).round();
        let layout = Layout::upright(self.board.size());
        let layout = layout
            .fitted(Rect::from_corners(Vec2::ZERO, room).inflate(-frame), 0.0, 200.0)
            .snapped(ui.viewport);
        ui.canvas(room, |ui| {
            let border_radius = BorderRadius::all(px(frame * 1.5));
            ui.add((
                Node { border_radius, ..at(layout.area().inflate(frame)) },
                BackgroundColor(palette::WELL),
            ));
            for (piece, cell) in self.board.pieces() {
                self.draw_piece(ui, layout, (piece, cell), extras);
            }
            if let Some(cell) = extras.crossed {
                let area = Rect::from_center_size(
                    layout.to_screen(layout.spot(cell) + Vec2::splat(0.28)),
                    Vec2::splat(layout.cell * 0.36),
                );
                ui.cross(area);
            }
        });
    }

    fn draw_piece(&self, ui: &mut Ui, layout: Layout, (piece, cell): (u8, Cell), extras: Extras) {
        let cut = extras.cuts.get(usize::from(piece) - 1);
        let seam = if layout.cell < 30.0 { 1.0 } else { 2.0 };
        let centre = layout.to_screen(layout.spot(cell));
        let area = Rect::from_center_size(centre, Vec2::splat((layout.cell - seam).max(1.0)));
        let node = Node { border_radius: BorderRadius::all(px(layout.cell * 0.07)), ..at(area) };
        let home = self.board.home(piece);
        // Whether the piece belongs before the stage, in it, or after it.
        let order =
            extras.stage.map(|(method, index)| method.stage_of(home, layout.size).cmp(&index));
        if let Some(cut) = cut {
            ui.image(node.clone(), ImageNode::new(cut.clone()).with_mode(NodeImageMode::Stretch));
        } else if let Some(image) = &self.image {
            let side = THUMBNAIL_SIDE as f32;
            // The grid takes the middle of the picture, as the real cut does.
            let cut =
                Layout::upright(layout.size).fitted(Rect::new(0.0, 0.0, side, side), 0.0, side);
            let rect = Rect::from_center_size(cut.to_screen(cut.spot(home)), Vec2::splat(cut.cell));
            ui.image(
                node.clone(),
                ImageNode::new(image.clone()).with_rect(rect).with_mode(NodeImageMode::Stretch),
            );
        } else {
            let (ground, ink) = match order {
                None => (row_color(home.row), palette::INK),
                Some(Ordering::Less) => (palette::DONE_PIECE, palette::HINT),
                Some(Ordering::Equal) => (palette::ACCENT, palette::INK),
                Some(Ordering::Greater) => (palette::LATER_PIECE, palette::TEXT),
            };
            let plate = ui.art.part_node(Part::Plate).with_color(ground);
            ui.image(at(Rect::from_center_size(centre, area.size() * PART_SIZE)), plate);
            let style = TextStyle::bold((layout.cell * 0.44).round().max(1.0), ink);
            ui.nest(node.clone(), |ui| {
                ui.styled_text(style, piece.to_string());
            });
        }
        if cut.is_some() && order.is_some_and(Ordering::is_ne) {
            ui.add((node.clone(), BackgroundColor(palette::NIGHT.with_alpha(0.7))));
        }
        if extras.pinned.contains(&piece) {
            ui.add((node.clone(), BackgroundColor(palette::NIGHT.with_alpha(0.6))));
            let pin = Rect::from_center_size(centre, area.size() * 0.46 * PART_SIZE);
            ui.image(at(pin), ui.art.part_node(Part::Pin));
        }
        if cut.is_some() && extras.shows_numbers {
            number_badge(ui, area, piece);
        }
        let run = self.chosen.and_then(|chosen| self.board.run_from(chosen));
        if let Some(run) = run.filter(|&run| self.board.is_in_run(cell, run)) {
            ui.add((
                Node { border: UiRect::all(px(2)), ..node },
                BorderColor::all(palette::ACCENT),
            ));
            if cell.distance(self.board.gap()) == 1 {
                let gap = Rect::from_center_size(
                    layout.to_screen(layout.spot(self.board.gap())),
                    area.size(),
                );
                let rotation = Rot2::radians(-layout.heading(run.direction).to_angle());
                ui.nest(at(gap), |ui| {
                    ui.icon(Icon::Right, layout.cell * 0.6, palette::ACCENT);
                })
                .insert(UiTransform::from_rotation(rotation));
            }
        }
    }
}

/// A piece's number, in the top left corner of its `area`.
fn number_badge(ui: &mut Ui, area: Rect, piece: u8) {
    let height = (area.height() * 0.3).clamp(1.0, 15.0).round();
    let corner = area.min + area.height() * 0.04;
    let badge = Rect::from_corners(corner, corner + Vec2::new(1.7, 1.35) * height);
    let node = Node { border_radius: BorderRadius::all(px(height * 0.4)), ..at(badge) };
    ui.nest(node, |ui| {
        ui.styled_text(TextStyle::bold(height, palette::TEXT), piece.to_string());
    })
    .insert(BackgroundColor(palette::WELL.with_alpha(0.93)));
}

/// What a Slide board should become: the `whole` picture, or numbered tiles in order.
pub fn goal(ui: &mut Ui, whole: Option<Handle<Image>>, grid: Size, room: Vec2) {
    let layout = Layout::upright(grid).fitted(Rect::from_corners(Vec2::ZERO, room), 0.0, f32::MAX);
    let size = layout.area().size();
    if let Some(image) = whole {
        let node = Node { width: px(size.x), height: px(size.y), ..default() };
        let image = ImageNode::new(image).with_mode(NodeImageMode::Stretch);
        ui.image(node, image).rigid().in_middle().rounded(Radius::Small);
    } else if let Ok(board) = Board::solved(grid) {
        SlideDiagram { board, image: None, chosen: None }.draw(ui, size);
    }
}

/// Adds a small picture among others, which keeps its room while it has yet to come.
pub fn thumbnail(ui: &mut Ui, gallery: &Gallery, picture: Picture, side: f32) {
    match gallery.thumbnail(picture) {
        None if picture != Picture::Numbers => {
            ui.add(Node::default()).height(side);
        }
        image => goal(ui, image, Size::of::<3, 3>(), Vec2::splat(side)),
    }
}
