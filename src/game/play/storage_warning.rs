//! Says once that the browser may delete the save, on the next result or on the title.

use bevy::prelude::*;

use crate::game::{
    platform::{HostEvent, HostRequest},
    profile::Export,
    schedule::FrameSet,
    theme::{Radius, Space, TextRole, palette},
    ui::{Button, Menu, Row, Ui},
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) enum StorageWarning {
    #[default]
    Needless,
    Due,
    /// It stays until its page is left.
    Shown(Menu),
    Given,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StorageWarning>();
    app.add_systems(Update, advance.in_set(FrameSet::FitLayout));
}

fn advance(
    mut events: MessageReader<HostEvent>,
    menu: Res<State<Menu>>,
    mut warning: ResMut<StorageWarning>,
    mut host: MessageWriter<HostRequest>,
) {
    let refusals = events.read().filter(|event| matches!(event, HostEvent::StorageNotKept));
    if refusals.count() > 0 && *warning == StorageWarning::Needless {
        *warning = StorageWarning::Due;
    }
    match *warning {
        StorageWarning::Due if matches!(**menu, Menu::Result | Menu::Home) => {
            *warning = StorageWarning::Shown(**menu);
            host.write(HostRequest::NoteStorageWarning);
        }
        StorageWarning::Shown(page) if page != **menu => *warning = StorageWarning::Given,
        _ => {}
    }
}

impl StorageWarning {
    /// About what it takes on a phone.
    pub fn height(self) -> f32 {
        if matches!(self, Self::Shown(_)) { 76.0 } else { 0.0 }
    }

    pub fn draw(self, ui: &mut Ui) {
        if let Self::Shown(_) = self {
            let mut panel = ui.panel(Row(Space::Medium), |ui| {
                ui.column(Space::None, |ui| {
                    ui.message(TextRole::SmallBody, "storage-not-kept").color(palette::WARNING);
                })
                .fill();
                ui.button(Button::new("export", Export).small());
            });
            panel.padding_xy(Space::Medium, Space::Small).rounded(Radius::Medium).rigid();
        }
    }
}
