//! `cargo xtask assets`: the man pages, completions and notices that go into each archive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use hangman_games::{Asset, PROGRAMS};

use crate::{notices, tools};

pub const FOLDER: &str = "target/assets";
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";

pub fn run() -> Result<()> {
    // Whatever is left from another commit would be shipped too.
    if Path::new(FOLDER).exists() {
        fs::remove_dir_all(FOLDER)?;
    }
    for (path, text) in generated().into_iter().chain([(NOTICES.into(), notices::render()?)]) {
        tools::write(Path::new(FOLDER).join(path), text)?;
    }
    println!("wrote {FOLDER}");
    Ok(())
}

/// Each man page and completion script, with its path inside an archive.
pub fn generated() -> Vec<(PathBuf, String)> {
    let files = PROGRAMS.iter().flat_map(|program| {
        Asset::value_variants().iter().map(move |&asset| {
            let folder = if asset == Asset::Man { "man" } else { "completions" };
            (Path::new(folder).join(asset.file_name(program)), asset.render(program))
        })
    });
    files.collect()
}
