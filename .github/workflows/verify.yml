# release.yml calls this on the files that it is about to publish. If it fails, nothing is published.
name: Verify

on:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    # Under PowerShell 7, the installer's PowerShell 5.1 would inherit modules that it cannot load.
    shell: bash

jobs:
  verify:
    name: verify (${{ matrix.target }})
    strategy:
      fail-fast: false
      # A new runner of each target's own kind. GitHub has none for armv7, so qemu runs that.
      matrix:
        include:
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: armv7-unknown-linux-musleabihf, runner: ubuntu-24.04 }
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: x86_64-pc-windows-gnu, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: release
          path: target/distrib
      - run: .github/install rust
      - name: Let the packages be installed into scratch roots, which need user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes rpm qemu-user
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo xtask verify "$TARGET"

      - name: Install the .deb with apt
        if: runner.os == 'Linux' && !startsWith(matrix.target, 'armv7')
        run: |
          deb=$(echo ./target/distrib/*_"$(dpkg --print-architecture)".deb)
          sudo apt-get install --yes "$deb"
          sudo apt-get remove --yes "$(dpkg-deb --field "$deb" Package)"

      - if: runner.os == 'macOS'
        run: cargo xtask verify "$TARGET" --only homebrew

      - name: Get Scoop
        if: runner.os == 'Windows'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ScoopInstaller/Scoop
          ref: b588a06e41d920d2123ec70aee682bae14935939
          path: target/scoop/apps/scoop/current
          persist-credentials: false
      - if: runner.os == 'Windows'
        run: cargo xtask verify "$TARGET" --only scoop
        env:
          SCOOP: ${{ github.workspace }}\target\scoop
