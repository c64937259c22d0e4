#!/usr/bin/env bash
# A zip of the two programs. Run it in Git Bash, with 7-Zip on the PATH.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

# With the C runtime inside them, the programs need no Visual C++ Redistributable.
RUSTFLAGS="-C target-feature=+crt-static" \
    cargo build --profile dist --locked --target x86_64-pc-windows-msvc

name=gridfall-$version-windows-x86_64
add_documents "$stage/$name"
cp "$target"/x86_64-pc-windows-msvc/dist/{gridfall,gridfall-cli}.exe "$stage/$name"
rm -f "$dist/$name.zip"
cd "$stage"
7z a "$dist/$name.zip" "$name"
