//! Imports point one way: a module may use only those on the lines below its own.
//!
//! Cargo already keeps the crates in order. This does the same for the modules of the two large ones.

use std::{fs, path::Path};

use syn::{UseTree, visit::Visit};

const GAME: &[&str] = &[
    "tests",
    "launch",
    "app",
    "dev menus",
    "link slide",
    "modes",
    "coach",
    "race",
    "play",
    "board",
    "input",
    "ui",
    "i18n",
    "theme",
    "profile",
    "platform",
    "language rules schedule states",
];
const CORE: &[&str] = &[
    "fuzzing",
    "begin task",
    "import save",
    "coach race",
    "code",
    "modes",
    "records",
    "round",
    "link slide",
    "picture sound",
    "notation",
    "grid job rng",
];

/// The names that follow `crate::` in a file, outside its tests.
#[derive(Default)]
struct Imports(Vec<String>);

impl Imports {
    fn add_first_names(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.0.push(path.ident.to_string()),
            UseTree::Name(name) => self.0.push(name.ident.to_string()),
            UseTree::Rename(rename) => self.0.push(rename.ident.to_string()),
            UseTree::Glob(_) => {}
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_first_names(item);
                }
            }
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "crate" {
            self.add_first_names(&path.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            self.0.push(path.segments[1].ident.to_string());
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            syn::visit::visit_item_mod(self, module);
        }
    }
}

/// The modules that `source` uses although they are not below `module`.
fn forbidden_imports(source: &str, module: &str, layers: &[&str]) -> Vec<String> {
    let rank = |name: &str| layers.iter().position(|line| line.split(' ').any(|own| own == name));
    let own_rank = rank(module).unwrap_or_else(|| panic!("{module} has no layer"));
    let mut imports = Imports::default();
    imports.visit_file(&syn::parse_file(source).unwrap());
    imports.0.retain(|used| used != module && rank(used).is_some_and(|rank| rank <= own_rank));
    imports.0
}

fn check(path: &Path, module: &str, layers: &[&str], faults: &mut Vec<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            check(&entry.unwrap().path(), module, layers, faults);
        }
        return;
    }
    let is_test = path.with_extension("").iter().any(|part| part == "tests");
    if !is_test && path.extension().is_some_and(|extension| extension == "rs") {
        for used in forbidden_imports(&fs::read_to_string(path).unwrap(), module, layers) {
            faults.push(format!("{} uses {used}", path.display()));
        }
    }
}

#[test]
fn each_module_imports_only_from_the_layers_below_it() {
    let mut faults = Vec::new();
    for (folder, layers) in [("src", GAME), ("crates/core/src", CORE)] {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let module = path.file_stem().unwrap().to_str().unwrap();
            if !["lib", "main"].contains(&module) {
                check(&path, module, layers, &mut faults);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_from_above_is_found_inside_braces_and_inside_code() {
    let source = "use crate::{Cell, theme::Art, play}; fn f() { crate::menus::open(); }";
    assert_eq!(forbidden_imports(source, "ui", GAME), ["play", "menus"]);
}
