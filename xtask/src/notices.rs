//! The licences of everything that is built into the released programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::metadata;
use crate::project::{self, PACKAGE};
use crate::target::Target;
use crate::tools::{self, cargo};

/// What any Rust program holds besides crates.
const RUNTIMES: [(&str, &str); 3] = [
    ("musl, the C library in the Linux programs", "xtask/notices/musl.txt"),
    ("MinGW-w64, the start-up code in the Windows programs", "xtask/notices/mingw-w64.txt"),
    ("Rust's standard library", "xtask/notices/rust.txt"),
];

pub fn render() -> Result<String> {
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let shipped = shipped_crates()?;
    let metadata = metadata::from_cargo("")?;
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !shipped.contains(&name) || package["source"].is_null() {
            continue;
        }
        let mut texts = licence_files(&Path::new(field("manifest_path")).with_file_name(""))?
            .iter()
            .map(tools::read)
            .collect::<Result<Vec<_>>>()?;
        if texts.is_empty() {
            texts.push(
                "These crates hold no licence file. Each is under the licence named beside it."
                    .to_owned(),
            );
        }
        for text in texts {
            let text = text.trim().replace("\r\n", "\n");
            users_by_text.entry(text).or_default().push(format!("{name} ({})", field("license")));
        }
    }
    let mut notices = format!("{PACKAGE} contains the work of others, under these terms.\n");
    let mut add = |title: &str, text: &str| {
        write!(notices, "\n{0}\n{title}\n{0}\n\n{1}\n", "=".repeat(79), text.trim())
    };
    for (title, text) in project::NOTICES {
        add(title, text)?;
    }
    for (title, path) in RUNTIMES {
        add(title, &tools::read(path)?)?;
    }
    for (text, users) in users_by_text {
        add(&users.join("\n"), &text)?;
    }
    Ok(notices)
}

/// `name vVERSION` of each crate that is linked in on any target.
fn shipped_crates() -> Result<BTreeSet<String>> {
    let tree = cargo("tree --locked --edges normal,no-proc-macro --prefix none");
    let tree = tree.args(["--package", PACKAGE]).args(Target::cargo_options()?).read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, name) = entry
            .map(|entry| (entry.path(), entry.file_name().to_string_lossy().to_uppercase()))?;
        if path.is_file()
            && ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name.starts_with(start))
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
