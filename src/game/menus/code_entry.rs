//! Opening a puzzle: a board pasted or from a file, or a code, which can also be tapped on a keypad,
//! since a canvas cannot raise a phone's own keyboard.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::intake::PastedBoard;
use crate::{
    game::{
        input::{has_command_key, latin_text},
        platform::{HostEvent, HostRequest, IS_WEB, Wanted},
        play::Begin,
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{Button, Menu, PageApp, PageBuilder, TextStyle, Ui, column, row},
    },
    notation,
    round::code::{self, ALPHABET, CodeError},
};

/// The end of a long code is all that the field has room for.
const SHOWN_LENGTH: usize = 22;

#[derive(Resource, Default)]
struct Entry {
    text: String,
    /// The id of what is wrong with it.
    problem: Option<&'static str>,
}

#[derive(Message, Clone, Debug)]
enum Edit {
    Type(String),
    Erase,
    Submit,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entry>().add_message::<Edit>().add_page(Menu::CodeEntry, spawn);
    app.add_systems(OnEnter(Menu::CodeEntry), |mut entry: ResMut<Entry>| *entry = default());
    // Before the other input, so that Enter comes after the typing of its frame.
    app.add_systems(
        PreUpdate,
        read_typing.after(FrameSet::TickClocks).before(FrameSet::RecordInput),
    );
    app.add_systems(PreUpdate, edit.in_set(FrameSet::HandleMenus));
}

fn read_typing(
    mut commands: Commands,
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    menu: Res<State<Menu>>,
) {
    for input in
        inputs.read().filter(|input| input.state.is_pressed() && *menu.get() == Menu::CodeEntry)
    {
        match (latin_text(input), has_command_key(&held)) {
            _ if input.logical_key == Key::Backspace => commands.write_message(Edit::Erase),
            (Some(text), false) => commands.write_message(Edit::Type(text)),
            // A browser answers the keys itself, and needs no permission for that.
            (Some(text), true) if text.eq_ignore_ascii_case("v") && !IS_WEB => {
                commands.write_message(HostRequest::Paste)
            }
            _ => continue,
        };
    }
}

/// The id of the message that explains `error`.
pub(super) fn error_id(error: CodeError) -> &'static str {
    match error {
        CodeError::Mistyped => "code-mistyped",
        CodeError::Newer => "code-newer",
    }
}

fn edit(
    mut commands: Commands,
    (mut edits, mut events): (MessageReader<Edit>, MessageReader<HostEvent>),
    menu: Res<State<Menu>>,
    mut entry: ResMut<Entry>,
) {
    for event in events.read().filter(|_| *menu.get() == Menu::CodeEntry) {
        match event {
            HostEvent::Pasted(Some(pasted)) => match code::find(pasted) {
                Some(Ok(code)) => *entry = Entry { text: signs(&code), problem: None },
                Some(Err(error)) => entry.problem = Some(error_id(error)),
                None => _ = commands.write_message(PastedBoard(pasted.clone())),
            },
            HostEvent::Pasted(None) => entry.problem = Some("paste-failed"),
            _ => {}
        }
    }
    for edit in edits.read() {
        entry.problem = None;
        match edit {
            Edit::Type(typed) => entry.text += &signs(typed),
            Edit::Erase => _ = entry.text.pop(),
            Edit::Submit => match code::open(&entry.text) {
                Ok(_) => _ = commands.write_message(Begin::Code(entry.text.clone())),
                Err(error) => entry.problem = Some(error_id(error)),
            },
        }
    }
}

fn signs(text: &str) -> String {
    notation::normalize(text)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|sign| sign.to_ascii_uppercase())
        .collect()
}

fn spawn(mut builder: PageBuilder, entry: Res<Entry>) {
    let keys_a_row = if builder.viewport.is_narrow() { 7 } else { 11 };
    builder.menu(600.0, |ui| {
        let play = || Button::new("play", Edit::Submit).primary();
        ui.header("open", |ui| {
            ui.button(Button::new("paste", HostRequest::Paste));
            ui.button(Button::new("open-file", HostRequest::Pick(Wanted::Board)));
            if ui.viewport.is_short() {
                ui.button(play());
            }
        });
        field(ui, &entry);
        ui.grid(keys_a_row, 4.0, |ui| {
            for sign in ALPHABET.replace('M', "LM").chars().map(String::from) {
                ui.button(
                    Button::new(format!("key-{sign}"), Edit::Type(sign.clone())).label(sign).wide(),
                );
            }
        });
        if !ui.viewport.is_short() {
            ui.button(play());
        }
    });
}

fn field(ui: &mut Ui, entry: &Entry) {
    let grouped = code::grouped(&entry.text);
    let shown = match grouped.len().checked_sub(SHOWN_LENGTH) {
        Some(hidden @ 1..) => format!("…{}", &grouped[hidden..]),
        _ => grouped,
    };
    ui.nest(column(6.0), |ui| {
        let well = Node {
            padding: UiRect::all(px(4)).with_left(px(14)),
            border_radius: BorderRadius::all(px(14)),
            ..row(2.0)
        };
        ui.nest(well, |ui| {
            ui.keep_text_size();
            ui.text(shown, TextStyle::VALUE.sized(17.0)).insert(TextLayout::no_wrap());
            let caret =
                Node { width: px(2), height: px(22), margin: UiRect::right(auto()), ..default() };
            ui.add((caret, BackgroundColor(palette::ACCENT)));
            ui.button(Button::new("erase", Edit::Erase).icon(Icon::Erase).unlabelled());
        })
        .insert(BackgroundColor(palette::WELL));
        let (id, color) = entry.problem.map_or(
            (if IS_WEB { "code-about" } else { "code-about-desktop" }, palette::QUIET_TEXT),
            |id| (id, palette::WARNING),
        );
        // Room for two lines, so that the keys stay put.
        let lines =
            Node { min_height: px(if ui.viewport.is_narrow() { 36 } else { 18 }), ..default() };
        ui.centred(id, TextStyle::BODY.sized(14.0).colored(color)).insert(lines);
    });
}
