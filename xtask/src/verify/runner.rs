//! The ways to start a program that was built for this system or for another.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout};
use std::sync::OnceLock;
use std::{env, fmt};

use anyhow::{Result, anyhow, bail, ensure};
use xshell::Cmd;

use crate::process::Process;
use crate::target::{System, Target};
use crate::tools::{self, Tool};

const QEMU_64: Tool = Tool { program: "qemu-aarch64", install: "apt-get install qemu-user" };
const QEMU_32: Tool = Tool { program: "qemu-arm", ..QEMU_64 };
const WINE: Tool = Tool { program: "wine", install: "apt-get install wine wine64" };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runner {
    Native,
    Qemu(Tool),
    Wine,
    /// Only a Mac can run a Mac's programs.
    Nowhere,
}

impl Runner {
    pub fn of(target: &Target) -> Self {
        match target.system() {
            _ if target.is_native() => Self::Native,
            System::Linux if target.processor() == "armv7" => Self::Qemu(QEMU_32),
            System::Linux => Self::Qemu(QEMU_64),
            System::MacOs => Self::Nowhere,
            System::Windows => Self::Wine,
        }
    }

    /// Runs `program`, named without `.exe`, in a scratch folder.
    pub fn command(self, program: &Path, scratch: &Path) -> Result<Cmd> {
        Ok(match self {
            Self::Native => {
                tools::command_in(scratch, program.with_extension(env::consts::EXE_EXTENSION))
            }
            Self::Nowhere => bail!("only a Mac with this processor can run these programs"),
            Self::Qemu(qemu) => tools::command_in(scratch, qemu.path()?).arg(program),
            Self::Wine => wine(scratch)?.arg(program.with_extension("exe")),
        })
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Native => "on this machine",
            Self::Qemu(_) => "under qemu-user",
            Self::Wine => "under Wine as Windows 10",
            Self::Nowhere => "nowhere",
        })
    }
}

/// Wine, once it has said that it is Windows 10.
pub fn wine(folder: &Path) -> Result<Cmd> {
    static KEEP_ALIVE: OnceLock<Result<(Process, ChildStdin, BufReader<ChildStdout>)>> =
        OnceLock::new();
    let wine = tools::command_in(folder, WINE.path()?)
        .env("WINEPREFIX", wine_prefix())
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    let started = KEEP_ALIVE.get_or_init(|| {
        // Wine takes seconds to start and to stop, so one program keeps it going until the task ends.
        let (process, input, mut output) = Process::spawn(&wine.clone().arg("cmd"))?;
        output.fill_buf()?;
        let version = || wine.clone().args(["cmd", "/c", "ver"]).read();
        if !version()?.contains("Windows 10.") {
            wine.clone().args(["winecfg", "-v", "win10"]).run()?;
            ensure!(version()?.contains("Windows 10."), "Wine cannot be set to Windows 10");
        }
        Ok((process, input, output))
    });
    started.as_ref().map(|_| wine).map_err(|error| anyhow!("{error:#}"))
}

/// The folder that is Wine's whole Windows.
pub fn wine_prefix() -> PathBuf {
    env::var_os("WINEPREFIX").map_or(tools::root().join("target/wine"), PathBuf::from)
}
