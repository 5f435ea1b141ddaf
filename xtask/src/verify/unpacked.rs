//! One target's archive, unpacked into a scratch folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::runner::Runner;
use crate::metadata::Metadata;
use crate::packages::{Format, Package};
use crate::project::PROGRAMS;
use crate::target::Target;
use crate::{dist, tools};

pub struct Unpacked {
    pub target: Target,
    /// How this machine runs the target's programs.
    pub runner: Runner,
    /// The folder that has the archive and the installers.
    pub distrib: PathBuf,
    /// The folder that has the archive's files.
    pub files: PathBuf,
    _scratch: TempDir,
}

impl Unpacked {
    pub fn new(distrib: &Path, target: &Target) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        Ok(Self {
            target: target.clone(),
            runner: Runner::of(target),
            distrib: distrib.to_owned(),
            files: dist::unpack(distrib, target, scratch.path())?,
            _scratch: scratch,
        })
    }

    pub fn archive(&self) -> PathBuf {
        self.distrib.join(self.target.archive_name())
    }

    /// The target's .deb or .rpm.
    pub fn package(&self, format: Format) -> Result<PathBuf> {
        let version = &Metadata::read(tools::root())?.version;
        Ok(self.distrib.join(Package { format, target: &self.target, version }.file_name()?))
    }

    /// Fails unless `folder` has the archive's very programs.
    pub fn is_installed_in(&self, folder: &Path) -> Result<()> {
        for &name in PROGRAMS {
            let installed = tools::read_bytes(folder.join(self.target.executable(name)))?;
            ensure!(installed == tools::read_bytes(self.program(name))?, "{name} differs");
        }
        Ok(())
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.files.join(self.target.executable(name))
    }
}
