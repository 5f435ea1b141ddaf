//! Installs, upgrades and removes each .deb and .rpm in a scratch root.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xtask::dist;
use xtask::packages::{Format, Package, RPMBUILD};
use xtask::project::PACKAGE;
use xtask::report::Report;
use xtask::tools::{self, Tool, cmd};
use xtask::verify::runner::Runner;
use xtask::verify::scratch_root::ScratchRoot;
use xtask::verify::unpacked::Unpacked;

use crate::games;
use crate::shells::{COMPLETIONS, MAN, Session};

const LINTIAN: Tool = Tool { program: "lintian", install: "apt-get install lintian" };

/// The page of bsdgames' hangman that Debian's manpages-de has.
const GERMAN_PAGE: &str = "usr/share/man/de/man6/hangman.6.gz";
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

fn lint(release: &Unpacked) -> Result<String> {
    let lintian = LINTIAN.command()?.args(["--fail-on", "error"]);
    let output = lintian.arg(release.package(Format::Deb)?).read()?;
    let warnings = output.lines().filter_map(|line| line.strip_prefix("W: ")?.split(' ').nth(1));
    Ok(format!("warnings: {:?}", warnings.collect::<std::collections::BTreeSet<_>>()))
}

fn install_upgrade_and_remove(release: &Unpacked, format: Format) -> Result<String> {
    let system = ScratchRoot::new(format)?;
    let (home, root) = (&system.home, &system.path);
    install_neighbours(&system, format)?;
    ensure!(root.join(GERMAN_PAGE).exists(), "no package has {GERMAN_PAGE}, so nothing can clash");
    let before = files(root)?;

    let older = dist::unpack(&release.distrib, &release.target, home.path())?;
    tools::write(older.join(OLD_FILE), "Old")?;
    let package = Package { format, target: &release.target, version: "0.0.1" };
    system.install(&package.build(&older, home.path())?)?;
    let old_file = root.join("usr/share/doc").join(PACKAGE).join(OLD_FILE);
    ensure!(old_file.exists(), "the older package was not installed");

    system.install(&release.package(format)?)?;
    ensure!(!old_file.exists(), "the upgrade left {OLD_FILE} behind");
    release.is_installed_in(&root.join("usr/bin"))?;

    let session = Session { home, packages: Some(root) };
    let languages = session.man_finds_our_pages()?;
    // Fedora's zsh looks in this folder by itself, and Debian's does not.
    let folder = if format == Format::Rpm { "/usr/share/zsh/site-functions" } else { "" };
    let zsh_line = format!("fpath+=({folder}); autoload -Uz compinit; compinit -u");
    session.tab_completes(&COMPLETIONS, "", &zsh_line)?;
    if release.runner == Runner::Native {
        let version = session.command(&[], "env")?.args(["hangman", "--version"]).read()?;
        ensure!(version.starts_with("hangman "), "`hangman` is another program: {version}");
    }
    if format == Format::Deb {
        let page = session.command(&[], MAN.path()?)?.args(["6bsd", "hangman"]).read()?;
        ensure!(!page.contains(PACKAGE), "`man 6bsd hangman` is not bsdgames' page");
    }

    system.remove()?;
    let after = files(root)?;
    let changed: Vec<_> = after.iter().filter(|file| !before.contains(file)).collect();
    ensure!(
        after == before,
        "removing it left {:?}",
        changed.iter().map(|it| &it.0).collect::<Vec<_>>()
    );
    let beside = if format == Format::Deb { "bsdgames and manpages-de" } else { "a German page" };
    Ok(format!("Tab and man ({languages}) work without setup, beside {beside}"))
}

/// Installs the packages that have a `hangman` or a page of that name.
fn install_neighbours(system: &ScratchRoot, format: Format) -> Result<()> {
    let (scratch, translations) = (system.home.path(), translation_packages()?);
    if format == Format::Rpm {
        return system.install(&german_page_as_rpm(&translations, scratch)?);
    }
    // Only bsdgames' files: its own scripts do not know of scratch roots, and would change this machine.
    let (original, copy) = (games::bsdgames()?, scratch.join("bsdgames"));
    cmd!("cp -a {original} {copy}").run()?;
    let control = "Package: bsdgames\nVersion: 2\nArchitecture: all\n\
                   Maintainer: Debian\nDescription: Its files\n";
    tools::write(copy.join("DEBIAN/control"), control)?;
    cmd!("chmod 755 {copy}/DEBIAN").run()?;
    cmd!("dpkg-deb --root-owner-group -Znone --build {copy}").run()?;
    system.install(&copy.with_extension("deb"))?;
    translations.iter().try_for_each(|package| system.install(package))
}

/// Debian's own manpages-de and the like, which have no scripts.
fn translation_packages() -> Result<Vec<PathBuf>> {
    let folder = env::var_os("MANPAGES_DEBS").context(
        "run `apt-get download manpages-de manpages-es manpages-fr` in a new folder, \
         and set MANPAGES_DEBS to it",
    )?;
    Ok(tools::shell().read_dir(folder)?)
}

/// Fedora's and openSUSE's man-pages-de have the same source as Debian's manpages-de.
fn german_page_as_rpm(translations: &[PathBuf], scratch: &Path) -> Result<PathBuf> {
    let german = translations.iter().find(|it| it.to_string_lossy().contains("manpages-de_"));
    let (german, files) = (german.context("manpages-de is missing")?, scratch.join("german"));
    cmd!("dpkg-deb --extract {german} {files}").run()?;
    let spec = format!(
        "Name: man-pages-de\nVersion: 4\nRelease: 1\nSummary: One page\nLicense: GPL\n\
         BuildArch: noarch\n%global __os_install_post %{{nil}}\n%description\n\
         %install\ninstall -D -m 644 {}/{GERMAN_PAGE} %{{buildroot}}/{GERMAN_PAGE}\n\
         %files\n/{GERMAN_PAGE}\n",
        files.display()
    );
    tools::write(scratch.join("german.spec"), spec)?;
    tools::command_in(scratch, RPMBUILD.path()?)
        .args(["-bb", "german.spec", "--define", "_rpmfilename german.rpm", "--define"])
        .arg(format!("_topdir {}", scratch.display()))
        .run()?;
    Ok(scratch.join("RPMS/german.rpm"))
}

/// Each file in the root's `/usr`, with its checksum.
fn files(root: &Path) -> Result<Vec<(PathBuf, String)>> {
    let usr = root.join("usr");
    let files = tools::files_under(&usr)?.into_iter();
    files.map(|file| dist::checksum(&usr.join(&file)).map(|sum| (file, sum))).collect()
}
