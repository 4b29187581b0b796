#!/usr/bin/env bash
# Proves that each way of installing gives a program that plays and edits in an empty folder. It installs nothing on the
# system.
#
#   packaging/check.sh [--binary FILE]
#
# With --binary it packs that program and checks the packages only, which takes no build.
# It needs git, jq, dpkg-dev, lintian, desktop-file-utils, xvfb, xauth and what the window runs on.
set -euo pipefail

binary=()
if (($# == 2)) && [[ $1 == --binary ]]; then
    binary=(--binary "$(realpath "$2")")
elif (($#)); then
    echo "usage: $0 [--binary FILE]" >&2
    exit 2
fi
cd "$(dirname "$0")/.."
work=$(mktemp -d)
clone=ninefold-install-check
target=$(cargo metadata --no-deps --format-version 1 | jq -r .target_directory)

clean_up() {
    if [[ -f $work/wrapper.suffixes ]]; then
        while read -r suffix; do
            rm -rf "$target"/release/{deps,build,.fingerprint}/*"${suffix:?}"*
        done <"$work/wrapper.suffixes"
    fi
    rm -rf "$work" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"$clone"-*
}
trap clean_up EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Runs the program $2 with nothing of the repository or of the user around it.
prove() (
    mkdir "$work/empty-$1"
    cd "$work/empty-$1"
    export NINEFOLD_HOME=$work/home-$1
    result=$("$2" sim cold_snap --bot mixed --json)
    jq -e '.outcome == "won" and .killed > 0' <<<"$result" >/dev/null || fail "$1: sim gave $result"
    xvfb-run -a "$2" shot cold_snap --bot mixed --tick 300 -o game.png >/dev/null
    xvfb-run -a "$2" shot cold_snap --editor -o editor.png >/dev/null
    for picture in game.png editor.png; do
        # A blank screen packs into a few thousand bytes.
        [[ $(head -c 4 "$picture" | tail -c 3) == PNG ]] && (($(wc -c <"$picture") > 100000)) && continue
        fail "$1: $picture shows nothing"
    done
    ! cmp -s game.png editor.png || fail "$1: the editor did not open"
    echo "ok: $1"
)

if ((${#binary[@]} == 0)); then
    # A repository of the last commit alone, since ours may be shallow.
    git init --quiet "$work/$clone"
    git archive HEAD | tar -x -C "$work/$clone"
    git -C "$work/$clone" add --all --force
    git -C "$work/$clone" -c user.name=check -c user.email=check@example.invalid -c commit.gpgsign=false \
        commit --quiet --message Check
    # Sharing target/ builds the dependencies once. But cargo files the clone's crates under the same names as ours, and
    # takes either for the other. A new workspace wrapper gives them names of their own, which it notes for clean_up.
    cat >"$work/wrapper" <<'WRAPPER'
#!/bin/sh
printf '%s\n' "$@" | sed -n 's/^extra-filename=//p' >>"$0.suffixes"
exec "$@"
WRAPPER
    chmod +x "$work/wrapper"
    RUSTC_WORKSPACE_WRAPPER=$work/wrapper \
        cargo install --locked --git "file://$work/$clone" ninefold --root "$work/git" --target-dir "$target"
    prove git "$work/git/bin/ninefold"

    cargo install --locked --path . --root "$work/path" --target-dir "$target"
    prove path "$work/path/bin/ninefold"
fi

packaging/build.sh "${binary[@]}" --out "$work/packages" >/dev/null
mkdir "$work/tarball"
tar -x --strip-components 1 -f "$work"/packages/*.tar.gz -C "$work/tarball"
dpkg-deb --extract "$work"/packages/*.deb "$work/deb"
lintian --allow-root --fail-on error,warning "$work"/packages/*.deb
for prefix in tarball deb/usr; do
    share=$work/$prefix/share
    desktop-file-validate "$share/applications/ninefold.desktop"
    for file in icons/hicolor/scalable/apps/ninefold.svg doc/ninefold/docs/schemas/level.schema.json; do
        [[ -s $share/$file ]] || fail "$prefix lacks $file"
    done
    bash -c 'source "$1" && complete -p ninefold' - "$share/bash-completion/completions/ninefold" >/dev/null
    grep -q '^notosans .*OFL' "$share/doc/ninefold/THIRD-PARTY.txt" || fail "$prefix lacks the licence of its font"
    grep -q '^Copyright .* Phosphor Icons' "$share/doc/ninefold/THIRD-PARTY.txt" || fail "$prefix lacks the licence of its icons"
    prove "${prefix%/usr}" "$work/$prefix/bin/ninefold"
done
