//! A folder with a package database of its own, which dpkg or rpm takes for a whole system.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Cmd;

use super::home::Home;
use crate::packages::Format;
use crate::project::PACKAGE;
use crate::tools::{self, Tool};

pub const UNSHARE: Tool = Tool { program: "unshare", install: "apt-get install util-linux" };
const DPKG: Tool = Tool { program: "dpkg", install: "apt-get install dpkg" };
const RPM: Tool = Tool { program: "rpm", install: "apt-get install rpm" };

pub struct ScratchRoot {
    pub home: Home,
    pub path: PathBuf,
    format: Format,
}

impl ScratchRoot {
    pub fn new(format: Format) -> Result<Self> {
        let home = Home::new("unused")?;
        let path = home.path().join("root");
        for folder in ["usr", "var/lib/dpkg"] {
            tools::shell().create_dir(path.join(folder))?;
        }
        Ok(Self { home, path, format })
    }

    pub fn install(&self, package: &Path) -> Result<()> {
        let action: &[&str] = match self.format {
            Format::Deb => &["--install"],
            Format::Rpm => &["--upgrade", "--ignorearch"],
        };
        Ok(self.manager()?.args(action).arg(package).run()?)
    }

    /// Removes our package.
    pub fn remove(&self) -> Result<()> {
        let action = if self.format == Format::Deb { "--purge" } else { "--erase" };
        Ok(self.manager()?.args([action, PACKAGE]).run()?)
    }

    fn manager(&self) -> Result<Cmd> {
        let as_root = self.home.command(&[], UNSHARE.path()?).arg("--map-root-user");
        let manager = match self.format {
            // The root has no shell, so our scripts run outside it, and find it through DPKG_ROOT.
            Format::Deb => as_root.arg(DPKG.path()?).args([
                "--force-script-chrootless",
                "--force-architecture",
                "--force-unsafe-io",
                "--log=/dev/null",
            ]),
            Format::Rpm => as_root.arg(RPM.path()?).args(["--dbpath", "/var/lib/rpm"]),
        };
        Ok(manager.arg("--root").arg(&self.path))
    }
}
