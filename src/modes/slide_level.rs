//! A Slide level of the Journey gives its lesson, and stars for few moves.

use linkslide_core::{
    begin::Request,
    modes::{levels::WORLDS, slide_levels, slide_levels::SlideLevel},
    round::{PuzzleKind, Round, Slide, SlideLevelMode},
};

use super::{Context, ModeUi, level::bonus_offer, level_icons, level_number};
use crate::{
    i18n::Locale,
    language::{format_msg, msg},
    play::{Begin, Emblem, Milestone, Nameplate, Nearer, Summary},
    states::Menu,
    theme::{Icon, scene_id},
    ui::{Button, Go},
};

impl ModeUi for SlideLevelMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("levels"), Go::Open(Menu::Levels))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        let Some(level) = slide_levels::get(self.0) else { return usual };
        let name = level_number(level.number, locale);
        let detail = locale.one(msg!("three-stars-in"), "moves", level.par);
        Nameplate { name, detail, is_name_kept: true, ..usual }
    }

    fn caption(&self, locale: &Locale) -> Option<String> {
        Some(slide_level_name(slide_levels::get(self.0)?, locale).join(" · "))
    }

    fn slide_tip(&self, context: &Context) -> Option<String> {
        let level = slide_levels::get(self.0)?;
        let id = format_msg!("slide-lesson-{}", level.lesson);
        Some(context.locale.one(id, "moves", level.par))
    }

    fn slide_result(&self, usual: Summary, round: &Round<Slide>, context: &Context) -> Summary {
        let (Some(level), locale) = (round.level(), &context.locale) else { return usual };
        let stars = level.stars(round.tally().moves);
        let next = slide_levels::get(self.0 + 1);
        let moves = if stars == 1 { level.second_par() } else { level.par };
        let onward = match next {
            Some(next) => {
                Button::new(msg!("next-level"), Begin::New(Request::SlideLevel(next.number)))
            }
            None => Button::new(msg!("speed"), Begin::New(Request::Speed))
                .label(locale.get(msg!("on-to-speed"))),
        };
        let [retry, map] = level_icons(self, Request::SlideLevel(self.0));
        let (opened, bonus) = bonus_offer(level.world(), stars, context);
        let note = if round.is_perfect() {
            locale.count(msg!("perfect.about"), round.tally().moves as usize)
        } else {
            locale.count(
                format_msg!("slide-stars-{stars}"),
                round.tally().moves.saturating_sub(moves) as usize,
            )
        };
        Summary {
            caption: self.caption(locale),
            emblem: Some(Emblem::Stars(stars)),
            nearer: next_picture(context),
            note: Some(note),
            figures: if round.is_perfect() { Vec::new() } else { usual.figures },
            milestone: next
                .is_none()
                .then(|| Milestone {
                    heading: msg!("slide-levels-done"),
                    text: locale.get(msg!("slide-levels-done.about")),
                    picture: None,
                    icon: Icon::Trophy,
                })
                .or(opened),
            buttons: [onward].into_iter().chain(bonus).chain([retry, map]).collect(),
            shares_board: false,
            ..usual
        }
    }
}

/// A level's number, and its world.
pub fn slide_level_name(level: &SlideLevel, locale: &Locale) -> [String; 2] {
    [level_number(level.number, locale), locale.get(scene_id(level.world()))]
}

/// How far it now is to the next world's picture; none in the last world.
fn next_picture(context: &Context) -> Option<Nearer> {
    let locale = &context.locale;
    let next = context.profile.records.next_slide_level()?;
    let done = (next.number - 1) % slide_levels::PER_WORLD;
    let world = Some(next.world() + 1).filter(|&world| world < WORLDS)?;
    let left = slide_levels::PER_WORLD - done;
    let values = [("count", left.into()), ("world", locale.get(scene_id(world)).into())];
    Some(Nearer {
        text: locale.with(msg!("nearer.world"), &values),
        share: done as f32 / slide_levels::PER_WORLD as f32,
        picture: context.thumbnails.get(world),
    })
}
