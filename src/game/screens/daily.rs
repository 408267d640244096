//! Today's two puzzles, the streak, and a result to share.

use bevy::prelude::*;

use super::{link_picture::LinkPicture, slide_picture::SlidePicture};
use crate::{
    code,
    day::Day,
    game::{
        art::Icon,
        navigation::{Menu, Screen},
        palette,
        platform::{self, Request},
        profile::Profile,
        rounds::Begin,
        slide::Gallery,
        ui::{Button, Kit, Look, PageApp, Type, Ui, column, row},
    },
    link::{Deal, Preset},
    round::{Occasion, as_clock},
    save::Records,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Daily, spawn);
}

fn spawn(mut kit: Kit, profile: Res<Profile>, gallery: Res<Gallery>) {
    let (today, records) = (platform::today(), profile.records());
    let tight = kit.viewport.is_narrow() || kit.viewport.is_short();
    let room = if tight { Vec2::new(240.0, 96.0) } else { Vec2::new(250.0, 200.0) };
    kit.menu(760.0, |ui| {
        ui.header("daily", |ui| _ = ui.text(today.to_string(), Type::BODY));
        ui.card(Node { justify_content: JustifyContent::SpaceEvenly, ..row(8.0) }, |ui| {
            week(ui, today, records)
        });
        ui.columns(2, |ui| {
            // The boards themselves stay hidden until their clocks run.
            puzzle(ui, Screen::Link, today, &profile, |ui| {
                if let Ok(Deal { board, .. }) =
                    Deal::new(&Preset::Starter.options(), today.0 as u64)
                {
                    let mut rules = today.link().rules();
                    rules.gravity = rules.gravity.seen(ui.viewport.is_tall());
                    LinkPicture { board, rules, turned: false, pairs: vec![], detour: vec![] }
                        .draw(ui, room);
                }
            });
            puzzle(ui, Screen::Slide, today, &profile, |ui| {
                let image = gallery.thumbnail(today.slide().1);
                SlidePicture::of("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", image, None)
                    .draw(ui, room);
            });
        });
    });
}

fn week(ui: &mut Ui, today: Day, records: &Records) {
    let streak = ui.words.with("streak", &[("days", records.streak(today).into())]);
    ui.text(streak, Type::LABEL);
    ui.nest(row(0.0), |ui| {
        for day in (today.0 - 6..=today.0).map(Day) {
            let color =
                if records.dailies.contains_key(&day) { palette::ACCENT } else { palette::WELL };
            ui.icon(Icon::Star, 24.0, color);
        }
    });
}

fn puzzle(
    ui: &mut Ui,
    screen: Screen,
    today: Day,
    profile: &Profile,
    picture: impl FnOnce(&mut Ui),
) {
    let id = if screen == Screen::Link { "link" } else { "slide" };
    let share = ui.share_daily(screen, today, profile.records());
    let is_begun =
        profile.unfinished(screen).is_some_and(|round| round.occasion == Occasion::Daily(today));
    let (label, request) = if is_begun {
        ("continue", Begin::Continue(screen))
    } else {
        ("play", Begin::Daily(screen))
    };
    ui.card(column(8.0), |ui| {
        picture(ui);
        ui.nest(row(8.0), |ui| {
            ui.say(id, Type::VALUE).insert(Node { flex_grow: 1.0, ..default() });
            let play = Button::new(format!("daily-{id}"), request).label(ui.words.get(label));
            ui.button(play.look_if(share.is_none(), Look::Primary));
            if let Some(share) = share {
                ui.button(share.primary());
            }
        });
    });
}

impl Ui<'_> {
    /// A button that copies the first result of a day's puzzle, if there is one.
    pub fn share_daily(&self, screen: Screen, day: Day, records: &Records) -> Option<Button> {
        let record = records.dailies.get(&day)?;
        let (id, outcome, code) = if screen == Screen::Link {
            ("share-link", record.link?, code::of_link(&day.link()))
        } else {
            let (round, picture) = day.slide();
            ("share-slide", record.slide?, code::of_slide(&round, picture))
        };
        let values = [
            ("date", day.to_string().into()),
            ("time", as_clock(outcome.time()).into()),
            ("moves", outcome.moves.into()),
            ("helped", if outcome.helped { "yes" } else { "no" }.into()),
            ("days", records.streak(day).into()),
            ("code", platform::shareable(&code).into()),
        ];
        let button = Button::new(id, Request::Copy(self.words.with(id, &values)));
        Some(button.icon(Icon::Copy).label(self.words.with("share", &values)))
    }
}
