//! Rebuilds the page when it is stale, and scrolls it when it does not fit.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};

use crate::game::{
    navigation::{Menu, Screen},
    pace::Pace,
    schedule::Step,
    viewport::Viewport,
};

/// The root of the page.
#[derive(Component)]
pub(in crate::game) struct Page;

/// Whether the page must be built again in this frame.
#[derive(Resource, Default)]
pub(in crate::game) struct Stale(bool);

impl Stale {
    pub fn mark(&mut self) {
        self.0 = true;
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spawn;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stale>();
    app.configure_sets(Update, Spawn.run_if(|stale: Res<Stale>| stale.0).in_set(Step::Build));
    app.add_systems(
        Update,
        (notice_changes.before(Spawn), replace_old.after(Spawn)).in_set(Step::Build),
    );
}

pub(in crate::game) trait PageApp {
    /// Registers the system that spawns the page for `menu`.
    fn add_page<M>(
        &mut self,
        menu: Menu,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl PageApp for App {
    fn add_page<M>(
        &mut self,
        menu: Menu,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, spawn.run_if(in_state(menu)).in_set(Spawn))
    }
}

fn notice_changes(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    viewport: Res<Viewport>,
    mut stale: ResMut<Stale>,
) {
    stale.0 |= screen.is_changed() || menu.is_changed() || viewport.is_changed();
}

fn replace_old(
    mut commands: Commands,
    mut pages: Query<(Entity, Ref<Page>, &mut ScrollPosition)>,
    menu: Res<State<Menu>>,
    mut stale: ResMut<Stale>,
    mut pace: ResMut<Pace>,
) {
    if !std::mem::take(&mut stale.0) {
        return;
    }
    pace.stay_awake();
    let mut scrolled = Vec2::ZERO;
    for (old, _, scroll) in pages.iter().filter(|(_, page, _)| !page.is_added()) {
        scrolled = scroll.0;
        commands.entity(old).despawn();
    }
    if !menu.is_changed() {
        pages.iter_mut().for_each(|(.., mut scroll)| scroll.0 = scrolled);
    }
}

#[derive(SystemParam)]
pub(in crate::game) struct Scroll<'w, 's> {
    pages: Query<'w, 's, (&'static mut ScrollPosition, &'static ComputedNode), With<Page>>,
}

fn overflow(page: &ComputedNode) -> f32 {
    (page.content_size.y - page.size.y).max(0.0) * page.inverse_scale_factor
}

impl Scroll<'_, '_> {
    pub fn is_possible(&self) -> bool {
        self.pages.iter().any(|(_, page)| overflow(page) > 1.0)
    }

    pub fn by(&mut self, down: f32) {
        for (mut scroll, page) in &mut self.pages {
            scroll.y = (scroll.y + down).clamp(0.0, overflow(page));
        }
    }
}
