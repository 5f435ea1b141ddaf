//! What `cargo lab fuzz` feeds with bytes. Each target panics if its parser breaks a promise.
//!
//! This is built only for the fuzzer and the tests, and is no part of the public interface.

/// A name, and the check that goes by it. `tests/fuzz/seeds/NAME` holds its first inputs.
pub type Target = (&'static str, fn(&[u8]));

/// The targets of this build.
pub const TARGETS: &[Target] = &[
    ("word-lists", crate::hangman::fuzzing::word_list),
    ("guesses", crate::hangman::fuzzing::guesses),
    #[cfg(feature = "tictactoe")]
    ("cells", crate::tictactoe::fuzzing::cells_and_menus),
    #[cfg(feature = "tictactoe")]
    ("sheet-rows", crate::tictactoe::fuzzing::sheet_rows),
    #[cfg(feature = "battleship")]
    ("commands", crate::battleship::fuzzing::commands),
];

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// An input that once crashed a target stays among its seeds.
    #[test]
    fn every_seed_passes_its_target() {
        for (name, check) in TARGETS {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds").join(name);
            let seeds: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
            assert!(!seeds.is_empty(), "{name} has no seed");
            for seed in seeds {
                println!("{}", seed.path().display());
                check(&fs::read(seed.path()).unwrap());
            }
        }
    }
}
