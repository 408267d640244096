#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| linkslide_core::fuzzing::code(text));
