//! Keeps pattern databases between runs. Whatever goes wrong here, they are simply built again.
//!
//! A file is the databases and then a CRC-32 of them and of their patterns.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::Size;

pub(super) fn file(folder: &Path, size: Size) -> PathBuf {
    folder.join(format!("slide-{size}.v1.tables"))
}

fn checksum(patterns: &[Vec<u8>], moves: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&patterns.join(&u8::MAX));
    sum.update(moves);
    sum.finalize().to_le_bytes()
}

pub(super) fn read(file: &Path, patterns: &[Vec<u8>], length: u32) -> Option<Vec<u8>> {
    let (mut moves, mut sum) = (vec![0; length as usize], [0; 4]);
    let mut source = File::open(file).ok()?;
    source.read_exact(&mut moves).and_then(|()| source.read_exact(&mut sum)).ok()?;
    (sum == checksum(patterns, &moves)).then_some(moves)
}

pub(super) fn write(file: &Path, patterns: &[Vec<u8>], moves: &[u8]) {
    // Two writers at once write the same bytes, and a reader in between sees a wrong sum.
    let attempt = || -> io::Result<()> {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        let mut target = File::create(file)?;
        target.write_all(moves)?;
        target.write_all(&checksum(patterns, moves))
    };
    if attempt().is_err() {
        let _ = fs::remove_file(file);
    }
}
