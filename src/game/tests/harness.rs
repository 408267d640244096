use std::time::Duration;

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
        self,
        engine::engine,
        layout::Layout,
        navigation::Menu,
        pace::Pace,
        play::Progress,
        ui::{Control, Notices},
        viewport::Viewport,
    },
    opening::Opening,
    save::Folder,
};

/// Input methods only queue events; [`Game::frame`] and [`Game::rest`] run the game.
pub struct Game {
    pub app: App,
    window: Entity,
    home: tempfile::TempDir,
}

impl Game {
    pub fn open(opening: Opening) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), opening)
    }

    /// Quits, and starts again on the title with the same saves.
    pub fn relaunch(self) -> Self {
        drop(self.app);
        Self::open_in(self.home, Opening::Title)
    }

    pub fn open_in(home: tempfile::TempDir, opening: Opening) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = engine()
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>();
        let mut app = App::new();
        app.add_plugins(engine);
        game::install(&mut app, Folder(Some(home.path().to_owned())));
        game::rounds::open(app.world_mut(), opening);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, window, home };
        game.rest();
        game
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
        panic!("the game never came to rest");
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
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }

    pub fn write(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    /// Presses each of these buttons, and lets the game rest.
    #[track_caller]
    pub fn tour(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| _ = self.button(name).rest());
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

    pub fn button(&mut self, name: &str) -> &mut Self {
        let buttons = self.buttons();
        let found = buttons.iter().find(|(other, _)| other == name);
        self.click_at(found.unwrap_or_else(|| panic!("no {name} in {buttons:?}")).1.center())
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn key(&mut self, logical_key: Key) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (key_code, logical_key) =
                (KeyCode::Unidentified(NativeKeyCode::Unidentified), logical_key.clone());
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
