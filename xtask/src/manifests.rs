//! `cargo xtask manifests`: what Homebrew, Scoop and winget need to install the archives.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::metadata::{self, Metadata};
use crate::project::{MAN_SECTION, PACKAGE, PROGRAMS};
use crate::target::{System, Target};
use crate::{dist, packages, tools};

/// winget's kinds of manifest, each with the end of its file's name.
const WINGET: [(&str, &str); 3] =
    [("version", "yaml"), ("installer", "installer.yaml"), ("defaultLocale", "locale.en-US.yaml")];

pub fn run() -> Result<()> {
    write(&Target::all()?)
}

/// Writes the manifests for these targets' archives, beside them.
pub fn write(targets: &[Target]) -> Result<()> {
    let manifest = Metadata::read(tools::root())?;
    let downloads = targets.iter().map(|target| Download::new(&manifest, target));
    let downloads = downloads.collect::<Result<Vec<_>>>()?;
    let windows = downloads.iter().find(|download| download.target.is_windows());
    let windows = windows.context("there is no Windows target")?;

    let mut files = vec![
        (formula_file(), formula(&manifest, &downloads)?),
        (scoop_file(), scoop(&manifest, windows)),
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

pub fn formula_file() -> String {
    format!("{PACKAGE}.rb")
}

pub fn scoop_file() -> String {
    format!("{PACKAGE}.json")
}

fn winget_identifier(manifest: &Metadata) -> String {
    format!("{}.{}", manifest.owner(), metadata::name_in_camel_case())
}

/// Each kind of winget manifest, with the name that winget asks for its file.
pub fn winget_files(manifest: &Metadata) -> [(&'static str, String); 3] {
    WINGET.map(|(kind, ending)| (kind, format!("{}.{ending}", winget_identifier(manifest))))
}

/// An archive, as it will be published.
struct Download<'a> {
    target: &'a Target,
    url: String,
    checksum: String,
}

impl<'a> Download<'a> {
    fn new(manifest: &Metadata, target: &'a Target) -> Result<Self> {
        let name = target.archive_name();
        let checksum = dist::checksum(&Path::new(dist::FOLDER).join(&name))
            .with_context(|| format!("run `cargo xtask dist {target}` first"))?;
        Ok(Self { target, url: format!("{}/{name}", manifest.download_address()), checksum })
    }
}

/// dist can write a formula too, but it puts the man pages and completions where nothing finds them.
fn formula(manifest: &Metadata, downloads: &[Download]) -> Result<String> {
    // `brew style` allows no `url` in an `on_macos` block, but lets a tap use conditions.
    let mut branches = Vec::new();
    for Download { target, url, checksum } in downloads {
        let system = match target.system() {
            System::MacOs => "mac",
            System::Linux => "linux",
            System::Windows => continue,
        };
        let processor = match target.processor() {
            "aarch64" => "arm",
            "x86_64" => "intel",
            // Homebrew runs only on 64-bit systems.
            _ => continue,
        };
        let condition = format!("OS.{system}? && Hardware::CPU.{processor}?");
        branches.push(format!("if {condition}\n    url \"{url}\"\n    sha256 \"{checksum}\"\n"));
    }
    let license = match manifest.licenses().as_slice() {
        [only] => format!("{only:?}"),
        several => format!("any_of: {several:?}"),
    };
    let values = [
        ("@DESCRIPTION@", manifest.description.as_str()),
        ("@HOMEPAGE@", &manifest.repository),
        ("@VERSION@", &manifest.version),
        ("@DOWNLOADS@", &format!("  {}  end\n", branches.join("  els"))),
        ("@CLASS@", &metadata::name_in_camel_case()),
        ("@LICENSE@", &license),
        ("@SECTION@", &MAN_SECTION.to_string()),
        ("@PROGRAM@", PROGRAMS[0]),
        ("@PROGRAMS@", &PROGRAMS.join(" ")),
    ];
    packages::fill_template("formula.rb", &values)
}

fn scoop(manifest: &Metadata, windows: &Download) -> String {
    let any_version = windows.url.replace(&format!("/v{}/", manifest.version), "/v$version/");
    let scoop = json!({
        "version": manifest.version,
        "description": manifest.description,
        "homepage": manifest.repository,
        "license": manifest.licenses().join("|"),
        "architecture": { "64bit": { "url": windows.url, "hash": windows.checksum } },
        "bin": PROGRAMS.iter().map(|name| windows.target.executable(name)).collect::<Vec<_>>(),
        // With these, a bucket finds each later release by itself.
        "checkver": "github",
        "autoupdate": {
            "architecture": { "64bit": { "url": any_version } },
            "hash": { "url": "$url.sha256" },
        },
    });
    format!("{scoop:#}\n")
}

fn winget(kind: &str, manifest: &Metadata, windows: &Download) -> Result<String> {
    let files = PROGRAMS.iter().map(|program| {
        format!("  - RelativeFilePath: {program}.exe\n    PortableCommandAlias: {program}")
    });
    let values = [
        ("@PACKAGE@", PACKAGE),
        ("@IDENTIFIER@", &winget_identifier(manifest)),
        ("@PUBLISHER@", manifest.owner()),
        ("@VERSION@", &manifest.version),
        ("@DESCRIPTION@", &manifest.description),
        ("@HOMEPAGE@", &manifest.repository),
        ("@DATE@", &metadata::release_date(tools::root(), &manifest.version)?),
        ("@FILES@", &files.collect::<Vec<_>>().join("\n")),
        ("@LICENSE@", &manifest.license),
        ("@URL@", &windows.url),
        ("@CHECKSUM@", &windows.checksum.to_uppercase()),
    ];
    packages::fill_template(&format!("winget-{kind}.yaml"), &values)
}
