//! `cargo xtask dist`: builds the real archives and installers into target/distrib.

use std::path::{Path, PathBuf};
use std::{env, fmt::Write as _};

use anyhow::{Result, ensure};
use clap::Args;
use ring::digest;

use crate::assets;
use crate::project::{PACKAGE, Target};
use crate::tools::{self, BUILD_TIMEOUT, Tool, cmd};

pub const DIST: Tool = Tool { program: "dist", install: "cargo install --locked cargo-dist" };
const UNZIP: Tool = Tool { program: "unzip", install: "apt-get install unzip" };

pub const FOLDER: &str = "target/distrib";

#[derive(Args)]
pub struct Options {
    /// The targets to build. Default: those for this machine's processor
    #[arg(value_parser = Target::parse)]
    targets: Vec<Target>,
    /// Build nothing, and print the RUSTFLAGS that make a build reproducible
    #[arg(long, conflicts_with = "targets")]
    print_rustflags: bool,
}

pub fn run(options: &Options) -> Result<()> {
    if options.print_rustflags {
        println!("{}", rustflags(tools::root())?);
        return Ok(());
    }
    build(&if options.targets.is_empty() { quick_targets()? } else { options.targets.clone() })
}

/// The targets for this machine's processor. The others take long to build, and differ little.
pub fn quick_targets() -> Result<Vec<Target>> {
    let all = Target::all()?.into_iter();
    Ok(all.filter(|target| target.processor() == env::consts::ARCH).collect())
}

/// Builds these targets' archives, and the installers.
pub fn build(targets: &[Target]) -> Result<()> {
    // An archive from another commit must not be mistaken for this one's.
    tools::shell().remove_path(FOLDER)?;
    assets::run()?;
    for target in targets {
        build_archive(tools::root(), target)?;
    }
    Ok(DIST.command()?.args(["build", "--artifacts=global"]).run()?)
}

/// Builds one target's archive in a checkout that has its assets.
pub fn build_archive(checkout: &Path, target: &Target) -> Result<()> {
    eprintln!("building {target} in {}", checkout.display());
    let manifest = tools::command_in(checkout, DIST.path()?)
        .args(["build", "--artifacts=local", "--output-format=json", "--target", target.name()])
        .env("RUSTFLAGS", rustflags(checkout)?)
        .timeout(BUILD_TIMEOUT)
        .read()?;
    // The installers learn the archives' checksums from these manifests, and check none without them.
    tools::write(checkout.join(FOLDER).join(format!("{target}-dist-manifest.json")), manifest)
}

/// Panic messages hold the paths of source files. These flags make them the same on every machine.
/// They cannot go in .cargo/config.toml, because dist sets RUSTFLAGS, which overrides that file.
fn rustflags(checkout: &Path) -> Result<String> {
    let cargo_home = tools::cargo_home()?;
    let sysroot = cmd!("rustc --print sysroot").read()?;
    let folders =
        [(checkout, "/source"), (cargo_home.as_ref(), "/cargo"), (sysroot.as_ref(), "/rust")];
    let flags = folders.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    ensure!(
        !flags.iter().any(|flag| flag.contains(' ')),
        "RUSTFLAGS cannot hold a path with a space: {flags:?}"
    );
    Ok(flags.join(" "))
}

/// Unpacks a target's archive from `distrib` under `scratch`, and returns the folder of its files.
pub fn unpack(distrib: &Path, target: &Target, scratch: &Path) -> Result<PathBuf> {
    let archive = distrib.join(target.archive_name());
    let folder = tools::shell().create_dir(scratch.join(format!("{PACKAGE}-{target}")))?;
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
