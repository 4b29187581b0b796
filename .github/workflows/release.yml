# Builds the packages for every system. A tag such as v0.1.0 also gets a draft release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  # Where shared links lead. See docs/browser.md.
  NINEFOLD_PAGE: ${{ vars.NINEFOLD_PAGE }}

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library no older than the one that it was built with. A container keeps that at
          # Debian 12's, whichever Ubuntu the runner has.
          - { runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          - runner: windows-latest
          - runner: macos-latest
          - runner: macos-26-intel
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Install what the container lacks, and let git read a checkout of another user's
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends jq
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Keep line ends, which are embedded in the program
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid ninefold | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - name: Need no Visual C++ runtime
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >>"$GITHUB_ENV"
      - run: packaging/build.sh
      - name: Prove the built-in levels' claims
        run: target/release/ninefold test
      - name: Check that the golden replays end alike on this system
        run: cargo test --release --locked --package ninefold-sim
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/packages/*
          if-no-files-found: error

  installs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install what the check runs on
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends jq dpkg-dev lintian desktop-file-utils \
            xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxi6 libxkbcommon0
      - name: Install from git, from a checkout and from each package, and play each
        run: packaging/check.sh

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: rustup target add wasm32-unknown-unknown
      - run: web/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/ninefold-web.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [native, installs, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ninefold* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Ninefold $GITHUB_REF_NAME" ninefold* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
