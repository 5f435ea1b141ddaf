//! `cargo xtask sbom`: every dependency with its version, checksum and licence, in `CycloneDX` form.

use std::path::Path;

use anyhow::{Context, Result};

use crate::project::PACKAGE;
use crate::tools::{self, Tool, cargo, cmd};
use crate::{dist, metadata};

const CYCLONEDX: Tool =
    Tool { program: "cargo-cyclonedx", install: "cargo install --locked cargo-cyclonedx" };

pub fn file_name() -> String {
    format!("{PACKAGE}.cdx.json")
}

pub fn run() -> Result<()> {
    CYCLONEDX.path()?;
    cargo("cyclonedx --quiet --format json --spec-version 1.5 --target all")
        .args(["--override-filename", &format!("{PACKAGE}.cdx")])
        // With this, a second run gives the same file.
        .env("SOURCE_DATE_EPOCH", cmd!("git log -1 --format=%ct").read()?)
        .run()?;
    let text = tools::read(file_name())?;
    // It writes a file beside each Cargo.toml of the workspace.
    let workspace = metadata::from_cargo("--no-deps")?;
    for package in workspace["packages"].as_array().context("cargo lists no packages")? {
        let manifest = package["manifest_path"].as_str().context("a package has no path")?;
        tools::shell().remove_path(Path::new(manifest).with_file_name(file_name()))?;
    }
    // The file names our own package by its folder on this machine.
    let text = text.replace(&format!("file://{}", tools::root().display()), "file:///source");
    let path = Path::new(dist::FOLDER).join(file_name());
    tools::write(&path, text)?;
    println!("wrote {}", path.display());
    Ok(())
}
