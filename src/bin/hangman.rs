//! The `hangman` program.

fn main() -> std::process::ExitCode {
    hangman_games::hangman::main()
}
