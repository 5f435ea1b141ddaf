//! `cargo xtask manifests`: what Homebrew, Scoop and winget need to install the archives.

use std::fmt::Write as _;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::project::{self, Manifest, PACKAGE, PROGRAMS, System, Target};
use crate::{dist, packages, tools};

pub const FORMULA: &str = "hangman-games.rb";
pub const SCOOP: &str = "hangman-games.json";
/// What follows the owner's name in winget's identifier.
pub const WINGET_NAME: &str = "HangmanGames";
/// winget's kinds of manifest, each with the end of its file's name.
const WINGET: [(&str, &str); 3] =
    [("version", "yaml"), ("installer", "installer.yaml"), ("defaultLocale", "locale.en-US.yaml")];

pub fn run() -> Result<()> {
    write(&Target::all()?)
}

/// Writes the manifests for these targets' archives, beside them.
pub fn write(targets: &[Target]) -> Result<()> {
    let manifest = Manifest::read(tools::root())?;
    let downloads = targets.iter().map(|target| Download::new(&manifest, target));
    let downloads = downloads.collect::<Result<Vec<_>>>()?;
    let windows = downloads.iter().find(|download| download.target.is_windows());
    let windows = windows.context("there is no Windows target")?;

    let mut files = vec![
        (FORMULA.to_owned(), formula(&manifest, &downloads)?),
        (SCOOP.to_owned(), scoop(&manifest, windows)),
    ];
    for (kind, name) in winget_files(&manifest) {
        files.push((name, winget(kind, &manifest, windows)?));
    }
    for (name, text) in files {
        let path = Path::new(dist::FOLDER).join(name);
        tools::write(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Each kind of winget manifest, with the name that winget asks for its file.
pub fn winget_files(manifest: &Manifest) -> [(&'static str, String); 3] {
    WINGET.map(|(kind, ending)| (kind, format!("{}.{WINGET_NAME}.{ending}", manifest.owner())))
}

/// An archive, as it will be published.
struct Download<'a> {
    target: &'a Target,
    url: String,
    checksum: String,
}

impl<'a> Download<'a> {
    fn new(manifest: &Manifest, target: &'a Target) -> Result<Self> {
        let name = target.archive_name();
        let checksum = dist::checksum(&Path::new(dist::FOLDER).join(&name))
            .with_context(|| format!("run `cargo xtask dist {target}` first"))?;
        Ok(Self { target, url: format!("{}/{name}", manifest.download_address()), checksum })
    }
}

/// dist can write a formula too, but it puts the man pages and completions where nothing finds them.
fn formula(manifest: &Manifest, downloads: &[Download]) -> Result<String> {
    let mut blocks = String::new();
    for (system, name) in [(System::MacOs, "macos"), (System::Linux, "linux")] {
        writeln!(blocks, "  on_{name} do")?;
        for Download { target, url, checksum } in downloads {
            if target.system() == system {
                let processor = if target.processor() == "aarch64" { "arm" } else { "intel" };
                writeln!(blocks, "    on_{processor} do")?;
                writeln!(blocks, "      url \"{url}\"\n      sha256 \"{checksum}\"\n    end")?;
            }
        }
        writeln!(blocks, "  end\n")?;
    }
    let values = [
        ("@DESCRIPTION@", manifest.description.as_str()),
        ("@HOMEPAGE@", &manifest.repository),
        ("@VERSION@", &manifest.version),
        ("@DOWNLOADS@\n", &blocks),
        ("@PROGRAMS@", &PROGRAMS.join(" ")),
    ];
    packages::fill_template("formula.rb", &values)
}

fn scoop(manifest: &Manifest, windows: &Download) -> String {
    let any_version = windows.url.replace(&format!("/v{}/", manifest.version), "/v$version/");
    let scoop = json!({
        "version": manifest.version,
        "description": manifest.description,
        "homepage": manifest.repository,
        "license": "MIT|Apache-2.0",
        "architecture": { "64bit": { "url": windows.url, "hash": windows.checksum } },
        "bin": PROGRAMS.map(|program| windows.target.executable(program)),
        // With these, a bucket finds each later release by itself.
        "checkver": "github",
        "autoupdate": {
            "architecture": { "64bit": { "url": any_version } },
            "hash": { "url": "$url.sha256" },
        },
    });
    format!("{scoop:#}\n")
}

fn winget(kind: &str, manifest: &Manifest, windows: &Download) -> Result<String> {
    let files = PROGRAMS.map(|program| {
        format!("  - RelativeFilePath: {program}.exe\n    PortableCommandAlias: {program}")
    });
    let values = [
        ("@PACKAGE@", PACKAGE),
        ("@IDENTIFIER@", &format!("{}.{WINGET_NAME}", manifest.owner())),
        ("@PUBLISHER@", manifest.owner()),
        ("@VERSION@", &manifest.version),
        ("@DESCRIPTION@", &manifest.description),
        ("@HOMEPAGE@", &manifest.repository),
        ("@DATE@", &project::release_date(tools::root(), &manifest.version)?),
        ("@FILES@", &files.join("\n")),
        ("@URL@", &windows.url),
        ("@CHECKSUM@", &windows.checksum.to_uppercase()),
    ];
    packages::fill_template(&format!("winget-{kind}.yaml"), &values)
}
