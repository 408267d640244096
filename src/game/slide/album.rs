//! The player's own pictures. Each opens on the crop page.

use bevy::prelude::*;

use super::{Gallery, SlideDraft, setup};
use crate::{
    Size,
    game::{
        platform::{HostRequest, Wanted},
        profile::Profile,
        schedule::FrameSet,
        theme::Icon,
        ui::{Button, ButtonStyle, Go, Menu, PageApp, PageBuilder, TextStyle},
    },
    picture::Picture,
    save::ALBUM_SIZE,
};

const WIDTH: f32 = 900.0;

#[derive(Message, Clone, Copy)]
struct Open(u32);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Open>().add_page(Menu::Album, spawn);
    app.add_systems(PreUpdate, open.after(setup::forget_draft).in_set(FrameSet::HandleMenus));
}

fn open(
    mut requests: MessageReader<Open>,
    profile: Res<Profile>,
    mut draft: ResMut<SlideDraft>,
    mut go: MessageWriter<Go>,
) {
    for &Open(id) in requests.read() {
        draft.0 = profile.album.choice(id, draft.0).unwrap_or(draft.0);
        go.write(Go::Open(Menu::Crop));
    }
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>, gallery: Gallery) {
    let photos = profile.album.photos();
    let (per_row, edges) = if builder.viewport.is_narrow() { (3, 26.0) } else { (6, 42.0) };
    let side =
        ((builder.viewport.size.x - edges).min(WIDTH - 2.0) + 6.0) / f32::from(per_row) - 14.0;
    builder.menu(WIDTH, |ui| {
        ui.header("album", |ui| {
            ui.text(format!("{} / {ALBUM_SIZE}", photos.len()), TextStyle::BODY);
            let add = Button::new("own-picture", HostRequest::Pick(Wanted::Picture))
                .label(ui.words.get("add"));
            ui.button(
                add.icon(Icon::Plus).style_if(photos.len() >= ALBUM_SIZE, ButtonStyle::Disabled),
            );
        });
        ui.grid(per_row, 6.0, |ui| {
            for (number, &id) in (1..).zip(&photos) {
                let label = format!("{} {number}", ui.words.get("picture-photo"));
                ui.button_with(
                    Button::new(format!("photo-{number}"), Open(id)).label(label).framing(),
                    |ui| {
                        match gallery.thumbnail(Picture::Photo(id)) {
                            None => _ = ui.add(Node { height: px(side), ..default() }),
                            thumbnail => ui.goal(thumbnail, Size::of::<3, 3>(), Vec2::splat(side)),
                        }
                        let best = profile
                            .album
                            .choice(id, default())
                            .and_then(|choice| profile.album.best(id, choice.size));
                        best.iter().for_each(|&best| setup::mark_finished(ui, Some(best)));
                    },
                );
            }
        });
        ui.centred(
            if photos.len() >= ALBUM_SIZE { "album-full" } else { "album.about" },
            TextStyle::BODY,
        );
    });
}
