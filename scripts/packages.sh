# Sourced by the other scripts: the Debian and Ubuntu packages that they need.

GAME_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libsdl2-mixer-dev libutf8proc-dev libcjson-dev zlib1g-dev libzstd-dev libexpat1-dev
    libcmocka-dev fonts-lato fonts-vollkorn)
TEST_PACKAGES=(clang libclang-rt-dev clang-format clang-tidy xvfb xauth xdotool libtcod-dev
    dpkg-dev file strace desktop-file-utils appstream)

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so make sure that you have the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    # Older releases ship clang's sanitizer runtime with clang itself.
    if ! apt-cache show libclang-rt-dev >/dev/null 2>&1; then
        missing=("${missing[@]/libclang-rt-dev/clang}")
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
