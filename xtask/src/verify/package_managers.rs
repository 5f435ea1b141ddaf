//! Each package manager installs the release from the file that is published for it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::scratch_root::ScratchRoot;
use super::unpacked::Unpacked;
use super::{archive, installers, trial};
use crate::manifests;
use crate::metadata::Metadata;
use crate::packages::Format;
use crate::project::{self, MAN_SECTION, PACKAGE, PROGRAMS};
use crate::tools::{self, Tool, cmd};

const BREW: Tool = Tool { program: "brew", install: "the command at https://brew.sh" };
/// Homebrew takes a formula only from a tap.
const TAP: &str = "verify/local";

pub fn deb_or_rpm(release: &Unpacked, format: Format) -> Result<String> {
    let (package, root) = (release.package(format)?, ScratchRoot::new(format)?);
    archive::has_its_checksum(&package)?;
    root.install(&package)?;
    let programs = root.path.join("usr/bin");
    release.is_installed_in(&programs)?;
    let tried = trial::check(&programs, release.runner)?;
    root.remove()?;
    let left = tools::files_under(root.path.join("usr")).unwrap_or_default();
    ensure!(left.is_empty(), "removing it left {left:?}");
    Ok(tried)
}

/// Installs into this machine's own Homebrew, and uninstalls again.
pub fn homebrew(release: &Unpacked) -> Result<String> {
    let brew = BREW.command()?.env("HOMEBREW_NO_AUTO_UPDATE", "1");
    let brew = |arguments: &[&str]| brew.clone().args(arguments).read();
    // The full name also tells Homebrew to trust the formula.
    let formula = format!("{TAP}/{PACKAGE}");
    brew(&["tap-new", "--no-git", TAP])?;
    let tap = PathBuf::from(brew(&["--repository", TAP])?);
    copy_for_loopback(release, &manifests::formula_file(), &tap.join("Formula"))?;
    brew(&["install", &formula])?;

    let prefix = PathBuf::from(brew(&["--prefix"])?);
    let tried = is_in_homebrews_prefix(release, &prefix)
        .and_then(|()| trial::check(&prefix.join("bin"), release.runner));
    brew(&["uninstall", &formula])?;
    brew(&["untap", TAP])?;
    tried
}

/// The programs, pages and completions must be where the shells and `man` look.
pub fn is_in_homebrews_prefix(release: &Unpacked, prefix: &Path) -> Result<()> {
    release.is_installed_in(&prefix.join("bin"))?;
    for &program in PROGRAMS {
        let mut files = vec![
            format!("share/man/man{MAN_SECTION}/{program}.{MAN_SECTION}"),
            format!("etc/bash_completion.d/{program}"),
            format!("share/zsh/site-functions/_{program}"),
            format!("share/fish/vendor_completions.d/{program}.fish"),
        ];
        for language in project::translations()? {
            files.push(format!(
                "share/man/{language}.UTF-8/man{MAN_SECTION}/{program}.{MAN_SECTION}"
            ));
        }
        for file in files {
            ensure!(prefix.join(&file).is_file(), "the formula did not install {file}");
        }
    }
    Ok(())
}

/// Installs with the Scoop in the folder that `SCOOP` names, and uninstalls again.
pub fn scoop(release: &Unpacked) -> Result<String> {
    let root = PathBuf::from(env::var_os("SCOOP").context("set SCOOP to Scoop's folder")?);
    // Scoop's installer makes these, but a plain checkout lacks them.
    for folder in ["shims", "buckets"] {
        tools::shell().create_dir(root.join(folder))?;
    }
    let script = root.join(r"apps\scoop\current\bin\scoop.ps1");
    let scoop = cmd!("powershell -NoProfile -ExecutionPolicy Bypass -File {script}");
    let scratch = tempfile::tempdir()?;
    let manifest = copy_for_loopback(release, &manifests::scoop_file(), scratch.path())?;
    scoop.clone().args(["install", "--no-update-scoop"]).arg(manifest).run_echo()?;

    let tried = (release.is_installed_in(&root.join("apps").join(PACKAGE).join("current")))
        .and_then(|()| trial::check(&root.join("shims"), release.runner));
    scoop.args(["uninstall", PACKAGE]).run_echo()?;
    tried
}

/// `cargo binstall` is not run, because it reports to a server. Its templates must name our files.
pub fn binstall(release: &Unpacked) -> Result<String> {
    let (metadata, target) = (Metadata::read(tools::root())?, &release.target);
    let settings = metadata.tools.as_ref().and_then(|tools| tools.get("binstall"));
    let settings = settings.context("Cargo.toml has no [package.metadata.binstall]")?;
    let own = settings.get("overrides").and_then(|overrides| overrides.get(target.name()));
    let setting = |key: &str| {
        let template = own.and_then(|own| own.get(key)).or(settings.get(key));
        let template = template.and_then(toml::Value::as_str);
        anyhow::Ok(
            (template.with_context(|| format!("there is no {key}"))?)
                .replace("{ repo }", &metadata.repository)
                .replace("{ version }", &metadata.version)
                .replace("{ name }", PACKAGE)
                .replace("{ target }", target.name())
                .replace("{ binary-ext }", &target.executable("")),
        )
    };
    let (url, format) = (setting("pkg-url")?, setting("pkg-fmt")?);
    let published = format!("{}/{}", metadata.download_address(), target.archive_name());
    ensure!(url == published, "it would download {url}, not {published}");
    ensure!(format == if target.is_windows() { "zip" } else { "tgz" }, "it expects a {format}");
    // Only a tar archive has its files in a folder.
    let top = if target.is_windows() { release.files.clone() } else { release.files.join("..") };
    for &program in PROGRAMS {
        let path = setting("bin-dir")?.replace("{ bin }", program);
        ensure!(top.join(&path).is_file(), "the archive has no {path}");
    }
    Ok(String::new())
}

/// Copies a manifest into `folder`. Nothing is published yet, so the copy downloads from loopback.
pub fn copy_for_loopback(release: &Unpacked, name: &str, folder: &Path) -> Result<PathBuf> {
    let published = Metadata::read(tools::root())?.download_address();
    let (text, copy) = (tools::read(release.distrib.join(name))?, folder.join(name));
    ensure!(text.contains(&published), "{name} does not download from {published}");
    tools::write(&copy, text.replace(&published, &installers::serve(&release.distrib)?))?;
    Ok(copy)
}
