//! The result of a won round, and what to play next.

use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        codes::RoundCode,
        link::{LinkChoice, LinkGame},
        navigation::{Go, Menu, Screen},
        palette,
        schedule::Step,
        slide::{Cuts, SlideChoice, SlideGame},
        ui::{Button, Kit, PageApp, Type, Ui, column},
    },
    link::{Options, Preset},
};

/// Plays on with the next preset, or the next picture.
#[derive(Message, Clone, Copy)]
struct Advance(Screen);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Advance>();
    app.add_page(Menu::Result, spawn_link.run_if(in_state(Screen::Link)));
    app.add_page(Menu::Result, spawn_slide.run_if(in_state(Screen::Slide)));
    app.add_systems(PreUpdate, advance.in_set(Step::Choose));
}

/// The first preset with more cells, under the same gravity.
fn bigger(options: Options) -> Option<Options> {
    let mut presets = Preset::ALL.iter().map(|preset| preset.options());
    let mut next = presets.find(|next| next.size.area() > options.size.area())?;
    next.rules.gravity = options.rules.gravity;
    Some(next)
}

fn advance(
    mut requests: MessageReader<Advance>,
    (mut link, mut slide): (ResMut<LinkChoice>, ResMut<SlideChoice>),
    mut go: MessageWriter<Go>,
) {
    if let Some(&Advance(screen)) = requests.read().last() {
        match screen {
            Screen::Slide => slide.picture = slide.picture.next(),
            _ => **link = bigger(**link).unwrap_or(**link),
        }
        go.write(Go::NewRound(screen));
    }
}

fn spawn_link(mut kit: Kit, game: Res<LinkGame>, choice: Res<LinkChoice>, code: Res<RoundCode>) {
    let round = &game.round;
    let pairs = round.history().start().tiles().count() / 2;
    let figures = [
        ("time", round.clock.to_string()),
        ("pairs", pairs.to_string()),
        ("shuffles", round.shuffles().to_string()),
    ];
    let next = bigger(**choice).map(|_| Button::new("bigger-board", Advance(Screen::Link)));
    kit.menu(400.0, |ui| {
        ui.card(column(if ui.viewport.is_short() { 8.0 } else { 16.0 }), |ui| {
            if !ui.viewport.is_short() {
                ui.nest(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| {
                    _ = ui.icon(Icon::Star, 88.0, palette::ACCENT)
                });
            }
            let setup = Button::new("link-setup", Go::Open(Menu::LinkSetup));
            summary(ui, "link-won", &figures, Screen::Link, [next, Some(setup)], &code);
        });
    });
}

fn spawn_slide(mut kit: Kit, game: Res<SlideGame>, cuts: Res<Cuts>, code: Res<RoundCode>) {
    let (round, viewport) = (&game.round, *kit.viewport);
    let size = round.board().size();
    let room = if viewport.is_narrow() {
        Vec2::new(viewport.size.x - 48.0, viewport.size.y - 380.0).min_element()
    } else {
        Vec2::new(viewport.size.x / 2.0 - 54.0, viewport.size.y - 84.0).min_element().min(400.0)
    };
    kit.menu(870.0, |ui| {
        ui.card(column(0.0), |ui| {
            ui.columns(2, |ui| {
                let middle = || Node { justify_content: JustifyContent::Center, ..column(16.0) };
                ui.nest(middle(), |ui| {
                    ui.goal(cuts.whole.clone(), size, Vec2::splat(room.max(60.0)))
                });
                ui.nest(middle(), |ui| {
                    let figures =
                        [("time", round.clock.to_string()), ("moves", round.moves().to_string())];
                    let next = Button::new("next-picture", Advance(Screen::Slide));
                    let setup = Button::new("slide-setup", Go::Open(Menu::SlideSetup));
                    summary(
                        ui,
                        "slide-won",
                        &figures,
                        Screen::Slide,
                        [Some(next), Some(setup)],
                        &code,
                    );
                });
            });
        });
    });
}

fn summary(
    ui: &mut Ui,
    title: &str,
    figures: &[(&str, String)],
    screen: Screen,
    onward: [Option<Button>; 2],
    code: &RoundCode,
) {
    ui.centred(title, Type::HEADING);
    ui.figures(figures);
    ui.nest(column(8.0), |ui| {
        ui.button(Button::new("play-again", Go::NewRound(screen)).primary());
        let onward: Vec<_> = onward.into_iter().flatten().collect();
        ui.grid(onward.len() as u16, 8.0, |ui| {
            onward.into_iter().for_each(|button| _ = ui.button(button.wide()))
        });
        ui.button(Button::new("title-screen", Go::To(Screen::Title)));
        ui.copy_code(code);
    });
}
