//! Results for tests, written as the page writes them.

use super::format::checksum;

/// Ana's result after two words of five, and after two whole attempts.
pub const EARLY: &str = include_str!("../../../tests/fixtures/results/1-early.txt");
pub const FULL: &str = include_str!("../../../tests/fixtures/results/1-full.txt");

/// Adds the last line.
pub fn sealed(text: &str) -> String {
    format!("{text}\n[/hangman {}]\n", checksum(text))
}

/// A finished first attempt at the homework of [`FULL`], with no bought letters.
pub fn result(pupil_id: u32, name: &str, won: &[&str], missed: &[&str]) -> String {
    let (won_count, missed_count) = (won.len(), missed.len());
    let (won, missed) = (won.join("; "), missed.join("; "));
    sealed(&format!(
        "[hangman 1/3fa2c91e/{pupil_id:08x}] [week12] [{name}] [{won}] [] [{missed}] [{}] \
         [{won_count}] [0] [{missed_count}]",
        5 - won_count - missed_count,
    ))
}
