# dist puts these steps before each build in release.yml. If one fails, nothing is published.
- name: Use the Rust that the gates were written against
  shell: bash
  run: rustup toolchain install 1.95 --component clippy,rustfmt,llvm-tools && rustup default 1.95
- name: Install the gates' tools
  if: contains(matrix.targets, 'x86_64-unknown-linux-musl')
  uses: taiki-e/install-action@v2
  with:
    tool: cargo-llvm-cov,cargo-deny
- name: Pass the gates
  if: contains(matrix.targets, 'x86_64-unknown-linux-musl')
  run: cargo xtask ci
- name: Generate man pages, completions and notices
  run: cargo xtask assets
