//! Dealing 16×9 with stones and ice.

use std::{hint::black_box, time::Instant};

use linkslide_core::link::{Deal, Gravity, Preset};

const DEALS: u64 = 1000;

fn main() {
    for &gravity in Gravity::ALL {
        let mut options = Preset::Small.options();
        options.size = "16x9".parse().expect("a valid size");
        options.faces = 30;
        options.stones = 8;
        options.ice = 20;
        options.rules.gravity = gravity;
        let time = |seed| {
            let start = Instant::now();
            black_box(Deal::new(&options, seed).expect("the options can be dealt"));
            start.elapsed()
        };
        let mut times: Vec<_> = (0..DEALS).map(time).collect();
        times.sort();
        println!("{:18} deal p99 {:.2?}", gravity.name(), times[times.len() * 99 / 100]);
    }
}
