//! The one way to change the round on the screen: each command is applied, saved and announced.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{
    link::Refusal,
    round::{Command, Denied, Event, Puzzle, Question, Round},
    save::{Aid, Price, Save},
    sound::Sound,
};

use super::{Current, OnScreen, Playable, advisor::Advisor, begin::first_menus, ending::Ended};
use crate::{
    i18n::Locale,
    input::{Action, Gesture},
    language::{MessageId, msg},
    profile::{Prefs, Profile},
    states::{Menu, Screen},
    theme::PlaySound,
    ui::{Go, Notices, Tone},
};

/// What a command did, for entities and sounds to follow.
#[derive(Message, Deref)]
pub struct RoundEvent<P: Puzzle>(Event<P>);

#[derive(SystemParam)]
pub struct RoundCommands<'w, 's, P: Playable> {
    pub(super) current: ResMut<'w, Current<P>>,
    pub(super) advisor: ResMut<'w, Advisor<P>>,
    pub(super) commands: Commands<'w, 's>,
    pub(super) profile: ResMut<'w, Profile>,
    events: MessageWriter<'w, RoundEvent<P>>,
    pub(super) menu: Res<'w, State<Menu>>,
    pub prefs: Res<'w, Prefs>,
    pub notices: ResMut<'w, Notices>,
    pub locale: Res<'w, Locale>,
}

impl<P: Playable> RoundCommands<'_, '_, P> {
    pub fn round(&self) -> &Round<P> {
        &self.current.round
    }

    /// The id of the round that follows this one, unless another window has given that up.
    pub fn sequel(&self) -> Option<u64> {
        Some(self.profile.rounds.get(self.round().sequel()?.id())?.id)
    }

    /// Applies and saves a command, or tells the player why it is denied.
    pub fn apply(&mut self, command: Command<P::Move>) -> Result<(), Denied> {
        let old = self.round().id();
        let event =
            self.current.round.apply(command).inspect_err(|&denied| self.explain(denied))?;
        // Before the new try is saved, or for a moment the two would push out another round.
        if self.round().id() != old {
            self.profile.abandon(old);
        }
        if matches!(event, Event::Changed(_) | Event::Rewound) {
            self.advisor.forget_position(&mut self.current.round);
            self.notices.clear();
        }
        if matches!(command, Command::Hint | Command::Autoplay) {
            self.current.note_help(&mut self.profile);
        }
        self.save_command();
        if !matches!(event, Event::Adjusted) {
            self.events.write(RoundEvent(event));
        }
        Ok(())
    }

    /// Gives up this try for a new one, which has only the help that still counts today.
    pub(super) fn restart(&mut self) {
        self.try_anew(self.profile.tried.restart(self.round(), self.profile.now().day));
    }

    /// Applies a command that gives the round a new id.
    pub(super) fn try_anew(&mut self, command: Command<P::Move>) {
        if self.apply(command).is_ok() {
            self.commands.insert_resource(OnScreen::of(self.round()));
            self.commands
                .write_message(Go::Restore(Screen::of(&self.current), first_menus(self.round())));
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.current.round.apply(Command::GiveUp).is_ok() {
            self.current.save(&mut self.profile);
        }
        self.commands.write_message(Go::Open(Menu::Result));
    }

    /// The first time that an aid would cost a medal or a star, says so and gives true. Asking again
    /// takes it.
    pub fn warns_of(&mut self, aid: Aid) -> bool {
        let round = self.round();
        let (button, is_possible) = match aid {
            Aid::Hint => (msg!("hint"), round.can_hint()),
            Aid::Undo => (msg!("undo"), round.history().cursor() > 0),
            Aid::Shuffle => (msg!("shuffle"), round.shuffles_left() != Some(0)),
        };
        if !is_possible || round.is_over() {
            return false;
        }
        if self.advisor.priced == Some(aid) {
            self.advisor.priced = None;
            self.notices.clear();
            return false;
        }
        let id = match self.profile.price_of(round, aid) {
            Some(Price::Bronze) => msg!("price.bronze"),
            Some(Price::Silver) => msg!("price.silver"),
            Some(Price::Star) => msg!("price.star"),
            None => return false,
        };
        self.advisor.priced = Some(aid);
        self.notices.show(self.locale.one(id, "button", self.locale.get(button)), Tone::Warning);
        true
    }

    /// Does what a gesture means in either puzzle, and says whether the position has changed.
    pub fn handle(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Act(Action::Undo) if self.warns_of(Aid::Undo) => {}
            Gesture::Act(Action::Hint) if self.warns_of(Aid::Hint) => {}
            Gesture::Act(Action::Undo) => return self.apply(Command::Undo(1)).is_ok(),
            Gesture::Act(Action::Redo) => return self.apply(Command::Redo).is_ok(),
            Gesture::Act(Action::Hint) => {
                self.ask(Question::Hint { shortest: self.prefs.shortest_hints });
            }
            Gesture::Act(Action::PlayOne) => self.start_autoplay(false),
            Gesture::Act(Action::PlayAll) => self.start_autoplay(true),
            Gesture::Interrupt => self.interrupt(),
            _ => {}
        }
        false
    }

    /// Tells the round whether its board is shown turned. That is saved with the next move.
    pub fn note_view(&mut self, is_turned: bool) {
        self.current.bypass_change_detection().round.note_view(is_turned);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.commands.write_message(PlaySound(sound));
    }

    /// Shows the message with this id.
    pub fn tell(&mut self, id: MessageId, tone: Tone) {
        self.notices.show(self.locale.get(id), tone);
    }

    pub fn refuse(&mut self, id: MessageId) {
        self.tell(id, Tone::Warning);
        self.sound(Sound::Refusal);
    }

    pub fn explain(&mut self, denied: Denied) {
        self.refuse(match denied {
            Denied::NothingToDo | Denied::Unlinked(Refusal::NotTwoTiles) => return,
            Denied::NoUndo => msg!("no-undo"),
            Denied::NoAutoplay => msg!("no-autoplay"),
            Denied::NoHints => msg!("no-hints-left"),
            Denied::NoShuffles => msg!("no-shuffles-left"),
            Denied::Pinned => msg!("refused-pin"),
            Denied::NoMoves => msg!("refused-count"),
            Denied::DeadEnd => msg!("offer-lost"),
            // The offer under the board says what to do.
            Denied::Deadlocked => {
                self.sound(Sound::Refusal);
                return;
            }
            Denied::Unlinked(Refusal::DifferentFaces) => msg!("refused-faces"),
            Denied::Unlinked(Refusal::Frozen) => msg!("refused-ice"),
            Denied::Unlinked(_) => msg!("refused-path"),
        });
    }

    /// Runs the clock. That alone is no change for entities to follow.
    pub(super) fn pass(&mut self, time: Duration) {
        let round = &mut self.current.bypass_change_detection().round;
        let was_over = round.is_over();
        round.pass(time);
        if round.is_over() && !was_over {
            self.save_command();
        }
    }

    fn save_command(&mut self) {
        self.current.save(&mut self.profile);
        if !self.round().is_over() {
            return;
        }
        if self.round().mode().is_speed() {
            self.sound(Sound::Star(2));
        } else if !self.round().leads_to_next_position() {
            self.commands.write_message(Ended { won: self.round().is_won(), wait: P::ENDING });
        }
    }
}

impl<P: Puzzle> Current<P> {
    pub(super) fn note_help(&self, profile: &mut Profile) {
        profile.change(&profile.change_of_help(&self.round, profile.now()));
    }

    /// Saves the time that has passed since the last save, if any has.
    pub(super) fn save_clock(&mut self, profile: &mut ResMut<Profile>) {
        if self.saved_millis != self.round.clock().millis() {
            self.saved_millis = self.round.clock().millis();
            profile.change(&Save::of_round(&self.round, self.changed_at));
        }
    }

    /// Saves the round as a later version than any other window's.
    pub(super) fn save(&mut self, profile: &mut Profile) {
        let change = profile.change_of_round(&self.round, profile.now());
        self.changed_at = change.rounds.get(self.round.id()).map_or(0, |saved| saved.changed_at);
        self.saved_millis = self.round.clock().millis();
        profile.change(&change);
    }
}
