# Sourced by each system's build.sh, which fills $stage and packs it into $dist.
# shellcheck shell=bash disable=SC2034

# shellcheck source=scripts/needs.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/needs.sh"
cd "$root" || exit
umask 022

version=$(cargo pkgid | sed 's/.*[#@]//')
target=${CARGO_TARGET_DIR:-$root/target}
dist=$root/dist
mkdir -p "$dist"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Puts into a folder the manual, and the licences that must go wherever the programs go.
add_documents() {
    mkdir -p "$1"
    cp -R README.md LICENSE docs "$1"
    third_party_notices >"$1/THIRD-PARTY.txt"
}

# Every crate in the programs, then each different licence text under the crates that carry it.
third_party_notices() {
    local crates name number file sum texts=$stage/licences
    crates=$(cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p}: {l}' |
        sed -e '/^gridfall /d' -e 's/ (\*)$//' | sort -u)
    printf 'Gridfall contains the Inter typeface and these crates.\n\n%s\n\n==== Inter\n\n' "$crates"
    cat assets/fonts/OFL.txt
    mkdir "$texts"
    while IFS=' :' read -r name number _; do
        find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${number#v}" -maxdepth 2 -type f \
            \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/fonts/*.txt' \) |
            while read -r file; do
                sum=$(cksum <"$file" | tr ' ' -)
                cp "$file" "$texts/$sum"
                echo "$name" >>"$texts/$sum.crates"
            done
    done <<<"$crates"
    for file in "$texts"/*.crates; do
        printf '\n==== %s\n\n' "$(sort -u "$file" | xargs)"
        cat "${file%.crates}"
    done
    rm -r "$texts"
}
