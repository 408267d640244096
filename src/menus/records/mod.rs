//! The records, with a tab for each thing that is played. Each begins with how the player has changed.

mod boards;
mod totals;
mod trend;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    coach::Topic,
    records::Trend,
    round::{Day, Discipline, PuzzleKind},
    save::Save,
};
use serde::{Deserialize, Serialize};

use crate::{
    coach::{habits_card, improvements},
    language::{MessageId, format_msg, msg},
    platform::Today,
    play::Begin,
    profile::{Prefs, Profile},
    schedule::FrameSet,
    slide::{SpeedRecord, discipline_name},
    states::Menu,
    theme::{Icon, Space, palette},
    ui::{Button, Column, Go, MenuStack, PageApp, PageBuilder, Ui},
};

/// The tab that the player has picked since they opened the page, if any.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PickedTab(pub Option<Tab>);

#[derive(Message, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Journey,
    Daily,
    Link,
    Slide,
    /// With the discipline that the player has picked, if any.
    Speed(Option<Discipline>),
    Arcade,
    Riddles,
    Races,
}

/// The tabs, each with its name.
const TABS: [(Tab, MessageId); 8] = [
    (Tab::Journey, msg!("levels")),
    (Tab::Daily, msg!("daily")),
    (Tab::Link, msg!("link")),
    (Tab::Slide, msg!("slide")),
    (Tab::Speed(None), msg!("speed")),
    (Tab::Arcade, msg!("arcade")),
    (Tab::Riddles, msg!("riddles")),
    (Tab::Races, msg!("races")),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PickedTab>().add_message::<Tab>().add_page(Menu::Records, spawn);
    app.add_systems(PreUpdate, choose_tab.in_set(FrameSet::HandleMenus));
}

fn choose_tab(
    mut choices: MessageReader<Tab>,
    menus: Res<MenuStack>,
    mut picked: ResMut<PickedTab>,
) {
    if let Some(&choice) = choices.read().last() {
        picked.0 = Some(choice);
    } else if !menus.contains(&Menu::Records) {
        picked.set_if_neq(PickedTab(None));
    }
}

impl Tab {
    /// Whether the player has done anything that it shows.
    fn has_records(self, save: &Save) -> bool {
        let records = &save.records;
        let has_boards = |puzzle| records.boards.iter().any(|one| one.kind.puzzle() == puzzle);
        match self {
            Self::Journey => records.stars().0 > 0,
            Self::Daily => records.dailies.values().any(|day| day.has_win()),
            Self::Link => has_boards(PuzzleKind::Link),
            Self::Slide => has_boards(PuzzleKind::Slide) || records.scenes_finished() > 0,
            Self::Speed(_) => save.solves.disciplines().next().is_some(),
            Self::Arcade => !records.runs.is_empty(),
            Self::Riddles => !records.riddles.is_empty() || !records.slide_riddles.is_empty(),
            Self::Races => save.races.rivals_beaten() > 0 || !save.races.friends().is_empty(),
        }
    }

    fn first_with_records(save: &Save) -> Self {
        let mut tabs = TABS.into_iter().map(|(tab, _)| tab);
        tabs.find(|tab| tab.has_records(save)).unwrap_or(Self::Journey)
    }
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    prefs: Res<Prefs>,
    today: Res<Today>,
    picked: Res<PickedTab>,
) {
    let tab = picked.0.unwrap_or_else(|| Tab::first_with_records(&profile));
    builder.tall_menu(1000.0, |ui| {
        ui.header(msg!("records"));
        let columns = match ui.page_width / ui.viewport.text {
            600.0.. => 8,
            300.0.. => 4,
            _ => 3,
        };
        ui.grid(columns, Space::Tiny, |ui| {
            for (other, id) in TABS {
                let is_open = std::mem::discriminant(&other) == std::mem::discriminant(&tab);
                let button = Button::named(format!("tab-{}", id.name()), ui.locale.get(id), other);
                ui.button(button.wide().small().option(is_open));
            }
        });
        contents(ui, tab, &profile, &prefs, **today);
    });
}

fn contents(ui: &mut Ui, tab: Tab, profile: &Profile, prefs: &Prefs, today: Day) {
    let begin_with = |ui: &mut Ui, trend: Trend, id: MessageId, menu: Menu| {
        trend::of_save(ui, trend, profile, today);
        if !tab.has_records(profile) {
            invitation(ui, id, Button::new(msg!("play"), Go::Open(menu)));
        }
    };
    match tab {
        Tab::Journey => {
            begin_with(ui, Trend::Stars, msg!("levels"), Menu::Levels);
            totals::journey(ui, &profile.records);
        }
        Tab::Daily => {
            begin_with(ui, Trend::Daily, msg!("daily"), Menu::Daily);
            totals::daily(ui, &profile.records, today);
        }
        Tab::Link => {
            begin_with(ui, Trend::Link, msg!("link"), Menu::LinkSetup);
            improvements(ui, &profile.coach, |topic| matches!(topic, Topic::Pairs(_)));
            if profile.coach.habits().rounds > 0 {
                habits_card(ui, &profile.coach, false);
            }
            boards::draw(ui, PuzzleKind::Link, profile);
        }
        Tab::Slide => {
            begin_with(ui, Trend::Slide, msg!("slide"), Menu::SlideSetup);
            improvements(
                ui,
                &profile.coach,
                |topic| matches!(topic, Topic::Stage(stage) if !stage.is_speed),
            );
            totals::pictures(ui, &profile.records);
            boards::draw(ui, PuzzleKind::Slide, profile);
        }
        Tab::Speed(picked) => speed(ui, picked, profile, prefs),
        Tab::Arcade => {
            begin_with(ui, Trend::Arcade, msg!("arcade"), Menu::Arcade);
            if !profile.records.runs.is_empty() {
                ui.button(Button::new(msg!("top-ten"), Go::Open(Menu::Arcade)).icon(Icon::Trophy));
            }
        }
        Tab::Riddles => {
            begin_with(ui, Trend::Riddles, msg!("riddles"), Menu::Riddles);
            totals::riddles(ui, &profile.records);
        }
        Tab::Races => {
            begin_with(ui, Trend::Rivals, msg!("races"), Menu::Races);
            totals::races(ui, &profile.races);
        }
    }
}

fn speed(ui: &mut Ui, picked: Option<Discipline>, profile: &Profile, prefs: &Prefs) {
    let all: Vec<_> = profile.solves.disciplines().collect();
    let mut choices =
        picked.into_iter().chain([prefs.speed.discipline()]).chain(all.iter().copied());
    let shown = choices.find(|one| all.contains(one));
    let Some((discipline, series)) = shown.and_then(|one| Some((one, profile.solves.series(one)?)))
    else {
        invitation(ui, msg!("speed"), Button::new(msg!("play"), Begin::New(Request::Speed)));
        return;
    };
    let record = SpeedRecord { discipline, series: series.clone(), method: prefs.speed.method() };
    let name = discipline_name(discipline, ui.locale);
    trend::card(ui, msg!("trend.speed"), Trend::Slide, &record.times(), name, |ui, room| {
        record.chart(ui, room);
    });
    if all.len() > 1 {
        ui.wrapping_row(Space::Tiny, |ui| {
            for other in all {
                let label = discipline_name(other, ui.locale);
                let button =
                    Button::named(format!("discipline-{other}"), label, Tab::Speed(Some(other)));
                ui.button(button.small().option(other == discipline));
            }
        });
    }
    improvements(
        ui,
        &profile.coach,
        |topic| matches!(topic, Topic::Stage(stage) if stage.is_speed),
    );
    record.details(ui);
    if let Some(round) = series.best_solve().and_then(|solve| solve.round.as_ref()) {
        ui.button(Button::new(msg!("replay-best"), Begin::Watch(round.id)).icon(Icon::Play));
    }
}

/// In place of a chart that has nothing to show yet.
fn invitation(ui: &mut Ui, id: MessageId, play: Button) {
    let mut card = ui.card(Column(Space::Medium), |ui| {
        ui.icon(Icon::Trophy, ui.metrics.emblem, palette::ACCENT);
        ui.body(format_msg!("no-records.{}", id.name())).centred();
        ui.button(play.primary()).width(200.0);
    });
    card.align(AlignItems::Center);
}
