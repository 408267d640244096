//! A node that has just been added to a page, and the ways to adjust it.

use bevy::prelude::*;

use crate::theme::{Metrics, Radius, Space, palette};

pub(super) const PANEL_BORDER: f32 = 1.0;

pub struct Element<'a> {
    pub(super) entity: EntityCommands<'a>,
    pub(super) metrics: Metrics,
}

impl Element<'_> {
    pub fn insert(&mut self, bundle: impl Bundle) -> &mut Self {
        self.entity.insert(bundle);
        self
    }

    /// The edit is boxed, so that the program holds one copy of the command.
    fn edit(&mut self, edit: Box<dyn FnOnce(&mut Node) + Send + Sync>) -> &mut Self {
        self.entity.entry::<Node>().and_modify(|mut node| edit(&mut node));
        self
    }

    /// Takes the room that its neighbours leave, however much it holds.
    pub fn fill(&mut self) -> &mut Self {
        self.grow().edit(Box::new(|node| {
            node.flex_basis = px(0);
            node.min_width = px(0);
        }))
    }

    /// Takes the room that is spare, besides what it needs.
    pub fn grow(&mut self) -> &mut Self {
        self.edit(Box::new(|node| node.flex_grow = 1.0))
    }

    /// Gives up none of its room to its neighbours.
    pub fn rigid(&mut self) -> &mut Self {
        self.edit(Box::new(|node| node.flex_shrink = 0.0))
    }

    pub fn min_width(&mut self, width: f32) -> &mut Self {
        self.edit(Box::new(move |node| node.min_width = px(width)))
    }

    /// Hides what is too wide for it, as someone's name may be.
    pub fn clipped(&mut self) -> &mut Self {
        self.edit(Box::new(|node| {
            node.overflow = Overflow::clip_x();
            node.min_width = px(0);
        }))
    }

    /// Where there is that much room.
    pub fn width(&mut self, width: f32) -> &mut Self {
        self.edit(Box::new(move |node| {
            node.width = px(width);
            node.max_width = percent(100);
        }))
    }

    /// A width that does not depend on its parent's. Without one, the layout may allow for the height
    /// that its texts would have with one word to a line.
    pub fn exact_width(&mut self, width: f32) -> &mut Self {
        self.width(width).max_width(width)
    }

    /// Leaves its parent's flow, and lies on this area of it.
    pub fn cover(&mut self, area: Rect) -> &mut Self {
        self.edit(Box::new(move |node| {
            node.position_type = PositionType::Absolute;
            node.left = px(area.min.x);
            node.top = px(area.min.y);
            node.width = px(area.width());
            node.height = px(area.height());
        }))
    }

    pub fn max_width(&mut self, width: f32) -> &mut Self {
        self.edit(Box::new(move |node| node.max_width = px(width)))
    }

    pub fn height(&mut self, height: f32) -> &mut Self {
        self.edit(Box::new(move |node| node.height = px(height)))
    }

    pub fn min_height(&mut self, height: f32) -> &mut Self {
        self.edit(Box::new(move |node| node.min_height = px(height)))
    }

    pub fn padding(&mut self, space: Space) -> &mut Self {
        self.padding_xy(space, space)
    }

    pub fn padding_xy(&mut self, sides: Space, ends: Space) -> &mut Self {
        let padding = UiRect::axes(px(self.metrics.space(sides)), px(self.metrics.space(ends)));
        self.edit(Box::new(move |node| node.padding = padding))
    }

    pub fn rounded(&mut self, radius: Radius) -> &mut Self {
        self.edit(Box::new(move |node| node.border_radius = radius.into()))
    }

    /// Gives it ends that are half circles.
    pub fn round(&mut self) -> &mut Self {
        self.edit(Box::new(|node| node.border_radius = BorderRadius::MAX))
    }

    /// Spreads its children along its own direction.
    pub fn justify(&mut self, justify: JustifyContent) -> &mut Self {
        self.edit(Box::new(move |node| node.justify_content = justify))
    }

    /// Places its children across its own direction.
    pub fn align(&mut self, align: AlignItems) -> &mut Self {
        self.edit(Box::new(move |node| node.align_items = align))
    }

    /// Stands in the middle of its column.
    pub fn in_middle(&mut self) -> &mut Self {
        self.edit(Box::new(|node| node.align_self = AlignSelf::Center))
    }

    pub fn background(&mut self, color: Color) -> &mut Self {
        self.insert(BackgroundColor(color))
    }

    /// Gives it the dark ground on which text can be read over any scene.
    pub fn on_scene(&mut self) -> &mut Self {
        self.background(palette::PANEL).border(PANEL_BORDER, palette::PANEL_EDGE)
    }

    pub fn border(&mut self, width: f32, color: Color) -> &mut Self {
        self.insert(BorderColor::all(color));
        self.edit(Box::new(move |node| node.border = UiRect::all(px(width))))
    }

    /// Sets the colour of a text.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.insert(TextColor(color))
    }

    pub fn centred(&mut self) -> &mut Self {
        self.insert(TextLayout::justify(Justify::Center))
    }

    pub fn no_wrap(&mut self) -> &mut Self {
        self.insert(TextLayout::no_wrap())
    }
}
