//! `cargo lab messages`: fails if a language lacks a message, which a release must not.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use xtask::{project, tools};

pub fn run() -> Result<()> {
    let english = keys_of("en")?;
    let mut missing = Vec::new();
    for code in project::translations()? {
        let own = keys_of(&code)?;
        missing.extend(english.difference(&own).map(|key| format!("words/{code}: {key}")));
    }
    ensure!(missing.is_empty(), "these messages are not translated:\n{}", missing.join("\n"));
    println!("all {} messages are translated", english.len());
    Ok(())
}

fn keys_of(code: &str) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    for path in tools::shell().read_dir(format!("words/{code}"))? {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            found.extend(keys(&tools::read(path)?).map(str::to_owned));
        }
    }
    Ok(found)
}

/// Only a message's first line begins with a letter.
fn keys(fluent: &str) -> impl Iterator<Item = &str> {
    let firsts = fluent.lines().filter(|line| line.starts_with(char::is_alphabetic));
    firsts.filter_map(|line| Some(line.split_once('=')?.0.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_later_lines_are_no_keys() {
        let fluent = "# a = b\none = x = y\ntwo =\n    three = 3\n";
        assert_eq!(keys(fluent).collect::<Vec<_>>(), ["one", "two"]);
    }
}
