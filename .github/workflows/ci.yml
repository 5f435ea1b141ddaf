name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      full:
        description: Whether to run .ci/run --full, as a release must
        type: boolean

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  # The lints, coverage, the browser and the release rehearsal.
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container:
      # The system that .ci/run is written for.
      image: rust:1.95.0-bookworm@sha256:6258907abe69656e41cd992e0b705cdcfabcbbe3db374f92ed2d47121282d4a1
      # The rehearsal installs packages into scratch roots, with `unshare` and an overlay mount.
      # Docker's seccomp and AppArmor profiles forbid both, unless the container is privileged.
      options: --privileged
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
          # The rehearsal builds the last release, to upgrade it.
          fetch-depth: 0
      - name: Install what .ci/run expects
        run: |
          git config --system --add safe.directory '*'
          apt-get update && apt-get install --yes python3-venv python3-dev
          .github/install rust micromamba node
      # Wine refuses a home that belongs to another user, as the runner's does here.
      - run: HOME=/root .ci/run ${FULL:+--full}
        env:
          FULL: ${{ inputs.full && 'yes' || '' }}

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: .github/install rust
      - run: cargo test --locked

  rust-version:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Build with the oldest Rust that Cargo.toml promises
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).0
          rustup toolchain install "$version" --no-self-update --profile minimal
          cargo "+$version" build --locked
