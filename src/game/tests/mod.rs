//! The real plugins, with no window or GPU, driven by window events and a manual clock.

mod access;
mod frame_time;
mod harness;
mod hints;
mod imports;
mod journey;
mod link;
mod looks;
mod menus;
mod modes;
mod monkey;
mod progress;
mod replay;
mod slide;
mod speed;
