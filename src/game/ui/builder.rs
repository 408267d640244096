//! Spawns a page's nodes, parent first.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::page::Page;
use crate::game::{
    i18n::{Fonts, Words},
    platform::Viewport,
    theme::{Art, Icon, palette},
};

/// What a system needs to spawn a page.
#[derive(SystemParam)]
pub(in crate::game) struct PageBuilder<'w, 's> {
    commands: Commands<'w, 's>,
    words: Res<'w, Words>,
    art: Res<'w, Art>,
    pub(super) fonts: Res<'w, Fonts>,
    pub viewport: Res<'w, Viewport>,
}

impl PageBuilder<'_, '_> {
    /// A tree of its own, over the whole window.
    pub(super) fn root(&mut self, bundle: impl Bundle, node: Node) -> Ui<'_> {
        let node = Node { width: percent(100), height: percent(100), ..node };
        let parent = self.commands.spawn((node, bundle)).id();
        let (words, art, fonts) = (&*self.words, &*self.art, &*self.fonts);
        Ui {
            commands: self.commands.reborrow(),
            parent,
            words,
            art,
            fonts,
            viewport: *self.viewport,
            text_scale: self.viewport.text,
        }
    }

    /// The page of a round: things placed around the board.
    pub fn overlay(&mut self, build: impl FnOnce(&mut Ui)) {
        let mut ui = self.root(Page, default());
        // The bars have fixed sizes, so that the board keeps its room.
        ui.keep_text_size();
        build(&mut ui);
    }

    /// The page of a menu: a panel in the middle, whose contents are at most `width` wide.
    pub fn menu(&mut self, width: f32, build: impl FnOnce(&mut Ui)) {
        let (gap, edge) = if self.viewport.is_tight() { (10.0, 12.0) } else { (16.0, 20.0) };
        let width = px(self.viewport.size.x.min(width + 2.0 * edge));
        let (margin, padding) = (UiRect::all(auto()), UiRect::all(px(edge)));
        let border_radius = BorderRadius::all(px(26));
        self.open_menu(|ui| {
            ui.panel(
                Node { width, margin, padding, border_radius, flex_shrink: 0.0, ..column(gap) },
                build,
            );
        });
    }

    /// The page of a menu that stands in its scene, and brings its own panels.
    pub fn open_menu(&mut self, build: impl FnOnce(&mut Ui)) {
        let page = Node { overflow: Overflow::scroll_y(), ..column(0.0) };
        build(&mut self.root((Page, TabGroup::default()), page));
    }
}

/// Adds children to one node.
pub(in crate::game) struct Ui<'a> {
    commands: Commands<'a, 'a>,
    parent: Entity,
    pub words: &'a Words,
    pub art: &'a Art,
    fonts: &'a Fonts,
    pub viewport: Viewport,
    text_scale: f32,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl TextStyle {
    pub const HEADING: Self = Self { size: 26.0, bold: true, color: palette::TEXT };
    pub const VALUE: Self = Self { size: 19.0, ..Self::HEADING };
    pub const LABEL: Self = Self { size: 15.0, ..Self::HEADING };
    pub const BODY: Self = Self { size: 15.0, bold: false, color: palette::QUIET_TEXT };
    pub const CAPTION: Self = Self { size: 12.0, ..Self::BODY };

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With a font that has the characters of `text`.
    pub fn font(self, fonts: &Fonts, text: &str) -> (TextFont, TextColor) {
        let weight = if self.bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let font_size = FontSize::Px(self.size);
        (
            TextFont {
                font: fonts.for_text(text, self.bold).into(),
                font_size,
                weight,
                ..default()
            },
            TextColor(self.color),
        )
    }
}

impl Ui<'_> {
    pub fn add(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.parent)))
    }

    /// Adds a node, and then its children.
    pub fn nest(&mut self, node: Node, build: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let parent = self.add(node).id();
        let Self { words, art, fonts, viewport, text_scale, .. } = *self;
        build(&mut Ui {
            commands: self.commands.reborrow(),
            parent,
            words,
            art,
            fonts,
            viewport,
            text_scale,
        });
        self.commands.entity(parent)
    }

    /// Texts in this node do not grow on their own with the player's text size.
    pub fn keep_text_size(&mut self) {
        self.text_scale = 1.0;
    }

    pub fn follow_text_size(&mut self) {
        self.text_scale = self.viewport.text;
    }

    pub fn can_show(&self, text: &str) -> bool {
        self.fonts.can_show(text)
    }

    /// Text as it is given.
    pub fn text(&mut self, text: impl Into<String>, style: TextStyle) -> EntityCommands<'_> {
        let text = text.into();
        self.add((
            style.sized((style.size * self.text_scale).round()).font(self.fonts, &text),
            Text(text),
        ))
    }

    /// The message with this id.
    pub fn say(&mut self, id: &str, style: TextStyle) -> EntityCommands<'_> {
        self.text(self.words.get(id), style)
    }

    pub fn image(&mut self, node: Node, image: ImageNode) -> EntityCommands<'_> {
        self.add((node, image))
    }

    pub fn icon(&mut self, icon: Icon, side: f32, color: Color) -> EntityCommands<'_> {
        self.image(square(side), self.art.icon_node(icon).with_color(color))
    }
}

pub(in crate::game) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

/// A row that goes on in another line where it does not fit.
pub(in crate::game) fn wrapping_row(gap: f32) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, ..row(gap) }
}

pub(in crate::game) fn column(gap: f32) -> Node {
    Node { row_gap: px(gap), flex_direction: FlexDirection::Column, ..default() }
}

pub(in crate::game) fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

/// A node that covers `area` of its parent, and centres its children.
pub(in crate::game) fn at(area: Rect) -> Node {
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
