#!/usr/bin/env bash
# A portable archive and, where dpkg is, a .deb of the same files.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

here=packaging/linux
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# Lays out a prefix, such as /usr or ~/.local.
lay_out() {
    local share=$1/share cli=$1/bin/gridfall-cli
    install -D -t "$1/bin" "$target"/dist/{gridfall,gridfall-cli}
    while read -r from to; do
        install -Dm644 "$from" "$share/$to"
    done <<FILES
assets/icon.svg icons/hicolor/scalable/apps/gridfall.svg
assets/icon.png icons/hicolor/256x256/apps/gridfall.png
$here/gridfall.desktop applications/gridfall.desktop
$here/mime.xml mime/packages/gridfall.xml
$here/gridfall.6 man/man6/gridfall.6
FILES
    mkdir -p "$share"/{metainfo,bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}
    sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$(date -ud "@$SOURCE_DATE_EPOCH" +%F)/" \
        "$here/metainfo.xml" >"$share/metainfo/org.gridfall.Gridfall.metainfo.xml"
    "$cli" completions bash >"$share/bash-completion/completions/gridfall-cli"
    "$cli" completions zsh >"$share/zsh/site-functions/_gridfall-cli"
    "$cli" completions fish >"$share/fish/vendor_completions.d/gridfall-cli.fish"
    "$cli" manual --out "$share/man/man1"
    gzip -9n "$share"/man/man*/*
    add_documents "$share/doc/gridfall"
}

pack_deb() {
    local tree=$stage/deb architecture linked loaded
    local doc=$tree/usr/share/doc/gridfall
    local maintainer="${DEBFULLNAME:-The Gridfall authors} <${DEBEMAIL:-gridfall@gridfall.invalid}>"
    architecture=$(dpkg --print-architecture)
    mkdir -p "$tree/DEBIAN" "$stage/debian"
    cp -R "$1" "$tree/usr"
    mv "$tree"/usr/share/zsh/{site-functions,vendor-completions}
    install -Dm644 "$here/lintian-overrides" "$tree/usr/share/lintian/overrides/gridfall"
    mv "$doc/LICENSE" "$doc/copyright"
    printf '\nTHIRD-PARTY.txt has the licences of the typeface and the libraries.\n' >>"$doc/copyright"
    printf 'gridfall (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -uRd "@$SOURCE_DATE_EPOCH")" |
        gzip -9n >"$doc/changelog.gz"

    # dpkg-shlibdeps runs only in what looks like a source package.
    touch "$stage/debian/control"
    linked=$(cd "$stage" && dpkg-shlibdeps -O deb/usr/bin/*)
    printf -v loaded ', %s' "${window_packages[@]}"
    cat - "$here/control" >"$tree/DEBIAN/control" <<CONTROL
Package: gridfall
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$tree/usr" | cut -f1)
Depends: ${linked#*=}$loaded
CONTROL
    (cd "$tree" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/gridfall_${version}_$architecture.deb"
}

need "${build_packages[@]}" dpkg-dev
# Where Rust links with its own LLD, that can store identical functions once.
folding=()
if [[ $(uname -m) == x86_64 && -x $(rustc --print target-libdir)/../bin/rust-lld ]]; then
    folding=('-Clink-arg=-Wl,--icf=all')
fi
cargo build --profile dist --locked --bin gridfall-cli
cargo rustc --profile dist --locked --bin gridfall -- "${folding[@]}"

name=gridfall-$version-linux-$(uname -m)
lay_out "$stage/$name"
tar --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
    -C "$stage" -czf "$dist/$name.tar.gz" "$name"
echo "Built $dist/$name.tar.gz"
if command -v dpkg-shlibdeps >/dev/null; then
    pack_deb "$stage/$name"
fi
