# Shared by app/run, tests/run and .ci/run: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# install_packages PACKAGE...: on Debian or Ubuntu, installs those that are missing.
install_packages() {
    local package missing=() sudo=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq || true
    # On a new machine, only the fresh lists can tell which Qt is on offer.
    [[ ${missing[*]} != *qt6-base-dev* ]] || require_recent_qt || return 1
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2 || {
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    }
}

oldest_qt=6.4

# Stops at once if the system's Qt is too old, unless CMake has been pointed to another Qt.
require_recent_qt() {
    [[ -z ${CMAKE_PREFIX_PATH:-}${Qt6_DIR:-}${Qt6_ROOT:-} ]] || return 0
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9.]*\).*/\1/p') || true
    [[ -n $version ]] && dpkg --compare-versions "$version" lt $oldest_qt || return 0
    echo "Lowbit needs Qt $oldest_qt or later, and this system has Qt $version." >&2
    echo "Use Debian 12, Ubuntu 24.04 or later. Or install a newer Qt, and set CMAKE_PREFIX_PATH to its folder." >&2
    return 1
}

# require_toolchain [PACKAGE...]: with those further packages, on Debian or Ubuntu.
require_toolchain() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        require_recent_qt || return 1
        local svg=qt6-svg-dev
        ! grep -qs jammy /etc/os-release || svg=libqt6svg6-dev
        install_packages g++ cmake make libgl-dev fonts-dejavu-core \
            qt6-base-dev qt6-qpa-plugins qt6-wayland "$svg" qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
            qt6-image-formats-plugins libopencv-dnn-dev libopencv-imgproc-dev "$@" || return 1
        # The plugins for SVG icons are part of libqt6svg6 in Debian 12 (Qt 6.4), and a package of
        # their own in Debian 13 (Qt 6.8).
        if dpkg --compare-versions "$(dpkg-query -W -f '${Version}' "$svg")" ge 6.8; then
            install_packages qt6-svg-plugins
        fi
        return
    fi
    local missing=()
    command -v cmake >/dev/null || missing+=("CMake 3.22 or later")
    command -v "${CXX:-c++}" >/dev/null || missing+=("a C++20 compiler (GCC 12 or Clang 16, or later)")
    ((${#missing[@]} == 0)) || {
        printf 'Missing: %s\n' "${missing[@]}" >&2
        echo "Lowbit also needs the development files of Qt $oldest_qt or later." >&2
        return 1
    }
}

# configure FOLDER [CMAKE OPTION...]
# A new folder compiles each module as one unit, which parses Qt's headers once a module.
configure() {
    local unity=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
    [[ ! -f $1/CMakeCache.txt ]] || unity=()
    cmake -S "$root" -B "$@" ${unity[@]+"${unity[@]}"} --log-level=WARNING >/dev/null || {
        echo "CMake names what is missing above. Lowbit needs the development files of Qt $oldest_qt or later." >&2
        return 1
    }
}

cores=$(getconf _NPROCESSORS_ONLN)

# build FOLDER [TARGET...]
build() {
    echo "Building in $1; the first time takes a few minutes." >&2
    cmake --build "$1" --parallel "$cores" ${2:+--target "${@:2}"} | { grep --line-buffered -E 'Linking|error|FAILED' || true; } >&2
}
