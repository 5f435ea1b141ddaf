//! What the source itself must keep to: the rules of docs/architecture.md.
//!
//! clippy keeps I/O out of the pure modules, by the lists in .config/clippy.toml.

mod imports;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const GAMES: [&str; 3] = ["hangman", "tictactoe", "battleship"];

/// Each file under a folder of the package: its path from that folder, and its text.
fn files(folder: &str, extension: &str) -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut found, mut folders) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                found.insert(name, fs::read_to_string(path).unwrap());
            }
        }
    }
    found
}

/// The code of each source file, without comments and tests.
fn code() -> BTreeMap<String, String> {
    let files = files("src", "rs").into_iter().filter(|(name, _)| is_shipped(name));
    let code = files.map(|(name, text)| {
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        (
            name,
            lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    });
    code.collect()
}

#[track_caller]
fn forbid(in_file: impl Fn(&str) -> bool, names: &[&str]) {
    let code: Vec<_> = code().into_iter().filter(|(file, _)| in_file(file)).collect();
    assert!(!code.is_empty(), "the rule applies to no file");
    for (file, text) in code {
        for name in names {
            assert!(!text.contains(name), "src/{file} must not use {name}");
        }
    }
}

/// Like [`forbid`], for paths however they are imported: `use std::{env, fs}` has `std::fs`.
#[track_caller]
fn forbid_paths(in_file: impl Fn(&str) -> bool, names: &[&str]) {
    let mut sources = files("src", "rs");
    sources.retain(|file, _| in_file(file) && is_shipped(file) && !file.ends_with("example.rs"));
    assert!(!sources.is_empty(), "the rule applies to no file");
    for (file, text) in sources {
        for path in imports::paths(&text).iter().map(|path| path.join("::")) {
            assert!(
                !names.iter().any(|name| path.contains(name)),
                "src/{file} must not use {path}"
            );
        }
    }
}

fn is_shipped(file: &str) -> bool {
    !file.contains("test") && !file.contains("fuzz")
}

fn is_part(file: &str, parts: &[&str]) -> bool {
    file.split('/').nth(1).is_some_and(|part| parts.contains(&part.trim_end_matches(".rs")))
}

fn import_graph() -> imports::Graph {
    let mut files = files("src", "rs");
    files.retain(|name, _| !name.starts_with("bin/") && !name.contains("tests"));
    // It is a block of a test, and no module.
    files.remove("hangman/game/example.rs");
    imports::graph(&files)
}

#[test]
fn no_files_import_each_other() {
    let graph = import_graph();
    let circle = imports::in_a_circle(&graph);
    let edges = circle.iter().map(|file| {
        (file, graph[*file].iter().filter(|other| circle.contains(other)).collect::<Vec<_>>())
    });
    assert!(circle.is_empty(), "{:#?}", edges.collect::<Vec<_>>());
}

#[test]
fn a_layer_imports_only_from_the_layers_below() {
    let layers: [&[&str]; 6] = [
        &["cell.rs", "i18n", "player_name.rs", "rng.rs"],
        &["terminal"],
        &["cli"],
        &["testing.rs"],
        &GAMES,
        &["lib.rs", "fuzzing.rs"],
    ];
    let part = |file: &str| file.split('/').next().unwrap().to_owned();
    let layer = |file: &str| {
        let found = layers.iter().position(|parts| parts.contains(&part(file).as_str()));
        found.unwrap_or_else(|| panic!("src/{file} is in no layer"))
    };
    for (file, imports) in import_graph() {
        // A game's public `main` belongs to the top: it hands the list of programs down to `cli`.
        let is_main = GAMES.iter().any(|game| file == format!("{game}/mod.rs"));
        for other in imports.iter().filter(|other| !(is_main && *other == "lib.rs")) {
            let is_allowed = part(other) == part(&file) || layer(other) < layer(&file);
            assert!(is_allowed, "src/{file} must not import src/{other}");
        }
    }
}

#[test]
fn inside_hangman_a_part_imports_only_from_the_parts_below() {
    let parts = [
        "game",
        "files.rs",
        "words",
        "import",
        "results",
        "error.rs",
        "wording",
        "settings",
        "session",
        "export",
        "ui",
        "fuzzing.rs",
        "mod.rs",
    ];
    let level = |file: &str| {
        let part = file.strip_prefix("hangman/")?.split('/').next()?;
        let found = parts.iter().position(|known| *known == part);
        Some(found.unwrap_or_else(|| panic!("src/{file} is in no part of hangman")))
    };
    for (file, imports) in import_graph().iter().filter(|(file, _)| level(file).is_some()) {
        for other in imports {
            assert!(level(other) <= level(file), "src/{file} must not import src/{other}");
        }
    }
}

#[test]
fn the_core_of_hangman_needs_only_the_generator_and_unicode() {
    let is_in_core = |file: &str| file.starts_with("hangman/game/");
    for (file, imports) in import_graph().iter().filter(|(file, _)| is_in_core(file)) {
        for other in imports {
            assert!(
                is_in_core(other) || other == "rng.rs",
                "src/{file} must not import src/{other}"
            );
        }
    }
    let dependencies =
        include_str!("../../../Cargo.toml").lines().filter_map(|line| line.split_once(" = "));
    let crates: Vec<String> = dependencies.map(|(name, _)| name.replace('-', "_")).collect();
    let pure_std = ["borrow", "cmp", "collections", "iter", "mem", "ops", "panic", "rc", "sync"];
    let mut seen = 0;
    for (file, text) in files("src", "rs") {
        if !is_in_core(&file) || file.contains("tests") || file.ends_with("example.rs") {
            continue;
        }
        for path in imports::paths(&text) {
            let is_allowed = match path[0].as_str() {
                "std" => pure_std.contains(&path[1].as_str()),
                "rand" | "unicode_normalization" | "unicode_script" => true,
                name => !crates.iter().any(|known| known == name),
            };
            assert!(is_allowed, "src/{file} must not use {}", path.join("::"));
            seen += usize::from(crates.contains(&path[0]));
        }
    }
    assert!(seen > 0, "no crate was recognised");
}

#[test]
fn privacy_comes_from_modules() {
    forbid(|_| true, &["pub(in "]);
}

#[test]
fn errors_are_handed_up_as_data() {
    forbid(|_| true, &["::usage(msg!", "::fault(msg!", "::usage(format!", "::fault(format!"]);
}

#[test]
fn rules_and_computers_have_no_text_date_or_chance_of_their_own() {
    let impure = ["chrono", "msg!", "terminal", "seeded(", "flow"];
    forbid(|file| is_part(file, &["rules", "computer"]), &impure);
    forbid(|file| file.starts_with("hangman/game/"), &["seeded(", "make_rng", "rand::rng("]);
}

#[test]
fn flows_know_no_front_end_and_no_wording() {
    let front_ends =
        ["msg!", "wording", "ratatui", "axum", "Console", "Screen", "line::", "screen::", "web::"];
    forbid(|file| is_part(file, &["flow"]), &front_ends);
}

#[test]
fn flows_know_no_store() {
    forbid(|file| is_part(file, &["flow"]), &["rusqlite", "ureq", "store::", "sheets::"]);
}

#[test]
fn front_ends_leave_the_deciding_to_the_flow() {
    forbid(
        |file| is_part(file, &["line", "screen", "web", "ui"]),
        &["computer::", "solver::", "rusqlite"],
    );
    // The server's table of games draws their ids, which are no part of any game.
    forbid(
        |file| is_part(file, &["line", "screen", "web", "ui"]) && file != "battleship/web/games.rs",
        &["rand::"],
    );
}

#[test]
fn hangman_opens_no_socket_and_has_one_place_each_to_write_files_and_start_programs() {
    let in_hangman = |file: &str| file.starts_with("hangman/");
    forbid_paths(in_hangman, &["std::net", "fs::write", "OpenOptions", "rusqlite", "ureq"]);
    let writers = ["hangman/files.rs"];
    forbid_paths(
        |file| in_hangman(file) && !writers.contains(&file),
        &["File::create", "File::options", "remove_file", "tempfile"],
    );
    forbid_paths(
        |file| in_hangman(file) && !file.starts_with("hangman/session/voice/"),
        &["process::Command", "Stdio"],
    );
}

#[test]
fn every_message_is_used() {
    let code: String = code().into_values().collect();
    for text in files("words/en", "ftl").values() {
        for line in text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase())) {
            let key = line.split(" =").next().unwrap();
            assert!(code.contains(&format!("\"{key}\"")), "nothing uses the message {key}");
        }
    }
}
