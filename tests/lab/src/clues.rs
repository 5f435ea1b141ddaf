//! `cargo lab clues`: lints the Python in tests/words, and checks the beginner words' clues and order.

use anyhow::Result;
use xtask::report::Report;

use crate::python::Venv;

pub fn run() -> Result<()> {
    let venv = Venv::install("tests/words")?;
    let mut report = Report::default();
    venv.lint(&mut report);
    let difficulty = venv.python("clue_difficulty.py").read();
    report.check("the clues are easy enough to read", difficulty.map_err(Into::into));
    let order = venv.python("beginner_order.py").read();
    report.check("common words are taught first", order.map_err(Into::into));
    report.finish()
}
