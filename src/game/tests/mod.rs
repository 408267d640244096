//! The real plugins, with no window or GPU, driven by window events and a manual clock.

mod harness;
mod hints;
mod imports;
mod link;
mod menus;
mod modes;
mod monkey;
mod progress;
mod slide;
mod speed;
