//! Imports run one way. Biome checks the same of the pages.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().filter(|&kind| kind == "rs").map(|_| path.into()))
        }
    }
}

/// Each module of `folder` may name only those before it in `layers`.
fn assert_layered(folder: &str, layers: &[&str]) {
    let modules: BTreeSet<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    for module in modules.iter().filter(|module| !module.ends_with("lib.rs")) {
        let layer = layers.iter().position(|layer| module.file_stem().unwrap() == *layer);
        let allowed = &layers[..=layer.unwrap_or_else(|| panic!("{module:?} has no layer"))];
        for file in sources(module) {
            let text = std::fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let name = path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(allowed.contains(&name), "{file:?} uses crate::{path}");
            }
        }
    }
}

#[test]
fn no_two_modules_of_the_game_import_each_other() {
    let layers = ["seed", "link", "list", "backup", "battle", "npc", "player", "lab", "web"];
    assert_layered("src", &layers);
}

#[test]
fn no_two_modules_of_the_engine_import_each_other() {
    let layers = [
        "explained",
        "status",
        "blackboard",
        "script",
        "diagnostic",
        "model",
        "xml",
        "layout",
        "runtime",
        "compile",
        "check",
        "debug",
        "bin",
    ];
    assert_layered("crates/rewind-bt/src", &layers);
}
