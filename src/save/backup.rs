//! Export and import: the save and its photos in one JSON file.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;
use serde_json::Value;

use super::{Photos, Save, Solves, read::Unreadable};
use crate::notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    NotABackup,
    Damaged,
    Newer,
}

#[derive(Serialize)]
struct Backup<'a> {
    #[serde(flatten)]
    save: &'a Save,
    solves: &'a Solves,
    /// JPEGs in base 64, by id.
    photos: BTreeMap<u32, String>,
}

impl Save {
    pub fn export(&self, photos: &Photos) -> Vec<u8> {
        let encode = |id| Some((id, BASE64_STANDARD.encode(photos.get(&id)?)));
        let backup = Backup {
            save: self,
            solves: &self.solves,
            photos: self.photos().into_iter().filter_map(encode).collect(),
        };
        serde_json::to_vec(&backup).expect("a save is plain data")
    }

    /// Whether a file that starts so is meant to be a save or a backup.
    pub fn looks_like_backup(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&start[..start.len().min(200)]).replace('\0', "");
        start.contains('{') && start.contains("\"version\"")
    }

    /// The change that imports a backup, or a plain save of any version. A file with any bad item
    /// is refused whole, since the player may still have a good one.
    pub fn import(bytes: Vec<u8>) -> Result<(Self, Photos), BackupError> {
        let refusal = if Self::looks_like_backup(&bytes) {
            BackupError::Damaged
        } else {
            BackupError::NotABackup
        };
        let text = notation::decode(bytes).map_err(|_| refusal)?;
        let mut json: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| refusal)?;
        // Other programs' files have versions too.
        if !json["records"].is_object() {
            return Err(BackupError::NotABackup);
        }
        let photos = json.get_mut("photos").map(Value::take);
        let mut save = match Self::from_json(json) {
            Ok((_, loss)) if loss.is_any() => return Err(BackupError::Damaged),
            Ok((save, _)) => save,
            Err(Unreadable::Newer) => return Err(BackupError::Newer),
            Err(Unreadable::Damaged) => return Err(BackupError::NotABackup),
        };
        // An import never takes a round or a picture away.
        save.rounds.abandoned.clear();
        save.album.forget_deletions();
        Ok((save, photos.map_or(Some(Photos::new()), read_photos).ok_or(BackupError::Damaged)?))
    }
}

fn read_photos(json: Value) -> Option<Photos> {
    let decode = |(id, text): (u32, String)| {
        let jpeg = BASE64_STANDARD.decode(text).ok().filter(|jpeg| crc32fast::hash(jpeg) == id)?;
        Some((id, jpeg.into()))
    };
    serde_json::from_value::<BTreeMap<_, _>>(json).ok()?.into_iter().map(decode).collect()
}
