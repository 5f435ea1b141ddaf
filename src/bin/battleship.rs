//! The `battleship` program.

fn main() -> std::process::ExitCode {
    hangman_games::battleship::main()
}
