use std::{cell::RefCell, sync::Arc, time::Duration};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use linkslide_core::{
    Cell,
    records::Records,
    rng::Rng,
    round::{Day, Opening},
    save::Memory,
    task::Task,
};

use super::event_loop::{EventLoop, now};
use crate::{
    app::GamePlugin,
    board::Layout,
    launch::{Route, engine},
    platform::{Environment, HostRequest, Outbox, Viewport, request_redraws},
    play::{Progress, open},
    profile::Profile,
    states::Menu,
    ui::{Control, Notices, Shape, Spoken, whole_text},
};

/// The date on which every test begins: 25 December 2026.
pub const TODAY: Day = Day(20_812);

/// Input methods only queue events; [`Game::rest`] and [`Game::wait`] run the game.
pub struct Game {
    pub app: App,
    window: Entity,
    pub store: Arc<Memory>,
    pub event_loop: EventLoop,
}

/// All that the game has asked of its host, but sounds.
#[derive(Resource, Default)]
pub struct Requests(pub Vec<HostRequest>);

fn note_requests(mut requests: MessageReader<HostRequest>, mut noted: ResMut<Requests>) {
    let asked = requests
        .read()
        .filter(|request| !matches!(request, HostRequest::Play(..) | HostRequest::Music(_)));
    noted.0.extend(asked.cloned());
}

/// What a search gets for each millisecond of its budget.
const STEPS_A_MILLISECOND: u128 = 8;

/// No test depends on a thread's timing, or on how fast the machine is.
pub fn work_at_once(task: Task, budget: Duration, outbox: Outbox) {
    // As a browser sends it.
    let task: Task = serde_json::from_str(&serde_json::to_string(&task).unwrap()).unwrap();
    task.finish_tables();
    let Some(mut job) = task.begin() else { return };
    for _ in 0..STEPS_A_MILLISECOND * budget.as_millis().min(5000) {
        if job.is_done() {
            break;
        }
        job.step();
    }
    outbox.report(job.report());
}

/// `LINKSLIDE_SEED=NUMBER` gives the tests other boards, and the monkey other inputs.
pub fn seed() -> u64 {
    std::env::var("LINKSLIDE_SEED").map_or(1, |seed| seed.parse().unwrap())
}

/// Each test has a thread of its own, so it gets the same boards on every run.
fn entropy() -> u64 {
    thread_local!(static RNG: RefCell<Rng> = RefCell::new(Rng::new(seed())));
    RNG.with_borrow_mut(Rng::bits)
}

/// The game's choice of Bevy's plugins, with no window and no GPU.
pub fn bare_engine() -> App {
    let no_gpu = WgpuSettings { backends: None, ..default() };
    let engine = engine(Window::default())
        .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
        .disable::<WinitPlugin>();
    let mut app = App::new();
    app.add_plugins(engine);
    app
}

impl Game {
    pub fn open(opening: Opening) -> Self {
        Self::open_in(Memory::new(), opening)
    }

    /// Quits, and starts again on the title with the same saves.
    pub fn relaunch(self) -> Self {
        drop(self.app);
        Self::open_in(self.store, Opening::Title)
    }

    /// As a browser reloads: a new game with the same saves, at the same place.
    pub fn reload(self) -> Self {
        let route = serde_json::to_string(&Route::of(self.app.world())).unwrap();
        let size = self.app.world().get::<Window>(self.window).unwrap().size();
        drop(self.app);
        let mut game = Self::start(self.store, |world| {
            serde_json::from_str::<Route>(&route).unwrap().restore(world).unwrap();
        });
        game.resize(size.x, size.y).frame(0).frame(0);
        game
    }

    pub fn open_in(store: Arc<Memory>, opening: Opening) -> Self {
        let mut game = Self::start(store, |world| open(world, opening));
        game.rest();
        game
    }

    pub fn start(store: Arc<Memory>, begin: impl FnOnce(&mut World)) -> Self {
        let mut app = bare_engine();
        let environment = Environment {
            locales: Vec::new(),
            prefers_stillness: || false,
            now,
            entropy,
            input_age: Default::default,
            has_threads: false,
            can_vibrate: true,
            start_task: work_at_once,
        };
        app.add_plugins(GamePlugin { environment, store: store.clone() });
        app.init_resource::<Requests>().add_systems(Last, note_requests.after(request_redraws));
        begin(app.world_mut());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, window, store, event_loop: default() };
        game.event_loop.has_input = true;
        game
    }

    pub fn records(&self) -> &Records {
        &self.get::<Profile>().records
    }

    pub fn has_button(&mut self, name: &str) -> bool {
        self.buttons().iter().any(|(other, _)| other == name)
    }

    /// Every text on the screen, sorted.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts: Vec<_> = world
            .query::<(&Text, Option<&Spoken>, Has<Children>)>()
            .iter(world)
            .map(whole_text)
            .collect();
        texts.sort();
        texts
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn menu(&self) -> Menu {
        *self.get::<State<Menu>>().get()
    }

    pub fn clock(&self) -> String {
        self.get::<Progress>().clock.to_string()
    }

    pub fn notice(&self) -> &str {
        self.get::<Notices>().shown().unwrap_or_default()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn write(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self.event_loop.has_input = true;
        self
    }

    /// Presses each of these buttons, and lets the game rest.
    #[track_caller]
    pub fn tour(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.button(name).rest();
        }
        self
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    /// Something about each entity with a `C`, and its spot.
    pub fn spots<C: Component, T: Ord + Copy>(&mut self, name: impl Fn(&C) -> T) -> Vec<(T, Vec2)> {
        let world = self.app.world_mut();
        let mut query = world.query::<(&C, &Transform)>();
        let mut spots: Vec<_> =
            query.iter(world).map(|(c, at)| (name(c), at.translation.xy())).collect();
        spots.sort_by_key(|&(name, _)| name);
        spots
    }

    /// A cell's centre in the window.
    pub fn point(&self, cell: Cell) -> Vec2 {
        let layout = self.get::<Layout>();
        layout.to_screen(layout.spot(cell)) * self.get::<Viewport>().scale
    }

    /// Each button's name and place in the window, where it may be scrolled out of sight.
    pub fn buttons(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(&Name, Shape), With<Control>>();
        query.iter(world).map(|(name, shape)| (name.to_string(), shape.whole())).collect()
    }

    /// A button's place, and the part of that which can be seen.
    #[track_caller]
    pub fn find_button(&mut self, name: &str) -> (Rect, Rect) {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(&Name, Shape), With<Control>>();
        let found = query.iter(world).find(|(other, _)| other.as_str() == name);
        let Some(areas) = found.map(|(_, shape)| (shape.whole(), shape.visible())) else {
            panic!("no {name} in {:?}", self.buttons().iter().map(|b| &b.0).collect::<Vec<_>>())
        };
        areas
    }

    /// Turns the wheel by so many pixels down the page.
    pub fn scroll(&mut self, down: f32) -> &mut Self {
        let unit = MouseScrollUnit::Pixel;
        let phase = TouchPhase::Moved;
        self.send(MouseWheel { unit, x: 0.0, y: -down, window: self.window, phase })
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.write(event.into())
    }

    pub fn hover(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button, state, window: self.window })
    }

    pub fn click_at(&mut self, point: Vec2) -> &mut Self {
        self.hover(point).mouse(MouseButton::Left, ButtonState::Pressed);
        self.mouse(MouseButton::Left, ButtonState::Released)
    }

    pub fn click(&mut self, col: i32, row: i32) -> &mut Self {
        self.click_at(self.point(Cell::new(col, row)))
    }

    /// A player who does not see a mode on the title looks for it under *More ways to play*, and
    /// goes back from there for what only the title has.
    pub fn look_for(&mut self, name: &str) -> &mut Self {
        match self.menu() {
            _ if self.has_button(name) => self,
            Menu::Home => self.button("more-ways").rest(),
            Menu::Ways => self.button("back").rest(),
            _ => self,
        }
    }

    /// Clicks a button, after scrolling to it if it is out of sight.
    #[track_caller]
    pub fn button(&mut self, name: &str) -> &mut Self {
        self.look_for(name);
        let (whole, visible) = self.find_button(name);
        if visible != whole {
            let middle = self.app.world().get::<Window>(self.window).unwrap().height() / 2.0;
            self.scroll(whole.center().y - middle).frame(0);
        }
        let (whole, visible) = self.find_button(name);
        assert!(visible.contains(whole.center()), "{name} is out of reach at {whole:?}");
        self.click_at(whole.center())
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn key(&mut self, logical_key: Key) -> &mut Self {
        self.key_at(KeyCode::Unidentified(NativeKeyCode::Unidentified), logical_key)
    }

    pub fn key_at(&mut self, key_code: KeyCode, logical_key: Key) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            let input = KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window: self.window,
            };
            self.write(input);
        }
        self
    }

    /// On a US keyboard.
    pub fn letter(&mut self, letter: &str) -> &mut Self {
        let place = match letter {
            "w" => KeyCode::KeyW,
            "a" => KeyCode::KeyA,
            "s" => KeyCode::KeyS,
            "d" => KeyCode::KeyD,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(place, Key::Character(letter.into()))
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let world = self.app.world_mut();
        world.get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.write(WindowResized { window: self.window, width, height })
    }
}
