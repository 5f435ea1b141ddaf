//! `cargo lab browser`: lints and type-checks the web pages, and plays them in real browsers.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use xtask::tools::{self, BUILD_TIMEOUT, Tool, cmd};

use crate::games;

const FOLDER: &str = "tests/browser";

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
    let install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
    tools::command_in(FOLDER, NPM.path()?).args(install).run_echo()?;
    let installed = format!("{FOLDER}/node_modules/.bin");
    cmd!("{node} {installed}/eslint --config {FOLDER}/eslint.config.js --max-warnings 0 {FOLDER}")
        .args(PAGES.map(|page| page.source))
        .run_echo()?;

    let is_wanted = |page: &&Page| options.program.as_ref().is_none_or(|name| name == page.program);
    for Page { program, folder, tests, screenshot, .. } in PAGES.iter().filter(is_wanted) {
        cmd!("{node} {installed}/tsc --project {folder}").run_echo()?;
        let path = games::debug_program(program)?;
        let in_browser = |browser: &Path, arguments: &[&str]| {
            let script = cmd!("{node} {arguments...}").timeout(BUILD_TIMEOUT);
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
