# Sourced by the other scripts, to find the project and install what they need.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# rustup changes PATH only for shells that start after it.
command -v cargo >/dev/null || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
if ! command -v cargo >/dev/null; then
    echo "Gridfall is built with Rust, which is not installed. See https://rustup.rs" >&2
    exit 1
fi

# Installs whichever of these Debian packages are missing. Other systems name theirs differently.
need() {
    local package missing=() as_root=()
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If this fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable source makes the update fail, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}"
}

# What the window loads as it runs, which no tool can read off the program.
window_packages=(
    libgl1 libegl1 libgl1-mesa-dri
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 libxkbcommon-x11-0
    libwayland-client0 libwayland-egl1
    libfontconfig1
    zenity
)

# Rust links through the C compiler, and cargo checks the certificate of its registry.
build_packages=(gcc libc6-dev ca-certificates)
