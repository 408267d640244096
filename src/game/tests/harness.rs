use std::{
    cell::RefCell,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};

use crate::{
    Cell,
    game::{
        board::Layout,
        launch::{Place, engine, install},
        platform::{Environment, HostRequest, Outbox, Pace, Viewport},
        play::{Progress, open},
        profile::Profile,
        ui::{Control, Menu, Notices},
    },
    rng::Rng,
    round::{Day, Opening},
    save::{Moment, Records, tests::Memory},
    task::Task,
};

/// The date in every test: 25 December 2026.
pub const TODAY: Day = Day(20_812);

/// Input methods only queue events; [`Game::frame`] and [`Game::rest`] run the game.
pub struct Game {
    pub app: App,
    window: Entity,
    pub store: Arc<Memory>,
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

/// No test depends on a thread's timing.
pub fn work_at_once(task: Task, budget: Duration, outbox: Outbox) {
    // As a browser sends it.
    let task: Task = serde_json::from_str(&serde_json::to_string(&task).unwrap()).unwrap();
    let mut job = task.begin().unwrap();
    job.run_for(budget.min(Duration::from_secs(5)));
    outbox.report(job.report());
}

fn now() -> Moment {
    static STAMP: AtomicU64 = AtomicU64::new(1);
    Moment { day: TODAY, stamp: STAMP.fetch_add(1, Ordering::Relaxed) }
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
        let place = serde_json::to_string(&Place::of(self.app.world())).unwrap();
        let size = self.app.world().get::<Window>(self.window).unwrap().size();
        drop(self.app);
        let mut game = Self::start(self.store, |world| {
            serde_json::from_str::<Place>(&place).unwrap().restore(world).unwrap();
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
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = engine(Window::default())
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>();
        let mut app = App::new();
        app.add_plugins(engine);
        install(
            &mut app,
            Environment {
                locales: Vec::new(),
                prefers_stillness: || false,
                now,
                entropy,
                input_age: Default::default,
                has_threads: false,
                start_task: work_at_once,
            },
            store.clone(),
        );
        app.init_resource::<Requests>().add_systems(Last, note_requests);
        begin(app.world_mut());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        Self { app, window, store }
    }

    /// Lets time pass in frames that are short enough for a clock to count them whole.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        (0..millis / 2000).for_each(|_| _ = self.frame(2000));
        self.frame(millis % 2000)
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
        let mut texts: Vec<_> =
            world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
        texts.sort();
        texts
    }

    pub fn frame(&mut self, millis: u64) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
        self.app.update();
        self
    }

    /// Runs until the game stops asking for frames.
    pub fn rest(&mut self) -> &mut Self {
        self.frame(0);
        for _ in 0..400 {
            if self.get::<Pace>().is_resting() {
                return self;
            }
            self.frame(100);
        }
        panic!("the game never came to rest: {:?}, {:?}", self.menu(), self.texts());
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

    /// Each button's name and place in the window.
    pub fn buttons(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut query =
            world.query_filtered::<(&Name, &ComputedNode, &UiGlobalTransform), With<Control>>();
        let rect = |node: &ComputedNode, at: &UiGlobalTransform| {
            Rect::from_center_size(at.translation, node.size)
        };
        query.iter(world).map(|(name, node, at)| (name.to_string(), rect(node, at))).collect()
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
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

    #[track_caller]
    pub fn button(&mut self, name: &str) -> &mut Self {
        let buttons = self.buttons();
        let found = buttons.iter().find(|(other, _)| other == name);
        let Some((_, area)) = found else {
            panic!("no {name} in {:?}", buttons.iter().map(|b| &b.0).collect::<Vec<_>>())
        };
        self.click_at(area.center())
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
            self.app.world_mut().write_message(input);
        }
        self
    }

    pub fn letter(&mut self, letter: &str) -> &mut Self {
        self.key(Key::Character(letter.into()))
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let world = self.app.world_mut();
        world.get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        world.write_message(WindowResized { window: self.window, width, height });
        self
    }
}
