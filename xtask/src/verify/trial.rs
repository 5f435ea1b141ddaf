//! Running the programs: each has the right version, and passes the project's own trial.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Cmd;

use super::runner::Runner;
use crate::metadata::Metadata;
use crate::project::{self, PROGRAMS};
use crate::tools;

pub fn check(folder: &Path, runner: Runner) -> Result<String> {
    run(folder, runner).map(|_| runner.to_string())
}

/// Tries the programs in `folder`, and returns what they printed.
pub fn run(folder: &Path, runner: Runner) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    run_with(&|name| runner.command(&folder.join(name), scratch.path()))
}

/// The same, with the command that `program` gives for each name.
pub fn run_with(program: &dyn Fn(&str) -> Result<Cmd>) -> Result<String> {
    let version = Metadata::read(tools::root())?.version;
    for &name in PROGRAMS {
        let found = program(name)?.arg("--version").read()?;
        ensure!(found == format!("{name} {version}"), "{name} --version prints {found:?}");
    }
    project::try_out(program)
}
