//! Running other programs, with errors that say what failed or how to install what is missing.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

/// A program that a task needs.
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

    pub fn command(&self) -> Result<Command> {
        self.path().map(Command::new)
    }
}

/// The root of the checkout, which is also the working folder of every task.
pub fn root() -> PathBuf {
    // `cargo run` says where it is now; the compiled-in path is where it was built.
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().unwrap_or(&xtask).to_owned()
}

/// `cargo` with these arguments, parted by spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new("cargo");
    command.args(arguments.split_whitespace());
    // Build scripts that watch these would rebuild each time the xtask, not a person, runs cargo.
    let inherited =
        |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(inherited)) {
        command.env_remove(name);
    }
    command
}

/// Runs this same task again in an optimised build, unless it already is one. Says whether it did.
pub fn rerun_optimised() -> Result<bool> {
    if cfg!(debug_assertions) {
        cargo("run --quiet --release --package xtask --").args(env::args_os().skip(1)).run()?;
    }
    Ok(cfg!(debug_assertions))
}

/// Builds the programs in release mode, and gives the path of one.
pub fn release_program(name: &str) -> Result<PathBuf> {
    cargo("build --quiet --release --package hangman-games").run()?;
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), |folder| root().join(folder));
    Ok(target.join("release").join(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

/// `fs::read_to_string`, with the path in the error.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// Writes a file, and the folders above it.
pub fn write(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    let written = std::fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| std::fs::write(path, content));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Ways to run a command that must succeed.
pub trait Succeed {
    /// Runs it with its output on show.
    fn run(&mut self) -> Result<()>;

    /// Runs it on `input`, and gives its standard output.
    fn answer(&mut self, input: &str) -> Result<String>;

    /// Runs it with no input, and gives its standard output.
    fn read(&mut self) -> Result<String> {
        self.answer("")
    }
}

impl Succeed for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", describe(self)))?;
        ensure!(status.success(), "{} failed: {status}", describe(self));
        Ok(())
    }

    fn answer(&mut self, input: &str) -> Result<String> {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().with_context(|| format!("cannot start {}", describe(self)))?;
        let (mut stdin, input) = (child.stdin.take().context("no input pipe")?, input.to_owned());
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output()?;
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        if !output.status.success() {
            bail!(
                "{} failed: {}\n{stdout}{}",
                describe(self),
                output.status,
                String::from_utf8_lossy(&output.stderr)
            );
        }
        Ok(stdout)
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}
