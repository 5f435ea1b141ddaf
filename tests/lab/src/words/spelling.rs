//! Checking spelling with Hunspell. Its dictionaries are only asked; nothing is taken from them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use xtask::tools::Tool;

const HUNSPELL: Tool = Tool {
    program: "hunspell",
    install: "apt-get install hunspell hunspell-{en-us,en-gb,es,fr-classical,de-de,pt-br,it}",
};
/// It shows that the check can fail.
const MISSPELLED: &str = "qzxqzx";

/// A line for each word of the texts that the language's dictionary does not know.
/// An English word may be British or American.
pub(super) fn faults(code: &str, country: Option<&str>, texts: &[&str]) -> Result<Vec<String>> {
    let dictionaries = match country {
        Some(country) => format!("{code}_{}", country.to_uppercase()),
        None => "en_US,en_GB".to_owned(),
    };
    let text = format!("{}\n{MISSPELLED}\n", texts.join("\n"));
    // In another locale, Hunspell splits words at their accents.
    let hunspell = HUNSPELL.command()?.env("LC_ALL", "C.UTF-8");
    let output = hunspell.args(["-i", "utf-8", "-l", "-d", &dictionaries]).stdin(text).read();
    let output = output.with_context(|| format!("is the dictionary {dictionaries} installed?"))?;
    let mut unknown: BTreeSet<&str> = output.lines().collect();
    ensure!(unknown.remove(MISSPELLED), "hunspell did not notice \"{MISSPELLED}\"");
    Ok(unknown
        .iter()
        .map(|word| format!("\"{word}\" is not in the dictionary {dictionaries}"))
        .collect())
}
