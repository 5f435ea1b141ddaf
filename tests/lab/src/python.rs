//! A folder of Python scripts, with its own pinned packages.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Cmd;
use xtask::report::Report;
use xtask::tools::{self, BUILD_TIMEOUT, Tool};

const PYTHON: Tool = Tool { program: "python3", install: "apt-get install python3 python3-venv" };

/// A virtual environment with the packages of a folder's requirements.txt.
pub struct Venv {
    sources: PathBuf,
    folder: PathBuf,
}

impl Venv {
    /// Installs the packages for `tests/NAME` into `target/NAME-venv`, unless they are there.
    pub fn install(sources: &str) -> Result<Self> {
        let sources = Path::new(sources).to_owned();
        let name = sources.file_name().context("the folder has no name")?;
        let folder = tools::root().join(format!("target/{}-venv", name.display()));
        let wanted = tools::read(sources.join("requirements.txt"))?;
        let stamp = folder.join("installed");
        let venv = Self { sources, folder };
        if !tools::read(&stamp).is_ok_and(|installed| installed == wanted) {
            PYTHON.command()?.args(["-m", "venv", "--clear"]).arg(&venv.folder).run_echo()?;
            let pip = venv.python("-m pip install --quiet --no-compile -r requirements.txt");
            pip.timeout(BUILD_TIMEOUT).run_echo()?;
            tools::write(stamp, wanted)?;
        }
        Ok(venv)
    }

    /// Python in the folder of the scripts, with these arguments, separated by spaces.
    pub fn python(&self, arguments: &str) -> Cmd {
        let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        tools::command_in(&self.sources, self.folder.join(program)).args(arguments.split(' '))
    }

    /// Lints and type-checks the scripts.
    pub fn lint(&self, report: &mut Report) {
        for check in ["ruff check", "ruff format --check", "mypy ."] {
            report.check(check, self.python(&format!("-m {check}")).read().map_err(Into::into));
        }
    }
}
