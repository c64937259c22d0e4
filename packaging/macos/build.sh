#!/usr/bin/env bash
# A zip of Gridfall.app, for both Apple and Intel processors.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

export MACOSX_DEPLOYMENT_TARGET=11.0
rustup target add {aarch64,x86_64}-apple-darwin
cargo build --profile dist --locked --target={aarch64,x86_64}-apple-darwin

app=$stage/Gridfall.app
mkdir -p "$app/Contents/MacOS"
for program in gridfall gridfall-cli; do
    lipo -create -output "$app/Contents/MacOS/$program" \
        "$target"/{aarch64,x86_64}-apple-darwin/dist/"$program"
done
add_documents "$app/Contents/Resources"
cp packaging/macos/gridfall.icns "$app/Contents/Resources"
sed -e "s/@VERSION@/$version/" -e "s/@OLDEST@/$MACOSX_DEPLOYMENT_TARGET/" \
    packaging/macos/Info.plist >"$app/Contents/Info.plist"

# Apple processors run nothing unsigned. This signature names no developer.
codesign --force --sign - "$app/Contents/MacOS/gridfall-cli" "$app"
ditto -c -k --keepParent "$app" "$dist/gridfall-$version-macos.zip"
