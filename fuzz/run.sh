#!/usr/bin/env bash
# Fuzzes one target for a while: fuzz/run.sh TARGET [SECONDS]. It needs cargo-fuzz and a C++ compiler.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${1:?name a target: spec, level, sheet, mindustry, pack or picture}
corpus=fuzz/corpus/$target
mkdir -p "$corpus"

seeds=("fuzz/seeds/$target")
if [[ $target == level ]]; then
    seeds+=(waves tests/plans)
    # A table is reached as a level's own content.
    for table in damage_types.json data/*.json; do
        printf '{ "endless": true, "waves": [], "content": %s }' "$(<"$table")" >"$corpus/${table##*/}"
    done
elif [[ $target == picture ]]; then
    seeds+=(data/art/glyphs data/art/fx packs/saltmarsh/data/art)
fi

words=fuzz/corpus/words.dict
{
    cat fuzz/marks.dict
    grep -ohE '"[a-z_]+":' docs/schemas/*.json | tr -d : | sort -u
    grep -ohE '"id": "[a-z_]+"' damage_types.json data/*.json | cut -d ' ' -f 2 | sort -u
} >"$words"

# The readers have no unsafe code for a sanitizer to watch, and without one stable Rust will do.
exec cargo fuzz run --sanitizer none --codegen-units 16 --debug-assertions "$target" "$corpus" "${seeds[@]}" -- \
    -dict="$words" -max_total_time="${2:-300}" -max_len=8192 -timeout=10 -rss_limit_mb=512
