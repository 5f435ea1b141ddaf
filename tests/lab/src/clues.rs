//! `cargo lab clues`: lints the Python in tests/words, and checks how hard the clues are to read.

use anyhow::Result;
use xtask::report::Report;

use crate::python::Venv;

pub fn run() -> Result<()> {
    let venv = Venv::install("tests/words")?;
    let mut report = Report::default();
    venv.lint(&mut report);
    let difficulty = venv.python("clue_difficulty.py").read();
    report.check("the clues are easy enough to read", difficulty.map_err(Into::into));
    report.finish()
}
