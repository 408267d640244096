//! Says once that the browser may forget the save, and what to do about it. That waits until there is
//! something to lose, so a first win is only a win.

use bevy::prelude::*;
use linkslide_core::{round::Day, save::Save};

use super::ending::Ended;
use crate::{
    language::msg,
    platform::{HostEvent, HostRequest, Risk, Today},
    profile::{Export, Profile},
    schedule::FrameSet,
    states::Menu,
    theme::{Radius, Space, TextRole},
    ui::{Button, Row, Ui},
};

/// One more than the levels of a world, so that the advice does not crowd the news of the next.
const WINS_WORTH_KEEPING: usize = 7;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum StorageAdvice {
    #[default]
    Needless,
    Waiting(Risk),
    /// The advice stays until its page is left.
    Shown(Menu, Risk),
    Given,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StorageAdvice>();
    let systems = (ask_browser_to_keep, advance).chain();
    app.add_systems(Update, systems.after(FrameSet::PreparePage).before(FrameSet::BuildPage));
}

fn is_worth_keeping(save: &Save, today: Day) -> bool {
    save.wins() >= WINS_WORTH_KEEPING || save.records.streaks.current(today) > 1
}

/// Firefox puts the question to the player, so it too waits.
fn ask_browser_to_keep(
    mut endings: MessageReader<Ended>,
    profile: Res<Profile>,
    today: Res<Today>,
    mut host: MessageWriter<HostRequest>,
) {
    if endings.read().count() > 0 && is_worth_keeping(&profile, **today) {
        host.write(HostRequest::KeepStorage);
    }
}

fn advance(
    mut events: MessageReader<HostEvent>,
    menu: Res<State<Menu>>,
    profile: Res<Profile>,
    today: Res<Today>,
    mut advice: ResMut<StorageAdvice>,
    mut host: MessageWriter<HostRequest>,
) {
    for event in events.read() {
        if let HostEvent::StorageAtRisk(risk) = event
            && *advice == StorageAdvice::Needless
        {
            *advice = StorageAdvice::Waiting(*risk);
        }
    }
    let is_due = |risk| match **menu {
        // That loss is certain, and a tab of its own starts empty, so it is best to move early.
        Menu::Home if risk == Risk::EndsWithBrowser => profile.wins() > 0,
        Menu::Home | Menu::Result => is_worth_keeping(&profile, **today),
        _ => false,
    };
    match *advice {
        StorageAdvice::Waiting(risk) if is_due(risk) => {
            *advice = StorageAdvice::Shown(**menu, risk);
            host.write(HostRequest::NoteStorageAdvice);
        }
        StorageAdvice::Shown(page, _) if page != **menu => *advice = StorageAdvice::Given,
        _ => {}
    }
}

impl StorageAdvice {
    /// About what it takes on a phone.
    pub fn height(self) -> f32 {
        match self {
            Self::Shown(_, Risk::NotKeptOnIos) => 112.0,
            Self::Shown(..) => 76.0,
            _ => 0.0,
        }
    }

    pub fn draw(self, ui: &mut Ui) {
        let Self::Shown(_, risk) = self else { return };
        let export = Button::new(msg!("export"), Export);
        let (id, remedy) = match risk {
            Risk::NotKept => (msg!("storage-not-kept"), export),
            Risk::NotKeptOnIos => (msg!("storage-not-kept.ios"), export),
            Risk::EndsWithBrowser => {
                (msg!("storage-ends"), Button::new(msg!("own-page"), HostRequest::OpenOwnPage))
            }
        };
        let mut panel = ui.panel(Row(Space::Medium), |ui| {
            ui.column(Space::None, |ui| {
                ui.message(TextRole::SmallBody, id);
            })
            .fill();
            ui.button(remedy.small());
        });
        panel.padding_xy(Space::Medium, Space::Small).rounded(Radius::Medium).rigid();
    }
}
