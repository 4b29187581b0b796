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
    export "CC_${target//-/_}=true" "AR_${target//-/_}=true" WINDRES=true
    targets+=(--target "$target")
done

# A folder of its own keeps what the stand-ins leave away from a real build.
out=${CARGO_TARGET_DIR:-target}/cross-check
cargo clippy --locked --target-dir "$out" "${targets[@]}" -- -D warnings
clippy-driver --edition 2024 --emit metadata --out-dir "$out" -D warnings packaging/console.rs
