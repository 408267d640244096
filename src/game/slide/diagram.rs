//! Small pictures of Slide boards, for menus and the preview.

use bevy::prelude::*;

use super::paint::row_color;
use crate::{
    Cell, Size,
    game::{
        board::Layout,
        theme::{Icon, PART_SIZE, Part, THUMBNAIL_SIDE, palette},
        ui::{TextStyle, Ui, at},
    },
    slide::Board,
};

pub(in crate::game) struct SlideDiagram {
    pub board: Board,
    /// A thumbnail from the gallery, or none for numbered tiles.
    pub image: Option<Handle<Image>>,
    /// The piece about to be chosen.
    pub chosen: Option<Cell>,
}

impl SlideDiagram {
    /// A state written in the source.
    pub fn of(state: &str, image: Option<Handle<Image>>, chosen: Option<Cell>) -> Self {
        Self { board: state.parse().expect("the source holds a valid state"), image, chosen }
    }

    /// Adds the picture, as large as fits in `room`.
    pub fn draw(&self, ui: &mut Ui, room: Vec2) {
        self.draw_with(ui, room, &[], None);
    }

    /// The same, with a texture for each piece if there are `cuts`, and a cell that is crossed out.
    pub(super) fn draw_with(
        &self,
        ui: &mut Ui,
        room: Vec2,
        cuts: &[Handle<Image>],
        crossed: Option<Cell>,
    ) {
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
                self.draw_piece(ui, layout, (piece, cell), cuts.get(usize::from(piece) - 1));
            }
            if let Some(cell) = crossed {
                let area = Rect::from_center_size(
                    layout.to_screen(layout.spot(cell) + Vec2::splat(0.28)),
                    Vec2::splat(layout.cell * 0.36),
                );
                ui.nest(Node { border_radius: BorderRadius::MAX, ..at(area) }, |ui| {
                    _ = ui.icon(Icon::Cross, layout.cell * 0.28, palette::INK)
                })
                .insert(BackgroundColor(palette::WARNING));
            }
        });
    }

    fn draw_piece(
        &self,
        ui: &mut Ui,
        layout: Layout,
        (piece, cell): (u8, Cell),
        cut: Option<&Handle<Image>>,
    ) {
        let seam = if layout.cell < 30.0 { 1.0 } else { 2.0 };
        let centre = layout.to_screen(layout.spot(cell));
        let area = Rect::from_center_size(centre, Vec2::splat((layout.cell - seam).max(1.0)));
        let node = Node { border_radius: BorderRadius::all(px(layout.cell * 0.07)), ..at(area) };
        let home = self.board.home(piece);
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
            let plate = ui.art.part_node(Part::Plate).with_color(row_color(home.row));
            ui.image(at(Rect::from_center_size(centre, area.size() * PART_SIZE)), plate);
            let style =
                TextStyle::LABEL.sized((layout.cell * 0.44).round().max(1.0)).colored(palette::INK);
            ui.nest(node.clone(), |ui| _ = ui.text(piece.to_string(), style));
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
                ui.nest(at(gap), |ui| _ = ui.icon(Icon::Right, layout.cell * 0.6, palette::ACCENT))
                    .insert(UiTransform::from_rotation(rotation));
            }
        }
    }
}

impl Ui<'_> {
    /// What a Slide board should become: the `whole` picture, or numbered tiles in order.
    pub fn goal(&mut self, whole: Option<Handle<Image>>, grid: Size, room: Vec2) {
        if let Some(image) = whole {
            let size = Layout::upright(grid)
                .fitted(Rect::from_corners(Vec2::ZERO, room), 0.0, f32::MAX)
                .area()
                .size();
            let node = Node {
                width: px(size.x),
                height: px(size.y),
                flex_shrink: 0.0,
                align_self: AlignSelf::Center,
                border_radius: BorderRadius::all(px(10)),
                ..default()
            };
            self.image(node, ImageNode::new(image).with_mode(NodeImageMode::Stretch));
        } else if let Ok(board) = Board::solved(grid) {
            SlideDiagram { board, image: None, chosen: None }.draw(self, room);
        }
    }
}
