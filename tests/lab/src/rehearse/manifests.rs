//! The package managers' manifests, as far as they can be checked without the managers.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xtask::manifests;
use xtask::metadata::Metadata;
use xtask::report::Report;
use xtask::target::System;
use xtask::tools::{self, Tool};
use xtask::verify::package_managers;
use xtask::verify::unpacked::Unpacked;

const RUBY: Tool = Tool { program: "ruby", install: "apt-get install ruby" };
const CHECK_JSONSCHEMA: Tool =
    Tool { program: "check-jsonschema", install: "pip install check-jsonschema" };
const SCHEMAS: &str = "tests/lab/schemas";

pub fn check(report: &mut Report, releases: &[Unpacked]) -> Result<()> {
    manifests::write(&releases.iter().map(|it| it.target.clone()).collect::<Vec<_>>())?;
    for release in releases {
        let target = &release.target;
        if target.is_windows() {
            report.check(format!("{target}: Scoop's manifest is right"), scoop(release));
            report.check(format!("{target}: winget's manifests are right"), winget(release));
        } else if target.processor() != "armv7" {
            report.check(format!("{target}: the formula installs"), formula(release));
        }
    }
    Ok(())
}

fn formula(release: &Unpacked) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let prefix = scratch.path().join("prefix");
    let system = if release.target.system() == System::MacOs { "mac" } else { "linux" };
    let processor = if release.target.processor() == "aarch64" { "arm" } else { "intel" };
    tools::command_in(scratch.path(), RUBY.path()?)
        .arg(tools::root().join("tests/lab/src/rehearse/homebrew.rb"))
        .arg(package_managers::copy_for_loopback(
            release,
            &manifests::formula_file(),
            scratch.path(),
        )?)
        .args([system, processor])
        .arg(&prefix)
        .run()?;
    package_managers::is_in_homebrews_prefix(release, &prefix)?;
    Ok("programs, pages and completions, with a stand-in for Homebrew".to_owned())
}

fn scoop(windows: &Unpacked) -> Result<String> {
    let path = windows.distrib.join(manifests::scoop_file());
    fits_schema(&path, "scoop.json")?;
    let manifest: Value = serde_json::from_str(&tools::read(path)?)?;
    let programs = manifest["bin"].as_array().context("it lists no programs")?;
    let download = manifest["architecture"]["64bit"].to_string();
    describes(windows, &download, programs.iter().filter_map(Value::as_str))
}

fn winget(windows: &Unpacked) -> Result<String> {
    let mut text = String::new();
    for (kind, name) in manifests::winget_files(&Metadata::read(tools::root())?) {
        let path = windows.distrib.join(name);
        fits_schema(&path, &format!("winget-{kind}.json"))?;
        text += &tools::read(path)?;
    }
    let programs = text.lines().filter_map(|line| line.split("RelativeFilePath: ").nth(1));
    describes(windows, &text, programs)
}

/// The schema must also refuse the same manifest once a key in it is misspelt.
fn fits_schema(manifest: &Path, schema: &str) -> Result<()> {
    let check =
        CHECK_JSONSCHEMA.command()?.arg("--schemafile").arg(Path::new(SCHEMAS).join(schema));
    check.clone().arg(manifest).run()?;
    let scratch = tempfile::tempdir()?;
    let wrong = scratch.path().join(manifest.file_name().unwrap_or_default());
    tools::write(&wrong, tools::read(manifest)?.replace("ersion", "ersoin"))?;
    let refusal = check.arg(wrong).run().err().map(|error| error.to_string()).unwrap_or_default();
    ensure!(refusal.contains("is a required property"), "{schema} accepts a misspelt key");
    Ok(())
}

/// `text` must have the archive's address and checksum, and the programs must be in the archive.
fn describes<'a>(
    windows: &Unpacked,
    text: &str,
    programs: impl Iterator<Item = &'a str>,
) -> Result<String> {
    let address = Metadata::read(tools::root())?.download_address();
    let url = format!("{address}/{}", windows.target.archive_name());
    ensure!(text.contains(&url), "it does not download {url}");
    let published = tools::read(windows.archive().with_added_extension("sha256"))?;
    let (checksum, _) = published.split_once(' ').context("the .sha256 file is empty")?;
    ensure!(text.to_lowercase().contains(checksum), "it has another checksum than the archive");
    let programs: Vec<_> = programs.collect();
    let are_there = programs.iter().all(|program| windows.files.join(program).is_file());
    ensure!(are_there && !programs.is_empty(), "the archive does not have {programs:?}");
    Ok(format!("the maker's schema, the checksum, and {}", programs.join(", ")))
}
