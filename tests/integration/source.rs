//! What the source itself must keep to: the dependency rules, and a catalogue that fits its uses.

use std::collections::{BTreeMap, BTreeSet};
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
            } else if path.extension().is_some_and(|own| own == extension) {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                found.insert(name, fs::read_to_string(path).unwrap());
            }
        }
    }
    found
}

/// The code of each source file, without comments and tests.
fn code() -> BTreeMap<String, String> {
    let files = files("src", "rs")
        .into_iter()
        .filter(|(name, _)| !name.contains("test") && !name.contains("fuzz"));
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

fn is_part(file: &str, parts: &[&str]) -> bool {
    file.split('/').nth(1).is_some_and(|part| parts.contains(&part.trim_end_matches(".rs")))
}

#[test]
fn nothing_but_the_list_of_programs_knows_a_game_from_outside() {
    for game in GAMES {
        forbid(
            |file| !file.starts_with(game) && !file.starts_with("bin/") && file != "lib.rs",
            &[&format!("{game}::")],
        );
    }
}

#[test]
fn rules_and_computers_have_no_io_text_clock_or_chance_of_their_own() {
    let pure = ["rules", "reverse", "evil", "computer", "word"];
    let impure = [
        "std::io",
        "std::fs",
        "std::env",
        "std::net",
        "std::time",
        "jiff",
        "msg!",
        "terminal",
        "seeded(",
        "flow",
    ];
    forbid(|file| is_part(file, &pure), &impure);
}

#[test]
fn flows_know_no_front_end_and_no_wording() {
    let front_ends =
        ["msg!", "wording", "ratatui", "axum", "Console", "Screen", "line::", "screen::", "web::"];
    forbid(|file| is_part(file, &["flow"]), &front_ends);
}

#[test]
fn front_ends_leave_the_deciding_to_the_flow() {
    forbid(
        |file| is_part(file, &["line", "screen"]),
        &["computer::", "solver::", "rusqlite", "rand::"],
    );
}

#[test]
fn hangman_opens_no_socket_and_writes_no_file() {
    forbid(
        |file| file.starts_with("hangman/"),
        &["std::net", "fs::write", "File::create", "OpenOptions", "rusqlite", "ureq"],
    );
}

#[test]
fn nothing_prints_in_a_way_that_panics_on_a_closed_pipe() {
    forbid(|_| true, &["println!", "print!"]);
}

/// The placeholders of each message, in all its forms together.
fn catalogue() -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut labels) = (BTreeMap::<String, BTreeSet<String>>::new(), BTreeSet::new());
    for text in files("messages/en", "txt").into_values() {
        let mut key = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with("    ") {
                let (label, _) =
                    line.split_once(" =").unwrap_or_else(|| panic!("{line:?} is no message"));
                assert!(labels.insert(label.to_owned()), "{label} stands twice");
                key = label.split('[').next().unwrap();
            }
            let names =
                line.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned()));
            messages.entry(key.to_owned()).or_default().extend(names.filter(|name| is_name(name)));
        }
    }
    messages
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// The argument names of the `msg!` call whose text after the key is `rest`.
fn argument_names(rest: &str) -> BTreeSet<String> {
    let mut depth = 1;
    let outermost = rest.chars().map_while(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        (depth > 0).then_some(if depth == 1 { c } else { ' ' })
    });
    let outermost: String = outermost.collect();
    outermost
        .split(',')
        .filter_map(|argument| Some(argument.split_once(" =")?.0.trim().to_owned()))
        .collect()
}

#[test]
fn every_message_is_used_and_every_use_renders() {
    let catalogue = catalogue();
    let mut unused: BTreeSet<&String> = catalogue.keys().collect();
    for (file, text) in code() {
        for call in text.split("msg!(").skip(1) {
            let (key, rest) =
                call.trim_start().strip_prefix('"').and_then(|call| call.split_once('"')).unwrap();
            let (key, placeholders) =
                catalogue.get_key_value(key).unwrap_or_else(|| panic!("src/{file}: no {key}"));
            let mut given = argument_names(rest);
            // `count` may be there only to choose a form.
            given.retain(|name| name != "count" || placeholders.contains(name));
            assert_eq!(&given, placeholders, "src/{file}: {key}");
            unused.remove(key);
        }
    }
    assert!(unused.is_empty(), "unused: {unused:?}");
}
