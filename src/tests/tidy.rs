//! What makes a page tidy: nothing overlaps or is cut off, and every text can be read.

use bevy::{color::Luminance, prelude::*, text::TextLayoutInfo};

use super::harness::Game;
use crate::{
    board::Layout, i18n::Fonts, platform::Viewport, play::Progress, states::Menu, theme::palette,
    ui::BlocksPointer,
};

/// A player's name is the one text that may be cut short.
pub const LONG_NAME: &str = "Maximiliane Ruiz";

/// These pages may be longer than the window, and then scroll.
const LONG_PAGES: [Menu; 23] = [
    Menu::Languages,
    Menu::Tiles,
    Menu::Ways,
    Menu::Analysis,
    Menu::Daily,
    Menu::Races,
    Menu::Challenge,
    Menu::Racer,
    Menu::Send,
    Menu::Riddles,
    Menu::SlideRiddles,
    Menu::Finale,
    Menu::Arcade,
    Menu::LinkSetup,
    Menu::Settings,
    Menu::SlideSetup,
    Menu::SpeedSetup,
    Menu::Solves,
    Menu::Help,
    Menu::Records,
    Menu::Credits,
    Menu::Album,
    Menu::Keys,
];

impl Game {
    /// Scrolls to a button as a screen reader would, and clicks it.
    pub fn reach(&mut self, name: &str) -> &mut Self {
        self.look_for(name)
            .write(crate::platform::HostEvent::Focused(name.to_owned()))
            .frame(0)
            .button(name)
    }

    fn missing_glyphs(&mut self) -> Vec<String> {
        let mut texts = self.texts();
        texts.retain(|text| !self.get::<Fonts>().can_show(text));
        texts.iter().map(|text| format!("{text:?} lacks a glyph")).collect()
    }

    /// Buttons are large enough, apart, and on the screen; no text sticks out or covers the board.
    #[track_caller]
    pub fn assert_tidy(&mut self, window: Rect) {
        // Only at its top does no part of a page lie under its header.
        if self.rest().menu() != Menu::Closed {
            self.scroll(-9000.0).frame(0);
        }
        let buttons = self.buttons();
        let menu = self.menu();
        let viewport = *self.get::<Viewport>();
        let layout = *self.get::<Layout>();
        let board = Rect {
            min: layout.area().min * viewport.scale,
            max: layout.area().max * viewport.scale,
        };
        let covers_board =
            |rect: Rect| menu == Menu::Closed && !rect.inflate(-1.0).intersect(board).is_empty();
        let is_race_result = menu == Menu::Result && self.get::<Progress>().mode.is_race();
        let may_scroll = LONG_PAGES.contains(&menu)
            || is_race_result
            || (viewport.text > 1.0 && ![Menu::Closed, Menu::Replay].contains(&menu));
        let page =
            if may_scroll { Rect::new(0.0, f32::MIN, window.max.x, f32::MAX) } else { window };
        // What has yet to be scrolled up from under a page's footer is on nothing.
        let seen: Vec<_> =
            buttons.iter().map(|(name, _)| (name, self.find_button(name).1)).collect();
        let mut faults = Vec::new();
        for (index, (name, rect)) in buttons.iter().enumerate() {
            let is_cut_off = !may_scroll && seen[index].1 != *rect;
            let is_on_other =
                seen[..index].iter().any(|(_, other)| !seen[index].1.intersect(*other).is_empty());
            if rect.size().min_element() < 44.0
                || page.union(*rect) != page
                || is_on_other
                || (menu == Menu::Closed && page.union(rect.inflate(3.0)) != page)
                || is_cut_off
                || covers_board(*rect)
            {
                faults.push(format!("{name} is at {rect:?}"));
            }
        }
        faults.extend(self.missing_glyphs());
        let world = self.app.world_mut();
        for (entity, text, color, node, at, clip) in
            world
                .query::<(
                    Entity,
                    &Text,
                    &TextColor,
                    &ComputedNode,
                    &UiGlobalTransform,
                    Option<&CalculatedClip>,
                )>()
                .iter(world)
        {
            let rect = Rect::from_center_size(at.translation, node.size);
            let shown = clip.map_or(rect, |clip| clip.clip.intersect(rect));
            let parents = std::iter::successors(Some(entity), |&node| {
                Some(world.get::<ChildOf>(node)?.parent())
            });
            let panel = parents.clone().find(|&node| world.get::<BlocksPointer>(node).is_some());
            let leaves_panel =
                menu == Menu::Closed && panel.is_some_and(|panel| !holds(world, panel, rect));
            let owners: Vec<_> =
                parents.filter_map(|node| world.get::<Name>(node)).map(Name::as_str).collect();
            let leaves_button = buttons.iter().any(|(name, button)| {
                owners.contains(&name.as_str()) && rect.width() > button.width()
            });
            let is_under_button = seen.iter().any(|(name, button)| {
                !shown.inflate(-1.0).intersect(*button).is_empty()
                    && !owners.contains(&name.as_str())
            });
            if !text.is_empty()
                && (page.union(rect) != page
                    || (overruns(world, entity, node) && text.0 != LONG_NAME)
                    || rect.is_empty()
                    || leaves_button
                    || leaves_panel
                    || is_under_button
                    || covers_board(rect))
            {
                faults.push(format!("{text:?} is at {rect:?}"));
            }
            // Dark text stands on pictures of tiles, and a disabled button need not be read.
            if ![palette::INK, palette::DISABLED_TEXT].contains(&color.0)
                && contrast(world, entity, color.0) < 4.5
            {
                faults.push(format!(
                    "{text:?} has a contrast of {}",
                    contrast(world, entity, color.0)
                ));
            }
        }
        faults.extend(hanging_out(world));
        assert!(faults.is_empty(), "{menu:?} in {:?}: {faults:#?}", window.max);
    }
}

/// Whether a word that is too long to wrap runs out of its node, to be cut or to cover a neighbour.
fn overruns(world: &World, text: Entity, node: &ComputedNode) -> bool {
    let glyphs = &world.get::<TextLayoutInfo>(text).unwrap().glyphs;
    glyphs.iter().any(|glyph| {
        let width = glyph.atlas_info.rect.width();
        width > 0.0 && glyph.position.x + width / 2.0 > node.size.x + 3.0
    })
}

fn holds(world: &World, panel: Entity, rect: Rect) -> bool {
    let centre = world.get::<UiGlobalTransform>(panel).unwrap().translation;
    let size = world.get::<ComputedNode>(panel).unwrap().size;
    let area = Rect::from_center_size(centre, size).inflate(1.0);
    area.union(rect) == area
}

/// Names each button that reaches below the panel that it is in.
fn hanging_out(world: &mut World) -> Vec<String> {
    let mut faults = Vec::new();
    let mut named = world.query::<(&Name, &ChildOf, &ComputedNode, &UiGlobalTransform)>();
    let mut panels =
        world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<BlocksPointer>>();
    for (name, parent, node, at) in named.iter(world) {
        if let Ok((panel, middle)) = panels.get(world, parent.parent())
            && at.translation.y + node.size.y / 2.0 > middle.translation.y + panel.size.y / 2.0
        {
            faults.push(format!("{name} hangs out of its panel"));
        }
    }
    faults
}

/// As WCAG defines it, with pure white for the scene behind the text's panels.
fn contrast(world: &World, text: Entity, color: Color) -> f32 {
    let nodes: Vec<_> =
        std::iter::successors(Some(text), |&node| Some(world.get::<ChildOf>(node)?.parent()))
            .collect();
    let layers = nodes.iter().rev().filter_map(|&node| world.get::<BackgroundColor>(node));
    let behind =
        layers.fold(1.0_f32, |behind, layer| behind.lerp(layer.0.luminance(), layer.0.alpha()));
    (color.luminance() + 0.05) / (behind + 0.05)
}
