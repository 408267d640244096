//! What pages are written with: rows, columns, panels, texts and pictures, parent first.

use bevy::prelude::*;

use super::{Element, Spoken, builder::OUTLINE_ROOM};
use crate::{
    i18n::{Fonts, Locale},
    language::MessageId,
    platform::Viewport,
    theme::{Art, Icon, Metrics, Radius, Space, TextRole, TextStyle, palette},
};

/// Adds children to one node.
pub struct Ui<'a> {
    pub(super) commands: Commands<'a, 'a>,
    pub(super) parent: Entity,
    /// If the parent is a menu's body, the nodes above it and below it that do not scroll.
    pub(super) ends: Option<[Entity; 2]>,
    pub locale: &'a Locale,
    pub art: &'a Art,
    pub fonts: &'a Fonts,
    pub viewport: Viewport,
    pub metrics: Metrics,
    pub(super) text_scale: f32,
    /// The width of the menu's contents, or else of the window.
    pub page_width: f32,
}

/// How children follow one another, and the space between them.
#[derive(Clone, Copy)]
pub enum Flow {
    Row(Space),
    /// A row that goes on in another line where it does not fit.
    WrappingRow(Space),
    Column(Space),
}

impl Ui<'_> {
    pub fn add(&mut self, bundle: impl Bundle) -> Element<'_> {
        let entity = self.commands.spawn((bundle, ChildOf(self.parent)));
        Element { entity, metrics: self.metrics }
    }

    pub fn node(&self, flow: Flow) -> Node {
        let (Flow::Row(space) | Flow::WrappingRow(space) | Flow::Column(space)) = flow;
        let gap = px(self.metrics.space(space));
        let node = Node { column_gap: gap, row_gap: gap, ..default() };
        let align_items = AlignItems::Center;
        match flow {
            Flow::Row(_) => Node { align_items, ..node },
            Flow::WrappingRow(_) => Node { align_items, flex_wrap: FlexWrap::Wrap, ..node },
            Flow::Column(_) => Node { flex_direction: FlexDirection::Column, ..node },
        }
    }

    /// Adds a node, and then its children.
    pub fn nest(&mut self, node: Node, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        let mut inside = self.inside(node);
        let parent = inside.parent;
        build(&mut inside);
        self.element(parent)
    }

    /// Adds a node to fill. It is kept out of [`Self::nest`], of which the program holds a copy for
    /// each call.
    fn inside(&mut self, node: Node) -> Ui<'_> {
        let parent = self.add(node).entity.id();
        Ui { commands: self.commands.reborrow(), parent, ends: None, ..*self }
    }

    fn element(&mut self, entity: Entity) -> Element<'_> {
        Element { entity: self.commands.entity(entity), metrics: self.metrics }
    }

    /// Adds a node above a menu's body or below it, where it stays in sight while that scrolls.
    /// Within any other parent it is one more child.
    pub(super) fn pinned(&mut self, flow: Flow, is_below: bool) -> Ui<'_> {
        let mut node = self.node(flow);
        let Some(ends) = self.ends else { return self.inside(node) };
        let outer = px(OUTLINE_ROOM);
        let inner = px(self.metrics.space(Space::Large) - OUTLINE_ROOM);
        (node.margin.top, node.margin.bottom) =
            if is_below { (inner, outer) } else { (outer, inner) };
        let mut ui = self.inside(node);
        ui.commands.entity(ui.parent).insert(ChildOf(ends[usize::from(is_below)]));
        ui
    }

    pub fn row(&mut self, space: Space, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        self.nest(self.node(Flow::Row(space)), build)
    }

    pub fn wrapping_row(&mut self, space: Space, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        self.nest(self.node(Flow::WrappingRow(space)), build)
    }

    pub fn column(&mut self, space: Space, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        self.nest(self.node(Flow::Column(space)), build)
    }

    /// Equal cells, `count` to a row.
    pub fn grid(&mut self, count: u16, space: Space, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        let node = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(count, 1.0),
            align_items: AlignItems::Stretch,
            ..self.node(Flow::Row(space))
        };
        self.nest(node, build)
    }

    /// Equal columns side by side, or on a narrow screen one under the other.
    pub fn columns(&mut self, count: u16, build: impl FnOnce(&mut Ui)) {
        if self.viewport.is_narrow() {
            self.column(Space::Large, build);
        } else {
            self.grid(count, Space::Large, build);
        }
    }

    /// The width of each of so many [`Self::columns`] across the page.
    pub fn column_width(&self, count: u16) -> f32 {
        let gap = self.metrics.space(Space::Large);
        if self.viewport.is_narrow() {
            self.page_width
        } else {
            (self.page_width + gap) / f32::from(count) - gap
        }
    }

    /// A dark, translucent panel over the scene.
    pub fn panel(&mut self, flow: Flow, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        let mut panel = self.nest(self.node(flow), build);
        panel.on_scene().padding(Space::Large).rounded(Radius::Large);
        panel
    }

    /// A raised part of a panel.
    pub fn card(&mut self, flow: Flow, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        let mut card = self.nest(self.node(flow), build);
        card.background(palette::CARD).padding(Space::Large).rounded(Radius::Large);
        card
    }

    /// Pushes its neighbours apart.
    pub fn spacer(&mut self) {
        self.add(Node { flex_grow: 1.0, ..default() });
    }

    /// A drawing of a fixed size, in which things are placed with [`at`].
    pub fn canvas(&mut self, room: Vec2, build: impl FnOnce(&mut Ui)) {
        let node = Node { width: px(room.x), height: px(room.y), ..default() };
        let mut canvas = self.nest(node, |ui| {
            ui.keep_text_size();
            build(ui);
        });
        canvas.rigid().in_middle().insert(Spoken(String::new()));
    }

    /// Texts in this node do not grow on their own with the player's text size.
    pub fn keep_text_size(&mut self) {
        self.text_scale = 1.0;
    }

    pub fn follow_text_size(&mut self) {
        self.text_scale = self.viewport.text;
    }

    /// The height of a text that has so many lines at the usual size. Larger text also has more.
    pub fn room_for_lines(&self, role: TextRole, lines: u8) -> f32 {
        1.3 * self.metrics.text(role).size * f32::from(lines) * self.viewport.text.powi(2)
    }

    pub fn styled_text(&mut self, style: TextStyle, text: String) -> Element<'_> {
        let style = TextStyle { size: (style.size * self.text_scale).round(), ..style };
        self.add((self.fonts.style(style, &text), Text(text)))
    }

    /// Text as it is given.
    pub fn text(&mut self, role: TextRole, text: impl ToString) -> Element<'_> {
        self.styled_text(self.metrics.text(role), text.to_string())
    }

    /// The message with this id, in the player's language.
    pub fn message(&mut self, role: TextRole, id: MessageId) -> Element<'_> {
        self.styled_text(self.metrics.text(role), self.locale.get(id))
    }

    pub fn title(&mut self, id: MessageId) -> Element<'_> {
        self.message(TextRole::Title, id)
    }

    pub fn label(&mut self, id: MessageId) -> Element<'_> {
        self.message(TextRole::Label, id)
    }

    pub fn body(&mut self, id: MessageId) -> Element<'_> {
        self.message(TextRole::Body, id)
    }

    pub fn image(&mut self, node: Node, image: ImageNode) -> Element<'_> {
        self.add((node, image))
    }

    pub fn icon(&mut self, icon: Icon, side: f32, color: Color) -> Element<'_> {
        self.image(square(side), self.art.icon_node(icon).with_color(color))
    }
}

pub fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

/// A node that covers `area` of its parent, and centres its children.
pub fn at(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}
