//! Running other programs through xshell: each has a time limit, and a missing one says how to get it.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

/// The limits are generous, because only a program that hangs should reach them.
pub const TIMEOUT: Duration = Duration::from_mins(5);
pub const BUILD_TIMEOUT: Duration = Duration::from_hours(1);

/// xshell's `cmd!`, run in the root of the checkout with a time limit.
#[macro_export]
macro_rules! cmd {
    ($line:tt) => {
        xshell::cmd!($crate::tools::shell(), $line).timeout($crate::tools::TIMEOUT)
    };
}
pub use cmd;

/// A program that a task needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tool {
    pub program: &'static str,
    /// The command that installs it.
    pub install: &'static str,
}

impl Tool {
    pub fn path(&self) -> Result<PathBuf> {
        let name = format!("{}{}", self.program, env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        let found =
            env::split_paths(&folders).map(|folder| folder.join(&name)).find(|path| path.is_file());
        found.with_context(|| {
            format!("{} is missing. Install it with: {}", self.program, self.install)
        })
    }

    pub fn command(&self) -> Result<Cmd> {
        self.path().map(command)
    }
}

/// The root of the checkout, which is also the working folder of every task.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let here = env::current_dir().expect("the working folder exists");
        let root = here.ancestors().find(|folder| folder.join("dist-workspace.toml").exists());
        root.unwrap_or(&here).to_owned()
    });
    &ROOT
}

pub fn shell() -> Shell {
    Shell::new().expect("the working folder exists").with_current_dir(root())
}

pub fn command(program: impl AsRef<OsStr>) -> Cmd {
    command_in(root(), program)
}

pub fn command_in(folder: impl AsRef<Path>, program: impl AsRef<OsStr>) -> Cmd {
    shell().with_current_dir(folder).cmd(program).timeout(TIMEOUT)
}

/// `cargo` with these arguments, separated by spaces.
pub fn cargo(arguments: &str) -> Cmd {
    command("cargo").args(arguments.split_whitespace()).timeout(BUILD_TIMEOUT)
}

/// Builds a program for this machine with a cargo profile, and returns its path.
pub fn build_program(name: &str, profile: &str) -> Result<PathBuf> {
    // With `--workspace`, every program gets the same features, so no crate is compiled twice.
    cargo(&format!("build --quiet --workspace --bin {name} --profile {profile}")).run()?;
    let folder = target_folder().join(if profile == "dev" { "debug" } else { profile });
    Ok(folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

/// Does one step of a task, and prints how long it took.
pub fn timed<T>(name: &str, step: impl FnOnce() -> T) -> T {
    println!("--- {name}");
    let started = Instant::now();
    let outcome = step();
    println!("--- {name}: {} s", started.elapsed().as_secs());
    outcome
}

pub fn cargo_home() -> Result<PathBuf> {
    let default = || env::home_dir().map(|home| home.join(".cargo"));
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default).context("there is no home folder")
}

pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Every file and folder under `folder`.
pub fn entries_under(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for path in shell().read_dir(folder)? {
        if path.is_dir() && !path.is_symlink() {
            found.append(&mut entries_under(&path)?);
        }
        found.insert(path);
    }
    Ok(found)
}

/// The files under `folder`, as paths from it.
pub fn files_under(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let folder = root().join(folder);
    let files = entries_under(&folder)?.into_iter().filter(|path| path.is_file());
    files.map(|path| Ok(path.strip_prefix(&folder)?.to_owned())).collect()
}

pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    Ok(shell().read_binary_file(path)?)
}

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    Ok(shell().read_file(path)?)
}

/// Writes a file, and the folders above it.
pub fn write(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<()> {
    Ok(shell().write_file(path, content)?)
}
