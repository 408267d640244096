//! Saves on a thread of its own, so that a slow disk holds up no frame.

use std::{
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use crate::save::{Change, Keeper, Trouble};

#[derive(Resource)]
pub(in crate::game) struct Writer {
    running: Option<(mpsc::Sender<Vec<Change>>, JoinHandle<()>)>,
    troubles: Mutex<mpsc::Receiver<Vec<Trouble>>>,
}

impl Writer {
    pub fn new(mut keeper: Keeper) -> Self {
        let ((send, changes), (tell, troubles)) = (mpsc::channel::<Vec<Change>>(), mpsc::channel());
        let _ = tell.send(keeper.news());
        let thread = thread::spawn(move || {
            while let Ok(first) = changes.recv() {
                keeper.commit(first.into_iter().chain(changes.try_iter().flatten()));
                let _ = tell.send(keeper.news());
            }
        });
        Self { running: Some((send, thread)), troubles: Mutex::new(troubles) }
    }

    pub fn send(&mut self, changes: Vec<Change>) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(changes);
        }
    }

    pub fn troubles(&mut self) -> Vec<Trouble> {
        self.troubles.get_mut().map(|news| news.try_iter().flatten().collect()).unwrap_or_default()
    }
}

impl Drop for Writer {
    /// Quitting waits for the last change to be written.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
