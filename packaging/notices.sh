#!/usr/bin/env bash
# Prints the licences of the crates and the fonts that are in the program, each distinct text once.
#
#   packaging/notices.sh [TARGET]
#
# TARGET is a triple such as wasm32-unknown-unknown; by default this system's.
set -euo pipefail
cd "$(dirname "$0")/.."
triple=${1:-$(rustc -vV | sed -n 's/^host: //p')}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo tree --locked --package ninefold --target "$triple" --edges normal,no-proc-macro --prefix none --format '{p}' \
    >"$work/linked"
cargo metadata --locked --format-version 1 --filter-platform "$triple" |
    jq -r --rawfile linked "$work/linked" '
        ($linked | split("\n") | map(split(" ")[:2] | join(" "))) as $wanted
        | .packages[] | select(.source != null) | "\(.name) v\(.version)" as $crate | select($wanted | index($crate))
        | [$crate, .license // "see its files", (.manifest_path | gsub("\\\\"; "/") | rtrimstr("/Cargo.toml"))] | @tsv' |
    tr -d '\r' | LC_ALL=C sort >"$work/crates"

cat <<'TEXT'
Ninefold is built with the crates below. The source of each is on crates.io, under its name and version.
Its fonts come with them: Noto Sans with notosans, the Phosphor icons (MIT) with egui-phosphor, the fallback
fonts of the interface with epaint_default_fonts, and one more with macroquad.
For a crate that has no text of its own here, see LICENSE-MIT and LICENSE-APACHE.

TEXT
cut -f 1,2 "$work/crates"

# Usage: add_text FILE WHOSE
add_text() {
    local sum
    sum=$(tr -d '[:space:]' <"$1" | cksum | tr ' ' -)
    [[ -e $work/$sum.text ]] || echo "$sum" >>"$work/order"
    tr -d '\r' <"$1" >"$work/$sum.text"
    echo "$2" >>"$work/$sum.users"
}

# egui-phosphor holds the font, but only the licence of its own code.
add_text packaging/phosphor-license.txt 'The Phosphor icons'
while IFS=$'\t' read -r crate _ folder; do
    for file in "$folder"/* "$folder"/fonts/*.txt; do
        name=${file#"$folder"/}
        case $name in
        [Ll][Ii][Cc][Ee][Nn]* | COPYING* | COPYRIGHT* | NOTICE* | UNLICENSE | fonts/*) [[ -f $file ]] || continue ;;
        *) continue ;;
        esac
        add_text "$file" "$crate: $name"
    done
done <"$work/crates"

while read -r sum; do
    printf '\n================================================================================\n'
    cat "$work/$sum.users"
    printf -- '--------------------------------------------------------------------------------\n'
    cat "$work/$sum.text"
done <"$work/order"
