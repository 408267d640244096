//! Opening a puzzle: a board pasted or from a file, or a code, which can also be tapped on a keypad,
//! since a canvas cannot raise a phone's own keyboard.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::{
    code::{self, ALPHABET},
    game::{
        art::Icon,
        codes::error_id,
        imports::PastedBoard,
        input::has_command_key,
        navigation::Menu,
        palette,
        platform::{Arrival, IS_WEB, Request, Wanted},
        rounds::Begin,
        schedule::Step,
        ui::{Button, Kit, PageApp, Stale, Type, Ui, column, row},
    },
    text,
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
    app.add_systems(PreUpdate, read_typing.after(Step::Count).before(Step::Listen));
    app.add_systems(PreUpdate, edit.in_set(Step::Choose));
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
        match (&input.logical_key, has_command_key(&held)) {
            (Key::Backspace, _) => commands.write_message(Edit::Erase),
            (Key::Character(text), false) => commands.write_message(Edit::Type(text.to_string())),
            // A browser answers the keys itself, and needs no permission for that.
            (Key::Character(text), true) if text == "v" && !IS_WEB => {
                commands.write_message(Request::Paste)
            }
            _ => continue,
        };
    }
}

fn edit(
    mut commands: Commands,
    (mut edits, mut arrivals): (MessageReader<Edit>, MessageReader<Arrival>),
    menu: Res<State<Menu>>,
    mut entry: ResMut<Entry>,
    mut stale: ResMut<Stale>,
) {
    for arrival in arrivals.read().filter(|_| *menu.get() == Menu::CodeEntry) {
        match arrival {
            Arrival::Pasted(Some(pasted)) if !is_like_a_code(pasted) => {
                _ = commands.write_message(PastedBoard(pasted.clone()))
            }
            Arrival::Pasted(Some(pasted)) => {
                *entry = Entry { text: signs(last_word(pasted)), problem: None }
            }
            Arrival::Pasted(None) => entry.problem = Some("paste-failed"),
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
    if entry.is_changed() {
        stale.mark();
    }
}

/// The last word of a daily result is its code, and a link ends in one.
fn last_word(text: &str) -> &str {
    text.trim_end()
        .rsplit(|sign: char| sign == '#' || sign.is_whitespace())
        .next()
        .unwrap_or_default()
}

/// A board has rows, so it has a `/`, a bracket or a line break where a code has none.
fn is_like_a_code(text: &str) -> bool {
    let word = last_word(text);
    !text.trim().contains('\n')
        && word.starts_with(char::is_alphabetic)
        && !word.contains(['/', ']', ':'])
}

fn signs(text: &str) -> String {
    text::plain(text)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|sign| sign.to_ascii_uppercase())
        .collect()
}

fn spawn(mut kit: Kit, entry: Res<Entry>) {
    let keys_a_row = if kit.viewport.is_narrow() { 7 } else { 11 };
    kit.menu(600.0, |ui| {
        ui.header("open", |ui| {
            ui.button(Button::new("paste", Request::Paste));
            ui.button(Button::new("open-file", Request::Pick(Wanted::Board)));
        });
        field(ui, &entry);
        ui.grid(keys_a_row, 4.0, |ui| {
            for sign in ALPHABET.replace('M', "LM").chars().map(String::from) {
                ui.button(
                    Button::new(format!("key-{sign}"), Edit::Type(sign.clone())).label(sign).wide(),
                );
            }
        });
        ui.button(Button::new("play", Edit::Submit).primary());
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
            ui.text(shown, Type::VALUE.sized(17.0)).insert(TextLayout::no_wrap());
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
        ui.centred(id, Type::BODY.sized(14.0).colored(color)).insert(lines);
    });
}
