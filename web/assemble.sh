#!/usr/bin/env bash
# assemble.sh FOLDER: makes one version of the page's files in FOLDER. Each address in them gets `?v=` and a digest of them
# all, and the service worker gets the list of what to keep. NINEFOLD_PAGE, if set, is the address that links lead to.
set -euo pipefail
cd "$1"

digest() { openssl dgst -sha256 -binary | openssl base64 -A; }
edit() { sed -E "$1" "$2" >"$2.new" && mv "$2.new" "$2"; }

page=$(jq -nr --arg page "${NINEFOLD_PAGE:-}" '$page | split("#")[0] // "" | @html | gsub("(?<it>[&|\\\\])"; "\\\(.it)")')
edit "s|(name=\"ninefold-page\" content=\")|\\1$page|; s|data-bytes=\"\"|data-bytes=\"$(($(wc -c <ninefold.wasm)))\"|" index.html

version=$(cat ./* | digest | tr -d '+/' | cut -c 1-12)
for file in index.html manifest.json; do
    edit "s/((src|href)\"?[=:] ?\"[a-z0-9_-]+\\.(js|json|png|svg))\"/\\1?v=$version\"/g" "$file"
done
for file in ./*.js; do
    edit "s|^(import .*\"\\./[a-z_-]+\\.js)\"|\\1?v=$version\"|" "$file"
done

{
    echo "const VERSION = \"$version\";"
    echo "const FILES = {"
    for file in *.js *.json *.png *.svg *.wasm; do
        [[ $file == worker.js ]] || echo "  \"$file\": \"sha256-$(digest <"$file")\","
    done
    echo "};"
    cat worker.js
} >worker.new
mv worker.new worker.js
