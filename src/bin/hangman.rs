//! The `hangman` program.

/// musl's own allocator makes dozens of system calls before the first screen, and is slow on a large word list.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    hangman_games::hangman::main()
}
