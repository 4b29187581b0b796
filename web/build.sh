#!/usr/bin/env bash
# Builds the game for browsers: the folder target/web, and the same as target/ninefold-web.zip for itch.io.
# It needs jq, openssl, zip and `rustup target add wasm32-unknown-unknown`.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --locked --package ninefold --bin ninefold --target wasm32-unknown-unknown --profile browser
metadata=$(cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown)
target=$(jq -j .target_directory <<<"$metadata")
out=$target/web
rm -rf "$out" "$target/ninefold-web.zip"
mkdir -p "$out"

cp "$target/wasm32-unknown-unknown/browser/ninefold.wasm" web/*.{html,js,json,png} packaging/ninefold.svg LICENSE-* "$out/"
# Each of these must be the one that came with its crate.
for script in miniquad/js/gl.js sapp-jsutils/js/sapp_jsutils.js quad-url/js/quad-url.js; do
    manifest=$(jq -j --arg name "${script%%/*}" '.packages[] | select(.name == $name) | .manifest_path' <<<"$metadata")
    cp "$(dirname "$manifest")/${script#*/}" "$out/"
done
packaging/notices.sh wasm32-unknown-unknown >"$out/THIRD-PARTY.txt"
web/assemble.sh "$out"

(cd "$out" && zip -q9rX ../ninefold-web.zip .)
size=$(wc -c <"$target/ninefold-web.zip")
if ((size >= 6000000)); then
    echo "$0: the download is $size bytes, and must stay under 6 MB" >&2
    exit 1
fi
echo "$out"
