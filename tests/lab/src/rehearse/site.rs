//! The site's zip, served from a subfolder on loopback, with links that the released program makes.

use std::fs::File;

use anyhow::{Context, Result};
use xtask::report::Report;
use xtask::tools::Tool;
use xtask::verify::unpacked::Unpacked;
use zip::ZipArchive;

use crate::{browser, site};

/// They read the QR codes back from a printed sheet.
const READERS: [Tool; 2] = [
    Tool { program: "pdftoppm", install: "apt-get install poppler-utils" },
    Tool { program: "zbarimg", install: "apt-get install zbar-tools" },
];

pub fn check(report: &mut Report, linux: &Unpacked) {
    report.check("the site plays the program's links and QR codes", play(linux));
}

fn play(linux: &Unpacked) -> Result<String> {
    for tool in READERS {
        tool.path()?;
    }
    let zip = File::open(site::zip_path()).context("there is no site. Run `cargo lab site`")?;
    let folder = tempfile::tempdir()?;
    ZipArchive::new(zip)?.extract(&folder)?;
    browser::play_site(&linux.program("hangman"), folder.path())?;
    Ok("through to `hangman results`".to_owned())
}
