//! The rules, through the public API, against references that share no code with them.

mod link_deals;
mod link_gravity;
mod link_kinds;
mod link_locks;
mod link_obstacles;
mod link_paths;
mod link_solve;
mod link_text;
mod reference;
mod riddles;
mod slide;
mod slide_pars;
mod slide_riddles;
mod slide_solve;
mod slide_text;
