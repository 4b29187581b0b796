#!/usr/bin/env bash
# Packs the game for the system that it runs on: a tarball, with a .deb on Debian and its kin, or on Windows a zip.
#
#   packaging/build.sh [--binary FILE] [--out DIR]
#
# --binary packs a program that is built already. The packages go to target/packages, or to --out.
set -euo pipefail
umask 022

usage() {
    echo "usage: $0 [--binary FILE] [--out DIR]" >&2
    exit 2
}

binary='' out=''
while (($#)); do
    (($# >= 2)) || usage
    case $2 in /* | [A-Za-z]:*) path=$2 ;; *) path=$PWD/$2 ;; esac
    case $1 in --binary) binary=$path ;; --out) out=$path ;; *) usage ;; esac
    shift 2
done
cd "$(dirname "$0")/.."
command -v jq >/dev/null || { echo "$0 needs jq" >&2 && exit 1; }

case $(uname -s) in
Linux) system=linux program=ninefold ;;
Darwin) system=macos program=ninefold ;;
*) system=windows program=ninefold.exe ;;
esac
target=$(cargo metadata --no-deps --format-version 1 | jq -j .target_directory | tr '\134' /)
if [[ -z $binary ]]; then
    cargo build --release --locked --package ninefold
    binary=$target/release/$program
fi
version=$("$binary" --version | tr -d '\r' | cut -d ' ' -f 2)
name=ninefold-$version-$system-$(uname -m)
mkdir -p "${out:=$target/packages}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# With the commit's date on every file, the same program gives the same packages.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# Writes standard input to a file, in a folder that is made if need be.
put() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

# The manual and its schemas keep their places, so that the links between the pages work.
add_manual() {
    for file in README.md LICENSE-* docs/*.md docs/images/*.png docs/images/*.gif docs/schemas/*.json; do
        put "$1/$file" <"$file"
    done
    packaging/notices.sh | put "$1/THIRD-PARTY.txt"
}

help_as_roff() {
    printf '.nf\n'
    "$binary" "$@" --help | fold -s -w 72 | sed 's/\\/\\e/g; s/-/\\-/g; s/ *$//; s/^/\\\&/'
    printf '.fi\n'
}

man_page() {
    printf '.TH NINEFOLD 6 "" "ninefold %s"\n' "$version"
    printf '.SH NAME\nninefold \\- a tower-defense game with a wave editor\n.SH DESCRIPTION\n'
    help_as_roff
    printf '.SH COMMANDS\n'
    for command in $("$binary" --help | awk '/^Commands:/ { on = 1; next } /^$/ { on = 0 } on && /^  [a-z]/ { print $1 }'); do
        [[ $command == help ]] || { printf '.SS %s\n' "$command" && help_as_roff "$command"; }
    done
    printf '.SH "SEE ALSO"\nThe manual, which begins at share/doc/ninefold/README.md.\n'
}

# Laid out like /usr or ~/.local.
add_prefix() {
    put "$1/bin/ninefold" <"$binary"
    chmod 755 "$1/bin/ninefold"
    add_manual "$1/share/doc/ninefold"
    man_page | gzip -9n | put "$1/share/man/man6/ninefold.6.gz"
    "$binary" completions bash | put "$1/share/bash-completion/completions/ninefold"
    "$binary" completions zsh | put "$1/share/zsh/site-functions/_ninefold"
    "$binary" completions fish | put "$1/share/fish/vendor_completions.d/ninefold.fish"
    if [[ $system == linux ]]; then
        strip --remove-section=.comment "$1/bin/ninefold"
        put "$1/share/applications/ninefold.desktop" <packaging/ninefold.desktop
        put "$1/share/icons/hicolor/scalable/apps/ninefold.svg" <packaging/ninefold.svg
    fi
}

build_deb() {
    local root=$work/deb maintainer=${NINEFOLD_MAINTAINER:-The Ninefold contributors <ninefold@example.invalid>}
    local doc=$root/usr/share/doc/ninefold architecture linked
    architecture=$(dpkg --print-architecture)
    mkdir -p "$root/DEBIAN"
    cp -R "$work/$name" "$root/usr"
    mv "$root/usr/share/zsh/"{site-functions,vendor-completions}
    put "$root/usr/share/lintian/overrides/ninefold" <packaging/lintian-overrides
    {
        printf 'Ninefold is under the MIT licence, below, or at your option under the Apache licence in\n'
        printf '/usr/share/common-licenses/Apache-2.0. THIRD-PARTY.txt has the licences of its crates and fonts.\n\n'
        cat LICENSE-MIT
    } >"$doc/copyright"
    printf 'ninefold (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -uR -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$doc/changelog.gz"

    # dpkg-shlibdeps insists on a source package, and sees only what is linked. The window and the sound load the rest.
    put "$work/debian/control" </dev/null
    linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/ninefold" | sed 's/^shlibs:Depends=//')
    (cd "$root" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum) | put "$root/DEBIAN/md5sums"
    put "$root/DEBIAN/control" <<CONTROL
Package: ninefold
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: $linked, libgl1, libx11-6, libxi6, libxkbcommon0
Recommends: libasound2t64 | libasound2
Section: games
Priority: optional
Description: tower-defense game with nine damage types and a wave editor
 Any enemy can be immune to any damage type, so no single tower is best.
 It has a campaign, endless play and co-op. Levels are JSON files, which the
 editor draws, plays with bots and tunes.
CONTROL
    local deb=$out/ninefold_${version}_$architecture.deb
    dpkg-deb --root-owner-group -Zxz --build "$root" "$deb" >/dev/null
    echo "$deb"
}

case $system in
windows)
    put "$work/$name/$program" <"$binary"
    rustc --edition 2024 -O -C strip=symbols -C target-feature=+crt-static packaging/console.rs -o "$work/ninefold.com"
    mv "$work/ninefold.com" "$work/$name/"
    add_manual "$work/$name"
    (cd "$work" && 7z a -tzip "$name.zip" "$name" >/dev/null)
    mv "$work/$name.zip" "$out/"
    echo "$out/$name.zip"
    ;;
macos)
    add_prefix "$work/$name"
    tar -C "$work" --uid 0 --gid 0 -czf "$out/$name.tar.gz" "$name"
    echo "$out/$name.tar.gz"
    ;;
linux)
    add_prefix "$work/$name"
    tar -C "$work" --owner 0 --group 0 --numeric-owner --sort name --mtime "@$SOURCE_DATE_EPOCH" -c "$name" |
        gzip -9n >"$out/$name.tar.gz"
    echo "$out/$name.tar.gz"
    if command -v dpkg-shlibdeps >/dev/null; then build_deb; else echo "no .deb: that needs dpkg-dev" >&2; fi
    ;;
esac
