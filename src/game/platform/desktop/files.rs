//! The player's files, chosen in a dialog or dropped on the window, and read on another thread.

use std::{
    fs::File,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use rfd::AsyncFileDialog;

use crate::{
    game::{
        navigation::Menu,
        pace::Pace,
        platform::{Arrival, Contents, Request, Wanted},
        schedule::Step,
    },
    import::ImportError,
    picture::{self, Photo},
    scan::{Known, Scan},
    text::{self, TextError},
};

/// A missing dialog answers as Cancel does, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const POLL: Duration = Duration::from_millis(100);

/// News from the thread that is choosing or reading a file, while there is one.
#[derive(Resource, Default)]
struct Errand(Option<Mutex<mpsc::Receiver<Arrival>>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errand>();
    app.add_systems(PreUpdate, collect.in_set(Step::Listen));
    app.add_systems(Update, send_errand.in_set(Step::Dress));
}

fn send_errand(
    (mut requests, mut drops): (MessageReader<Request>, MessageReader<FileDragAndDrop>),
    (mut errand, mut pace): (ResMut<Errand>, ResMut<Pace>),
    menu: Res<State<Menu>>,
    // On macOS a dialog must be opened from the main thread.
    _: bevy::ecs::system::NonSendMarker,
) {
    for request in requests.read() {
        // The tests press every button, and must not open dialogs on the desktop that runs them.
        if let (&Request::Pick(wanted), None, false) = (request, &errand.0, cfg!(test)) {
            let (asked, choice) = (Instant::now(), AsyncFileDialog::new().pick_file());
            errand.start(move |news| match block_on(choice) {
                Some(file) => read(file.path(), Some(wanted), news),
                None if asked.elapsed() < QUICKEST_CANCEL => _ = news.send(Arrival::NoDialog),
                None => {}
            });
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            // On the page for opening boards a picture is a screenshot; anywhere else, a photo.
            let wanted = (*menu.get() == Menu::CodeEntry).then_some(Wanted::Board);
            errand.start(move |news| read(&path_buf, wanted, news));
        }
    }
    if errand.0.is_some() {
        pace.wake_in(POLL);
    }
}

impl Errand {
    fn start(&mut self, work: impl FnOnce(&mpsc::Sender<Arrival>) + Send + 'static) {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || work(&sender));
        self.0 = Some(Mutex::new(receiver));
    }
}

fn collect(mut errand: ResMut<Errand>, mut arrivals: MessageWriter<Arrival>) {
    while let Some(Ok(news)) = errand.0.as_mut().map(Mutex::get_mut) {
        match news.try_recv() {
            Ok(arrival) => _ = arrivals.write(arrival),
            Err(mpsc::TryRecvError::Empty) => break,
            Err(mpsc::TryRecvError::Disconnected) => errand.0 = None,
        }
    }
}

fn read(path: &Path, wanted: Option<Wanted>, news: &mpsc::Sender<Arrival>) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let _ = news.send(Arrival::Reading(name.clone()));
    let _ = news.send(Arrival::Read(name, contents(path, wanted)));
}

fn contents(path: &Path, wanted: Option<Wanted>) -> Result<Contents, ImportError> {
    match (wanted, picture::is_picture_file(path)) {
        (Some(Wanted::Picture), _) | (None, true) => Ok(Contents::Photo(Photo::open(path)?)),
        (Some(Wanted::Board), true) => Ok(Contents::Text(
            Scan::new(&picture::open_screenshot(path)?, Known::default())?.board.to_string(),
        )),
        _ => Ok(Contents::Text(File::open(path).map_err(TextError::from).and_then(text::read)?)),
    }
}
