#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| linkslide::fuzzing::moves(text));
