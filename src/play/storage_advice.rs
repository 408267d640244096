//! Says once that the browser may delete the save, on the next result or on the title.

use bevy::prelude::*;

use crate::{
    language::msg,
    platform::{HostEvent, HostRequest},
    profile::Export,
    schedule::FrameSet,
    states::Menu,
    theme::{Radius, Space, TextRole, palette},
    ui::{Button, Row, Ui},
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum StorageWarning {
    #[default]
    Needless,
    Due(Risk),
    /// The warning stays until its page is left.
    Shown(Menu, Risk),
    Given,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Risk {
    NotKept,
    EndsWithBrowser,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StorageWarning>();
    app.add_systems(Update, advance.after(FrameSet::PreparePage).before(FrameSet::BuildPage));
}

fn advance(
    mut events: MessageReader<HostEvent>,
    menu: Res<State<Menu>>,
    mut warning: ResMut<StorageWarning>,
    mut host: MessageWriter<HostRequest>,
) {
    for event in events.read() {
        let risk = match event {
            HostEvent::StorageNotKept => Risk::NotKept,
            HostEvent::StorageEndsWithBrowser => Risk::EndsWithBrowser,
            _ => continue,
        };
        if *warning == StorageWarning::Needless {
            *warning = StorageWarning::Due(risk);
        }
    }
    match *warning {
        StorageWarning::Due(risk) if matches!(**menu, Menu::Result | Menu::Home) => {
            *warning = StorageWarning::Shown(**menu, risk);
            host.write(HostRequest::NoteStorageWarning);
        }
        StorageWarning::Shown(page, _) if page != **menu => *warning = StorageWarning::Given,
        _ => {}
    }
}

impl StorageWarning {
    /// About what it takes on a phone.
    pub fn height(self) -> f32 {
        if matches!(self, Self::Shown(..)) { 76.0 } else { 0.0 }
    }

    pub fn draw(self, ui: &mut Ui) {
        if let Self::Shown(_, risk) = self {
            let (id, remedy) = match risk {
                Risk::NotKept => (msg!("storage-not-kept"), Button::new(msg!("export"), Export)),
                Risk::EndsWithBrowser => {
                    (msg!("storage-ends"), Button::new(msg!("own-page"), HostRequest::OpenOwnPage))
                }
            };
            let mut panel = ui.panel(Row(Space::Medium), |ui| {
                ui.column(Space::None, |ui| {
                    ui.message(TextRole::SmallBody, id).color(palette::WARNING);
                })
                .fill();
                ui.button(remedy.small());
            });
            panel.padding_xy(Space::Medium, Space::Small).rounded(Radius::Medium).rigid();
        }
    }
}
