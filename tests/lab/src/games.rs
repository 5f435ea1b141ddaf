//! The programs that the lab runs: ours, and bsdgames' hangman.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xtask::tools;

/// Builds one of our programs without optimising it, and returns its path.
pub fn debug_program(name: &str) -> Result<PathBuf> {
    tools::build_program(name, "dev")
}

/// Builds one of our programs in release mode, and returns its path.
pub fn release_program(name: &str) -> Result<PathBuf> {
    tools::build_program(name, "release")
}

/// Where Debian's bsdgames, which has a `hangman` too, is unpacked.
pub fn bsdgames() -> Result<PathBuf> {
    let root = env::var_os("BSDGAMES_ROOT").map(PathBuf::from);
    root.filter(|root| root.join("usr/games/hangman").exists()).context(
        "bsdgames is missing. Run `apt-get download bsdgames`, unpack it with `dpkg -x`, \
         and set BSDGAMES_ROOT to that folder",
    )
}
