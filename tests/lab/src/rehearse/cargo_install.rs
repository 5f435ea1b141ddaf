//! `cargo install`, from outside the checkout.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Cmd;
use xtask::metadata::Metadata;
use xtask::project::PACKAGE;
use xtask::report::Report;
use xtask::tools::{self, BUILD_TIMEOUT, cargo, cmd};
use xtask::verify::home::Home;
use xtask::verify::unpacked::Unpacked;

use super::installed;

const NOT_FOR_HANGMAN: [&str; 6] = ["cc", "libsqlite3-sys", "ureq", "rustls", "hyper", "tokio"];

pub fn check(report: &mut Report, linux: &Unpacked) {
    installed::check(report, "cargo install, .crate", linux, from_crate);
    installed::check(report, "cargo install, git", linux, from_git);
    report.check("hangman alone needs no C, database or network crate", hangman_alone_is_pure());
}

/// `cargo install` into `root/bin`. A debug build reuses the checkout's dependencies, which saves
/// minutes, and still finds a file that is missing from the source.
pub fn install(root: &Path) -> Cmd {
    tools::command_in(root, "cargo")
        .args(["install", "--locked", "--debug", "--root", ".", "--target-dir"])
        // Only the compiled crates are shared, so the checkout's own programs stay as they are.
        .arg(tools::target_folder().join("rehearsal/install"))
        .env("CARGO_BUILD_BUILD_DIR", tools::target_folder())
        // Another setting than the checkout's, so that cargo keeps the two builds of our code apart.
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_INCREMENTAL", "0")
        .timeout(BUILD_TIMEOUT)
}

fn install_into(home: &Home) -> Result<Cmd> {
    Ok(install(&tools::shell().create_dir(home.path().join(".cargo"))?))
}

/// From what would be published. The source is gone before the programs run.
fn from_crate() -> Result<Home> {
    let (home, scratch) = (Home::new(".cargo/bin")?, tempfile::tempdir()?);
    let (scratch, version) = (scratch.path(), Metadata::read(tools::root())?.version);
    cargo("package --locked --allow-dirty --no-verify --target-dir").arg(scratch).run()?;
    // With the old dates of the packed files, cargo would reuse the last rehearsal's build.
    cmd!("tar --touch -xf {scratch}/package/{PACKAGE}-{version}.crate -C {scratch}").run()?;
    install_into(&home)?.arg("--path").arg(scratch.join(format!("{PACKAGE}-{version}"))).run()?;
    Ok(home)
}

/// From the last commit: git does not see what is uncommitted.
fn from_git() -> Result<Home> {
    let home = Home::new(".cargo/bin")?;
    let address = format!("file://{}", tools::root().display());
    install_into(&home)?.args(["--git", &address, PACKAGE]).run()?;
    Ok(home)
}

fn hangman_alone_is_pure() -> Result<String> {
    let crates = |features: &str| {
        let tree = cargo(&format!("tree --locked --edges normal,build --prefix none {features}"))
            .read()?;
        let used = |name: &&str| tree.lines().any(|line| line.split(' ').next() == Some(name));
        anyhow::Ok(NOT_FOR_HANGMAN.into_iter().filter(used).collect::<Vec<_>>())
    };
    ensure!(
        crates("")? == NOT_FOR_HANGMAN,
        "the full build no longer uses all of {NOT_FOR_HANGMAN:?}"
    );
    let found = crates("--no-default-features")?;
    ensure!(found.is_empty(), "it needs {found:?}");
    Ok(String::new())
}
