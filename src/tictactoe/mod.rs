//! Not built yet.
pub(crate) const PROGRAM: crate::Program =
    crate::Program { name: "tictactoe", ..crate::hangman::PROGRAM };
/// Not built yet.
#[must_use]
pub fn main() -> std::process::ExitCode {
    unimplemented!()
}
