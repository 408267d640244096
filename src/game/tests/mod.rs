//! The real plugins, with no window or GPU, driven by window events and a manual clock.

mod harness;
mod link;
mod menus;
mod slide;
