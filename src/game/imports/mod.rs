//! Takes in the player's own pictures and boards. A refusal leaves everything as it was.

mod causes;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    link::LinkChoice,
    navigation::{Go, Menu},
    platform::{Arrival, Contents},
    rounds::Begin,
    schedule::Step,
    slide,
    ui::{Notices, Stale, Tone},
    words::Words,
};
use crate::{
    import::{self, ImportError, Imported},
    text::excerpt,
};

/// Text that was pasted and is no puzzle code.
#[derive(Message)]
pub(super) struct PastedBoard(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PastedBoard>();
    app.add_systems(PreUpdate, take_in.after(Step::Choose).before(Step::Begin));
}

#[derive(SystemParam)]
struct Importer<'w, 's> {
    commands: Commands<'w, 's>,
    link: ResMut<'w, LinkChoice>,
    notices: ResMut<'w, Notices>,
    stale: ResMut<'w, Stale>,
    words: Res<'w, Words>,
}

fn take_in(
    mut arrivals: MessageReader<Arrival>,
    mut pasted: MessageReader<PastedBoard>,
    mut importer: Importer,
) {
    for PastedBoard(text) in pasted.read() {
        importer.board(None, text);
    }
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Reading(name) => {
                let text = importer.words.with("reading-file", &[("name", excerpt(name).into())]);
                importer.notices.show(text, Tone::Advice);
            }
            Arrival::Read(_, Ok(Contents::Photo(photo))) => {
                let photo = photo.clone();
                importer.commands.queue(|world: &mut World| slide::choose_photo(world, photo));
                importer.show(Menu::Crop);
            }
            Arrival::Read(name, Ok(Contents::Text(text))) => importer.board(Some(name), text),
            Arrival::Read(name, Err(cause)) => importer.refuse(Some(name), cause),
            #[cfg(not(target_family = "wasm"))]
            Arrival::NoDialog => {
                importer.notices.show(importer.words.get("no-dialog"), Tone::Alert)
            }
            _ => {}
        }
    }
}

impl Importer<'_, '_> {
    fn show(&mut self, menu: Menu) {
        self.notices.dismiss();
        self.stale.mark();
        self.commands.write_message(Go::Open(menu));
    }

    fn board(&mut self, file: Option<&str>, text: &str) {
        match import::board(text) {
            // Board text does not say which gravity and border it is for, so the player does.
            Ok(Imported::Link(board, title)) => {
                self.link.given = Some((*board, title));
                self.show(Menu::GivenBoard);
            }
            Ok(Imported::Slide(board)) => {
                self.notices.dismiss();
                self.commands.write_message(Begin::SlideState(board));
            }
            Err(cause) => self.refuse(file, &cause),
        }
    }

    fn refuse(&mut self, file: Option<&str>, cause: &ImportError) {
        let name = ("name", excerpt(file.unwrap_or_default()).into());
        let cause = ("cause", causes::explain(cause, &self.words).into());
        let id = if file.is_some() { "file-refused" } else { "text-refused" };
        self.notices.show(self.words.with(id, &[name, cause]), Tone::Alert);
    }
}
