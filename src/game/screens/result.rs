//! The result of a round, and what to play next.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        art::Icon,
        codes::RoundCode,
        input::Action,
        link::{LinkChoice, LinkGame},
        navigation::{Go, Menu, Screen},
        palette,
        play::Earned,
        profile::Profile,
        rounds::Begin,
        schedule::Step,
        slide::{Coach, Cuts, SlideChoice, SlideGame},
        ui::{Button, Kit, PageApp, Type, Ui, column},
    },
    link::{Options, Preset, levels, round::Round},
    round::{Help, Occasion, as_clock},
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
    (next.rules.gravity, next.difficulty) = (options.rules.gravity, options.difficulty);
    Some(next)
}

fn advance(
    mut requests: MessageReader<Advance>,
    (mut link, mut slide): (ResMut<LinkChoice>, ResMut<SlideChoice>),
    mut begin: MessageWriter<Begin>,
) {
    if let Some(&Advance(screen)) = requests.read().last() {
        match screen {
            Screen::Slide => slide.picture = slide.picture.next(),
            _ => link.options = bigger(link.options).unwrap_or(link.options),
        }
        begin.write(Begin::Free(screen));
    }
}

#[derive(SystemParam)]
struct Aftermath<'w> {
    earned: Res<'w, Earned>,
    profile: Res<'w, Profile>,
    code: Res<'w, RoundCode>,
}

/// The primary button comes first.
fn link_buttons(round: &Round, choice: &LinkChoice) -> Vec<Button> {
    let retry = Button::new("retry", Action::Restart);
    let setup = Button::new("link-setup", Go::Open(Menu::LinkSetup));
    match round.occasion {
        Occasion::Level(number) => {
            let earns_next =
                round.is_won() && !round.help.autoplay && levels::get(number + 1).is_some();
            let next = earns_next.then(|| Button::new("next-level", Begin::Level(number + 1)));
            next.into_iter().chain([retry, Button::new("levels", Go::Open(Menu::Levels))]).collect()
        }
        Occasion::Daily(_) => vec![Button::new("daily", Go::Open(Menu::Daily))],
        Occasion::Free if !round.is_won() => {
            vec![retry, Button::new("new-board", Begin::Free(Screen::Link)), setup]
        }
        Occasion::Free => {
            let next =
                bigger(choice.options).map(|_| Button::new("bigger-board", Advance(Screen::Link)));
            [Button::new("play-again", Begin::Free(Screen::Link))]
                .into_iter()
                .chain(next)
                .chain([setup])
                .collect()
        }
    }
}

fn spawn_link(
    mut kit: Kit,
    (game, choice): (Res<LinkGame>, Res<LinkChoice>),
    aftermath: Aftermath,
) {
    let round = &game.round;
    let level =
        if let Occasion::Level(number) = round.occasion { levels::get(number) } else { None };
    let mut figures = vec![("time", round.clock.to_string())];
    figures.extend(level.filter(|_| round.is_won()).map(|level| ("par", as_clock(level.par))));
    figures.push(if round.is_won() {
        ("score", round.score().points.to_string())
    } else {
        ("pairs-left", round.pairs_left().to_string())
    });
    figures.push(("shuffles", round.shuffles().to_string()));
    let is_short = kit.viewport.is_short();
    let (columns, side, gap) = if is_short { (2, 48.0, 6.0) } else { (1, 76.0, 14.0) };
    let summary = |ui: &mut Ui| {
        ui.nest(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| match level {
            _ if !round.is_won() => _ = ui.icon(Icon::Hourglass, side, palette::WARNING),
            Some(level) => ui.stars(level.stars(round), side),
            None => _ = ui.icon(Icon::Trophy, side, palette::ACCENT),
        });
        ui.centred(if round.is_won() { "link-won" } else { "out-of-time" }, Type::HEADING);
        ui.figures(&figures);
        match level {
            Some(_) if !round.is_won() => _ = ui.centred("relaxed-tip", Type::BODY.sized(14.0)),
            Some(level) if !round.help.autoplay => {
                _ = ui.centred(&format!("stars-{}", level.stars(round)), Type::BODY.sized(14.0))
            }
            _ if round.is_won() => aftermath.remark(ui, round.help),
            _ => {}
        }
    };
    kit.menu(400.0 * f32::from(columns), |ui| {
        ui.card(column(0.0), |ui| {
            ui.columns(columns, |ui| {
                ui.nest(Node { justify_content: JustifyContent::Center, ..column(gap) }, summary);
                aftermath.buttons(ui, Screen::Link, round.occasion, link_buttons(round, &choice));
            });
        });
    });
}

fn spawn_slide(
    mut kit: Kit,
    (game, cuts, coach): (Res<SlideGame>, Res<Cuts>, Res<Coach>),
    aftermath: Aftermath,
) {
    let (round, viewport) = (&game.round, *kit.viewport);
    let room = if viewport.is_narrow() {
        Vec2::new(viewport.size.x - 48.0, viewport.size.y - 450.0).min_element()
    } else {
        Vec2::new(viewport.size.x / 2.0 - 54.0, viewport.size.y - 84.0).min_element().min(400.0)
    };
    let mut figures = vec![("time", round.clock.to_string()), ("moves", round.moves().to_string())];
    figures.extend(coach.fewest_moves.map(|moves| ("fewest-moves", moves.to_string())));
    let buttons = match round.occasion {
        Occasion::Daily(_) => vec![Button::new("daily", Go::Open(Menu::Daily))],
        _ => vec![
            Button::new("play-again", Begin::Free(Screen::Slide)),
            Button::new("next-picture", Advance(Screen::Slide)),
            Button::new("slide-setup", Go::Open(Menu::SlideSetup)),
        ],
    };
    kit.menu(870.0, |ui| {
        ui.card(column(0.0), |ui| {
            ui.columns(2, |ui| {
                let gap = if viewport.is_short() { 6.0 } else { 14.0 };
                let middle = || Node { justify_content: JustifyContent::Center, ..column(gap) };
                ui.nest(middle(), |ui| {
                    ui.goal(cuts.whole.clone(), round.board().size(), Vec2::splat(room.max(60.0)))
                });
                ui.nest(middle(), |ui| {
                    ui.centred("slide-won", Type::HEADING);
                    ui.figures(&figures);
                    aftermath.remark(ui, round.help);
                    aftermath.buttons(ui, Screen::Slide, round.occasion, buttons);
                });
            });
        });
    });
}

impl Aftermath<'_> {
    fn remark(&self, ui: &mut Ui, help: Help) {
        let (id, color) = match help {
            _ if help.autoplay => ("was-autoplayed", palette::QUIET_TEXT),
            _ if help.is_any() => ("was-helped", palette::QUIET_TEXT),
            _ if self.earned.is_best_time => ("new-best", palette::ACCENT),
            _ => return,
        };
        ui.centred(id, Type::BODY.sized(14.0).colored(color));
    }

    fn buttons(&self, ui: &mut Ui, screen: Screen, occasion: Occasion, mut buttons: Vec<Button>) {
        if let Occasion::Daily(day) = occasion {
            buttons.splice(..0, ui.share_daily(screen, day, self.profile.records()));
        }
        let mut buttons = buttons.into_iter();
        ui.nest(column(8.0), |ui| {
            if let Some(first) = buttons.next() {
                ui.button(first.primary());
            }
            ui.button_grid(buttons.len().max(1) as u16, buttons);
            ui.button(Button::new("title-screen", Go::To(Screen::Title)));
            ui.copy_code(&self.code);
        });
    }
}
