//! Building the files that the rehearsal uses. Optimising takes most of the time, so only `--full`
//! does it, and only for the targets that run at full speed here.

use std::env;

use anyhow::Result;
use xshell::Cmd;
use xtask::project::PROGRAMS;
use xtask::target::{OLDEST_MACOS, System, Target};
use xtask::tools::{self, BUILD_TIMEOUT, Tool, cmd};
use xtask::{assets, dist, packages};

const BUILD_FOR_MACOS: Tool =
    Tool { program: "build-for-macos", install: ".ci/install-tools --full && source .ci/env" };

/// Whether `--full` builds the target just as the release builds it.
pub fn is_optimised(target: &Target) -> bool {
    target.processor() == env::consts::ARCH && target.system() != System::MacOs
}

pub fn run(targets: &[Target], full: bool) -> Result<()> {
    // A file from another commit must not be mistaken for this one's.
    tools::shell().remove_path(dist::FOLDER)?;
    assets::run()?;
    let root = tools::root();
    for target in targets {
        tools::timed(&format!("the archive for {target}"), || {
            if full && is_optimised(target) {
                dist::build_archive(root, target)
            } else if target.system() == System::MacOs {
                build_with_zig(target)
            } else {
                dist::run_build(root, target, &unoptimised(dist::command(root, target)?, target)?)
            }
        })?;
    }
    dist::build_installers()?;
    packages::run()
}

/// The same code and libraries are linked, in a fraction of the time.
fn unoptimised(build: Cmd, target: &Target) -> Result<Cmd> {
    // The flag is for our own package, whose level in Cargo.toml no variable can change.
    Ok(build
        .env("RUSTFLAGS", dist::rustflags(tools::root(), target)? + " -Copt-level=0")
        .env("CARGO_PROFILE_DIST_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_DIST_LTO", "off")
        .env("CARGO_PROFILE_DIST_CODEGEN_UNITS", "16"))
}

/// dist builds for macOS only on a Mac. This archive is never published.
fn build_with_zig(target: &Target) -> Result<()> {
    let zig = (BUILD_FOR_MACOS.command()?.args(["--profile", "dist", "--target", target.name()]))
        .env("MACOSX_DEPLOYMENT_TARGET", format!("{OLDEST_MACOS}.0"));
    unoptimised(zig.timeout(BUILD_TIMEOUT), target)?.run()?;

    let scratch = tempfile::tempdir()?;
    let (scratch, name, assets) = (scratch.path(), target.folder_name(), assets::FOLDER);
    cmd!("cp -R {assets} {scratch}/{name}").run()?;
    for program in PROGRAMS {
        let built = tools::target_folder().join(target.name()).join("dist").join(program);
        tools::shell().copy_file_to_dir(built, scratch.join(&name))?;
    }
    let archive = tools::shell().create_dir(dist::FOLDER)?.join(target.archive_name());
    cmd!("tar -I 'gzip -1' -cf {archive} -C {scratch} {name}").run()?;
    dist::write_checksum(&archive)
}
