//! Export and import of the player's progress.

use bevy::prelude::*;

use crate::game::{
    platform::{HostRequest, Today, Wanted},
    profile::Profile,
    schedule::FrameSet,
    ui::{Button, TextStyle, Ui, column},
};

#[derive(Message, Clone, Copy)]
struct Export;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Export>();
    app.add_systems(PreUpdate, export.in_set(FrameSet::HandleMenus));
}

pub(super) fn backup_buttons(ui: &mut Ui) {
    ui.nest(column(6.0), |ui| {
        ui.say("backup", TextStyle::LABEL);
        ui.say("backup.about", TextStyle::CAPTION);
        ui.button_grid(
            2,
            [
                Button::new("export", Export),
                Button::new("import", HostRequest::Pick(Wanted::Backup)),
            ],
        );
    });
}

fn export(
    mut requests: MessageReader<Export>,
    (profile, today): (Res<Profile>, Res<Today>),
    mut host: MessageWriter<HostRequest>,
) {
    if requests.read().count() > 0 {
        host.write(HostRequest::Export(format!("linkslide-{}.json", **today), profile.export()));
    }
}
