//! Small pictures of Link boards, for menus. Their paths come from the real rules.

use bevy::prelude::*;
use linkslide_core::{
    Cell, Direction,
    link::{Board, Border, CellKind, Face, Pair, Path, Rules},
    round::link::MAX_FACES,
};

use crate::{
    board::Layout,
    link::faces::FacePictures,
    theme::{FACE_RISE, FACE_SIZE, PART_SIZE, Part, palette},
    ui::{Spoken, Ui, at},
};

/// Room around the cells for a path or a wall.
const MARGIN: f32 = 0.4;

pub struct LinkDiagram {
    pub board: Board,
    pub rules: Rules,
    pub turned: bool,
    /// Pairs shown picked, with their path if they link.
    pub pairs: Vec<Pair>,
    /// A path that is crossed out.
    pub detour: Vec<Cell>,
    pub clock: Option<Face>,
    /// Whether empty cells are marked, which keeps the last tiles of a replay in their places.
    pub has_floor: bool,
    /// Tiles that stand out from all the others, which are dimmed, and a path between two of them.
    pub lit: Vec<Cell>,
    pub lit_path: Option<Path>,
    pub largest_cell: f32,
}

pub fn cells<const N: usize>(places: [(i32, i32); N]) -> [Cell; N] {
    places.map(|(col, row)| Cell::new(col, row))
}

impl LinkDiagram {
    /// A board written in the source. Face `n` shows the `n`th picture.
    pub fn of(text: &str, pairs: &[Pair]) -> Self {
        let board = text.parse().expect("the source holds valid board text");
        Self { pairs: pairs.to_vec(), ..Self::new(board) }
    }

    /// The board alone, under the plain rules.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            rules: Rules::default(),
            turned: false,
            pairs: Vec::new(),
            detour: Vec::new(),
            clock: None,
            has_floor: false,
            lit: Vec::new(),
            lit_path: None,
            largest_cell: 64.0,
        }
    }

    /// Adds the picture, as large as fits in `room`.
    pub fn draw(&self, ui: &mut Ui, room: Vec2) {
        let mut pictures = FacePictures { clock: self.clock, ..FacePictures::on(&self.board) };
        // A board of the player's may number its faces in any way.
        let plain: Vec<_> = (1..=MAX_FACES as u16).filter_map(Face::new).collect();
        if pictures.faces.iter().all(|face| plain.contains(face) || Some(*face) == pictures.key) {
            pictures.faces = plain;
        }
        self.draw_with(ui, room, &pictures);
    }

    /// Adds the picture of a round's board, whose faces show these `pictures`.
    pub fn draw_with(&self, ui: &mut Ui, room: Vec2, pictures: &FacePictures) {
        let layout = Layout { turned: self.turned, ..Layout::upright(self.board.size()) };
        let layout = layout
            .fitted(Rect::from_corners(Vec2::ZERO, room), MARGIN, self.largest_cell)
            .snapped(ui.viewport);
        ui.canvas(room, |ui| {
            self.draw_rules(ui, layout);
            if let Some(path) = &self.lit_path {
                draw_line(ui, layout, path.points(), palette::HINT);
            }
            for path in
                self.pairs.iter().filter_map(|&pair| self.board.link(pair, self.rules.border).ok())
            {
                draw_line(ui, layout, path.points(), palette::PATH);
            }
            draw_line(ui, layout, &self.detour, palette::WARNING);
            self.draw_tiles(ui, layout, pictures);
            if let [.., last_turn, _] = self.detour[..] {
                ui.cross(square(layout, last_turn, 0.55));
            }
        });
        // A screen reader is told where the pair is.
        if let Some(path) = self.lit_path {
            let places = path.ends().map(|cell| layout.place_in_words(cell, ui.locale));
            ui.add((at(Rect::default()), Spoken(places.join("; "))));
        }
    }

    fn draw_rules(&self, ui: &mut Ui, layout: Layout) {
        if self.rules.border == Border::Closed {
            for (reach, color) in [(0.36, palette::WALL), (0.07, palette::WELL)] {
                let border_radius = BorderRadius::all(px((reach + 0.15) * layout.cell));
                let wall = Node { border_radius, ..at(layout.area().inflate(reach * layout.cell)) };
                ui.add(wall).background(color);
            }
        }
        if self.has_floor {
            for cell in layout.size.cells().filter(|&cell| self.board.kind(cell) == CellKind::Empty)
            {
                let border_radius = BorderRadius::all(px(0.16 * layout.cell));
                let floor = Node { border_radius, ..at(square(layout, cell, 0.9)) };
                ui.add(floor).background(Color::WHITE.with_alpha(0.04));
            }
        }
        let gravity = self.rules.gravity.next_on(&self.board);
        let Some((axis, _)) = gravity.pull() else { return };
        let (lines, length) = axis.extent(layout.size);
        for cell in (0..length).flat_map(|place| [-1, lines].map(|line| axis.cell(line, place))) {
            let direction = gravity.direction_at(cell, layout.size).unwrap_or(Direction::Down);
            let rotation = Rot2::radians(-layout.heading(direction).to_angle());
            let arrow = ui.art.part_node(Part::Chevron).with_color(palette::HINT);
            ui.image(at(square(layout, cell, 0.34)), arrow)
                .insert(UiTransform::from_rotation(rotation));
        }
    }

    fn draw_tiles(&self, ui: &mut Ui, layout: Layout, pictures: &FacePictures) {
        let mut tiles: Vec<_> = self.board.tiles().collect();
        let picked = |cell: &Cell| self.pairs.as_flattened().contains(cell);
        tiles.sort_by_key(|(cell, _)| (picked(cell), self.lit.contains(cell)));
        for &cell in self.board.stones() {
            let part =
                if self.board.kind(cell) == CellKind::Lock { Part::Lock } else { Part::Stone };
            ui.image(at(square(layout, cell, PART_SIZE)), ui.art.part_node(part));
        }
        for (cell, face) in tiles {
            let (part, scale) = match cell {
                _ if picked(&cell) => (Part::ChosenTile, 1.05),
                _ if self.board.is_frozen(cell) => (Part::FrozenTile, 1.0),
                _ => (Part::Tile, 1.0),
            };
            let face = pictures.of(face);
            let is_lit = self.lit.contains(&cell) && !picked(&cell);
            let is_dimmed = !self.lit.is_empty() && !is_lit && !picked(&cell);
            let shade = if is_dimmed { palette::DIMMED_TILE } else { Color::WHITE };
            let tint = match part {
                Part::Tile if face.tint() != Color::WHITE => face.tint(),
                _ if is_lit => palette::HINTED_TILE,
                _ => shade,
            };
            ui.image(
                at(square(layout, cell, PART_SIZE * scale)),
                ui.art.part_node(part).with_color(tint),
            );
            let area = square(layout, cell, FACE_SIZE * scale);
            let area = Rect::from_center_size(
                area.center() - Vec2::Y * FACE_RISE * layout.cell,
                area.size(),
            );
            ui.image(at(area), ui.art.face_node(face).with_color(shade));
            if is_lit {
                ui.image(
                    at(square(layout, cell, PART_SIZE)),
                    ui.art.part_node(Part::Ring).with_color(palette::HINT),
                );
            }
        }
    }
}

fn square(layout: Layout, cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(layout.to_screen(layout.spot(cell)), Vec2::splat(side * layout.cell))
}

fn draw_line(ui: &mut Ui, layout: Layout, points: &[Cell], color: Color) {
    for leg in points.windows(2) {
        let area = square(layout, leg[0], 0.11).union(square(layout, leg[1], 0.11));
        ui.add((Node { border_radius: BorderRadius::MAX, ..at(area) }, BackgroundColor(color)));
    }
}
