//! The roots of pages: a menu, or what stands around a board.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Column, Ui,
    element::PANEL_BORDER,
    page::{NoticeRoom, Page, Scrolls},
};
use crate::{
    i18n::{Fonts, Locale},
    platform::Viewport,
    theme::{Art, Metrics, Radius, Space, palette},
};

/// The room that a focused button's outline needs inside a part that scrolls.
pub(super) const OUTLINE_ROOM: f32 = 6.0;

/// What a system needs to spawn a page.
#[derive(SystemParam)]
pub struct PageBuilder<'w, 's> {
    commands: Commands<'w, 's>,
    locale: Res<'w, Locale>,
    art: Res<'w, Art>,
    pub(super) fonts: Res<'w, Fonts>,
    pub viewport: Res<'w, Viewport>,
    notice_room: Res<'w, NoticeRoom>,
}

impl PageBuilder<'_, '_> {
    /// A tree of its own, as wide as the window.
    pub(super) fn root(&mut self, bundle: impl Bundle, node: Node) -> Ui<'_> {
        let parent = self.commands.spawn((Node { width: percent(100), ..node }, bundle)).id();
        Ui {
            commands: self.commands.reborrow(),
            parent,
            ends: None,
            locale: &self.locale,
            art: &self.art,
            fonts: &self.fonts,
            viewport: *self.viewport,
            metrics: Metrics::of(*self.viewport),
            text_scale: self.viewport.text,
            page_width: self.viewport.size.x,
        }
    }

    /// The page of a round: things placed around the board.
    pub fn overlay(&mut self, build: impl FnOnce(&mut Ui)) {
        let mut ui = self.root(Page, Node { height: percent(100), ..default() });
        // The bars have fixed sizes, so that the board keeps its room.
        ui.keep_text_size();
        build(&mut ui);
    }

    /// The page of a menu: a panel in the middle, whose contents are at most `width` wide.
    pub fn menu(&mut self, width: f32, build: impl FnOnce(&mut Ui)) {
        build(&mut self.menu_body(width, auto()));
    }

    /// A menu at the window's whole height, for a page whose top must stay put as it changes.
    pub fn tall_menu(&mut self, width: f32, build: impl FnOnce(&mut Ui)) {
        let margin = if self.viewport.is_tight() { 0.0 } else { 44.0 };
        let height = (self.viewport.size.y - margin).min(900.0);
        build(&mut self.menu_body(width, px(height)));
    }

    fn menu_body(&mut self, width: f32, height: Val) -> Ui<'_> {
        let mut ui = self.menu_root(Overflow::visible());
        let edge = ui.metrics.menu_padding;
        let stack = ui.node(Column(Space::None));
        let width = ui.viewport.size.x.min(width + 2.0 * edge);
        let panel = Node {
            width: px(width),
            height,
            max_height: percent(100),
            margin: UiRect::all(auto()),
            padding: UiRect::vertical(px(edge - OUTLINE_ROOM)),
            border_radius: Radius::Menu.into(),
            ..stack.clone()
        };
        let end = Node { padding: UiRect::horizontal(px(edge)), flex_shrink: 0.0, ..stack.clone() };
        let padding = UiRect::axes(px(edge), px(OUTLINE_ROOM));
        let body = Node { padding, flex_shrink: 0.0, ..ui.node(Column(Space::Large)) };
        ui.parent = ui.add(panel).on_scene().entity.id();
        let head = ui.add(end.clone()).entity.id();
        let scrolls =
            ui.add((Node { overflow: Overflow::scroll_y(), ..stack }, Scrolls)).entity.id();
        ui.ends = Some([head, ui.add(end).entity.id()]);
        ui.parent = scrolls;
        ui.parent = ui.add(body).entity.id();
        ui.page_width = width - 2.0 * (edge + PANEL_BORDER);
        ui
    }

    /// The page of a menu that stands in its scene, and brings its own panels.
    pub fn open_menu(&mut self, build: impl FnOnce(&mut Ui)) {
        let mut ui = self.menu_root(Overflow::scroll_y());
        ui.commands.entity(ui.parent).insert(Scrolls);
        build(&mut ui);
    }

    /// The page of a menu that fills the window, in which things are placed as around a board.
    pub fn full_menu(&mut self, build: impl FnOnce(&mut Ui)) {
        let notice_room = self.notice_room.0;
        let mut ui = self.menu_root(Overflow::visible());
        ui.commands.entity(ui.parent).insert(BackgroundColor(palette::PANEL));
        ui.viewport.size.y -= notice_room;
        ui.keep_text_size();
        build(&mut ui);
    }

    fn menu_root(&mut self, overflow: Overflow) -> Ui<'_> {
        let node = Node {
            height: px(self.viewport.size.y - self.notice_room.0),
            max_height: percent(100),
            flex_direction: FlexDirection::Column,
            overflow,
            ..default()
        };
        self.root((Page, TabGroup::default()), node)
    }
}
