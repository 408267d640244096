//! A store in a folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use super::Store;

/// None where the system has no home folder.
pub(crate) struct Folder(pub Option<PathBuf>);

impl Folder {
    fn path(&self) -> io::Result<&PathBuf> {
        self.0
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder; set LINKSLIDE_HOME"))
    }
}

fn unless_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.path()?.join(name)))
    }

    /// The new bytes are on the disk before they take the old ones' name.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.path()?.join("save.draft");
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, self.path()?.join(name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path()?.join(name))).map(drop)
    }

    /// The system frees the lock when its holder dies.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        fs::create_dir_all(self.path()?)?;
        let lock = File::create(self.path()?.join("save.lock"))?;
        lock.lock()?;
        work();
        Ok(())
    }
}
