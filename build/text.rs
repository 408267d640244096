//! Lists the languages of `assets/text`, and the names of their messages.

use std::{env, error::Error, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

pub fn list_all() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/text");
    let folder = Path::new("assets/text");
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    let english = fs::read_to_string(folder.join("english.ftl"))?;
    fs::write(out.join("message_ids.rs"), format!("&{:?}", message_ids(&english)?))?;
    fs::write(out.join("languages.rs"), format!("&{:?}", languages(folder)?))?;
    Ok(())
}

fn message_ids(source: &str) -> Result<Vec<String>, String> {
    let resource =
        parser::parse(source).map_err(|(_, errors)| format!("english.ftl: {errors:?}"))?;
    let mut ids = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        ids.push(message.id.name.to_owned());
        for attribute in message.attributes {
            ids.push(format!("{}.{}", message.id.name, attribute.id.name));
        }
    }
    ids.sort();
    Ok(ids)
}

/// Each language's id and messages, with English first. A browser fetches the others' messages, so
/// its build gets only those languages' names and tags.
fn languages(folder: &Path) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let is_for_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str());
        let Some(id) = name.and_then(|name| name.strip_suffix(".ftl")) else { continue };
        let mut text = fs::read_to_string(&path)?;
        if is_for_web && id != "english" {
            let is_needed = |line: &&str| {
                line.starts_with("language-name") || line.starts_with("language-tags")
            };
            text = text.split_inclusive('\n').filter(is_needed).collect();
        }
        languages.push((id.to_owned(), text));
    }
    languages.sort_by_key(|(id, _)| (id != "english", id.clone()));
    Ok(languages)
}
