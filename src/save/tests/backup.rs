use super::*;

#[test]
fn an_export_imports_without_loss_and_a_second_import_changes_nothing() {
    let original = rich_save();
    let (imported, imported_photos) = Save::import(original.export(&photos())).unwrap();
    assert_eq!((&imported, imported_photos), (&original, photos()));

    let mut other = level_won(2);
    other.merge(&slide_won(shuffled(), 30, 99));
    other.merge(&imported);
    let best = other.records.board(Kind::Slide { size: [3, 3] }).unwrap().best.unwrap();
    assert_eq!((other.records.levels.len(), best.millis, other.settings().volume), (2, 30_000, 3));
    let once = other.clone();
    other.merge(&imported);
    assert_eq!(other, once);
}

#[test]
fn a_backup_still_imports_after_an_editor_has_saved_it() {
    let original = rich_save();
    let json: serde_json::Value = serde_json::from_slice(&original.export(&photos())).unwrap();
    let text = format!("\u{feff}{json:#}\n").replace('\n', "\r\n");
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        assert_eq!(Save::import(bytes), Ok((original.clone(), photos())));
    }
}

#[test]
fn an_import_never_takes_a_round_away() {
    let mut here = rich_save();
    let mut there = here.clone();
    there.merge(&Save::change_of_abandoning(here.rounds.latest_first().next().unwrap()));
    here.merge(&Save::import(there.export(&photos())).unwrap().0);
    assert_eq!(here.rounds.latest_first().count(), 6);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    use BackupError::*;
    let good = String::from_utf8(rich_save().export(&photos())).unwrap();
    for (text, cause) in [
        ("", NotABackup),
        ("1 2/2 1", NotABackup),
        ("[1, 2]", NotABackup),
        (r#"{"name": "other", "version": 7}"#, NotABackup),
        (&good[..900], Damaged),
        (&good.replace("BwcH", "BwcI"), Damaged),
        (&good.replace("\"pair\":[[", "\"pair\":[[1"), Damaged),
        (&good.replace("\"version\":2", "\"version\":3"), Newer),
    ] {
        assert_eq!(Save::import(text.into()), Err(cause), "{text:.40}");
    }
}
