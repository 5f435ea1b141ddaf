//! Makes `words/en/solver.txt` from SCOWL.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::path::Path;

use anyhow::{Context, Result};
use xtask::tools;

use super::blocked::Blocked;

/// SCOWL's levels, commonest first, and how likely a player is to think of a word in them.
const TIERS: [(&[u8], u8); 3] = [(&[10, 20], 12), (&[35], 3), (&[40, 50], 1)];
const SPELLINGS: [&str; 3] = ["english", "american", "british"];

pub(super) fn write(scowl: &Path, blocked: &Blocked) -> Result<()> {
    let mut text = "# Made by `cargo lab words --scowl FOLDER`. See README.md.\n".to_owned();
    let mut written = BTreeSet::new();
    for (levels, weight) in TIERS {
        let mut words = BTreeSet::new();
        for (level, spelling) in
            levels.iter().flat_map(|level| SPELLINGS.map(|spelling| (level, spelling)))
        {
            let path = scowl.join(format!("{spelling}-words.{level}"));
            let bytes =
                std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            words.extend(String::from_utf8_lossy(&bytes).lines().map(str::to_owned));
        }
        let _ = writeln!(text, "[weight {weight}]");
        for word in words {
            let playable = word.len() >= 2 && word.bytes().all(|byte| byte.is_ascii_lowercase());
            if playable && !blocked.is_offensive(&word) && written.insert(word.clone()) {
                let _ = writeln!(text, "{word}");
            }
        }
    }
    tools::write("words/en/solver.txt", text)
}
