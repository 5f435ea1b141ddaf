//! `cargo xtask dist` and `installers`: the real archives and installers, in target/distrib.

use std::path::{Path, PathBuf};
use std::{env, fmt::Write as _};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ring::digest;
use serde_json::Value;
use xshell::Cmd;

use crate::assets;
use crate::target::{OLDEST_MACOS, System, Target};
use crate::tools::{self, BUILD_TIMEOUT, Tool, cmd};

pub const DIST: Tool = Tool { program: "dist", install: "cargo install --locked cargo-dist" };
const UNZIP: Tool = Tool { program: "unzip", install: "apt-get install unzip" };

pub const FOLDER: &str = "target/distrib";
const NOTES: &str = "target/release-notes.md";

#[derive(Args)]
pub struct Options {
    /// The targets to build. Default: this machine's
    #[arg(value_parser = Target::parse)]
    targets: Vec<Target>,
}

pub fn run(options: &Options) -> Result<()> {
    let targets =
        if options.targets.is_empty() { vec![Target::native()?] } else { options.targets.clone() };
    assets::run()?;
    targets.iter().try_for_each(|target| build_archive(tools::root(), target))
}

/// Builds the installers and the release notes, for the archives that are there.
pub fn build_installers() -> Result<()> {
    let dist = DIST.command()?.args(["build", "--artifacts=global", "--output-format=json"]);
    let manifest: Value = serde_json::from_str(&dist.read()?)?;
    let notes = manifest["announcement_github_body"].as_str().context("dist wrote no notes")?;
    tools::write(NOTES, notes)
}

/// Builds one target's archive, in a checkout that has its assets.
pub fn build_archive(checkout: &Path, target: &Target) -> Result<()> {
    let (dist, flags) = (command(checkout, target)?, rustflags(checkout, target)?);
    if !target.is_windows() {
        return run_build(checkout, target, &dist.env("RUSTFLAGS", flags));
    }
    // MinGW's linker sorts the imports by the paths of the libraries, ours among the system's.
    // If ours were in the checkout, its place would change the programs.
    let scratch = tempfile::tempdir()?;
    let flags = format!("{flags} --remap-path-prefix={}=/source/target", scratch.path().display());
    let dist = dist.env("RUSTFLAGS", flags).env("CARGO_BUILD_BUILD_DIR", scratch.path());
    run_build(checkout, target, &dist)
}

/// dist's command for one archive. It still needs the [`rustflags`].
pub fn command(checkout: &Path, target: &Target) -> Result<Cmd> {
    Ok(tools::command_in(checkout, DIST.path()?)
        .args(["build", "--artifacts=local", "--output-format=json", "--target", target.name()])
        // Without this, the C in a dependency would be compiled for the builder's own macOS.
        .env("MACOSX_DEPLOYMENT_TARGET", format!("{OLDEST_MACOS}.0"))
        .timeout(BUILD_TIMEOUT))
}

/// Runs a [`command`], and keeps what the later tasks need.
pub fn run_build(checkout: &Path, target: &Target, dist: &Cmd) -> Result<()> {
    let manifest = dist.read()?;
    let folder = checkout.join(FOLDER);
    tools::shell().remove_path(folder.join(target.folder_name()))?;
    println!("wrote {FOLDER}/{}", target.archive_name());
    // The installers learn the archives' checksums from these manifests, and check none without them.
    tools::write(folder.join(format!("{target}-dist-manifest.json")), manifest)
}

/// These cannot go in .cargo/config.toml, because dist sets RUSTFLAGS, which overrides that file.
pub fn rustflags(checkout: &Path, target: &Target) -> Result<String> {
    // Panic messages hold the paths of source files. This makes them the same on every machine.
    let cargo_home = tools::cargo_home()?;
    let sysroot = cmd!("rustc --print sysroot").read()?;
    let folders =
        [(checkout, "/source"), (cargo_home.as_ref(), "/cargo"), (sysroot.as_ref(), "/rust")];
    let remap = |(from, to): (&Path, &str)| format!("--remap-path-prefix={}={to}", from.display());
    let mut flags = folders.map(remap).to_vec();
    ensure!(
        !flags.iter().any(|flag| flag.contains(' ')),
        "RUSTFLAGS cannot hold a path with a space: {flags:?}"
    );
    if target.system() == System::Linux && target.processor() != "x86_64" {
        // Only for x86-64 does Rust link a static program that can be loaded at a random address.
        // Zig can do it for the others, and dist links with Zig when it builds for another processor.
        flags.push("-Clink-arg=-pie".to_owned());
    }
    Ok(flags.join(" "))
}

/// Unpacks a target's archive from `distrib` under `scratch`, and returns the folder of its files.
pub fn unpack(distrib: &Path, target: &Target, scratch: &Path) -> Result<PathBuf> {
    let archive = distrib.join(target.archive_name());
    let folder = tools::shell().create_dir(scratch.join(target.folder_name()))?;
    if !target.is_windows() {
        cmd!("tar -xf {archive} -C {scratch}").run()?;
    } else if let Some(windows) = env::var_os("SystemRoot") {
        // Windows' own tar reads zip files. The one from Git, which may be first on PATH, does not.
        cmd!("{windows}/System32/tar.exe -xf {archive} -C {folder}").run()?;
    } else {
        UNZIP.command()?.arg("-qo").arg(archive).arg("-d").arg(&folder).run()?;
    }
    Ok(folder)
}

/// A file's SHA-256, in hexadecimal.
pub fn checksum(file: &Path) -> Result<String> {
    let digest = digest::digest(&digest::SHA256, &tools::read_bytes(file)?);
    let mut text = String::new();
    digest.as_ref().iter().try_for_each(|byte| write!(text, "{byte:02x}"))?;
    Ok(text)
}

/// Writes `FILE.sha256`, as dist does.
pub fn write_checksum(file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().display();
    tools::write(file.with_added_extension("sha256"), format!("{} *{name}\n", checksum(file)?))
}
