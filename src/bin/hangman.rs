//! The `hangman` program.

/// musl's own allocator maps and unmaps single pages, which slows every allocation.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    hangman_games::hangman::main()
}
