//! How a racer is shown: an animal in a coloured frame, and a name.

use bevy::prelude::*;
use linkslide_core::{
    race::{ANIMALS, Challenge, Racer},
    save::Settings,
};

use crate::{
    i18n::{Fonts, Locale},
    language::{MessageId, Script, format_msg, msg},
    theme::{Icon, palette},
    ui::{Spoken, Ui, at, square},
};

#[derive(Clone, PartialEq)]
pub struct Entrant {
    pub animal: &'static str,
    /// An icon that stands in for the animal.
    icon: Option<Icon>,
    pub color: Color,
    pub is_computer: bool,
    /// The id of what it is called, unless a person has given a `name`.
    title: MessageId,
    name: String,
}

/// A name without the characters that the game cannot draw. One system's font may have Arabic or emoji,
/// but the web build's fonts do not, and a name must look the same to every friend.
pub fn drawable(name: &str, fonts: &Fonts) -> String {
    let drawn = name.chars().filter(|&character| {
        Script::of(character).is_some() && fonts.can_show(&character.to_string())
    });
    drawn.collect::<String>().trim().to_owned()
}

impl Entrant {
    /// Racers at different `place`s of a race get different colours.
    pub fn of(racer: &Racer, place: usize) -> Self {
        Self {
            animal: racer.animal(),
            icon: None,
            color: palette::RIVALS[place % palette::RIVALS.len()],
            is_computer: matches!(racer, Racer::Computer(_)),
            title: format_msg!("animal.{}", racer.animal()),
            name: if let Racer::Person(person) = racer { person.name.as_str() } else { "" }.into(),
        }
    }

    /// A player who has not chosen an animal yet gets one that none of the `others` has.
    pub fn player(settings: &Settings, others: &[&str]) -> Self {
        let chosen = settings.animal.and_then(|index| ANIMALS.get(usize::from(index)));
        let animal = chosen.or(ANIMALS.iter().find(|animal| !others.contains(animal)));
        let animal = animal.unwrap_or(&ANIMALS[0]);
        let title = msg!("you");
        Self { animal, title, color: palette::HINT, ..Self::of(&Racer::Me, 0) }
    }

    pub(super) fn best() -> Self {
        let icon = Some(Icon::Trophy);
        let title = msg!("your-best");
        Self { icon, title, color: palette::ACCENT, ..Self::of(&Racer::Me, 0) }
    }

    /// One for each run.
    pub fn all(race: &Challenge, settings: &Settings) -> Vec<Self> {
        let racers = || race.runs.iter().map(|run| &run.racer);
        let others: Vec<_> =
            racers().filter(|&racer| *racer != Racer::Me).map(Racer::animal).collect();
        let entrant = |(place, racer): (usize, &Racer)| match racer {
            Racer::Me => Self::player(settings, &others),
            _ => Self::of(racer, place),
        };
        racers().enumerate().map(entrant).collect()
    }

    pub fn name(&self, locale: &Locale, fonts: &Fonts) -> String {
        let name = drawable(&self.name, fonts);
        if name.is_empty() { locale.get(self.title) } else { name }
    }

    /// People are round. The game's own rivals are square and dark, and carry a joystick.
    pub fn avatar(&self, ui: &mut Ui, side: f32) {
        let radius = side * if self.is_computer { 0.26 } else { 0.5 };
        let node = Node { border_radius: BorderRadius::all(px(radius)), ..square(side) };
        let mut frame = ui.nest(node, |ui| {
            if let Some(icon) = self.icon {
                ui.icon(icon, (0.6 * side).round(), palette::INK);
            } else if let Some(animal) = ui.art.animal_node(self.animal) {
                ui.image(square((0.7 * side).round()), animal);
            }
            if self.is_computer {
                let corner = Rect::new(0.58, 0.58, 1.0, 1.0);
                let corner = Rect { min: corner.min * side, max: corner.max * side };
                ui.nest(at(corner), |ui| {
                    ui.icon(Icon::Joystick, 0.32 * side, palette::TEXT);
                })
                .round()
                .background(palette::BUTTON[0]);
            }
        });
        frame.justify(JustifyContent::Center).align(AlignItems::Center).in_middle();
        let ground = if self.is_computer { palette::BUTTON[1] } else { palette::TEXT };
        frame.background(ground).border((side / 16.0).round().max(2.0), self.color);
        frame.insert(Spoken(String::new()));
    }
}
