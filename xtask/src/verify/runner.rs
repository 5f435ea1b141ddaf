//! The ways to start a program that was built for this system or for another.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout};
use std::sync::OnceLock;
use std::{env, fmt};

use anyhow::{Context, Result, anyhow, bail, ensure};
use xshell::Cmd;

use crate::process::Process;
use crate::project::{System, Target};
use crate::tools::{self, Tool, cmd};

pub const UNSHARE: Tool = Tool { program: "unshare", install: "apt-get install util-linux" };
pub const QEMU: Tool = Tool { program: "qemu-aarch64", install: "apt-get install qemu-user" };
const WINE: Tool = Tool { program: "wine", install: "apt-get install wine wine64" };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runner {
    Native,
    EmptyRoot,
    OldGlibcRoot,
    Qemu,
    Wine,
    /// Only a Mac can run a Mac's programs.
    Nowhere,
}

impl Runner {
    pub fn of(target: &Target) -> Self {
        match target.system() {
            _ if target.is_native() => Self::Native,
            System::Linux => Self::Qemu,
            System::MacOs => Self::Nowhere,
            System::Windows => Self::Wine,
        }
    }

    /// Runs `program`, named without `.exe`, in a scratch folder, which may become its root.
    pub fn command(self, program: &Path, scratch: &Path) -> Result<Cmd> {
        Ok(match self {
            Self::Native => {
                tools::command_in(scratch, program.with_extension(env::consts::EXE_EXTENSION))
            }
            Self::Nowhere => bail!("only a Mac with this processor can run these programs"),
            Self::Qemu => tools::command_in(scratch, QEMU.path()?).arg(program),
            Self::Wine => wine(scratch)?.arg(program.with_extension("exe")),
            Self::EmptyRoot | Self::OldGlibcRoot => {
                if self == Self::OldGlibcRoot && !scratch.join("lib64").exists() {
                    cmd!("cp -a").arg(old_glibc()?).arg(scratch).run()?;
                }
                tools::shell().copy_file_to_dir(program, scratch)?;
                let inside = Path::new("/").join(program.file_name().unwrap_or_default());
                UNSHARE.command()?.args(["--map-root-user", "--root"]).args([scratch, &inside])
            }
        })
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Native => "on this machine",
            Self::EmptyRoot => "in an empty root",
            Self::OldGlibcRoot => "in a root with glibc 2.28",
            Self::Qemu => "under qemu-user",
            Self::Wine => "under Wine as Windows 10",
            Self::Nowhere => "nowhere",
        })
    }
}

/// Wine, once it has said that it is Windows 10.
pub fn wine(folder: &Path) -> Result<Cmd> {
    static KEEP_ALIVE: OnceLock<Result<(Process, ChildStdin, BufReader<ChildStdout>)>> =
        OnceLock::new();
    let prefix = env::var_os("WINEPREFIX").map_or(tools::root().join("target/wine"), PathBuf::from);
    let wine = tools::command_in(folder, WINE.path()?)
        .env("WINEPREFIX", prefix)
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

fn old_glibc() -> Result<PathBuf> {
    let libraries = env::var_os("OLD_GLIBC_ROOT").map(|root| Path::new(&root).join("lib64"));
    libraries.filter(|folder| folder.join("libc-2.28.so").exists()).context(
        "glibc 2.28 is missing. Install conda-forge's sysroot_linux-64=2.28, \
         and set OLD_GLIBC_ROOT to its sysroot",
    )
}
