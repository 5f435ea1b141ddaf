//! A new user's home folder, with nothing of the real one's environment.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;
use xshell::Cmd;

use crate::tools::{self, Tool};

pub const POWERSHELL: Tool =
    Tool { program: "pwsh", install: "micromamba install -c conda-forge powershell" };

pub struct Home {
    folder: TempDir,
    /// Where the programs are, or will be, installed.
    pub programs: PathBuf,
}

impl Home {
    pub fn new(programs: &str) -> Result<Self> {
        Self::named("user", programs)
    }

    /// One whose name catches a path that is not quoted, or is read in the wrong encoding.
    pub fn with_awkward_name(programs: &str) -> Result<Self> {
        Self::named("Zoë User", programs)
    }

    fn named(name: &str, programs: &str) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(name).tempdir()?;
        let programs = programs.split('/').fold(folder.path().to_owned(), |path, x| path.join(x));
        Ok(Self { folder, programs })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A command with only the system's programs on `PATH`, and these `NAME=value` settings.
    pub fn command(&self, settings: &[&str], program: impl AsRef<OsStr>) -> Cmd {
        if cfg!(windows) {
            // Windows programs need most of their environment.
            return tools::command_in(self.path(), program)
                .env("APPDATA", self.path().join("Roaming"))
                .env("LOCALAPPDATA", self.path().join("Local"))
                .envs(settings.iter().filter_map(|setting| setting.split_once('=')));
        }
        // conda's PowerShell finds .NET through this.
        let dotnet = POWERSHELL.path().ok().map(|pwsh| pwsh.with_file_name("../lib/dotnet"));
        let dotnet = dotnet.filter(|folder| folder.exists());
        tools::command_in(self.path(), "env")
            .args(["-i", &format!("HOME={}", self.path().display())])
            .args(["PATH=/usr/bin:/bin:/usr/sbin:/sbin", "TERM=xterm", "LANG=C.UTF-8"])
            .args(["POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off"])
            .args(dotnet.map(|folder| format!("DOTNET_ROOT={}", folder.display())))
            .args(settings)
            .arg(program)
    }

    /// Every file and folder in it.
    pub fn contents(&self) -> Result<BTreeSet<PathBuf>> {
        tools::entries_under(self.path())
    }
}
