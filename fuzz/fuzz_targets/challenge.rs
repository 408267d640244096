#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| linkslide_core::fuzzing::challenge(bytes));
