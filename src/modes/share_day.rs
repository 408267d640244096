//! A day as a small picture in text: its medals, the shape of each solve, and a link to race them.

use linkslide_core::{
    begin::Shared,
    race::{ANIMALS, Challenge, Person, RaceRun, Racer, shape_of},
    records::{DailyPuzzle, Medal, Outcome},
    round::{Day, Mode, as_clock},
};

use crate::{
    i18n::Locale,
    language::msg,
    platform::{HostRequest, shareable},
    profile::Profile,
    theme::Icon,
    ui::Button,
};

/// For gold, silver and bronze.
const MEDALS: [char; 3] = ['🥇', '🥈', '🥉'];
const SQUARES: [char; 3] = ['🟩', '🟨', '🟥'];

/// The button that shares the first win of each of a day's puzzles; none if there are no wins.
pub fn share_day(day: Day, profile: &Profile, locale: &Locale) -> Option<Button> {
    let record = Some(profile.records.daily(day)).filter(|record| record.has_win())?;
    let mut heading = locale.one(msg!("share-day.heading"), "date", locale.date(day));
    if let days @ 2.. = profile.records.streaks.on(day) {
        heading = format!("{heading} 🔥 {days}");
    }
    let mut lines = vec![heading];
    let mut runs = Vec::new();
    for puzzle in DailyPuzzle::ALL {
        let Some(win) = record.first_win(puzzle) else { continue };
        lines.push(line(puzzle, win, record.medal(puzzle, day), locale));
        let Some(race) = profile.races.of_daily(puzzle, day) else { continue };
        let Some(run) = race.own_run() else { continue };
        if let Some(round) = run.play(&race.course, Mode::default()) {
            lines.push(
                shape_of(&round, day).into_iter().map(|part| SQUARES[part as usize]).collect(),
            );
        }
        if let Some(sender) = sender(profile) {
            let signed = RaceRun::by(Racer::Person(sender), run);
            runs.push(Challenge::new(race.course.clone(), vec![signed]));
        }
    }
    lines.push(shareable(&Shared::name_of_day(day, &runs)));
    Some(Button::new(msg!("share-day"), HostRequest::Share(lines.join("\n"))).icon(Icon::Share))
}

fn line(puzzle: DailyPuzzle, win: Outcome, medal: Option<Medal>, locale: &Locale) -> String {
    let sign = medal.map_or('✅', |medal| MEDALS[medal as usize]);
    let name = locale.get(puzzle.into());
    let comma = locale.get(msg!("list-separator"));
    let mut line = match puzzle {
        DailyPuzzle::Link => format!("{sign} {name} {}", as_clock(win.time())),
        DailyPuzzle::Slide => format!("{sign} {name} {}", locale.moves(win.moves)),
        DailyPuzzle::Riddle if win.helped || win.repeat => format!("{sign} {name}"),
        DailyPuzzle::Riddle => format!("{sign} {name}{comma}{}", locale.get(msg!("first-try"))),
    };
    if win.helped {
        line = format!("{line}{comma}{}", locale.get(msg!("with-help")));
    }
    line
}

/// Sharing a day asks nothing, so a player who has chosen no animal gets one by their id.
fn sender(profile: &Profile) -> Option<Person> {
    let id = profile.races.own_id()?;
    let settings = profile.settings();
    let animal = settings.animal.unwrap_or((id as usize % ANIMALS.len()) as u8);
    Some(Person { id, animal, name: settings.name })
}
