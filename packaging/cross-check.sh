#!/usr/bin/env bash
# Type-checks and lints the program for Windows and macOS, from any system. It needs only Rust with clippy, and rustup
# if the targets are not installed.
#
#   packaging/cross-check.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/.."

(($#)) || set -- x86_64-pc-windows-gnu aarch64-apple-darwin
targets=()
for target; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target"
    # Nothing is linked, so `true` can stand in for the tools that compile the sound library and the icon.
    export "CC_${target//-/_}=true" AR=true WINDRES=true RC_PATH=true
    targets+=(--target "$target")
done

cargo clippy --locked "${targets[@]}" -- -D warnings
clippy-driver --edition 2024 --emit metadata --out-dir "${CARGO_TARGET_DIR:-target}/debug" -D warnings packaging/console.rs
