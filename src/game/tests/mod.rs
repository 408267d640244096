//! The real plugins, with no window or GPU, driven by window events and a manual clock.

mod access;
mod dailies;
mod event_loop;
mod frame_time;
mod harness;
mod help;
mod hints;
mod history;
mod host;
mod imports;
mod journey;
mod link;
mod looks;
mod menus;
mod modes;
mod monkey;
mod notices;
mod progress;
mod races;
mod records;
mod replay;
mod results;
mod saves;
mod slide;
mod speed;
