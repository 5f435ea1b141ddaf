//! The `tictactoe` program.

fn main() -> std::process::ExitCode {
    hangman_games::tictactoe::main()
}
