//! `cargo lab browser`: lints and type-checks the web pages, and plays them in real browsers.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use xtask::tools::{self, BUILD_TIMEOUT, Tool, cmd};

use crate::{games, site};

const FOLDER: &str = "tests/browser";
/// With an address, the front page has its longest commands, and its links. No test follows them.
const EXAMPLE_REPOSITORY: &str = "https://github.com/example/hangman-games";

const NODE: Tool = Tool { program: "node", install: "apt-get install nodejs" };
const NPM: Tool = Tool { program: "npm", install: "apt-get install npm" };
const CHROMIUM: Tool = Tool { program: "chromium", install: "apt-get install chromium" };
const FIREFOX: Tool = Tool { program: "firefox-esr", install: "apt-get install firefox-esr" };

/// A page, and the program that makes it.
struct Page {
    program: &'static str,
    source: &'static str,
    /// It holds a `tsconfig.json`, a `screenshot.js` and the file `tests`.
    folder: &'static str,
    tests: &'static str,
    screenshot: &'static str,
}

const PAGES: [Page; 2] = [
    Page {
        program: "battleship",
        source: "src/battleship/web/page",
        folder: FOLDER,
        tests: "page.test.js",
        screenshot: "docs/images/battleship.png",
    },
    Page {
        program: "hangman",
        source: "src/hangman/export/page/web",
        folder: "tests/browser/homework",
        tests: "homework.test.js",
        screenshot: "docs/images/homework.png",
    },
];

#[derive(Args)]
pub struct Options {
    /// Play only this program's page
    #[arg(value_parser = PAGES.map(|page| page.program))]
    program: Option<String>,
    /// Play in Firefox too, as a release must
    #[arg(long)]
    full: bool,
    /// Also take the screenshots of the manual again
    #[arg(long)]
    screenshot: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (node, chromium) = (NODE.path()?, CHROMIUM.path()?);
    let firefox = options.full.then(|| FIREFOX.path()).transpose()?;
    install_packages()?;
    let installed = format!("{FOLDER}/node_modules/.bin");
    cmd!("{node} {installed}/eslint --config {FOLDER}/eslint.config.js --max-warnings 0 {FOLDER}")
        .args(PAGES.map(|page| page.source))
        .run_echo()?;

    let site = tempfile::tempdir()?;
    site::build(site.path(), EXAMPLE_REPOSITORY)?;

    let is_wanted = |page: &&Page| options.program.as_ref().is_none_or(|name| name == page.program);
    for Page { program, folder, tests, screenshot, .. } in PAGES.iter().filter(is_wanted) {
        cmd!("{node} {installed}/tsc --project {folder}").run_echo()?;
        let path = games::debug_program(program)?;
        let in_browser = |browser: &Path, arguments: &[&str]| {
            let script =
                cmd!("{node} {arguments...}").timeout(BUILD_TIMEOUT).env("SITE", site.path());
            script.env(program.to_uppercase(), &path).env("TEST_BROWSER", browser).run_echo()
        };
        for browser in [&chromium].into_iter().chain(&firefox) {
            in_browser(browser, &["--test-reporter=spec", &format!("{folder}/{tests}")])?;
        }
        if options.screenshot {
            in_browser(&chromium, &[&format!("{folder}/screenshot.js"), screenshot])?;
        }
    }
    Ok(())
}

/// Plays the site in the folder `site`, in Chromium, with the links that `hangman` makes.
pub fn play_site(hangman: &Path, site: &Path) -> Result<()> {
    let (node, chromium) = (NODE.path()?, CHROMIUM.path()?);
    install_packages()?;
    let tests = cmd!("{node} --test-reporter=spec {FOLDER}/homework/site.test.js");
    let tests = tests.env("HANGMAN", hangman).env("SITE", site).env("TEST_BROWSER", chromium);
    Ok(tests.timeout(BUILD_TIMEOUT).run_echo()?)
}

/// The rehearsal may be using the packages, so they are replaced only if others are wanted.
fn install_packages() -> Result<()> {
    let turn = File::create(tools::shell().create_dir("target")?.join("npm.lock"))?;
    turn.lock()?;
    let wanted = tools::read(format!("{FOLDER}/package-lock.json"))?;
    let stamp = format!("{FOLDER}/node_modules/.installed");
    if !tools::read(&stamp).is_ok_and(|installed| installed == wanted) {
        let install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
        tools::command_in(FOLDER, NPM.path()?).args(install).run_echo()?;
        tools::write(stamp, wanted)?;
    }
    Ok(())
}
