//! A Link level of the Journey gives stars, says what has cost one, and opens the next world or a
//! bonus board.

use std::time::Duration;

use linkslide_core::{
    begin::Request,
    modes::{
        levels,
        levels::{Level, PER_WORLD, Track, WORLDS},
    },
    round::{LevelMode, Link, Pace, PuzzleKind, Round, as_clock},
};

use super::{Context, ModeUi, level_icons, level_number};
use crate::{
    i18n::Locale,
    language::{MessageId, format_msg, msg},
    play::{Begin, Emblem, Milestone, Nameplate, Nearer, Summary, Watch, Watched, remark},
    states::Menu,
    theme::{Icon, scene_id},
    ui::{Button, Go},
};

impl ModeUi for LevelMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("levels"), Go::Open(Menu::Levels))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        let Some(level) = levels::get(self.0) else { return usual };
        let [name, detail] = level_name(level, locale);
        Nameplate { name, detail, is_name_kept: !level.is_bonus(), ..usual }
    }

    fn caption(&self, locale: &Locale) -> Option<String> {
        Some(level_name(levels::get(self.0)?, locale).join(" · "))
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        let (Some(level), locale) = (round.level(), &context.locale) else { return usual };
        let usual = Summary { caption: self.caption(locale), ..usual };
        let [retry, map] = level_icons(self, Request::Level(self.0));
        if !round.is_won() {
            let note = Some(locale.get(msg!("relaxed-tip")));
            let buttons = vec![
                Button::new(msg!("retry"), Begin::New(Request::Level(self.0))),
                Button::new(msg!("overtime"), Begin::Overtime)
                    .label(locale.get(msg!("overtime.level"))),
                map,
            ];
            return Summary { note, buttons, shares_board: false, ..usual };
        }
        let records = &context.profile.records;
        let next = level.next().unwrap_or_else(|| records.level_to_play());
        let (opened, bonus) = bonus_offer(level.world(), level.stars(round), context);
        let opened = if level.track == Track::Endless { None } else { opened };
        let onward = Button::new(msg!("next-level"), Begin::New(Request::Level(next.number)));
        let mut buttons = Vec::new();
        if ends_journey(level) {
            buttons.extend([Button::new(msg!("finale"), Go::Open(Menu::Finale)), onward]);
        } else {
            buttons.push(onward);
            buttons.extend(bonus);
        }
        buttons.extend([retry, map]);
        if let Some(id) = context.profile.replays.of_level(self.0).filter(|&id| id != round.id()) {
            buttons.push(
                Button::new(msg!("replay-best"), Watch(Watched::Kept(id)))
                    .icon(Icon::Trophy)
                    .unlabelled(),
            );
        }
        let best = context.profile.records.level_paces.get(&self.0).map(Pace::millis);
        let mut figures =
            vec![(msg!("time"), round.clock().to_string()), (msg!("par"), as_clock(level.par()))];
        let quicker = best.filter(|&best| best != round.clock().millis());
        figures
            .extend(quicker.map(|best| (msg!("best-time"), as_clock(Duration::from_millis(best)))));
        figures.push((msg!("score"), round.points().to_string()));
        let bonus = round.points() - round.score().points;
        let over_par = round.clock().elapsed().as_secs().saturating_sub(level.par().as_secs());
        let mut notes =
            vec![locale.one(stars_note(round, level), "time", locale.seconds(1000 * over_par, 0))];
        let is_quickest = best.is_none_or(|best| round.clock().millis() < best);
        match remark(round) {
            Some(id) if is_quickest && !round.is_late() => notes.push(locale.get(id)),
            _ if bonus > 0 => notes.push(locale.one(msg!("time-points"), "points", bonus)),
            _ => {}
        }
        let has_best_time = round.score_to_beat() > 0 && best == Some(round.clock().millis());
        Summary {
            emblem: Some(Emblem::Stars(level.stars(round))),
            figures,
            note: Some(notes.join("\n")),
            is_best: round.can_set_best()
                && !round.is_late()
                && (has_best_time || (1..round.points()).contains(&round.score_to_beat())),
            milestone: milestone(level, context).or(opened),
            nearer: Some(next_world(context)),
            buttons,
            shares_board: false,
            ..usual
        }
    }
}

/// The id of a bonus board's name.
pub fn bonus_id(level: Level) -> MessageId {
    format_msg!("bonus.world-{}", level.world() + 1)
}

/// A level's name, and a few more words about it.
pub fn level_name(level: Level, locale: &Locale) -> [String; 2] {
    if level.is_bonus() {
        return [locale.get(bonus_id(level)), locale.get(msg!("bonus"))];
    }
    [level_number(level.place + 1, locale), locale.get(scene_id(level.world()))]
}

/// While a world's bonus board waits, the way to it, and the news if these stars have opened it.
pub(super) fn bonus_offer(
    world: usize,
    stars: u8,
    context: &Context,
) -> (Option<Milestone>, Option<Button>) {
    let records = &context.profile.records;
    let Some(bonus) = records.waiting_bonus(world) else { return (None, None) };
    let news = records.bonus_hangs_on(world, stars).then(|| Milestone {
        heading: msg!("bonus.opens"),
        text: context.locale.get(bonus_id(*bonus)),
        picture: None,
        icon: Icon::Gift,
    });
    (news, Some(Button::new(msg!("bonus"), Begin::New(Request::Level(bonus.number)))))
}

/// The id of what has cost a star, if anything has.
fn stars_note(round: &Round<Link>, level: Level) -> MessageId {
    match level.stars(round) {
        0 => msg!("stars-0"),
        1 => msg!("stars-1"),
        2 if round.help().autoplay => msg!("stars-2.solution"),
        2 if round.help().was_advised() => msg!("stars-2.hint"),
        2 if round.tally().shuffles > 0 => msg!("stars-2.shuffle"),
        2 => msg!("stars-2.deadlock"),
        _ => msg!("stars-3"),
    }
}

fn ends_journey(level: Level) -> bool {
    level.track == Track::Journey && level.place + 1 == levels::all().len()
}

/// How far it now is to the next world. That is the same after any level, even one played again.
fn next_world(context: &Context) -> Nearer {
    let locale = &context.locale;
    let next = context.profile.records.level_to_play();
    let done = next.place % PER_WORLD;
    let world = (next.world() + 1) % WORLDS;
    let id = match next.track {
        Track::Endless => msg!("nearer.world"),
        _ if world == 0 => msg!("nearer.end"),
        _ => msg!("nearer.tiles"),
    };
    let values =
        [("count", (PER_WORLD - done).into()), ("world", locale.get(scene_id(world)).into())];
    let share = done as f32 / PER_WORLD as f32;
    Nearer { text: locale.with(id, &values), share, picture: context.thumbnails.get(world) }
}

/// The last level of a world opens the next, or ends the Journey.
fn milestone(level: Level, context: &Context) -> Option<Milestone> {
    let records = &context.profile.records;
    let locale = &context.locale;
    if ends_journey(level) {
        let (stars, all) = records.stars();
        let text = locale.with(msg!("stars-of"), &[("stars", stars.into()), ("all", all.into())]);
        let done =
            Milestone { heading: msg!("journey-done"), text, picture: None, icon: Icon::Trophy };
        return Some(done);
    }
    let next = level.next().filter(|next| next.track == Track::Journey)?;
    let is_new = next.world() != level.world() && !records.levels.contains_key(&next.number);
    is_new.then(|| Milestone {
        heading: msg!("world-opens"),
        text: locale.get(scene_id(next.world())),
        picture: context.thumbnails.get(next.world()),
        icon: Icon::Map,
    })
}
