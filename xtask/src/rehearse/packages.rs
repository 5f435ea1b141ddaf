//! Installs, upgrades and removes each .deb and .rpm in a scratch root.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Cmd;

use super::shells::{MAN, Session};
use crate::dist;
use crate::packages::{Format, Package};
use crate::project::{Manifest, PACKAGE, PROGRAMS};
use crate::report::Report;
use crate::tools::{self, Tool, cmd};
use crate::verify::home::Home;
use crate::verify::runner::{Runner, UNSHARE};
use crate::verify::unpacked::Unpacked;

const DPKG: Tool = Tool { program: "dpkg", install: "apt-get install dpkg" };
const RPM: Tool = Tool { program: "rpm", install: "apt-get install rpm" };
const LINTIAN: Tool = Tool { program: "lintian", install: "apt-get install lintian" };

/// A file that only the older package has.
const OLD_FILE: &str = "docs/old.md";

pub fn check(report: &mut Report, releases: &[&Unpacked]) {
    for release in releases {
        let target = &release.target;
        report.check(format!("{target}: lintian finds no error in the .deb"), lint(release));
        for (format, name) in [(Format::Deb, ".deb"), (Format::Rpm, ".rpm")] {
            let what = format!("{target}: the {name} installs, upgrades and is removed");
            report.check(what, install_upgrade_and_remove(release, format));
        }
    }
}

fn package_file(release: &Unpacked, format: Format) -> Result<PathBuf> {
    let version = &Manifest::read(tools::root())?.version;
    Ok(release.distrib.join(Package { format, target: &release.target, version }.file_name()?))
}

fn lint(release: &Unpacked) -> Result<String> {
    let lintian = LINTIAN.command()?.args(["--fail-on", "error"]);
    let output = lintian.arg(package_file(release, Format::Deb)?).read()?;
    let warnings = output.lines().filter_map(|line| line.strip_prefix("W: ")?.split(' ').nth(1));
    Ok(format!("warnings: {:?}", warnings.collect::<std::collections::BTreeSet<_>>()))
}

fn install_upgrade_and_remove(release: &Unpacked, format: Format) -> Result<String> {
    let home = Home::new("unused")?;
    let system = System::new(&home, format)?;
    let (root, before) = (&system.root, system.files()?);

    let older = dist::unpack(&release.distrib, &release.target, home.path())?;
    tools::write(older.join(OLD_FILE), "Old")?;
    let package = Package { format, target: &release.target, version: "0.0.1" };
    system.install(&package.build(&older, home.path())?)?;
    let old_file = root.join("usr/share/doc").join(PACKAGE).join(OLD_FILE);
    ensure!(old_file.exists(), "the older package was not installed");

    system.install(&package_file(release, format)?)?;
    ensure!(!old_file.exists(), "the upgrade left {OLD_FILE} behind");
    for name in PROGRAMS {
        let installed = tools::read_bytes(root.join("usr/bin").join(name))?;
        ensure!(installed == tools::read_bytes(release.program(name))?, "{name} differs");
    }

    let session = Session { home: &home, packages: Some(root) };
    let languages = session.man_finds_our_pages()?;
    // Fedora's zsh looks in this folder by itself, and Debian's does not.
    let folder = if format == Format::Rpm { "/usr/share/zsh/site-functions" } else { "" };
    session.tab_completes("", &format!("fpath+=({folder}); autoload -Uz compinit; compinit -u"))?;
    if release.runner == Runner::Native {
        let version = session.command(&[], "env")?.args(["hangman", "--version"]).read()?;
        ensure!(version.starts_with("hangman "), "`hangman` is another program: {version}");
    }
    if format == Format::Deb {
        let page = session.command(&[], MAN.path()?)?.args(["6bsd", "hangman"]).read()?;
        ensure!(!page.contains(PACKAGE), "`man 6bsd hangman` is not bsdgames' page");
    }

    system.remove()?;
    let after = system.files()?;
    let changed: Vec<_> = after.iter().filter(|file| !before.contains(file)).collect();
    ensure!(
        after == before,
        "removing it left {:?}",
        changed.iter().map(|it| &it.0).collect::<Vec<_>>()
    );
    let beside = if format == Format::Deb { ", beside bsdgames" } else { "" };
    Ok(format!("Tab and man ({languages}) work without setup{beside}"))
}

/// A scratch root with a package database of its own. A Debian one starts with bsdgames installed.
struct System<'a> {
    home: &'a Home,
    root: PathBuf,
    format: Format,
}

impl<'a> System<'a> {
    fn new(home: &'a Home, format: Format) -> Result<Self> {
        let system = Self { home, root: home.path().join("root"), format };
        tools::shell().create_dir(system.root.join("usr"))?;
        if format == Format::Deb {
            tools::shell().create_dir(system.root.join("var/lib/dpkg"))?;
            // Only its files: its own scripts do not know of scratch roots, and would change this machine.
            let (original, copy) = (tools::bsdgames()?, home.path().join("bsdgames"));
            cmd!("cp -a {original} {copy}").run()?;
            let control = "Package: bsdgames\nVersion: 2\nArchitecture: all\n\
                           Maintainer: Debian\nDescription: Its files\n";
            tools::write(copy.join("DEBIAN/control"), control)?;
            cmd!("chmod 755 {copy}/DEBIAN").run()?;
            cmd!("dpkg-deb --root-owner-group -Znone --build {copy}").run()?;
            system.install(&copy.with_extension("deb"))?;
        }
        Ok(system)
    }

    fn install(&self, package: &Path) -> Result<()> {
        let action: &[&str] = if self.format == Format::Deb {
            &["--install"]
        } else {
            &["--upgrade", "--ignorearch"]
        };
        Ok(self.manager()?.args(action).arg(package).run()?)
    }

    fn remove(&self) -> Result<()> {
        let action = if self.format == Format::Deb { "--purge" } else { "--erase" };
        Ok(self.manager()?.args([action, PACKAGE]).run()?)
    }

    fn manager(&self) -> Result<Cmd> {
        let path = "PATH=/usr/sbin:/usr/bin:/sbin:/bin";
        let as_root = self.home.command(&[path], UNSHARE.path()?).arg("--map-root-user");
        let manager = match self.format {
            // The root has no shell, so our scripts run outside it, and find it through DPKG_ROOT.
            Format::Deb => (as_root.arg(DPKG.path()?)).args([
                "--force-script-chrootless",
                "--force-architecture",
                "--log=/dev/null",
            ]),
            Format::Rpm => as_root.arg(RPM.path()?).args(["--dbpath", "/var/lib/rpm"]),
        };
        Ok(manager.arg("--root").arg(&self.root))
    }

    /// Each file in `/usr`, with its checksum.
    fn files(&self) -> Result<Vec<(PathBuf, String)>> {
        let usr = self.root.join("usr");
        let files = tools::files_under(&usr)?.into_iter();
        files.map(|file| dist::checksum(&usr.join(&file)).map(|sum| (file, sum))).collect()
    }
}
