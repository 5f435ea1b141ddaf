//! `cargo xtask dist` and `installers`: the real archives and installers, in target/distrib.

use std::path::{Path, PathBuf};
use std::{env, fmt::Write as _};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ring::digest;
use serde_json::Value;
use xshell::Cmd;

use crate::assets;
use crate::project::{PROGRAMS, System, Target};
use crate::tools::{self, BUILD_TIMEOUT, Tool, cmd};

pub const DIST: Tool = Tool { program: "dist", install: "cargo install --locked cargo-dist" };
const UNZIP: Tool = Tool { program: "unzip", install: "apt-get install unzip" };
const BUILD_FOR_MACOS: Tool =
    Tool { program: "build-for-macos", install: ".ci/install-tools && source .ci/env" };

pub const FOLDER: &str = "target/distrib";
const NOTES: &str = "target/release-notes.md";

#[derive(Args)]
pub struct Options {
    /// Build these as the release does, and keep the other archives. Default: the rehearsal's, which
    /// are every target, optimised only for this processor's Linux and Windows
    #[arg(value_parser = Target::parse)]
    targets: Vec<Target>,
    /// Optimise only this machine's programs. Without targets, also leave out Arm and macOS
    #[arg(long)]
    quick: bool,
}

pub fn run(options: &Options) -> Result<()> {
    if options.targets.is_empty() {
        build_for_rehearsal(options.quick)
    } else {
        build(&options.targets, |target| target.is_native() || !options.quick)
    }
}

/// The rehearsal's targets.
pub fn targets(quick: bool) -> Result<Vec<Target>> {
    Ok(Target::all()?.into_iter().filter(|target| !quick || runs_at_full_speed(target)).collect())
}

/// Whether Linux on this processor can run it without an emulator.
fn runs_at_full_speed(target: &Target) -> bool {
    target.processor() == env::consts::ARCH && target.system() != System::MacOs
}

/// Optimising takes most of the time, so it is left out where no check depends on it.
pub fn build_for_rehearsal(quick: bool) -> Result<()> {
    // A file from another commit must not be mistaken for this one's.
    tools::shell().remove_path(FOLDER)?;
    build(&targets(quick)?, if quick { Target::is_native } else { runs_at_full_speed })
}

fn build(targets: &[Target], is_optimised: impl Fn(&Target) -> bool) -> Result<()> {
    assets::run()?;
    for target in targets {
        tools::timed(&format!("the archive for {target}"), || {
            if target.system() == System::MacOs && !cfg!(target_os = "macos") {
                build_macos_archive_with_zig(target)
            } else if is_optimised(target) {
                build_optimised_archive(tools::root(), target)
            } else {
                build_archive(tools::root(), target, unoptimised)
            }
        })?;
    }
    Ok(())
}

/// Builds the installers and the release notes, for the archives that are there.
pub fn build_installers() -> Result<()> {
    let dist = DIST.command()?.args(["build", "--artifacts=global", "--output-format=json"]);
    let manifest: Value = serde_json::from_str(&dist.read()?)?;
    let notes = manifest["announcement_github_body"].as_str().context("dist wrote no notes")?;
    tools::write(NOTES, notes)
}

fn optimised(build: Cmd, rustflags: &str) -> Cmd {
    build.env("RUSTFLAGS", rustflags).timeout(BUILD_TIMEOUT)
}

/// The same code and libraries are linked, in a fraction of the time.
fn unoptimised(build: Cmd, rustflags: &str) -> Cmd {
    // The flag is for our own package, whose level in Cargo.toml no variable can change.
    optimised(build, &format!("{rustflags} -Copt-level=0"))
        .env("CARGO_PROFILE_DIST_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_DIST_LTO", "off")
        .env("CARGO_PROFILE_DIST_CODEGEN_UNITS", "16")
}

/// Builds one target's archive as the release does, in a checkout that has its assets.
pub fn build_optimised_archive(checkout: &Path, target: &Target) -> Result<()> {
    if !target.is_windows() {
        return build_archive(checkout, target, optimised);
    }
    // MinGW's linker sorts the imports by the paths of the libraries, ours among the system's.
    // If ours were in the checkout, its place would change the programs.
    let scratch = tempfile::tempdir()?;
    let remap = format!("--remap-path-prefix={}=/source/target", scratch.path().display());
    build_archive(checkout, target, |build, rustflags| {
        optimised(build, &format!("{rustflags} {remap}"))
            .env("CARGO_BUILD_BUILD_DIR", scratch.path())
    })
}

/// `settings` gives the build command its settings, among them the `RUSTFLAGS` that it is given.
fn build_archive(
    checkout: &Path,
    target: &Target,
    settings: impl Fn(Cmd, &str) -> Cmd,
) -> Result<()> {
    let dist = tools::command_in(checkout, DIST.path()?).args([
        "build",
        "--artifacts=local",
        "--output-format=json",
        "--target",
        target.name(),
    ]);
    let manifest = settings(dist, &rustflags(checkout, target)?).read()?;
    let folder = checkout.join(FOLDER);
    tools::shell().remove_path(folder.join(target.folder_name()))?;
    // The installers learn the archives' checksums from these manifests, and check none without them.
    tools::write(folder.join(format!("{target}-dist-manifest.json")), manifest)
}

/// dist builds for macOS only on a Mac. This archive is for the rehearsal, and is never published.
fn build_macos_archive_with_zig(target: &Target) -> Result<()> {
    let zig = BUILD_FOR_MACOS.command()?.args(["--profile", "dist", "--target", target.name()]);
    unoptimised(zig, &rustflags(tools::root(), target)?).run()?;

    let scratch = tempfile::tempdir()?;
    let (scratch, name, assets) = (scratch.path(), target.folder_name(), assets::FOLDER);
    cmd!("cp -R {assets} {scratch}/{name}").run()?;
    for program in PROGRAMS {
        let built = tools::target_folder().join(target.name()).join("dist").join(program);
        tools::shell().copy_file_to_dir(built, scratch.join(&name))?;
    }
    let archive = tools::shell().create_dir(FOLDER)?.join(target.archive_name());
    cmd!("tar -I 'gzip -1' -cf {archive} -C {scratch} {name}").run()?;
    write_checksum(&archive)
}

/// These cannot go in .cargo/config.toml, because dist sets RUSTFLAGS, which overrides that file.
fn rustflags(checkout: &Path, target: &Target) -> Result<String> {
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
    if target.system() == System::Linux {
        // At a random address, a program first has to rewrite each pointer in its tables.
        // Rust already links for Arm's musl in this way.
        flags.push("-Crelocation-model=static".to_owned());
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
