//! Buttons. Each sends one message when it is activated.

use bevy::{
    input_focus::tab_navigation::TabIndex, prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{Element, Go, Ui, tooltip::Unnamed};
use crate::{
    i18n::Locale,
    language::{MessageId, msg},
    platform::HostRequest,
    states::Screen,
    theme::{Icon, Radius, TextRole, palette},
};

/// The least size that a finger hits reliably.
pub(super) const MIN_SIDE: f32 = 44.0;
/// The width of a button's frame around a picture.
pub(super) const FRAME: f32 = 4.0;
/// The gap between an icon and a label.
const GAP: f32 = 8.0;
const LEAST_LABEL_SIZE: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Plain,
    /// What most players want next. It has the focus when a page opens.
    Primary,
    /// The option in force.
    Chosen,
    Disabled,
    /// A button that stands on the scene, and looks like a panel.
    Floating,
    /// A button that draws itself, as a switch does.
    Bare,
}

/// A button on the page. Its `Name` is unique there.
#[derive(Component)]
pub struct Control {
    pub style: ButtonStyle,
    /// What screen readers call it.
    pub(super) name: String,
    /// Whether a switch or an option is on.
    pub(super) on: Option<bool>,
    /// Whether it has the focus when its page opens, although another button is the primary one.
    pub(super) takes_focus: bool,
    send: Box<dyn Fn(&mut Commands) + Send + Sync>,
    /// What it asks of the host, which a browser must know before the press.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    pub request: Option<HostRequest>,
}

impl Control {
    /// Sends the button's message, unless it is disabled.
    pub(super) fn activate(&self, commands: &mut Commands) {
        if self.style != ButtonStyle::Disabled {
            (self.send)(commands);
        }
    }
}

/// Text or an icon that takes its colour from its button's style.
#[derive(Component)]
pub(super) struct ButtonContent;

/// A button to be added to a page.
pub struct Button {
    name: String,
    control: Control,
    label: Label,
    icon: Option<Icon>,
    key: Option<String>,
    labelled: bool,
    small: bool,
    node: Node,
}

enum Label {
    Message(MessageId),
    Text(String),
}

impl Label {
    fn text(&self, locale: &Locale) -> String {
        match self {
            Self::Message(id) => locale.get(*id),
            Self::Text(text) => text.clone(),
        }
    }
}

impl Button {
    /// A button that has the name of its label's message.
    pub fn new(label: MessageId, message: impl Message + Clone) -> Self {
        Self::with_label(label.name().to_owned(), Label::Message(label), message)
    }

    /// A button with a name of its own, by which the focus and tests know it.
    pub fn named(name: impl Into<String>, label: String, message: impl Message + Clone) -> Self {
        Self::with_label(name.into(), Label::Text(label), message)
    }

    fn with_label(name: String, label: Label, message: impl Message + Clone) -> Self {
        let request = (&message as &dyn std::any::Any).downcast_ref().cloned();
        let send = Box::new(move |commands: &mut Commands| {
            commands.write_message(message.clone());
        });
        let node = Node {
            min_width: px(MIN_SIDE),
            min_height: px(MIN_SIDE),
            padding: UiRect::horizontal(px(16)),
            justify_content: JustifyContent::Center,
            border_radius: Radius::Small.into(),
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            column_gap: px(GAP),
            ..default()
        };
        let control = Control {
            style: ButtonStyle::Plain,
            name: String::new(),
            on: None,
            takes_focus: false,
            send,
            request,
        };
        Self { name, control, label, icon: None, key: None, labelled: true, small: false, node }
    }

    /// The way to the title.
    pub fn home() -> Self {
        Self::new(msg!("title-screen"), Go::To(Screen::Title))
    }

    /// Sends this message too.
    pub fn also(mut self, message: impl Message + Clone) -> Self {
        let first = self.control.send;
        self.control.send = Box::new(move |commands: &mut Commands| {
            first(commands);
            commands.write_message(message.clone());
        });
        self
    }

    /// Gives it a name other than its label's, where a page has two buttons with that label.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn label(self, label: String) -> Self {
        Self { label: Label::Text(label), ..self }
    }

    pub fn floating(self) -> Self {
        self.style_if(true, ButtonStyle::Floating)
    }

    /// A name for screen readers, where the label alone would not tell it from others.
    pub fn spoken(mut self, name: String) -> Self {
        self.control.name = name;
        self
    }

    pub fn focused(mut self) -> Self {
        self.control.takes_focus = true;
        self
    }

    pub(super) fn switch(mut self, on: bool) -> Self {
        self.control.on = Some(on);
        self.unlabelled().style_if(true, ButtonStyle::Bare)
    }

    /// One of several options, or a button that stays pressed.
    pub fn option(mut self, is_chosen: bool) -> Self {
        self.control.on = Some(is_chosen);
        self.style_if(is_chosen, ButtonStyle::Chosen)
    }

    /// A round one, for a number.
    pub fn disc(mut self) -> Self {
        self.node.width = px(48);
        self.node.height = px(48);
        self.node.padding = UiRect::ZERO;
        self.node.border_radius = BorderRadius::MAX;
        self
    }

    /// Unless it is disabled.
    pub fn primary(self) -> Self {
        let is_enabled = self.control.style != ButtonStyle::Disabled;
        self.primary_if(is_enabled)
    }

    pub fn primary_if(self, condition: bool) -> Self {
        self.style_if(condition, ButtonStyle::Primary)
    }

    pub fn disabled_if(self, condition: bool) -> Self {
        self.style_if(condition, ButtonStyle::Disabled)
    }

    pub fn style_if(mut self, condition: bool, style: ButtonStyle) -> Self {
        if condition {
            self.control.style = style;
        }
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows the key that does the same.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Leaves the label to screen readers.
    pub fn unlabelled(mut self) -> Self {
        self.node.padding = UiRect::ZERO;
        Self { labelled: false, ..self }
    }

    pub fn is_labelled(&self) -> bool {
        self.labelled
    }

    /// Puts the contents one above the other.
    pub fn stacked(mut self) -> Self {
        self.node.flex_direction = FlexDirection::Column;
        self.node.padding = UiRect::vertical(px(5));
        self.small()
    }

    pub fn small(self) -> Self {
        Self { small: true, ..self }
    }

    /// Makes it a thin frame around what it is given to hold.
    pub fn framing(self) -> Self {
        let mut button = self.unlabelled();
        button.node.padding = UiRect::all(px(FRAME));
        button
    }

    /// Takes an equal share of its row.
    pub fn wide(mut self) -> Self {
        self.node.flex_grow = 1.0;
        self.node.flex_basis = px(0);
        self.node.padding.left = px(0);
        self.node.padding.right = px(0);
        self
    }
}

impl Ui<'_> {
    pub fn button(&mut self, button: Button) -> Element<'_> {
        self.button_with(button, |_| ())
    }

    /// A button with more inside, after its label.
    pub fn button_with(&mut self, button: Button, more: impl FnOnce(&mut Ui)) -> Element<'_> {
        let Button { name, mut control, label, icon, key, labelled, small, node } = button;
        let label = label.text(self.locale);
        if control.name.is_empty() {
            control.name.clone_from(&label);
        }
        let mut entity = self.nest(node, |ui| {
            if let Some(icon) = icon {
                ui.icon(icon, if labelled { 20.0 } else { 24.0 }, palette::TEXT)
                    .insert(ButtonContent);
            }
            if labelled {
                ui.button_text(if small { TextRole::SmallLabel } else { TextRole::Label }, &label);
            }
            if let Some(key) = key {
                ui.button_text(TextRole::Caption, &key);
            }
            more(ui);
        });
        entity.insert((Name::new(name), control));
        if icon.is_some() && !labelled {
            entity.insert(Unnamed);
        }
        entity.insert((TabIndex(0), AutoDirectionalNavigation::default()));
        entity.insert(Outline::new(px(3), px(2), Color::NONE));
        entity
    }

    /// A button with a line under its label, such as where the player stands in its mode.
    pub fn captioned_button(&mut self, button: Button, caption: &str) -> Element<'_> {
        let label = button.label.text(self.locale);
        let button = button.spoken(format!("{label}, {caption}")).stacked().wide();
        let button = Button { small: self.viewport.is_tight(), ..button };
        self.button_with(button, |ui| ui.button_text(TextRole::Caption, caption))
    }

    /// Text inside a button.
    pub fn button_text(&mut self, role: TextRole, text: &str) {
        self.text(role, text).centred().insert(ButtonContent);
    }
}

/// A label wraps first. One with a word that is still too long for its button is made smaller.
pub(super) fn shrink_labels(
    buttons: Query<(&Node, &ComputedNode, &Children), (With<Control>, Changed<ComputedNode>)>,
    parts: Query<(&Node, &ComputedNode)>,
    mut labels: Query<(&mut TextFont, &ComputedNode), With<ButtonContent>>,
) {
    for (node, button, children) in &buttons {
        let widths = parts
            .iter_many(children)
            .filter(|(part, _)| part.position_type == PositionType::Relative)
            .map(|(_, part)| part.size.x);
        let gap = GAP / button.inverse_scale_factor;
        let needed = if node.flex_direction == FlexDirection::Row {
            widths.map(|width| width + gap).sum::<f32>() - gap
        } else {
            widths.fold(0.0, f32::max)
        };
        let excess = needed + gap / 2.0 - button.size.x;
        if excess <= 0.0 {
            continue;
        }
        let mut labels = labels.iter_many_mut(children);
        while let Some((mut font, label)) = labels.fetch_next() {
            if let FontSize::Px(size) = font.font_size {
                font.font_size = FontSize::Px(
                    (size * (1.0 - excess / label.size.x)).floor().max(size.min(LEAST_LABEL_SIZE)),
                );
            }
        }
    }
}
