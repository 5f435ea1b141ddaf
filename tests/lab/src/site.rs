//! `cargo lab site`: builds the site that plays a homework's link, as a folder and as a zip.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use xtask::metadata::Metadata;
use xtask::project::PACKAGE;
use xtask::{dist, tools};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FOLDER: &str = "target/site";
/// The site holds our script and some of our words, so their terms go with it.
const LICENCES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "words/en/SCOWL-NOTICE.txt"];

pub fn zip_path() -> PathBuf {
    tools::root().join(dist::FOLDER).join(format!("{PACKAGE}-site.zip"))
}

pub fn run() -> Result<()> {
    let folder = tools::root().join(FOLDER);
    tools::shell().remove_path(&folder)?;
    build(&folder, &Metadata::read(tools::root())?.repository)?;

    tools::shell().create_dir(dist::FOLDER)?;
    let mut zip = ZipWriter::new(File::create(zip_path())?);
    for file in tools::files_under(&folder)? {
        // With no date, the same commit gives the same zip.
        zip.start_file_from_path(&file, SimpleFileOptions::DEFAULT)?;
        zip.write_all(&tools::read_bytes(folder.join(&file))?)?;
    }
    zip.finish()?;
    dist::write_checksum(&zip_path())?;
    println!("wrote {FOLDER} and {}", zip_path().display());
    Ok(())
}

/// Writes the site of the project at the address `repository`.
pub fn build(folder: &Path, repository: &str) -> Result<()> {
    let files = hangman_games::hangman::site_files(repository).map_err(|error| anyhow!(error))?;
    for (name, text) in files {
        tools::write(folder.join(name), text)?;
    }
    for licence in LICENCES {
        tools::shell().copy_file_to_dir(licence, folder)?;
    }
    Ok(())
}
