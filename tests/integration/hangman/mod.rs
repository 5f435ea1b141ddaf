mod bad_input;
mod classroom;
mod export;
mod languages;
mod learners;
mod link;
#[cfg(unix)]
mod menu;
mod options;
mod records;
mod requirements;
mod results;
#[cfg(unix)]
mod screen;
#[cfg(target_os = "linux")]
mod speech;
mod spelling;
#[cfg(unix)]
mod terminal;
mod ways;
mod word_lists;

use crate::support::{Ran, Run};

pub fn hangman() -> Run {
    Run::new(env!("CARGO_BIN_EXE_hangman"))
}

impl Run {
    /// Plays a word list with this content.
    pub fn secret(self, list: impl AsRef<[u8]>) -> Self {
        self.file("words.txt", list).args("--words words.txt")
    }
}

impl Ran {
    /// The word of each round.
    fn words(&self) -> Vec<&str> {
        self.values("The word was \"").iter().map(|rest| rest.trim_end_matches("\".")).collect()
    }

    /// One column of what `--list` printed.
    fn column(&self, index: usize) -> Vec<&str> {
        self.stdout.lines().map(|line| line.split('\t').nth(index).unwrap()).collect()
    }
}

/// Ten letters that "pineapple" lacks.
const MISSES: [&str; 10] = ["b", "c", "d", "f", "g", "h", "j", "k", "m", "o"];

pub fn pineapple() -> Run {
    hangman().secret("pineapple")
}

/// Input that plays `rounds` rounds of one life whatever the words, by guessing rare letters and going on.
fn losing(rounds: usize) -> Vec<&'static str> {
    ["q", "j", "z", "x", "y"].repeat(rounds)
}
