//! The same source, built again in another folder, must give the same programs.

use std::path::Path;

use anyhow::{Result, ensure};
use xtask::project::PROGRAMS;
use xtask::report::Report;
use xtask::tools::{self, cmd};
use xtask::verify::unpacked::Unpacked;
use xtask::{assets, dist};

use super::build::is_optimised;

pub fn check(report: &mut Report, releases: &[&Unpacked]) {
    let what = "a second build is the same";
    let copy = match copy_checkout() {
        Ok(copy) => copy,
        Err(error) => return report.check(what, Err(error)),
    };
    for release in releases.iter().filter(|it| is_optimised(&it.target)) {
        report.check(format!("{}: {what}", release.target), build_again(copy.path(), release));
    }
}

fn copy_checkout() -> Result<tempfile::TempDir> {
    let copy = tempfile::tempdir()?;
    let sources = cmd!("git ls-files -z --cached --others --exclude-standard").read()?;
    let assets = tools::files_under(assets::FOLDER)?;
    let assets = assets.iter().map(|file| Path::new(assets::FOLDER).join(file));
    for file in sources.split('\0').map(Into::into).chain(assets).filter(|file| file.is_file()) {
        tools::shell().copy_file(&file, copy.path().join(&file))?;
    }
    Ok(copy)
}

fn build_again(checkout: &Path, first: &Unpacked) -> Result<String> {
    dist::build_archive(checkout, &first.target)?;
    let second = Unpacked::new(&checkout.join(dist::FOLDER), &first.target)?;
    for &name in PROGRAMS {
        let (one, other) = (first.program(name), second.program(name));
        ensure!(tools::read_bytes(one)? == tools::read_bytes(other)?, "{name} differs");
    }
    Ok(format!("{} programs, byte for byte", PROGRAMS.len()))
}
