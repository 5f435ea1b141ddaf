//! What an archive must hold.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::unpacked::Unpacked;
use crate::assets::{self, Generated};
use crate::project::PROGRAMS;
use crate::{dist, links, tools};

pub fn checksum(release: &Unpacked) -> Result<String> {
    has_its_checksum(&release.archive())?;
    Ok(format!("{} kB", fs::metadata(release.archive())?.len() / 1000))
}

/// Compares a file with its `.sha256` file.
pub fn has_its_checksum(file: &Path) -> Result<()> {
    let published = tools::read(file.with_added_extension("sha256"))?;
    ensure!(published.starts_with(&dist::checksum(file)?), "it is not the published checksum");
    Ok(())
}

pub fn contents(release: &Unpacked) -> Result<String> {
    let files = tools::files_under(&release.files)?;
    let programs = PROGRAMS.iter().map(|program| release.target.executable(program).into());
    for path in programs.chain(assets::documents()?).chain([assets::NOTICES.into()]) {
        ensure!(files.contains(&path), "{} is missing", path.display());
    }
    for file in Generated::all()? {
        let program = release.runner.command(&release.files.join(file.program), &release.files)?;
        ensure!(
            tools::read_bytes(release.files.join(&file.path))? == file.print(program)?,
            "{} is not what its program generates",
            file.path.display()
        );
    }
    Ok(format!("{} files", files.len()))
}

pub fn links(release: &Unpacked) -> Result<String> {
    links::check(&release.files, &tools::files_under(&release.files)?)
}
